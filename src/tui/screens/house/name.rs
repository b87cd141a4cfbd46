//! Asks the player's name before the game starts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Text};

use crate::content::art::Poster;
use crate::play::destination::Destination;
use crate::play::games::house::{HouseSetup, VisitSetup};
use crate::rules::house::{MAX_NAME_WIDTH, Visit};
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::picture::{Drawing, POSTER, scale_to_fit};
use crate::tui::widgets::text::{centered_rect, prose};
use crate::tui::widgets::text_field::TextField;

/// Until the player has given one, so that the house can be entered without typing.
const OFFERED_NAME: &str = "Stranger";

pub struct NamePrompt {
    visit_setup: VisitSetup,
    field: TextField,
}

impl NamePrompt {
    pub fn new(visit_setup: VisitSetup, cx: &Context) -> Self {
        let default = cx.profile.journal.name.as_deref().unwrap_or(OFFERED_NAME);
        Self { visit_setup, field: TextField::new(MAX_NAME_WIDTH, default) }
    }
}

fn scale(area: Rect, cx: &Context) -> u16 {
    scale_to_fit(POSTER, Size::new(area.width - 38, area.height - 1), cx.capabilities()).max(1)
}

impl Screen for NamePrompt {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let scale = scale(area, cx);
        let whole = centered_rect(area, POSTER.width * scale + 38, POSTER.height * scale);
        // The longest name and its cursor come first; in the smallest window the picture is narrowed.
        let columns =
            Layout::horizontal([Length((POSTER.width * scale).min(whole.width - 30)), Fill(1)]);
        let [picture, prompt] = columns.spacing(2).areas(whole);
        frame.render_widget(
            Drawing::new(Poster::House.picture(), cx.capabilities()).fitted(),
            picture,
        );
        let mut text = Text::from(vec![
            Line::styled(&self.visit_setup.house.title, theme::TITLE),
            Line::default(),
            "The door opens before you can knock. A voice in the dark asks: what is your name?"
                .into(),
            Line::default(),
            self.field.line("> ", true),
        ]);
        text.extend(self.field.error());
        frame.render_widget(prose(text), prompt.centered_vertically(Length(8)));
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

    fn takes_as_text(&self, typed: char) -> bool {
        self.field.takes(typed)
    }
}
