//! Asks how many steps the mouse gets, with the room in view.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::Line;

use crate::content::words::{origin, room as words};
use crate::play::destination::Destination;
use crate::play::games::room::{MAX_STEPS, ReadyRoom, offer_for, parse_steps};
use crate::play::puzzle::Puzzle;
use crate::rules::grid::Direction;
use crate::rules::raw_level::RawLevel;
use crate::rules::room::{self, RoomGame};
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::preview::Preview;
use crate::tui::widgets::room::RoomBoard;
use crate::tui::widgets::text::{board_border, centered_rect, height, prose};
use crate::tui::widgets::text_field::TextField;

pub struct StepsPrompt {
    ready: ReadyRoom,
    level: RawLevel,
    advice: String,
    field: TextField,
}

impl StepsPrompt {
    pub fn new(ready: ReadyRoom) -> Self {
        let route = room::solve(&ready.room, usize::MAX);
        let length = count(route.moves.len(), "step");
        let advice = match route.cheese == ready.room.cheese_left() {
            true if route.cheese == 0 => "there is no cheese here.".into(),
            true if route.is_best => format!("par is {length}."),
            true => format!("{length} will do, perhaps fewer."),
            false => format!("some cheese is walled off. The rest takes {length}."),
        };
        let name = match ready.room.title() {
            "" => origin::label(&ready.origin),
            title => title.to_owned(),
        };
        Self {
            level: RawLevel::of(RoomGame::KIND, &ready.room),
            advice: format!("{name}: {advice}"),
            field: TextField::new(12, &offer_for(route.moves.len()).to_string()),
            ready,
        }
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
        let welcome = Line::styled(words::WELCOME, theme::TITLE).centered();
        let advice = self.field.error().unwrap_or(Line::styled(&self.advice, theme::QUIET));
        let advice = prose(advice).centered();
        let question = prose(self.field.line(words::ASK_STEPS, true)).centered();
        let rows = |room| {
            [
                Length(1),
                room,
                Length(height(&advice, area.width)),
                Length(height(&question, area.width)),
            ]
        };

        // The room is as large as it can be without a border, and has one if there is space left.
        let [_, space, ..] = Layout::vertical(rows(Fill(1))).areas::<4>(area);
        let room = &self.ready.room;
        let with_border = Rect::new(0, 0, space.width + 2, space.height + 2);
        let preview =
            Preview::new(&self.level, with_border, cx.capabilities()).around(room.mouse());
        let layout = Layout::vertical(rows(Length(preview.border.height.min(space.height))));
        let [welcome_row, space, advice_rows, question_rows] =
            layout.flex(Flex::Center).areas(area);
        let mut grid = preview.grid;
        grid.area = centered_rect(space, grid.area.width, grid.area.height);
        let border = grid.area.outer(Margin::new(1, 1)).intersection(area);
        let has_border =
            preview.border.width <= space.width && preview.border.height <= space.height;
        frame.render_widget(has_border.then(board_border), border);
        frame.render_widget(RoomBoard::new(room, grid), border);
        frame.on_click(grid.area, Input::Confirm);

        frame.render_widget(welcome, welcome_row);
        frame.render_widget(advice, advice_rows);
        frame.render_widget(question, question_rows);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            KeyHint::group(KeyHint::ARROWS, "move"),
            KeyHint::new(Input::Confirm, "start", cx),
            KeyHint::group("0-9", "type steps"),
        ];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Confirm | Input::Move(_) => match parse_steps(self.field.answer(), 1) {
                Ok(steps) => {
                    let game = Destination::play(self.ready.run(steps));
                    return match input {
                        Input::Confirm => Next::Switch(game),
                        _ => Next::SwitchWith(game, input),
                    };
                }
                Err(error) => self.field.refuse(error),
            },
            Input::Scroll(direction) => {
                self.add_steps(if direction == Direction::Up { 1 } else { -1 });
            }
            _ => self.field.edit(input),
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<RoomGame>())
    }

    fn properties(&self) -> Properties<'_> {
        Properties::typing(&self.field)
    }

    fn takes_as_text(&self, typed: char) -> bool {
        typed.is_ascii_digit()
    }
}
