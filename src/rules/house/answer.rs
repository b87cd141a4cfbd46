//! Reads what a player types in the house: an option, a command, or a yes or no.

use super::choose::Miss;
use super::mention::Thing;
use super::phrase::{self, is_one_of};
use super::visit::{Choice, Visit};
use crate::rules::Game;
use crate::text;

/// What a player's answer asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Choice(Choice),
    /// The player is to be asked whether to explore this item.
    Ask(Choice),
    /// No to that question.
    Decline,
    Look,
    Map,
    Help,
    Backpack,
    Journal,
    Share,
    Keep,
    Undo,
    Redo,
    Retry,
    Quit,
}

/// Each command's own word and letter, then its synonyms, without articles.
const COMMANDS: [(Answer, &str, &str); 11] = [
    (
        Answer::Look,
        "look, l",
        "look around, look round, look about, look again, look at room, look around room, \
        search room, examine room, x room, describe, describe room, options, repeat, \
        take look, have look, take look around, have look around",
    ),
    (
        Answer::Map,
        "map, m",
        "show map, show me map, view map, open map, check map, read map, look at map, x map, \
        plan, floor plan, where, where am i",
    ),
    (
        Answer::Help,
        "help, h",
        "help me, show help, commands, instructions, hint, cheat, how to play, how do i play, \
        what can i do, what do i do, what now",
    ),
    (
        Answer::Backpack,
        "backpack, i",
        "back pack, bag, rucksack, inventory, inv, items, open backpack, check backpack, \
        show backpack, look in backpack, look at backpack, x backpack, check inventory, \
        show inventory, open bag, check bag",
    ),
    (Answer::Journal, "journal", "diary, endings, open journal, read journal, show journal"),
    (Answer::Share, "share", "share it, share ending"),
    (Answer::Keep, "keep", "keep run, keep walk"),
    (Answer::Undo, "undo", "oops, take back, take it back, undo move, undo last move"),
    (Answer::Redo, "redo", "redo move"),
    (
        Answer::Retry,
        "retry",
        "restart, reset, start over, start again, try again, play again, new game",
    ),
    (
        Answer::Quit,
        "quit",
        "exit, bye, goodbye, quit game, exit game, end game, give up, i give up, i quit",
    ),
];
const GO_BACK: &str = "back, go back, turn back, turn around, return, leave, leave room, go out";
const YES: &str = "yes, yeah, yep, sure, ok, okay";
const NO: &str = "no, n, nope, no thanks, cancel, never mind";
/// Typed alone, these are rarely meant as a part of an item's name, as "how" is of "shower".
const COMMON_WORDS: &str = "show how he me us it do so or";

impl Visit {
    /// What an answer asks for, or the message that refuses it. `asked` is the item that the player
    /// has just been asked about, if any.
    pub(super) fn understand(&self, typed: &str, asked: Option<Choice>) -> Result<Answer, String> {
        let words = phrase::words(typed);
        match asked {
            Some(item) if is_one_of(YES, &words) => return Ok(Answer::Choice(item)),
            Some(_) if is_one_of(NO, &words) => return Ok(Answer::Decline),
            // No single letter ends the game, so this one gets the question again.
            Some(item) if words == ["y"] => return Ok(Answer::Ask(item)),
            _ => {}
        }
        if let Some(choice) = self.option_named(typed) {
            return Ok(Answer::Choice(choice));
        }
        if let Some(command) = self.command(typed, &words) {
            return Ok(command);
        }
        let is_common = |word: &str| {
            phrase::is_in(COMMON_WORDS, word)
                || phrase::is_filler(word)
                || phrase::is_negation(word)
        };
        let answer = text::plain_answer(typed);
        let may_be_stray = |item| is_common(&answer) || self.is_inside_a_word_of(item, &answer);
        match self.search(typed) {
            Ok(item) if item.is_item() && may_be_stray(item) => Ok(Answer::Ask(item)),
            Ok(choice) => Ok(Answer::Choice(choice)),
            Err(Miss::Unconfirmed(item)) => Ok(Answer::Ask(item)),
            Err(_) if is_one_of(GO_BACK, &words) && self.came_from.is_some() => {
                Err(self.explain(typed, &Miss::NotOffered(Thing::DoorJustUsed)))
            }
            Err(miss) => mistyped_command(&words.concat())
                .filter(|_| miss == Miss::Unknown)
                .ok_or_else(|| self.explain(typed, &miss)),
        }
    }

    /// The command that the words give, unless they are a synonym that an option has as an alias.
    fn command(&self, typed: &str, words: &[String]) -> Option<Answer> {
        let is_alias = self.options().into_iter().any(|(choice, _)| {
            self.names_of(choice).into_iter().any(|name| phrase::words(name) == words)
        });
        let found = COMMANDS.iter().find(|(_, own, synonyms)| {
            is_one_of(own, words) || (is_one_of(synonyms, words) && !is_alias)
        });
        found.map(|&(command, ..)| command).or((typed.trim() == "?").then_some(Answer::Help))
    }

    fn explain(&self, typed: &str, miss: &Miss) -> String {
        let reason = match miss {
            _ if self.is_over() => return self.refusal(typed, miss).to_string(),
            Miss::NotOffered(Thing::DoorJustUsed) => {
                "You have just come that way, and the house lets no one turn back.".into()
            }
            Miss::NotOffered(Thing::CurrentRoom) => "You are there already.".into(),
            Miss::NotOffered(Thing::OtherRoom(name)) => {
                format!("No door leads to \"{name}\" from this room.")
            }
            Miss::NotOffered(Thing::OtherItem(name)) => {
                format!("The \"{name}\" is in another room.")
            }
            _ => return self.refusal(typed, miss).to_string(),
        };
        format!("{reason} Try {}.", self.list_options(|_| true))
    }
}

/// Only commands that change nothing are taken with a typo.
fn mistyped_command(typed: &str) -> Option<Answer> {
    let commands = [("look", Answer::Look), ("help", Answer::Help), ("backpack", Answer::Backpack)];
    commands.into_iter().find(|(word, _)| phrase::is_typo(typed, word)).map(|(_, command)| command)
}

#[cfg(test)]
pub(super) mod tests {
    use super::super::House;
    use super::*;

    pub fn walk(answers: &str) -> Visit {
        let mut visit = Visit::new(House::built_in(), "Quinn");
        for answer in answers.split_terminator(',') {
            visit.play(visit.choose(answer).unwrap()).unwrap();
        }
        visit
    }

    #[test]
    fn every_command_and_synonym_works_in_every_room() {
        let walks = [
            "",
            "living,bath",
            "living",
            "dining",
            "dining,kitchen",
            "dining,kitchen,pantry",
            "stairs",
            "stairs,master",
            "stairs,master,bath",
            "stairs,2",
            "stairs,3",
            "stairs,3,bath",
            "living,chest",
        ];
        for visit in walks.map(walk) {
            for (answer, own, synonyms) in COMMANDS {
                for typed in format!("{own}, {synonyms}, {}!", own.to_uppercase()).split(", ") {
                    assert_eq!(
                        visit.understand(typed, None),
                        Ok(answer),
                        "{typed} in {}",
                        visit.room_name()
                    );
                }
            }
        }
        assert_eq!(walk("").understand("?", None), Ok(Answer::Help));
        assert_eq!(walk("").understand("hlep", None), Ok(Answer::Help));
        assert_eq!(walk("").understand("Show me the map, please", None), Ok(Answer::Map));
        assert!(walk("").understand("qiut", None).is_err());
    }

    #[test]
    fn an_option_or_alias_wins_over_a_command_of_the_same_name() {
        let file = include_str!("../../../tests/fixtures/cottage.toml");
        let file = file.replace("say = \"ladder\"", "say = \"map\", aliases = [\"exit\"]");
        let visit = Visit::new(file.parse::<House>().unwrap().into(), "Quinn");
        for typed in ["map", "exit"] {
            assert_eq!(visit.understand(typed, None), Ok(Answer::Choice(visit.options()[0].0)));
        }
    }

    #[test]
    fn a_refusal_gives_the_true_reason() {
        let cases = [
            ("", "go down the stairs", "You are there already."),
            ("", "go downstairs", "You are there already."),
            ("stairs,bedroom 1", "sit down", "There is no \"sit down\""),
        ];
        for (answers, typed, reason) in cases {
            let sentence = walk(answers).understand(typed, None).expect_err(typed);
            assert!(sentence.starts_with(reason), "{typed}: {sentence}");
        }
        assert_eq!(walk("living").understand("take a look", None), Ok(Answer::Look));
    }

    #[test]
    fn what_is_not_on_offer_is_told_with_the_reason() {
        let cases = [
            ("dining room", "You have just come that way"),
            ("go back", "You have just come that way"),
            ("go to the kitchen", "You are there already."),
            ("master bedroom", "No door leads to \"Master Bedroom\" from this room."),
            ("open the chest", "The \"chest\" is in another room."),
            ("lamp", "The \"intricate oil lamp\" is in another room."),
            ("xyzzy", "There is no \"xyzzy\" to choose here."),
        ];
        for (typed, reason) in cases {
            let sentence = walk("dining,kitchen").understand(typed, None).unwrap_err();
            assert!(sentence.starts_with(reason), "{typed}: {sentence}");
            assert!(
                sentence.ends_with("\"pantry\", \"refrigerator\" or \"cabinet\"."),
                "{sentence}"
            );
        }
    }
}
