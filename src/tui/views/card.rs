//! The card that gives a grid game's result.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::art;
use crate::score::{MAX_STARS, Score};
use crate::text::count;
use crate::tui::canvas::{Canvas, centre, take_left, take_top, wrap};
use crate::tui::theme;

const PICTURE_WIDTH: u16 = 24;
const PICTURE_HEIGHT: u16 = 7;
const STAR_WIDTH: u16 = 8;
const STAR_HEIGHT: u16 = 3;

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
        let assisted = if self.score.assisted { " assisted" } else { "" };
        let title = format!("{} {}{assisted}", self.headline, self.score.star_bar());
        if area.height <= PICTURE_HEIGHT {
            canvas.clear(area);
            let title = Line::from(Span::styled(title, theme::TITLE));
            return canvas.lines(area, std::iter::once(title).chain(self.lines(area.width)));
        }
        let picture = &art::RESULTS[self.picture];
        let mut inner = canvas.dialog(area, &title);
        if area.width > 2 * PICTURE_WIDTH {
            canvas.picture(take_left(&mut inner, PICTURE_WIDTH), picture);
            take_left(&mut inner, 2);
        } else if inner.height >= PICTURE_HEIGHT + self.lines(inner.width).len() as u16 {
            canvas.picture(take_top(&mut inner, PICTURE_HEIGHT), picture);
        }
        let lines = self.lines(inner.width);
        let spare = inner.height.saturating_sub(lines.len() as u16);
        if self.score.stars > 0 && spare >= STAR_HEIGHT {
            self.draw_stars(canvas, take_top(&mut inner, spare.min(STAR_HEIGHT + 2)));
        }
        canvas.lines(
            centre(inner, inner.width, lines.len() as u16),
            lines.into_iter().map(Line::centered),
        );
    }

    fn draw_stars(&self, canvas: &mut Canvas, area: Rect) {
        let mut row = centre(area, STAR_WIDTH * MAX_STARS as u16, STAR_HEIGHT);
        for star in 0..MAX_STARS {
            let name = if star < self.score.stars { "star" } else { "no_star" };
            canvas.picture(take_left(&mut row, STAR_WIDTH), &art::RESULTS[name]);
        }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let best = self.best.filter(|best| best.beats(self.score));
        let best = best
            .map(|best| format!("Your best: {} {}", best.star_bar(), count(best.moves, self.unit)));
        let mut lines = wrap(&self.lesson, width, theme::STRONG);
        lines.extend(
            best.as_ref()
                .or(self.advice.as_ref())
                .into_iter()
                .flat_map(|more| wrap(more, width, theme::QUIET)),
        );
        lines
    }
}
