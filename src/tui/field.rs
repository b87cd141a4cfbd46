//! A line of text that the player types.

use ratatui::text::{Line, Span};
use tui_input::InputRequest;
use unicode_segmentation::UnicodeSegmentation;

use super::keys::{Input, Key};
use super::theme;
use crate::rules::grid::Direction;
use crate::text;

pub struct Field {
    input: tui_input::Input,
    max_width: usize,
    /// Shown while the field is empty, and taken if it is left so.
    offer: String,
    /// What was wrong with the last answer.
    pub complaint: Option<String>,
}

impl Field {
    pub fn new(max_width: usize, offer: &str) -> Self {
        Self {
            input: tui_input::Input::default(),
            max_width,
            offer: text::one_line(offer, max_width),
            complaint: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.input.value().is_empty()
    }

    pub fn answer(&self) -> &str {
        if self.is_empty() { &self.offer } else { self.input.value() }
    }

    pub fn clear(&mut self) {
        self.input.reset();
        self.complaint = None;
    }

    /// Empties the field for another try.
    pub fn refuse(&mut self, complaint: impl ToString) {
        self.input.reset();
        self.complaint = Some(complaint.to_string());
    }

    /// For fields whose answers never start with a Q, where that key can still mean "back".
    pub fn means_back(&self, input: &Input) -> bool {
        *input == Input::Back
            || (self.is_empty() && matches!(input, Input::Other(Key::Char('q' | 'Q'))))
    }

    pub fn edit(&mut self, input: Input) {
        let request = match input {
            Input::Other(Key::Char(typed)) => return self.insert(&typed.to_string()),
            Input::Other(Key::Paste(pasted)) => return self.insert(pasted.trim()),
            Input::Other(Key::Backspace) => InputRequest::DeletePrevChar,
            Input::Other(Key::Delete) => InputRequest::DeleteNextChar,
            Input::Other(Key::Ctrl('w')) => InputRequest::DeletePrevWord,
            Input::Other(Key::Home | Key::Ctrl('a')) => InputRequest::GoToStart,
            Input::Other(Key::End | Key::Ctrl('e')) => InputRequest::GoToEnd,
            Input::Move(Direction::Left) => InputRequest::GoToPrevChar,
            Input::Move(Direction::Right) => InputRequest::GoToNextChar,
            // Ctrl-U, which at a prompt clears the line.
            Input::Undo => InputRequest::DeleteLine,
            _ => return,
        };
        self.input.handle(request);
    }

    fn insert(&mut self, typed: &str) {
        self.complaint = None;
        for character in text::printable(typed).chars() {
            let mut longer = self.input.clone();
            longer.handle(InputRequest::InsertChar(character));
            if text::clip(longer.value(), self.max_width) != longer.value() {
                break;
            }
            self.input = longer;
        }
    }

    /// The label, then the text with a block for the cursor.
    pub fn line(&self, label: &str) -> Line<'static> {
        let value = self.input.value();
        let (before, rest) = value.split_at(
            value.char_indices().nth(self.input.cursor()).map_or(value.len(), |(at, _)| at),
        );
        let (under, after) = rest.split_at(rest.graphemes(true).next().map_or(0, str::len));
        let offer = if self.is_empty() { self.offer.as_str() } else { "" };
        let spans = [
            (label, theme::KEY),
            (offer, theme::QUIET),
            (before, theme::STRONG),
            (if under.is_empty() { " " } else { under }, theme::SELECTED),
            (after, theme::STRONG),
        ];
        spans.into_iter().map(|(text, style)| Span::styled(text.to_owned(), style)).collect()
    }

    pub fn complaint_lines(&self, width: u16) -> Vec<Line<'static>> {
        self.complaint
            .iter()
            .flat_map(|complaint| super::canvas::wrap(complaint, width, theme::DANGER))
            .collect()
    }
}
