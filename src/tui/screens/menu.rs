//! The main menu.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::game::ScreenGame;
use super::menu_layout::{CHOICES_PER_LINE, LIST_WIDTH, MenuLayout};
use super::paste;
use super::settings::SettingsScreen;
use crate::content::art::Poster;
use crate::content::words::game::GameWords;
use crate::content::words::menu::MenuEntry;
use crate::content::words::workshop;
use crate::play::destination::Destination;
use crate::play::games::{GameId, with_game, with_run};
use crate::play::playable::Playable;
use crate::tui::surface::Surface;

use crate::text::count;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::theme;
use crate::tui::widgets::chooser::{Entry, OptionRow};
use crate::tui::widgets::picture::Drawing;

/// What is left for a name and its detail, after the pointer and the space between them.
const ROW_TEXT_WIDTH: usize = LIST_WIDTH as usize - 3;
const TALLY_COLUMN: usize = 14;

#[derive(Clone, Copy, PartialEq)]
enum MenuRow {
    Continue,
    Game(GameId),
    Workshop,
    Settings,
    Quit,
}

#[derive(Default)]
pub struct Menu {
    /// None until the player moves: then the first row is selected, whatever it is by now.
    chosen: Option<MenuRow>,
    /// Which of the row's choices is selected, or which saved game.
    column: usize,
    /// Delete was pressed on a saved game, and Enter will now forget it.
    is_forgetting: bool,
}

/// One of the options under a row.
struct MenuChoice {
    name: &'static str,
    about: &'static str,
}

struct Selection {
    row: MenuRow,
    /// The row's index in the list.
    index: usize,
    column: usize,
}

impl MenuRow {
    fn all(cx: &Context) -> Vec<Self> {
        let saved = (!cx.profile.saves.is_empty()).then_some(Self::Continue);
        let games = GameId::VARIANTS.iter().copied().map(Self::Game);
        saved.into_iter().chain(games).chain([Self::Workshop, Self::Settings, Self::Quit]).collect()
    }

    fn choices(self) -> Vec<MenuChoice> {
        match self {
            Self::Game(game) => MenuEntry::all_of(game)
                .iter()
                .map(|choice| MenuChoice { name: choice.name, about: choice.about })
                .collect(),
            Self::Workshop => workshop::MENU
                .iter()
                .map(|choice| MenuChoice { name: choice.name, about: choice.about })
                .collect(),
            _ => Vec::new(),
        }
    }

    fn columns(self, cx: &Context) -> usize {
        if self == Self::Continue { cx.profile.saves.len() } else { self.choices().len().max(1) }
    }
}

impl Menu {
    fn selection(&self, cx: &Context) -> Selection {
        let rows = MenuRow::all(cx);
        let index = rows.iter().position(|&row| Some(row) == self.chosen).unwrap_or(0);
        let row = rows[index];
        Selection { row, index, column: self.column.min(row.columns(cx) - 1) }
    }

    fn open(&mut self, cx: &mut Context) -> Next {
        let Selection { row, column, .. } = self.selection(cx);
        self.chosen = Some(row);
        match row {
            MenuRow::Continue => {
                let save = cx.profile.saves[column].clone();
                self.column = 0;
                Next::Open(Destination::Continue(save.name, save.run))
            }
            MenuRow::Game(game) => Next::Open(MenuEntry::all_of(game)[column].destination()),
            MenuRow::Workshop => {
                Next::Open(Destination::Workshop((workshop::MENU[column].setup)()))
            }
            MenuRow::Settings => Next::push(SettingsScreen::default()),
            MenuRow::Quit => Next::Pop,
        }
    }

    fn entry(row: MenuRow, save: usize, cx: &Context) -> Entry<'static> {
        let (name, detail) = match row {
            MenuRow::Continue => {
                ("Continue", with_run!(&cx.profile.saves[save].run, run => GameWords::caption(run)))
            }
            MenuRow::Game(game) => {
                let (title, tally) = with_game!(game, G => (G::TITLE, G::tally(cx)));
                // Tallies start in one column, but a long one starts earlier rather than be cut.
                let column = TALLY_COLUMN.min(ROW_TEXT_WIDTH.saturating_sub(tally.len()));
                (title, " ".repeat(column.saturating_sub(title.len())) + &tally)
            }
            MenuRow::Workshop => (
                "Workshop",
                match cx.profile.drafts.len() {
                    0 => String::new(),
                    drafts => format!("{:6}{} to finish", "", count(drafts, "draft")),
                },
            ),
            MenuRow::Settings => ("Settings", String::new()),
            MenuRow::Quit => ("Quit", String::new()),
        };
        Entry::new(name, Span::styled(detail, theme::QUIET))
    }

    fn about(&self, cx: &Context) -> String {
        let Selection { row, column, .. } = self.selection(cx);
        match row {
            MenuRow::Continue if self.is_forgetting => "Forget this game?".to_owned(),
            MenuRow::Continue => {
                format!("◄ {} of {} ► unfinished", column + 1, cx.profile.saves.len())
            }
            MenuRow::Settings => "Sound, motion, glyphs, pace, pointer and keys.".to_owned(),
            MenuRow::Quit if cx.has_save_failed() => {
                "What could not be saved is printed when you quit.".to_owned()
            }
            MenuRow::Quit => "Whatever you were playing will wait for you.".to_owned(),
            _ => format!("{}.", row.choices()[column].about),
        }
    }

    fn layout(&self, area: Rect, cx: &Context) -> MenuLayout {
        let choices: Vec<_> = MenuRow::all(cx).iter().map(|row| row.choices().len()).collect();
        MenuLayout::new(&choices, self.selection(cx).index, area, cx.capabilities())
    }

    fn poster(&self, cx: &Context) -> Poster {
        let Selection { row, column, .. } = self.selection(cx);
        match row {
            MenuRow::Game(game) => with_game!(game, G => G::POSTER),
            MenuRow::Continue => {
                with_game!(cx.profile.saves[column].run.game(), G => G::POSTER)
            }
            _ => Poster::Room,
        }
    }
}

/// A row's choices, a line at a time, each with the index of its first.
fn choice_lines(row: MenuRow, selected: Option<usize>) -> Vec<(usize, OptionRow)> {
    let line = |(first, choices): (usize, &[MenuChoice])| {
        let here = selected.and_then(|index| index.checked_sub(first));
        (first, OptionRow::new(choices.iter().map(|choice| choice.name), here))
    };
    (0..).step_by(CHOICES_PER_LINE).zip(row.choices().chunks(CHOICES_PER_LINE)).map(line).collect()
}

impl Screen for Menu {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let Selection { row: selected, column, .. } = self.selection(cx);
        let layout = self.layout(area, cx);
        let picture = |poster: Poster| Drawing::new(poster.picture(), cx.capabilities()).fitted();
        frame.render_widget(picture(Poster::Title), layout.title);
        frame.render_widget(picture(self.poster(cx)), layout.poster);
        for (index, (row, row_layout)) in MenuRow::all(cx).into_iter().zip(layout.rows).enumerate()
        {
            let column = (row == selected).then_some(column);
            frame.render_widget(
                Self::entry(row, column.unwrap_or(0), cx).line(column.is_some()),
                row_layout.name,
            );
            frame.on_click(row_layout.name, Input::Pick(index));
            for ((first, line), rect) in
                choice_lines(row, column).into_iter().zip(row_layout.choices.rows())
            {
                line.draw(frame, rect, |option| Input::PickRowOption {
                    row: index,
                    option: first + option,
                });
            }
        }
        frame.render_widget(Line::styled(self.about(cx), theme::SPOOKY).centered(), layout.about);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        if self.is_forgetting {
            return vec![key(Input::Confirm, "forget it for good"), key(Input::Back, "keep it")];
        }
        let row = self.selection(cx).row;
        let sideways = match row {
            MenuRow::Continue => "other saves",
            MenuRow::Workshop => "where to",
            _ => "way to play",
        };
        let keys = [
            Some(KeyHint::group("↑↓", "choose")),
            Some(key(Input::Confirm, "open")),
            (row.columns(cx) > 1).then(|| KeyHint::group("←→", sideways)),
            (row == MenuRow::Continue).then(|| key(Input::Key(Key::Delete), "forget")),
        ];
        keys.into_iter()
            .flatten()
            .chain([key(Input::Help, "help"), key(Input::Back, "quit")])
            .collect()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let rows = MenuRow::all(cx);
        let Selection { row, index, column } = self.selection(cx);
        let was_forgetting = std::mem::take(&mut self.is_forgetting);
        if let Some(index) = input.list_move(index, rows.len()) {
            (self.chosen, self.column) = (Some(rows[index]), 0);
            return Next::Stay;
        }
        match input {
            Input::Move(direction) => {
                self.column = input::cycle(column, direction, row.columns(cx))
            }
            Input::Key(Key::Delete) => self.is_forgetting = row == MenuRow::Continue,
            Input::Key(Key::Paste(text)) => return paste::open(text, cx),
            Input::Back if was_forgetting => {}
            Input::Confirm if was_forgetting => {
                cx.profile.forget_save(cx.profile.saves[column].name.clone());
                self.column = 0;
            }
            Input::Pick(picked) => {
                self.column = if picked == index { column } else { 0 };
                self.chosen = Some(rows[picked]);
                return self.open(cx);
            }
            Input::PickRowOption { row, option } => {
                self.column = option;
                self.chosen = Some(rows[row]);
                return self.open(cx);
            }
            Input::Confirm => return self.open(cx),
            Input::Back => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
