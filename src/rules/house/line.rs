//! Reads a line that may hold several commands. Only the first is carried out.

use super::answer::Answer;
use super::mention::{Match, Thing};
use super::phrase;
use super::visit::{Choice, Visit};

/// Words that end a line without adding a command to it.
const COURTESIES: &str = "please pls thanks thank you";

/// What a line asks for.
#[derive(Debug, PartialEq)]
pub struct Request {
    pub answer: Answer,
    /// What the line held past its first command.
    pub left_out: Option<String>,
}

impl Visit {
    /// What a line asks for, or the message that refuses it. `asked` is the item that the player
    /// has just been asked about, if any.
    pub(crate) fn read_line(&self, typed: &str, asked: Option<Choice>) -> Result<Request, String> {
        if let Some(request) = self.first_of_clauses(typed, asked) {
            return Ok(request);
        }
        let answer = self.understand(typed, asked)?;
        let left_out = match answer {
            Answer::Choice(choice) => self.later_places(typed, choice),
            _ => None,
        };
        Ok(Request { answer, left_out })
    }

    /// The shortest start of the line that is a command, if another clause follows it.
    fn first_of_clauses(&self, typed: &str, asked: Option<Choice>) -> Option<Request> {
        let words = phrase::words(typed);
        // A negation anywhere may take back what came before it.
        let is_negated = words.iter().any(|word| phrase::is_negation(word));
        if words.is_empty() || is_negated || self.option_named(typed).is_some() {
            return None;
        }
        let parts: Vec<&str> = typed.split_inclusive([' ', ',', ';']).collect();
        for index in (1..parts.len()).filter(|&index| starts_clause(&parts, index)) {
            let (first, rest) = (parts[..index].concat(), parts[index..].concat());
            if phrase::words(&rest).iter().all(|word| phrase::is_in(COURTESIES, word)) {
                return None;
            }
            let answer = match self.understand(&first, asked) {
                Err(_) | Ok(Answer::Ask(_)) => continue,
                // A player who has typed more did not expect the game to end here.
                Ok(Answer::Choice(item)) if item.is_item() && asked != Some(item) => {
                    Answer::Ask(item)
                }
                Ok(answer) => answer,
            };
            return Some(Request { answer, left_out: Some(rest.trim().to_owned()) });
        }
        None
    }

    /// The words after `choice`, if they name another room or an item in one.
    fn later_places(&self, typed: &str, choice: Choice) -> Option<String> {
        let words = phrase::words(typed);
        let mut mentions = self.mentions(&words);
        mentions.retain(|mention| mention.quality >= Match::Part);
        let of_choice = mentions.iter().filter(|mention| mention.thing == Thing::Offered(choice));
        let end = of_choice.map(|mention| mention.span.end).max()?;
        mentions.retain(|mention| mention.quality == Match::Whole && mention.span.start >= end);
        // The nearest thing comes first: in "the pantry from the kitchen" it is this room.
        let later = mentions.first()?.thing;
        let is_elsewhere = matches!(later, Thing::OtherRoom(_) | Thing::OtherItem(_));
        is_elsewhere.then(|| words[end..].join(" "))
    }
}

fn starts_clause(parts: &[&str], index: usize) -> bool {
    let before = parts[index - 1].trim_end();
    // "2. go to the kitchen" is an option's line, as it is shown.
    let ends_sentence = before.ends_with('.') && !before.starts_with(char::is_numeric);
    let is_conjunction = phrase::is_in("and then", &parts[index].trim_end().to_lowercase());
    before.ends_with([',', ';']) || ends_sentence || is_conjunction
}

#[cfg(test)]
mod tests {
    use super::super::answer::tests::walk;
    use super::*;

    #[test]
    fn what_follows_the_first_command_is_left_out() {
        for (room, typed, first, left_out) in [
            ("", "dining room, kitchen, pantry", "dining room", Some("kitchen, pantry")),
            ("", "2,1,1", "dining room", Some("1,1")),
            ("", "Go upstairs. Open the box.", "stairs", Some("Open the box.")),
            ("", "living room and then stairs", "living room", Some("and then stairs")),
            ("", "dining room kitchen pantry", "dining room", Some("kitchen pantry")),
            ("", "map; look", "map", Some("look")),
            ("dining", "dining room, kitchen, pantry", "kitchen", Some("pantry")),
            ("", "dining room, thank you", "dining room", None),
            ("", "2. go to \"dining room\"", "dining room", None),
            ("", "well, go and see the upstairs hall", "stairs", None),
            ("dining,kitchen", "go to the pantry from the kitchen", "pantry", None),
            ("stairs,master", "go to the master bathroom", "master bathroom", None),
        ] {
            let visit = walk(room);
            let answer = visit.understand(first, None).unwrap();
            let expected = Request { answer, left_out: left_out.map(str::to_owned) };
            assert_eq!(visit.read_line(typed, None), Ok(expected), "{typed}");
        }
    }

    #[test]
    fn a_first_command_neither_ends_the_game_unasked_nor_outlasts_a_negation() {
        let visit = walk("living");
        let chest = visit.choose("chest").unwrap();
        assert_eq!(visit.read_line("chest, bathroom", None).unwrap().answer, Answer::Ask(chest));
        let confirmed = visit.read_line("yes, open it", Some(chest)).unwrap();
        assert_eq!(confirmed.answer, Answer::Choice(chest));
        assert!(visit.read_line("bathroom, no, wait", None).is_err());
    }
}
