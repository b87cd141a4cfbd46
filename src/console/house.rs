//! Haunted House in the console.

use std::convert::Infallible;

use color_eyre::eyre::Result;

use super::commands::Command;
use super::game::{ConsoleGame, Next};
use super::lines::{self, Console};
use super::result::{self, Afterwards, GameOver};
use crate::content::floor_map::{FloorMap, Zoom};
use crate::content::gallery::Gallery;
use crate::content::words::{house as words, messages, sharing};
use crate::play::games::house::HouseSetup;
use crate::progress::session::{Opening, Session};
use crate::progress::tally::ending_tally;
use crate::progress::{Progress, journal};
use crate::rules::Game;
use crate::rules::house::{Answer, House, Visit};
use crate::text;

const PAGE_WIDTH: usize = 79;

impl ConsoleGame for Visit {
    fn open(console: &mut Console, setup: HouseSetup) -> Result<Next> {
        let HouseSetup::Walk(visit_setup) = setup else {
            return read_journal(console).map(|()| None);
        };
        let name = match visit_setup.name.clone() {
            None => ask_name(console)?,
            given => given,
        };
        let Some(run) = name.map(|name| visit_setup.run(&name)) else { return Ok(None) };
        let opening = if console.is_bare() { Opening::Afresh } else { Opening::Resume };
        let session = console.open(run, opening);
        Self::play_session(console, session)
    }

    fn play_session(console: &mut Console, mut session: Session<Self>) -> Result<Next> {
        let run = session.run();
        console.say(run.now().welcome())?;
        console
            .say_all(session.is_resumed().then(|| messages::resumed(run.moves_made(), "choice")))?;
        map(console, run.now())?;
        loop {
            console.take_turns(&mut session, turn)?;
            let run = session.run();
            tell_ending(console, run.now())?;
            map(console, run.now())?;
            if !console.is_interactive || !run.is_finished() {
                return Ok(None);
            }
            if session.is_new_ending() {
                let tally = ending_tally(&console.player.profile().journal);
                console.say(format!("New in your journal: {tally}."))?;
            }
            if console.is_bare() {
                return Ok(None);
            }
            if let Afterwards::Break(next) = ask_what_next(console, &mut session)? {
                return Ok(next);
            }
        }
    }
}

/// A person who is not held to the brief is offered the name that their saves are under.
fn ask_name(console: &mut Console) -> Result<Option<String>> {
    const PROMPT: &str = "What is your name? ";
    if console.is_bare() || !console.is_interactive {
        return console.ask(PROMPT, |name| Ok::<_, Infallible>(name.into()));
    }
    let offer = journal::offered_name(&console.player.profile().journal).to_owned();
    console.say(format!("Type ok to go in as {}.", text::printable(&offer)))?;
    console.ask_or_quit(PROMPT, |name| {
        Ok::<_, Infallible>(if text::plain_answer(name) == "ok" { &offer } else { name }.to_owned())
    })
}

fn tell_ending(console: &mut Console, visit: &Visit) -> Result<()> {
    let Some(item) = visit.item() else { return Ok(()) };
    console.say("")?;
    let gallery = Gallery::of(&visit.house);
    if let Some(picture) = gallery.get(item.picture.as_deref()).filter(|_| !console.describe) {
        console.say_all(picture.lines.lines().map(text::printable))?;
    }
    console.say_all([visit.story(), words::backpack(visit), words::game_over(visit)])
}

fn ask_what_next(console: &mut Console, session: &mut Session<Visit>) -> Result<Afterwards> {
    let summary = sharing::ending(session.run().now());
    let game_over = GameOver {
        prompt: "Type retry, undo, share, keep or quit: ",
        line_to_share: format!("Mousehole: {summary}"),
        summary,
        onward: None,
    };
    result::ask(console, session, game_over, |console, session, command| {
        let visit = session.run().now();
        let answer = match command {
            Command::Look => Some(Answer::Look),
            Command::Unknown(word) => {
                visit.read_line(&word, None).ok().map(|request| request.answer)
            }
            _ => None,
        };
        match answer {
            Some(Answer::Look) => tell_ending(console, visit),
            Some(Answer::Map) => map(console, visit),
            Some(Answer::Backpack) => console.say(words::backpack(visit)),
            Some(Answer::Journal) => read_journal(console),
            _ => console.say(words::WORDS_ON_AN_ENDING),
        }
    })
}

fn read_journal(console: &mut Console) -> Result<()> {
    let (house, pages) = (House::built_in(), console.player.profile().journal.clone());
    let endings: Vec<_> = house.endings().collect();
    console.say(format!("Journal: {}.", ending_tally(&pages)))?;
    for (number, &ending) in (1..).zip(&endings).filter(|&(_, &ending)| pages.has(ending)) {
        let room = &house.rooms[ending.room];
        console.say(format!("  {number}. The {}, {}.", room.items[ending.item].name, room.name))?;
    }
    let find = |number: &str| lines::pick(&endings, number).copied();
    while let Some(ending) = console.choose("Type a page's number, or quit: ", find)? {
        let visit = journal::page(&pages, ending);
        let story = match pages.has(ending) {
            true => format!("{} {}", visit.story(), visit.farewell()),
            false => journal::BLANK_PAGE.to_owned(),
        };
        console.say(format!("{}. {story}", visit.room_name()))?;
    }
    Ok(())
}

fn turn(console: &mut Console, session: &mut Session<Visit>) -> Result<bool> {
    let visit = session.run().now();
    console.say_all([String::new(), format!("{}. {}", visit.room_name(), visit.story())])?;
    for (index, option) in visit.options().into_iter().enumerate() {
        console.say(format!("  {}", words::option(index, option)))?;
    }
    let moves = session.run().moves_made();
    loop {
        let visit = session.run().now();
        match read_answer(console, visit)? {
            None | Some(Answer::Quit) => return Ok(false),
            Some(Answer::Choice(choice)) => drop(session.play(choice, &mut console.player)?),
            // Each turn begins with a look.
            Some(Answer::Look) => return Ok(true),
            Some(Answer::Ask(_) | Answer::Decline) => console.say(words::DECLINED)?,
            Some(Answer::Map) => map(console, visit)?,
            Some(Answer::Help) => console.say(words::HOW_TO_ANSWER)?,
            Some(Answer::Backpack) => console.say(words::backpack(visit))?,
            Some(Answer::Journal) => read_journal(console)?,
            Some(Answer::Share | Answer::Keep) => console.say(words::NO_ENDING_YET)?,
            Some(Answer::Undo) => console.undo(session)?,
            Some(Answer::Redo) => console.redo(session)?,
            Some(Answer::Retry) => {
                session.retry(&mut console.player);
                return Ok(true);
            }
        }
        // A listener does not hear the room again while they stay in it.
        if !console.describe || session.run().moves_made() != moves {
            return Ok(!session.run().now().is_over());
        }
    }
}

/// Reads an answer, and the reply to any question that it raises. `None` is the end of the input.
fn read_answer(console: &mut Console, visit: &Visit) -> Result<Option<Answer>> {
    let mut asked = None;
    loop {
        let prompt = match asked {
            Some(item) => format!("{} ", words::question(visit, item)),
            None => format!("What now, {}? ", visit.name()),
        };
        let Some(request) = console.ask(&prompt, |typed| visit.read_line(typed, asked))? else {
            return Ok(None);
        };
        console.say_all(request.left_out.as_deref().map(words::left_out))?;
        match request.answer {
            Answer::Ask(item) => asked = Some(item),
            answer => return Ok(Some(answer)),
        }
    }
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
