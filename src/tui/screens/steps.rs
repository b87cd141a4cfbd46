//! Asks how many steps the mouse gets, with the room in view.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::help::Topic;
use super::room::RoomScreen;
use crate::rules::room::{self, RoomGame};
use crate::run::{self, MAX_STEPS, Run, SPARE_STEPS};
use crate::start::RoomStart;
use crate::text::count;
use crate::tui::canvas::{Canvas, centre, wrap};
use crate::tui::field::Field;
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::views::room::{Camera, RoomView};

/// The game itself if its steps are known, and otherwise the question.
pub fn open_room(
    RoomStart { room, origin, steps }: RoomStart,
    cx: &mut Context,
) -> Box<dyn Screen> {
    let run = Run::new(RoomGame::new(room, steps.unwrap_or(0)), origin);
    match steps {
        Some(_) => Box::new(RoomScreen::new(Session::new(run, cx), true)),
        None => Box::new(StepsPrompt::new(run)),
    }
}

struct StepsPrompt {
    /// The room, with no steps yet.
    run: Run<RoomGame>,
    advice: String,
    field: Field,
    camera: Camera,
}

impl StepsPrompt {
    fn new(run: Run<RoomGame>) -> Self {
        let room = run.now().room();
        let route = room::solve(room, usize::MAX);
        let length = count(route.moves.len(), "step");
        let advice = match route.cheese == room.cheese_left() {
            true if route.is_best => format!("Par is {length}: the fewest that eat every cheese."),
            true => format!("Every cheese can be eaten in {length}, perhaps fewer."),
            false => format!("Some cheese is walled off. The rest takes {length}."),
        };
        let offer = (route.moves.len() + SPARE_STEPS).min(MAX_STEPS);
        Self { run, advice, field: Field::new(12, &offer.to_string()), camera: Camera::default() }
    }
}

impl Screen for StepsPrompt {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let game = self.run.now();
        let stage = RoomView { game, steps: None, camera: &self.camera, hint: None, message: None }
            .draw(canvas, area, &[self.run.origin.label()]);

        let mut lines = wrap(&self.advice, 52, theme::TEXT);
        lines.extend([Line::default(), self.field.line("Number of steps: ")]);
        lines.extend(self.field.complaint_lines(52));
        // The dialog takes the half of the window that the mouse is not in.
        let is_mouse_high = game.room().mouse().y < game.room().height() / 2;
        let height = stage.height / 2;
        let half = Rect { y: stage.y + if is_mouse_high { height } else { 0 }, height, ..stage };
        let inner = canvas.dialog(centre(half, 56, lines.len() as u16 + 2), "How many steps?");
        canvas.lines(inner, lines);
    }

    fn keys(&self, _: &Context) -> Vec<KeyLabel> {
        vec![
            key_label("0-9", "type a number"),
            key_label("enter", "start"),
            key_label("?", "help"),
            key_label("esc", "back"),
        ]
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            _ if self.field.means_back(&input) => return Next::Pop,
            Input::Confirm => match run::parse_steps(self.field.answer()) {
                Ok(steps) => {
                    let run = Run::new(
                        RoomGame::new(self.run.now().room().clone(), steps),
                        self.run.origin.clone(),
                    );
                    return Next::replace(RoomScreen::new(Session::new(run, cx), false));
                }
                Err(complaint) => self.field.refuse(complaint),
            },
            _ => self.field.edit(input),
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Room)
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }
}
