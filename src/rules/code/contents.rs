//! What a code holds, and how that is packed into bytes. Codes that have been sent depend on
//! this layout, so it never changes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter};
use crate::rules::games::Kind;
use crate::rules::grid::Grid;
use crate::rules::item::Item;
use crate::rules::level_file::MAX_TITLE_WIDTH;
use crate::rules::night;
use crate::text;

pub const MAX_SIDE: usize = 500;
/// A glyph's number takes four bits. From this number on, the rest of it follows in two more.
const LATER_GLYPHS: usize = 15;
/// A kind takes two bits. From this number on, the rest of it follows.
const LATER_KINDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    pub kind: Kind,
    pub glyphs: Grid<char>,
    /// The item held at the start of a board of the Night.
    pub carried: Option<Item>,
    pub title: String,
    /// The steps allowed in a room.
    pub steps: Option<usize>,
    pub to_beat: Option<ToBeat>,
}

/// The sender's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToBeat {
    pub moves: usize,
    pub cheese: usize,
}

pub fn pack(code: &Code) -> Vec<u8> {
    let mut bits = BitWriter::default();
    write(code, &mut bits);
    bits.into_bytes()
}

pub fn write(code: &Code, bits: &mut BitWriter) {
    pack_kind(code.kind as usize, bits);
    bits.text(&text::one_line(&code.title, MAX_TITLE_WIDTH));
    bits.flag(code.steps.is_some());
    if let Some(steps) = code.steps {
        bits.large(steps);
    }
    bits.flag(code.to_beat.is_some());
    if let Some(ToBeat { moves, cheese }) = code.to_beat {
        bits.large(moves);
        bits.large(cheese);
    }
    if let Some(item) = code.carried {
        pack_carried(item, bits);
    }
    let scattered = pack_scattered(&code.glyphs);
    let board = pack_board(&code.glyphs).filter(|board| board.len() < scattered.len());
    bits.flag(board.is_some());
    bits.append(board.unwrap_or(scattered));
}

pub fn read(bits: &mut BitReader) -> Option<Code> {
    let kind = Kind::from_repr(unpack_kind(bits)?)?;
    let title = bits.text()?;
    let steps = if bits.flag()? { Some(bits.large()?) } else { None };
    let to_beat = if bits.flag()? {
        Some(ToBeat { moves: bits.large()?, cheese: bits.large()? })
    } else {
        None
    };
    let carried = if kind == Kind::Night { unpack_carried(bits) } else { None };
    let glyphs = if bits.flag()? { unpack_board(bits)? } else { unpack_scattered(bits)? };
    Some(Code {
        kind,
        glyphs,
        carried,
        title: text::one_line(&title, MAX_TITLE_WIDTH),
        steps,
        to_beat,
    })
}

/// It starts like a scattered grid of width 0. No grid does, so a release without items refuses
/// the code, and does not play the board with nothing carried.
fn pack_carried(item: Item, bits: &mut BitWriter) {
    bits.flag(false);
    bits.small(0);
    bits.small(item as usize);
}

/// Reads nothing unless an item comes next.
fn unpack_carried(bits: &mut BitReader) -> Option<Item> {
    let mut ahead = bits.clone();
    if ahead.flag()? || ahead.small()? != 0 {
        return None;
    }
    let item = Item::all().nth(ahead.small()?)?;
    *bits = ahead;
    Some(item)
}

pub(super) fn pack_kind(number: usize, bits: &mut BitWriter) {
    bits.fixed(number.min(LATER_KINDS), 2);
    if number >= LATER_KINDS {
        bits.small(number - LATER_KINDS);
    }
}

pub(super) fn unpack_kind(bits: &mut BitReader) -> Option<usize> {
    match bits.fixed(2)? {
        LATER_KINDS => bits.small()?.checked_add(LATER_KINDS),
        number => Some(number),
    }
}

/// Four bits a cell, so that even the most crowded board has a short code. Any game's grid is
/// packed like this if it is small and all its glyphs have a number in the Night's table of pieces.
fn pack_board(glyphs: &Grid<char>) -> Option<BitWriter> {
    let mut bits = BitWriter::default();
    for side in [glyphs.width, glyphs.height] {
        bits.fixed(side.checked_sub(1).filter(|&rest| rest < 8)?, 3);
    }
    for at in glyphs.positions() {
        let index = night::code_number(glyphs[at])?;
        bits.fixed(index.min(LATER_GLYPHS), 4);
        if index >= LATER_GLYPHS {
            bits.fixed(index - LATER_GLYPHS, 2);
        }
    }
    Some(bits)
}

fn unpack_board(bits: &mut BitReader) -> Option<Grid<char>> {
    let mut glyphs = Grid::filled(bits.fixed(3)? + 1, bits.fixed(3)? + 1, '.');
    for at in glyphs.positions() {
        let index = match bits.fixed(4)? {
            LATER_GLYPHS => LATER_GLYPHS + bits.fixed(2)?,
            index => index,
        };
        glyphs[at] = night::glyph_of_code_number(index)?;
    }
    Some(glyphs)
}

/// The characters used, commonest first. Then, for each cell that is not the commonest, how many
/// cells were skipped before it, and its character's place in the list.
fn pack_scattered(glyphs: &Grid<char>) -> BitWriter {
    let mut counts = BTreeMap::new();
    for at in glyphs.positions() {
        *counts.entry(glyphs[at]).or_insert(0_usize) += 1;
    }
    let mut palette: Vec<char> = counts.keys().copied().collect();
    palette.sort_by_key(|glyph| Reverse(counts[glyph]));
    let places: HashMap<char, usize> = palette.iter().copied().zip(0..).collect();

    let mut bits = BitWriter::default();
    bits.small(glyphs.width);
    bits.small(glyphs.height);
    bits.small(palette.len());
    for &glyph in &palette {
        bits.large(glyph as usize);
    }
    let mut skipped = 0;
    for at in glyphs.positions() {
        match places[&glyphs[at]].checked_sub(1) {
            None => skipped += 1,
            Some(place) => {
                bits.small(std::mem::take(&mut skipped));
                bits.small(place);
            }
        }
    }
    bits.small(skipped);
    bits
}

fn unpack_scattered(bits: &mut BitReader) -> Option<Grid<char>> {
    let mut side = || bits.small().filter(|side| (1..=MAX_SIDE).contains(side));
    let (width, height) = (side()?, side()?);
    let palette = (0..bits.small()?).map(|_| char::from_u32(bits.large()?.try_into().ok()?));
    let palette: Vec<char> = palette.collect::<Option<_>>()?;
    let (&commonest, others) = palette.split_first()?;
    let mut glyphs = Grid::filled(width, height, commonest);
    let mut index = bits.small()?;
    while index < glyphs.len() {
        let at = glyphs.position_of(index);
        glyphs[at] = *others.get(bits.small()?)?;
        index = (index + 1).checked_add(bits.small()?)?;
    }
    (index == glyphs.len()).then_some(glyphs)
}
