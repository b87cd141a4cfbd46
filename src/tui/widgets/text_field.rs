//! A line of text that the player types.

use ratatui::text::{Line, Span};
use tui_input::InputRequest;
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::grid::Direction;
use crate::text;
use crate::tui::event::Key;
use crate::tui::input::Input;
use crate::tui::theme;

pub struct TextField {
    input: tui_input::Input,
    max_width: usize,
    /// Shown while the field is empty, and used as the answer if it stays empty.
    default: String,
    /// What was wrong with the last answer.
    error: Option<String>,
}

impl TextField {
    pub fn new(max_width: usize, default: &str) -> Self {
        Self {
            input: tui_input::Input::default(),
            max_width,
            default: text::one_line(default, max_width),
            error: None,
        }
    }

    /// A field with no limit on its length, which holds `text` exactly as it is given.
    pub fn unlimited(text: String) -> Self {
        Self { input: tui_input::Input::new(text), ..Self::new(usize::MAX, "") }
    }

    pub fn set_default(&mut self, default: &str) {
        self.default = text::one_line(default, self.max_width);
    }

    /// Where nothing is typed yet, `?` still asks for help.
    pub fn takes(&self, typed: char) -> bool {
        typed != '?' || !self.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.input.value().is_empty()
    }

    /// What has been typed, before the cursor and after it.
    pub fn halves(&self) -> (&str, &str) {
        let value = self.input.value();
        let cursor = value.char_indices().nth(self.input.cursor());
        value.split_at(cursor.map_or(value.len(), |(at, _)| at))
    }

    pub fn answer(&self) -> &str {
        if self.is_empty() { &self.default } else { self.input.value() }
    }

    pub fn clear(&mut self) {
        self.input.reset();
        self.error = None;
    }

    /// Empties the field and shows an error.
    pub fn refuse(&mut self, error: impl ToString) {
        self.input.reset();
        self.error = Some(error.to_string());
    }

    /// For fields whose answers never start with a Q, where that key can still mean "back".
    pub fn is_back_key(&self, input: &Input) -> bool {
        *input == Input::Back
            || (self.is_empty() && matches!(input, Input::Key(Key::Char('q' | 'Q'))))
    }

    pub fn edit(&mut self, input: Input) {
        let request = match input {
            Input::Key(Key::Char(typed)) => return self.insert(&typed.to_string()),
            Input::Key(Key::Paste(pasted)) => return self.paste(pasted.trim()),
            Input::Text(text) => return self.replace(&text),
            Input::Key(Key::Backspace) => InputRequest::DeletePrevChar,
            Input::Key(Key::Delete) => InputRequest::DeleteNextChar,
            Input::Key(Key::Ctrl('w')) => InputRequest::DeletePrevWord,
            Input::Key(Key::Home | Key::Ctrl('a')) => InputRequest::GoToStart,
            Input::Key(Key::End | Key::Ctrl('e')) => InputRequest::GoToEnd,
            Input::Key(Key::Alt('b')) => InputRequest::GoToPrevWord,
            Input::Key(Key::Alt('f')) => InputRequest::GoToNextWord,
            Input::Move(Direction::Left) => InputRequest::GoToPrevChar,
            Input::Move(Direction::Right) => InputRequest::GoToNextChar,
            // Ctrl-U, which at a prompt clears the line.
            Input::Undo => InputRequest::DeleteLine,
            _ => return,
        };
        self.input.handle(request);
    }

    fn paste(&mut self, pasted: &str) {
        let whole_length = self.input.value().len() + text::printable(pasted).len();
        self.insert(pasted);
        if self.input.value().len() < whole_length {
            self.error = Some(format!("The paste was cut to {} columns.", self.max_width));
        }
    }

    /// The cursor stays before whatever followed it, if the new text still ends with that.
    fn replace(&mut self, text: &str) {
        let text = text::printable(text);
        let text = text::clip(&text, self.max_width);
        let before_cursor = text.strip_suffix(self.halves().1).unwrap_or(text);
        self.input = tui_input::Input::from(text).with_cursor(before_cursor.chars().count());
        self.error = None;
    }

    fn insert(&mut self, typed: &str) {
        self.error = None;
        for character in text::printable(typed).chars() {
            let mut longer = self.input.clone();
            longer.handle(InputRequest::InsertChar(character));
            if text::clip(longer.value(), self.max_width) != longer.value() {
                break;
            }
            self.input = longer;
        }
    }

    /// The label, then the text with a block for the cursor if the field has the focus.
    pub fn line(&self, label: &str, has_focus: bool) -> Line<'static> {
        let (before, rest) = self.halves();
        let (under, after) = rest.split_at(rest.graphemes(true).next().map_or(0, str::len));
        let default = if self.is_empty() { self.default.as_str() } else { "" };
        let spans = [
            (label, theme::KEY),
            (default, theme::QUIET),
            (before, theme::STRONG),
            (
                if under.is_empty() { " " } else { under },
                if has_focus { theme::SELECTED } else { theme::STRONG },
            ),
            (after, theme::STRONG),
        ];
        spans.into_iter().map(|(text, style)| Span::styled(text.to_owned(), style)).collect()
    }

    /// Like [`Self::line`], but with only as much of the end of the text as fits in `width`.
    /// It reads no more than that, so a long text is as quick to draw as a short one.
    pub fn line_end(&self, label: &str, width: u16) -> Line<'static> {
        let value = self.input.value();
        // The cursor takes one column.
        let columns = usize::from(width) - label.len() - 1;
        let start = value.char_indices().nth_back(columns - 1).map_or(0, |(at, _)| at);
        Self::unlimited(text::printable(&value[start..])).line(label, true)
    }

    pub fn error(&self) -> Option<Line<'_>> {
        self.error.as_deref().map(|error| Line::styled(error, theme::DANGER))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_text_is_made_safe_and_cut_to_fit_and_the_cursor_follows_the_edit() {
        let mut field = TextField::new(8, "");
        field.edit(Input::Text("stars".to_owned()));
        field.edit(Input::Move(Direction::Left));
        field.edit(Input::Move(Direction::Left));
        field.edit(Input::Text("stairs".to_owned()));
        assert_eq!(field.halves(), ("stai", "rs"));
        field.edit(Input::Text("a\x1b[2Jbcdefg".to_owned()));
        assert_eq!(field.halves(), ("a?[2Jbcd", ""));
    }
}
