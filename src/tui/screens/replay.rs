//! Plays a run's moves on the ordinary stage of its game.

use std::time::Duration;

use ratatui::layout::Rect;

use super::stage::Stage;
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::play::run::Run;
use crate::progress::session::{Opening, Session};
use crate::rules::grid::Direction;
use crate::rules::history::History;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::surface::Surface;

struct Speed {
    name: &'static str,
    /// The pause between moves, in sixteenths of the usual one.
    pause: u32,
}

const SPEEDS: [Speed; 6] = [
    Speed { name: "x1/4", pause: 64 },
    Speed { name: "x1/2", pause: 32 },
    Speed { name: "x1", pause: 16 },
    Speed { name: "x2", pause: 8 },
    Speed { name: "x4", pause: 4 },
    Speed { name: "x16", pause: 1 },
];
const USUAL_SPEED: usize = 2;

pub struct Replay<S> {
    label: &'static str,
    /// The moves still to come are those that its run has undone.
    stage: S,
    speed: usize,
    is_paused: bool,
    waited: Duration,
}

impl<S: Stage> Replay<S> {
    pub fn new(label: &'static str, run: Run<S::Game>, cx: &mut Context) -> Self {
        // Moves that were undone are not replayed.
        let mut shown =
            Run { assisted: run.assisted, ..run.with_moves(run.history.moves().to_vec()) };
        shown.history.rewind(0);
        let stage = S::new(Session::open(shown, Opening::Unscored, cx), cx);
        Self { label, stage, speed: USUAL_SPEED, is_paused: false, waited: Duration::ZERO }
    }

    fn moves_left(&self) -> usize {
        self.stage.run().history.undone().len()
    }

    fn update_banner(&mut self) {
        let (played, speed) = (self.stage.run().moves_made(), SPEEDS[self.speed].name);
        let all = played + self.moves_left();
        self.stage.set_banner(format!("{} {played}/{all} {speed}", self.label));
    }

    fn next_move_in(&self) -> Option<Duration> {
        let pause = S::PAUSE * SPEEDS[self.speed].pause / 16;
        (!self.is_paused && self.moves_left() > 0).then(|| pause.saturating_sub(self.waited))
    }

    fn step_forward(&mut self, cx: &mut Context) {
        let mut history = self.stage.run().history.clone();
        if let Some(event) = history.redo() {
            self.show(history);
            self.stage.moved(Some(event), cx);
        }
    }

    fn rewind_to(&mut self, played: usize, cx: &mut Context) {
        let mut history = self.stage.run().history.clone();
        history.rewind(played);
        self.show(history);
        self.stage.moved(None, cx);
    }

    fn show(&mut self, history: History<S::Game>) {
        self.waited = Duration::ZERO;
        *self.stage.session_mut() = self.stage.session().showing(history);
    }

    fn take_over(&self) -> Next {
        let run = self.stage.run();
        let run = run.with_moves(run.history.moves().to_vec());
        Next::Switch(Destination::TakeOver(S::Game::any_run(run)))
    }
}

impl<S: Stage> Screen for Replay<S> {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.stage.draw(frame, area, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            (self.moves_left() > 0).then(|| {
                KeyHint::new(Input::Wait, if self.is_paused { "play" } else { "pause" }, cx)
            }),
            Some(KeyHint::group("←→", "step")),
            (!self.stage.run().is_finished())
                .then(|| KeyHint::new(Input::Confirm, "take over", cx)),
            Some(KeyHint::new(Input::Retry, "restart", cx)),
            Some(KeyHint::group("↑↓", "speed")),
        ];
        KeyHint::with_help_and_back(keys.into_iter().flatten(), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Confirm if !self.stage.run().is_finished() => return self.take_over(),
            Input::Wait => self.is_paused = !self.is_paused,
            Input::Move(Direction::Up) | Input::Key(Key::Char('+' | '=')) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            Input::Move(Direction::Down) | Input::Key(Key::Char('-')) => {
                self.speed = self.speed.saturating_sub(1);
            }
            Input::Move(direction) => {
                self.is_paused = true;
                match direction {
                    Direction::Left => {
                        self.rewind_to(self.stage.run().moves_made().saturating_sub(1), cx)
                    }
                    _ => self.step_forward(cx),
                }
            }
            Input::Retry => {
                self.is_paused = false;
                self.rewind_to(0, cx);
            }
            _ => {}
        }
        self.update_banner();
        Next::Stay
    }

    fn resume(&mut self, _: Option<Reply>, _: &mut Context) -> Next {
        self.update_banner();
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(self.stage.help(cx))
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.next_move_in().into_iter().chain(self.stage.next_frame(cx)).min()
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Next {
        self.stage.tick(elapsed);
        self.waited += elapsed;
        if self.next_move_in() == Some(Duration::ZERO) {
            self.step_forward(cx);
            self.update_banner();
        }
        Next::Stay
    }
}
