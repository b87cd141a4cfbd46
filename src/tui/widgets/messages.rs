//! The messages under a board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::speech::SpeechBubble;
use super::text::{Lines, line_height, prose};
use crate::tui::surface::{Surface, SurfaceWidget};

/// What does not fit in its area extends up over the board, so that nothing is cut off.
pub struct Messages<'a> {
    pub speech: SpeechBubble<'a>,
    /// As many of these are shown as the news leaves room for.
    pub introduction: Vec<Span<'a>>,
    /// Oldest first.
    pub news: Vec<Span<'a>>,
}

impl<'a> SurfaceWidget for Messages<'a> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let Self { speech, introduction, news } = self;
        let measure = |text: Span<'a>| {
            let rows = line_height(&text.clone().into(), area.width - 2);
            (text, rows)
        };
        let news: Vec<_> = news.into_iter().map(measure).collect();
        let mut used: u16 = news.iter().map(|(_, rows)| rows).sum();
        let mut messages = Vec::new();
        for (text, rows) in introduction.into_iter().map(measure) {
            used += rows;
            if used > area.height {
                break;
            }
            messages.push((text, rows));
        }
        messages.extend(news);
        if messages.is_empty() && speech.lines.is_empty() {
            return;
        }
        if area.height == 1 {
            if let Some((last, _)) = messages.pop() {
                Banner(last).draw(frame, area);
            }
            return;
        }

        // A speaker's face looks better in two rows, if the other messages can spare one.
        let face_rows = if area.height > 2 { 2 } else { 1 };
        let speech_rows =
            if speech.lines.is_empty() { 0 } else { speech.height(area.width).max(face_rows) };
        let needed = speech_rows + messages.iter().map(|(_, rows)| rows).sum::<u16>();
        let grown = grown_upwards(area, needed);
        frame.clear(Rect { height: grown.height - area.height, ..grown });
        let [above, below] = Layout::vertical([Length(speech_rows), Fill(1)]).areas(grown);
        speech.draw(frame, above);
        let rows = Layout::vertical(messages.iter().map(|&(_, rows)| rows));
        let rects = rows.split(below.inner(Margin::new(1, 0)));
        for ((text, rows), &rect) in messages.into_iter().zip(rects.iter()) {
            if rows == 1 {
                Lines(vec![text.into()]).render(rect, frame.buffer_mut())
            } else {
                prose(text).render(rect, frame.buffer_mut())
            }
        }
    }
}

/// A message in a single row, which may be the board's border.
struct Banner<'a>(Span<'a>);

impl SurfaceWidget for Banner<'_> {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let padded = Span::styled(format!(" {} ", self.0.content), self.0.style);
        if padded.width() <= area.width.into() {
            return padded.into_centered_line().render(area, frame.buffer_mut());
        }
        let text = Line::from(self.0);
        let area = grown_upwards(area, line_height(&text, area.width));
        frame.clear(area);
        prose(text).centered().render(area, frame.buffer_mut());
    }
}

fn grown_upwards(area: Rect, rows: u16) -> Rect {
    let height = rows.clamp(area.height, area.bottom());
    Rect { y: area.bottom() - height, height, ..area }
}
