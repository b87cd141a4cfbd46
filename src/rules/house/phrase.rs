//! What a player typed, as words, and how near those come to a name.

use std::iter::zip;

const ARTICLES: &str = "the a an that this my number";
const NEGATIONS: &str = "no not nope never dont cant wont shouldnt wouldnt nothing none neither";
/// What may stand round a name. Any other word there might turn the meaning round.
const PADDING: &str = "\
    i id ill im me we lets let us want wanna would like will going gonna please pls thanks ok okay \
    yes now then next just again closely carefully slowly option choice can could may thank you \
    go goto walk run move head enter step climb visit proceed return come sneak creep follow \
    explore open examine inspect check search look peek peer see view read touch take grab get \
    pick choose select try use rub lift hold sit play ride light turn investigate have \
    to into in inside at on onto through thru toward towards over under behind with for by via \
    up down out back door doorway way";
/// With these, "up" and "down" are no way to go.
const STAYING: &str = "sit look peek peer pick hold lift turn open light";
const MOVING: &str = "go walk run move head step climb come get sneak creep";
/// What the player is in, and so more likely means than an item with that word in its name.
const SURROUNDINGS: &str = "house room";
const NUMBERS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
const KEYBOARD: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// No sentence that picks an option is longer.
const MAX_CHARACTERS: usize = 120;

/// An answer, ready to be compared with names.
pub struct Phrase {
    pub words: Vec<String>,
    /// The runs of words that have only padding round them, and are not padding themselves.
    cores: Vec<Vec<String>>,
    /// Every run that has only padding round it, slips allowed, with its words run together.
    wholes: Vec<String>,
}

/// How near a phrase comes to a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// All of it, however it is spaced.
    Whole,
    /// Some of its words, or their beginnings.
    Part,
    /// A part that can hardly be another word, as the "win" of "window" can.
    SurePart,
    /// One slip of the finger away.
    Slip,
    /// One letter away, but so short that another word may be meant.
    Faint,
}

/// Lower-case words and numbers, without articles or punctuation. "A second" is no number.
pub fn words(text: &str) -> Vec<String> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Vec::new();
    }
    let letters: Vec<char> = text.to_lowercase().replace(['\'', '’'], "").chars().collect();
    let kind = |c: &char| (c.is_alphanumeric(), c.is_numeric());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b));
    let words = runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter);
    let mut words = words.peekable();
    let mut kept = Vec::new();
    while let Some(word) = words.next() {
        let ordinal = word.parse().ok().and_then(|n: usize| ORDINALS.get(n.checked_sub(1)?));
        if let Some(&ordinal) = ordinal
            && words.next_if(|suffix| is_in("st nd rd th", suffix)).is_some()
        {
            kept.push(ordinal.to_owned());
        } else if let Some(index) = NUMBERS.iter().position(|&number| number == word) {
            kept.push((index + 1).to_string());
        } else if word == "a" && words.next_if_eq("second").is_some() {
            kept.push("moment".to_owned());
        } else if !is_in(ARTICLES, &word) {
            kept.push(word);
        }
    }
    kept
}

impl Phrase {
    pub fn new(words: Vec<String>) -> Self {
        let cores = inner_runs(&words, is_padding).filter(|run| !run.iter().all(|w| is_padding(w)));
        let cores = cores.map(<[String]>::to_vec).collect();
        let wholes = inner_runs(&words, is_padding_or_slip).map(<[String]>::concat).collect();
        Self { words, cores, wholes }
    }

    pub fn is_negative(&self) -> bool {
        self.has_any(NEGATIONS)
    }

    /// Whether it has a word from a list with spaces.
    pub fn has_any(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_in(list, word))
    }

    /// Whether it goes past a thing or away from it: `step over`, but not `step over to`.
    pub fn is_passing(&self) -> bool {
        let passes = |run: &[String]| {
            is_in(MOVING, &run[0]) && is_in("over out", &run[1]) && !is_in("to onto", &run[2])
        };
        self.has_any("by via") || self.words.windows(3).any(passes)
    }

    /// Whether this is one of the sayings in a list with commas, "please" aside.
    pub fn is_one_of(&self, sayings: &str) -> bool {
        let words = self.words.iter().filter(|&word| word != "please");
        sayings.split(", ").any(|saying| words.clone().eq(saying.split(' ')))
    }

    /// The place in a list that this gives: `2.`, `option two`, `the second one`.
    pub fn number(&self) -> Option<usize> {
        let ordinal = |word: &str| ORDINALS.iter().position(|&ordinal| ordinal == word);
        let is_waiting = self.has_any("hold just")
            || (self.has_any("look see check") && self.words.last().is_some_and(|w| w == "first"));
        self.cores.iter().find_map(|core| match &core[..] {
            _ if is_waiting => None,
            [word] => word.parse().ok().or(ordinal(word).map(|index| index + 1)),
            [word, one] if one == "1" => ordinal(word).map(|index| index + 1),
            _ => None,
        })
    }

    pub fn is_like(&self, name: &[String], likeness: Likeness) -> bool {
        let whole = name.concat();
        let any_word_is = |is_alike: fn(&str, &str) -> bool| {
            // Or else "to house" would be a slip for "toy house".
            let cores = self.cores.iter().filter(|core| !is_padding(&core[0]));
            let mut typed = cores.map(|core| core.concat());
            typed.any(|typed| name.iter().chain([&whole]).any(|word| is_alike(&typed, word)))
        };
        match likeness {
            Likeness::Whole if is_in("up down", &whole) && self.has_any(STAYING) => false,
            Likeness::Whole => self.wholes.contains(&whole),
            Likeness::Part => self.cores.iter().any(|core| is_part(core, name)),
            Likeness::SurePart => self.cores.iter().any(|core| {
                let is_sure = |word: &String| name.contains(word) || word.chars().count() > 5;
                is_part(core, name)
                    && core.iter().all(is_sure)
                    && !is_in(SURROUNDINGS, &core.concat())
            }),
            Likeness::Slip => any_word_is(is_slip),
            Likeness::Faint => any_word_is(is_near),
        }
    }

    /// Whether a name stands anywhere in this, whatever is said about it.
    pub fn mentions(&self, name: &[String]) -> bool {
        !name.is_empty() && self.words.windows(name.len()).any(|run| run == name)
    }
}

/// Every run of the words that has only padding round it.
fn inner_runs(words: &[String], is_padding: fn(&str) -> bool) -> impl Iterator<Item = &[String]> {
    let before = words.iter().take_while(|word| is_padding(word)).count();
    let after = words.iter().rev().take_while(|word| is_padding(word)).count();
    let ends = words.len() - after..=words.len();
    let runs = (0..=before).flat_map(move |start| ends.clone().map(move |end| start..end));
    runs.filter(|run| !run.is_empty()).map(|run| &words[run])
}

fn is_part(part: &[String], name: &[String]) -> bool {
    let begins = |own: &str, word: &str| own == word || (word.len() > 2 && own.starts_with(word));
    let (typed, mut rest) = (part.concat(), name.iter());
    let mut runs = (2..name.len()).flat_map(|length| name.windows(length));
    (typed.chars().count() > 1 && part.iter().all(|word| rest.any(|own| begins(own, word))))
        || runs.any(|run| run.concat() == typed)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_padding(word: &str) -> bool {
    is_in(PADDING, word)
}

fn is_padding_or_slip(word: &str) -> bool {
    let mut padding = PADDING.split(' ').chain(ARTICLES.split(' '));
    is_padding(word) || padding.any(|right| is_swap(word, right) || is_slip(word, right))
}

/// One letter apart. A wrong digit is no slip: it names another room.
fn is_near(typed: &str, name: &str) -> bool {
    typed.len().abs_diff(name.len()) <= char::MAX.len_utf8()
        && name.chars().count() > 3
        && typed.matches(char::is_numeric).eq(name.matches(char::is_numeric))
        && strsim::osa_distance(typed, name) == 1
}

/// A short word is one letter from many others, so only what a finger really does counts for it.
fn is_slip(typed: &str, name: &str) -> bool {
    if !is_near(typed, name) {
        return false;
    }
    let [wrong, right] = [typed, name].map(|word| word.chars().collect::<Vec<_>>());
    let at = zip(&wrong, &right).take_while(|(a, b)| a == b).count();
    let is_beside =
        |index: usize| right.get(index).is_some_and(|&key| are_neighbours(key, wrong[at]));
    right.len() > 5
        || is_swap(typed, name)
        || at > 0
            && match wrong.len().cmp(&right.len()) {
                std::cmp::Ordering::Less => right.len() > 4,
                std::cmp::Ordering::Equal => is_beside(at),
                std::cmp::Ordering::Greater => {
                    is_beside(at - 1) || is_beside(at) || wrong[at..] == ['s']
                }
            }
}

fn is_swap(typed: &str, name: &str) -> bool {
    typed.len() == name.len()
        && strsim::hamming(typed, name) == Ok(2)
        && strsim::osa_distance(typed, name) == 1
}

fn are_neighbours(a: char, b: char) -> bool {
    let place = |key| zip(0_usize.., KEYBOARD).find_map(|(y, row)| Some((row.find(key)?, y)));
    place(a).zip(place(b)).is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1)
}
