//! The main menu.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::journal::JournalScreen;
use super::levels::LevelSelect;
use super::mode::ModeDialog;
use super::settings::SettingsScreen;
use super::world::WorldScreen;
use super::{cycle, name, steps};
use crate::art;
use crate::origin::Origin;
use crate::rules::grid::Direction;
use crate::rules::house::House;
use crate::rules::room::Plan;
use crate::run::{AnyRun, Run};
use crate::start::{HouseStart, RoomStart};
use crate::store::profile::Change;
use crate::tui::canvas::{Canvas, centre, entry, take_left, take_top};
use crate::tui::keys::{Input, Key};
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::theme;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Continue,
    Room,
    World,
    House,
    Levels,
    Daily,
    Journal,
    Settings,
    Quit,
}

const ENTRIES: [(Entry, &str); 9] = [
    (Entry::Continue, "Continue"),
    (Entry::Room, "Cheese Eater"),
    (Entry::World, "CheeseWorld"),
    (Entry::House, "Haunted House"),
    (Entry::Levels, "Levels"),
    (Entry::Daily, "Daily"),
    (Entry::Journal, "Journal"),
    (Entry::Settings, "Settings"),
    (Entry::Quit, "Quit"),
];
const LIST_WIDTH: u16 = 44;

#[derive(Default)]
pub struct Menu {
    /// None until the player moves: then the first entry is selected, whatever it is by now.
    chosen: Option<Entry>,
    /// Which saved game Continue shows.
    save: usize,
    /// Delete was pressed on it, and Enter will now forget it.
    is_forgetting: bool,
}

impl Menu {
    fn entries(cx: &Context) -> &'static [(Entry, &'static str)] {
        &ENTRIES[usize::from(cx.profile.saves.is_empty())..]
    }

    fn index(&self, cx: &Context) -> usize {
        Self::entries(cx).iter().position(|&(entry, _)| Some(entry) == self.chosen).unwrap_or(0)
    }

    fn selected(&self, cx: &Context) -> Entry {
        Self::entries(cx)[self.index(cx)].0
    }

    fn open(&mut self, cx: &mut Context) -> Next {
        let selected = self.selected(cx);
        self.chosen = Some(selected);
        let save = std::mem::take(&mut self.save);
        match selected {
            Entry::Continue => {
                // Under a name of its own, it cannot clash with another copy's go at the same save.
                let ((old_name, run), name) =
                    (cx.profile.saves[save].clone(), cx.fresh_save_name());
                cx.keep(Change::Save(name.clone(), Some(run.clone())));
                cx.keep(Change::Save(old_name, None));
                Next::Push(super::resume(run, name))
            }
            Entry::Room => Next::Push(steps::open_room(
                RoomStart::dealt(Plan::default(), (cx.fresh_seed)(), None),
                cx,
            )),
            Entry::World => Next::push(ModeDialog::new(None)),
            Entry::House => Next::Push(name::open_house(HouseStart::built_in(None), cx)),
            Entry::Levels => Next::push(LevelSelect::new(cx)),
            Entry::Daily => {
                Next::push(WorldScreen::start(Run::daily(cx.today), cx.settings().pace, cx))
            }
            Entry::Journal => Next::push(JournalScreen::new(cx)),
            Entry::Settings => Next::push(SettingsScreen::default()),
            Entry::Quit => Next::Pop,
        }
    }

    /// The words beside an entry, and the line under it.
    fn about(&self, entry: Entry, cx: &Context) -> (String, Option<String>) {
        let (profile, scores) = (&cx.profile, &cx.profile.scores);
        let under = |line: &str| (String::new(), Some(line.to_owned()));
        match entry {
            Entry::Continue if self.is_forgetting => {
                ("Forget this game?".to_owned(), Some(profile.saves[self.save].1.caption()))
            }
            Entry::Continue => {
                let place = format!("◄ {} of {} ►", self.save + 1, profile.saves.len());
                (
                    if profile.saves.len() > 1 { place } else { String::new() },
                    Some(profile.saves[self.save].1.caption()),
                )
            }
            Entry::Room => under("Eat it all before your steps run out."),
            Entry::World => under("Sneak home past traps and napping cats."),
            Entry::House => under("Pick a door. Touch something. Regret it."),
            Entry::Levels => (scores.level_tally(), None),
            Entry::Daily => {
                let today = scores
                    .best(&Origin::Daily(cx.today))
                    .map_or("today's board".to_owned(), |best| best.star_bar());
                match scores.streak(cx.today) {
                    0 => (today, None),
                    days => (format!("{today}, streak {days}"), None),
                }
            }
            Entry::Journal => (profile.journal.tally(&House::built_in()), None),
            Entry::Settings | Entry::Quit => (String::new(), None),
        }
    }

    fn list(&self, cx: &Context, is_roomy: bool) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for &(item, label) in Self::entries(cx) {
            let (beside, under) = self.about(item, cx);
            let starts_group = item == Entry::Levels
                || (is_roomy && matches!(item, Entry::Room | Entry::World | Entry::House));
            lines.extend((starts_group && !lines.is_empty()).then(Line::default));
            let padding = " ".repeat(10_usize.saturating_sub(label.len()));
            lines.push(
                entry(label, item == self.selected(cx))
                    + Span::styled(padding + &beside, theme::QUIET),
            );
            lines.extend(under.map(|about| Line::styled(format!("  {about}"), theme::QUIET)));
        }
        lines
    }

    fn picture(&self, cx: &Context) -> &'static str {
        match (self.selected(cx), cx.profile.saves.get(self.save)) {
            (Entry::World | Entry::Levels | Entry::Daily, _)
            | (Entry::Continue, Some((_, AnyRun::World(..)))) => "world",
            (Entry::House | Entry::Journal, _) | (Entry::Continue, Some((_, AnyRun::House(_)))) => {
                "house"
            }
            _ => "room",
        }
    }
}

impl Screen for Menu {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let scale = if area.width >= 118 && area.height >= 39 && canvas.cx.look().has_pixels() {
            2
        } else {
            1
        };
        let (title_height, picture_width) = (4 * scale, 32 * scale);
        let list = self.list(canvas.cx, area.height >= 23);
        let gap = u16::from(area.height >= title_height + list.len() as u16 + 3);
        let height = (14 * scale).max(list.len() as u16);
        let mut rest = centre(area, area.width, title_height + gap + height.max(16));
        canvas.picture(take_top(&mut rest, title_height), &art::MENU["title"]);
        take_top(&mut rest, gap);

        let has_picture = area.width >= picture_width + 2 + LIST_WIDTH;
        let mut rest = centre(
            rest,
            if has_picture { picture_width + 2 + LIST_WIDTH } else { LIST_WIDTH },
            height,
        );
        if has_picture {
            canvas
                .picture(take_left(&mut rest, picture_width), &art::MENU[self.picture(canvas.cx)]);
            take_left(&mut rest, 2);
        }
        canvas.lines(centre(rest, LIST_WIDTH, list.len() as u16), list);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyLabel> {
        if self.is_forgetting {
            return vec![key_label("enter", "forget it for good"), key_label("esc", "keep it")];
        }
        let mut keys = vec![key_label("↑↓", "choose"), key_label("enter", "open")];
        if self.selected(cx) == Entry::Continue {
            keys.extend((cx.profile.saves.len() > 1).then(|| key_label("←→", "other saves")));
            keys.push(key_label("del", "forget"));
        }
        keys.extend([key_label("?", "help"), key_label("esc", "quit")]);
        keys
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let is_on_continue = self.selected(cx) == Entry::Continue;
        let was_forgetting = std::mem::take(&mut self.is_forgetting);
        match input {
            Input::Move(way @ (Direction::Up | Direction::Down)) => {
                let entries = Self::entries(cx);
                self.chosen = Some(entries[cycle(self.index(cx), way, entries.len())].0);
            }
            Input::Move(way) if is_on_continue => {
                self.save = cycle(self.save, way, cx.profile.saves.len())
            }
            Input::Other(Key::Delete) => self.is_forgetting = is_on_continue,
            Input::Back if was_forgetting => {}
            Input::Confirm if was_forgetting => {
                let name = cx.profile.saves[std::mem::take(&mut self.save)].0.clone();
                cx.keep(Change::Save(name, None));
            }
            Input::Confirm => return self.open(cx),
            Input::Back => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
