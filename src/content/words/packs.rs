//! What is said of a pack, and the message in which it is sent.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::puzzle::{self, your_best};
use super::sharing::{self, CodeForm};
use crate::play::games::with_kind;
use crate::play::heading::Heading;
use crate::play::pack::{LevelResult, MAX_CODES, Pack, PackPlace};
use crate::play::score::{MAX_STARS, Score};
use crate::rules::code::{self, Code, TooLarge};
use crate::rules::games::Kind;
use crate::text;

/// Some chats refuse a message of more characters.
const CHAT_LIMIT: usize = 2000;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoPackCodes {
    #[error("This pack cannot be shared yet. {0}.")]
    Fault(String),
    #[error("This pack has no level to share.")]
    Empty,
    #[error("This pack has {0} levels, and {MAX_CODES} at most go as codes. Send its folder.")]
    TooMany(usize),
    #[error("Level {0} of the pack: {TooLarge}")]
    TooLarge(usize),
}

/// "2 of 5 won, 4 of 15 stars", from the best score on each level.
pub fn progress(bests: &[Option<Score>]) -> String {
    let (won, all) = (bests.iter().flatten().count(), bests.len());
    let stars: usize = bests.iter().flatten().map(|best| best.stars.min(MAX_STARS)).sum();
    format!("{won} of {all} won, {stars} of {} stars", all * MAX_STARS)
}

/// The progress and, if there are scores to compare, who leads.
pub fn summary(results: &[LevelResult]) -> Vec<String> {
    let bests: Vec<_> = results.iter().map(|result| result.own).collect();
    let mut lines = vec![format!("{}.", progress(&bests))];
    let outcomes: Vec<_> = results.iter().filter_map(|result| result.outcome()).collect();
    let times = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let (own, friend) = (times(Ordering::Greater), times(Ordering::Less));
    match own.cmp(&friend) {
        _ if outcomes.is_empty() => {}
        Ordering::Greater => lines.push(format!("You lead your friend, {own} to {friend}.")),
        Ordering::Less => lines.push(format!("Your friend leads, {friend} to {own}.")),
        Ordering::Equal => lines.push("You and your friend are level.".to_owned()),
    }
    lines
}

/// The player's best and the friend's, as far as there are any.
pub fn result_lines(kind: Kind, LevelResult { own, friend }: LevelResult) -> Vec<String> {
    with_kind!(kind, G => {
        let friend = friend.map(|score| format!("Your friend: {}.", sharing::haul::<G>(score)));
        own.map(your_best::<G>).into_iter().chain(friend).collect()
    })
}

/// "2 of 3 stars." If a friend has sent a score, the two scores follow.
pub fn standing(kind: Kind, result: LevelResult) -> String {
    let mut parts = vec![format!("{}.", puzzle::standing(result.own))];
    if result.friend.is_some() {
        parts.extend(result_lines(kind, result));
    }
    parts.join(" ")
}

pub fn level_name(place: &PackPlace) -> String {
    match &*place.level().level.title {
        "" => format!("Level {}", place.number()),
        title => title.to_owned(),
    }
}

/// For a pack that has the name of one of the player's. An update would delete `dropped`.
pub fn namesake(name: &str, dropped: &[String]) -> String {
    const MOST_NAMED: usize = 3;
    let quoted = |title: &String| format!("\"{}\"", text::one_line(title, 24));
    let mut titles: Vec<_> = dropped.iter().take(MOST_NAMED).map(quoted).collect();
    if dropped.len() > MOST_NAMED {
        titles.push(format!("{} more", dropped.len() - MOST_NAMED));
    }
    let effect = match titles.is_empty() {
        true => "An update gives yours the levels and the order of this one.".to_owned(),
        false => format!("An update deletes your {}.", text::list(titles, "and")),
    };
    format!("You have a different pack called \"{name}\". {effect}")
}

/// What each level's code is to hold, in order. `bests` are the player's scores. Once every level
/// has one, they take the place of any scores that the levels came with.
pub fn contents(pack: &Pack, bests: &[Option<Score>]) -> Result<Vec<Code>, NoPackCodes> {
    if let Some(fault) = &pack.fault {
        return Err(NoPackCodes::Fault(text::printable(fault)));
    }
    match pack.levels.len() {
        0 => return Err(NoPackCodes::Empty),
        1..=MAX_CODES => {}
        length => return Err(NoPackCodes::TooMany(length)),
    }
    let is_finished = bests.iter().flatten().count() == pack.levels.len();
    let codes = pack.levels.iter().enumerate().map(|(index, entry)| {
        let to_beat =
            if is_finished { bests[index].and_then(Score::to_beat) } else { entry.to_beat() };
        Code { steps: entry.steps, to_beat, ..(*entry.level).clone().into() }
    });
    Ok(codes.collect())
}

pub fn encode(codes: &[Code]) -> Result<Vec<String>, NoPackCodes> {
    let encode = |(code, number)| code::encode(code).map_err(|_| NoPackCodes::TooLarge(number));
    codes.iter().zip(1..).map(encode).collect()
}

/// The pack's name and its codes: one a line or, if there is a page, all in one link.
pub fn message(name: &str, codes: &[Code], form: &CodeForm) -> Result<String, NoPackCodes> {
    let (mut codes, mut seen) = (encode(codes)?, BTreeSet::new());
    codes.retain(|code| seen.insert(code.clone()));
    let heading = Heading { name: name.to_owned(), size: codes.len() };
    let rest = match form {
        CodeForm::Link(page) => {
            let link = format!("{page}#{}-{}", heading.in_link(), codes.join("-"));
            format!("Open this, or paste it into the game:\n{link}")
        }
        _ => format!("Paste all this into the game:\n{}", codes.join("\n")),
    };
    Ok(format!("{}. {rest}", heading.in_words()))
}

pub fn length_warning(message: &str) -> Option<&'static str> {
    let words = "This is over 2,000 characters, which some chats refuse. It can be sent in parts.";
    (message.chars().count() > CHAT_LIMIT).then_some(words)
}
