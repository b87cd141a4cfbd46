//! Asks how many steps the mouse gets, with the room in view.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};

use super::view::RoomView;
use crate::content::words::origin;
use crate::play::destination::Destination;
use crate::play::games::room::{MAX_STEPS, ReadyRoom, SPARE_STEPS, parse_steps};
use crate::play::playable::Playable;
use crate::rules::grid::Direction;
use crate::rules::room::{self, RoomGame};
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::room::RoomBoard;
use crate::tui::widgets::text::{board_border, centered_rect, dialog, height, prose};
use crate::tui::widgets::text_field::TextField;

pub struct StepsPrompt {
    ready: ReadyRoom,
    advice: String,
    field: TextField,
}

impl StepsPrompt {
    pub fn new(ready: ReadyRoom) -> Self {
        let route = room::solve(&ready.room, usize::MAX);
        let length = count(route.moves.len(), "step");
        let advice = match route.cheese == ready.room.cheese_left() {
            true if route.cheese == 0 => {
                "This room has no cheese, so there is nothing to clear.".into()
            }
            true if route.is_best => format!("Par is {length}: the fewest that eat every cheese."),
            true => format!("Every cheese can be eaten in {length}, perhaps fewer."),
            false => format!("Some cheese is walled off. The rest takes {length}."),
        };
        let default = (route.moves.len() + SPARE_STEPS).min(MAX_STEPS);
        Self { ready, advice, field: TextField::new(12, &default.to_string()) }
    }

    fn add_steps(&mut self, more: isize) {
        if let Ok(steps) = parse_steps(self.field.answer(), 1) {
            self.field.clear();
            let steps = steps.saturating_add_signed(more).clamp(1, MAX_STEPS);
            self.field.set_default(&steps.to_string());
        }
    }
}

impl Screen for StepsPrompt {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let room = &self.ready.room;
        let layout = RoomView::default().room_layout(room, area, cx);
        let facts = vec![origin::label(&self.ready.origin)];
        frame.render_widget(
            Header { title: RoomGame::TITLE, subject: room.title(), facts },
            layout.header,
        );
        frame.render_widget(board_border(), layout.board);
        frame.render_widget(RoomBoard::new(room, layout.grid), layout.board);

        frame.reserve(layout.messages);

        let mut text = Text::from(vec![
            self.advice.as_str().into(),
            Line::default(),
            self.field.line("Number of steps: ", true),
        ]);
        text.extend(self.field.error());
        let text = prose(text);
        // The dialog takes the half of the window that the mouse is not in.
        let halves: [Rect; 2] = Layout::vertical([Fill(1); 2]).areas(Rect {
            x: layout.messages.x,
            width: layout.messages.width,
            ..area
        });
        let rect = centered_rect(
            halves[usize::from(room.mouse().y < room.height() / 2)],
            56,
            height(&text, 52) + 2,
        );
        frame.cover(rect);
        frame.render_widget(text.block(dialog("How many steps?")), rect);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            KeyHint::group("0-9", "type a number"),
            KeyHint::new(Input::Confirm, "start", cx),
            KeyHint::group("↑↓", "change it"),
        ];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            _ if self.field.is_back_key(&input) => return Next::Pop,
            Input::Confirm => match parse_steps(self.field.answer(), 1) {
                Ok(steps) => return Next::Switch(Destination::play(self.ready.run(steps))),
                Err(error) => self.field.refuse(error),
            },
            Input::Move(Direction::Up) | Input::Scroll(Direction::Up) => self.add_steps(1),
            Input::Move(Direction::Down) | Input::Scroll(Direction::Down) => self.add_steps(-1),
            _ => self.field.edit(input),
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<RoomGame>())
    }

    fn takes_as_text(&self, typed: char) -> bool {
        self.field.takes(typed)
    }
}
