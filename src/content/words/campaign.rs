//! What is said of the Night's campaign: its acts, locks and tales, and the Way Home.

use std::collections::BTreeSet;

use crate::content::pieces::night::item_rule;
use crate::play::campaign::{
    Act, CAMPAIGN, CampaignProgress, Crossing, Dawn, Entrance, Lock, NightRoom, Tale,
};
use crate::play::run::Run;
use crate::rules::item::Item;
use crate::rules::night::Night;
use crate::text;

/// Each part, and who played it.
pub const CAST: [(&str, &str); 7] = [
    ("The Mouse", "you, who did all your own stunts"),
    ("The Cats", "themselves, under protest"),
    ("The Ghost", "a dust sheet, in its first speaking part"),
    ("The Broom", "a broom, at twice the usual speed"),
    ("The Doll", "you again, but left-handed"),
    ("The Cheese", "did not survive the production"),
    ("Mousehole", "the Mousehole authors, in Rust, with Ratatui"),
];

const THANKS: &str = "Thank you for playing. The door is always open.";

/// The words of a [`Tale`].
pub struct TaleWords {
    pub title: String,
    pub story: &'static str,
    /// What it means for play.
    pub news: Option<String>,
}

pub fn act_name(act: Act) -> &'static str {
    match act {
        Act::Night => "The Night",
        Act::SmallHours => "Small Hours",
        Act::WayHome => "Way Home",
    }
}

pub fn act_help(act: Act) -> &'static str {
    match act {
        Act::Night => {
            "Cross the house by dawn. Win two of a room's three boards to pass it: that opens the \
            rooms beyond, and its items. Each item is one harder board, and goes in your backpack. \
            Dawn comes when every room is passed, and differently with a full backpack."
        }
        Act::SmallHours => {
            "Six of the house's things change the rules while you carry them. Each has four boards, \
            which open once it is in your backpack, or at dawn. Win two to pass its room. Six more \
            boards hold two items each, and open when both their rooms are passed."
        }
        Act::WayHome => {
            "Four boards, from a bedroom down to the front door. You enter the first with nothing, \
            and each later one with anything that you have ever carried into the hole of the one \
            before."
        }
    }
}

/// "the window", or "nothing".
pub fn thing(item: Option<Item>) -> String {
    item.map_or("nothing".to_owned(), |item| format!("the {}", item.long_name()))
}

/// "Carried out: window, doll house.", unless there has been no win.
pub fn carried_out(things: &BTreeSet<Option<Item>>) -> Option<String> {
    let names = Vec::from_iter(things.iter().map(|item| item.map_or("nothing", Item::long_name)));
    (!names.is_empty()).then(|| format!("Carried out: {}.", names.join(", ")))
}

/// "the Kitchen", or "Bedroom 1".
pub fn place(room: &NightRoom) -> String {
    let is_numbered = room.name.ends_with(|last: char| last.is_ascii_digit());
    format!("{}{}", if is_numbered { "" } else { "the " }, room.name)
}

pub fn why_locked(room: &NightRoom, lock: &Lock) -> String {
    let condition = match lock {
        Lock::Rooms => format!("once you have passed: {}", text::list(room.after.clone(), "and")),
        &Lock::Item(item) => {
            let level = CAMPAIGN.source_of(item).level;
            format!("once you have won {}, on board {level}, or at dawn", thing(Some(item)))
        }
        Lock::Practice { items, .. } if items.is_empty() => "at dawn".to_owned(),
        Lock::Practice { items, needs_dawn } => {
            let items = match items.len() {
                Item::COUNT => "every item".to_owned(),
                _ => text::list(items.iter().map(|&item| thing(Some(item))), "and"),
            };
            let dawn = if *needs_dawn { "seen the dawn, and " } else { "" };
            format!("once you have {dawn}won two boards of {items}")
        }
        Lock::Crossing => format!("once you have won board {}", room.levels[0] - 1),
    };
    format!("Too dark to see. It opens {condition}.")
}

/// How an open room stands.
pub fn status(room: &NightRoom, progress: &CampaignProgress) -> String {
    let is_last = Entrance::to(room.levels[0]).is_last();
    match (room.act(), progress.wins_needed(room)) {
        (Act::WayHome, 0) if is_last => "The door is open.",
        (Act::WayHome, _) if is_last => "Have a look, and see what it takes.",
        (Act::WayHome, 0) => "Could you leave with something else?",
        (Act::WayHome, _) => "What you carry out goes on with you.",
        (_, 0) if room.items.is_empty() => "Passed.",
        (_, 0) => "Passed. Items are harder extras.",
        _ if room.levels.len() == 1 => "You can carry only one at a time.",
        (_, wins) => return format!("Win {wins} more here to pass."),
    }
    .to_owned()
}

/// What a won run has opened, or why it opens nothing. Its score is in `now` and not in `before`.
pub fn opened(
    run: &Run<Night>,
    before: &CampaignProgress,
    now: &CampaignProgress,
) -> Option<String> {
    if let Some(crossing) = Crossing::of(run) {
        if !now.has_earned(crossing.entrance) {
            return Some("You have not earned this start, so it opens nothing.".to_owned());
        }
        let Entrance { level, brought } = crossing.onward()?;
        return Some(format!("You may enter board {level} with {}.", thing(brought)));
    }
    let rooms = now.opened_since(before);
    let places = match rooms[..] {
        [] => return None,
        [.., last] if last.act() == Act::WayHome => {
            return Some("The Way Home is open.".to_owned());
        }
        [_] | [_, _] => text::list(rooms.iter().map(|room| place(room)), "and"),
        _ => format!("{} rooms", rooms.len()),
    };
    Some(format!("Now open in the Small Hours: {places}."))
}

/// For a board of the Way Home that cannot be won with what was brought. It names no better item.
pub fn no_way_through(brought: Option<Item>) -> String {
    let with = brought.map_or("empty paws".to_owned(), |item| thing(Some(item)));
    format!("No way through with {with}. What else could you bring?")
}

pub const GO_BACK: &str =
    "no route wins with what you brought. Go back a room or more, and bring something else";

pub fn tale(tale: Tale) -> TaleWords {
    let (title, story, news) = match tale {
        Tale::Item(level) => {
            let item = CAMPAIGN.item_of(level).expect("it is an item's board");
            (format!("The {}", item.name), &*item.story, item.as_item().map(where_to_try))
        }
        Tale::Dawn(Dawn::AllRooms) => {
            let news = "The house is not done with you: the Small Hours are open on its plan.";
            ("Dawn".to_owned(), &*CAMPAIGN.dawn, Some(news.to_owned()))
        }
        Tale::Dawn(Dawn::FullBackpack) => {
            ("Dawn, with a full backpack".to_owned(), &*CAMPAIGN.full_dawn, None)
        }
        Tale::Farewell(item) => {
            let story = CAMPAIGN.room_for(item).farewell.as_deref().unwrap_or_default();
            (format!("The {}, house-trained", item.long_name()), story, None)
        }
        Tale::Errand => {
            let news = "What you carry out of each board, you may bring to the next.";
            ("The Way Home".to_owned(), &*CAMPAIGN.errand, Some(news.to_owned()))
        }
        Tale::Doorstep => ("The front door".to_owned(), &*CAMPAIGN.doorstep, None),
        Tale::Home => ("Home".to_owned(), &*CAMPAIGN.home, None),
        Tale::Credits => ("The End".to_owned(), THANKS, None),
    };
    TaleWords { title, story, news }
}

fn where_to_try(item: Item) -> String {
    let room = CAMPAIGN.room_for(item);
    let (rule, level) = (item_rule(item), room.levels[0]);
    format!("{rule} Try it in the Small Hours: board {level}, in {}.", place(room))
}

/// "level 4, A Little Shade, in the Dining Room"
pub fn board_name(level: usize) -> String {
    let room = CAMPAIGN.room_of(level).expect("every board is in a room");
    format!("{}, in {}", super::origin::level_name::<Night>(level), place(room))
}
