//! The way that a piece has come in one beat, as arrows on the cells that it left.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::tiles::{arrow, edge, middle, spoke};
use crate::rules::grid::{self, Direction};
use crate::rules::night::{BeatEvent, Mover};
use crate::tui::theme;

/// One cell of the way.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub who: Mover,
    pub at: grid::Position,
    pub leaving: Direction,
}

/// A footprint on its tile.
pub struct TrailArrows {
    pub leaving: Direction,
    pub style: Style,
    /// Another piece stands there now, so only the tile's edge is marked.
    pub is_covered: bool,
}

impl Footprint {
    pub fn all_of(beat_events: &[BeatEvent]) -> Vec<Self> {
        let mut trail = Vec::new();
        for &beat_event in beat_events {
            match beat_event {
                BeatEvent::Moved(movement) | BeatEvent::Pulled(movement) => {
                    let (who, leaving) = (movement.who, movement.direction);
                    let left = movement.cells().filter(|&at| at != movement.to);
                    trail.extend(left.map(|at| Self { who, at, leaving }));
                }
                BeatEvent::Wrapped { direction, from, .. } => {
                    trail.push(Self { who: Mover::Mouse, at: from, leaving: direction });
                }
                _ => {}
            }
        }
        trail
    }

    /// In the colour of the piece that left it.
    pub fn arrows(self, is_covered: bool) -> TrailArrows {
        let style = match self.who {
            Mover::Mouse => theme::STRONG,
            Mover::Crate => theme::CRATE_TRAIL,
            Mover::Doll => theme::DOLL_TRAIL,
            Mover::Broom => theme::CHEESE,
            Mover::Ghost => theme::SPOOKY,
        };
        TrailArrows { leaving: self.leaving, style, is_covered }
    }
}

impl Widget for TrailArrows {
    fn render(self, tile: Rect, buffer: &mut Buffer) {
        if tile.is_empty() {
            return;
        }
        let Self { leaving, style, .. } = self;
        if !self.is_covered {
            let is_across = matches!(leaving, Direction::Left | Direction::Right);
            for at in spoke(tile, leaving) {
                buffer[at].set_char(if is_across { '─' } else { '│' }).set_style(style);
            }
            buffer[middle(tile)].set_char('○');
        }
        buffer[edge(tile, leaving)].set_char(arrow(leaving)).set_style(style.reversed());
    }
}
