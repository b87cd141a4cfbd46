//! A pack's name and the number of its codes, as a message and a link hold them.

use data_encoding::BASE32_DNSSEC as BASE32;

use crate::rules::level_file::MAX_TITLE_WIDTH;
use crate::text::{self, count};

const LINK_MARK: &str = "mousepack-";
/// More than any heading takes. It keeps a long paste from being read again for each try.
const MAX_BYTES: usize = 2048;

pub struct Heading {
    /// Empty if it was lost on the way.
    pub name: String,
    pub size: usize,
}

impl Heading {
    /// `Mousehole pack "NAME", 3 levels`. A quotation mark in the name is doubled.
    pub fn in_words(&self) -> String {
        let name = self.name.replace('"', "\"\"");
        format!("Mousehole pack \"{name}\", {}", count(self.size, "level"))
    }

    /// `mousepack-3-NAME`. The name is in base 32, which no chat or browser rewrites.
    pub fn in_link(&self) -> String {
        format!("{LINK_MARK}{}-{}", self.size, BASE32.encode(self.name.as_bytes()))
    }

    /// The first heading in a message, and the rest of the message without it, since a name could
    /// be taken for a code. What stood above it comes last, so that it cannot upset the order.
    pub fn take_from(message: &str) -> Option<(Self, String)> {
        let mut starts = message.match_indices("Mousehole").chain(message.match_indices(LINK_MARK));
        starts.find_map(|(start, _)| {
            let (above, from_start) = message.split_at(start);
            let head = &from_start[..from_start.floor_char_boundary(MAX_BYTES)];
            let (name, size, unread) = read_words(head).or_else(|| read_link(head))?;
            let below = &from_start[head.len() - unread.len()..];
            let name = text::one_line(&text::plain_spaces(name), MAX_TITLE_WIDTH);
            Some((Self { name, size }, format!("{below}\n{above}")))
        })
    }
}

/// Takes any spaces between the words, and the curled quotation marks that some chats put in.
fn read_words(text: &str) -> Option<(String, usize, &str)> {
    let text = text.strip_prefix("Mousehole")?.trim_start().strip_prefix("pack")?.trim_start();
    let (name, rest) = match text.strip_prefix('“') {
        Some(text) => text.split_once("”,")?,
        None => {
            let text = text.strip_prefix('"')?;
            // The name ends at the first quotation mark that is not doubled.
            let end = text.replace("\"\"", "__").find('"')?;
            (&text[..end], text[end + 1..].strip_prefix(',')?)
        }
    };
    let (size, rest) = split_run(rest.trim_start(), char::is_ascii_digit);
    Some((name.replace("\"\"", "\""), size.parse().ok()?, rest))
}

fn read_link(text: &str) -> Option<(String, usize, &str)> {
    let (size, rest) = split_run(text.strip_prefix(LINK_MARK)?, char::is_ascii_digit);
    let (name, rest) = split_run(rest.trim_start_matches('-'), char::is_ascii_alphanumeric);
    let name = BASE32.decode(name.as_bytes()).unwrap_or_default();
    Some((String::from_utf8(name).unwrap_or_default(), size.parse().ok()?, rest))
}

/// Splits the text after the characters at its start that pass the test.
fn split_run(text: &str, test: fn(&char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(&c)).unwrap_or(text.len()))
}
