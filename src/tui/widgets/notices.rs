//! The app's own messages, drawn over whatever screen is showing.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Text;

use super::text::{height, prose};
use crate::text;
use crate::tui::input::Input;
use crate::tui::surface::Surface;
use crate::tui::theme;

/// Keys do not dismiss a notice for this long, so a player who is moving fast still sees it.
const READING_TIME: Duration = Duration::from_secs(3);

/// Drawn as a band along the bottom of its area.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    /// How long until a key may dismiss it.
    time_left: Duration,
}

impl Notices {
    pub fn add(&mut self, notice: String) {
        self.0.push(Notice { text: text::printable(&notice), time_left: READING_TIME });
    }

    /// Adds one that the very next key dismisses.
    pub fn add_transient(&mut self, notice: String) {
        self.0.push(Notice { text: text::printable(&notice), time_left: Duration::ZERO });
    }

    pub fn tick(&mut self, elapsed: Duration) {
        for notice in &mut self.0 {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
        }
    }

    pub fn dismiss_read(&mut self) {
        self.0.retain(|notice| !notice.time_left.is_zero());
    }

    pub fn dismiss_all(&mut self) {
        self.0.clear();
    }

    /// Those that have not been on screen at all.
    pub fn unread(&self) -> impl Iterator<Item = String> {
        let unread = self.0.iter().filter(|notice| notice.time_left == READING_TIME);
        unread.map(|notice| notice.text.clone())
    }

    pub fn draw(&self, frame: &mut Surface, area: Rect) {
        if self.0.is_empty() {
            return;
        }
        let text: Text = self.0.iter().map(|notice| notice.text.as_str()).collect();
        let text = prose(text).centered().style(theme::SELECTED);
        let [_, band] = Layout::vertical([Fill(1), Length(height(&text, area.width))]).areas(area);
        frame.cover(band);
        frame.render_widget(text, band);
        frame.on_click(band, Input::Dismiss);
    }
}
