//! The games that the demo plays, worked out by the real solvers and rules.

use super::games::AnyRun;
use super::games::house::VisitSetup;
use super::games::room::{ReadyRoom, RoomRecipe, SPARE_STEPS};
use super::run::Run;
use crate::rules::Game;
use crate::rules::house::Visit;
use crate::rules::night::{self, Night};
use crate::rules::room::{self, RoomGame};
use crate::rules::world::{self, Ending, Mode, Move, World};

/// Every deal in the demo has this seed.
const SEED: u64 = 7;
const MODE: Mode = Mode::Normal;
pub const NAME: &str = "Pip";
/// The Night's level in the demo. It has three mirrors that redirect two gazes.
const NIGHT_LEVEL: usize = 45;
/// The editor's keys for a small board with all four marks, and then its best route.
pub const DRAWING: &str = "s0d@d%dHs$b";

pub fn runs() -> [AnyRun; 5] {
    [
        AnyRun::World(won_board()),
        AnyRun::World(lost_board()),
        AnyRun::Night(won_night()),
        AnyRun::Room(cleared_room()),
        AnyRun::House(short_visit()),
    ]
}

pub fn won_night() -> Run<Night> {
    let run = Run::level(NIGHT_LEVEL);
    run.with_moves(night::solve(run.now()).expect("the levels are tested").moves)
}

pub fn cleared_room() -> Run<RoomGame> {
    let ready = ReadyRoom::dealt(RoomRecipe::default(), SEED);
    let moves = room::solve(&ready.room, usize::MAX).moves;
    ready.run(moves.len() + SPARE_STEPS).with_moves(moves)
}

pub fn won_board() -> Run<World> {
    let run = Run::<World>::dealt(MODE, SEED);
    run.with_moves(world::solve(run.now()).expect("a dealt board can be won").moves)
}

/// Follows the winning route until one wrong move is enough to be seen.
pub fn lost_board() -> Run<World> {
    let mut run = won_board();
    run.retry();
    loop {
        let is_fatal = |&action: &Move| {
            let event = run.now().clone().play(action);
            event.is_ok_and(|event| matches!(event.ending, Some(Ending::Eaten(_))))
        };
        if let Some(losing_move) = Move::ALL.into_iter().find(is_fatal) {
            return run.with_moves([run.history.moves(), &[losing_move]].concat());
        }
        run.history.redo().expect("the demo's route passes a watched cell");
    }
}

/// Takes the first door, then the first item.
pub fn short_visit() -> Run<Visit> {
    let mut run = VisitSetup::built_in(None).run(NAME);
    for wants_item in [false, true] {
        let mut choices = run.now().options().into_iter().map(|(choice, _)| choice);
        let choice = choices
            .find(|choice| choice.is_item() == wants_item)
            .expect("the demo's walk is tested");
        run.history.play(choice).expect("it was on offer");
    }
    run
}
