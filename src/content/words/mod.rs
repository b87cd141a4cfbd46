//! Events and results as sentences, for both front ends.
//!
//! Scripts match on the messages in capitals and on the cheese count: never reword them.

pub mod describe;

use std::fmt::Display;

use jiff::civil::Date;

use crate::rules::Route;
use crate::rules::grid::Direction;
use crate::rules::house::{Choice, Visit};
use crate::rules::room::{self, RoomGame};
use crate::rules::world::{self, Cat, Ending, Move, World};
use crate::run::Run;
use crate::score::{MAX_STARS, Score};
use crate::text::{self, count};

pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";

pub fn warning(cause: impl Display) -> String {
    format!("WARNING: {cause}")
}

pub fn unknown_move(typed: &str) -> String {
    warning(format!("Didn't recognize move command: {}", text::one_line(typed, 60)))
}

pub fn cheese_count(game: &RoomGame) -> String {
    format!("The mouse has eaten {} cheese!", game.eaten())
}

pub fn ending(world: &World) -> Vec<String> {
    match world.ending() {
        None => Vec::new(),
        Some(Ending::Home) => vec![
            "CHEEKY MOUSE: Hooray!".into(),
            "CHEEKY MOUSE: Congratulations! You win the Game.".into(),
            format!("CHEEKY MOUSE: Total cheese points earned={}", world.points()),
        ],
        Some(Ending::Trapped) => vec![
            "CHEEKY MOUSE: Ouch, I'm trapped.".into(),
            format!("MOUSE TRAP: CheekyMouse is trapped at grid cell {}.", world.mouse()),
        ],
        Some(Ending::Eaten(_)) => vec![format!(
            "LAZY CAT: Game Over! No more hassle from CheekyMouse! Saved {} pieces of cheese.",
            world.cheese_left()
        )],
    }
}

/// "asleep, wakes in 2"
pub fn cat_state(cat: Cat, beat: usize) -> String {
    let state = if cat.is_awake(beat) { "awake, sleeps" } else { "asleep, wakes" };
    format!("{state} in {}", cat.countdown(beat))
}

/// How the run compares with `best`, the solver's route for the same steps.
pub fn room_lesson(run: &Run<RoomGame>, best: &Route<Direction>, par: Option<usize>) -> String {
    let (eaten, steps) = (run.now().eaten(), run.history.start().steps_left());
    if run.now().is_cleared() {
        let taken = count(run.steps_taken(), "step");
        return format!("You ate all {eaten} in {taken}{}.", par_clause(par));
    }
    let possible = best.cheese.max(eaten);
    let bound = if best.is_best { "" } else { "at least " };
    let verb = if possible == 1 { "was" } else { "were" };
    format!("You ate {eaten}; {bound}{possible} {verb} possible in {}.", count(steps, "step"))
}

pub fn world_lesson(run: &Run<World>, par: Option<usize>) -> String {
    let world = run.now();
    let haul = format!("{} of {} cheese", world.points(), run.history.start().cheese_left());
    match world.ending() {
        Some(Ending::Home) => format!(
            "Home with {haul} in {}{}.",
            count(run.history.moves().len(), "beat"),
            par_clause(par)
        ),
        Some(Ending::Trapped) => format!("Trapped on cell {} with {haul}.", world.mouse()),
        Some(Ending::Eaten(cat)) => {
            format!("The cat on cell {} saw you on cell {}, with {haul}.", cat.cell, world.mouse())
        }
        None => format!("Stopped on cell {} with {haul}.", world.mouse()),
    }
}

pub fn par_clause(par: Option<usize>) -> String {
    par.map(|par| format!("; par is {par}")).unwrap_or_default()
}

/// "2 of 3 stars, assisted"
pub fn stars(score: Score) -> String {
    format!(
        "{} of {MAX_STARS} stars{}",
        score.stars,
        if score.assisted { ", assisted" } else { "" }
    )
}

/// The day's result in a line to paste. It is ASCII, so that it survives any chat.
pub fn daily_line(
    date: Date,
    run: &Run<World>,
    par: Option<usize>,
    streak: Option<usize>,
) -> String {
    let score = Score::of_world(run, par);
    let stars = score.star_bar().replace('★', "*").replace('☆', "-");
    let haul = format!("{}/{} cheese", score.cheese, run.history.start().cheese_left());
    let par = par.map(|par| format!(" (par {par})")).unwrap_or_default();
    let result =
        if score.stars > 0 { count(score.moves, "beat") + &par } else { "caught".to_owned() };
    let assisted = if score.assisted { ", assisted" } else { "" };
    let streak = streak.map(|days| format!(", streak {days}")).unwrap_or_default();
    format!("Mousehole {date} [{stars}] {haul}, {result}{assisted}{streak}")
}

/// One of a room's options, under the number that picks it.
pub fn option(index: usize, (choice, words): (Choice, &str)) -> String {
    format!("{}. {} \"{words}\"", index + 1, if choice.is_item() { "explore" } else { "go to" })
}

pub fn backpack(visit: &Visit) -> String {
    visit.backpack().map(|item| format!("Your backpack holds the {item}.")).unwrap_or_default()
}

/// The line that closes a visit to the house.
pub fn game_over(visit: &Visit) -> String {
    format!("GAME OVER, {}. {}", visit.name(), visit.farewell()).trim_end().to_owned()
}

/// The next move of a best route, if there is one, and a sentence about it.
pub struct Hint {
    pub action: Option<Move>,
    pub sentence: String,
}

impl Hint {
    pub fn for_room(game: &RoomGame) -> Self {
        let route = room::solve(game.room(), game.steps_left());
        let Some(&way) = route.moves.first() else {
            return Self::none("No cheese is in reach of the steps that are left.");
        };
        let why = if route.is_best {
            format!("{} cheese in {}", route.cheese, count(route.moves.len(), "step"))
        } else {
            "the nearest cheese is that way".to_owned()
        };
        Self::play(Move::Step(way), &why)
    }

    pub fn for_world(world: &World) -> Self {
        let Some(route) = world::solve(world) else {
            return Self::none("There is no way home from here. Undo or retry.");
        };
        let haul = match world.cheese_left() - route.cheese {
            0 => "with every cheese".to_owned(),
            _ if !route.is_best => "by the quickest way".to_owned(),
            lost => format!("but {lost} cheese is out of reach"),
        };
        Self::play(route.moves[0], &format!("home in {}, {haul}", count(route.moves.len(), "beat")))
    }

    fn play(action: Move, why: &str) -> Self {
        let what = match action {
            Move::Step(way) => format!("go {}", way.name()),
            Move::Wait => "wait".to_owned(),
        };
        Self { action: Some(action), sentence: format!("Hint: {what} ({why}).") }
    }

    fn none(why: &str) -> Self {
        Self { action: None, sentence: format!("Hint: {why}") }
    }
}
