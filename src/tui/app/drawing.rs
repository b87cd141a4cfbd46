//! Draws a frame: the screens, the notices and the line of keys.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{App, MIN_SIZE};
use crate::tui::key_hint::{self};
use crate::tui::screen::Screen;
use crate::tui::sprite_layer::PlacedSprite;
use crate::tui::surface::{Surface, Targets};
use crate::tui::widgets::text::centered_rect;
use crate::tui::widgets::too_small::TooSmall;

/// A screen that uses fewer rows than this still has its line of keys where the others do.
const USUAL_HEIGHT: u16 = 23;

impl App {
    /// Returns the sprites that a platform with real pixels is to draw over the cells.
    pub fn draw(&self, frame: &mut Frame) -> Vec<PlacedSprite> {
        let mut surface = Surface::new(frame.buffer_mut(), self.cx.row_height(), None);
        self.draw_on(&mut surface);
        surface.into_sprites()
    }

    /// What can be clicked now. A burst of input is drawn only once, so the frame on the terminal
    /// may be stale, and this draws a fresh one.
    pub fn targets(&self) -> Targets {
        let (mut buffer, mut targets) = (Buffer::empty(self.window), Targets::default());
        self.draw_on(&mut Surface::new(&mut buffer, self.cx.row_height(), Some(&mut targets)));
        targets
    }

    fn draw_on(&self, frame: &mut Surface) {
        if !self.is_visible() {
            let area = frame.buffer_mut().area;
            return frame.render_widget(TooSmall { needed: MIN_SIZE }, area);
        }
        let area = self.cx.area;
        for screen in self.shown() {
            frame.forget_targets();
            screen.draw(frame, area, &self.cx);
        }
        frame.reserve(centered_rect(area, area.width, USUAL_HEIGHT));
        let body = Rect { height: frame.bottom().min(area.height), ..area };
        // They lie just above the line of keys, or the buttons.
        self.notices.draw(frame, if self.cx.machine.has_finger { area } else { body });
        if self.demo.is_some() {
            frame.forget_targets();
        }
        if !self.cx.machine.has_finger {
            let row = Rect { y: body.bottom(), height: 1, ..body };
            key_hint::draw_line(&self.all_keys(), frame, row);
        }
    }

    /// The top screen and, if that is an overlay, those it lies over.
    fn shown(&self) -> &[Box<dyn Screen>] {
        &self.stack
            [self.stack.iter().rposition(|screen| !screen.properties().is_overlay).unwrap_or(0)..]
    }
}
