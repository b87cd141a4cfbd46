//! Two small dialogs that are drawn over a screen and return a `Reply` to it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::rules::level_file::MAX_TITLE_WIDTH;
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Properties, Reply, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::chooser::OptionRow;
use crate::tui::widgets::text::{centered_rect, dialog, height, prose};
use crate::tui::widgets::text_field::TextField;

const WIDTH: u16 = 56;

/// Each option's name, and its decision. An option that cancels has none.
type Options = &'static [(&'static str, Option<Decision>)];

pub struct Question {
    title: &'static str,
    text: String,
    options: Options,
    selected: usize,
}

struct QuestionLayout {
    dialog: Rect,
    text: Rect,
    options: Rect,
}

/// Answers with a level's new title.
pub struct TitlePrompt(TextField);

impl Question {
    pub fn ask(title: &'static str, text: &str, options: Options) -> Next {
        Next::push(Self { title, text: text::printable(text), options, selected: 0 })
    }

    fn layout(&self, area: Rect) -> QuestionLayout {
        let rect =
            centered_rect(area, WIDTH, height(&prose(&*self.text), WIDTH.min(area.width) - 4) + 4);
        let rows = Layout::vertical([Fill(1), Length(1)]).spacing(1);
        let [text, options] = rows.areas(rect.inner(Margin::new(2, 1)));
        QuestionLayout { dialog: rect, text, options }
    }

    fn options(&self) -> OptionRow {
        OptionRow::new(self.options.iter().map(|(name, _)| name), Some(self.selected))
    }

    fn answer(&self, option: usize) -> Next {
        let (_, decision) = self.options[option];
        match decision {
            Some(decision) => Next::Reply(Reply::Decision(decision)),
            None => Next::Pop,
        }
    }
}

impl Screen for Question {
    fn draw(&self, frame: &mut Surface, area: Rect, _: &Context) {
        let layout = self.layout(area);
        frame.cover(layout.dialog);
        frame.render_widget(dialog(self.title), layout.dialog);
        frame.render_widget(prose(&*self.text), layout.text);
        self.options().draw(frame, layout.options, Input::PickOption);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("←→", "choose"), KeyHint::new(Input::Confirm, "do it", cx)];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Confirm => return self.answer(self.selected),
            Input::PickOption(option) => return self.answer(option),
            Input::Move(direction) => {
                self.selected = input::cycle(self.selected, direction, self.options.len())
            }
            _ => {}
        }
        Next::Stay
    }

    fn properties(&self) -> Properties {
        Properties::OVERLAY
    }
}

impl TitlePrompt {
    pub fn ask(title: &str) -> Next {
        let mut field = TextField::new(MAX_TITLE_WIDTH, "");
        field.edit(Input::Key(Key::Paste(title.to_owned())));
        Next::push(Self(field))
    }

    /// `default` is the answer unless another is typed.
    pub fn offer(default: &str) -> Next {
        Next::push(Self(TextField::new(MAX_TITLE_WIDTH, default)))
    }
}

impl Screen for TitlePrompt {
    fn draw(&self, frame: &mut Surface, area: Rect, _: &Context) {
        let line = prose(self.0.line("> ", true));
        let rect = centered_rect(area, WIDTH, height(&line, WIDTH.min(area.width) - 4) + 2);
        frame.cover(rect);
        frame.render_widget(line.block(dialog("Title")), rect);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        vec![
            key(Input::Confirm, "name it"),
            key(Input::Undo, "clear").named("ctrl-u"),
            key(Input::Back, "back"),
        ]
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Confirm => {
                return Next::Reply(Reply::Title(text::one_line(self.0.answer(), MAX_TITLE_WIDTH)));
            }
            _ => self.0.edit(input),
        }
        Next::Stay
    }

    fn field(&self) -> Option<&TextField> {
        Some(&self.0)
    }

    fn properties(&self) -> Properties {
        Properties::OVERLAY
    }
}
