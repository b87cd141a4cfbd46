//! A key as a screen offers it, on the line of keys and in the help.

use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::event::Key;
use super::input::{self, Input};
use super::widgets::key_line::{KeyLabel, KeyLine};
use crate::rules::grid::Direction;

/// A key that works, and the input that a click on it gives.
#[derive(Clone)]
pub struct KeyHint {
    pub label: KeyLabel,
    pub input: Option<Input>,
    /// Where the label names several keys: the input that each of its characters gives.
    pub parts: Vec<Option<Input>>,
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
        Self { label: KeyLabel { key, action }, input: Some(input), parts: Vec::new() }
    }

    /// Several keys under one label. Each arrow among them can be clicked.
    pub fn group(keys: impl Into<String>, action: &'static str) -> Self {
        let key: String = keys.into();
        let direction = |symbol| "↑←↓→".chars().zip(Direction::ALL).find(|pair| pair.0 == symbol);
        let parts = key.chars().map(|symbol| Some(Input::Move(direction(symbol)?.1))).collect();
        Self { label: KeyLabel { key, action }, input: None, parts }
    }

    /// Two characters that do opposite things.
    pub fn pair([less, more]: [char; 2], action: &'static str) -> Self {
        let typed = |typed| Some(Input::Key(Key::Char(typed)));
        let parts = vec![typed(less), None, typed(more)];
        Self { parts, ..Self::group(format!("{less} {more}"), action) }
    }

    /// Adds the letters that move to a label of the four arrows.
    pub fn with_letters(mut self, cx: &Context) -> Self {
        if self.label.key == Self::ARROWS {
            self.label.key += &format!(" {}", input::movement(cx.settings().keys));
            self.parts.push(None);
            self.parts.extend(Direction::ALL.map(|direction| Some(Input::Move(direction))));
        }
        self
    }

    /// The input that a click on this column of the label gives. The words after two keys stand
    /// for the second.
    pub fn input_at(&self, column: u16) -> Option<Input> {
        let keys: Vec<_> = self.parts.iter().flatten().collect();
        match (self.parts.get(usize::from(column)), &keys[..]) {
            (Some(Some(input)), _) | (None, &[_, input]) => Some(input.clone()),
            _ => self.input.clone(),
        }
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
    let (index, column) = line(keys).label_at(at, area)?;
    keys[index].input_at(column)
}
