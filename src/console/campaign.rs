//! The Night's house in sentences: its rooms, what is open, its tales and its tricks.

use color_eyre::eyre::Result;
use strum::VariantArray;

use super::lines::{self, Console};
use crate::content::words::campaign::{self as words, CAST, TaleWords};
use crate::content::words::puzzle::standing;
use crate::content::words::tricks;
use crate::play::campaign::{Act, CAMPAIGN, CampaignProgress, Entrance, NightRoom, Sequel, Tale};
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::play::search::Search;
use crate::progress::Progress;
use crate::progress::session::Session;
use crate::progress::tally::star_tally;
use crate::rules::item::Item;
use crate::rules::night::{Night, Trick};
use crate::text;

const HELP: [&str; 7] = [
    "next, or a level's number: play it.",
    "rooms: which rooms are open, and which are passed.",
    "A room's name: its story and its levels, or what opens it.",
    "backpack: what you have won.",
    "stories: those you have earned. With a number, as in story 2, hear one again.",
    "tricks: those that your wins have needed.",
    "quit: leave the house.",
];

/// Asks which board to play, and answers questions on the house until one is named.
pub fn choose_board(console: &mut Console) -> Result<Option<Run<Night>>> {
    let progress = console.player.profile().campaign_progress();
    console.say(format!("{}: {}.", Night::TITLE, star_tally::<Night>(console.player.profile())))?;
    let act = progress.next().map_or(Act::Night, Act::of);
    // A listener has it under help.
    console.say_once((!console.describe).then(|| words::act_help(act)))?;
    console.say_all(progress.next().map(|level| format!("Next: {}.", words::board_name(level))))?;
    loop {
        let prompt = "Type next, a level's number, rooms, help or quit: ";
        let Some(level) = console.choose(prompt, |answer| understand(answer, &progress))? else {
            return Ok(None);
        };
        if let Some(run) = enter(console, level, &progress)? {
            console.return_to = Some(Destination::game::<Night>(NightSetup::FloorPlan(None)));
            return Ok(Some(run));
        }
    }
}

/// The level that an answer names, or else what is said in reply.
fn understand(answer: &str, progress: &CampaignProgress) -> Result<usize, String> {
    let lines = match answer.split_once(' ').unwrap_or((answer, "")) {
        ("next", "") => return progress.next().ok_or("Every open level is won.".to_owned()),
        ("level" | "board", number) => return open_level(number, progress),
        (number, "") if number.starts_with(|first: char| first.is_ascii_digit()) => {
            return open_level(number, progress);
        }
        ("rooms" | "look" | "list" | "map", "") => {
            progress.acts().iter().flat_map(|&act| rooms(act, progress)).collect()
        }
        ("backpack", "") => vec![backpack(progress)],
        ("story" | "stories", "") => stories(progress),
        ("story", number) => tale(*lines::pick(&tales(progress), number)?),
        ("tricks", "") => found_tricks(progress),
        ("help" | "?", "") => {
            let acts = progress.acts().iter().map(|&act| words::act_help(act));
            acts.chain(HELP).map(str::to_owned).collect()
        }
        _ => named_rooms(answer, progress),
    };
    Err(lines.join("\n"))
}

fn open_level(number: &str, progress: &CampaignProgress) -> Result<usize, String> {
    let level = Night::LEVELS.parse_number(number)?;
    let room = room_of(level);
    match progress.lock(room) {
        _ if progress.can_play(room, level) => Ok(level),
        Some(lock) => Err(format!("{}. {}", room.name, words::why_locked(room, &lock))),
        None => Err(format!("It opens once its room is passed. {}", words::status(room, progress))),
    }
}

/// On the Way Home, the player picks what to bring.
fn enter(
    console: &mut Console,
    level: usize,
    progress: &CampaignProgress,
) -> Result<Option<Run<Night>>> {
    let entrances = progress.entrances(level);
    let entrance = match entrances[..] {
        [] => Some(Entrance::to(level)),
        [only] => Some(only),
        _ => {
            console.say_all(entrances.iter().map(|&entrance| crossing(entrance, progress)))?;
            let names = entrances.iter().map(|way| way.brought.map_or("nothing", Item::name));
            let names = text::list(names.map(str::to_owned), "or");
            console.choose(&format!("Bring {names}? "), |answer| {
                let answer = answer.trim_start_matches("bring ").trim_start_matches("the ");
                let is_meant = |way: &&Entrance| match way.brought {
                    Some(item) => answer.parse().is_ok_and(|typed: Item| typed == item),
                    None => matches!(answer, "nothing" | "none"),
                };
                let meant = entrances.iter().find(is_meant).copied();
                meant.ok_or(format!(
                    "You can bring what you have carried out of level {}.",
                    level - 1
                ))
            })?
        }
    };
    Ok(entrance.map(Entrance::run).transpose()?)
}

/// Tells a room's story on the way into its first board.
pub fn enter_room(console: &mut Console, level: usize) -> Result<()> {
    let (room, progress) = (room_of(level), console.player.profile().campaign_progress());
    let is_new = !room.boards().any(|board| progress.is_won(board));
    console.say_once(is_new.then(|| format!("{}. {}", room.name, room.story)))?;
    // Its rule spans the boards, so no piece tells it.
    console.say_once((room.act() == Act::WayHome).then(|| words::act_help(Act::WayHome)))
}

/// Tells what a win has opened, and its tales.
pub fn after_win(console: &mut Console, level: usize, session: &Session<Night>) -> Result<()> {
    let (before, now) = (session.campaign_at_start(), console.player.profile().campaign_progress());
    console.say_all(passage(room_of(level), before, &now))?;
    console.say_all(session.result(&console.player).opened)?;
    match now.sequel(before, session.run()) {
        Some(Sequel::Tales(tales)) => console.say_all(tales.into_iter().flat_map(tale)),
        _ => Ok(()),
    }
}

/// What the floor plan shows by lighting up, when a room of the first act is passed.
fn passage(room: &NightRoom, before: &CampaignProgress, now: &CampaignProgress) -> Option<String> {
    if room.act() != Act::Night || before.wins_needed(room) == 0 || now.wins_needed(room) > 0 {
        return None;
    }
    let rooms =
        Act::Night.rooms().iter().filter(|&next| now.is_open(next) && !before.is_open(next));
    let items = room.items.iter().map(|item| format!("the {} (level {})", item.name, item.level));
    Some(match text::list(rooms.map(|room| room.name.clone()).chain(items), "and") {
        opened if opened.is_empty() => format!("{} is passed.", room.name),
        opened => format!("{} is passed. Now open: {opened}.", room.name),
    })
}

fn room_of(level: usize) -> &'static NightRoom {
    CAMPAIGN.room_of(level).expect("every board is in a room")
}

/// A line for each open room of an act, and one for all the rest.
fn rooms(act: Act, progress: &CampaignProgress) -> Vec<String> {
    let (open, dark): (Vec<_>, Vec<_>) =
        act.rooms().iter().partition(|room| progress.is_open(room));
    let line = |room: &NightRoom| {
        let levels = text::list(room.boards().map(|level| level.to_string()), "and");
        let noun = if room.boards().count() == 1 { "level" } else { "levels" };
        let won = room.boards().filter(|&level| progress.is_won(level)).count();
        format!("  {}: {noun} {levels}; {won} won. {}", room.name, words::status(room, progress))
    };
    let dark = Vec::from_iter(dark.iter().map(|room| room.name.as_str())).join("; ");
    let dark = (!dark.is_empty()).then(|| format!("  Still dark: {dark}."));
    [format!("{}:", words::act_name(act))]
        .into_iter()
        .chain(open.into_iter().map(line))
        .chain(dark)
        .collect()
}

/// The rooms of this name in every act in sight or, failing that, those whose name holds it.
fn named_rooms(answer: &str, progress: &CampaignProgress) -> Vec<String> {
    let name = answer.trim_start_matches("the ");
    let all = progress.acts().iter().flat_map(|act| act.rooms());
    let mut rooms: Vec<_> = all.filter(|room| room.name.to_lowercase().contains(name)).collect();
    if rooms.is_empty() || name.len() < 3 {
        return vec![format!("\"{}\" is not a room or a word here.", text::one_line(answer, 24))];
    }
    if rooms.iter().any(|room| room.name.eq_ignore_ascii_case(name)) {
        rooms.retain(|room| room.name.eq_ignore_ascii_case(name));
    }
    rooms.into_iter().flat_map(|room| room_in_full(room, progress)).collect()
}

fn room_in_full(room: &NightRoom, progress: &CampaignProgress) -> Vec<String> {
    let heading = format!("{}, {}.", words::act_name(room.act()), room.name);
    if let Some(lock) = progress.lock(room) {
        return vec![format!("{heading} {}", words::why_locked(room, &lock))];
    }
    let mut lines = vec![format!("{heading} {}", room.story)];
    for level in room.boards() {
        let name = match CAMPAIGN.item_of(level) {
            Some(item) => format!("The {}", item.name),
            None => Night::LEVELS.title(level).to_owned(),
        };
        if room.act() == Act::WayHome {
            lines.push(format!("  {level}. {name}."));
            lines.extend(progress.entrances(level).into_iter().map(|way| crossing(way, progress)));
        } else if progress.can_play(room, level) {
            lines.push(format!("  {level}. {name}: {}.", standing(progress.best(level))));
        } else {
            lines.push(format!("  {level}. {name}: locked."));
        }
    }
    lines.push(words::status(room, progress));
    lines
}

/// What goes into a board of the Way Home, and all that has come out.
fn crossing(entrance: Entrance, progress: &CampaignProgress) -> String {
    let things = progress.carried_out_from(entrance).into_iter().map(words::thing);
    match (words::thing(entrance.brought), text::list(things, "and")) {
        (brought, things) if things.is_empty() => format!("  With {brought}: not won."),
        (brought, things) => format!("  With {brought}: you have carried out {things}."),
    }
}

fn backpack(progress: &CampaignProgress) -> String {
    let names: Vec<_> = progress.backpack().map(|item| format!("the {}", item.name)).collect();
    match (names.len(), CAMPAIGN.items().count()) {
        (0, all) => format!("Your backpack is empty. It has room for {all} things."),
        (held, all) => {
            format!("Your backpack holds {held} of {all} things: {}.", text::list(names, "and"))
        }
    }
}

/// Every tale that has been earned.
fn tales(progress: &CampaignProgress) -> Vec<Tale> {
    let of_levels = Night::LEVELS.numbers().filter_map(|level| progress.tale_of(level));
    let endings = Act::VARIANTS.iter().flat_map(|&act| progress.ending_of(act));
    let mut tales: Vec<_> = of_levels.chain(endings).collect();
    tales.dedup();
    tales
}

fn stories(progress: &CampaignProgress) -> Vec<String> {
    let entry = |(number, tale)| format!("  Story {number}: {}.", words::tale(tale).title);
    let lines: Vec<_> = (1..).zip(tales(progress)).map(entry).collect();
    if lines.is_empty() {
        vec!["No stories yet. Each item has one, and so has the dawn.".to_owned()]
    } else {
        lines
    }
}

fn tale(tale: Tale) -> Vec<String> {
    let TaleWords { title, story, news } = words::tale(tale);
    let cast =
        CAST.iter().filter(|_| tale == Tale::Credits).map(|(part, by)| format!("{part}: {by}."));
    cast.chain([format!("{title}. {story}")]).chain(news).collect()
}

/// Each trick that a won board needs, and a question on one that none does.
fn found_tricks(progress: &CampaignProgress) -> Vec<String> {
    let found = Search::Tricks(progress.wins().collect()).run(&|| true);
    let boards = found.try_as_tricks().unwrap_or_default();
    let (mut lines, mut missing) = (Vec::new(), None);
    for &trick in Trick::VARIANTS {
        let (levels, words) = (tricks::levels_needing(trick, &boards), tricks::of(trick));
        if levels.is_empty() {
            missing = missing.or(Some(trick));
        } else {
            lines.push(format!(
                "  {}: {} {}",
                words.name,
                words.sentence,
                tricks::needed_on(&levels)
            ));
        }
    }
    lines.insert(0, format!("Tricks: {} of {} found.", lines.len(), Trick::VARIANTS.len()));
    lines.extend(missing.map(tricks::invitation));
    lines
}
