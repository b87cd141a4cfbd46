//! What a file in the library is called, where it leads, and how the player has done on it.

use super::packs;
use crate::content::gallery::Gallery;
use crate::content::words::game::GameWords;
use crate::play::challenge::Challenge;
use crate::play::destination::Destination;
use crate::play::games::house::{HouseSetup, VisitSetup};
use crate::play::games::with_run;
use crate::play::origin::Origin;
use crate::play::pack::LevelResult;
use crate::rules::house::Visit;
use crate::store::library::{Contents, LibraryFile};
use crate::store::profile::Profile;

/// The library leaves a house's pictures unread, so a fault in one is found here.
pub fn checked(mut file: LibraryFile) -> LibraryFile {
    if let Contents::House(house) = &file.contents
        && let Err(error) = Gallery::read(&house.source)
    {
        file.contents = Contents::Unreadable(error.to_string());
    }
    file
}

pub fn title(file: &LibraryFile) -> String {
    match &file.contents {
        Contents::Level { level, .. } | Contents::Run { level: Some(level), .. }
            if !level.title.is_empty() =>
        {
            level.title.clone()
        }
        Contents::Run { run, .. } => with_run!(run, run => GameWords::caption(run)),
        Contents::House(house) => house.title.clone(),
        _ => file.name(),
    }
}

/// Nothing, unless it is a level that can be played.
pub fn result(file: &LibraryFile, profile: &Profile) -> Option<LevelResult> {
    Some(packs::result(&file.playable_level()?, profile))
}

/// Nothing, if it cannot be played.
pub fn destination(file: &LibraryFile) -> Option<Destination> {
    let path = file.path().display().to_string();
    match &file.contents {
        Contents::Level { level, .. } => match Challenge::from_notes(level) {
            Some(challenge) => Some(Destination::on_code(challenge)),
            None => Destination::on_file(level, path).ok(),
        },
        Contents::House(house) => {
            let setup = VisitSetup { house: house.clone(), origin: Origin::File(path), name: None };
            Some(Destination::game::<Visit>(HouseSetup::Walk(setup)))
        }
        Contents::Run { run, .. } => Some(Destination::Replay(run.clone())),
        Contents::Unreadable(_) => None,
    }
}
