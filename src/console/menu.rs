//! The menu in the console.

use color_eyre::eyre::Result;
use strum::VariantArray;

use super::game::{ConsoleGame, Next};
use super::lines::{self, Console};
use crate::content::words::game::{GameWords, Listing};
use crate::content::words::menu::MenuEntry;
use crate::content::words::workshop;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::games::{GameId, with_game, with_run};
use crate::progress::Progress;
use crate::rules::code::{self, CodeError};
use crate::store::saves::Save;
use crate::text;

const NO_SAVE: &str = "No game is waiting to be continued.";

struct Row {
    listing: Listing,
    about: String,
    target: Target,
}

#[derive(Clone)]
enum Target {
    Continue,
    Game(MenuEntry),
    Workshop(fn() -> WorkshopPlace),
    /// A message with a code in it, typed in place of an entry.
    Code(String),
    Quit,
}

/// Gives nothing when the player leaves.
pub fn choose(console: &mut Console) -> Result<Next> {
    loop {
        let next = match ask(console)? {
            None | Some(Target::Quit) => return Ok(None),
            Some(Target::Continue) => choose_save(console)?,
            Some(Target::Game(entry)) => Some(entry.destination()),
            Some(Target::Workshop(place)) => Some(Destination::Workshop(place())),
            Some(Target::Code(text)) => Some(Destination::Workshop(WorkshopPlace::Code(text))),
        };
        if next.is_some() {
            return Ok(next);
        }
    }
}

fn ask(console: &mut Console) -> Result<Option<Target>> {
    let (rows, is_person) = (rows(console), console.is_interactive);
    let line = |Row { listing, about, .. }: &Row| {
        format!("  {}. {}: {about}.", listing.number, listing.name)
    };
    let list = Vec::from_iter(rows.iter().map(line)).join("\n");
    if std::mem::replace(&mut console.has_menu, true) && is_person {
        console.say("Back in the menu.")?;
        console.say_once(["Type list for its entries."])?;
    } else {
        console.say_all(["Mousehole", &list])?;
    }
    let last = rows.iter().map(|row| row.listing.number).max().unwrap_or(0);
    console.ask("Choose by number or name: ", |typed| {
        let answer = text::plain_answer(typed);
        let is_meant = |Listing { number, word, name }| {
            [number.to_string(), word.to_owned(), name.to_lowercase()].contains(&answer)
        };
        match rows.iter().find(|row| is_meant(row.listing)) {
            Some(row) => Ok(row.target.clone()),
            None if is_person && is_meant(Listing::CONTINUE) => Err(NO_SAVE.to_owned()),
            None if is_person && matches!(&*answer, "list" | "help" | "?") => Err(list.clone()),
            None if is_person && code::find(typed) != Err(CodeError::Missing) => {
                Ok(Target::Code(typed.to_owned()))
            }
            None => {
                let typed = text::one_line(typed, 24);
                Err(format!("\"{typed}\" is not on the menu. Type a number from 1 to {last}."))
            }
        }
    })
}

/// Continue is first and Quit is last, whatever their numbers.
fn rows(console: &Console) -> Vec<Row> {
    let mut rows: Vec<_> =
        GameId::VARIANTS.iter().flat_map(|&game| rows_of(game, console)).collect();
    rows.extend(workshop::MENU.iter().filter_map(|choice| {
        let (about, target) = (choice.about.to_owned(), Target::Workshop(choice.setup));
        Some(Row { listing: choice.listing?, about, target })
    }));
    rows.retain(|row| console.is_interactive || !row.listing.needs_files());
    rows.sort_unstable_by_key(|row| row.listing.number);
    if let [newest, older @ ..] = &console.player.profile().saves[..] {
        let more =
            if older.is_empty() { String::new() } else { format!(", or {} more", older.len()) };
        let about = caption(newest) + &more;
        rows.insert(0, Row { listing: Listing::CONTINUE, about, target: Target::Continue });
    }
    rows.push(Row {
        listing: Listing::QUIT,
        about: "Leave Mousehole".to_owned(),
        target: Target::Quit,
    });
    rows
}

/// For a person, the first of a game's rows also says how far they have come.
fn rows_of(game: GameId, console: &Console) -> Vec<Row> {
    let row = |entry: MenuEntry| {
        Some(Row {
            listing: entry.listing?,
            about: entry.about.to_owned(),
            target: Target::Game(entry),
        })
    };
    let mut rows: Vec<_> = MenuEntry::all_of(game).into_iter().filter_map(row).collect();
    let first = rows.iter_mut().min_by_key(|row| row.listing.number);
    if let Some(first) = first.filter(|_| console.is_interactive) {
        first.about += &format!(". {}", with_game!(game, G => G::tally(&console.player)));
    }
    rows
}

fn caption(save: &Save) -> String {
    with_run!(&save.run, run => GameWords::caption(run))
}

fn choose_save(console: &mut Console) -> Result<Next> {
    let saves = console.player.profile().saves.clone();
    for (number, save) in (1..).zip(&saves) {
        console.say(format!("  {number}. {}.", caption(save)))?;
    }
    let prompt = "Type a game's number, forget and a number, or quit: ";
    let choice = console.choose(prompt, |answer| {
        let number = answer.trim_start_matches("forget ");
        Ok((lines::pick(&saves, number)?, number != answer))
    })?;
    match choice {
        None => Ok(None),
        Some((save, true)) => {
            console.player.profile.forget_save(save.name.clone());
            console.say("Forgotten.").map(|()| None)
        }
        Some((save, false)) => Ok(Some(Destination::Continue(save.name.clone(), save.run.clone()))),
    }
}
