//! Two small dialogs that return a `Reply` to the screen beneath. They lie over its last lines, so
//! that the board which they are about stays in view.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders, Padding};

use crate::rules::level_file::MAX_TITLE_WIDTH;
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Properties, Reply, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::OptionRow;
use crate::tui::widgets::text::{centered_rect, height, prose};
use crate::tui::widgets::text_field::TextField;

const WIDTH: u16 = 80;

/// Each option's name, and its decision. An option that cancels has none.
type Options = &'static [(&'static str, Option<Decision>)];

pub struct Question {
    title: &'static str,
    text: String,
    options: Options,
    selected: usize,
}

/// Answers with a level's new title.
pub struct TitlePrompt(TextField);

/// The width of the text in a dialog.
fn text_width(area: Rect) -> u16 {
    WIDTH.min(area.width) - 2
}

/// Covers the foot of what has been drawn, under a titled rule, and gives the rows inside.
pub fn draw_strip(title: &str, rows: u16, frame: &mut Surface, area: Rect) -> Rect {
    let height = area.height.min(rows + 1);
    let bottom = frame.bottom().clamp(area.y + height, area.bottom());
    let strip = Rect { y: bottom - height, height, ..area };
    let block = Block::new().borders(Borders::TOP).border_style(theme::KEY);
    let block = block.title(Span::styled(format!(" {title} "), theme::TITLE).into_centered_line());
    let (block, rect) =
        (block.padding(Padding::horizontal(1)), centered_rect(strip, WIDTH, height));
    let inside = block.inner(rect);
    frame.cover(strip);
    frame.render_widget(block, rect);
    inside
}

impl Question {
    pub fn ask(title: &'static str, text: &str, options: Options) -> Next {
        Next::push(Self { title, text: text::printable(text), options, selected: 0 })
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
        let text = prose(Span::styled(&self.text, theme::STRONG)).centered();
        let rows = height(&text, text_width(area));
        let inside = draw_strip(self.title, rows + frame.row_height, frame, area);
        frame.render_widget(text, inside);
        let names = self.options.iter().map(|(name, _)| name);
        let width = names.clone().map(|name| name.len() as u16 + 2).sum();
        let row =
            Rect { y: inside.bottom() - frame.row_height, height: frame.row_height, ..inside };
        let options = OptionRow::new(names, Some(self.selected));
        options.draw(frame, centered_rect(row, width, row.height), Input::PickOption);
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

    fn properties(&self) -> Properties<'_> {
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
        let rows = height(&line, text_width(area)).max(2);
        let inside = draw_strip("Title", rows, frame, area);
        frame.render_widget(line.centered(), inside);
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

    fn properties(&self) -> Properties<'_> {
        Properties { field: Some(&self.0), ..Properties::OVERLAY }
    }
}
