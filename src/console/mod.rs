//! Line-by-line play: for pipes, dumb terminals and screen readers.

mod board;
mod calendar;
mod campaign;
mod codes;
mod commands;
mod game;
mod house;
mod levels;
mod library;
mod lines;
mod menu;
mod night;
mod player;
mod puzzle;
mod result;
mod room;
mod world;

use color_eyre::eyre::Result;

use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::games::{AnyRun, with_run, with_setup};
use crate::play::tour;
use crate::progress::session::Opening;
use crate::progress::{Progress, packs};
use crate::store::library::LibraryFolder;
use crate::store::recording::Recording;
use game::{ConsoleGame, Next};
use lines::Console;
pub use player::Player;

#[derive(Debug, thiserror::Error)]
#[error(
    "the editor needs a full screen, so it cannot run in a pipe or with --plain or --describe; \
    `mousehole deal` prints a level as a file, to change in any text editor"
)]
pub struct NeedsScreen;

/// `person` is nothing when a script is typing.
pub fn play(
    destination: Destination,
    describe: bool,
    recording: Option<Recording>,
    person: Option<Player>,
) -> Result<()> {
    let mut console = Console::new(describe, recording, person);
    let played = follow(&mut console, destination);
    console.player.profile.wait_for_days();
    // Progress is written even if the terminal has gone.
    let flushed = console.flush_progress();
    played.and(flushed)?;
    console.say_all(console.player.unsaved_work().rescue_lines())
}

/// Opens a destination, and then each one that it leads to.
fn follow(console: &mut Console, first: Destination) -> Result<()> {
    let mut next = Some(first);
    while let Some(destination) = next {
        next = open(console, destination)?.or_else(|| console.return_to.take());
        console.commands.clear();
        if next.is_some() {
            console.say_to_person("")?;
        }
    }
    Ok(())
}

fn open(console: &mut Console, destination: Destination) -> Result<Next> {
    console.player.reload();
    match destination {
        Destination::Menu => {
            while let Some(destination) = menu::choose(console)? {
                console.say_to_person("")?;
                follow(console, destination)?;
                if console.has_script_ended()? {
                    break;
                }
                console.say("")?;
                console.player.reload();
            }
            Ok(None)
        }
        Destination::Game(setup) => with_setup!(setup, G, setup => G::open(console, setup)),
        Destination::Play(run) => play_run(console, run, Opening::Resume),
        Destination::Continue(name, run) => play_run(console, run, Opening::Continue(name)),
        Destination::TakeOver(run) => play_run(console, run, Opening::Takeover),
        // To print a transcript, the recorded moves are played as if they were typed.
        Destination::Replay(run) => with_run!(run, run => {
            let (mut watcher, run) = console.watching(&run);
            let session = watcher.open(run, Opening::Unscored);
            ConsoleGame::play_session(&mut watcher, session)
        }),
        Destination::Code(challenge) => {
            let game = packs::receive_code(challenge, &mut console.player);
            open(console, game)
        }
        Destination::Codes(pack) => {
            codes::receive(console, pack)?.map_or(Ok(None), |opening| open(console, opening))
        }
        Destination::Pack(pack) if console.is_interactive => {
            let first = packs::first_to_play(&pack, console.player.profile());
            first.map_or(Ok(None), |place| open(console, Destination::in_pack(place)))
        }
        // A script is offered no next level, so it gets each in turn.
        Destination::Pack(pack) => {
            for place in pack.places() {
                follow(console, Destination::in_pack(place))?;
                if console.has_script_ended()? {
                    break;
                }
            }
            Ok(None)
        }
        Destination::Workshop(WorkshopPlace::Levels) => {
            library::choose(console, LibraryFolder::Levels)
        }
        Destination::Workshop(WorkshopPlace::Runs) => library::choose(console, LibraryFolder::Runs),
        Destination::Workshop(WorkshopPlace::Pack(folder)) => {
            library::choose(console, LibraryFolder::Pack(folder))
        }
        Destination::Workshop(WorkshopPlace::Code(pasted)) => codes::take_codes(console, pasted),
        Destination::Workshop(WorkshopPlace::Results(pack)) => codes::results(console, &pack),
        Destination::Workshop(WorkshopPlace::NewLevel | WorkshopPlace::Editor(..)) => {
            Err(NeedsScreen.into())
        }
        Destination::Demo => {
            for run in tour::runs() {
                open(console, Destination::Replay(run))?;
            }
            Ok(None)
        }
    }
}

fn play_run(console: &mut Console, run: AnyRun, opening: Opening) -> Result<Next> {
    with_run!(run, run => {
        let session = console.open(run, opening);
        ConsoleGame::play_session(console, session)
    })
}
