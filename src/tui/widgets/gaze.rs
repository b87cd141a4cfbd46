//! A cat's gaze, where it crosses one tile.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::symbols::line;
use ratatui::widgets::Widget;

use super::tiles::{middle, spoke};
use crate::rules::grid::Direction;
use crate::tui::theme;

/// Weakest first, which is the order to draw them in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Asleep,
    Awake,
    /// It has found the mouse, or the player has selected this cat.
    Glaring,
}

/// The two directions differ where a mirror bends it.
pub struct Gaze {
    pub entering: Direction,
    pub leaving: Direction,
    pub strength: Strength,
}

impl Widget for Gaze {
    fn render(self, tile: Rect, buffer: &mut Buffer) {
        let ([across, down], style) = match self.strength {
            Strength::Asleep => (["∙", "∙"], theme::SLEEPING_GAZE),
            Strength::Awake => ([line::THICK_HORIZONTAL, line::THICK_VERTICAL], theme::AWAKE_GAZE),
            Strength::Glaring => ([line::DOUBLE_HORIZONTAL, line::DOUBLE_VERTICAL], theme::GLARE),
        };
        if tile.is_empty() {
            return;
        }
        let centre = middle(tile);
        for side in [self.entering.opposite(), self.leaving] {
            let is_across = matches!(side, Direction::Left | Direction::Right);
            // A cell is twice as high as it is wide, so dots across go in every other one.
            let is_gap =
                |at: &Position| self.strength == Strength::Asleep && (at.x + centre.x) % 2 == 1;
            for at in spoke(tile, side).filter(|at| !is_gap(at)) {
                buffer[at].set_symbol(if is_across { across } else { down }).set_style(style);
            }
        }
    }
}
