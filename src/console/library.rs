//! My levels, a pack and the kept runs as numbered lists.

use std::sync::Arc;

use color_eyre::eyre::Result;

use super::game::Next;
use super::lines::{self, Console};
use super::result;
use crate::content::words::{packs as words, sharing, workshop};
use crate::play::challenge;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::pack::Pack;
use crate::play::playable::Playable;
use crate::progress::{Progress, library, packs};
use crate::rules::house::Visit;
use crate::store::library::{Contents, LibraryFile, LibraryFolder, Listing};
use crate::store::profile::Profile;
use crate::text::{self, count};

enum Entry<'a> {
    Pack(&'a Listing),
    File(&'a LibraryFile),
}

pub fn choose(console: &mut Console, folder: LibraryFolder) -> Result<Next> {
    let Some(mut listing) = console.player.list_library(&folder) else {
        return console.say("Levels and runs are listed only in a terminal.").map(|()| None);
    };
    listing.files = listing.files.into_iter().map(library::checked).collect();
    let (pack, place) = match folder {
        LibraryFolder::Pack(path) => (Some(listing.pack()), WorkshopPlace::Pack(path)),
        LibraryFolder::Runs => (None, WorkshopPlace::Runs),
        _ => (None, WorkshopPlace::Levels),
    };
    let packs = listing.packs.iter().map(|pack| Entry::Pack(pack));
    let entries: Vec<_> = packs.chain(listing.files.iter().map(Entry::File)).collect();
    let home = text::printable(&format!("Its folder is {}", listing.folder.display()));
    if entries.is_empty() {
        return console.say(format!("{}: nothing yet. {home}", listing.name)).map(|()| None);
    }
    let profile = console.player.profile();
    let line = |(number, entry): (usize, &Entry)| format!("  {number}. {}", entry.line(profile));
    let list: Vec<_> = (1..).zip(&entries).map(line).collect();
    let first = pack.as_ref().and_then(|pack| packs::first_to_play(pack, profile));
    let summary = match (&pack, listing.packs.len(), listing.files.len()) {
        (Some(pack), ..) => progress(pack, profile),
        (None, 0, files) => count(files, "file"),
        (None, packs, 0) => count(packs, "pack"),
        (None, packs, files) => format!("{}, {}", count(packs, "pack"), count(files, "file")),
    };
    console.say(format!("{}: {summary}.", listing.name))?;
    console.say_once(&list)?;

    let next = if first.is_some() { "next, results, " } else { "" };
    let prompt = format!("Type {next}a number, share and a number, list or quit: ");
    loop {
        let Some(answer) = console.choose(&prompt, |answer| Ok(answer.to_owned()))? else {
            return Ok(None);
        };
        let profile = console.player.profile();
        let chosen = match (&*answer, &first, answer.strip_prefix("share ")) {
            ("next", Some(first), _) => Ok(Destination::in_pack(first.clone())),
            ("results", Some(first), _) => {
                Ok(Destination::Workshop(WorkshopPlace::Results(first.pack.clone())))
            }
            ("share", Some(_), _) => Err(Entry::Pack(&listing).line_to_share(profile)),
            ("list" | "help", ..) => Err(format!("{}\n{home}", list.join("\n"))),
            (.., Some(number)) => {
                lines::pick(&entries, number).and_then(|entry| Err(entry.line_to_share(profile)))
            }
            _ => lines::pick(&entries, &answer).and_then(|entry| entry.destination(pack.as_ref())),
        };
        match chosen {
            Ok(destination) => {
                if let Ok(Entry::File(file)) = lines::pick(&entries, &answer) {
                    let named = |notice| format!("{}: {notice}", file.name());
                    console.say_all(file.notices.iter().map(named))?;
                }
                console.return_to = Some(Destination::Workshop(place));
                return Ok(Some(destination));
            }
            Err(reply) => console.say(reply)?,
        }
    }
}

impl Entry<'_> {
    fn line(&self, profile: &Profile) -> String {
        match self {
            Self::Pack(listing) => {
                format!("{}: a pack, {}.", listing.name, progress(&listing.pack(), profile))
            }
            Self::File(file) => format!("{}: {}", library::title(file), about(file, profile)),
        }
    }

    /// Or why there is none. `pack` is the pack that is being listed, if one is.
    fn destination(&self, pack: Option<&Arc<Pack>>) -> Result<Destination, String> {
        let file = match self {
            Self::Pack(listing) => {
                return Ok(Destination::Workshop(WorkshopPlace::Pack(listing.folder.clone())));
            }
            Self::File(file) => file,
        };
        let mut places = pack.into_iter().flat_map(Pack::places);
        let place = places.find(|place| place.level().file.as_deref() == Some(file.path()));
        let destination = place.map(Destination::in_pack).or_else(|| library::destination(file));
        destination.ok_or_else(|| about(file, &Profile::default()))
    }

    /// Or why there is none.
    fn line_to_share(&self, profile: &Profile) -> String {
        let file = match self {
            Self::Pack(listing) => return pack_message(&listing.pack(), profile),
            Self::File(file) => file,
        };
        let line = match &file.contents {
            Contents::Level { level, score_key: Some(_) } => {
                let code = challenge::with_steps(challenge::contents_of_file(level));
                sharing::level_line(&code).map_err(|why| why.to_string())
            }
            Contents::Run { run, result, .. } => {
                let result = result.clone().unwrap_or_else(|| library::title(file));
                sharing::run_line(run, &result).map_err(|why| why.to_string())
            }
            _ => Err("This has no code. Send its file.".to_owned()),
        };
        line.map_or_else(|why| why, result::shared)
    }
}

/// What a file is and how it stands, or what is wrong with it.
fn about(file: &LibraryFile, profile: &Profile) -> String {
    match (&file.contents, library::result(file, profile)) {
        (Contents::Level { level, .. }, Some(result)) => {
            format!("{}, {}", level.kind.title(), words::standing(level.kind, result))
        }
        (Contents::Level { level, .. }, None) => workshop::fault(level, true).unwrap_or_default(),
        (Contents::House(_), _) => format!("{}.", Visit::TITLE),
        (Contents::Run { result, .. }, _) => result.clone().unwrap_or_else(|| file.name()),
        (Contents::Unreadable(cause), _) => text::printable(cause),
    }
}

fn progress(pack: &Pack, profile: &Profile) -> String {
    words::progress(&packs::bests(pack, profile))
}

pub fn pack_message(pack: &Pack, profile: &Profile) -> String {
    let codes = words::contents(pack, &packs::bests(pack, profile)).map(challenge::all_with_steps);
    match codes.and_then(|codes| words::message(&pack.name, &codes, &result::code_form())) {
        Ok(message) => match words::length_warning(&message) {
            Some(warning) => format!("{warning}\n{message}"),
            None => message,
        },
        Err(why) => why.to_string(),
    }
}
