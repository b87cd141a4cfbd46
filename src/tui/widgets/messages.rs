//! The messages under a board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;

use super::speech::SpeechBubble;
use super::text::{Lines, line_height, prose};
use crate::tui::surface::{Surface, SurfaceWidget};

/// What does not fit in its area extends up over the board, so that nothing is cut off.
pub struct Messages<'a> {
    pub speech: SpeechBubble<'a>,
    pub lines: Vec<Line<'a>>,
}

impl Messages<'_> {
    pub fn height(&self, width: u16) -> u16 {
        self.speech_height(width) + self.lines.iter().map(|line| rows_of(line, width)).sum::<u16>()
    }

    fn speech_height(&self, width: u16) -> u16 {
        if self.speech.lines.is_empty() { 0 } else { self.speech.height(width) }
    }
}

/// How many rows a message takes in an area of this width.
pub fn rows_of(line: &Line, width: u16) -> u16 {
    line_height(line, width - 2)
}

impl SurfaceWidget for Messages<'_> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let needed = self.height(area.width);
        let height = needed.clamp(area.height, area.bottom());
        let grown = Rect { y: area.bottom() - height, height, ..area };
        frame.clear(Rect { height: height - area.height, ..grown });

        // A speaker's face looks better in two rows, if there is one to spare.
        let speech_rows = match self.speech_height(area.width) {
            1 if needed < height => 2,
            rows => rows,
        };
        let [above, below] = Layout::vertical([Length(speech_rows), Fill(1)]).areas(grown);
        frame.render_widget(self.speech, above);
        let below = below.inner(Margin::new(1, 0));
        // Wrapping is slow, and most messages need none.
        if usize::from(needed) == self.lines.len() {
            frame.render_widget(Lines(self.lines), below);
        } else {
            frame.render_widget(prose(self.lines), below);
        }
    }
}
