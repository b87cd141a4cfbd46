//! Splits an answer into words, and compares words while allowing for a typo.

use std::cmp::Ordering;
use std::iter::zip;

const ARTICLES: &str = "the a an that this my number";
const NEGATIONS: &str = "no not nope never nothing none neither nor dont cant cannot wont \
    shouldnt wouldnt avoid skip ignore except but away forget refuse without";
/// Words that do not change what naming an option means.
const FILLER: &str = "\
    i id ill im we lets want wanna would like will going gonna can could may please pls \
    thank thanks you ok okay yes now then next again closely carefully slowly option choice \
    go goto walk run move head enter step climb visit proceed return come sneak creep follow \
    explore open examine x inspect check search look peek peer see view read touch take grab get \
    pick choose select try use rub lift sit play ride light turn investigate have \
    to into in inside at on onto through thru toward towards with for up down back \
    door doorway way room house";
const CARDINALS: [&str; 9] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
pub const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
const KEYBOARD: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// A longer answer is not read, which bounds the work of matching it.
const MAX_CHARACTERS: usize = 120;

/// Lower-case words, without articles or punctuation. "Two" becomes "2", and "2nd" "second".
pub fn words(text: &str) -> Vec<String> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Vec::new();
    }
    let letters: Vec<char> = text.to_lowercase().replace(['\'', '’'], "").chars().collect();
    let kind = |c: &char| (c.is_alphanumeric(), c.is_numeric());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b));
    let mut typed = runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).peekable();
    let mut words = Vec::new();
    while let Some(word) = typed.next() {
        let ordinal = word.parse().ok().and_then(|n: usize| ORDINALS.get(n.checked_sub(1)?));
        if let Some(&ordinal) = ordinal
            && typed.next_if(|suffix| is_in("st nd rd th", suffix)).is_some()
        {
            words.push(ordinal.to_owned());
        } else if let Some(index) = CARDINALS.iter().position(|&cardinal| cardinal == word) {
            words.push((index + 1).to_string());
        } else if !is_in(ARTICLES, &word) {
            words.push(word);
        }
    }
    words
}

/// Whether the words, apart from "please", are one of the comma-separated `phrases`.
pub fn is_one_of(phrases: &str, words: &[String]) -> bool {
    let words = words.iter().filter(|&word| word != "please");
    phrases.split(", ").any(|phrase| words.clone().eq(phrase.split(' ')))
}

/// Whether the word is in a space-separated list.
pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn is_negation(word: &str) -> bool {
    is_in(NEGATIONS, word)
}

pub fn is_filler(word: &str) -> bool {
    is_in(FILLER, word)
}

pub fn is_filler_or_typo(word: &str) -> bool {
    let mut filler = FILLER.split(' ').chain(ARTICLES.split(' '));
    filler.any(|correct| word == correct || is_swap(word, correct) || is_typo(word, correct))
}

/// Whether `typed` is `correct` with one mistake. A wrong digit is not a typo: it names another room.
pub fn is_typo(typed: &str, correct: &str) -> bool {
    let is_one_edit_away = typed.len().abs_diff(correct.len()) <= char::MAX.len_utf8()
        && correct.chars().count() > 3
        && typed.matches(char::is_numeric).eq(correct.matches(char::is_numeric))
        && strsim::osa_distance(typed, correct) == 1;
    if !is_one_edit_away {
        return false;
    }
    let [wrong, right] = [typed, correct].map(|word| word.chars().collect::<Vec<_>>());
    if right.len() > 5 || is_swap(typed, correct) {
        return true;
    }
    // A short word is one edit from many real words ("chest", "chess"), so only likely edits count.
    let at = zip(&wrong, &right).take_while(|(a, b)| a == b).count();
    let is_near = |index: usize| right.get(index).is_some_and(|&key| are_adjacent(key, wrong[at]));
    match wrong.len().cmp(&right.len()) {
        _ if at == 0 => false,
        Ordering::Less => right.len() > 4,
        Ordering::Equal => is_near(at),
        Ordering::Greater => is_near(at - 1) || is_near(at) || wrong[at..] == ['s'],
    }
}

fn is_swap(typed: &str, correct: &str) -> bool {
    strsim::hamming(typed, correct) == Ok(2) && strsim::osa_distance(typed, correct) == 1
}

fn are_adjacent(a: char, b: char) -> bool {
    let place = |key| zip(0_usize.., KEYBOARD).find_map(|(y, row)| Some((row.find(key)?, y)));
    place(a).zip(place(b)).is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1)
}
