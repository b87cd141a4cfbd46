//! Undo and redo, once for all games.

use std::sync::Arc;

use crate::rules::Game;

/// An undo plays again from a copy of the game that is at most this many moves old. Only an undo
/// past that copy has to go back to the start, for the one before it.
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
    // Both are shared, so that copying a history to save it stays cheap.
    start: Arc<G>,
    /// The game after the last whole multiple of [`MOVES_PER_CHECKPOINT`] moves.
    checkpoint: Arc<G>,
    now: G,
    /// The moves played, then those undone.
    moves: Vec<G::Move>,
    /// For each of `moves`, whether it continues a walk that the move before it is part of.
    continues_walk: Vec<bool>,
    played: usize,
}

impl<G: Game> History<G> {
    /// A history with no moves yet.
    pub fn new(start: G) -> Self {
        let shared = Arc::new(start.clone());
        let (moves, continues_walk, played) = Default::default();
        Self {
            start: shared.clone(),
            checkpoint: shared,
            now: start,
            moves,
            continues_walk,
            played,
        }
    }

    /// The game before the first move.
    pub fn start(&self) -> &G {
        &self.start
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
        self.continues_walk.truncate(self.played);
        self.continues_walk.push(false);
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
        self.played -= self.played % MOVES_PER_CHECKPOINT;
        if keep < self.played {
            (self.checkpoint, self.played) = (self.start.clone(), 0);
        }
        self.now = G::clone(&self.checkpoint);
        while self.played < keep {
            self.redo().expect("it was allowed the first time");
        }
    }

    /// Makes the last `moves` moves one walk, which a player undoes and redoes whole.
    pub(crate) fn join(&mut self, moves: usize) {
        if moves > 1 {
            self.continues_walk[self.played + 1 - moves..self.played].fill(true);
        }
    }

    /// Whether the move at this index, played or undone, is in one walk with the move before it.
    pub(crate) fn continues_walk(&self, index: usize) -> bool {
        self.continues_walk.get(index) == Some(&true)
    }

    /// How many moves are left after each undo that a player can make, nearest first.
    pub(crate) fn undo_stops(&self) -> impl Iterator<Item = usize> {
        (0..self.played).rev().filter(|&index| !self.continues_walk(index))
    }

    fn count_move(&mut self) {
        self.played += 1;
        if self.played.is_multiple_of(MOVES_PER_CHECKPOINT) {
            self.checkpoint = Arc::new(self.now.clone());
        }
    }
}
