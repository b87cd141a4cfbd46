//! Asks the player's name on the doorstep.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::help::Topic;
use super::house::HouseScreen;
use crate::art;
use crate::rules::house::{MAX_NAME_WIDTH, Visit};
use crate::run::Run;
use crate::start::HouseStart;
use crate::store::profile::Change;
use crate::tui::canvas::{Canvas, centre, take_left, wrap};
use crate::tui::field::Field;
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::session::Session;
use crate::tui::theme;

/// The game itself if the name is known, and otherwise the question.
pub fn open_house(start: HouseStart, cx: &mut Context) -> Box<dyn Screen> {
    match &start.name {
        Some(name) => Box::new(enter(&start, name, cx)),
        None => {
            let field =
                Field::new(MAX_NAME_WIDTH, cx.profile.journal.name.as_deref().unwrap_or_default());
            Box::new(NamePrompt { start, field })
        }
    }
}

fn enter(start: &HouseStart, name: &str, cx: &mut Context) -> HouseScreen {
    let visit = Visit::new(start.house.clone(), name);
    cx.keep(Change::Name(visit.name().to_owned()));
    HouseScreen::new(Session::new(Run::new(visit, start.origin.clone()), cx))
}

struct NamePrompt {
    start: HouseStart,
    field: Field,
}

impl Screen for NamePrompt {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let scale = if area.width >= 104 && area.height >= 30 { 2 } else { 1 };
        let mut rest = centre(area, 32 * scale + 38, 14 * scale);
        // The longest name and its cursor come first; in the smallest window the picture gives way.
        let picture_width = (32 * scale).min(rest.width - 30);
        canvas.picture(take_left(&mut rest, picture_width), &art::MENU["house"]);
        take_left(&mut rest, 2);

        let mut lines =
            vec![Line::styled(self.start.house.title.as_str(), theme::TITLE), Line::default()];
        lines.extend(wrap(
            "The door opens before you can knock. A voice in the dark asks: what is your name?",
            rest.width,
            theme::TEXT,
        ));
        lines.extend([Line::default(), self.field.line("> ")]);
        let place = Rect { height: rest.height / 2 + 4, ..centre(rest, rest.width, 8) };
        lines.extend(self.field.complaint_lines(rest.width));
        canvas.lines(place, lines);
    }

    fn keys(&self, _: &Context) -> Vec<KeyLabel> {
        vec![
            key_label("a-z", "type your name"),
            key_label("enter", "go in"),
            key_label("esc", "back"),
        ]
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Confirm if self.field.answer().trim().is_empty() => {
                self.field.refuse("The house insists on a name.")
            }
            Input::Confirm => return Next::replace(enter(&self.start, self.field.answer(), cx)),
            _ => self.field.edit(input),
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::House)
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }
}
