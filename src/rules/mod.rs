//! The games as pure state machines: no terminal, clock, file or entropy.

pub(crate) mod code;
pub(crate) mod dice;
pub(crate) mod games;
pub(crate) mod grid;
pub(crate) mod history;
pub mod house;
pub(crate) mod item;
pub(crate) mod level_file;
pub mod night;
pub(crate) mod raw_level;
pub mod room;
pub(crate) mod search;
pub(crate) mod toml_reader;
pub mod world;

/// A game is a value that moves advance.
///
/// ```
/// use mousehole::{Direction, Game, room::{Event, RoomGame}};
///
/// let mut game = RoomGame::new("@%#".parse()?, 5);
/// assert_eq!(game.play(Direction::Right), Ok(Event::Ate));
/// assert!(game.play(Direction::Right).is_err());
/// assert_eq!(game.steps_left(), 4);
/// # Ok::<(), mousehole::LevelError>(())
/// ```
pub trait Game: Clone {
    /// What a player can do.
    type Move: Copy;
    /// What came of a move.
    type Event;
    /// Why a move was not allowed.
    type Refusal: std::error::Error;

    /// Plays one move. A refused move changes nothing.
    fn play(&mut self, action: Self::Move) -> Result<Self::Event, Self::Refusal>;

    /// Whether the game has ended, so that every move is refused.
    fn is_over(&self) -> bool;
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route<Move> {
    /// The moves, from where the mouse stands.
    pub moves: Vec<Move>,
    /// How many pieces of cheese they eat.
    pub cheese: usize,
    /// Whether it is proven that no route eats more, or as much in fewer moves.
    pub is_best: bool,
}
