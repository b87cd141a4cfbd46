//! All that a player can say in the house: an option, or a word to the game itself.

use super::choose::Miss;
use super::phrase::{self, Likeness, Phrase};
use super::visit::{Choice, Visit};
use crate::rules::Game;

/// What a player's answer asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Choice(Choice),
    Look,
    Map,
    Help,
    Backpack,
    Undo,
    Redo,
    Retry,
    Quit,
}

/// Each command's own word, and the other ways to say it, without articles.
const COMMANDS: [(Answer, &str, &str); 8] = [
    (
        Answer::Look,
        "look",
        "look around, look round, look about, look again, look at room, look around room, \
        search room, examine room, describe, describe room, options, repeat, \
        take look, have look, take look around, have look around",
    ),
    (
        Answer::Map,
        "map",
        "show map, show me map, view map, open map, check map, read map, look at map, plan, \
        floor plan, where, where am i",
    ),
    (
        Answer::Help,
        "help",
        "help me, show help, commands, instructions, hint, cheat, how to play, how do i play, \
        what can i do, what do i do, what now",
    ),
    (
        Answer::Backpack,
        "backpack",
        "back pack, bag, rucksack, inventory, inv, items, open backpack, check backpack, \
        show backpack, look in backpack, look at backpack, check inventory, show inventory, open bag, check bag",
    ),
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
const WAYS_BACK: &str = "back, go back, turn back, turn around, return, leave, leave room, go out";
/// Said to the game far more often than as a part of an item's name.
const EVERYDAY: &str = "show, room";

impl Visit {
    /// What an answer asks for, or the sentence that says why it asks for nothing.
    pub(crate) fn understand(&self, typed: &str) -> Result<Answer, String> {
        let phrase = Phrase::new(phrase::words(typed));
        let command = |is_said: &dyn Fn(&str, &str) -> bool| {
            let found = COMMANDS.iter().find(|(_, word, others)| is_said(word, others));
            found.map(|&(answer, ..)| answer)
        };
        // A command gives way to an option of the same name, but not to a part of one.
        let by_word = command(&|word, _| phrase.is_one_of(word));
        if let Some(answer) = self.named(typed).map(Answer::Choice).or(by_word) {
            return Ok(answer);
        }
        let by_others = command(&|_, others| phrase.is_one_of(others));
        if let Some(answer) = by_others {
            return Ok(self.called(typed, &phrase).map_or(answer, Answer::Choice));
        }
        let miss = match self.search(typed) {
            Ok(choice) if choice.is_item() && phrase.is_one_of(EVERYDAY) => Miss::Unsure(choice),
            Ok(choice) => return Ok(Answer::Choice(choice)),
            Err(_) if phrase.is_one_of(WAYS_BACK) && self.came_from.is_some() => Miss::WayBack,
            Err(miss) => miss,
        };
        // A slip may show something, but never changes or ends the game.
        let by_slip = command(&|word, _| phrase.is_like(&[word.to_owned()], Likeness::Slip))
            .filter(|answer| {
                miss == Miss::Unknown
                    && matches!(answer, Answer::Look | Answer::Help | Answer::Backpack)
            });
        let by_mark = (typed.trim() == "?").then_some(Answer::Help);
        by_slip.or(by_mark).ok_or_else(|| self.explain(typed, &miss))
    }

    fn explain(&self, typed: &str, miss: &Miss) -> String {
        let reason = match miss {
            Miss::WayBack => {
                "You have just come that way, and the house lets no one turn back.".into()
            }
            Miss::ThisRoom => "You are there already.".into(),
            Miss::WrongWay(way) => format!("From here, that way only leads {way}."),
            Miss::FarRoom(name) => format!("No door leads to \"{name}\" from this room."),
            Miss::FarItem(name) => format!("The \"{name}\" is in another room."),
            &Miss::Unsure(meant) => {
                let option = self.quote(|choice| choice == meant);
                return format!(
                    "If you mean {option}, type just that. You can pick {}.",
                    self.quote(|_| true)
                );
            }
            Miss::Unknown | Miss::Ambiguous(_) => return self.refusal(typed, miss).to_string(),
        };
        match self.is_over() {
            true => self.refusal(typed, miss).to_string(),
            false => format!("{reason} Try {}.", self.quote(|_| true)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::House;
    use super::*;

    fn walk(answers: &str) -> Visit {
        let mut visit = Visit::new(House::built_in(), "Quinn");
        for answer in answers.split_terminator(',') {
            visit.play(visit.choose(answer).unwrap()).unwrap();
        }
        visit
    }

    #[test]
    fn every_way_to_say_a_command_works_in_every_room() {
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
            for (answer, word, others) in COMMANDS {
                for typed in others.split(", ").chain([word, &format!("{}!", word.to_uppercase())])
                {
                    assert_eq!(
                        visit.understand(typed),
                        Ok(answer),
                        "{typed} in {}",
                        visit.room_name()
                    );
                }
            }
        }
        assert_eq!(walk("").understand("?"), Ok(Answer::Help));
        assert_eq!(walk("").understand("hlep"), Ok(Answer::Help));
        assert_eq!(walk("").understand("Show me the map, please"), Ok(Answer::Map));
        assert!(walk("").understand("qiut").is_err());
    }

    #[test]
    fn an_option_or_alias_wins_over_a_command_of_the_same_name() {
        let file = include_str!("../../../tests/fixtures/cottage.toml");
        let file = file.replace("say = \"ladder\"", "say = \"map\", aliases = [\"exit\"]");
        let visit = Visit::new(file.parse::<House>().unwrap().into(), "Quinn");
        for typed in ["map", "exit"] {
            assert_eq!(visit.understand(typed), Ok(Answer::Choice(visit.options()[0].0)));
        }
    }

    #[test]
    fn a_refusal_gives_the_true_reason() {
        let cases = [
            ("living,bath", "show", "If you mean \"shower\""),
            ("living,bath", "show me", "If you mean \"shower\""),
            ("dining,kitchen,pantry", "room", "If you mean \"broom\""),
            ("", "go down the stairs", "From here, that way only leads up."),
            ("", "go downstairs", "You are there already."),
            ("stairs,bedroom 1", "sit down", "There is no \"sit down\""),
        ];
        for (answers, typed, reason) in cases {
            let sentence = walk(answers).understand(typed).expect_err(typed);
            assert!(sentence.starts_with(reason), "{typed}: {sentence}");
        }
        assert_eq!(walk("living").understand("take a look"), Ok(Answer::Look));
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
            ("kick the fridge", "If you mean \"refrigerator\", type just that."),
            ("xyzzy", "There is no \"xyzzy\" to choose here."),
        ];
        for (typed, reason) in cases {
            let sentence = walk("dining,kitchen").understand(typed).unwrap_err();
            assert!(sentence.starts_with(reason), "{typed}: {sentence}");
            assert!(
                sentence.ends_with("\"pantry\", \"refrigerator\" or \"cabinet\"."),
                "{sentence}"
            );
        }
    }
}
