//! Boards as short sentences, for screen readers and for console play.

pub mod map;
pub mod night;
pub mod phrases;
pub mod room;
pub mod world;

use crate::play::puzzle::Puzzle;
use crate::rules::grid::Position;
use crate::rules::world::Move;

/// A grid game in sentences.
pub trait Describe: Puzzle {
    /// The rules that every dealt board has.
    const RULES_OF_EVERY_DEAL: &[&str];

    /// Each rule of a level that starts like this, in one line, the least familiar first.
    fn rule_sentences(&self) -> Vec<&'static str>;

    /// How a game that began like this is played, for `--describe` or else for `--plain`.
    fn rules(&self, describe: bool) -> Vec<String>;

    /// How many columns and rows it has.
    fn sides(&self) -> (usize, usize);

    /// What is in a cell, unless that is only floor.
    fn name_at(&self, at: Position) -> Option<String>;

    /// What would catch the mouse if it made this move now: "a trap", "cat B".
    fn culprit(&self, action: Move) -> Option<String>;

    /// All that a win has to be planned from, in as few words as will do.
    fn overview(&self) -> Vec<String>;

    /// How the game stands.
    fn status(&self) -> Vec<String>;

    /// Where the mouse and its goals are.
    fn whereabouts(&self) -> Vec<String>;

    /// A line for each cat: where it is, what it sees, and when.
    fn cats_in_full(&self) -> Vec<String>;

    /// What each move would do.
    fn surroundings(&self) -> Vec<String>;

    /// What has changed since `before`, in a line or two. An undo or a retry has no events.
    fn news(&self, before: &Self, events: &[Self::Event]) -> Vec<String>;
}
