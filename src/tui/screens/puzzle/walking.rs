//! What a click on the grid means, and the walk that it starts, played a step at a time.

use std::time::Duration;

use super::stage::PuzzleStage;
use super::view::PuzzleView;
use crate::content::words::messages;
use crate::play::puzzle::Puzzle;
use crate::play::walk::Walk;
use crate::rules::grid::{Direction, Position};
use crate::rules::world::Move;
use crate::tui::context::Context;
use crate::tui::screens::stage::Stage;

/// A walk that is longer than this takes several steps at a time.
const MAX_STRIDES: usize = 30;

pub enum Click {
    /// A cat, by its index.
    Cat(usize),
    /// A neighbouring cell, or the mouse's own. This is the same as its key, even if it loses.
    Move(Move),
    FarCell,
}

impl Click {
    pub fn on(cell: Position, game: &impl Puzzle) -> Self {
        let leads_there = |&direction: &Direction| game.cell_ahead(direction) == Some(cell);
        if let Some(cat) = game.cat_cells().iter().position(|&cat| cat == cell) {
            Self::Cat(cat)
        } else if let Some(direction) = Direction::ALL.into_iter().find(leads_there) {
            Self::Move(Move::Step(direction))
        } else if cell == game.mouse_at() {
            Self::Move(Move::Wait)
        } else {
            Self::FarCell
        }
    }
}

pub struct Walking {
    walk: Walk,
    taken: usize,
}

impl Walking {
    pub fn new<V: PuzzleView>(stage: &PuzzleStage<V>, goal: Position) -> Self {
        Self { walk: V::walk(stage.run(), goal), taken: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.taken == self.walk.steps.len()
    }

    pub fn warning(&self) -> Option<String> {
        self.walk.obstacle.as_ref().map(messages::obstacle)
    }

    /// The time until the next stride, or until the next frame of the last one.
    pub fn due_in<V: PuzzleView>(stage: &PuzzleStage<V>, cx: &Context) -> Duration {
        stage.next_frame(cx).unwrap_or((V::PAUSE / 3).saturating_sub(stage.since_move))
    }

    /// Takes one stride or, if `is_hurried`, all that are left.
    pub fn advance<V: PuzzleView>(
        &mut self,
        stage: &mut PuzzleStage<V>,
        is_hurried: bool,
        cx: &mut Context,
    ) {
        let all = self.walk.steps.len();
        let stride = if is_hurried { all } else { all.div_ceil(MAX_STRIDES) };
        let steps = self.walk.steps[self.taken..].iter().take(stride);
        let actions = steps.filter_map(|&step| V::Game::action_for(Move::Step(step)));
        let actions: Vec<_> = actions.collect();
        let Some((&last, unseen)) = actions.split_last() else { return };
        // Only the last step of a stride is drawn and heard.
        for &action in unseen {
            stage.session.play(action, cx).expect("the walk was tried first");
        }
        stage.moved(None, cx);
        stage.play(last, cx).expect("the walk was tried first");
        self.taken += actions.len();
        stage.session.join_walk(self.taken);
    }
}
