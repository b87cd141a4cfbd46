//! Each cat's next twelve beats, and how a cat looks on the board.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::tiles::CornerMark;
use crate::content::sprites::Sprite;
use crate::content::words::cats::{self, BEATS_AHEAD};
use crate::rules::world::Cat;
use crate::tui::theme;

/// A row for each cat that naps. Where there are too many for that, those that nap alike share one.
#[derive(Default)]
pub struct CatStrips<'a> {
    pub cats: &'a [Cat],
    pub beat: usize,
    /// The cat that the player has selected.
    pub selected: Option<usize>,
}

impl CatStrips<'_> {
    const MAX_ROWS: usize = 5;

    /// A caption, and a line for each row. Nothing if no cat naps.
    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines: Vec<_> = self.rows().iter().map(|row| self.strip(row, width)).collect();
        if !lines.is_empty() {
            lines.insert(0, caption(if width < 27 { "Cats: " } else { "Cats, move by move: " }));
        }
        lines
    }

    /// The strips alone, and then their key.
    pub fn short_lines(&self) -> Vec<Line<'static>> {
        let mut lines: Vec<_> = self.rows().iter().map(|row| self.strip(row, 0)).collect();
        if !lines.is_empty() {
            lines.push(caption("Cats: "));
        }
        lines
    }

    /// The cats on each row, by their index in reading order.
    fn rows(&self) -> Vec<Vec<usize>> {
        let mut cats: Vec<_> =
            (0..self.cats.len()).filter(|&index| self.cats[index].nap > 0).collect();
        let is_crowded = cats.len() > Self::MAX_ROWS;
        if is_crowded {
            cats.sort_by_key(|&index| self.cats[index].nap);
        }
        let share_a_row =
            |&a: &usize, &b: &usize| is_crowded && self.cats[a].nap == self.cats[b].nap;
        cats.chunk_by(share_a_row).map(<[_]>::to_vec).collect()
    }

    fn strip(&self, row: &[usize], width: u16) -> Line<'static> {
        let (cat, beat) = (self.cats[row[0]], self.beat);
        let selected = self.selected.filter(|selected| row.contains(selected));
        let mark =
            |index| Span::styled(cats::letter(index).to_string(), style(cat, beat).reversed());
        let mut line =
            mark(row[0]) + Span::styled(if selected.is_some() { "►" } else { " " }, theme::KEY);
        line.extend((1..=BEATS_AHEAD).map(|ahead| match cat.is_awake(beat + ahead) {
            true => Span::styled("■", theme::DANGER),
            false => Span::styled("∙", theme::QUIET),
        }));
        line.extend((row.len() > 1).then(|| Span::raw(" ")));
        line.extend(row[1..].iter().map(|&index| mark(index)));
        let change = Span::styled(format!(" {}", cats::next_change(cat, beat)), style(cat, beat));
        if line.width() + change.width() <= width.into() && row.len() == 1 {
            line.push_span(change);
        }
        line
    }
}

fn caption(lead: &'static str) -> Line<'static> {
    Span::styled(lead, theme::QUIET)
        + Span::styled("■", theme::DANGER)
        + Span::styled(" awake", theme::QUIET)
}

pub fn sprite(cat: Cat, beat: usize) -> Sprite {
    match (cat.is_awake(beat), cat.is_awake(beat + 1)) {
        _ if cat.nap == 0 => Sprite::Sleepless,
        (true, _) => Sprite::Awake,
        (false, true) => Sprite::Stirring,
        (false, false) => Sprite::Asleep,
    }
}

/// Its letter as in the strips, and the beats until it wakes or sleeps.
pub fn markers(index: usize, cat: Cat, beat: usize) -> impl Iterator<Item = CornerMark> {
    let countdown = char::from_digit(cat.countdown(beat) as u32, 10).filter(|_| cat.nap > 0);
    let countdown = countdown.map(|digit| CornerMark::Bottom(digit, style(cat, beat)));
    let letter = CornerMark::Top(cats::letter(index), style(cat, beat).reversed());
    countdown.into_iter().chain([letter])
}

fn style(cat: Cat, beat: usize) -> Style {
    match sprite(cat, beat) {
        Sprite::Asleep => theme::SPOOKY,
        Sprite::Stirring => theme::TITLE,
        _ => theme::DANGER,
    }
}
