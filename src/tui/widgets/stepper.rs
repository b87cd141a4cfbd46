//! A label between two arrows, which go to the thing before it and the thing after.

use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::text::centered_rect;
use crate::tui::input::Input;
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;

/// The same for every label, so that the arrows stay under the pointer.
const LABEL_WIDTH: u16 = 17;
const ARROW_WIDTH: u16 = 3;

pub struct Stepper<'a> {
    pub label: &'a str,
    /// What a click on each arrow gives. An arrow that gives nothing is left out.
    pub steps: [Option<Input>; 2],
}

impl SurfaceWidget for Stepper<'_> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let row = centered_rect(area, LABEL_WIDTH + 2 * ARROW_WIDTH, 1);
        let [left, label, right] =
            Layout::horizontal([ARROW_WIDTH, LABEL_WIDTH, ARROW_WIDTH]).areas(row);
        frame.clear(row);
        frame.render_widget(Line::styled(self.label, theme::TITLE).centered(), label);
        for (step, (arrow, rect)) in self.steps.into_iter().zip([("◄", left), ("►", right)]) {
            let Some(input) = step else { continue };
            frame.render_widget(Line::styled(arrow, theme::KEY).centered(), rect);
            frame.on_click(rect, input);
        }
    }
}
