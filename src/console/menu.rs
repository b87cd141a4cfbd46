//! The menu in the console.

use color_eyre::eyre::Result;

use super::Console;
use crate::rules::room::Plan;
use crate::run::Run;
use crate::start::{HouseStart, RoomStart};
use crate::{levels, outside, text};

#[derive(Clone, Copy)]
enum Entry {
    Room,
    World,
    House,
    Levels,
    Daily,
    Quit,
}

/// Each entry, the word that picks it, its name, and a line about it.
const ENTRIES: [(Entry, &str, &str, &str); 6] = [
    (Entry::Room, "room", "Cheese Eater", "eat all the cheese before the steps run out"),
    (Entry::World, "world", "CheeseWorld", "sneak home past traps and napping cats"),
    (Entry::House, "house", "Haunted House", "walk to one of 17 endings"),
    (Entry::Levels, "levels", "Levels", "CheeseWorld, one idea at a time"),
    (Entry::Daily, "daily", "Daily", "today's board, the same for everyone"),
    (Entry::Quit, "q", "Quit", "leave Mousehole"),
];

impl Console {
    pub(super) fn menu(&mut self) -> Result<()> {
        loop {
            self.say("Mousehole")?;
            for (number, (_, _, name, about)) in (1..).zip(ENTRIES) {
                self.say(format!("  {number}. {name}: {about}."))?;
            }
            match self.ask("Choose by number or name: ", find_entry)? {
                None | Some(Entry::Quit) => return Ok(()),
                Some(Entry::Room) => {
                    self.start_room(RoomStart::dealt(Plan::default(), outside::fresh_seed(), None))?
                }
                Some(Entry::World) => self.choose_mode(None)?,
                Some(Entry::House) => self.start_house(HouseStart::built_in(None))?,
                Some(Entry::Levels) => self.choose_level()?,
                Some(Entry::Daily) => self.world(Run::daily(outside::today()))?,
            }
            self.orders.clear();
            // A script that has run out of input does not need the menu again.
            if !self.is_interactive && self.input.fill_buf()?.is_empty() {
                return Ok(());
            }
            self.say("")?;
        }
    }

    fn choose_level(&mut self) -> Result<()> {
        self.say_all(
            (1..=levels::COUNT)
                .map(|number| format!("  {number}. {}", levels::board(number).title())),
        )?;
        match self.ask("Which level? ", levels::parse_number)? {
            Some(number) => self.world(Run::level(number)),
            None => Ok(()),
        }
    }
}

fn find_entry(typed: &str) -> Result<Entry, String> {
    let answer = text::plain_answer(typed);
    let is_meant = |(number, (_, word, name, _)): &(usize, (Entry, &str, &str, &str))| {
        [number.to_string(), word.to_string(), name.to_lowercase()].contains(&answer)
    };
    let (_, (entry, ..)) = (1..).zip(ENTRIES).find(is_meant).ok_or_else(|| {
        format!(
            "\"{}\" is not on the menu. Type a number from 1 to {}.",
            text::one_line(typed, 24),
            ENTRIES.len()
        )
    })?;
    Ok(entry)
}
