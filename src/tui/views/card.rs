//! The card that gives a grid game's result.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::art;
use crate::score::Score;
use crate::text::count;
use crate::tui::canvas::{Canvas, take_left, take_top, wrap};
use crate::tui::theme;

const PICTURE_WIDTH: u16 = 24;
const PICTURE_HEIGHT: u16 = 7;

pub struct Card {
    /// Its name in [`art::RESULTS`].
    pub picture: &'static str,
    pub headline: &'static str,
    pub score: Score,
    pub lesson: String,
    /// What the next star takes, or some other word on what to try.
    pub advice: Option<String>,
    pub best: Option<Score>,
    /// What this game calls a move.
    pub unit: &'static str,
}

impl Card {
    /// Lays itself out by the shape of `area`: upright, wide, or as bare text in a strip.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let picture = &art::RESULTS[self.picture];
        if area.height <= PICTURE_HEIGHT {
            canvas.clear(area);
            let mut lines = self.lines(area.width, false);
            lines[0].spans.insert(0, Span::styled(format!("{}  ", self.headline), theme::TITLE));
            return canvas.lines(area, lines);
        }
        let mut inner = canvas.dialog(area, self.headline);
        if area.width > 2 * PICTURE_WIDTH {
            canvas.picture(take_left(&mut inner, PICTURE_WIDTH), picture);
            take_left(&mut inner, 2);
            take_top(&mut inner, 1);
        } else if inner.height > PICTURE_HEIGHT + self.lines(inner.width, false).len() as u16 {
            canvas.picture(take_top(&mut inner, PICTURE_HEIGHT + 1), picture);
        }
        let is_roomy = self.lines(inner.width, true).len() <= usize::from(inner.height);
        canvas.lines(inner, self.lines(inner.width, is_roomy));
    }

    fn lines(&self, width: u16, is_roomy: bool) -> Vec<Line<'static>> {
        let stars =
            self.score.star_bar().chars().map(|star| format!("{star} ")).collect::<String>();
        let assisted = if self.score.assisted { " assisted" } else { "" };
        let best = self.best.filter(|best| best.beats(self.score));
        let best = best
            .map(|best| format!("Your best: {} {}", best.star_bar(), count(best.moves, self.unit)));
        let mut lines =
            vec![Span::styled(stars, theme::TITLE) + Span::styled(assisted, theme::QUIET)];
        for (paragraph, style) in [
            (Some(&self.lesson), theme::STRONG),
            (best.as_ref().or(self.advice.as_ref()), theme::QUIET),
        ] {
            if let Some(paragraph) = paragraph {
                lines.extend(is_roomy.then(Line::default));
                lines.extend(wrap(paragraph, width, style));
            }
        }
        lines
    }
}
