//! Each cat's next twelve beats, and how a cat looks on the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::Lines;
use super::tiles::CornerMark;
use crate::content::sprites::Sprite;
use crate::content::words::cats::{self, BEATS_AHEAD};
use crate::rules::world::Cat;
use crate::tui::theme;

/// A row for each cat. Where there are too many for that, cats that nap alike share a row.
pub struct CatStrips<'a> {
    pub cats: &'a [Cat],
    pub beat: usize,
    /// The cat that the player has selected.
    pub selected: Option<usize>,
}

impl CatStrips<'_> {
    const MAX_ROWS: usize = 5;

    pub fn height(&self) -> u16 {
        self.rows().len() as u16 + u16::from(!self.cats.is_empty())
    }

    /// The cats on each row, by their index in reading order.
    fn rows(&self) -> Vec<Vec<usize>> {
        let mut cats: Vec<_> = (0..self.cats.len()).collect();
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
        line.push_span(" ");
        line.extend(row[1..].iter().map(|&index| mark(index)));
        let change = Span::styled(cats::next_change(cat, beat), style(cat, beat));
        if line.width() + change.width() <= width.into() && row.len() == 1 {
            line.push_span(change);
        }
        line
    }
}

impl Widget for CatStrips<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let caption = Span::styled(format!("Next {BEATS_AHEAD}: "), theme::QUIET)
            + Span::styled("■", theme::DANGER)
            + Span::styled(" awake", theme::QUIET);
        let strips = self.rows().into_iter().map(|row| self.strip(&row, area.width));
        let caption = (!self.cats.is_empty()).then_some(caption);
        Lines(caption.into_iter().chain(strips).collect()).render(area, buffer);
    }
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
    countdown.into_iter().chain([CornerMark::Top(cats::letter(index), style(cat, beat).reversed())])
}

fn style(cat: Cat, beat: usize) -> Style {
    match sprite(cat, beat) {
        Sprite::Asleep => theme::SPOOKY,
        Sprite::Stirring => theme::TITLE,
        _ => theme::DANGER,
    }
}
