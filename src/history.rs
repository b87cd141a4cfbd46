//! Undo and redo, once for all games.

use crate::rules::Game;

/// An undo plays at most this many moves again, however long the game has run.
const MOVES_PER_CHECKPOINT: usize = 1024;

/// A game's start and the moves made since. It undoes by playing them again, so a game needs no
/// undo of its own and a move costs no copy of the level.
///
/// ```
/// use mousehole::{Direction, History, room::RoomGame};
///
/// let mut history = History::new(RoomGame::new("@%.".parse()?, 9));
/// history.play(Direction::Right).unwrap();
/// assert!(history.undo());
/// assert_eq!(history.now().eaten(), 0);
/// history.redo();
/// assert_eq!(history.now().eaten(), 1);
/// # Ok::<(), mousehole::LevelError>(())
/// ```
#[derive(Clone)]
pub struct History<G: Game> {
    /// The game at the start, and after every [`MOVES_PER_CHECKPOINT`] moves played.
    /// They are shared, so that copying a history to save it stays cheap.
    checkpoints: Vec<std::sync::Arc<G>>,
    now: G,
    /// The moves played, then those undone.
    moves: Vec<G::Move>,
    played: usize,
}

impl<G: Game> History<G> {
    /// A history with no moves yet.
    pub fn new(start: G) -> Self {
        Self { checkpoints: vec![start.clone().into()], now: start, moves: Vec::new(), played: 0 }
    }

    /// The game before the first move.
    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    /// The game as it stands.
    pub fn now(&self) -> &G {
        &self.now
    }

    /// The moves that led from the start to now.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves[..self.played]
    }

    /// The moves that [`redo`](Self::redo) would play, next one first.
    pub fn undone(&self) -> &[G::Move] {
        &self.moves[self.played..]
    }

    /// Plays a move and forgets those undone. A refused move changes nothing.
    pub fn play(&mut self, action: G::Move) -> Result<G::Event, G::Refusal> {
        let event = self.now.play(action)?;
        self.moves.truncate(self.played);
        self.moves.push(action);
        self.count_move();
        Ok(event)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let has_moved = self.played > 0;
        self.rewind(self.played.saturating_sub(1));
        has_moved
    }

    /// Plays the last undone move again, if there is one.
    pub fn redo(&mut self) -> Option<G::Event> {
        let event = self.now.play(*self.moves.get(self.played)?).ok()?;
        self.count_move();
        Some(event)
    }

    /// Undoes all but the first `keep` moves.
    pub fn rewind(&mut self, keep: usize) {
        let keep = keep.min(self.played);
        let checkpoint = keep / MOVES_PER_CHECKPOINT;
        self.checkpoints.truncate(checkpoint + 1);
        self.now = G::clone(&self.checkpoints[checkpoint]);
        for played in checkpoint * MOVES_PER_CHECKPOINT..keep {
            self.now.play(self.moves[played]).expect("it was allowed the first time");
        }
        self.played = keep;
    }

    fn count_move(&mut self) {
        self.played += 1;
        if self.played.is_multiple_of(MOVES_PER_CHECKPOINT) {
            self.checkpoints.push(self.now.clone().into());
        }
    }
}
