//! Shown while a board is dealt in the background, which can take most of a second.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::play::destination::Destination;
use crate::play::job::Pending;
use crate::play::origin::Origin;
use crate::play::run::Run;
use crate::play::search::{Found, Search};
use crate::rules::games::Kind;
use crate::rules::night::{Hauntings, Night};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;

pub struct Dealing {
    board: Pending<Found>,
    origin: Origin<Night>,
}

impl Dealing {
    pub fn of_seed(with: Option<Hauntings>, seed: u64, cx: &mut Context) -> Self {
        let board = cx.search(Search::DealNight(with, seed));
        Self { board, origin: Origin::Dealt { recipe: with, seed } }
    }

    pub fn of_day(date: Date, cx: &mut Context) -> Self {
        let board = cx.search(Search::Daily(Kind::Night, date));
        Self { board, origin: Origin::Daily(date) }
    }
}

impl Screen for Dealing {
    fn draw(&self, frame: &mut Surface, area: Rect, _: &Context) {
        let text = Line::styled("Something is moving the furniture...", theme::SPOOKY).centered();
        frame.render_widget(text, area.centered_vertically(Length(1)));
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back([], cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if input == Input::Back { Next::Pop } else { Next::Stay }
    }

    /// The board may have arrived while the help was open over this screen.
    fn next_tick(&self, _: &Context) -> Option<Duration> {
        self.board.answer().map(|_| Duration::ZERO)
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Next {
        let Some(Found::DealNight(board) | Found::Daily(board)) = self.board.answer() else {
            return Next::Stay;
        };
        let board = board.level().expect("a dealt board is playable");
        Next::Switch(Destination::play(Run::new(board, self.origin.clone())))
    }
}
