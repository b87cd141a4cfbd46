//! Reads TOML from outside within a fixed amount of memory.
//!
//! The parser stores every token and builds every table before anything is checked, which can take
//! hundreds of times the size of the text. So the tokens are first counted, without being stored.

use serde::de::DeserializeOwned;
use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};

use super::level_file::LevelError;
use crate::text;

/// What one reading may cost, in bytes. The costs below are measured, and rounded up.
const BUDGET: usize = 144 << 20;
/// The text itself, its tidied copy, and its strings as they are parsed and then stored.
const BYTE_COST: usize = 4;
const TOKEN_COST: usize = 48;
const VALUE_COST: usize = 128;
const TABLE_COST: usize = 1200;
/// An error may quote a value whole. The longest real one is a house, at 1 MiB before decoding.
const MAX_VALUE_MIB: usize = 4;
const MAX_CAUSE_WIDTH: usize = 400;

pub fn from_toml<T: DeserializeOwned>(source: &str) -> Result<T, LevelError> {
    check_cost(source)?;
    from_own_toml(source)
}

/// For the game's own files, whose cost is known.
pub fn from_own_toml<T: DeserializeOwned>(source: &str) -> Result<T, LevelError> {
    let place = |error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        LevelError::at_offset(source, offset, text::clip(error.message(), MAX_CAUSE_WIDTH))
    };
    // Made from the table, a deserializer has no source to copy into its errors.
    let table = toml::de::DeTable::parse(source).map_err(place)?;
    T::deserialize(toml::de::Deserializer::from(table)).map_err(place)
}

fn check_cost(source: &str) -> Result<(), LevelError> {
    let mut cost = 0;
    for token in Source::new(source).lex() {
        let error = |cause| Err(LevelError::at_offset(source, token.span().start(), cause));
        cost += cost_of(token);
        if token.span().len() > MAX_VALUE_MIB << 20 {
            return error(format!("this is too long: the most is {MAX_VALUE_MIB} MiB"));
        } else if cost > BUDGET {
            return error("the file has far more entries than any of Mousehole's own".into());
        }
    }
    Ok(())
}

fn cost_of(token: Token) -> usize {
    use TokenKind::*;
    let made = match token.kind() {
        Dot | LeftSquareBracket | LeftCurlyBracket => TABLE_COST,
        Atom | LiteralString | BasicString | MlLiteralString | MlBasicString => VALUE_COST,
        _ => 0,
    };
    TOKEN_COST + BYTE_COST * token.span().len() + made
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn the_largest_real_files_are_within_the_budget() {
        let level = |text: String| format!("format = 1\nlevel = '''\n{text}'''\n");
        let moves = |line: &str, count| {
            format!("moves = [\n{}]\n", format!("    \"{line}\",\n").repeat(count))
        };
        let room = level(("🐭".repeat(500) + "\n").repeat(500)) + &moves(&"d".repeat(40), 25_000);
        let house = level("€".repeat(1 << 20)) + &moves(&"猫".repeat(12), 100_000);
        let score = |seed: u64| {
            let origin = format!("room 20 by 10 with 20 walls 10 cheeses seed {}", u64::MAX - seed);
            format!("[best.\"{origin}\"]\nstars = 3\ncheese = 10\nmoves = 49\nassisted = false\n\n")
        };
        for file in [room, house, (0..20_000).map(score).collect()] {
            assert_eq!(check_cost(&file), Ok(()));
        }
    }

    #[test]
    fn a_costly_file_is_refused_at_the_place_where_it_gets_too_much() {
        let cases = [
            ("1,2.5,x\n".repeat(200_000), "far more entries"),
            (format!("\nmoves = [{}]", "\"\",".repeat(700_000)), "far more entries"),
            (format!("\nx = [{}]", "{a=1},".repeat(100_000)), "far more entries"),
            (format!("\nx = \"{}\"", "a".repeat(5 << 20)), "line 2, column 5: this is too long"),
        ];
        for (file, message) in cases {
            let error = from_toml::<toml::Table>(&file).unwrap_err();
            assert!(error.line > 1 && error.to_string().contains(message), "{error}");
        }
    }

    #[test]
    fn other_faults_keep_their_place_and_stay_short() {
        let read = from_toml::<BTreeMap<String, u8>>;
        assert_eq!(read("a = 1"), Ok([("a".to_owned(), 1)].into()));
        assert_eq!(read("a = 1\nb = ").map_err(|error| (error.line, error.column)), Err((2, 5)));
        let error = read(&format!("\nb = \"{}\"", "x".repeat(9999))).unwrap_err();
        assert_eq!((error.line, error.column, error.cause.len()), (2, 5, MAX_CAUSE_WIDTH));
    }
}
