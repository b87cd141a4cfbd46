//! The menu in the console.

use color_eyre::eyre::Result;
use strum::VariantArray;

use super::lines::Console;
use crate::content::words::game::Listing;
use crate::content::words::menu::MenuEntry;
use crate::play::destination::Destination;
use crate::play::games::GameId;
use crate::text;

/// Gives nothing when the player leaves.
pub fn choose(console: &mut Console) -> Result<Option<Destination>> {
    let entries = GameId::VARIANTS.iter().copied().flat_map(MenuEntry::all_of);
    let listed = entries.filter_map(|entry| Some((entry.listing?, Some(entry))));
    let mut listed: Vec<_> = listed.chain([(Listing::QUIT, None)]).collect();
    listed.sort_unstable_by_key(|(listing, _)| listing.number);

    console.say("Mousehole")?;
    for (Listing { number, name, .. }, entry) in &listed {
        let about = entry.map_or("Leave Mousehole", |entry| entry.about);
        console.say(format!("  {number}. {name}: {about}."))?;
    }
    let find = |typed: &str| {
        let answer = text::plain_answer(typed);
        let meant = listed.iter().find(|(Listing { number, word, name }, _)| {
            [number.to_string(), word.to_string(), name.to_lowercase()].contains(&answer)
        });
        let (typed, last) = (text::one_line(typed, 24), listed.len());
        meant.map(|&(_, entry)| entry).ok_or_else(|| {
            format!("\"{typed}\" is not on the menu. Type a number from 1 to {last}.")
        })
    };
    Ok(console.ask("Choose by number or name: ", find)?.flatten().map(MenuEntry::destination))
}
