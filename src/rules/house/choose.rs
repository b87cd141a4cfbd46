//! Finds the option that an answer means.
//!
//! Exploring an item ends the game, so whatever is in doubt picks nothing.

use super::model::Item;
use super::phrase::{self, Likeness, Phrase};
use super::visit::{Choice, MAX_NAME_WIDTH, Pick, Refusal, Visit};
use crate::rules::Game;
use crate::text;

const THE_ITEM: &str = "open it, open it up, explore it, examine it, inspect it, search it, \
    touch it, pick it up, look at it, look in it, look inside it";

/// Why an answer picks no option.
#[derive(Clone, PartialEq)]
pub enum Miss {
    Unknown,
    Ambiguous(Vec<Choice>),
    /// It may mean this, but not surely enough.
    Unsure(Choice),
    /// It names the door just used.
    WayBack,
    ThisRoom,
    /// It goes up a way that leads down, or down one that leads up. This is where it leads.
    WrongWay(&'static str),
    /// It names a room, or a door, that is out of reach from here.
    FarRoom(String),
    FarItem(String),
}

/// Something that a player may name, and what naming it comes to.
struct Target {
    /// Its own words first, then its aliases.
    names: Vec<Vec<String>>,
    outcome: Result<Choice, Miss>,
}

impl Visit {
    /// The option that an answer means: by its words, its number, a part that only it has, or an
    /// alias. That may stand in a sentence, and may have one slip of the finger in it.
    pub fn choose(&self, typed: &str) -> Result<Choice, Refusal> {
        self.search(typed).map_err(|miss| self.refusal(typed, &miss))
    }

    pub(super) fn refusal(&self, typed: &str, miss: &Miss) -> Refusal {
        let typed = text::one_line(&without_verb(typed), MAX_NAME_WIDTH);
        match miss {
            _ if self.is_over() => Refusal::NotOffered,
            Miss::Ambiguous(choices) => Refusal::Ambiguous {
                typed,
                matches: self.quote(|choice| choices.contains(&choice)),
            },
            _ => Refusal::Unknown { typed, offered: self.quote(|_| true) },
        }
    }

    /// Some of the options, as a list in words.
    pub(super) fn quote(&self, is_wanted: impl Fn(Choice) -> bool) -> String {
        let wanted = self.options().into_iter().filter(|&(choice, _)| is_wanted(choice));
        text::list(wanted.map(|(_, words)| format!("\"{words}\"")), "or")
    }

    /// The option that has just these words.
    pub(super) fn named(&self, typed: &str) -> Option<Choice> {
        let answer = text::plain_answer(typed);
        let mut options = self.options().into_iter();
        options.find(|(_, words)| text::plain_answer(words) == answer).map(|(choice, _)| choice)
    }

    /// The option that an answer is an alias of, or a part of, with no guessing.
    pub(super) fn called(&self, typed: &str, phrase: &Phrase) -> Option<Choice> {
        match self.with_part(&text::plain_answer(typed))[..] {
            [only] => Some(only),
            _ => best(&self.offered(), phrase, Likeness::Whole)?.ok(),
        }
    }

    pub(super) fn search(&self, typed: &str) -> Result<Choice, Miss> {
        let answer = without_verb(typed);
        let numbered = || self.numbered(answer.parse().ok()?);
        if let Some(choice) = self.named(typed).or_else(|| self.named(&answer)).or_else(numbered) {
            return Ok(choice);
        }
        let phrase = Phrase::new(phrase::words(typed));
        if phrase.is_one_of(THE_ITEM) {
            let offered = self.offered();
            let items = offered.iter().filter(|t| t.outcome.clone().is_ok_and(Choice::is_item));
            return only(items).unwrap_or(Err(Miss::Unknown));
        }
        let is_below_zero = |word: &str| word.parse().is_ok_and(|number: f64| number < 0.0);
        let is_bare = answer == text::plain_answer(typed)
            && !(phrase.words.len() == 1 && phrase.is_negative());
        match self.with_part(&answer)[..] {
            [only] if is_bare || !only.is_item() => Ok(only),
            [] if answer.split(' ').any(is_below_zero) => Err(Miss::Unknown),
            [] | [_] => self.confirm(self.search_sentence(&phrase)?, &phrase),
            ref several => {
                let by_alias = best(&self.offered(), &phrase, Likeness::Whole);
                by_alias.unwrap_or_else(|| Err(Miss::Ambiguous(several.to_vec())))
            }
        }
    }

    /// Refuses an option that the rest of the sentence speaks against.
    fn confirm(&self, choice: Choice, phrase: &Phrase) -> Result<Choice, Miss> {
        let Pick::Door(index) = choice.0 else {
            return if phrase.is_passing() { Err(Miss::Unsure(choice)) } else { Ok(choice) };
        };
        let leads = |way| self.house.door_names(&self.room().doors[index]).any(|name| name == way);
        let mut ways = [("up", "down"), ("down", "up")].into_iter();
        match ways.find(|&(way, other)| leads(way) && !leads(other) && phrase.has_any(other)) {
            Some((way, _)) => Err(Miss::WrongWay(way)),
            None => Ok(choice),
        }
    }

    fn numbered(&self, number: usize) -> Option<Choice> {
        Some(self.options().get(number.checked_sub(1)?)?.0)
    }

    /// The options that hold the answer, letter for letter.
    fn with_part(&self, answer: &str) -> Vec<Choice> {
        let is_one_key = answer.chars().count() == 1 && !answer.contains(char::is_numeric);
        let holds = |words: String| match is_one_key {
            true => words.split([' ', '-']).any(|word| word.starts_with(answer)),
            false => !answer.is_empty() && words.contains(answer),
        };
        let options = self.options().into_iter();
        options.filter(|(_, words)| holds(text::plain_answer(words))).map(|(id, _)| id).collect()
    }

    fn search_sentence(&self, phrase: &Phrase) -> Result<Choice, Miss> {
        if let Some(outcome) = self.search_names(phrase) {
            return outcome;
        }
        // The option's line as it is shown, with its number first.
        if let [number, rest @ ..] = &phrase.words[..]
            && let Some(by_number) = number.parse().ok().and_then(|number| self.numbered(number))
            && let Some(by_name) = self.search_names(&Phrase::new(rest.to_vec()))
        {
            return match by_name? {
                by_name if by_name == by_number => Ok(by_name),
                by_name => Err(Miss::Ambiguous(vec![by_number, by_name])),
            };
        }
        let offered = self.offered();
        let is_mentioned = |target: &&Target| target.names.iter().any(|name| phrase.mentions(name));
        let mentioned = only(offered.iter().filter(is_mentioned));
        match mentioned.or_else(|| best(&offered, phrase, Likeness::Faint)) {
            Some(Ok(choice)) if !phrase.is_negative() => Err(Miss::Unsure(choice)),
            _ => Err(Miss::Unknown),
        }
    }

    /// Tries the surest readings first. Nothing, if the phrase is like no name in the house.
    fn search_names(&self, phrase: &Phrase) -> Option<Result<Choice, Miss>> {
        let (offered, near, far) = (self.offered(), self.near(), self.far());
        let names_it_all = |target: &&Target| {
            target.names.iter().any(|name| !name.is_empty() && *name == phrase.words)
        };
        if let Some(outcome) = only(offered.iter().filter(names_it_all)) {
            return Some(outcome);
        }
        if phrase.is_negative() {
            return None;
        }
        let absent = |likeness| {
            let mut absent = near.iter().chain(&far);
            absent.find(|target| target.is_like(phrase, likeness)).map(|t| t.outcome.clone())
        };
        let by_number = || {
            let choice = self.numbered(phrase.number()?)?;
            let wants_door = phrase.words.iter().any(|word| word == "door");
            Some(if wants_door && choice.is_item() { Err(Miss::Unknown) } else { Ok(choice) })
        };
        let by_part = || {
            let outcome = best(&offered, phrase, Likeness::Part)?;
            // "The garden" is the room, though a garden gnome is at hand.
            let room =
                absent(Likeness::Whole).filter(|miss| !matches!(miss, Err(Miss::FarItem(_))));
            let Some(item) = outcome.clone().ok().filter(|choice| choice.is_item()) else {
                return Some(outcome);
            };
            let is_sure = |likeness| best(&offered, phrase, likeness) == Some(Ok(item));
            let is_sure = is_sure(Likeness::SurePart) || is_sure(Likeness::Slip);
            room.or(Some(if is_sure { outcome } else { Err(Miss::Unsure(item)) }))
        };
        best(&offered, phrase, Likeness::Whole)
            .or_else(by_number)
            .or_else(by_part)
            .or_else(|| absent(Likeness::Whole))
            .or_else(|| absent(Likeness::Part))
            .or_else(|| best(&offered, phrase, Likeness::Slip))
            .or_else(|| absent(Likeness::Slip))
    }

    fn offered(&self) -> Vec<Target> {
        let target = |(choice, _): (Choice, &str)| {
            let names = match choice.0 {
                Pick::Door(index) => self.house.door_names(&self.room().doors[index]).collect(),
                Pick::Item(index) => self.room().items[index].names().collect::<Vec<_>>(),
            };
            Target::new(names, Ok(choice))
        };
        self.options().into_iter().map(target).collect()
    }

    /// The door just used, and this room by whatever its doors call it.
    fn near(&self) -> Vec<Target> {
        let house = &self.house;
        let back = self.room().doors.iter().filter(|door| Some(door.to) == self.came_from);
        let back = back.map(|door| Target::new(house.door_names(door), Err(Miss::WayBack)));
        let from = self.came_from.into_iter().flat_map(|room| &house.rooms[room].doors);
        let ways_in = from.filter(|door| door.to == self.room_index());
        let here = ways_in.flat_map(|door| house.door_names(door)).chain([self.room_name()]);
        back.chain([Target::new(here, Err(Miss::ThisRoom))]).collect()
    }

    /// Every room, door and item of the house.
    fn far(&self) -> Vec<Target> {
        let house = &self.house;
        let rooms = house.rooms.iter();
        let doors = rooms.clone().flat_map(|room| &room.doors);
        let doors = doors.map(|door| {
            let miss = match door.to == self.room_index() {
                true => Miss::ThisRoom,
                false if self.named(&door.say).is_some() => Miss::Unknown,
                false => Miss::FarRoom(door.say.clone()),
            };
            Target::new(house.door_names(door), Err(miss))
        });
        let item = |item: &Item| Target::new(item.names(), Err(Miss::FarItem(item.name.clone())));
        let by_name = rooms
            .clone()
            .map(|room| Target::new([&*room.name], Err(Miss::FarRoom(room.name.clone()))));
        let items = rooms.flat_map(|room| &room.items).map(item);
        by_name.chain(doors).chain(items).collect()
    }
}

/// Options are shown with these verbs, so players type them.
fn without_verb(typed: &str) -> String {
    let answer = text::plain_answer(typed);
    let rest = ["go to ", "explore "].into_iter().find_map(|verb| answer.strip_prefix(verb));
    rest.map(text::plain_answer).unwrap_or(answer)
}

impl Target {
    fn new<'a>(names: impl IntoIterator<Item = &'a str>, outcome: Result<Choice, Miss>) -> Self {
        Self { names: names.into_iter().map(phrase::words).collect(), outcome }
    }

    /// An alias counts only as a whole, since its words alone may mean anything.
    fn is_like(&self, phrase: &Phrase, likeness: Likeness) -> bool {
        let is_like = |(index, name): (usize, &Vec<String>)| match likeness {
            _ if index == 0 => phrase.is_like(name, likeness),
            Likeness::Part | Likeness::SurePart => false,
            _ => phrase.is_like(&[name.concat()], likeness),
        };
        self.names.iter().enumerate().any(is_like)
    }
}

fn best(offered: &[Target], phrase: &Phrase, likeness: Likeness) -> Option<Result<Choice, Miss>> {
    only(offered.iter().filter(|target| target.is_like(phrase, likeness)))
}

fn only<'a>(offered: impl Iterator<Item = &'a Target>) -> Option<Result<Choice, Miss>> {
    let choices: Vec<Choice> = offered.filter_map(|target| target.outcome.clone().ok()).collect();
    match choices[..] {
        [] => None,
        [only] => Some(Ok(only)),
        _ => Some(Err(Miss::Ambiguous(choices))),
    }
}
