//! Encodes a code as one word, and finds that word again in a message.

use data_encoding::BASE32_DNSSEC as BASE32;

use super::bits::BitReader;
use super::contents::{self, Code, MAX_SIDE};
use super::runs::{self, Played, RunCode};

const PREFIX: &str = "mhole";
/// The digit after the prefix, which says how the bytes are laid out.
pub(super) const LEVEL: u8 = b'1';
pub(super) const RUN: u8 = b'2';
const VERSIONS: [u8; 2] = [LEVEL, RUN];
/// Two digits that count the pairs of bytes after them, since words may follow without a break.
const LENGTH_DIGITS: usize = 2;
const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
const LOOKALIKES: [&[u8; 2]; 3] = [b"o0", b"l1", b"i1"];
const HEAD: usize = PREFIX.len() + 1 + LENGTH_DIGITS;
const MAX_LENGTH: usize = 2000;
/// No code is shorter, and ordinary text seldom has a longer word.
const MIN_LENGTH: usize = 16;
/// How many places in a message are tried.
const MAX_TRIES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This level is too large for a code of 2,000 characters. Share it as a file instead.")]
pub struct TooLarge;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("There is no level code here. A code is one long word that starts with \"{PREFIX}\".")]
    Missing,
    #[error("This code is cut off, or has lost some characters. Copy the whole of it again.")]
    CutOff,
    #[error("This code has a slip in it: a character is wrong or out of place. Copy it again.")]
    Typo,
    #[error("This code needs a newer Mousehole.")]
    Newer,
    /// The code is whole, but no release would have made it.
    #[error("This code holds no level that can be played: {0}.")]
    Unplayable(String),
    /// One of several codes, counted from 1.
    #[error("Code {0} cannot be used, so none is opened. {1}")]
    Numbered(usize, Box<Self>),
}

impl CodeError {
    pub fn numbered(self, number: usize) -> Self {
        Self::Numbered(number, self.into())
    }
}

/// What one code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sent {
    Level(Code),
    Run(RunCode),
}

pub fn encode(code: &Code) -> Result<String, TooLarge> {
    check_sides(code)?;
    encode_bytes(LEVEL, contents::pack(code))
}

pub fn encode_run(run: &RunCode) -> Result<String, TooLarge> {
    if let Played::Level { level, .. } = &run.played {
        check_sides(level)?;
    }
    encode_bytes(RUN, runs::pack(run))
}

fn check_sides(code: &Code) -> Result<(), TooLarge> {
    if code.glyphs.width.max(code.glyphs.height) > MAX_SIDE { Err(TooLarge) } else { Ok(()) }
}

pub(super) fn encode_bytes(version: u8, mut bytes: Vec<u8>) -> Result<String, TooLarge> {
    bytes.resize(bytes.len().next_multiple_of(2), 0);
    bytes.extend(checksum(version, &bytes));
    if HEAD + BASE32.encode_len(bytes.len()) > MAX_LENGTH {
        return Err(TooLarge);
    }
    let pairs = bytes.len() / 2;
    let head = [version, DIGITS[pairs / DIGITS.len()], DIGITS[pairs % DIGITS.len()]];
    Ok(format!("{PREFIX}{}{}", String::from_iter(head.map(char::from)), BASE32.encode(&bytes)))
}

/// Covers the version too, so that a newer code is never taken for one of these.
fn checksum(version: u8, bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[version], bytes].concat()).to_le_bytes()
}

/// The level of the first code in a message, or what is wrong with it.
pub fn find(message: &str) -> Result<Code, CodeError> {
    match find_first(message)? {
        Sent::Level(code) => Ok(code),
        Sent::Run(_) => Err(CodeError::Unplayable("it is a run, to be watched".into())),
    }
}

fn find_first(message: &str) -> Result<Sent, CodeError> {
    let mut first_error = words(message).any(has_typo_in_head).then_some(CodeError::Typo);
    for start in starts(message).take(MAX_TRIES) {
        let letters = Letters::read(&message[start..], MAX_LENGTH + 1);
        let first_word = letters.word_end(0);
        match letters.decode() {
            // Ordinary text can contain the prefix by chance, as in "wormhole 2".
            Err(_) if !starts_word(message, start) || first_word <= PREFIX.len() => {}
            Err(error) if first_word < MIN_LENGTH => first_error = first_error.or(Some(error)),
            outcome => return outcome,
        }
    }
    Err(first_error.unwrap_or(CodeError::Missing))
}

/// Every code in a message, in order, with an error for each place where one is damaged. It gives
/// at least one item.
pub fn find_all(message: &str) -> impl Iterator<Item = Result<Sent, CodeError>> {
    let mut places = Vec::new();
    let mut rest = message;
    while let Some((start, end)) = starts(rest).find_map(|at| Some((at, whole_code_end(rest, at)?)))
    {
        places.extend(damage_in(&rest[..start]).map(Err));
        places.push(Ok(&rest[start..end]));
        rest = &rest[end..];
    }
    match places.is_empty() {
        true => places.push(Ok(message)),
        false => places.extend(damage_in(rest).map(Err)),
    }
    let has_several = places.len() > 1;
    // One at a time, since a short code can hold a large room.
    places.into_iter().zip(1..).map(move |(place, number)| {
        let found = place.and_then(find_first);
        found.map_err(|error| if has_several { error.numbered(number) } else { error })
    })
}

/// Each place where the prefix and a digit follow, whatever stands between their letters.
fn starts(message: &str) -> impl Iterator<Item = usize> {
    let starts = message.match_indices(['m', 'M']).map(|(start, _)| start);
    starts.filter(|&start| Letters::read(&message[start..], HEAD).version().is_some())
}

fn starts_word(message: &str, start: usize) -> bool {
    !message[..start].ends_with(|c: char| c.is_ascii_alphanumeric())
}

/// Where the code that starts here ends, if its checksum holds.
fn whole_code_end(message: &str, start: usize) -> Option<usize> {
    let text = &message[start..];
    let length = Letters::read(text, HEAD).stated_end(|letter| letter)?;
    Letters::read(text, length.min(MAX_LENGTH)).checked_bytes(length)?;
    let (last, _) = text.match_indices(|c: char| c.is_ascii_alphanumeric()).nth(length - 1)?;
    Some(start + last + 1)
}

/// What is wrong with a code in the text between whole ones. Talk of "mhole1" is not a code.
fn damage_in(text: &str) -> Option<CodeError> {
    let damaged = starts(text).filter(|&start| starts_word(text, start)).find_map(|start| {
        let letters = Letters::read(&text[start..], MAX_LENGTH + 1);
        let (first, second) = (letters.word_end(0), letters.word_end(1));
        let is_code = first > PREFIX.len() + 1 || second - first >= MIN_LENGTH;
        is_code.then(|| letters.decode().err())?
    });
    damaged.or_else(|| words(text).any(has_typo_in_head).then_some(CodeError::Typo))
}

fn words(message: &str) -> impl Iterator<Item = &str> {
    message.split(|c: char| !c.is_ascii_alphanumeric())
}

fn has_typo_in_head(word: &str) -> bool {
    let is_near = |length| {
        let (typed, head) = (word[..length].to_lowercase(), |v| format!("{PREFIX}{}", v as char));
        VERSIONS.into_iter().any(|version| strsim::osa_distance(&typed, &head(version)) == 1)
    };
    word.len() >= MIN_LENGTH
        && Letters::read(word, HEAD).version().is_none()
        && (PREFIX.len()..=PREFIX.len() + 2).any(is_near)
}

/// The letters and digits from some place in a message on, whatever has come between them.
struct Letters {
    letters: Vec<u8>,
    /// How many had been read at the end of each word.
    word_ends: Vec<usize>,
}

impl Letters {
    fn read(text: &str, limit: usize) -> Self {
        let (mut letters, mut word_ends) = (Vec::new(), Vec::new());
        for byte in text.bytes().chain([b' ']) {
            if !byte.is_ascii_alphanumeric() {
                if word_ends.last() != Some(&letters.len()) {
                    word_ends.push(letters.len());
                }
            } else if letters.len() < limit {
                letters.push(byte.to_ascii_lowercase());
            } else {
                break;
            }
        }
        Self { letters, word_ends }
    }

    fn version(&self) -> Option<u8> {
        self.letters.strip_prefix(PREFIX.as_bytes())?.first().copied().filter(u8::is_ascii_digit)
    }

    /// How many letters there are up to the end of a word, counted from 0.
    fn word_end(&self, word: usize) -> usize {
        self.word_ends.get(word).copied().unwrap_or(self.letters.len())
    }

    fn decode(&self) -> Result<Sent, CodeError> {
        let end = self.stated_end(|letter| letter);
        match (self.version(), end.and_then(|end| self.checked_bytes(end))) {
            (Some(stated), Some((version, bytes))) if stated == version => match version {
                LEVEL => contents::read(&mut BitReader::new(&bytes)).map(Sent::Level),
                _ => runs::unpack(&bytes).map(Sent::Run),
            }
            .ok_or_else(|| CodeError::Unplayable("its contents make no sense".into())),
            // The checksum holds, so the typo is in the version or the length.
            (_, Some(_)) => Err(CodeError::Typo),
            _ if self.word_ends.iter().any(|&end| self.checked_bytes(end).is_some()) => {
                Err(CodeError::Typo)
            }
            (Some(version), _) if version > RUN => Err(CodeError::Newer),
            _ if self.has_lookalike_in_length() => Err(CodeError::Typo),
            _ if self.letters.len() < HEAD || end.is_some_and(|end| !self.ends_near(end)) => {
                Err(CodeError::CutOff)
            }
            _ => Err(CodeError::Typo),
        }
    }

    /// Where the length digits, each read through `read`, say that the code ends.
    fn stated_end(&self, read: impl Fn(u8) -> u8) -> Option<usize> {
        let digit = |index: usize| {
            let letter = read(*self.letters.get(index)?);
            DIGITS.iter().position(|&digit| digit == letter)
        };
        let pairs = digit(HEAD - 2)? * DIGITS.len() + digit(HEAD - 1)?;
        Some(HEAD + BASE32.encode_len(2 * pairs))
    }

    /// Whether the code has its full length, once a character is swapped for one that looks like it.
    fn has_lookalike_in_length(&self) -> bool {
        let mut swaps = LOOKALIKES.iter().flat_map(|&&[one, other]| [(one, other), (other, one)]);
        swaps.any(|(typed, meant)| {
            let end = self.stated_end(|letter| if letter == typed { meant } else { letter });
            end != self.stated_end(|letter| letter)
                && end.is_some_and(|end| self.word_ends.contains(&end))
        })
    }

    /// Whether a word ends there, or one stray character later.
    fn ends_near(&self, end: usize) -> bool {
        self.word_ends.contains(&end) || self.word_ends.contains(&(end + 1))
    }

    /// The version under which the checksum holds, and the bytes that it covers.
    fn checked_bytes(&self, end: usize) -> Option<(u8, Vec<u8>)> {
        let bytes = BASE32.decode(self.letters.get(HEAD..end)?).ok()?;
        let (bytes, stated) = bytes.split_last_chunk()?;
        let version = VERSIONS.into_iter().find(|&version| checksum(version, bytes) == *stated)?;
        Some((version, bytes.to_vec()))
    }
}
