//! Cheese Eater in the console. Scripts match the plain transcript to the byte.

use std::io::{self, IsTerminal, Write};

use color_eyre::eyre::Result;

use super::commands::{self, Command};
use super::game::{ConsoleGame, Next};
use super::levels;
use super::lines::{self, Console};
use super::puzzle;
use super::result::Afterwards;
use crate::content::words::describe::Describe;
use crate::content::words::puzzle::{PuzzleWords, par_clause};
use crate::content::words::{self, messages, sharing};
use crate::play::games::room::{self, ReadyRoom, RoomSetup};
use crate::play::origin::Origin;
use crate::play::puzzle::Analysis;
use crate::play::run::Run;
use crate::progress::saves;
use crate::progress::session::{Opening, Session};
use crate::rules::Game;
use crate::rules::room::{Room, RoomGame};
use crate::rules::world::Move;
use crate::text;

impl ConsoleGame for RoomGame {
    fn open(console: &mut Console, setup: RoomSetup) -> Result<Next> {
        let ready = match setup {
            RoomSetup::Levels => match levels::choose::<Self>(console, RoomSetup::Levels)? {
                Some(number) => ReadyRoom::level(number, None),
                None => return Ok(None),
            },
            setup => setup.or_deal(),
        };
        let label = words::origin::label(&ready.origin);
        let lesson = words::room::lesson(&ready.origin);
        if lesson.is_none() {
            note_on_stderr(console, &label)?;
        }
        welcome(console)?;
        if console.describe || lesson.is_some() {
            let par = Analysis::of(ready.run(0).start(), &|| true).par;
            console.say(format!("This is {label}{}.", par_clause(par)))?;
            let title = Some(ready.room.title().to_owned()).filter(|title| !title.is_empty());
            console.say_all(lesson.or(title))?;
        }
        let (opening, saved_steps) = match console.is_bare() {
            true => (Opening::Afresh, None),
            false => (Opening::Resume, saves::steps_to_resume(&ready, &console.player.profile)),
        };
        let steps = match ready.steps_or(saved_steps) {
            None => ask_steps(console, &ready.room)?,
            given => given,
        };
        let Some(steps) = steps else { return say_goodbye(console).map(|()| None) };
        let session = console.open(ready.run(steps), opening);
        play(console, session)
    }

    fn play_session(console: &mut Console, session: Session<Self>) -> Result<Next> {
        welcome(console)?;
        play(console, session)
    }
}

/// Tells a person what the plain transcript has no place for.
fn note_on_stderr(console: &Console, words: &str) -> Result<()> {
    if !console.describe && console.is_interactive && io::stderr().is_terminal() {
        writeln!(io::stderr(), "({words})")?;
    }
    Ok(())
}

fn welcome(console: &mut Console) -> Result<()> {
    console.say(words::room::WELCOME)?;
    if console.describe {
        return puzzle::say_words::<RoomGame>(console);
    }
    console.say("=".repeat(39))
}

/// A listener is offered a number, and takes it with `ok` or with a first line of moves.
fn ask_steps(console: &mut Console, room: &Room) -> Result<Option<usize>> {
    let offer = console.describe.then(|| room::offered_steps(room));
    console.say_all(offer.map(|steps| format!("Type ok, or just move, to take {steps} steps.")))?;
    loop {
        console.prompt(words::room::ASK_STEPS)?;
        let typed = console.read_line()?;
        let Some(typed) = typed.filter(|typed| !console.is_interactive || !lines::is_quit(typed))
        else {
            return console.say("").map(|()| None);
        };
        let commands = commands::read(&typed);
        let is_move = matches!(commands.front(), Some((Command::Play(Move::Step(_)), _)));
        if offer.is_some() && is_move {
            console.commands = commands;
            return Ok(offer);
        }
        if offer.is_some() && text::plain_answer(&typed) == "ok" {
            return Ok(offer);
        }
        match room::parse_steps(&typed, 0) {
            Ok(steps) => return Ok(Some(steps)),
            Err(complaint) => console.say(messages::warning(complaint))?,
        }
    }
}

fn play(console: &mut Console, mut session: Session<RoomGame>) -> Result<Next> {
    let (run, analysis) = (session.run(), session.analysis());
    match RoomGame::caveat(run.start(), analysis) {
        Some(caveat) if console.describe => console.say(caveat)?,
        Some(caveat) => note_on_stderr(console, &caveat)?,
        None => {}
    }
    console.say_all(sharing::to_beat(run, analysis.par))?;
    let tells_result = console.describe || is_one_of_many(console, run);
    if tells_result {
        puzzle::say_standing(console, &session)?;
    }
    if console.describe {
        console.say_all(run.now().overview())?;
    } else if let Origin::Level(_) = run.origin {
        console.say(format!("You have {}.", text::count(run.now().steps_left(), "step")))?;
    }
    let next = loop {
        puzzle::take_turns(console, &mut session, plain_turn)?;
        let (run, analysis) = (session.run(), session.analysis());
        if tells_result {
            console.say(RoomGame::summary(run, analysis))?;
        }
        if !run.is_finished() {
            break None;
        }
        console.say_all(sharing::who_won(run))?;
        if (console.is_interactive && tells_result) || matches!(run.origin, Origin::Level(_)) {
            console.say(session.grade())?;
        }
        if !tells_result || !console.is_interactive {
            break None;
        }
        let own = session.result(&console.player);
        puzzle::say_advice(console, &session, &own)?;
        match puzzle::ask_what_next(console, &mut session, own)? {
            Afterwards::Continue(()) => {}
            Afterwards::Break(next) => break next,
        }
    };
    if next.is_none() {
        say_goodbye(console)?;
    }
    Ok(next)
}

/// Whether the room is numbered, or a person has somewhere to go after it. If not, `--plain` is the
/// brief's transcript.
fn is_one_of_many(console: &Console, run: &Run<RoomGame>) -> bool {
    match run.origin {
        Origin::Level(_) => true,
        Origin::Pack(_) => console.is_interactive,
        _ => console.is_browsing(),
    }
}

fn say_goodbye(console: &mut Console) -> Result<()> {
    if !console.describe {
        console.say("=".repeat(50))?;
    }
    console.say(words::room::THANKS)
}

fn plain_turn(console: &mut Console, session: &mut Session<RoomGame>) -> Result<bool> {
    let run = session.run();
    console.say_all(["", &words::room::cheese_count(run.now())])?;
    console.prompt(&run.now().room().print_room())?;
    // The transcript walks on until the steps are spent, but a person has won with the last cheese.
    if run.now().is_over() || (is_one_of_many(console, run) && run.is_finished()) {
        return Ok(false);
    }
    console.prompt("Enter the next step you'd like the mouse to take (WASD): ")?;
    match console.next_command_read_by(commands::read_word_by_word)? {
        None | Some(Command::Quit) => return console.say("").map(|()| false),
        Some(Command::Play(Move::Step(direction))) => {
            let refusal = session.play(direction, &mut console.player).err();
            console.say_all(refusal.map(messages::warning))?;
        }
        Some(Command::Play(wait)) => {
            console.say(messages::unknown_move(&wait.key().to_string()))?
        }
        Some(Command::Unknown(word)) => console.say(messages::unknown_move(&word))?,
        Some(other) => puzzle::run_command(console, other, session)?,
    }
    Ok(true)
}
