//! What every game implements, so that runs, saves and replays need not know which it is.

use super::levels::Levels;
use crate::rules::Game;
use crate::rules::games::GameId;
use crate::rules::history::History;
use crate::rules::level_file::LevelError;

pub trait Playable: Game<Move: Send + Sync, Event: Clone> + Send + Sync + 'static {
    const ID: GameId;
    // Short names for the game's facts, which no game sets here.
    const NAME: &str = Self::ID.facts().name;
    const TITLE: &str = Self::ID.facts().title;
    const SCORES: &str = Self::ID.facts().scores;
    const DAYS: &str = Self::ID.facts().days;
    const UNDO_IS_HELP: bool = Self::ID.facts().undo_is_help;
    const HAS_PACE: bool = Self::ID.facts().has_pace;

    /// If it has any, its command must take `--level`.
    const LEVELS: Levels = Levels::NONE;

    /// What its dealer is told besides the seed: `Infallible` if it has no dealer.
    type Recipe: Copy + Send + Sync;
    /// What a command or the menu asked for. A front end asks the player for the rest.
    type Setup;

    /// Best scores are stored under these words, so they never change.
    fn write_recipe(_recipe: Self::Recipe) -> String {
        String::new()
    }

    fn read_recipe(_stored: &str) -> Option<Self::Recipe> {
        None
    }

    /// A word for the top of the screen, if it needs one.
    fn recipe_label(_recipe: Self::Recipe) -> Option<String> {
        None
    }

    /// The command-line options that ask for a recipe, each after a space.
    fn recipe_options(_recipe: Self::Recipe) -> String {
        String::new()
    }

    /// The game before its first move, for a record.
    fn write_start(&self) -> StartFields;

    fn read_start(fields: StartFields) -> Result<Self, StartError>;

    /// Moves as lines of the words that console play takes.
    fn write_moves(&self, moves: &[Self::Move]) -> Vec<String>;

    /// The moves on one such line, which `self` is about to play.
    fn read_moves(&self, line: &str) -> Result<Vec<Self::Move>, String>;

    /// Whether there is a result to show.
    fn is_finished(history: &History<Self>) -> bool {
        history.now().is_over()
    }
}

/// The fields of a record that say how its game began.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct StartFields {
    pub level: Option<String>,
    pub steps: Option<usize>,
    pub name: Option<String>,
}

pub enum StartError {
    /// The name of a field that this game needs.
    Missing(&'static str),
    Level(LevelError),
    Steps(String),
}

impl StartFields {
    pub fn level<L>(&self, read: fn(&str) -> Result<L, LevelError>) -> Result<L, StartError> {
        read(self.level.as_ref().ok_or(StartError::Missing("level"))?).map_err(StartError::Level)
    }
}

pub fn write_keys(keys: impl Iterator<Item = char>) -> Vec<String> {
    const KEYS_PER_LINE: usize = 40;
    keys.collect::<Vec<_>>().chunks(KEYS_PER_LINE).map(String::from_iter).collect()
}

pub fn read_keys<M>(line: &str, from_key: fn(char) -> Option<M>) -> Result<Vec<M>, String> {
    let keys = line.chars().filter(|key| !key.is_whitespace());
    keys.map(|key| from_key(key).ok_or_else(|| format!("'{key}' is not a move"))).collect()
}
