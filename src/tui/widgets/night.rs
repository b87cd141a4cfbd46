//! A board of the Night.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::cat_strips;
use super::gaze::{Gaze, Strength};
use super::speech::Exclamation;
use super::tiles::{CornerMark, StillBoard, TileFloor, TileGrid, Tiles, middle};
use super::trail::Footprint;
use crate::content::board_frame::{BoardFrame, Layers};
use crate::content::sprites::{BADGE_SHEETS, Sprite, TileSheet};
use crate::rules::Game;
use crate::rules::grid::{self, Direction};
use crate::rules::item::Item;
use crate::rules::night::{Ending, GazeCell, Ground, Move, Night, Piece, Solid, Tilt};
use crate::tui::capabilities::Capabilities;
use crate::tui::surface::{Surface, SurfaceWidget};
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

    /// Small pictures in the bottom corners, of what the mouse carries and what lies under a piece.
    fn draw_badges(&self, frame: &mut Surface, tile: Rect, sprites: impl Iterator<Item = Sprite>) {
        let fits =
            |sheet: &&TileSheet| 2 * sheet.width < tile.width && 2 * sheet.height <= tile.height;
        let sheet = BADGE_SHEETS.into_iter().rfind(fits).unwrap_or(BADGE_SHEETS[0]);
        let (tiles, width, height) =
            (Tiles::new(sheet, self.grid.tiles.capabilities), sheet.width, sheet.height);
        // In one row they would hide the piece itself.
        if tile.height < 2 {
            return;
        }
        for (sprite, x) in sprites.zip([tile.right().saturating_sub(width), tile.x]) {
            let corner = Rect::new(x, tile.bottom() - height, width, height).intersection(tile);
            frame.clear(corner);
            tiles.sprite(sprite).draw(frame, corner);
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
                mark(at, CornerMark::Top('■', theme::SPOOKY));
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

/// Whether a piece needs a badge when another stands on it. Only the ghost covers a cat, which
/// still has its letter, and wet floor shows by its colour.
fn needs_badge(sprite: Sprite, capabilities: Capabilities) -> bool {
    match sprite {
        Sprite::Wet => !capabilities.has_shades(),
        Sprite::Asleep | Sprite::Stirring | Sprite::Awake | Sprite::Sleepless => false,
        _ => true,
    }
}

/// Its area is the border round the grid.
impl SurfaceWidget for NightBoard<'_> {
    fn draw(self, frame: &mut Surface, area: Rect) {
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
                .render(tile, frame.buffer_mut());
            if is_icy && sprites.is_empty() && !tile.is_empty() {
                frame.buffer_mut()[middle(tile)]
                    .set_char(Piece::Wet.glyph())
                    .set_style(theme::QUIET);
            }
            let is_flat = layers.solid.is_none() && !layers.has_mouse && !layers.has_ghost;
            let crossing = gazes.iter().filter(|(_, gaze_cell)| gaze_cell.at == at);
            let crossing = crossing.map(|&(strength, GazeCell { entering, leaving, .. })| Gaze {
                entering,
                leaving,
                strength,
            });
            // A live gaze passes over what lies on the floor. It would hide too much of an item.
            let is_item = matches!(layers.ground, Ground::Item(_));
            let (over, behind): (Vec<_>, Vec<_>) =
                crossing.partition(|gaze| is_flat && !is_item && gaze.strength != Strength::Asleep);
            // Behind what stands, it would show through line art, and lie on top of real pixels.
            let can_hide = tiles.capabilities.has_pixels() && !tiles.capabilities.has_graphics();
            for gaze in behind.into_iter().filter(|_| is_flat || can_hide) {
                gaze.render(tile, frame.buffer_mut());
            }
            if let Some(&top) = sprites.last() {
                tiles.sprite(top).draw(frame, tile);
            }
            for gaze in over {
                gaze.render(tile, frame.buffer_mut());
            }
            for &footprint in self.trail.iter().filter(|footprint| footprint.at == at) {
                footprint.arrows(!is_flat).render(tile, frame.buffer_mut());
            }
            if !board.is_over() {
                let carried = board_frame.carried.filter(|_| layers.has_mouse).map(Sprite::of_item);
                let covered = sprites.iter().copied().nth_back(1);
                let covered = covered.filter(|&sprite| needs_badge(sprite, tiles.capabilities));
                self.draw_badges(frame, tile, carried.into_iter().chain(covered));
            }
        }
        self.render_markers(&losing, frame.buffer_mut());
        self.exclamation().render(area, frame.buffer_mut());
    }
}

impl SurfaceWidget for StillBoard<Night> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        NightBoard::new(&self.game, self.grid).draw(frame, area);
    }
}
