//! Plays a run's moves into the ordinary screen of its game.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::rules::grid::Direction;
use crate::run::{AnyRun, Pace};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Input, Key};
use crate::tui::screen::{Context, Effect, KeyLabel, Next, Screen, key_label};

/// Each speed's name, and its pause between moves in sixteenths of the usual one.
const SPEEDS: [(&str, u32); 6] =
    [("x1/4", 64), ("x1/2", 32), ("x1", 16), ("x2", 8), ("x4", 4), ("x16", 1)];
const USUAL_SPEED: usize = 2;

pub struct Replay {
    label: &'static str,
    game: Box<dyn Screen>,
    played: usize,
    total: usize,
    usual_pause: Duration,
    speed: usize,
    is_paused: bool,
    waited: Duration,
}

impl Replay {
    pub fn new(label: &'static str, mut run: AnyRun) -> Self {
        let (total, pause_ms) = match &mut run {
            AnyRun::Room(run) => (run.rewind(), 200),
            AnyRun::World(run, pace) => {
                *pace = Pace::Turns;
                (run.rewind(), 400)
            }
            AnyRun::House(run) => (run.rewind(), 2000),
        };
        Self {
            label,
            game: super::resume(run, String::new()),
            played: 0,
            total,
            usual_pause: Duration::from_millis(pause_ms),
            speed: USUAL_SPEED,
            is_paused: false,
            waited: Duration::ZERO,
        }
    }

    /// Shows a solver's route, and calls it the best only if that is proven.
    pub fn of_route(is_best: bool, run: AnyRun) -> Self {
        Self::new(if is_best { "best route" } else { "one route" }, run)
    }

    fn next_move_in(&self) -> Option<Duration> {
        let pause = self.usual_pause * SPEEDS[self.speed].1 / 16;
        (!self.is_paused && self.played < self.total).then(|| pause.saturating_sub(self.waited))
    }

    fn seek(&mut self, target: usize, cx: &mut Context) {
        if target != self.played && target <= self.total {
            (self.played, self.waited) = (target, Duration::ZERO);
            self.drive(cx, |game, cx| game.input(Input::Seek(target), cx));
        }
    }

    /// The game screen does not know that it is only being watched. It gets a scratch context,
    /// and nothing but its sounds comes back out.
    fn drive(
        &mut self,
        cx: &mut Context,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> Next,
    ) -> Next {
        let mut scratch = cx.scratch();
        let next = act(self.game.as_mut(), &mut scratch);
        cx.effects.extend(
            scratch.effects.into_iter().filter(|effect| matches!(effect, Effect::Sound(_))),
        );
        next
    }
}

impl Screen for Replay {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        self.game.draw(area, &mut Canvas { buffer: canvas.buffer, cx: &canvas.cx.scratch() });
    }

    fn keys(&self, cx: &Context) -> Vec<KeyLabel> {
        let status =
            format!("{} {}/{} {}", self.label, self.played, self.total, SPEEDS[self.speed].0);
        let mut keys = vec![key_label(&status, "·")];
        keys.extend(
            (self.played < self.total)
                .then(|| key_label("space", if self.is_paused { "play" } else { "pause" })),
        );
        keys.extend([
            key_label("←→", "step"),
            cx.key_label(Input::Retry, "restart"),
            key_label("↑↓", "speed"),
            key_label("esc", "back"),
        ]);
        keys
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Back => return Next::Pop,
            Input::Wait => self.is_paused = !self.is_paused,
            Input::Move(Direction::Up) | Input::Other(Key::Char('+' | '=')) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Input::Move(Direction::Down) | Input::Other(Key::Char('-')) => {
                self.speed = self.speed.saturating_sub(1)
            }
            Input::Move(way) => {
                self.is_paused = true;
                self.seek(
                    if way == Direction::Left {
                        self.played.saturating_sub(1)
                    } else {
                        self.played + 1
                    },
                    cx,
                );
            }
            Input::Retry => {
                self.is_paused = false;
                self.seek(0, cx);
            }
            _ => {}
        }
        Next::Stay
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.next_move_in().into_iter().chain(self.game.next_tick(cx)).min()
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Next {
        let next = self.drive(cx, |game, cx| game.tick(elapsed, cx));
        self.waited += elapsed;
        if self.next_move_in() == Some(Duration::ZERO) {
            self.seek(self.played + 1, cx);
        }
        next
    }

    fn help(&self) -> Option<super::help::Topic> {
        self.game.help()
    }
}
