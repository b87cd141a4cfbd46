//! A CheeseWorld board.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::art::{self, Tiles};
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::world::{Cat, Cell, Ending, Move, SIDE, Thing, World};
use crate::tui::canvas::{Canvas, centre, fits};
use crate::tui::theme;

/// An ending is acted out in this many frames. The one after them is the still that stays.
pub const ENDING_FRAMES: usize = 6;

/// A set of tiles, and how many times its pixels are enlarged.
#[derive(Clone, Copy)]
pub struct Tiling {
    tiles: &'static Tiles,
    scale: u16,
}

impl Tiling {
    const SMALLEST: Self = Self { tiles: &art::TILES_5X1, scale: 1 };

    /// The largest tiles with which a framed board fits in `area`.
    pub fn largest_in(area: Rect, canvas: &Canvas) -> Self {
        let sizes = [
            (&art::TILES_10X4, 2),
            (&art::TILES_12X5, 1),
            (&art::TILES_10X4, 1),
            (&art::TILES_6X2, 1),
        ];
        let mut tilings = sizes.into_iter().map(|(tiles, scale)| Self { tiles, scale });
        let can_scale = canvas.cx.look().has_pixels();
        tilings
            .find(|tiling| (tiling.scale == 1 || can_scale) && fits(tiling.board(), area))
            .unwrap_or(Self::SMALLEST)
    }

    fn tile(self) -> Size {
        Size::new(self.tiles.width * self.scale, self.tiles.height * self.scale)
    }

    /// The size of the board with its frame.
    pub fn board(self) -> Size {
        Size::new(self.tile().width * SIDE as u16 + 2, self.tile().height * SIDE as u16 + 2)
    }
}

pub struct Board<'a> {
    pub world: &'a World,
    pub tiling: Tiling,
    pub hint: Option<Move>,
    /// How far the ending has been acted out, if the game is over.
    pub frame: usize,
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let floor = canvas.frame(area, theme::BORDER);
        let beam = self.beam();
        let watched = if self.world.is_over() { Vec::new() } else { self.world.watched_next() };
        let hinted =
            self.hint.and_then(|action| Some((action.target(self.world.mouse())?, action)));
        for cell in Cell::all() {
            let tile = self.tile(floor, cell);
            let is_watched = watched.contains(&cell);
            let lit = beam.iter().find(|&&(lit, _)| lit == cell);
            let hint = hinted.filter(|&(target, _)| target == cell);
            let chequer = (cell.position().x + cell.position().y) % 2;
            let shades =
                if is_watched || lit.is_some() { theme::WATCHED_FLOOR } else { theme::FLOOR };
            canvas.shade(tile, if hint.is_some() { theme::HINTED_FLOOR } else { shades[chequer] });

            if is_watched {
                mark_watched(canvas, tile, self.sprite(cell).is_none());
            }
            match (self.sprite(cell), lit) {
                (Some(name), _) => {
                    canvas.sprite(tile, &self.tiling.tiles.sheet[name], self.tiling.scale)
                }
                (None, Some(&(_, way))) => draw_beam(canvas, tile, way),
                (None, None) => {
                    let corner = Rect::new(tile.x + 1, tile.bottom() - 1, 2, 1);
                    canvas.line(corner, Span::styled(cell.to_string(), theme::FAINT));
                }
            }
            if let (Thing::Cat(cat), false) = (self.world.thing(cell), self.world.is_over()) {
                let digit = char::from(b'0' + cat.countdown(self.world.beat()) as u8);
                canvas.glyph(
                    tile.right() - 1,
                    tile.y,
                    digit,
                    cat_style(cat, self.world.beat()).reversed(),
                );
            }
            if let Some((_, action)) = hint {
                super::mark_hint(canvas, tile, action);
            }
        }
        self.exclaim(canvas, area, floor);
    }

    fn tile(&self, floor: Rect, cell: Cell) -> Rect {
        let (Size { width, height }, at) = (self.tiling.tile(), cell.position());
        Rect::new(floor.x + at.x as u16 * width, floor.y + at.y as u16 * height, width, height)
    }

    fn sprite(&self, cell: Cell) -> Option<&'static str> {
        let world = self.world;
        let is_still = self.frame >= ENDING_FRAMES;
        if cell == world.mouse() {
            return match world.ending() {
                Some(Ending::Home) if self.frame.is_multiple_of(2) => Some("cheer"),
                Some(Ending::Trapped) if self.frame > 0 => Some("snapped"),
                _ => Some("mouse"),
            };
        }
        match world.thing(cell) {
            Thing::Floor => None,
            Thing::Barrel => Some("barrel"),
            Thing::Cheese => Some("cheese"),
            Thing::Trap => Some("trap"),
            Thing::Home => Some("home"),
            Thing::Cat(cat) if is_still && world.ending() == Some(Ending::Eaten(cat)) => {
                Some("fed")
            }
            Thing::Cat(cat) => Some(cat_sprite(cat, world.beat())),
        }
    }

    /// The cells that the fatal look has crossed so far, on its way from the cat to the mouse.
    fn beam(&self) -> Vec<(Cell, Direction)> {
        let (Some(Ending::Eaten(cat)), mouse) = (self.world.ending(), self.world.mouse()) else {
            return Vec::new();
        };
        let length = cat.cell.position().distance(mouse.position());
        let reached = (length * (self.frame + 1)).div_ceil(ENDING_FRAMES / 2).min(length);
        let towards_mouse =
            Direction::ALL.into_iter().filter(|&way| cat.cell.ray(way).any(|cell| cell == mouse));
        towards_mouse
            .flat_map(|way| cat.cell.ray(way).take(reached).map(move |cell| (cell, way)))
            .collect()
    }

    /// A word over the cell where the game ended.
    fn exclaim(&self, canvas: &mut Canvas, area: Rect, floor: Rect) {
        let mouse = self.world.mouse();
        let (words, style) = match self.world.ending() {
            Some(Ending::Home) => (" Hooray! ".to_owned(), theme::GOOD),
            Some(Ending::Trapped) if self.frame > 0 => {
                (format!(" SNAP! cell {mouse} "), theme::DANGER)
            }
            Some(Ending::Eaten(_)) if self.frame + 1 >= ENDING_FRAMES / 2 => {
                (" Eek! ".to_owned(), theme::DANGER)
            }
            _ => return,
        };
        let tile = self.tile(floor, mouse);
        // Below the mouse when the cat is above it, so as to hide neither the cat nor its look.
        let is_cat_above = self.beam().first().is_some_and(|&(_, way)| way == Direction::Down);
        let (width, y) =
            (words.len() as u16, if is_cat_above { tile.bottom() } else { tile.y - 1 });
        let bubble =
            Rect::new((tile.x + tile.width / 2).saturating_sub(width / 2), y, width, 1).clamp(area);
        canvas.clear(bubble);
        canvas.line(bubble, Span::styled(words, style.reversed()));
    }
}

fn cat_sprite(cat: Cat, beat: usize) -> &'static str {
    match (cat.is_awake(beat), cat.is_awake(beat + 1)) {
        (true, _) => "awake",
        (false, true) => "stirring",
        (false, false) => "asleep",
    }
}

pub fn cat_style(cat: Cat, beat: usize) -> Style {
    match (cat.is_awake(beat), cat.is_awake(beat + 1)) {
        (true, _) => theme::DANGER,
        (false, true) => theme::TITLE,
        (false, false) => theme::SPOOKY,
    }
}

/// A `!` in the corner that sprites leave free. With no red floor to help, it is made louder.
pub fn mark_watched(canvas: &mut Canvas, tile: Rect, is_empty: bool) {
    let mut style = theme::DANGER;
    if !canvas.cx.look().has_shades() {
        if is_empty {
            canvas.line(tile, Span::styled(":".repeat(tile.width.into()), style));
        }
        style = style.reversed();
    }
    canvas.glyph(tile.right() - 1, tile.y, '!', style);
}

fn draw_beam(canvas: &mut Canvas, tile: Rect, way: Direction) {
    let (line, glyph) = match way {
        Direction::Left | Direction::Right => {
            (Rect { y: tile.y + tile.height / 2, height: 1, ..tile }, '═')
        }
        Direction::Up | Direction::Down => (centre(tile, 1, tile.height), '║'),
    };
    line.positions().for_each(|at| canvas.glyph(at.x, at.y, glyph, theme::TITLE));
}
