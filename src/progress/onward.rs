//! Where a win leads.

use crate::content::words::campaign as words;
use crate::content::words::origin::level_name;
use crate::play::campaign::{CampaignProgress, Entrance, Sequel, Tale};
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::games::room::RoomSetup;
use crate::play::games::world::WorldSetup;
use crate::play::games::{AnyRun, with_puzzle};
use crate::play::grid_key::GridKey;
use crate::play::origin::Origin;
use crate::play::pack::{Pack, PackPlace};
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::rules::night::Night;
use crate::rules::room::RoomGame;
use crate::rules::world::World;
use crate::store::library::Listing;
use crate::store::profile::Profile;

pub struct Onward {
    /// For a key: "next level".
    pub action: &'static str,
    /// For a sentence: "level 2, Snap".
    pub name: String,
    pub destination: Destination,
}

/// `before` is the campaign as it stood when the level was opened.
pub(super) fn after(
    won: &AnyRun,
    library: Option<&Listing>,
    before: &CampaignProgress,
    profile: &Profile,
) -> Option<Onward> {
    if let Some(place) = with_puzzle!(won, run => place_in_pack(run, library))? {
        return Some(in_pack(&place));
    }
    match won {
        AnyRun::World(run) => in_world(run),
        AnyRun::Night(run) => in_night(run, before, &profile.campaign_progress()),
        AnyRun::Room(run) => in_rooms(run),
        AnyRun::House(_) => None,
    }
}

fn place_in_pack<G: Puzzle>(run: &Run<G>, library: Option<&Listing>) -> Option<PackPlace> {
    match &run.origin {
        Origin::Pack(place) => Some(place.clone()),
        _ => library?.place_of(GridKey::of(&run.start().raw_level())),
    }
}

fn in_pack(won: &PackPlace) -> Onward {
    let Pack { name, levels, .. } = &*won.pack;
    let (action, name) = match won.next() {
        Some(next) => {
            ("next level", format!("level {} of {} in {name}", next.number(), levels.len()))
        }
        None => ("results", format!("the results of {name}")),
    };
    Onward { action, name, destination: Destination::after(won) }
}

fn in_world(won: &Run<World>) -> Option<Onward> {
    let Origin::Level(number) = won.origin else { return None };
    let Some(next) = World::LEVELS.after(number) else {
        let destination = Destination::game::<World>(WorldSetup::Daily);
        return Some(Onward { action: "the daily", name: "the daily".to_owned(), destination });
    };
    let destination = Destination::play(Run::<World> { pace: won.pace, ..Run::level(next) });
    Some(Onward { action: "next level", name: level_name::<World>(next), destination })
}

fn in_rooms(won: &Run<RoomGame>) -> Option<Onward> {
    let Origin::Level(number) = won.origin else { return None };
    let Some(next) = RoomGame::LEVELS.after(number) else {
        let destination = Destination::game::<RoomGame>(RoomSetup::Deal);
        return Some(Onward { action: "deal a room", name: "a new deal".to_owned(), destination });
    };
    let destination = Destination::level::<RoomGame>(next);
    Some(Onward { action: "next room", name: level_name::<RoomGame>(next), destination })
}

fn in_night(won: &Run<Night>, before: &CampaignProgress, now: &CampaignProgress) -> Option<Onward> {
    let Origin::Level(level) = won.origin else { return None };
    let house = "the house".to_owned();
    let (action, name, setup) = match now.sequel(before, won)? {
        Sequel::Tales(tales) => {
            let action = match tales[0] {
                Tale::Item(_) => "take it",
                Tale::Dawn(_) => "see the dawn",
                Tale::Doorstep => "open the door",
                _ => "go on",
            };
            (action, house, NightSetup::Tales(tales, level))
        }
        Sequel::Board(next) => {
            ("next board", words::board_name(next), NightSetup::Ready(Run::level(next)))
        }
        Sequel::Onward(entrance @ Entrance { level: next, .. }) => {
            ("next room", words::board_name(next), NightSetup::Doorway(level, entrance))
        }
        Sequel::Plan => ("the house", house, NightSetup::FloorPlan(Some(level))),
    };
    Some(Onward { action, name, destination: Destination::game::<Night>(setup) })
}
