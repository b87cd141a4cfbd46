//! The demo: the tour's moves as timed key presses, for the ordinary screens.

use std::collections::VecDeque;
use std::time::Duration;

use super::keys::Key;
use super::screen::{Context, KeyLabel, key_label};
use super::screens::{dance, world};
use crate::record::Spelled;
use crate::rules::grid::Direction;
use crate::rules::house::Visit;
use crate::rules::world::{Move, World};
use crate::run::{Pace, Run};
use crate::tour;

pub struct Demo {
    /// Each key, and the pause before it.
    script: VecDeque<(Duration, Key)>,
}

impl Demo {
    pub fn new(cx: &mut Context) -> Self {
        cx.fresh_seed = || tour::SEED;
        // On a slow machine, live pace would slip in waits that the routes do not have.
        cx.profile.settings.pace = Pace::Turns;
        let mut demo = Self { script: VecDeque::new() };
        let down = || Key::Arrow(Direction::Down);

        demo.press(2000, Key::Enter);
        demo.press(1200, Key::Enter);
        for &way in tour::cleared_room().history.moves() {
            demo.press(100, Key::Arrow(way));
        }
        demo.press(2400, Key::Esc);

        demo.press(400, down());
        demo.press(800, Key::Enter);
        demo.answer(&tour::MODE.to_string());
        demo.cross_board(&tour::won_board(), 190);
        demo.press(world::MOMENT.as_millis() as u64 + 1700, Key::Ctrl('r'));
        demo.cross_board(&tour::lost_board(), 300);
        demo.press((world::MOMENT + dance::LENGTH).as_millis() as u64 + 1300, Key::Esc);

        demo.press(400, down());
        demo.press(800, Key::Enter);
        demo.answer(tour::NAME);
        let visit = tour::short_visit();
        for words in Visit::spell(visit.history.start(), visit.history.moves()) {
            demo.answer(&words);
        }
        demo.press(4000, Key::Ctrl('c'));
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

    pub fn keys() -> Vec<KeyLabel> {
        vec![key_label("mousehole demo", "plays itself"), key_label("any key", "ends it")]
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
