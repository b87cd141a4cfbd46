//! A board of the Night.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::cat_strips;
use super::gaze::{Gaze, Strength};
use super::speech::Exclamation;
use super::tiles::{CornerMark, StillBoard, TileFloor, TileGrid, Tiles, middle};
use super::trail::Footprint;
use crate::content::board_frame::{BoardFrame, Layers};
use crate::content::sprites::{BOARD_SHEETS, Sprite};
use crate::rules::Game;
use crate::rules::grid::{self, Direction};
use crate::rules::item::Item;
use crate::rules::night::{Ending, GazeCell, Ground, Move, Night, Piece, Solid, Tilt};
use crate::tui::theme;

pub struct NightBoard<'a> {
    pub board: &'a Night,
    /// Where the pieces are while a move is animated. `board` is then as it was before the move.
    pub in_motion: Option<&'a BoardFrame>,
    pub grid: TileGrid,
    pub floor: [Color; 2],
    pub facing: Option<Direction>,
    pub hint: Option<Move>,
    pub selected_cat: Option<usize>,
    pub trail: &'a [Footprint],
}

impl<'a> NightBoard<'a> {
    pub fn new(board: &'a Night, grid: TileGrid) -> Self {
        Self {
            board,
            in_motion: None,
            grid,
            floor: theme::FLOOR,
            facing: None,
            hint: None,
            selected_cat: None,
            trail: &[],
        }
    }

    /// The cell on which a move is marked.
    fn target(&self, action: Move) -> Option<grid::Position> {
        let Move::Step(direction) = action else { return Some(self.board.mouse()) };
        self.board.next_cell(direction)
    }

    /// Bottom first.
    fn sprites(&self, layers: Layers, is_open: bool) -> Vec<Sprite> {
        let ending = self.board.ending();
        let ground = match layers.ground {
            Ground::Floor => None,
            Ground::Item(item) => Some(Sprite::of_item(item)),
            Ground::Wet => Some(Sprite::Wet),
            Ground::Trap => Some(Sprite::Trap),
            Ground::Cheese => Some(Sprite::Cheese),
            Ground::Hole => Some(if is_open { Sprite::HoleOpen } else { Sprite::HoleShut }),
        };
        let mouse = layers.has_mouse.then_some(match ending {
            Some(Ending::Home) => Sprite::Cheer,
            Some(Ending::Trapped) => Sprite::Snapped,
            _ => Sprite::mouse_facing(self.facing.filter(|_| ending.is_none())),
        });
        let solid = layers.solid.map(|solid| match solid {
            Solid::Barrel => Sprite::Barrel,
            Solid::Cat(cat) => cat_strips::sprite(cat, self.board.beat()),
            Solid::Mirror(Tilt::Slash) => Sprite::MirrorRising,
            Solid::Mirror(Tilt::Backslash) => Sprite::MirrorFalling,
            Solid::Crate => Sprite::Crate,
            Solid::Doll => Sprite::Doll,
            Solid::Broom => Sprite::Broom,
        });
        [ground, mouse, solid, layers.has_ghost.then_some(Sprite::Ghost)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Weakest first. Once a cat has seen the mouse, only its gaze is drawn.
    fn gazes(&self) -> Vec<(Strength, GazeCell)> {
        let (board, mut gazes) = (self.board, Vec::new());
        for (index, &cat) in board.cats().iter().enumerate() {
            let strength = match (board.ending(), self.selected_cat) {
                (Some(Ending::Eaten(killer)), _) if killer == cat => Strength::Glaring,
                (None, Some(picked)) if picked == index => Strength::Glaring,
                (Some(Ending::Eaten(_)), _) | (None, Some(_)) => continue,
                _ if cat.is_awake(board.beat()) => Strength::Awake,
                _ => Strength::Asleep,
            };
            for mut beam in board.gaze(cat) {
                if let Some(Ending::Eaten(_)) = board.ending() {
                    beam.truncate(
                        beam.iter()
                            .position(|gaze_cell| gaze_cell.at == board.mouse())
                            .unwrap_or(0),
                    );
                }
                gazes.extend(beam.into_iter().map(|gaze_cell| (strength, gaze_cell)));
            }
        }
        gazes.sort_by_key(|&(strength, _)| strength);
        gazes
    }

    /// The item's glyph and, where it would not hide the mouse, a small picture at its feet.
    fn render_carried(&self, item: Item, tile: Rect, buffer: &mut Buffer) {
        CornerMark::Top(Piece::of_item(item).glyph(), theme::CARRIED).render(tile, buffer);
        let sheet = if tile.height < 8 { BOARD_SHEETS[0] } else { BOARD_SHEETS[1] };
        let small = Tiles::new(sheet, self.grid.tiles.capabilities);
        let Size { width, height } = small.size();
        if tile.width >= 2 * width {
            let feet = Rect { y: tile.bottom() - height, width, height, ..tile };
            small.sprite(Sprite::of_item(item)).render(feet, buffer);
        }
    }

    fn render_markers(&self, losing: &[grid::Position], buffer: &mut Buffer) {
        let (board, capabilities) = (self.board, self.grid.tiles.capabilities);
        let mut mark = |at, marker: CornerMark| marker.render(self.grid.tile(at), buffer);
        for (index, &cat) in board.cats().iter().enumerate() {
            for marker in cat_strips::markers(index, cat, board.beat()) {
                mark(cat.cell.position(), marker);
            }
        }
        if self.in_motion.is_none()
            && let Some(at) = board.ghost()
            && let Some(drift) = board.next_drift()
        {
            let style = if drift.beats == 1 { theme::DANGER } else { theme::SPOOKY };
            mark(at, CornerMark::Top(if drift.beats == 1 { '1' } else { '2' }, style.reversed()));
        }
        if !board.is_over() {
            if let Some(at) = board.ghost().filter(|_| board.is_ghost_still()) {
                mark(at, CornerMark::Top(Piece::Barrel.glyph(), theme::SPOOKY.reversed()));
            }
            for &at in losing {
                mark(at, CornerMark::danger(capabilities));
            }
        }
        if let Some(action) = self.hint
            && let Some(at) = self.target(action)
        {
            mark(at, CornerMark::hint(action));
        }
    }

    fn exclamation(&self) -> Option<Exclamation> {
        let (text, style) = match self.board.ending()? {
            Ending::Home => ("Hooray!", theme::GOOD),
            Ending::Trapped => ("SNAP!", theme::DANGER),
            Ending::Eaten(_) => ("Eek!", theme::DANGER),
            Ending::Swept => ("Swish!", theme::DANGER),
            Ending::Spooked => ("Boo!", theme::DANGER),
        };
        let tile = self.grid.tile(self.board.mouse());
        Some(Exclamation { text: text.to_owned(), style, tile, is_below: false })
    }
}

/// The glyph of a piece that another is standing on, so that nothing is hidden.
fn covered_glyph(sprite: Sprite) -> Option<char> {
    Some(match sprite {
        Sprite::Wet => '~',
        Sprite::Trap => '^',
        Sprite::Cheese => '%',
        Sprite::HoleShut | Sprite::HoleOpen => 'H',
        Sprite::Barrel => '#',
        Sprite::Crate => '$',
        Sprite::MirrorRising => '/',
        Sprite::MirrorFalling => '\\',
        Sprite::Doll => 'D',
        Sprite::Broom => 'B',
        _ => Piece::of_item(Item::all().find(|&item| Sprite::of_item(item) == sprite)?).glyph(),
    })
}

/// Its area is the border round the grid.
impl Widget for NightBoard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (board, tiles) = (self.board, self.grid.tiles);
        let still = BoardFrame::of(board);
        let (board_frame, gazes) = (self.in_motion.unwrap_or(&still), self.gazes());
        let losing: Vec<_> = match board.ending() {
            _ if self.in_motion.is_some() => Vec::new(),
            Some(ending) => Vec::from_iter((ending != Ending::Home).then(|| board.mouse())),
            None => (Move::ALL.into_iter().filter(|&action| board.loss_by(action).is_some()))
                .filter_map(|action| self.target(action))
                .collect(),
        };
        let hinted = self.hint.and_then(|action| self.target(action));
        for at in board.positions() {
            let (tile, layers) = (self.grid.tile(at), board_frame.cells[at]);
            let sprites = self.sprites(layers, board_frame.is_hole_open);
            let is_icy =
                board_frame.carried == Some(Item::Fridge) && layers.ground == Ground::Floor;
            let colours = match layers.ground {
                _ if hinted == Some(at) => [theme::HINTED_FLOOR; 2],
                _ if losing.contains(&at) => theme::WATCHED_FLOOR,
                Ground::Wet => theme::WET_FLOOR,
                _ if is_icy => theme::WET_FLOOR,
                _ => self.floor,
            };
            TileFloor::chequer(colours, at, sprites.is_empty(), tiles.capabilities)
                .render(tile, buffer);
            if is_icy && sprites.is_empty() && !tile.is_empty() {
                buffer[middle(tile)].set_char(Piece::Wet.glyph()).set_style(theme::QUIET);
            }
            // A gaze passes over what lies on the floor, and behind what stands on it.
            let top = sprites.last().map(|&sprite| tiles.sprite(sprite));
            let is_flat = layers.solid.is_none() && !layers.has_mouse && !layers.has_ghost;
            top.filter(|_| is_flat).render(tile, buffer);
            // Line art is thin, and what showed through it would spoil it.
            let shows_gaze = is_flat || tiles.capabilities.has_pixels();
            for &(strength, gaze_cell) in
                gazes.iter().filter(|(_, gaze_cell)| gaze_cell.at == at && shows_gaze)
            {
                Gaze { entering: gaze_cell.entering, leaving: gaze_cell.leaving, strength }
                    .render(tile, buffer);
            }
            top.filter(|_| !is_flat).render(tile, buffer);
            for &footprint in self.trail.iter().filter(|footprint| footprint.at == at) {
                footprint.arrows(!is_flat).render(tile, buffer);
            }
            if let Some(item) = board_frame.carried.filter(|_| layers.has_mouse && !board.is_over())
            {
                self.render_carried(item, tile, buffer);
            }
            if let [.., covered, _] = sprites[..] {
                let glyph = covered_glyph(covered).filter(|_| !board.is_over());
                glyph.map(|glyph| CornerMark::Bottom(glyph, theme::STRONG)).render(tile, buffer);
            }
        }
        self.render_markers(&losing, buffer);
        self.exclamation().render(area, buffer);
    }
}

impl Widget for StillBoard<Night> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        NightBoard::new(&self.game, self.grid).render(area, buffer);
    }
}
