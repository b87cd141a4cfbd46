//! What the house's map says of the selected room: its story, its boards, and how it stands.

use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use super::plan;
use crate::content::words::campaign as words;
use crate::play::campaign::{Act, CAMPAIGN, CampaignProgress, Entrance, NightRoom};
use crate::play::playable::Playable;
use crate::rules::item::Item;
use crate::rules::night::Night;
use crate::text;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::facts::star_tag;
use crate::tui::widgets::text::prose;

pub struct Listing<'a> {
    pub room: &'static NightRoom,
    pub progress: &'a CampaignProgress,
}

impl Listing<'_> {
    /// A row for each board or, on the Way Home, for each thing that may be brought. Never empty.
    pub fn entrances(&self) -> Vec<Entrance> {
        let earned = self.room.boards().flat_map(|level| self.progress.entrances(level));
        let earned: Vec<_> = earned.collect();
        if earned.is_empty() { vec![Entrance::to(self.room.levels[0])] } else { earned }
    }

    pub fn story(&self) -> Paragraph<'static> {
        if let Some(lock) = self.progress.lock(self.room) {
            return prose(words::why_locked(self.room, &lock)).style(theme::QUIET);
        }
        let mut text = Text::raw(self.room.story.as_str());
        if self.offers_items() {
            let level = self.room.levels[0];
            text.push_line(Line::styled(format!("{level} {}", title(level)), theme::TITLE));
        }
        prose(text)
    }

    pub fn chooser(&self, selected: usize) -> Chooser<'static> {
        let entry = if self.offers_items() { Self::item_entry } else { Self::board_entry };
        let entries = self.entrances().into_iter().map(|entrance| entry(self, entrance));
        Chooser { entries: entries.collect(), selected: Some(selected) }
    }

    /// If there is only one row, the first act shows the backpack in it.
    pub fn footer(&self, selected: Entrance, rows: u16) -> Paragraph<'static> {
        let has_backpack = self.room.act() == Act::Night;
        let has_status = self.progress.is_open(self.room) && rows > u16::from(has_backpack);
        let is_passed = self.progress.wins_needed(self.room) == 0;
        let style = if is_passed { theme::GOOD } else { theme::SPOOKY };
        let carried_out = words::carried_out(&self.progress.carried_out_from(selected));
        let has_items = self.room.act() == Act::SmallHours && has_status;
        let items =
            has_items.then(|| self.room.held().iter().map(|&item| words::thing(Some(item))));
        let lines = [
            items.map(|items| {
                Line::styled(format!("With {}.", text::list(items, "and")), theme::CHEESE)
            }),
            carried_out.map(|things| Line::styled(things, theme::CHEESE)),
            has_status.then(|| Line::styled(words::status(self.room, self.progress), style)),
            has_backpack.then(|| plan::backpack(self.progress)),
        ];
        prose(Text::from_iter(lines.into_iter().flatten()))
    }

    fn offers_items(&self) -> bool {
        self.room.act() == Act::WayHome && self.progress.is_open(self.room)
    }

    fn board_entry(&self, Entrance { level, .. }: Entrance) -> Entry<'static> {
        let (is_open, best) = (self.progress.can_play(self.room, level), self.progress.best(level));
        let name = match CAMPAIGN.item_of(level) {
            Some(item) => format!("{} {}", if best.is_some() { '●' } else { '○' }, item.name),
            None if is_open => title(level),
            None => "?".to_owned(),
        };
        let stars = if is_open { star_tag(best) } else { Span::styled("locked", theme::FAINT) };
        Entry { is_faint: !is_open, ..Entry::new(format!("{level:2} {name:20}"), stars) }
    }

    /// "bring window  → chest": what goes in, and what has come out.
    fn item_entry(&self, entrance: Entrance) -> Entry<'static> {
        let name = |item: Option<Item>| item.map_or("nothing", Item::long_name);
        let outcome = match Vec::from_iter(self.progress.carried_out_from(entrance))[..] {
            [] => Span::styled(" → ?", theme::FAINT),
            [only] => Span::styled(format!(" → {}", name(only)), theme::CHEESE),
            ref several => Span::styled(format!(" → {} things", several.len()), theme::CHEESE),
        };
        Entry::new(format!("bring {:12}", name(entrance.brought)), outcome)
    }
}

fn title(level: usize) -> String {
    Night::LEVELS.board::<Night>(level).title().to_owned()
}
