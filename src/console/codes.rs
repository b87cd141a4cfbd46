//! Takes the codes that a friend has sent, and tells the results of a pack.

use std::sync::Arc;

use color_eyre::eyre::Result;

use super::game::Next;
use super::library;
use super::lines::{self, Console};
use crate::content::words::packs as words;
use crate::content::words::puzzle::standing;
use crate::play::destination::Destination;
use crate::play::pack::Pack;
use crate::play::received::{ReceiveError, Received};
use crate::progress::{self, Progress, packs};
use crate::store::library::{Arrival, LibraryEdit, LibraryFolder};
use crate::text;

/// Far more than the most codes that make a pack.
const MAX_PASTE_BYTES: usize = 1 << 20;

/// A pasted message comes a line at a time, and may have blank ones, so a word has to end it.
pub fn take_codes(console: &mut Console, mut message: String) -> Result<Next> {
    let what =
        if message.is_empty() { "a code, or a message with codes in it" } else { "any more" };
    console.prompt(&format!("Paste {what}. Then type play on a line of its own, or quit: "))?;
    let mut line = console.read_line()?;
    while let Some(typed) = line.as_ref().filter(|line| text::plain_answer(line) != "play") {
        match text::plain_answer(typed).as_str() {
            "quit" => return Ok(None),
            _ if message.len() < MAX_PASTE_BYTES => message += &format!("\n{typed}"),
            _ => return console.say("That is too long to be a message.").map(|()| None),
        }
        line = console.read_line()?;
    }
    let why = match Received::find(&message) {
        Ok(received) => return Ok(Some(received.destination())),
        Err(why) => why,
    };
    console.say(text::printable(&why.to_string()))?;
    // A long pack is sent in parts.
    let waits = console.is_interactive && line.is_some();
    match why {
        ReceiveError::Incomplete { .. } if waits => take_codes(console, message),
        _ => Ok(None),
    }
}

/// Keeps a pack that came as codes, and gives where it leads. A script keeps nothing.
pub fn receive(console: &mut Console, pack: Arc<Pack>) -> Result<Next> {
    let my_levels = console.player.list_library(&LibraryFolder::Levels).unwrap_or_default();
    let arrival = Arrival::of(&pack, &my_levels);
    let is_known = matches!(arrival, Arrival::Known);
    let mut edit = LibraryEdit::Receive(pack.clone());
    if let Arrival::Differs(own) = arrival {
        let dropped = Vec::from_iter(own.dropped_by(&pack).map(progress::library::title));
        console.say(words::namesake(&own.name, &dropped))?;
        let updates =
            console.choose("Type keep both, update or quit: ", |answer| match answer {
                "keep both" | "keep" | "both" => Ok(false),
                "update" => Ok(true),
                _ => Err("Nothing has been changed yet.".to_owned()),
            })?;
        match updates {
            Some(true) => edit = LibraryEdit::UpdatePack { own, pack: pack.clone() },
            Some(false) => {}
            None => return Ok(None),
        }
    }
    packs::note_friends_scores(&pack, &mut console.player);
    console.player.edit_library(&edit);
    Ok(Some(packs::opening(pack, is_known)))
}

pub fn results(console: &mut Console, pack: &Arc<Pack>) -> Result<Next> {
    let results = packs::results(pack, console.player.profile());
    let message = library::pack_message(pack, console.player.profile());
    let places: Vec<_> = pack.places().collect();
    console.say(format!("{}: {}", pack.name, words::summary(&results).join(" ")))?;
    for (place, result) in places.iter().zip(results) {
        let mut parts = vec![format!("{}.", standing(result.own))];
        parts.extend(words::result_lines(place.level().level.kind, result));
        let (number, name) = (place.number(), words::level_name(place));
        console.say(format!("  {number}. {name}: {}", parts.join(" ")))?;
    }
    // The list that led here is still the way back.
    let return_to = console.return_to.take();
    let chosen = console.choose("Type share, a number or quit: ", |answer| match answer {
        "share" => Err(message.clone()),
        _ => lines::pick(&places, answer).map(|place| Destination::in_pack(place.clone())),
    });
    console.return_to = return_to;
    chosen
}
