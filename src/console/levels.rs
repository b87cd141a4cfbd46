//! Choosing among a game's numbered levels.

use color_eyre::eyre::Result;

use super::lines::Console;
use crate::content::words::origin::level_name;
use crate::content::words::puzzle::{PuzzleWords, standing};
use crate::play::destination::Destination;
use crate::progress::Progress;
use crate::progress::tally::star_tally;

/// Asks for a level's number. After that level, a person comes back to `list`.
pub fn choose<G: PuzzleWords>(console: &mut Console, list: G::Setup) -> Result<Option<usize>> {
    if !console.is_interactive {
        return choose_any::<G>(console);
    }
    let profile = console.player.profile();
    let (tally, next) = (star_tally::<G>(profile), profile.first_unwon::<G>());
    let entry = |number| {
        let best = standing(profile.best_on_level::<G>(number));
        format!("  {number}. {}: {best}.", G::LEVELS.title(number))
    };
    let entries = Vec::from_iter(G::LEVELS.numbers().map(entry)).join("\n");
    console.say(format!("{}: {tally}.", G::TITLE))?;
    console.say_all(next.map(|next| format!("Next: {}.", level_name::<G>(next))))?;
    let prompt = "Type next, a level's number, list or quit: ";
    let number = console.choose(prompt, |answer| match answer {
        "next" => next.ok_or("Every level is won.".to_owned()),
        "list" | "help" => Err(entries.clone()),
        number => G::LEVELS.parse_number(number),
    })?;
    console.return_to = number.map(|_| Destination::game::<G>(list));
    Ok(number)
}

/// A script has no progress, so every level is open to it.
pub fn choose_any<G: PuzzleWords>(console: &mut Console) -> Result<Option<usize>> {
    for number in G::LEVELS.numbers() {
        console.say(format!("  {number}. {}", G::LEVELS.title(number)))?;
    }
    console.ask("Which level? ", |typed| G::LEVELS.parse_number(typed))
}
