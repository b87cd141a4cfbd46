//! The demo: the tour's moves as timed key presses, for the ordinary screens.

use std::collections::VecDeque;
use std::time::Duration;

use super::context::Context;
use super::screen::KeyHint;
use super::terminal::event::Key;
use crate::content::art::Pose;
use crate::play::playable::Playable;
use crate::play::run::{Pace, Run};
use crate::play::tour;
use crate::rules::grid::Direction;
use crate::rules::world::{Move, World};
use crate::store::profile::Profile;

pub struct Demo {
    /// Each key, and the pause before it.
    script: VecDeque<(Duration, Key)>,
}

impl Demo {
    pub fn new(cx: &mut Context) -> Self {
        cx.fresh_seed = || tour::SEED;
        cx.profile = Profile { settings: cx.settings(), ..Profile::default() };
        // On a slow machine, live pace would slip in waits that the routes do not have.
        cx.profile.settings.pace = Pace::Turns;
        let mut demo = Self { script: VecDeque::new() };
        let down = || Key::Arrow(Direction::Down);

        demo.press(1000, down());
        demo.press(200, down());
        demo.press(800, Key::Enter);
        demo.press(800, Key::Enter);
        demo.press(1200, Key::Enter);
        for &way in tour::cleared_room().history.moves() {
            demo.press(100, Key::Arrow(way));
        }
        demo.press(2400, Key::Esc);

        demo.press(200, Key::Arrow(Direction::Up));
        demo.press(200, Key::Arrow(Direction::Up));
        demo.press(400, Key::Arrow(Direction::Left));
        demo.press(800, Key::Enter);
        demo.answer(&tour::MODE.to_string());
        demo.cross_board(&tour::won_board(), 190);
        demo.press(2900, Key::Ctrl('r'));
        demo.cross_board(&tour::lost_board(), 300);
        demo.press(Pose::DANCE.as_millis() as u64 + 2500, Key::Esc);

        (0..3).for_each(|_| demo.press(200, down()));
        demo.press(800, Key::Enter);
        demo.answer(tour::NAME);
        let visit = tour::short_visit();
        for words in visit.start().write_moves(visit.history.moves()) {
            demo.answer(&words);
        }
        demo.press(3200, Key::Ctrl('c'));
        demo
    }

    fn press(&mut self, pause_ms: u64, key: Key) {
        self.script.push_back((Duration::from_millis(pause_ms), key));
    }

    fn answer(&mut self, words: &str) {
        for (index, letter) in words.chars().enumerate() {
            self.press(if index == 0 { 1100 } else { 50 }, Key::Char(letter));
        }
        self.press(300, Key::Enter);
    }

    fn cross_board(&mut self, run: &Run<World>, pause_ms: u64) {
        for (index, &action) in run.history.moves().iter().enumerate() {
            let key = if let Move::Step(way) = action { Key::Arrow(way) } else { Key::Char(' ') };
            self.press(if index == 0 { 700 } else { pause_ms }, key);
        }
    }

    pub fn keys() -> Vec<KeyHint> {
        vec![KeyHint::group("mousehole demo", "plays itself"), KeyHint::group("any key", "ends it")]
    }

    pub fn next_key_in(&self) -> Duration {
        self.script.front().map_or(Duration::ZERO, |(pause, _)| *pause)
    }

    /// The next key, once its time has come.
    pub fn tick(&mut self, elapsed: Duration) -> Option<Key> {
        let (pause, _) = self.script.front_mut()?;
        *pause = pause.saturating_sub(elapsed);
        pause.is_zero().then(|| self.script.pop_front()).flatten().map(|(_, key)| key)
    }
}
