//! A run as text, and back. Records and saves are the same format; docs/files.md describes it.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use toml::Spanned;

use super::games::{AnyRun, GameId, Listed, with_game, with_puzzle, with_run};
use super::origin::Origin;
use super::playable::{Playable, StartError, StartFields};
use super::run::{Pace, Run};
use crate::rules::code::ToBeat;
use crate::rules::history::History;
use crate::rules::level_file::{LevelError, PastedToml};
use crate::rules::toml_reader::from_toml;
use crate::text;

const FORMAT: u32 = 1;
pub const FIRST_LINE: &str = "# A Mousehole record. Watch it with: mousehole replay FILE";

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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
    /// The moves and the cheese to beat, unless the origin is a code, which holds them.
    to_beat: Option<[usize; 2]>,
    level: Option<Spanned<String>>,
    moves: Vec<Spanned<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<Spanned<String>>,
    /// The moves of the try before this one. Only a save has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    before_retry: Vec<Spanned<String>>,
}

pub fn write(run: &AnyRun) -> String {
    RecordFile { before_retry: Vec::new(), ..with_run!(run, run => RecordFile::of(run)) }.to_text()
}

pub fn write_save(run: &AnyRun) -> String {
    with_run!(run, run => RecordFile::of(run)).to_text()
}

pub fn read(source: &str) -> Result<AnyRun, LevelError> {
    let pasted = PastedToml::new(source);
    read_clean(&pasted.text).map_err(|error| pasted.locate(error))
}

fn read_clean(source: &str) -> Result<AnyRun, LevelError> {
    let file = match from_toml::<RecordFile>(source) {
        Ok(file) if file.format == FORMAT => file,
        other => check_format(source).and(other)?,
    };
    let name = |game: &GameId| game.facts().name;
    let Some(game) = GameId::VARIANTS.iter().find(|game| name(game) == file.game.get_ref()) else {
        let games = text::list(GameId::VARIANTS.iter().map(|game| name(game).to_owned()), "or");
        return Err(error_at(source, &file.game, format!("\"{}\" is not {games}", file.game)));
    };
    let mut run = with_game!(game, G => file.run::<G>(source).map(G::any_run))?;
    with_puzzle!(&mut run, run => run.check_origin());
    Ok(run)
}

/// Looks at the version alone, since a newer record may differ in everything else.
fn check_format(source: &str) -> Result<(), LevelError> {
    #[derive(Deserialize)]
    struct Version {
        format: Spanned<u32>,
    }
    let Version { format } = from_toml(source).map_err(|error| LevelError {
        cause: format!("this is not a whole record: {}", error.cause),
        ..error
    })?;
    if *format.get_ref() == FORMAT {
        return Ok(());
    }
    let cause = format!("format {format} needs a newer Mousehole: this one reads format {FORMAT}");
    Err(error_at(source, &format, cause))
}

impl RecordFile {
    fn to_text(&self) -> String {
        format!("{FIRST_LINE}\n{}", toml::to_string_pretty(self).expect("a record is plain TOML"))
    }

    fn of<G: Playable>(run: &Run<G>) -> Self {
        let StartFields { level, steps, name } = run.start().write_start();
        let lines =
            |from: &G, moves| from.write_moves(moves).into_iter().map(without_span).collect();
        let before_retry = run.earlier_tries.last().map_or(&[][..], History::moves);
        let to_beat = run.to_beat.filter(|_| run.origin.to_beat().is_none());
        Self {
            format: FORMAT,
            game: without_span(G::NAME.to_owned()),
            origin: without_span(run.origin.to_string()),
            steps: steps.map(without_span),
            pace: G::HAS_PACE.then_some(run.pace),
            name,
            assisted: run.assisted,
            hinted: run.hinted,
            to_beat: to_beat.map(|ToBeat { moves, cheese }| [moves, cheese]),
            level: level.map(without_span),
            moves: lines(run.start(), run.history.moves()),
            undone: lines(run.now(), run.history.undone()),
            before_retry: lines(run.start(), before_retry),
        }
    }

    fn run<G: Playable>(&self, source: &str) -> Result<Run<G>, LevelError> {
        let start: G = self.start(source)?;
        let origin = Origin::from_stored(self.origin.get_ref())
            .map_err(|cause| error_at(source, &self.origin, cause))?;
        let pace = if G::HAS_PACE { self.pace.unwrap_or(Pace::Live) } else { Pace::Turns };
        let mut run = Run { pace, hinted: self.hinted, ..Run::new(start, origin) };
        run.to_beat = run.to_beat.or(self.to_beat.map(|[moves, cheese]| ToBeat { moves, cheese }));
        play_lines(&mut run, &self.before_retry, source)?;
        run.retry();
        run.history = History::new(run.start().clone());
        run.assisted = self.assisted;
        play_lines(&mut run, &self.moves, source)?;
        let played = run.moves_made();
        play_lines(&mut run, &self.undone, source)?;
        run.history.rewind(played);
        Ok(run)
    }

    fn start<G: Playable>(&self, source: &str) -> Result<G, LevelError> {
        let fields = StartFields {
            level: self.level.clone().map(Spanned::into_inner),
            steps: self.steps.clone().map(Spanned::into_inner),
            name: self.name.clone(),
        };
        G::read_start(fields).map_err(|error| match (error, &self.level, &self.steps) {
            // The level's first line is the one after its opening quotes.
            (StartError::Level(error), Some(level), _) => {
                LevelError { line: error_at(source, level, "").line + error.line, ..error }
            }
            (StartError::Level(error), None, _) => error,
            (StartError::Steps(cause), _, steps) => {
                error_at(source, steps.as_ref().unwrap_or(&without_span(0)), cause)
            }
            (StartError::Missing(field), ..) => {
                error_at(source, &self.game, format!("a record of this game needs `{field}`"))
            }
        })
    }
}

fn play_lines<G: Playable>(
    run: &mut Run<G>,
    lines: &[Spanned<String>],
    source: &str,
) -> Result<(), LevelError> {
    for line in lines {
        let moves = run.now().read_moves(line.get_ref());
        for action in moves.map_err(|cause| error_at(source, line, cause))? {
            let number = run.moves_made() + 1;
            run.history.play(action).map_err(|refusal| {
                error_at(source, line, format!("the rules refuse move {number}: {refusal}"))
            })?;
        }
    }
    Ok(())
}

fn error_at<T>(source: &str, value: &Spanned<T>, cause: impl Display) -> LevelError {
    LevelError::at_offset(source, value.span().start, cause)
}

fn without_span<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
