//! Boards as short sentences, for screen readers and for console play.

pub mod night;
pub mod phrases;
pub mod room;
pub mod world;

use crate::rules::Game;

/// A grid game in sentences.
pub trait Describe: Game {
    /// The rules that every dealt board has.
    const RULES_OF_EVERY_DEAL: &[&str];

    /// Each rule of a level that starts like this, in one line, the least familiar first.
    fn rule_sentences(&self) -> Vec<&'static str>;

    /// Where everything is.
    fn overview(&self) -> Vec<String>;

    /// How the game stands.
    fn status(&self) -> Vec<String>;

    /// What each move would do.
    fn surroundings(&self) -> Vec<String>;

    /// What has changed since `before`, in a line or two. An undo or a retry has no events.
    fn news(&self, before: &Self, events: &[Self::Event]) -> Vec<String>;
}
