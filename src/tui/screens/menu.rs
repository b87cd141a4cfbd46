//! The main menu.

use ratatui::layout::Rect;

use super::dialogs::Question;
use super::game::ScreenGame;
use super::paste;
use super::settings::SettingsScreen;
use super::short_list::{self, ShortList};
use crate::content::art::Poster;
use crate::content::words::game::GameWords;
use crate::play::games::{AnyRun, GameId, with_game};
use crate::progress::menu::Section;
use crate::progress::saves;
use crate::rules::grid::Direction;
use crate::store::saves::Save;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Reply, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::chooser::{Chooser, Entry, Pager};
use crate::tui::widgets::menu_page::{MenuPage, entry, fits};

#[derive(Clone, Copy, PartialEq)]
enum MenuRow {
    Continue,
    Section(Section),
    Settings,
}

#[derive(Default)]
pub struct Menu {
    /// None until the player moves or opens a row.
    chosen: Option<MenuRow>,
    /// Which of the saved games Continue shows.
    save_index: usize,
    /// The name of the save that the player is being asked about.
    to_forget: Option<String>,
}

impl MenuRow {
    fn all(cx: &Context) -> Vec<Self> {
        let saved = (!cx.profile.saves.is_empty()).then_some(Self::Continue);
        saved.into_iter().chain(Section::ALL.map(Self::Section)).chain([Self::Settings]).collect()
    }
}

impl Menu {
    fn selected(&self, cx: &Context) -> MenuRow {
        match self.chosen.unwrap_or(MenuRow::Continue) {
            MenuRow::Continue if cx.profile.saves.is_empty() => {
                MenuRow::Section(Section::Game(GameId::World))
            }
            row => row,
        }
    }

    fn index(&self, rows: &[MenuRow], cx: &Context) -> usize {
        rows.iter().position(|&row| row == self.selected(cx)).unwrap_or(0)
    }

    fn save_index(&self, cx: &Context) -> usize {
        self.save_index.min(cx.profile.saves.len() - 1)
    }

    fn save<'a>(&self, cx: &'a Context) -> &'a Save {
        &cx.profile.saves[self.save_index(cx)]
    }

    fn caption(&self, cx: &Context) -> String {
        saves::caption(self.save(cx))
    }

    fn open(&mut self, row: MenuRow, cx: &mut Context) -> Next {
        self.chosen = Some(row);
        match row {
            MenuRow::Continue => {
                let destination = saves::destination(self.save(cx));
                self.save_index = 0;
                destination.map(Next::Open).unwrap_or_else(|cause| {
                    cx.notify(cause);
                    Next::Stay
                })
            }
            MenuRow::Section(Section::Game(game)) => {
                Next::Push(with_game!(game, G => G::short_list(cx)))
            }
            MenuRow::Section(section) => Next::push(ShortList::new(section)),
            MenuRow::Settings => Next::push(SettingsScreen::default()),
        }
    }

    fn entry(&self, row: MenuRow, cx: &Context) -> Entry<'static> {
        match row {
            MenuRow::Continue => {
                // The game's name gives way, since a date or a seed that was cut would mislead.
                let caption = self.caption(cx);
                let level = caption.split_once(", ").filter(|_| !fits("Continue", &caption));
                entry("Continue", level.map_or(&caption, |(_, level)| level))
            }
            MenuRow::Section(section) => entry(section.name(), &section.tally(cx)),
            MenuRow::Settings => entry("Settings", ""),
        }
    }
}

impl Screen for Menu {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (rows, saves) = (MenuRow::all(cx), cx.profile.saves.len());
        let (poster, about) = match self.selected(cx) {
            MenuRow::Continue => {
                let game = self.save(cx).run().map(AnyRun::game).ok();
                let title = game.map_or("your game", |game| game.facts().title);
                let poster = with_game!(game.unwrap_or(GameId::Room), G => G::POSTER);
                (poster, format!("Go on with {title}"))
            }
            MenuRow::Section(section) => (short_list::poster(section), section.about().into()),
            MenuRow::Settings => (Poster::Room, "Sound, motion, pace and more".into()),
        };
        let entries = rows.iter().map(|&row| self.entry(row, cx)).collect();
        let page = MenuPage {
            heading: None,
            poster,
            list: Chooser { entries, selected: Some(self.index(&rows, cx)) },
            form_rows: 0,
            about: format!("{about}.").into(),
            capabilities: cx.capabilities(),
        };
        let about = page.draw(frame, area).about;
        if self.selected(cx) == MenuRow::Continue && saves > 1 {
            let label = format!("{} of {saves}", self.save_index(cx) + 1);
            let inputs = [Direction::Left, Direction::Right].map(Input::Move);
            Pager { label, inputs }.draw(frame, Rect { y: about.bottom() - 1, height: 1, ..about });
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let mut keys = vec![KeyHint::group("↑↓", "choose"), key(Input::Confirm, "open")];
        if self.selected(cx) == MenuRow::Continue {
            keys.extend((cx.profile.saves.len() > 1).then(|| KeyHint::group("←→", "other games")));
            keys.push(key(Input::Key(Key::Delete), "forget"));
        }
        keys.push(key(Input::Help, "help"));
        keys.extend((!cx.machine.is_browser).then(|| key(Input::Back, "quit")));
        keys
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let rows = MenuRow::all(cx);
        let mut index = self.index(&rows, cx);
        if input.navigate(&mut index, rows.len()) {
            return self.open(rows[index], cx);
        }
        if rows[index] != self.selected(cx) {
            self.chosen = Some(rows[index]);
            return Next::Stay;
        }
        match (input, rows[index]) {
            (Input::Move(direction), MenuRow::Continue) => {
                let saves = cx.profile.saves.len();
                self.save_index = input::cycle(self.save_index(cx), direction, saves);
                Next::Stay
            }
            (Input::Key(Key::Delete), MenuRow::Continue) => {
                self.to_forget = Some(self.save(cx).name.clone());
                let options = &[("Keep it", None), ("Forget it", Some(Decision::Delete))];
                Question::ask("Forget this game?", &format!("{}.", self.caption(cx)), options)
            }
            (Input::Key(Key::Paste(text)), _) => paste::open(text, cx),
            (Input::Back, _) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        if let (Some(Reply::Decision(Decision::Delete)), Some(name)) =
            (reply, self.to_forget.take())
        {
            cx.profile.forget_save(name);
            self.save_index = 0;
        }
        Next::Stay
    }
}
