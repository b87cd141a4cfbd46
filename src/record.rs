//! A run as text, and back. Records and saves are the same format; docs/files.md describes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::origin::Origin;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::house::{House, Visit};
use crate::rules::level_file::LevelError;
use crate::rules::room::RoomGame;
use crate::rules::world::{Move, World};
use crate::run::{self, AnyRun, Pace, Run};
use crate::text;

const FORMAT: u32 = 1;
pub const FIRST_LINE: &str = "# A Mousehole record. Watch it with: mousehole replay FILE";
const KEYS_PER_LINE: usize = 40;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordFile {
    format: u32,
    game: Spanned<String>,
    origin: Spanned<String>,
    steps: Option<Spanned<usize>>,
    pace: Option<Pace>,
    name: Option<String>,
    #[serde(default)]
    assisted: bool,
    /// Left out for the built-in house.
    level: Option<Spanned<String>>,
    moves: Vec<Spanned<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<Spanned<String>>,
}

/// How a game's moves are written: in the words that console play takes.
pub trait Spelled: Game {
    fn spell(from: &Self, moves: &[Self::Move]) -> Vec<String>;

    /// The moves on one line, which `self` is about to play.
    fn read_line(&self, line: &str) -> Result<Vec<Self::Move>, String>;
}

fn spell_keys(keys: impl Iterator<Item = char>) -> Vec<String> {
    keys.collect::<Vec<_>>().chunks(KEYS_PER_LINE).map(String::from_iter).collect()
}

fn read_keys<M>(line: &str, from_key: fn(char) -> Option<M>) -> Result<Vec<M>, String> {
    let keys = line.chars().filter(|key| !key.is_whitespace());
    keys.map(|key| from_key(key).ok_or_else(|| format!("'{key}' is not a move"))).collect()
}

impl Spelled for RoomGame {
    fn spell(_: &Self, moves: &[Direction]) -> Vec<String> {
        spell_keys(moves.iter().map(|way| way.key()))
    }

    fn read_line(&self, line: &str) -> Result<Vec<Direction>, String> {
        read_keys(line, Direction::from_key)
    }
}

impl Spelled for World {
    fn spell(_: &Self, moves: &[Move]) -> Vec<String> {
        spell_keys(moves.iter().map(|action| action.key()))
    }

    fn read_line(&self, line: &str) -> Result<Vec<Move>, String> {
        read_keys(line, Move::from_key)
    }
}

impl Spelled for Visit {
    fn spell(from: &Self, moves: &[Self::Move]) -> Vec<String> {
        let mut visit = from.clone();
        let say = |&choice| {
            let words = visit.options().iter().find(|(option, _)| *option == choice)?.1.to_owned();
            visit.play(choice).ok().map(|_| words)
        };
        moves.iter().map_while(say).collect()
    }

    fn read_line(&self, line: &str) -> Result<Vec<Self::Move>, String> {
        self.choose(line).map(|choice| vec![choice]).map_err(|refusal| refusal.to_string())
    }
}

pub fn write(run: &AnyRun) -> String {
    let file = match run {
        AnyRun::Room(run) => {
            let start = run.history.start();
            let steps = Some(unplaced(start.steps_left()));
            RecordFile { steps, ..RecordFile::of("room", run, Some(start.room().to_string())) }
        }
        AnyRun::World(run, pace) => {
            let level = Some(run.history.start().to_string());
            RecordFile { pace: Some(*pace), ..RecordFile::of("world", run, level) }
        }
        AnyRun::House(run) => {
            let (house, name) = (&run.now().house, Some(run.now().name().to_owned()));
            let level = (!house.is_built_in()).then(|| house.source.clone());
            RecordFile { name, ..RecordFile::of("house", run, level) }
        }
    };
    format!("{FIRST_LINE}\n{}", toml::to_string_pretty(&file).expect("a record is plain TOML"))
}

pub fn read(source: &str) -> Result<AnyRun, LevelError> {
    let source = &text::tidy(source);
    check_format(source)?;
    let file: RecordFile =
        toml::from_str(source).map_err(|error| LevelError::from_toml(source, &error))?;
    let missing =
        |field| blame(source, &file.game, format!("a record of this game needs `{field}`"));
    let level = file.level.as_ref().ok_or_else(|| missing("level"));
    Ok(match file.game.get_ref().as_str() {
        "room" => {
            let steps = file.steps.as_ref().ok_or_else(|| missing("steps"))?;
            let steps = run::parse_steps(&steps.to_string())
                .map_err(|cause| blame(source, steps, cause))?;
            AnyRun::Room(file.replay(source, RoomGame::new(parse_level(source, level?)?, steps))?)
        }
        "world" => AnyRun::World(
            file.replay(source, parse_level(source, level?)?)?,
            file.pace.unwrap_or_default(),
        ),
        "house" => {
            let house = match level {
                Ok(level) => Arc::new(parse_level(source, level)?),
                Err(_) => House::built_in(),
            };
            let name = file
                .name
                .as_ref()
                .filter(|name| !name.trim().is_empty())
                .ok_or_else(|| missing("name"))?;
            AnyRun::House(file.replay(source, Visit::new(house, name))?)
        }
        other => {
            return Err(blame(
                source,
                &file.game,
                format!("\"{other}\" is not room, world or house"),
            ));
        }
    })
}

/// Looks at the version alone, since a newer record may differ in everything else.
fn check_format(source: &str) -> Result<(), LevelError> {
    #[derive(Deserialize)]
    struct Version {
        format: Spanned<u32>,
    }
    match toml::from_str::<Version>(source) {
        Ok(Version { format }) if *format.get_ref() == FORMAT => Ok(()),
        Ok(Version { format }) => Err(blame(
            source,
            &format,
            format!("format {format} needs a newer Mousehole: this one reads format {FORMAT}"),
        )),
        Err(error) => {
            let error = LevelError::from_toml(source, &error);
            Err(LevelError {
                cause: format!("this is not a whole record: {}", error.cause),
                ..error
            })
        }
    }
}

impl RecordFile {
    fn of<G: Spelled>(game: &str, run: &Run<G>, level: Option<String>) -> Self {
        let history = &run.history;
        let lines = |from, moves| G::spell(from, moves).into_iter().map(unplaced).collect();
        Self {
            format: FORMAT,
            game: unplaced(game.to_owned()),
            origin: unplaced(run.origin.to_string()),
            steps: None,
            pace: None,
            name: None,
            assisted: run.assisted,
            level: level.map(unplaced),
            moves: lines(history.start(), history.moves()),
            undone: lines(history.now(), history.undone()),
        }
    }

    fn replay<G: Spelled>(&self, source: &str, start: G) -> Result<Run<G>, LevelError> {
        let origin: Origin =
            self.origin.get_ref().parse().map_err(|cause| blame(source, &self.origin, cause))?;
        let mut run = Run { assisted: self.assisted, ..Run::new(start, origin) };
        let mut play = |lines: &[Spanned<String>]| {
            for line in lines {
                for action in run
                    .now()
                    .read_line(line.get_ref())
                    .map_err(|cause| blame(source, line, cause))?
                {
                    let number = run.history.moves().len() + 1;
                    let refused = |refusal| {
                        blame(source, line, format!("the rules refuse move {number}: {refusal}"))
                    };
                    run.history.play(action).map_err(refused)?;
                }
            }
            Ok::<_, LevelError>(run.history.moves().len())
        };
        let played = play(&self.moves)?;
        play(&self.undone)?;
        run.history.rewind(played);
        Ok(run)
    }
}

fn parse_level<L>(source: &str, level: &Spanned<String>) -> Result<L, LevelError>
where
    L: std::str::FromStr<Err = LevelError>,
{
    level.get_ref().parse().map_err(|error: LevelError| {
        // The level's first line is the one after its opening quotes.
        let line = blame(source, level, "").line + error.line;
        LevelError { line, ..error }
    })
}

fn blame<T>(source: &str, value: &Spanned<T>, cause: impl std::fmt::Display) -> LevelError {
    LevelError::at_offset(source, value.span().start, cause)
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
