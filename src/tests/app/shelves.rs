//! What the tests of My levels, packs and friends' results share.

use super::Player;
use crate::content::words::packs;
use crate::content::words::sharing::CodeForm;
use crate::play::challenge::Challenge;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::pack::Pack;
use crate::rules::code;
use crate::rules::games::Kind;
use crate::rules::raw_level::RawLevel;
use crate::store::folders::Folders;
use crate::store::library::{LibraryFolder, Listing};

pub const FARM: [&str; 3] = ["Cellar", "Barn", "Attic"];
/// Deletes the selected entry.
pub const DELETE: &str = "\x7f→⏎";

/// Four boards, each won by `dd`.
pub fn level(title: &str) -> RawLevel {
    let last_row = match title {
        "Cellar" => "^..",
        "Barn" => ".^.",
        "Attic" => "..^",
        _ => "^^^",
    };
    RawLevel::from_rows(Kind::Night, title, &format!("@%H\n...\n{last_row}"))
}

pub fn code_of(title: &str) -> String {
    code::encode(&level(title).into()).unwrap()
}

pub fn message_in(form: &CodeForm, name: &str, titles: &[&str]) -> String {
    let levels = titles.iter().map(|title| Challenge::find(&code_of(title)).unwrap().into());
    let pack =
        Pack { name: name.to_owned(), is_named: true, levels: levels.collect(), fault: None };
    packs::message(name, &packs::contents(&pack, &[]).unwrap(), form).unwrap()
}

pub fn message(name: &str, titles: &[&str]) -> String {
    message_in(&CodeForm::Command, name, titles)
}

pub fn my_levels() -> Destination {
    Destination::Workshop(WorkshopPlace::Levels)
}

/// A player in My levels, with these texts in these files.
pub fn with_texts(files: &[(&str, &str)]) -> Player {
    let player = Player::new(Destination::Menu);
    for (name, text) in files {
        player.disk.put(format!("data/levels/{name}"), text);
    }
    player.restarted(my_levels())
}

/// The same, with the boards of these titles.
pub fn with_files(files: &[(&str, &str)]) -> Player {
    let player = Player::new(Destination::Menu);
    for (name, title) in files {
        player.disk.put(format!("data/levels/{name}.night"), level(title).file());
    }
    player.restarted(my_levels())
}

pub fn with_farm() -> Player {
    with_files(&[("Farm/10", "Attic"), ("Farm/1", "Cellar"), ("Farm/2", "Barn")])
}

pub fn folders(player: &Player) -> Folders {
    Folders { storage: player.disk.clone(), config: "config".into(), data: "data".into() }
}

/// My levels as it is on disk: "Farm: Cellar Barn | Attic" is a pack and a level by itself.
pub fn shelves(player: &Player) -> String {
    let titles = |listing: &Listing| {
        let titles = listing.levels().map(|file| file.level().unwrap().title.clone());
        Vec::from_iter(titles).join(" ")
    };
    let listing = LibraryFolder::Levels.list(&folders(player), &|| true);
    let mut parts =
        Vec::from_iter(listing.packs.iter().map(|pack| format!("{}: {}", pack.name, titles(pack))));
    parts.extend(Some(titles(&listing)).filter(|loose| !loose.is_empty()));
    parts.join(" | ")
}

pub fn file_names(player: &Player, folder: &str) -> String {
    player.disk.names(&format!("data/levels/{folder}")).join(" ")
}

pub fn text_of(player: &Player, name: &str) -> String {
    player.disk.text(&format!("data/levels/{name}"))
}
