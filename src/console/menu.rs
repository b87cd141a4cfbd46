//! The menu in the console: the full screen's rows, numbered in order.

use color_eyre::eyre::Result;

use super::game::Next;
use super::lines::{self, Console};
use super::player::Player;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::games::GameId;
use crate::play::received::Received;
use crate::progress::Progress;
use crate::progress::menu::{Section, Way, is_newcomer};
use crate::progress::saves::{self, caption};
use crate::store::profile::Profile;
use crate::text;

const NO_SAVE: &str = "No game is waiting to be continued.";

enum Target {
    Continue,
    Section(Section),
    Way(fn(&Profile) -> Destination),
    /// The first line of a message with codes in it, typed in place of an entry.
    Code(String),
    Quit,
}

/// Gives nothing when the player leaves.
pub fn choose(console: &mut Console) -> Result<Next> {
    loop {
        let next = match ask(console)? {
            None | Some(Target::Quit) => return Ok(None),
            Some(Target::Continue) => choose_save(console)?,
            Some(Target::Section(section)) => choose_way(console, section)?,
            Some(Target::Way(open)) => Some(open(console.player.profile())),
            Some(Target::Code(text)) => Some(Destination::Workshop(WorkshopPlace::Code(text))),
        };
        if next.is_some() {
            return Ok(next);
        }
    }
}

fn ask(console: &mut Console) -> Result<Option<Target>> {
    let player = &console.player;
    let (short_list, full_list) = (short_list(player), full_list(player));
    let all_ways: Vec<_> = Section::ALL.iter().flat_map(|&section| ways(section, player)).collect();
    if std::mem::replace(&mut console.has_menu, true) && console.is_interactive {
        console.say("Back in the menu.")?;
        console.say_once(["Type list for its entries."])?;
    } else {
        console.say_all(["Mousehole", &short_list])?;
    }
    console.ask("Choose by number or name: ", |typed| {
        let answer = text::plain_answer(typed);
        let named = Section::ALL.iter().find(|section| section.name().to_lowercase() == answer);
        if let Some(&section) = named.or(lines::pick(&Section::ALL, &answer).ok()) {
            return Ok(Target::Section(section));
        }
        if let Some(way) = all_ways.iter().find(|way| is_named(way, &answer)) {
            return Ok(Target::Way(way.open));
        }
        match answer.as_str() {
            "continue" => Ok(Target::Continue),
            "quit" | "q" => Ok(Target::Quit),
            "list" => Err(short_list.clone()),
            "help" | "?" => Err(full_list.clone()),
            _ if Received::is_in(typed) => Ok(Target::Code(typed.to_owned())),
            _ => Err(format!(
                "\"{}\" is not on the menu. Type a number from 1 to {}, or help.",
                text::one_line(typed, 24),
                Section::ALL.len()
            )),
        }
    })
}

/// The editor needs a full screen.
fn ways(section: Section, player: &Player) -> Vec<Way> {
    let mut ways = section.ways(player);
    ways.retain(|way| way.word != "editor");
    ways
}

fn is_named(way: &Way, answer: &str) -> bool {
    answer == way.word || answer == way.name.to_lowercase()
}

/// "  2. CheeseWorld: 9 of 60 stars. Also: learn, levels."
fn short_list(player: &Player) -> String {
    let (mut lines, is_new) = (Vec::new(), is_newcomer(player.profile()));
    if let [newest, older @ ..] = &player.profile().saves[..] {
        let more = if older.is_empty() { "" } else { &format!(", or {} more", older.len()) };
        lines.push(format!("  Continue: {}{more}.", caption(newest)));
    }
    for (number, section) in (1..).zip(Section::ALL) {
        // "Start here" would point to a number that deals a board, and not to the lessons.
        let is_start = is_new && section == Section::Game(GameId::World);
        let tally = if is_start { String::new() } else { section.tally(player) };
        let mut line = format!("  {number}. {}.", with_detail(section.name(), &tally));
        if let Section::Game(_) = section {
            let others: Vec<_> = ways(section, player).iter().skip(1).map(|way| way.word).collect();
            line += &format!(" Also: {}.", others.join(", "));
        }
        lines.push(line);
    }
    let start = if is_new { "New here? Type learn. " } else { "" };
    lines.push(format!("{start}Help tells more, and quit leaves."));
    lines.join("\n")
}

/// Every word that the menu takes, under its row.
fn full_list(player: &Player) -> String {
    let mut lines = Vec::new();
    for (number, section) in (1..).zip(Section::ALL) {
        lines.push(format!("{number}. {}: {}.", section.name(), section.about()));
        let ways = ways(section, player);
        lines.extend(ways.iter().map(|way| format!("  {}: {}.", way.word, way.about)));
    }
    lines.join("\n")
}

fn with_detail(name: &str, detail: &str) -> String {
    if detail.is_empty() { name.to_owned() } else { format!("{name}: {detail}") }
}

/// A game opens as its command does. Any other row has a short list.
fn choose_way(console: &mut Console, section: Section) -> Result<Next> {
    let ways = ways(section, &console.player);
    if let Section::Game(_) = section {
        return Ok(Some((ways[0].open)(console.player.profile())));
    }
    for (number, way) in (1..).zip(&ways) {
        console.say(format!(
            "  {number}. {}. {}.",
            with_detail(way.name, &way.detail),
            way.about
        ))?;
    }
    let way = console.choose("Type a number, a name or quit: ", |answer| {
        ways.iter().find(|way| is_named(way, answer)).map_or_else(|| lines::pick(&ways, answer), Ok)
    })?;
    Ok(way.map(|way| (way.open)(console.player.profile())))
}

fn choose_save(console: &mut Console) -> Result<Next> {
    let saves = console.player.profile().saves.clone();
    if saves.is_empty() {
        return console.say(NO_SAVE).map(|()| None);
    }
    for (number, save) in (1..).zip(&saves) {
        console.say(format!("  {number}. {}.", caption(save)))?;
    }
    let prompt = "Type a game's number, forget and a number, or quit: ";
    let choice = console.choose(prompt, |answer| {
        let number = answer.trim_start_matches("forget ");
        Ok((lines::pick(&saves, number)?, number != answer))
    })?;
    match choice {
        None => Ok(None),
        Some((save, true)) => {
            console.player.profile.forget_save(save.name.clone());
            console.say("Forgotten.").map(|()| None)
        }
        Some((save, false)) => match saves::destination(save) {
            Ok(destination) => Ok(Some(destination)),
            Err(cause) => console.say(cause).map(|()| None),
        },
    }
}
