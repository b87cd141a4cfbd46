//! Every command of a list's entry, for a pointer, whose one click on the entry opens it.

use ratatui::layout::{Margin, Rect};

use crate::text;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Reply, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::text::{centered_rect, dialog};

const WIDTH: u16 = 30;

pub struct EntryMenu {
    title: String,
    commands: Vec<(&'static str, Input)>,
    selected: usize,
}

impl EntryMenu {
    /// Answers with the input of one of the keys.
    pub fn ask(name: &str, keys: Vec<KeyHint>) -> Next {
        let commands = keys.into_iter().filter_map(|key| Some((key.label.action, key.input?)));
        let title = text::one_line(name, usize::from(WIDTH) - 6);
        Next::push(Self { title, commands: commands.collect(), selected: 0 })
    }
}

impl Screen for EntryMenu {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let rect = centered_rect(area, WIDTH, self.commands.len() as u16 * cx.row_height() + 2);
        frame.on_click(area, Input::Back);
        frame.cover(rect);
        frame.render_widget(dialog(&self.title), rect);
        let entries = self.commands.iter().map(|(name, _)| Entry::new(text::capitalized(name), ""));
        let list = Chooser { entries: entries.collect(), selected: Some(self.selected) };
        list.draw(frame, rect.inner(Margin::new(2, 1)));
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("↑↓", "choose"), KeyHint::new(Input::Confirm, "do it", cx)];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if input.navigate(&mut self.selected, self.commands.len()) {
            return Next::Reply(Reply::Input(self.commands[self.selected].1.clone()));
        }
        if input == Input::Back { Next::Pop } else { Next::Stay }
    }

    fn properties(&self) -> Properties<'_> {
        Properties::OVERLAY
    }
}
