//! Line-by-line play: for pipes, dumb terminals and screen readers.

mod board;
mod commands;
mod game;
mod house;
mod lines;
mod menu;
mod night;
mod room;
mod world;

use color_eyre::eyre::Result;

use crate::play::destination::Destination;
use crate::play::games::{with_run, with_setup};
use crate::play::tour;
use crate::store::recording::Recording;
use game::ConsoleGame;
use lines::Console;

#[derive(Debug, thiserror::Error)]
#[error(
    "the editor needs a full screen, so it cannot run in a pipe or with --plain or --describe; \
    `mousehole deal` prints a level as a file, to change in any text editor"
)]
pub struct NeedsScreen;

pub fn play(destination: Destination, describe: bool, recording: Option<Recording>) -> Result<()> {
    open(&mut Console::new(describe, recording), destination)
}

fn open(console: &mut Console, destination: Destination) -> Result<()> {
    match destination {
        Destination::Menu => {
            while let Some(destination) = menu::choose(console)? {
                open(console, destination)?;
                console.commands.clear();
                if console.has_script_ended()? {
                    break;
                }
                console.say("")?;
            }
            Ok(())
        }
        Destination::Game(setup) => with_setup!(setup, G, setup => G::open(console, setup)),
        Destination::Play(run) => with_run!(run, run => ConsoleGame::play_run(console, run)),
        // To print a transcript, the recorded moves are played as if they were typed.
        Destination::Replay(run) => with_run!(run, run => {
            let run = console.type_moves(&run);
            ConsoleGame::play_run(console, run)
        }),
        Destination::Code(challenge) => open(console, Destination::on_code(challenge)),
        Destination::Pack(pack) | Destination::Codes(pack) => {
            for place in pack.places() {
                open(console, Destination::in_pack(place))?;
                console.commands.clear();
                if console.has_script_ended()? {
                    break;
                }
            }
            Ok(())
        }
        Destination::Workshop(_) => Err(NeedsScreen.into()),
        Destination::Demo => {
            tour::runs().into_iter().try_for_each(|run| open(console, Destination::Replay(run)))
        }
    }
}
