//! My levels, a pack and the kept runs as numbered lists, and the taking of codes.

use color_eyre::eyre::Result;

use super::game::Next;
use super::lines::{self, Console};
use super::result;
use crate::content::words::puzzle::standing;
use crate::content::words::{packs as words, sharing, workshop};
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::playable::Playable;
use crate::play::received::Received;
use crate::progress::{Progress, library, packs};
use crate::rules::house::Visit;
use crate::store::library::{Contents, LibraryFile, LibraryFolder, Listing};
use crate::store::profile::Profile;
use crate::text::{self, count};

/// Far more than the most codes that make a pack.
const MAX_PASTE_BYTES: usize = 1 << 20;

pub fn choose(console: &mut Console, folder: LibraryFolder) -> Result<Next> {
    let Some(mut listing) = console.player.list_library(&folder) else { return Ok(None) };
    listing.files = listing.files.into_iter().map(library::checked).collect();
    let (profile, files) = (console.player.profile(), &listing.files);
    let pack = matches!(folder, LibraryFolder::Pack(_)).then(|| listing.pack());
    let (heading, place) = match folder {
        LibraryFolder::Levels => ("My levels".to_owned(), WorkshopPlace::Levels),
        LibraryFolder::Runs => ("Runs".to_owned(), WorkshopPlace::Runs),
        LibraryFolder::Pack(path) => (listing.pack().name.clone(), WorkshopPlace::Pack(path)),
    };
    let home = text::printable(&format!("Its folder is {}", listing.folder.display()));
    if files.is_empty() {
        return console.say(format!("{heading}: nothing yet. {home}")).map(|()| None);
    }
    let entry =
        |(number, file)| format!("  {number}. {}: {}", library::title(file), about(file, profile));
    let list: Vec<_> = (1..).zip(files).map(entry).collect();
    let first = pack.as_ref().and_then(|pack| packs::first_to_play(pack, profile));
    let summary = pack.as_ref().map_or(count(files.len(), "file"), |_| progress(&listing, profile));
    console.say(format!("{heading}: {summary}."))?;
    console.say_once(&list)?;

    let next = if first.is_some() { "next, " } else { "" };
    let prompt = format!("Type {next}a number, share and a number, list or quit: ");
    let choice = console.choose(&prompt, |answer| match (answer, &first) {
        ("next", Some(first)) => Ok((Destination::in_pack(first.clone()), None)),
        ("share", Some(_)) => Err(pack_message(&listing)),
        ("list" | "help", _) => Err(format!("{}\n{home}", list.join("\n"))),
        _ => match answer.strip_prefix("share ") {
            Some(number) => Err(line_to_share(lines::pick(files, number)?)),
            None => {
                let file = lines::pick(files, answer)?;
                // A pack's places are those of its files that can be played.
                let playable = files.iter().filter(|file| file.pack_level().is_some());
                let mut places = playable.zip(pack.iter().flat_map(|pack| pack.places()));
                let place = places.find(|(other, _)| other.path == file.path);
                let in_pack = place.map(|(_, place)| Destination::in_pack(place));
                let destination = in_pack.or_else(|| library::destination(file));
                Ok((destination.ok_or_else(|| about(file, &Profile::default()))?, Some(file)))
            }
        },
    })?;
    let Some((destination, file)) = choice else { return Ok(None) };
    if let Some(file) = file {
        console.say_all(file.notices.iter().map(|notice| format!("{}: {notice}", file.name())))?;
    }
    console.return_to = Some(Destination::Workshop(place));
    Ok(Some(destination))
}

/// What a file is and how it stands, or what is wrong with it.
fn about(file: &LibraryFile, profile: &Profile) -> String {
    match &file.contents {
        Contents::Level { level, .. } => workshop::fault(level).unwrap_or_else(|| {
            format!("{}, {}.", level.kind.title(), standing(library::best(file, profile)))
        }),
        Contents::House(_) => format!("{}.", Visit::TITLE),
        Contents::Pack(listing) => format!("a pack, {}.", progress(listing, profile)),
        Contents::Run { result, .. } => result.clone().unwrap_or_else(|| file.name()),
        Contents::Unreadable(cause) => text::printable(cause),
    }
}

fn progress(pack: &Listing, profile: &Profile) -> String {
    words::progress(&packs::bests(&pack.pack(), profile))
}

/// Or why there is none.
fn line_to_share(file: &LibraryFile) -> String {
    let line = match &file.contents {
        Contents::Pack(listing) => return pack_message(listing),
        Contents::Level { level, score_key: Some(_) } => {
            sharing::level_line(level).map_err(|why| why.to_string())
        }
        Contents::Run { run, result, .. } => {
            let result = result.clone().unwrap_or_else(|| library::title(file));
            sharing::run_line(run, &result).map_err(|why| why.to_string())
        }
        _ => Err("This has no code. Send its file.".to_owned()),
    };
    line.map_or_else(|why| why, result::shared)
}

fn pack_message(listing: &Listing) -> String {
    if let Some(fault) = listing.fault() {
        return text::printable(&format!("The pack cannot be shared: {fault}"));
    }
    words::message(&listing.pack(), &result::code_form()).unwrap_or_else(|why| why.to_string())
}

/// A pasted message comes a line at a time, and may have blank ones, so a word has to end it.
pub fn take_codes(console: &mut Console, mut message: String) -> Result<Next> {
    let what =
        if message.is_empty() { "a code, or a message with codes in it" } else { "any more" };
    console.prompt(&format!("Paste {what}. Then type play on a line of its own, or quit: "))?;
    while let Some(line) = console.read_line()? {
        match text::plain_answer(&line).as_str() {
            "play" => break,
            "quit" => return Ok(None),
            _ if message.len() < MAX_PASTE_BYTES => message += &format!("\n{line}"),
            _ => return console.say("That is too long to be a message.").map(|()| None),
        }
    }
    match Received::find(&message) {
        Ok(received) => Ok(Some(received.destination())),
        Err(why) => console.say(text::printable(&why.to_string())).map(|()| None),
    }
}
