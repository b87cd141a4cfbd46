//! A CheeseWorld board.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::cat_strips;
use super::gaze::{Gaze, Strength};
use super::speech::Exclamation;
use super::tiles::{CornerMark, StillBoard, TileFloor, TileGrid};
use super::trail::TrailArrows;
use crate::content::sprites::Sprite;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::world::{self, Cat, Ending, Move, Thing, World};
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// An ending is animated in this many frames. The one after them stays on screen.
pub const ENDING_FRAMES: usize = 6;
/// A cat's gaze takes this many to reach the mouse, and then the cat takes as many to pounce.
const REACH_FRAMES: usize = 2;

pub struct WorldBoard<'a> {
    pub world: &'a World,
    pub grid: TileGrid,
    pub facing: Option<Direction>,
    pub hint: Option<Move>,
    pub selected_cat: Option<usize>,
    /// Which frame of the ending to draw, if the game is over.
    pub ending_frame: usize,
}

/// A cell that a cat's gaze crosses, and the direction in which the cat is looking.
#[derive(Clone, Copy)]
struct SeenCell {
    cell: world::Cell,
    direction: Direction,
}

impl<'a> WorldBoard<'a> {
    pub fn new(world: &'a World, grid: TileGrid) -> Self {
        Self { world, grid, facing: None, hint: None, selected_cat: None, ending_frame: 0 }
    }

    fn sprite(&self, cell: world::Cell) -> Option<Sprite> {
        let (world, ending) = (self.world, self.world.ending());
        if let Some((cat, at)) = self.pounce() {
            if cell == at {
                return Some(if at == world.mouse() { Sprite::Fed } else { Sprite::Awake });
            } else if cell == cat.cell {
                return None;
            }
        }
        Some(match (world.thing(cell), cell == world.mouse()) {
            (Thing::Home, true) if self.ending_frame.is_multiple_of(2) => Sprite::Cheer,
            (Thing::Trap, true) if self.ending_frame > 0 => Sprite::Snapped,
            (_, true) => Sprite::mouse_facing(self.facing.filter(|_| ending.is_none())),
            (Thing::Floor, _) => return None,
            (Thing::Barrel, _) => Sprite::Barrel,
            (Thing::Cheese, _) => Sprite::Cheese,
            (Thing::Trap, _) => Sprite::Trap,
            (Thing::Home, _) => Sprite::Home,
            (Thing::Cat(cat), _) => cat_strips::sprite(cat, world.beat()),
        })
    }

    fn sight(&self, cat: Cat) -> impl Iterator<Item = SeenCell> {
        let line = move |direction| {
            self.world.line_of_sight(cat, direction).map(move |cell| SeenCell { cell, direction })
        };
        Direction::ALL.into_iter().flat_map(line)
    }

    /// The cells that the fatal gaze has crossed so far, going from the cat to the mouse.
    fn fatal_gaze(&self) -> Vec<SeenCell> {
        let (Some(Ending::Eaten(cat)), mouse) = (self.world.ending(), self.world.mouse()) else {
            return Vec::new();
        };
        let length = cat.cell.position().distance(mouse.position());
        let reached = (length * (self.ending_frame + 1)).div_ceil(REACH_FRAMES).min(length);
        let towards = self.sight(cat).find(|seen| seen.cell == mouse).map(|seen| seen.direction);
        self.sight(cat).filter(|seen| Some(seen.direction) == towards).take(reached).collect()
    }

    /// The cat that has seen the mouse, and how far along its gaze it has run: half of the way,
    /// then up to the mouse, and then on to it.
    fn pounce(&self) -> Option<(Cat, world::Cell)> {
        let Some(Ending::Eaten(cat)) = self.world.ending() else { return None };
        let (frame, way) = (self.ending_frame.checked_sub(REACH_FRAMES)?, self.fatal_gaze());
        let cells = match frame {
            0 => way.len() / 2,
            1 => way.len().saturating_sub(1),
            _ => way.len(),
        };
        Some((cat, way[..cells].last().map_or(cat.cell, |seen| seen.cell)))
    }

    /// The red floor already shows where a cat is about to look, so only the others need a line.
    fn gazes(&self) -> Vec<(SeenCell, Strength)> {
        let mut gazes = Vec::new();
        for (index, &cat) in self.world.cats().iter().enumerate().filter(|_| !self.world.is_over())
        {
            let strength = match self.selected_cat {
                Some(picked) if picked == index => Strength::Glaring,
                Some(_) => continue,
                None if !cat.is_awake(self.world.beat() + 1) => Strength::Asleep,
                None if !self.grid.tiles.capabilities.has_shades() => Strength::Awake,
                None => continue,
            };
            gazes.extend(self.sight(cat).map(|seen| (seen, strength)));
        }
        for seen in self.fatal_gaze() {
            gazes.push((seen, Strength::Glaring));
        }
        gazes
    }

    /// A loss is told by the numbers of cells, so the bare floor then shows them all. The cell that
    /// a cat has pounced from stands out, and the exclamation names the mouse's.
    fn cell_numbers(&self) -> Vec<(world::Cell, Span<'static>)> {
        let named = match self.world.ending() {
            _ if self.ending_frame < ENDING_FRAMES => return Vec::new(),
            None | Some(Ending::Home) => return Vec::new(),
            Some(Ending::Trapped) => None,
            Some(Ending::Eaten(cat)) => Some(cat.cell),
        };
        let number = |cell: world::Cell| {
            let style = if Some(cell) == named { theme::DANGER.reversed() } else { theme::QUIET };
            (cell, Span::styled(cell.to_string(), style))
        };
        world::Cell::all().filter(|&cell| self.sprite(cell).is_none()).map(number).collect()
    }

    fn exclamation(&self) -> Option<Exclamation> {
        let mouse = self.world.mouse();
        let (text, style) = match self.world.ending()? {
            Ending::Home => ("Hooray!".to_owned(), theme::GOOD),
            Ending::Trapped if self.ending_frame > 0 => {
                (format!("SNAP! cell {mouse}"), theme::DANGER)
            }
            Ending::Eaten(_) if self.pounce().is_some_and(|(_, at)| at == mouse) => {
                (format!("Gulp! cell {mouse}"), theme::DANGER)
            }
            Ending::Eaten(_) if self.ending_frame + 1 >= REACH_FRAMES => {
                ("Eek!".to_owned(), theme::DANGER)
            }
            _ => return None,
        };
        // Below the mouse when the cat is above it, so as to hide neither the cat nor its gaze.
        let is_below =
            self.fatal_gaze().first().is_some_and(|seen| seen.direction == Direction::Down);
        Some(Exclamation { text, style, tile: self.grid.tile(mouse.position()), is_below })
    }
}

/// Its area is the border round the grid.
impl SurfaceWidget for WorldBoard<'_> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let (world, capabilities) = (self.world, self.grid.tiles.capabilities);
        let tile = |cell: world::Cell| self.grid.tile(cell.position());
        let watched = if world.is_over() { Vec::new() } else { world.watched_next() };
        let hint = self.hint.and_then(|action| Some((action.target(world.mouse())?, action)));
        let (fatal, gazes) = (self.fatal_gaze(), self.gazes());
        for cell in world::Cell::all() {
            let is_red = watched.contains(&cell) || fatal.iter().any(|seen| seen.cell == cell);
            let colours = match hint {
                Some((hinted, _)) if hinted == cell => [theme::HINTED_FLOOR; 2],
                _ if is_red => theme::WATCHED_FLOOR,
                _ => theme::FLOOR,
            };
            let sprite = self.sprite(cell);
            TileFloor::chequer(colours, cell.position(), sprite.is_none(), capabilities)
                .render(tile(cell), frame.buffer_mut());
            if let Some(sprite) = sprite {
                self.grid.tiles.sprite(sprite).draw(frame, tile(cell));
            }
        }
        for (SeenCell { cell, direction }, strength) in gazes {
            if self.sprite(cell).is_none() {
                Gaze { entering: direction, leaving: direction, strength }
                    .render(tile(cell), frame.buffer_mut());
            }
        }
        if let (Some((cat, at)), Some(first)) = (self.pounce(), fatal.first())
            && at != cat.cell
        {
            TrailArrows { leaving: first.direction, style: theme::GLARE, is_covered: false }
                .render(tile(cat.cell), frame.buffer_mut());
        }
        for &cell in &watched {
            CornerMark::danger(capabilities).render(tile(cell), frame.buffer_mut());
        }
        for (index, &cat) in world.cats().iter().enumerate().filter(|_| !world.is_over()) {
            for marker in cat_strips::markers(index, cat, world.beat()) {
                marker.render(tile(cat.cell), frame.buffer_mut());
            }
        }
        if let Some((cell, action)) = hint {
            CornerMark::hint(action).render(tile(cell), frame.buffer_mut());
        }
        for (cell, number) in self.cell_numbers() {
            number.render(tile(cell), frame.buffer_mut());
        }
        self.exclamation().render(area, frame.buffer_mut());
    }
}

impl SurfaceWidget for StillBoard<World> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        WorldBoard::new(&self.game, self.grid).draw(frame, area);
    }
}
