//! A key as a screen offers it, on the line of keys and in the help.

use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::event::Key;
use super::input::Input;
use super::widgets::key_line::{KeyLabel, KeyLine};

/// A key that works, and the input that a click on it gives.
#[derive(Clone)]
pub struct KeyHint {
    pub label: KeyLabel,
    pub input: Option<Input>,
}

impl KeyHint {
    pub const ARROWS: &str = "←↑↓→";

    /// A command, under the name of the key that gives it.
    pub fn new(input: Input, action: &'static str, cx: &Context) -> Self {
        let key = match input {
            Input::Confirm => "enter".to_owned(),
            Input::Back => "esc".to_owned(),
            Input::Wait => "space".to_owned(),
            Input::Help => "?".to_owned(),
            Input::Key(Key::Tab) => "tab".to_owned(),
            Input::Key(Key::Delete) => "del".to_owned(),
            Input::Key(Key::Char(typed)) => typed.into(),
            _ => input.letter(cx.settings().keys).into_iter().collect(),
        };
        Self { label: KeyLabel { key, action }, input: Some(input) }
    }

    /// Several keys under one label, which cannot be clicked.
    pub fn group(keys: impl Into<String>, action: &'static str) -> Self {
        Self { label: KeyLabel { key: keys.into(), action }, input: None }
    }

    pub fn named(self, key: &str) -> Self {
        Self { label: KeyLabel { key: key.to_owned(), ..self.label }, ..self }
    }

    /// `keys`, and the two that nearly every screen ends with.
    pub fn with_help_and_back(keys: impl IntoIterator<Item = Self>, cx: &Context) -> Vec<Self> {
        let usual = [Self::new(Input::Help, "help", cx), Self::new(Input::Back, "back", cx)];
        keys.into_iter().chain(usual).collect()
    }
}

pub fn line(keys: &[KeyHint]) -> KeyLine<'_> {
    KeyLine(keys.iter().map(|hint| &hint.label).collect())
}

/// The input that a click on the line of keys gives.
pub fn input_at(keys: &[KeyHint], at: Position, area: Rect) -> Option<Input> {
    keys[line(keys).index_at(at, area)?].input.clone()
}
