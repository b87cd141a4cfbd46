//! Tells a held key and the second half of a double click from input that was meant again.

use jiff::{SignedDuration, Timestamp};
use ratatui::layout::{Position, Size};

use super::event::Key;
use super::input::Input;

/// These are a little over the slowest that keyboards are usually set to.
const FIRST_REPEAT: SignedDuration = SignedDuration::from_millis(2100);
const LATER_REPEAT: SignedDuration = SignedDuration::from_millis(600);
/// The usual setting on Windows and macOS.
const DOUBLE_CLICK: SignedDuration = SignedDuration::from_millis(500);
/// How many cells apart its halves may be. A finger wanders further than a mouse.
const CLICK_REACH: Size = Size::new(1, 0);
const TAP_REACH: Size = Size::new(3, 1);

/// Terminals report no release, so a key that comes again soon may be held.
#[derive(Default)]
pub struct HeldKey {
    last: Option<Press>,
}

struct Press {
    input: Input,
    time: Timestamp,
    /// How long afterwards it could come again by itself.
    gap: SignedDuration,
}

impl HeldKey {
    /// Returns whether this may be a repeat.
    pub fn press(&mut self, input: &Input, time: Timestamp) -> bool {
        let is_repeat = self.last.as_ref().is_some_and(|last| {
            last.input == *input && time.duration_since(last.time).abs() < last.gap
        });
        let gap = if is_repeat { LATER_REPEAT } else { FIRST_REPEAT };
        self.last = Some(Press { input: input.clone(), time, gap });
        is_repeat
    }

    /// A click shows that the player has let go.
    pub fn release(&mut self) {
        self.last = None;
    }
}

#[derive(Default)]
pub struct DoubleClick {
    first: Option<Click>,
    has_screen_changed: bool,
}

pub struct Click {
    /// None for one of the page's buttons, which lie outside the frame.
    pub at: Option<Position>,
    pub is_tap: bool,
    pub input: Option<Input>,
    pub time: Timestamp,
}

impl DoubleClick {
    /// Returns whether this click is the second half of a double click, and so is to be dropped.
    pub fn click(&mut self, click: Click) -> bool {
        if self.first.as_ref().is_some_and(|first| self.is_second_half(first, &click)) {
            return true;
        }
        *self = Self { first: Some(click), has_screen_changed: false };
        false
    }

    /// Quick clicks on a control that goes a step at a time, such as an arrow, all count.
    fn is_second_half(&self, first: &Click, second: &Click) -> bool {
        let is_soon = second.time.duration_since(first.time).abs() < DOUBLE_CLICK;
        let is_same_input = first.input == second.input;
        // On one screen, two quick taps that close together may well be on different things.
        let reach = if second.is_tap && self.has_screen_changed { TAP_REACH } else { CLICK_REACH };
        let is_same_place = match (first.at, second.at) {
            (Some(first), Some(second)) => {
                first.x.abs_diff(second.x) <= reach.width
                    && first.y.abs_diff(second.y) <= reach.height
            }
            (None, None) => is_same_input || self.has_screen_changed,
            _ => false,
        };
        let is_next_step =
            is_same_input && !self.has_screen_changed && second.input.as_ref().is_some_and(is_step);
        is_soon && is_same_place && !is_next_step
    }

    pub fn change_screen(&mut self) {
        self.has_screen_changed = true;
    }

    /// A key between two clicks shows that they are separate.
    pub fn reset(&mut self) {
        self.first = None;
    }
}

fn is_step(input: &Input) -> bool {
    use Input::{Move, Redo, Scroll, Undo, Wait};
    matches!(input, Move(_) | Wait | Scroll(_) | Undo | Redo | Input::Key(Key::Char(_)))
}
