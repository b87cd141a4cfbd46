//! Plays the whole app with no terminal, on a clock that the test winds.

mod art;
mod play;
mod screens;
mod time;

use std::time::Duration;

use jiff::civil::date;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::app::App;
use super::keys::Key;
use super::look::{Colours, Look};
use super::screen::{Context, Effect};
use crate::origin::Origin;
use crate::rules::grid::Direction;
use crate::rules::room::Plan;
use crate::run::Run;
use crate::sound::Cue;
use crate::start::{HouseStart, RoomStart, Start};
use crate::store::profile::Profile;

const SEED: u64 = 7;
const PIXELS: Look = Look { colours: Colours::True, unicode: true };
const LINES: Look = Look { colours: Colours::None, unicode: true };

struct Player {
    app: App,
    heard: Vec<Cue>,
}

fn room(steps: Option<usize>) -> Start {
    Start::Room(RoomStart::dealt(Plan::default(), SEED, steps))
}

fn own_room(level: &str, steps: usize) -> Start {
    Start::Room(RoomStart {
        room: level.parse().unwrap(),
        origin: Origin::File("own".into()),
        steps: Some(steps),
    })
}

fn level(number: usize) -> Start {
    Start::World(Run::level(number))
}

fn house() -> Start {
    Start::House(HouseStart::built_in(Some("Quinn".into())))
}

fn room_route() -> String {
    crate::tour::cleared_room().history.moves().iter().map(|way| way.key()).collect()
}

impl Player {
    fn new(start: Start) -> Self {
        Self::with_look(start, LINES)
    }

    fn with_look(start: Start, look: Look) -> Self {
        let mut app =
            App::new(start, Context::new(Profile::default(), look, date(2026, 12, 25), || SEED));
        app.resize(Size::new(80, 24));
        Self { app, heard: Vec::new() }
    }

    /// Arrows stand for themselves, `⏎` for Enter, `⎋` for Esc, and `…` lets 0.1 s pass.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            match key {
                '…' => drop(self.wait(100)),
                '⏎' => self.app.press(Key::Enter),
                '⎋' => self.app.press(Key::Esc),
                '\t' => self.app.press(Key::Tab),
                '\x7f' => self.app.press(Key::Delete),
                '\x15' => self.app.press(Key::Ctrl('u')),
                _ => {
                    let arrow = "↑←↓→".chars().zip(Direction::ALL).find(|&(arrow, _)| arrow == key);
                    self.app.press(arrow.map_or(Key::Char(key), |(_, way)| Key::Arrow(way)));
                }
            }
            self.carry_out_effects();
        }
        self
    }

    /// Lets time pass as the loop would: in the steps that the app asks for.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let mut left = Duration::from_millis(milliseconds);
        while !left.is_zero() && !self.app.is_done() {
            let step = self.app.next_tick().map_or(left, |due| due.min(left));
            self.app.tick(step);
            self.carry_out_effects();
            left -= step;
        }
        self
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(cue) => self.heard.push(cue),
                Effect::Think(job) => job(),
                Effect::Keep(_) | Effect::Record(_) => {}
            }
        }
    }

    fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.app.area());
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&self) -> String {
        let frame = self.frame();
        let rows = frame
            .area
            .rows()
            .map(|row| row.positions().map(|at| frame[at].symbol()).collect::<String>());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    #[track_caller]
    fn sees(&mut self, part: &str) -> &mut Self {
        assert!(self.text().contains(part), "{part:?} is not on:\n{}", self.text());
        self
    }

    #[track_caller]
    fn sees_no(&mut self, part: &str) -> &mut Self {
        assert!(!self.text().contains(part), "{part:?} is on:\n{}", self.text());
        self
    }
}
