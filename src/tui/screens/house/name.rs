//! Asks the player's name before the game starts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Text};

use crate::content::art::Poster;
use crate::play::destination::Destination;
use crate::play::games::house::{HouseSetup, VisitSetup};
use crate::progress::journal;
use crate::rules::house::{MAX_NAME_WIDTH, Visit};
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::picture::{Drawing, POSTER, scale_to_fit};
use crate::tui::widgets::split::{beside_or_below, is_wide};
use crate::tui::widgets::text::{centered_rect, prose};
use crate::tui::widgets::text_field::TextField;

/// With a margin of one cell.
const QUESTION: Size = Size::new(38, 10);
/// For the longest name.
const LEAST_QUESTION_WIDTH: u16 = 28;

pub struct NamePrompt {
    visit_setup: VisitSetup,
    field: TextField,
}

impl NamePrompt {
    pub fn new(visit_setup: VisitSetup, cx: &Context) -> Self {
        let default = journal::offered_name(&cx.profile.journal);
        Self { visit_setup, field: TextField::new(MAX_NAME_WIDTH, default) }
    }
}

/// The areas of the poster, which is empty if it does not fit, and of the question.
fn layout(area: Rect, cx: &Context) -> [Rect; 2] {
    let space = match is_wide(area) {
        true => Size::new(area.width - LEAST_QUESTION_WIDTH, area.height - 1),
        false => Size::new(area.width, area.height - QUESTION.height),
    };
    let scale = scale_to_fit(POSTER, space, cx.capabilities());
    let (width, height) = (POSTER.width * scale, POSTER.height * scale);
    if scale == 0 {
        return [Rect::ZERO, centered_rect(area, QUESTION.width, QUESTION.height)];
    }
    let whole = match is_wide(area) {
        true => centered_rect(area, width + QUESTION.width, height),
        false => centered_rect(area, width.max(QUESTION.width), height + QUESTION.height),
    };
    beside_or_below(whole, [Length(width), Fill(1)], [Length(height), Fill(1)])
}

impl Screen for NamePrompt {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let [picture, question] = layout(area, cx);
        let poster = Drawing::new(Poster::House.picture(), cx.capabilities());
        frame.render_widget(poster.fitted(), picture);
        let mut text = Text::from(vec![
            Line::styled(&self.visit_setup.house.title, theme::TITLE),
            Line::default(),
            "The door opens before you can knock. A voice in the dark asks: what is your name?"
                .into(),
            Line::default(),
            self.field.line("> ", true),
        ]);
        text.extend(self.field.error());
        let question = centered_rect(question, question.width, QUESTION.height);
        frame.render_widget(prose(text), question.inner(Margin::new(1, 1)));
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        vec![
            KeyHint::group("a-z", "type your name"),
            key(Input::Confirm, "go in"),
            key(Input::Back, "back"),
        ]
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Confirm if self.field.answer().trim().is_empty() => {
                self.field.refuse("The house insists on a name.")
            }
            Input::Confirm => {
                let visit_setup = VisitSetup {
                    name: Some(self.field.answer().to_owned()),
                    ..self.visit_setup.clone()
                };
                return Next::Switch(Destination::game::<Visit>(HouseSetup::Walk(visit_setup)));
            }
            _ => self.field.edit(input),
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<Visit>())
    }

    fn properties(&self) -> Properties<'_> {
        Properties::typing(&self.field)
    }
}
