//! What the Haunted House says, besides what is in its file.

use super::game::GameWords;
use crate::content::art::Poster;
use crate::play::run::Run;
use crate::rules::house::{Choice, Visit};
use crate::text;

pub const HOW_TO_ANSWER: &str = "Type an option's number or its words. Exploring an item ends the \
    game. Other words: look (l), map (m), backpack (i), journal, undo, redo, retry, quit.";
pub const NOTHING_SELECTED: &str = "Exploring an item ends the game. Choose one first.";
pub const WORDS_ON_AN_ENDING: &str =
    "The game is over. Words: retry, undo, look, map, journal, share, keep, quit.";
pub const NO_ENDING_YET: &str = "That is for an ending, and you have yet to meet yours.";
pub const PICK_AGAIN: &str = " pick again";
pub const DECLINED: &str = "You leave it alone.";

/// One of a room's options, under the number that picks it.
pub fn option(index: usize, (choice, words): (Choice, &str)) -> String {
    format!("{}. {} \"{words}\"", index + 1, if choice.is_item() { "explore" } else { "go to" })
}

/// Asks whether the player means to explore an item.
pub fn question(visit: &Visit, item: Choice) -> String {
    let option = visit.options().into_iter().find(|&(choice, _)| choice == item);
    let name = option.map_or("item", |(_, name)| name);
    format!("Explore the \"{name}\" and end the game? Type yes or no.")
}

/// Why a room that was picked on the map is not entered.
pub fn no_way_to(room: usize, visit: &Visit) -> String {
    if room == visit.room_index() {
        return "You are there already.".to_owned();
    }
    format!("You cannot reach {} from here.", visit.house.rooms[room].name)
}

/// Tells the player what their line held past its first command.
pub fn left_out(rest: &str) -> String {
    format!("One thing at a time: \"{}\" was left out.", text::printable(rest))
}

pub fn backpack(visit: &Visit) -> String {
    match visit.backpack() {
        Some(item) => format!("Your backpack holds the {item}."),
        None => "Your backpack is empty.".to_owned(),
    }
}

/// "Kitchen, Floor 1"
pub fn location(visit: &Visit) -> String {
    format!("{}, {}", visit.room_name(), visit.house.floors[visit.room().floor].name)
}

/// The line that closes a visit to the house.
pub fn game_over(visit: &Visit) -> String {
    format!("GAME OVER, {}. {}", visit.name(), visit.farewell()).trim_end().to_owned()
}

impl GameWords for Visit {
    const POSTER: Poster = Poster::House;
    const RULES: &str = "Choose an option from the list, or type its number or its words. \
        You cannot go straight back through a door. Exploring an item ends the game.\n\n\
        On the map, @ is you, dots are your path, and ? is a room with an ending you have yet to find.";

    fn caption(run: &Run<Self>) -> String {
        format!("{}, {}", run.now().house.title, run.now().room_name())
    }
}
