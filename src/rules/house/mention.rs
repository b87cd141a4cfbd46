//! Finds where a sentence names the doors, rooms and items of the house.

use std::ops::Range;

use super::phrase::{self, is_filler};
use super::visit::{Choice, ChoiceKind, Visit};

/// After these, "up" and "down" are not directions: "look up", "sit down".
const STATIONARY_VERBS: &str = "sit look peek peer pick hold lift turn open light";

/// A thing that a sentence can name.
#[derive(Clone, Copy, PartialEq)]
pub enum Thing<'a> {
    Offered(Choice),
    DoorJustUsed,
    CurrentRoom,
    OtherRoom(&'a str),
    OtherItem(&'a str),
}

/// How words match a name, from the weakest match to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// A whole name that is also a filler word, such as "up".
    Filler,
    Typo,
    /// The first three letters or more of a word of the name.
    Prefix,
    /// Some of the name's words.
    Part,
    Whole,
}

/// Consecutive words of a sentence that name a thing.
#[derive(Clone)]
pub struct Mention<'a> {
    pub thing: Thing<'a>,
    pub span: Range<usize>,
    pub quality: Match,
}

impl Mention<'_> {
    pub fn is_offered(&self) -> bool {
        matches!(self.thing, Thing::Offered(_))
    }

    pub fn is_room_name(&self) -> bool {
        self.quality == Match::Whole
            && !matches!(self.thing, Thing::Offered(_) | Thing::OtherItem(_))
    }

    /// Whether `other` reads the same words better, as "jewelry box" is better than "box".
    pub fn loses_to(&self, other: &Self) -> bool {
        let rank = |m: &Self| (m.span.len(), m.quality > Match::Typo, m.is_offered(), m.quality);
        let overlaps = self.span.start < other.span.end && other.span.start < self.span.end;
        overlaps && rank(self) < rank(other)
    }
}

impl Visit {
    /// Every mention in the sentence, overlapping ones included. The nearest things come first.
    pub(super) fn mentions(&self, words: &[String]) -> Vec<Mention<'_>> {
        let spans = (0..words.len()).flat_map(|a| (a + 1..=words.len()).map(move |b| a..b));
        let spans: Vec<_> = spans.map(|span| (words[span.clone()].concat(), span)).collect();
        let is_stationary = words.iter().any(|word| phrase::is_in(STATIONARY_VERBS, word));
        let mut mentions = Vec::new();
        for (thing, names) in self.things() {
            let spellings = spellings(&names);
            for (typed, span) in &spans {
                let matches = spellings.iter().filter_map(|spelling| compare(typed, spelling));
                let quality = match matches.max() {
                    None => continue,
                    _ if is_stationary && phrase::is_in("up down", typed) => continue,
                    // Or else "to house" would be a typo for "toy house".
                    Some(Match::Typo) if is_filler(&words[span.start]) => continue,
                    Some(quality) if !words[span.clone()].iter().all(|w| is_filler(w)) => quality,
                    Some(Match::Whole) => Match::Filler,
                    Some(_) => continue,
                };
                mentions.push(Mention { thing, span: span.clone(), quality });
            }
        }
        mentions
    }

    /// An option's own name, then its aliases.
    pub(super) fn names_of(&self, choice: Choice) -> Vec<&str> {
        match choice.0 {
            ChoiceKind::Door(index) => self.house.door_names(&self.room().doors[index]).collect(),
            ChoiceKind::Item(index) => self.room().items[index].names().collect(),
        }
    }

    /// Everything in the house with its names, the nearest first.
    fn things(&self) -> Vec<(Thing<'_>, Vec<&str>)> {
        let house = &self.house;
        let mut things = Vec::new();
        for (choice, _) in self.options() {
            things.push((Thing::Offered(choice), self.names_of(choice)));
        }
        for door in self.room().doors.iter().filter(|door| Some(door.to) == self.came_from) {
            things.push((Thing::DoorJustUsed, house.door_names(door).collect()));
        }
        let doors = house.rooms.iter().flat_map(|room| &room.doors);
        let doors_in = doors.clone().filter(|door| door.to == self.room_index());
        let aliases = doors_in.flat_map(|door| house.door_names(door));
        things.push((Thing::CurrentRoom, [self.room_name()].into_iter().chain(aliases).collect()));
        for room in &house.rooms {
            things.push((Thing::OtherRoom(&room.name), vec![&room.name]));
        }
        for door in doors.filter(|door| self.option_named(&door.say).is_none()) {
            things.push((Thing::OtherRoom(&door.say), house.door_names(door).collect()));
        }
        for item in house.rooms.iter().flat_map(|room| &room.items) {
            things.push((Thing::OtherItem(&item.name), item.names().collect()));
        }
        things
    }
}

/// Each name without its spaces, and each part of the first name. The parts of an alias could mean
/// anything, so they are left out.
fn spellings(names: &[&str]) -> Vec<(String, Match)> {
    let mut spellings: Vec<_> =
        names.iter().map(|name| (phrase::words(name).concat(), Match::Whole)).collect();
    let words = phrase::words(names[0]);
    let parts = (1..words.len()).flat_map(|length| words.windows(length)).map(<[String]>::concat);
    spellings.extend(parts.filter(|part| part.len() > 1).map(|part| (part, Match::Part)));
    spellings.extend(words.into_iter().map(|word| (word, Match::Prefix)));
    spellings
}

fn compare(typed: &str, (spelling, quality): &(String, Match)) -> Option<Match> {
    match quality {
        Match::Prefix => (typed.len() > 2 && spelling.starts_with(typed)).then_some(Match::Prefix),
        _ if typed == spelling => Some(*quality),
        _ => phrase::is_typo(typed, spelling).then_some(Match::Typo),
    }
}
