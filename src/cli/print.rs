//! `deal` and `solve`: the commands that print and play nothing.

use std::io::{self, Write};

use color_eyre::eyre::{OptionExt, Result, ensure};

use super::args::{Dealt, Level};
use crate::rules::{Route, room, world};

pub fn deal(what: Dealt) -> Result<()> {
    let file = match what {
        Dealt::Level(Level::Room(args)) => {
            let start = args.start()?;
            format!("; {}\n{}", start.origin.command("room"), start.room)
        }
        Dealt::Level(Level::World(args)) => {
            let run = args.run()?;
            format!("; {}\n{}", run.origin.command("world"), run.now())
        }
        Dealt::House => crate::gallery::built_in_house_file(),
    };
    Ok(io::stdout().write_all(file.as_bytes())?)
}

pub fn solve(level: Level) -> Result<()> {
    match level {
        Level::Room(args) => {
            let room = args.start()?.room;
            let route = room::solve(&room, usize::MAX);
            let (reached, all) = (route.cheese, room.cheese_left());
            ensure!(
                reached == all,
                "this room cannot be cleared: only {reached} of its {all} cheese can be reached"
            );
            let par = route.moves.len();
            if let Some(steps) = args.steps.filter(|_| route.is_best) {
                ensure!(
                    par <= steps,
                    "this room cannot be cleared in {steps} steps: its par is {par}"
                );
            }
            print_route(&route, "steps", |way| way.key())
        }
        Level::World(args) => {
            let run = args.run()?;
            let route = world::solve(run.now())
                .ok_or_eyre("this board cannot be won: there is no way home")?;
            let (carried, all) = (route.cheese, run.now().cheese_left());
            ensure!(
                carried == all || !route.is_best,
                "this board cannot be cleared: the best way home takes {carried} of its {all} cheese"
            );
            print_route(&route, "beats", |action| action.key())
        }
    }
}

/// Only a proven length is called par; any other goes by its `unit`.
fn print_route<M>(route: &Route<M>, unit: &str, key: fn(&M) -> char) -> Result<()> {
    let name = if route.is_best { "par" } else { unit };
    let keys: String = route.moves.iter().map(key).collect();
    Ok(writeln!(io::stdout(), "{name} {}\nroute {keys}", route.moves.len())?)
}
