//! Finds the option that an answer means.
//!
//! A sentence that names one door takes it. Exploring an item ends the game, so an item is picked
//! only if every other word is filler. Otherwise the player has to confirm it.

use super::mention::{Match, Mention, Thing};
use super::phrase::{self, ORDINALS};
use super::visit::{Choice, MAX_NAME_WIDTH, Refusal, Visit};
use crate::rules::Game;
use crate::text;

const EXPLORE_IT: &str = "open it, open it up, explore it, examine it, x it, inspect it, \
    search it, touch it, pick it up, look at it, look in it, look inside it";

/// Why an answer picks no option.
#[derive(PartialEq)]
pub enum Miss<'a> {
    Unknown,
    Ambiguous(Vec<Choice>),
    /// It names this item, but may not be a request to explore it.
    Unconfirmed(Choice),
    NotOffered(Thing<'a>),
}

impl Visit {
    /// The option that an answer means: by its words, its number, a part that only it has, or an
    /// alias, with one typo allowed. A door may stand in any sentence that has no negation, and an
    /// item only among usual verbs and articles. An item is never picked by its initial.
    pub fn choose(&self, typed: &str) -> Result<Choice, Refusal> {
        self.search(typed).map_err(|miss| self.refusal(typed, &miss))
    }

    /// Like [`Self::choose`], for a move in a record, which needs no confirmation.
    pub(crate) fn choose_recorded(&self, line: &str) -> Result<Choice, Refusal> {
        match self.search(line) {
            Ok(choice) | Err(Miss::Unconfirmed(choice)) => Ok(choice),
            Err(miss) => Err(self.refusal(line, &miss)),
        }
    }

    pub(super) fn refusal(&self, typed: &str, miss: &Miss) -> Refusal {
        let typed = text::one_line(&without_verb(typed), MAX_NAME_WIDTH);
        match miss {
            _ if self.is_over() => Refusal::NotOffered,
            Miss::Ambiguous(choices) => Refusal::Ambiguous {
                typed,
                matches: self.list_options(|choice| choices.contains(&choice)),
            },
            _ => Refusal::Unknown { typed, offered: self.list_options(|_| true) },
        }
    }

    /// The options that pass the filter, as `"a", "b" or "c"`.
    pub(super) fn list_options(&self, filter: impl Fn(Choice) -> bool) -> String {
        let options = self.options().into_iter().filter(|&(choice, _)| filter(choice));
        text::list(options.map(|(_, name)| format!("\"{name}\"")), "or")
    }

    pub(super) fn option_named(&self, typed: &str) -> Option<Choice> {
        let answer = text::plain_answer(typed);
        let mut options = self.options().into_iter();
        options.find(|(_, name)| text::plain_answer(name) == answer).map(|(choice, _)| choice)
    }

    fn option_numbered(&self, number: usize) -> Option<Choice> {
        Some(self.options().get(number.checked_sub(1)?)?.0)
    }

    pub(super) fn search(&self, typed: &str) -> Result<Choice, Miss<'_>> {
        let answer = without_verb(typed);
        let by_name = self.option_named(typed).or_else(|| self.option_named(&answer));
        if let Some(choice) = by_name.or_else(|| self.option_numbered(answer.parse().ok()?)) {
            return Ok(choice);
        }
        if phrase::is_one_of(EXPLORE_IT, &phrase::words(typed)) {
            let options = self.options().into_iter().map(|(choice, _)| choice);
            return only(options.filter(|choice| choice.is_item()));
        }
        let is_letter = answer.chars().count() == 1 && !answer.contains(char::is_numeric);
        let contains_answer = |name: String| match is_letter {
            true => name.split([' ', '-']).any(|word| word.starts_with(&answer)),
            false => !answer.is_empty() && name.contains(&answer),
        };
        let mut containing = self.options();
        containing.retain(|(_, name)| contains_answer(text::plain_answer(name)));
        let has_verb = answer != text::plain_answer(typed);
        match only(containing.into_iter().map(|(choice, _)| choice)) {
            Ok(choice) if choice.is_item() && is_letter => Err(Miss::Unconfirmed(choice)),
            Ok(choice) if choice.is_item() && has_verb => self.search_sentence(typed),
            Ok(choice) => Ok(choice),
            Err(Miss::Unknown) => self.search_sentence(typed),
            Err(ambiguous) => self.search_sentence(typed).map_err(|_| ambiguous),
        }
    }

    /// Whether the answer is found only inside a word of the option's name, as "and" is in
    /// "candelabra". It may then be a stray word.
    pub(super) fn is_inside_a_word_of(&self, choice: Choice, answer: &str) -> bool {
        let name = text::plain_answer(self.names_of(choice)[0]);
        let starts_word = |(start, _)| !name[..start].ends_with(char::is_alphanumeric);
        name.contains(answer) && !name.match_indices(answer).any(starts_word)
    }

    fn search_sentence(&self, typed: &str) -> Result<Choice, Miss<'_>> {
        let words = phrase::words(typed);
        let options = self.options().into_iter().map(|(choice, _)| choice);
        let all = self.mentions(&words);
        let mentions = strongest(&all);
        let is_named =
            |&choice: &Choice| mentions.iter().any(|m| m.thing == Thing::Offered(choice));
        let Some(best) = mentions.first() else { return self.search_number(typed, &words) };

        let mut other_words: Vec<&str> = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let numbered = word.parse().ok().and_then(|number| self.option_numbered(number));
            let is_name = mentions.iter().any(|mention| mention.span.contains(&index));
            if !is_name && numbered.map(Thing::Offered) != Some(best.thing) {
                other_words.push(word);
            }
        }
        let is_plain = other_words.iter().all(|word| phrase::is_filler_or_typo(word));
        // "Wash a pan" is not the pantry, and "bedroom 3" is not bedroom 2.
        let is_something_else = (best.quality == Match::Prefix && !is_plain)
            || (best.quality < Match::Whole && other_words.concat().contains(char::is_numeric));
        if is_something_else || other_words.iter().any(|word| phrase::is_negation(word)) {
            return Err(Miss::Unknown);
        }
        if !best.is_offered() {
            return Err(Miss::NotOffered(best.thing));
        }
        let choice = only(options.filter(is_named))?;
        let letters = words[best.span.clone()].concat().chars().count();
        let is_clear = match best.quality {
            Match::Prefix => letters > 5,
            // "The garden" may be that room, and not the garden gnome.
            Match::Part => !all.iter().any(Mention::is_room_name),
            _ => letters > 1,
        };
        confirm_unless(is_plain && is_clear, choice)
    }

    /// An option by its place in the list: `2.`, `option two`, `the second one`.
    fn search_number(&self, typed: &str, words: &[String]) -> Result<Choice, Miss<'_>> {
        let other_words = words.iter().map(String::as_str).filter(|word| !phrase::is_filler(word));
        let (number, is_ordinal) = match other_words.collect::<Vec<_>>()[..] {
            _ if typed.contains('-') => (None, false),
            [word] if word.contains(char::is_numeric) => (word.parse().ok(), false),
            [word] | [word, "1"] => (ORDINALS.iter().position(|&o| o == word).map(|i| i + 1), true),
            _ => (None, false),
        };
        let choice = number.and_then(|number| self.option_numbered(number)).ok_or(Miss::Unknown)?;
        // An ordinal has other meanings: "a second", "look first".
        confirm_unless(!is_ordinal && !words.iter().any(|word| word == "door"), choice)
    }
}

/// The mentions that count, best first: options before other things, and real names before guesses.
fn strongest<'a>(all: &[Mention<'a>]) -> Vec<Mention<'a>> {
    let mut mentions = all.to_vec();
    mentions.retain(|mention| mention.is_offered() || mention.quality != Match::Filler);
    mentions.retain(|mention| !all.iter().any(|other| mention.loses_to(other)));
    let rank = |m: &Mention| (m.quality > Match::Filler, m.is_offered(), m.quality >= Match::Part);
    let highest = mentions.iter().map(rank).max();
    mentions.retain(|mention| Some(rank(mention)) == highest);
    mentions.sort_by_key(|mention| std::cmp::Reverse(mention.quality));
    mentions
}

fn confirm_unless(is_certain: bool, choice: Choice) -> Result<Choice, Miss<'static>> {
    if is_certain || !choice.is_item() { Ok(choice) } else { Err(Miss::Unconfirmed(choice)) }
}

fn only(choices: impl Iterator<Item = Choice>) -> Result<Choice, Miss<'static>> {
    let choices: Vec<Choice> = choices.collect();
    match choices[..] {
        [] => Err(Miss::Unknown),
        [only] => Ok(only),
        _ => Err(Miss::Ambiguous(choices)),
    }
}

/// Options are shown with these verbs, so players type them.
fn without_verb(typed: &str) -> String {
    let answer = text::plain_answer(typed);
    let rest = ["go to ", "explore "].into_iter().find_map(|verb| answer.strip_prefix(verb));
    rest.map(text::plain_answer).unwrap_or(answer)
}
