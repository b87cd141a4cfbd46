//! The menu's rows and their short lists, for every front end.

use super::Progress;
use super::tally::{self, ending_tally, room_tally, stars_won};
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::games::house::{HouseSetup, VisitSetup};
use crate::play::games::night::NightSetup;
use crate::play::games::room::RoomSetup;
use crate::play::games::world::WorldSetup;
use crate::play::games::{GameId, Listed, with_game};
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::rules::house::Visit;
use crate::rules::night::Night;
use crate::rules::room::RoomGame;
use crate::rules::world::World;
use crate::store::profile::Profile;
use crate::text::count;

/// A row of the menu that opens a short list. Each front end adds Continue and its own rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Game(GameId),
    Today,
    Workshop,
}

/// A row of a short list.
pub struct Way {
    pub name: &'static str,
    /// What is typed for it in the console. Scripts use these, so they never change.
    pub word: &'static str,
    /// How it stands, in a few words. Empty while there is nothing to count.
    pub detail: String,
    pub about: &'static str,
    pub open: fn(&Profile) -> Destination,
}

impl Section {
    pub const ALL: [Self; 6] = [
        Self::Game(GameId::Room),
        Self::Game(GameId::World),
        Self::Game(GameId::House),
        Self::Game(GameId::Night),
        Self::Today,
        Self::Workshop,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Game(game) => with_game!(game, G => G::TITLE),
            Self::Today => "Today",
            Self::Workshop => "Workshop",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Game(GameId::Room) => "Eat all the cheese before your steps run out",
            Self::Game(GameId::World) => "Sneak home past the traps while the cats nap",
            Self::Game(GameId::House) => "Pick a door. Touch something. Regret it",
            Self::Game(GameId::Night) => "Cross the house by dawn: every haunting is a puzzle",
            Self::Today => "Two new boards every day, the same for everyone",
            Self::Workshop => "Draw a level, or play one from a friend",
        }
    }

    /// How far the player has come. Empty while that is nowhere.
    pub fn tally(self, player: &impl Progress) -> String {
        let profile = player.profile();
        let tally = match self {
            Self::Game(GameId::Room) => stars_won::<RoomGame>(profile)
                .or((tally::rooms_cleared(profile) > 0).then(|| room_tally(profile))),
            Self::Game(GameId::World) if is_newcomer(profile) => Some("start here".to_owned()),
            Self::Game(GameId::World) => stars_won::<World>(profile),
            Self::Game(GameId::House) => endings_found(profile),
            Self::Game(GameId::Night) => stars_won::<Night>(profile),
            Self::Today => {
                let streaks = [Streak::of::<World>(player), Streak::of::<Night>(player)];
                streaks.into_iter().flatten().max().map(Streak::words)
            }
            Self::Workshop => drafts(profile),
        };
        tally.unwrap_or_default()
    }

    /// A game's first way is the one that its command opens.
    pub fn ways(self, player: &impl Progress) -> Vec<Way> {
        let profile = player.profile();
        match self {
            Self::Game(GameId::Room) => room_ways(profile),
            Self::Game(GameId::World) => world_ways(profile),
            Self::Game(GameId::House) => house_ways(profile),
            Self::Game(GameId::Night) => night_ways(profile),
            Self::Today => daily_ways(player),
            Self::Workshop => workshop_ways(profile),
        }
    }
}

impl Way {
    fn new(
        name: &'static str,
        word: &'static str,
        about: &'static str,
        open: fn(&Profile) -> Destination,
    ) -> Self {
        Self { name, word, detail: String::new(), about, open }
    }

    fn with_detail(self, detail: Option<String>) -> Self {
        Self { detail: detail.unwrap_or_default(), ..self }
    }
}

fn room_ways(profile: &Profile) -> Vec<Way> {
    let deal = Way::new("New room", "room", "A room that nobody has seen before", |_| {
        Destination::game::<RoomGame>(RoomSetup::Deal)
    });
    let list =
        Way::new("All rooms", "rooms", "Pick any of the puzzle rooms, and see your stars", |_| {
            Destination::game::<RoomGame>(RoomSetup::Levels)
        });
    let about = "A small puzzle of a room, with one idea in it";
    let next = next_level::<RoomGame>(["First room", "Next room"], "next room", about, profile);
    let list = list.with_detail(stars_won::<RoomGame>(profile));
    [Some(deal), next, Some(list)].into_iter().flatten().collect()
}

fn world_ways(profile: &Profile) -> Vec<Way> {
    let deal = Way::new("New board", "world", "A board that nobody has seen before", |_| {
        Destination::game::<World>(WorldSetup::Deal(None))
    });
    let list = Way::new("All levels", "levels", "Pick any level, and see your stars", |_| {
        Destination::game::<World>(WorldSetup::Levels)
    });
    let about = "Learn one idea at a time, with no clock";
    let next = next_level::<World>(["First lesson", "Next level"], "learn", about, profile);
    let list = list.with_detail(stars_won::<World>(profile));
    [Some(deal), next, Some(list)].into_iter().flatten().collect()
}

/// The first level that is not won, if there is one. It has one name as level 1, and another later.
fn next_level<G: Puzzle + Listed>(
    [first, later]: [&'static str; 2],
    word: &'static str,
    about: &'static str,
    profile: &Profile,
) -> Option<Way> {
    let number = profile.first_unwon::<G>()?;
    let way = Way::new(if number == 1 { first } else { later }, word, about, |profile| {
        Destination::level::<G>(profile.first_unwon::<G>().unwrap_or(1))
    });
    Some(way.with_detail(Some(G::LEVELS.title(number).to_owned())))
}

fn house_ways(profile: &Profile) -> Vec<Way> {
    vec![
        Way::new("Explore", "house", "Go in by the front door", |_| {
            Destination::game::<Visit>(HouseSetup::Walk(VisitSetup::built_in(None)))
        }),
        Way::new("Journal", "journal", "The endings you have found, to read again", |_| {
            Destination::game::<Visit>(HouseSetup::Journal)
        })
        .with_detail(endings_found(profile)),
    ]
}

fn night_ways(profile: &Profile) -> Vec<Way> {
    vec![
        Way::new("Story", "night", "Room by room, from the front door to the dawn", |_| {
            Destination::game::<Night>(NightSetup::FloorPlan(None))
        })
        .with_detail(stars_won::<Night>(profile)),
        Way::new("Endless", "endless", "A new puzzle, with the hauntings that you choose", |_| {
            Destination::game::<Night>(NightSetup::Endless)
        }),
    ]
}

fn daily_ways(player: &impl Progress) -> Vec<Way> {
    vec![
        Way::new("Daily", "daily", "Today's CheeseWorld board, the same for everyone", |_| {
            Destination::game::<World>(WorldSetup::Daily)
        })
        .with_detail(daily_detail::<World>(player)),
        Way::new("Tonight", "tonight", "Tonight's puzzle, the same for everyone", |_| {
            Destination::game::<Night>(NightSetup::Daily)
        })
        .with_detail(daily_detail::<Night>(player)),
        Way::new("Calendar", "calendar", "The CheeseWorld boards of days gone by", |_| {
            Destination::game::<World>(WorldSetup::Calendar)
        }),
        Way::new("Night calendar", "nights", "The puzzles of nights gone by", |_| {
            Destination::game::<Night>(NightSetup::Calendar)
        }),
    ]
}

/// The streak or, until there is one, the game's name.
fn daily_detail<G: Playable>(player: &impl Progress) -> Option<String> {
    Some(Streak::of::<G>(player).map_or(G::TITLE.to_owned(), Streak::words))
}

fn workshop_ways(profile: &Profile) -> Vec<Way> {
    vec![
        Way::new("Editor", "editor", "Draw a level, which is solved as you go", |_| {
            Destination::Workshop(WorkshopPlace::NewLevel)
        })
        .with_detail(drafts(profile)),
        Way::new("My levels", "mine", "What you have made, and what you were sent", |_| {
            Destination::Workshop(WorkshopPlace::Levels)
        }),
        Way::new("Runs", "runs", "Watch the games that you kept", |_| {
            Destination::Workshop(WorkshopPlace::Runs)
        }),
        Way::new("Enter code", "code", "Paste or type a level's code from a friend", |_| {
            Destination::Workshop(WorkshopPlace::Code(String::new()))
        }),
    ]
}

/// Whether the player has won nothing in any game.
pub fn is_newcomer(profile: &Profile) -> bool {
    profile.scores::<World>().next().is_none()
        && profile.scores::<RoomGame>().next().is_none()
        && profile.scores::<Night>().next().is_none()
}

fn endings_found(profile: &Profile) -> Option<String> {
    (tally::endings_found(&profile.journal) > 0).then(|| ending_tally(&profile.journal))
}

fn drafts(profile: &Profile) -> Option<String> {
    let drafts = profile.drafts.len();
    (drafts > 0).then(|| format!("{} to finish", count(drafts, "draft")))
}

/// Ordered so that the greatest is the one most worth showing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Streak {
    /// Today's board has yet to count.
    is_due: bool,
    days: usize,
}

impl Streak {
    fn of<G: Playable>(player: &impl Progress) -> Option<Self> {
        let profile = player.profile();
        // Finding today's date reads files, so it is skipped until a day has been won.
        let today = profile.won_days::<G>().next().map(|_| player.today())?;
        let days = profile.streaks::<G>().current(today);
        (days > 0).then(|| Self { is_due: !profile.day::<G>(today).counts, days })
    }

    fn words(self) -> String {
        format!("streak {}{}", self.days, if self.is_due { " due" } else { "" })
    }
}
