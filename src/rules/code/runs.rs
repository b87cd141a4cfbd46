//! What a run's code holds, and how that is packed into bytes. Codes that have been sent depend
//! on this layout, so it never changes.

use super::bits::{BitReader, BitWriter};
use super::contents::{self, Code};
use crate::rules::world::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunCode {
    pub assisted: bool,
    pub played: Played,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played {
    Level {
        level: Code,
        moves: Vec<Move>,
    },
    /// A walk in the built-in house. Its choices go by name, as in a record.
    House {
        name: String,
        choices: Vec<String>,
    },
}

pub fn pack(run: &RunCode) -> Vec<u8> {
    let mut bits = BitWriter::default();
    bits.flag(run.assisted);
    bits.flag(matches!(run.played, Played::Level { .. }));
    match &run.played {
        Played::Level { level, moves } => {
            contents::write(level, &mut bits);
            let has_waits = moves.contains(&Move::Wait);
            bits.flag(has_waits);
            bits.large(moves.len());
            for step in moves {
                let number = Move::ALL.iter().position(|other| other == step);
                bits.fixed(number.expect("every move is listed"), move_width(has_waits));
            }
        }
        Played::House { name, choices } => {
            bits.text(name);
            bits.large(choices.len());
            choices.iter().for_each(|choice| bits.text(choice));
        }
    }
    bits.into_bytes()
}

pub fn unpack(bytes: &[u8]) -> Option<RunCode> {
    let bits = &mut BitReader::new(bytes);
    let assisted = bits.flag()?;
    let played = if bits.flag()? {
        let (level, width) = (contents::read(bits)?, move_width(bits.flag()?));
        let moves = (0..bits.large()?).map(|_| Move::ALL.get(bits.fixed(width)?).copied());
        Played::Level { level, moves: moves.collect::<Option<_>>()? }
    } else {
        let name = bits.text()?;
        let choices = (0..bits.large()?).map(|_| bits.text());
        Played::House { name, choices: choices.collect::<Option<_>>()? }
    };
    Some(RunCode { assisted, played })
}

fn move_width(has_waits: bool) -> u32 {
    2 + u32::from(has_waits)
}
