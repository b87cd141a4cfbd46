//! Deals boards that can be cleared, and on which the cats matter.

use std::fmt;
use std::str::FromStr;

use super::cell::Cell;
use super::game::World;
use super::solve::par;
use crate::rules::dice::Dice;
use crate::text;

/// How crowded a dealt board is. It parses from its name or its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// 6 barrels, 4 cheeses, 2 traps and one cat.
    Easy,
    /// 8 barrels, 6 cheeses, 4 traps and two cats.
    Normal,
    /// 10 barrels, 8 cheeses, 6 traps and three cats.
    Hard,
}

/// An answer that names no mode.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a mode. The modes are 1 easy, 2 normal and 3 hard.")]
pub struct UnknownMode(String);

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// What stands on the board besides the mouse and its home, as glyphs.
    pub(crate) fn pieces(self) -> &'static str {
        match self {
            Self::Easy => "######%%%%^^4",
            Self::Normal => "########%%%%%%^^^^43",
            Self::Hard => "##########%%%%%%%%^^^^^^432",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(typed: &str) -> Result<Self, UnknownMode> {
        let answer = text::plain_answer(typed);
        let is_named =
            |&mode: &Self| answer == mode.to_string() || answer == (mode as usize + 1).to_string();
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownMode(text::one_line(typed, 24)))
    }
}

/// Deals a board that has a par, and a longer one than if its cats never woke. A mode and a seed
/// give the same board on every platform and in every release.
pub fn deal(mode: Mode, seed: u64) -> World {
    let mut dice = Dice::new(seed);
    loop {
        let world = scatter(mode, &mut dice);
        if let Some(beats) = par(&world)
            && par(&with_cats_as_barrels(&world)).is_some_and(|unwatched| unwatched < beats)
        {
            return world;
        }
    }
}

fn scatter(mode: Mode, dice: &mut Dice) -> World {
    let mut free: Vec<_> = Cell::all().collect();
    let mut world = World::bare(dice.draw(&mut free), dice.draw(&mut free));
    for glyph in mode.pieces().chars() {
        world.put(dice.draw(&mut free), glyph);
    }
    world
}

fn with_cats_as_barrels(world: &World) -> World {
    World { barrels: world.solid(), cats: Vec::new(), ..world.clone() }
}
