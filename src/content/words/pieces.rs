//! A piece as the legend and the help show it.

use crate::content::sprites::Sprite;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    /// None for the mark on a cell where the mouse would lose.
    pub sprite: Option<Sprite>,
    pub name: &'static str,
    /// Its rule, in one sentence.
    pub rule: &'static str,
    /// The rest of the rule, for the help.
    pub small_print: &'static str,
}

impl Piece {
    pub const MOUSE: Self = Self::new(Sprite::Mouse, "mouse", "You.");

    pub const fn new(sprite: Sprite, name: &'static str, rule: &'static str) -> Self {
        Self { sprite: Some(sprite), name, rule, small_print: "" }
    }
}
