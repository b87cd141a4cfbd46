//! The demo: the tour's moves as timed key presses, for the ordinary screens.

use std::collections::VecDeque;
use std::time::Duration;

use super::context::Context;
use super::event::Key;
use super::input::Input;
use super::key_hint::KeyHint;
use crate::content::art::Pose;
use crate::play::destination::Destination;
use crate::play::games::house::{HouseSetup, VisitSetup};
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::raw_levels::LevelSource;
use crate::play::run::Run;
use crate::play::tour;
use crate::rules::games::Kind;
use crate::rules::grid::Direction;
use crate::rules::house::Visit;
use crate::rules::raw_level::RawLevel;
use crate::rules::world::Move;
use crate::store::settings::{MoveKeys, Setting};

pub struct Demo {
    script: VecDeque<TimedStep>,
}

struct TimedStep {
    /// The time left until the step.
    pause: Duration,
    step: Step,
}

pub enum Step {
    Press(Key),
    CutTo(Destination),
    End,
}

impl Demo {
    /// Also returns the destination of its first scene.
    pub fn new(cx: &mut Context) -> (Self, Destination) {
        cx.profile.hide_progress();
        cx.profile.override_setting(Setting::Keys(MoveKeys::Wasd));
        let mut demo = Self { script: VecDeque::new() };

        // The menu's posters, CheeseWorld's short list, and then the games.
        for direction in [Direction::Down, Direction::Down, Direction::Up, Direction::Up] {
            demo.after(600, Step::Press(Key::Arrow(direction)));
        }
        demo.after(600, Step::Press(Key::Enter));

        let board = tour::lost_board();
        demo.after(900, Step::CutTo(Destination::play(board.with_moves([]))));
        demo.walk(&board, 350);

        let night = tour::won_night();
        let dance_ms = Pose::DANCE.as_millis() as u64;
        demo.after(dance_ms + 2000, Step::CutTo(Destination::play(night.with_moves([]))));
        demo.walk(&night, 220);

        let room = tour::cleared_room();
        demo.after(2000, Step::CutTo(Destination::play(room.with_moves([]))));
        demo.walk(&room, 100);

        let visit_setup = HouseSetup::Walk(VisitSetup::built_in(Some(tour::NAME.to_owned())));
        demo.after(1800, Step::CutTo(Destination::game::<Visit>(visit_setup)));
        let visit = tour::short_visit();
        for text in visit.start().write_moves(visit.history.moves()) {
            demo.answer(&text);
        }

        let blank = RawLevel::blank(Kind::Night, 5, 5);
        demo.after(3200, Step::CutTo(Destination::edit(blank, LevelSource::Blank)));
        for typed in tour::DRAWING.chars() {
            let key = Direction::from_key(typed).map_or(Key::Char(typed), Key::Arrow);
            demo.after(if key == Key::Char('b') { 1000 } else { 250 }, Step::Press(key));
        }
        demo.after(2200, Step::End);
        (demo, Destination::Menu)
    }

    fn after(&mut self, pause_ms: u64, step: Step) {
        self.script.push_back(TimedStep { pause: Duration::from_millis(pause_ms), step });
    }

    fn answer(&mut self, text: &str) {
        for (index, letter) in text.chars().enumerate() {
            self.after(if index == 0 { 1300 } else { 50 }, Step::Press(Key::Char(letter)));
        }
        self.after(300, Step::Press(Key::Enter));
    }

    fn walk<G: Puzzle>(&mut self, run: &Run<G>, pause_ms: u64) {
        for (index, &action) in run.history.moves().iter().enumerate() {
            let key = if let Move::Step(direction) = G::step_for(action) {
                Key::Arrow(direction)
            } else {
                Key::Char(' ')
            };
            self.after(if index == 0 { 900 } else { pause_ms }, Step::Press(key));
        }
    }

    pub fn keys() -> Vec<KeyHint> {
        let end = KeyHint { input: Some(Input::QUIT), ..KeyHint::group("any key", "ends it") };
        vec![KeyHint::group("mousehole demo", "plays itself"), end]
    }

    pub fn next_step_in(&self) -> Duration {
        self.script.front().map_or(Duration::ZERO, |next| next.pause)
    }

    /// The next step, once its time has come.
    pub fn tick(&mut self, elapsed: Duration) -> Option<Step> {
        let next = self.script.front_mut()?;
        next.pause = next.pause.saturating_sub(elapsed);
        if !next.pause.is_zero() {
            return None;
        }
        self.script.pop_front().map(|next| next.step)
    }
}
