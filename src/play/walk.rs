//! The steps that one click on a far cell stands for.

use super::puzzle::Puzzle;
use super::run::Run;
use crate::rules::Game;
use crate::rules::grid::{Direction, Position};
use crate::rules::room::RoomGame;
use crate::rules::world::Move;

#[derive(Default)]
pub struct Walk {
    /// The rules allow each of them in turn.
    pub steps: Vec<Direction>,
    /// Why they do not end on the cell that was asked for.
    pub obstacle: Option<Obstacle>,
}

pub enum Obstacle {
    NoWay,
    TooFar {
        steps: usize,
        left: usize,
    },
    NotInLine,
    /// The rules refuse the next step, in these words.
    Refused(String),
    WouldLose,
    /// The next step would end the game at home, with cheese left.
    WouldEndEarly,
    /// The next step would cost a beat and leave the mouse where it is, as a mirror does.
    WouldBump,
    SlidPast,
}

impl Walk {
    fn none(obstacle: Obstacle) -> Self {
        Self { steps: Vec::new(), obstacle: Some(obstacle) }
    }

    /// A shortest way through a room, cut short at the last cheese. There is none if the steps
    /// would run out.
    pub fn shortest(game: &RoomGame, goal: Position) -> Self {
        let Some(mut steps) = game.room().path_to(|at| at == goal) else {
            return Self::none(Obstacle::NoWay);
        };
        let mut ahead = game.clone();
        let clears = |&step: &Direction| ahead.play(step).is_ok() && ahead.is_cleared();
        if let Some(last) = steps.iter().position(clears) {
            steps.truncate(last + 1);
        }
        if steps.len() > game.steps_left() {
            return Self::none(Obstacle::TooFar { steps: steps.len(), left: game.steps_left() });
        }
        Self { steps, obstacle: None }
    }

    /// Along a row or a column, for as long as that is safe.
    pub fn straight<G: Puzzle>(run: &Run<G>, goal: Position) -> Self {
        let start = run.now().mouse_at();
        let is_in_line = start.x == goal.x || start.y == goal.y;
        let Some(direction) = start.direction_to(goal).filter(|_| is_in_line) else {
            return Self::none(Obstacle::NotInLine);
        };
        let mut ahead = Run::new(run.now().clone(), run.origin.clone());
        let mut walk = Self::default();
        while ahead.now().mouse_at() != goal && !ahead.is_finished() && walk.obstacle.is_none() {
            if ahead.now().mouse_at().direction_to(goal) != Some(direction) {
                walk.obstacle = Some(Obstacle::SlidPast);
            } else if let Err(obstacle) = try_step(&mut ahead, direction, goal) {
                walk.obstacle = Some(obstacle);
            } else {
                walk.steps.push(direction);
            }
        }
        walk
    }
}

fn try_step<G: Puzzle>(
    run: &mut Run<G>,
    direction: Direction,
    goal: Position,
) -> Result<(), Obstacle> {
    let from = run.now().mouse_at();
    let action = G::action_for(Move::Step(direction)).ok_or(Obstacle::NoWay)?;
    run.play(action).map_err(|refusal| Obstacle::Refused(refusal.to_string()))?;
    let to = run.now().mouse_at();
    if to == from {
        Err(Obstacle::WouldBump)
    } else if run.is_finished() && !G::score(run, None).is_win() {
        Err(Obstacle::WouldLose)
    } else if run.is_finished() && to != goal && run.now().cheese_left() > 0 {
        Err(Obstacle::WouldEndEarly)
    } else {
        Ok(())
    }
}
