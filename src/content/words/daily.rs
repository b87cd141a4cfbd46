//! The day's result in a line to paste.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::puzzle::{assisted_clause, star_bar};
use crate::play::origin::Origin;
use crate::play::puzzle::{Par, Puzzle};
use crate::play::run::Run;
use crate::play::score::Score;
use crate::rules::games::Kind;
use crate::text::count;

pub struct DailyLine {
    pub kind: Kind,
    pub date: Date,
    pub score: Score,
    pub all_cheese: usize,
    pub par: Option<usize>,
    /// These two are left out when they are 0, as they are where nothing is stored.
    pub streak: usize,
    pub try_number: usize,
}

impl DailyLine {
    /// Nothing, unless this is a daily board.
    pub fn of<G: Puzzle>(run: &Run<G>, par: Par) -> Option<Self> {
        let Origin::Daily(date) = run.origin else { return None };
        let (par, all_cheese) = (par.moves(), run.start().cheese_left());
        Some(Self {
            kind: G::KIND,
            date,
            score: G::score(run, par),
            all_cheese,
            par,
            streak: 0,
            try_number: 0,
        })
    }
}

/// It is ASCII, so that it survives any chat.
impl std::fmt::Display for DailyLine {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { date, score, all_cheese, .. } = self;
        let stars = star_bar(score.stars).replace('★', "*").replace('☆', "-");
        let par = self.par.map(|par| format!(" (par {par})")).unwrap_or_default();
        let result =
            if score.is_win() { count(score.moves, "beat") + &par } else { "caught".into() };
        match self.kind {
            // No board of the Night is won without all its cheese.
            Kind::Night => write!(f, "Mousehole Night {date} [{stars}] {result}")?,
            _ => write!(
                f,
                "Mousehole {date} [{stars}] {}/{all_cheese} cheese, {result}",
                score.cheese
            )?,
        }
        f.write_str(assisted_clause(score.assisted))?;
        let mut counts = [("streak", self.streak), ("try", self.try_number)].into_iter();
        counts.try_for_each(|(name, n)| if n > 0 { write!(f, ", {name} {n}") } else { Ok(()) })
    }
}

/// Why a win on the board of `date` does not count for the streak.
pub fn why_not_counted(date: Date, today: Date) -> &'static str {
    match date.cmp(&today) {
        Ordering::Less => "Won after its day ended at midnight, so it does not count.",
        Ordering::Equal => "The day counts once you win with every cheese.",
        Ordering::Greater => "Its day has not come yet, so it does not count.",
    }
}
