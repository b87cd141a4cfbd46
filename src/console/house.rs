//! Haunted House in the console.

use std::convert::Infallible;

use color_eyre::eyre::Result;

use super::game::ConsoleGame;
use super::lines::Console;
use crate::content::floor_map::{FloorMap, Zoom};
use crate::content::gallery::Gallery;
use crate::content::words::house as words;
use crate::play::games::house::HouseSetup;
use crate::play::run::Run;
use crate::rules::Game;
use crate::rules::house::{Answer, Visit};
use crate::text;

const PAGE_WIDTH: usize = 79;

impl ConsoleGame for Visit {
    fn open(console: &mut Console, setup: HouseSetup) -> Result<()> {
        // The console reads none of the player's files, so it has no journal to open.
        let HouseSetup::Walk(visit_setup) = setup else { return Ok(()) };
        let name = match visit_setup.name.clone() {
            None => console.ask("What is your name? ", |name| Ok::<_, Infallible>(name.into()))?,
            given => given,
        };
        name.map_or(Ok(()), |name| Self::play_run(console, visit_setup.run(&name)))
    }

    fn play_run(console: &mut Console, mut run: Run<Self>) -> Result<()> {
        console.say(run.now().welcome())?;
        map(console, run.now())?;
        console.take_turns(&mut run, turn)?;
        let visit = run.now();
        if let Some(item) = visit.item() {
            console.say("")?;
            let gallery = Gallery::of(&visit.house);
            if let Some(picture) =
                gallery.get(item.picture.as_deref()).filter(|_| !console.describe)
            {
                console.say_all(picture.lines.lines().map(text::printable))?;
            }
            console.say_all([visit.story(), words::backpack(visit), words::game_over(visit)])?;
        }
        map(console, visit)
    }
}

fn turn(console: &mut Console, run: &mut Run<Visit>) -> Result<bool> {
    let visit = run.now();
    console.say_all([String::new(), format!("{}. {}", visit.room_name(), visit.story())])?;
    for (index, option) in visit.options().into_iter().enumerate() {
        console.say(format!("  {}", words::option(index, option)))?;
    }
    match read_answer(console, visit)? {
        None | Some(Answer::Quit) => return Ok(false),
        Some(Answer::Choice(choice)) => drop(run.play(choice)?),
        // Each turn begins with a look.
        Some(Answer::Look) => {}
        Some(Answer::Ask(_) | Answer::Decline) => console.say(words::DECLINED)?,
        Some(Answer::Map) => map(console, visit)?,
        Some(Answer::Help) => console.say(words::HOW_TO_ANSWER)?,
        Some(Answer::Backpack) => console.say(words::backpack(visit))?,
        Some(Answer::Undo) => console.undo(run)?,
        Some(Answer::Redo) => console.redo(run)?,
        Some(Answer::Retry) => run.retry(),
    }
    Ok(!run.now().is_over())
}

/// Reads an answer, and the reply to any question that it raises. `None` is the end of the input.
fn read_answer(console: &mut Console, visit: &Visit) -> Result<Option<Answer>> {
    let prompt = format!("What now, {}? ", visit.name());
    let mut answer = console.ask(&prompt, |typed| visit.understand(typed, None))?;
    while let Some(Answer::Ask(item)) = answer {
        let prompt = format!("{} ", words::question(visit, item));
        answer = console.ask(&prompt, |typed| visit.understand(typed, Some(item)))?;
    }
    Ok(answer)
}

fn map(console: &mut Console, visit: &Visit) -> Result<()> {
    let floors = &visit.house.floors;
    let location = words::location(visit);
    if console.describe {
        return console.say(format!("You are here: {location}."));
    }
    let column =
        floors.iter().map(|floor| floor.plan.width.max(floor.name.len())).max().unwrap_or(0) + 2;
    let drawings: Vec<Vec<String>> = (floors.iter().enumerate())
        .map(|(number, floor)| {
            [vec![floor.name.clone()], FloorMap::new(visit, number, Zoom::NONE).ascii()].concat()
        })
        .collect();
    for side_by_side in drawings.chunks(((PAGE_WIDTH + 2) / column).max(1)) {
        console.say("")?;
        for y in 0..side_by_side.iter().map(Vec::len).max().unwrap_or(0) {
            let cells = side_by_side
                .iter()
                .map(|rows| format!("{:column$}", rows.get(y).map_or("", String::as_str)));
            console.say(cells.collect::<String>().trim_end())?;
        }
    }
    console.say(format!("@ is you: {location}."))
}
