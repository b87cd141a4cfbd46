//! Takes a code, pasted or typed, and offers its level.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::text::{Line, Text};

use crate::content::art::Poster;
use crate::content::words::{sharing, workshop};
use crate::play::challenge::Challenge;
use crate::play::destination::Destination;
use crate::play::games::with_kind;
use crate::rules::code::CodeError;
use crate::rules::raw_level::RawLevel;
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::screens::paste;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::{centered_rect, prose};
use crate::tui::widgets::text_field::TextField;

pub struct CodeEntry {
    field: TextField,
    found: Result<Challenge, CodeError>,
    /// The line that says which score to beat. Computed once, since it takes a search.
    to_beat: String,
}

impl CodeEntry {
    pub fn new(message: String) -> Self {
        let found = Challenge::find(&message);
        let to_beat = match &found {
            Ok(Challenge { code, .. }) => {
                with_kind!(code.kind, G => sharing::to_beat_line::<G>(code))
            }
            Err(_) => String::new(),
        };
        Self { field: TextField::unlimited(message), found, to_beat }
    }

    fn text(&self) -> Text<'_> {
        match &self.found {
            _ if self.field.is_empty() => {
                "Paste a level code, or the whole message it came in. You can type it, too.".into()
            }
            Err(error) => Text::styled(error.to_string(), theme::DANGER),
            Ok(Challenge { code, .. }) => {
                let name =
                    [code.kind.title(), &code.title].into_iter().filter(|part| !part.is_empty());
                let steps = code.steps.map(|steps| format!("You get {}. ", count(steps, "step")));
                let name = Line::styled(name.collect::<Vec<_>>().join(" · "), theme::TITLE);
                vec![name, (steps.unwrap_or_default() + &self.to_beat).into()].into()
            }
        }
    }
}

struct CodeLayout {
    header: Rect,
    level: Rect,
    text: Rect,
    field: Rect,
}

fn layout(area: Rect) -> CodeLayout {
    let rows = Layout::vertical([Length(1), Fill(1), Length(3), Length(1)]);
    let [header, level, text, field] = rows.areas(centered_rect(area, 116, 54));
    CodeLayout { header, level, text, field }
}

impl Screen for CodeEntry {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let CodeLayout { header, level, text, field } = layout(area);
        frame.render_widget(
            Header { title: "Workshop", subject: "Play a code", facts: Vec::new() },
            header,
        );
        let raw_level = self.found.as_ref().ok().map(|found| found.code.raw_level());
        let illustration =
            raw_level.as_ref().map_or(Illustration::Poster(Poster::Room), Illustration::Level);
        illustration.render(level, cx.capabilities(), frame.buffer_mut());
        frame.render_widget(prose(self.text()).centered(), text.inner(Margin::new(1, 0)));
        frame.render_widget(self.field.line_end("Code: ", field.width - 2).centered(), field);
    }

    fn height(&self, area: Rect, _: &Context) -> u16 {
        let CodeLayout { header, field, .. } = layout(area);
        field.bottom() - header.top()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let keys = [
            self.found.is_ok().then(|| key(Input::Confirm, "play")),
            (!self.field.is_empty()).then(|| key(Input::Undo, "clear").named("ctrl-u")),
        ];
        KeyHint::with_help_and_back(keys.into_iter().flatten(), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match (input, &self.found) {
            (Input::Back, _) => return Next::Pop,
            (Input::Confirm, Ok(challenge)) => {
                return Next::Switch(Destination::Code(challenge.clone()));
            }
            // Where a paste arrives as keys, this is a line break in a wrapped code.
            (Input::Confirm, _) if !self.field.is_empty() => {
                self.field.edit(Input::Key(Key::Char(' ')))
            }
            (input @ (Input::Undo | Input::Key(Key::Char(_) | Key::Backspace)), _) => {
                self.field.edit(input)
            }
            (Input::Key(Key::Paste(pasted)), _) => match Challenge::find(&pasted) {
                Err(CodeError::Missing) if RawLevel::read_any(&pasted).is_ok() => {
                    return paste::open(pasted, cx);
                }
                // It may be the rest of a code that came in two parts.
                Err(CodeError::Missing) => {
                    self.field = TextField::unlimited(self.field.answer().to_owned() + &pasted)
                }
                _ => self.field = TextField::unlimited(pasted),
            },
            _ => return Next::Stay,
        }
        *self = Self::new(self.field.answer().to_owned());
        Next::Stay
    }

    fn input_at(&self, at: Position, area: Rect, _: &Context) -> Option<Input> {
        (self.found.is_ok() && layout(area).level.contains(at)).then_some(Input::Confirm)
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new("Codes", workshop::CODE_HELP))
    }

    fn takes_as_text(&self, typed: char) -> bool {
        // A pasted message may ask a question before it comes to the code.
        typed != '?' || (!self.field.is_empty() && self.found.is_err())
    }
}
