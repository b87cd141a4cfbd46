//! Shown while a board is dealt in the background, which can take most of a second.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::play::daily;
use crate::play::destination::Destination;
use crate::play::origin::Origin;
use crate::play::run::Run;
use crate::play::search::{Found, Search};
use crate::rules::games::Kind;
use crate::rules::night::{self, Hauntings, Night};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::job::Pending;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;

pub struct Dealing {
    board: Pending<Found>,
    origin: Origin<Night>,
    sent: Option<Sent>,
}

/// A friend's board, which plays as a daily if it turns out to be one.
struct Sent {
    run: Run<Night>,
    days_to_try: std::vec::IntoIter<Date>,
}

pub fn may_be_sent_daily(run: &Run<Night>) -> bool {
    matches!(run.origin, Origin::Code { .. }) && night::may_be_daily(run.start())
}

impl Dealing {
    pub fn of_seed(with: Option<Hauntings>, seed: u64, cx: &mut Context) -> Self {
        let board = cx.search(Search::DealNight(with, seed));
        Self { board, origin: Origin::Dealt { recipe: with, seed }, sent: None }
    }

    pub fn of_day(date: Date, cx: &mut Context) -> Self {
        let board = cx.search(Search::Daily(Kind::Night, date));
        Self { board, origin: Origin::Daily(date), sent: None }
    }

    pub fn of_code(run: Run<Night>, cx: &mut Context) -> Self {
        let today = cx.today();
        let other_days: Vec<_> = daily::days_around(today).filter(|&day| day != today).collect();
        let sent = Some(Sent { run, days_to_try: other_days.into_iter() });
        Self { sent, ..Self::of_day(today, cx) }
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

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        let Some(Found::DealNight(board) | Found::Daily(board)) = self.board.answer() else {
            return Next::Stay;
        };
        let board = board.level().expect("a dealt board is playable");
        let dealt: Run<Night> = Run::new(board, self.origin.clone());
        let Some(sent) = &mut self.sent else { return Next::Switch(Destination::play(dealt)) };
        if sent.run.start().rows() == dealt.start().rows() {
            return Next::Switch(Destination::play(Run { to_beat: sent.run.to_beat, ..dealt }));
        }
        let Some(date) = sent.days_to_try.next() else {
            return Next::Switch(Destination::play(sent.run.clone()));
        };
        *self = Self { sent: self.sent.take(), ..Self::of_day(date, cx) };
        Next::Stay
    }
}
