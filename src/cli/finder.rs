//! The hidden `find` command of the `unstable-finder` feature. See `docs/finding-boards.md`.

use clap::{Args, Subcommand};

use crate::rules::item::Item;
use crate::rules::level_file::LevelError;
use crate::rules::night::finder::{self, Goal, Recipe};
use crate::rules::night::{Night, Trick, needed_tricks, par};

#[derive(Args)]
pub struct Find {
    #[command(subcommand)]
    kind: Kind,
    /// The board that the climb starts from, with a space between its rows
    #[arg(long, global = true, value_parser = board, default_value = "@.... ..... ..... ..... ....H")]
    from: Night,
    /// Leave its pieces, other than the mouse, where they are
    #[arg(long, global = true)]
    fixed: bool,
    /// The glyphs of pieces to add, which may move but never go
    #[arg(long, global = true, default_value = "")]
    with: String,
    /// The glyphs of pieces that may come and go
    #[arg(long, global = true, default_value = "#%")]
    may: String,
    /// The item held at the start
    #[arg(long, global = true)]
    carry: Option<Item>,
    /// The tricks that it must need
    #[arg(long, global = true, value_delimiter = ',')]
    needs: Vec<Trick>,
    #[arg(long, global = true, default_value_t = 10)]
    min_par: usize,
    #[arg(long, global = true, default_value_t = 24)]
    max_par: usize,
    /// The changes to try in each climb
    #[arg(long, global = true, default_value_t = 15_000)]
    steps: usize,
    /// The seed of the first climb
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    #[arg(long, global = true, default_value_t = 3)]
    climbs: usize,
}

#[derive(Subcommand)]
enum Kind {
    /// A board that meets every mark
    Puzzle,
    /// The start with the added pieces, and a cheese that could never have been had on it
    Lesson,
    /// A board of the Way Home
    WayHome {
        /// The item that only a detour carries out
        right: Item,
        /// The items that may be brought, and must not lead to it
        wrong_starts: Vec<Item>,
    },
}

fn board(rows: &str) -> Result<Night, LevelError> {
    rows.replace(' ', "\n").parse()
}

impl Find {
    /// A line for each board found. They are made one by one, since a climb takes seconds.
    pub fn lines(self) -> Box<dyn Iterator<Item = String>> {
        let goal = match self.kind {
            Kind::Lesson => {
                return Box::new(
                    finder::lessons(&self.from, &self.with).into_iter().filter_map(line),
                );
            }
            Kind::Puzzle => Goal::Puzzle(self.needs),
            Kind::WayHome { right, wrong_starts } => {
                Goal::WayHome { right, wrong_starts, tricks: self.needs }
            }
        };
        let recipe = Recipe {
            goal,
            pars: self.min_par..=self.max_par.max(self.min_par),
            start: self.from,
            is_start_fixed: self.fixed,
            required: self.with,
            optional: self.may,
            carried: self.carry,
            steps: self.steps,
        };
        let seeds = (self.seed..=u64::MAX).take(self.climbs);
        Box::new(seeds.filter_map(move |seed| line(finder::find(&recipe, seed)?)))
    }
}

fn line(night: Night) -> Option<String> {
    let tricks = needed_tricks(&night, &|| true).ok()?;
    let tricks: Vec<_> = tricks.iter().map(Trick::to_string).collect();
    let (rows, par) = (night.rows().replace('\n', " "), par(&night)?);
    Some(format!("{rows}; par {par}, needs {}\n", tricks.join(",")))
}
