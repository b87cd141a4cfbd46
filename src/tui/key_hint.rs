//! A key as a screen offers it, on the line of keys and in the help.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::context::Context;
use super::event::Key;
use super::input::{self, Input};
use super::surface::Surface;
use super::widgets::key_line::{self, KeyLabel};
use crate::rules::grid::Direction;

/// A key that works, and the input that a click on it gives.
#[derive(Clone)]
pub struct KeyHint {
    pub label: KeyLabel,
    pub input: Option<Input>,
    /// Where the label names several keys: the input that each of its characters gives.
    pub parts: Vec<Option<Input>>,
    pub is_on_line: bool,
    /// The columns that it takes on the line of keys, if its label needs fewer.
    pub least_width: u16,
}

impl KeyHint {
    pub const ARROWS: &str = "←↑↓→";
    pub const CLICK: &str = "click";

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
        Self {
            label: KeyLabel { key, action },
            input: Some(input),
            parts: Vec::new(),
            is_on_line: true,
            least_width: 0,
        }
    }

    /// Several keys under one label. Each arrow among them can be clicked.
    pub fn group(keys: impl Into<String>, action: &'static str) -> Self {
        let key: String = keys.into();
        let direction = |symbol| "↑←↓→".chars().zip(Direction::ALL).find(|pair| pair.0 == symbol);
        let parts = key.chars().map(|symbol| Some(Input::Move(direction(symbol)?.1))).collect();
        Self {
            label: KeyLabel { key, action },
            input: None,
            parts,
            is_on_line: true,
            least_width: 0,
        }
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

    /// What a click on each column gives, when the label is drawn at the left of `area`. The words
    /// after two keys stand for the second.
    pub fn clicks(&self, area: Rect) -> impl Iterator<Item = (Rect, Input)> {
        let columns = area.columns().take(self.label.width().into()).enumerate();
        columns.filter_map(|(index, column)| {
            let keys: Vec<_> = self.parts.iter().flatten().collect();
            let input = match (self.parts.get(index), &keys[..]) {
                (Some(Some(input)), _) | (None, &[_, input]) => input,
                _ => self.input.as_ref()?,
            };
            Some((column, input.clone()))
        })
    }

    /// The same for a finger, unless that has a button for it.
    pub fn as_gesture(&self) -> Option<Self> {
        match self.label.key.as_str() {
            Self::ARROWS | "←→" => Some(Self::group("swipe", self.label.action)),
            Self::CLICK => Some(Self::group("tap", self.label.action)),
            _ => None,
        }
    }

    /// Leaves it off the line of keys.
    pub fn only_in_help(self) -> Self {
        Self { is_on_line: false, ..self }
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

/// Draws as many of the keys as the line holds.
pub fn draw_line(keys: &[KeyHint], frame: &mut Surface, area: Rect) {
    let on_line: Vec<_> = keys.iter().filter(|hint| hint.is_on_line).collect();
    let widths: Vec<_> =
        on_line.iter().map(|hint| hint.label.width().max(hint.least_width)).collect();
    for (index, rect) in key_line::layout(&widths, area) {
        frame.render_widget(Line::from_iter(on_line[index].label.spans()), rect);
        frame.on_clicks(on_line[index].clicks(rect));
    }
}
