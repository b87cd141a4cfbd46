//! What the app draws around every screen.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, centre, wrap};
use crate::tui::screen::KeyLabel;
use crate::tui::theme;

pub fn key_bar(canvas: &mut Canvas, area: Rect, mut keys: Vec<KeyLabel>) {
    const GAP: &str = "  ";
    let width = |keys: &[KeyLabel]| {
        keys.iter()
            .map(|(key, action)| key.chars().count() + 1 + action.len() + GAP.len())
            .sum::<usize>()
    };
    while keys.len() > 2 && width(&keys) > usize::from(area.width) + GAP.len() {
        keys.remove(keys.len() - 3);
    }
    let area = centre(area, width(&keys).saturating_sub(GAP.len()) as u16, 1);
    let spans = keys.into_iter().flat_map(|(key, action)| {
        [Span::styled(key, theme::KEY), Span::styled(format!(" {action}{GAP}"), theme::QUIET)]
    });
    canvas.line(area, spans.collect::<Line>());
}

/// A band along the bottom of `area`.
pub fn notices<'a>(canvas: &mut Canvas, area: Rect, notices: impl Iterator<Item = &'a str>) {
    let lines: Vec<_> =
        notices.flat_map(|notice| wrap(notice, area.width - 2, theme::SELECTED)).collect();
    let height = (lines.len() as u16).min(area.height);
    let band = Rect { y: area.bottom() - height, height, ..area };
    canvas.clear(band);
    canvas.buffer.set_style(band, theme::SELECTED);
    canvas.lines(band, lines.into_iter().map(Line::centered));
}

pub fn too_small(canvas: &mut Canvas, area: Rect, needed: Size) {
    let notice = format!(
        "Window too small: {} of {needed}. Enlarge it to play on, or Ctrl-C to quit.",
        area.as_size()
    );
    let lines = wrap(&notice, area.width, theme::STRONG);
    canvas
        .lines(centre(area, area.width, lines.len() as u16), lines.into_iter().map(Line::centered));
}
