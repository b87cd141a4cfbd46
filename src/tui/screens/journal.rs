//! The endings found so far, to read again.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::help::Topic;
use super::{cycle, scroll};
use crate::rules::house::{House, Visit};
use crate::tui::canvas::{Canvas, centre, entry, take_left, take_top, wrap};
use crate::tui::keys::{Input, Key};
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::theme;

pub struct JournalScreen {
    house: Arc<House>,
    endings: Vec<(usize, usize)>,
    selected: usize,
}

impl JournalScreen {
    pub fn new(cx: &Context) -> Self {
        let house = House::built_in();
        let endings: Vec<_> = house.endings().collect();
        let selected =
            endings.iter().position(|&ending| cx.profile.journal.has(&house, ending)).unwrap_or(0);
        Self { house, endings, selected }
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Rect) {
        let (ending, journal) = (self.endings[self.selected], &canvas.cx.profile.journal);
        let visit = Visit::ended_at(
            self.house.clone(),
            journal.name.as_deref().unwrap_or("stranger"),
            ending,
        );
        let mut lines = vec![Line::styled(visit.room_name(), theme::TITLE)];
        let Some(item) = visit.item().filter(|_| journal.has(&self.house, ending)) else {
            lines.extend(wrap(
                "This page is blank. Something in that room is still waiting to be touched.",
                area.width,
                theme::QUIET,
            ));
            return canvas.lines(centre(area, area.width, lines.len() as u16), lines);
        };
        lines.extend(wrap(&visit.story(), area.width, theme::TEXT));
        lines.extend(wrap(&visit.farewell(), area.width, theme::SPOOKY));
        let scale = if area.width >= 64 && area.height >= 30 { 2 } else { 1 };
        let gallery = crate::gallery::Gallery::of(&self.house);
        if let Some(picture) =
            gallery.get(item.picture.as_deref()).filter(|_| area.height >= 10 + lines.len() as u16)
        {
            let gap = u16::from(area.height > 10 * scale + lines.len() as u16);
            canvas.picture(Rect { width: 32 * scale, ..take_top(&mut area, 10 * scale) }, picture);
            take_top(&mut area, gap);
        }
        canvas.lines(area, lines);
    }
}

impl Screen for JournalScreen {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let journal = &canvas.cx.profile.journal;
        let mut rest = if area.width >= 94 && area.height >= 32 {
            centre(area, 92, 32)
        } else {
            centre(area, 74, 21)
        };
        canvas.header(
            take_top(&mut rest, 2),
            "Journal",
            &self.house.title,
            &[journal.tally(&self.house)],
        );
        let list = take_left(&mut rest, 27);
        let lines = self.endings.iter().enumerate().map(|(index, &ending @ (room, item))| {
            let is_found = journal.has(&self.house, ending);
            let name = if is_found { &self.house.rooms[room].items[item].name } else { "?" };
            let line = entry(&format!("{:2} {name}", index + 1), index == self.selected);
            if is_found || index == self.selected {
                line
            } else {
                Line::from(Span::styled(line.to_string(), theme::FAINT))
            }
        });
        canvas.lines(list, lines.skip(scroll(self.selected, self.endings.len(), list.height)));
        self.draw_page(canvas, rest);
    }

    fn keys(&self, _: &Context) -> Vec<KeyLabel> {
        vec![key_label("↑↓", "turn the page"), key_label("?", "help"), key_label("esc", "back")]
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Move(way) => self.selected = cycle(self.selected, way, self.endings.len()),
            Input::Back | Input::Other(Key::Tab) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::House)
    }
}
