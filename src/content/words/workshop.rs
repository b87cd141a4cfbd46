//! What the workshop says: its menu entries, its help, and the marks of a good board.

use super::puzzle::PuzzleWords;
use crate::content::words::puzzle::piece_set;
use crate::play::games::with_kind;
use crate::play::puzzle::Puzzle;
use crate::rules::games::Kind;
use crate::rules::item::Item;
use crate::rules::night::{Mark, MarkStatus, Marks, TRIES};
use crate::rules::raw_level::RawLevel;
use crate::text::{self, count};

pub const EDITOR_HELP: &str = "Pick a piece, and then the cells to paint with it. Floor erases, and \
    a cat's number is the length of its nap. To add a row at the top, or a column at the left, \
    shift the level away from it.\n\nThe solver follows every change. Whatever you have not kept \
    waits as a draft in My levels, even after a crash.";

pub const EDITOR_TIP: &str = "Pick a piece and paint. Help has more.";

pub const LEVELS_HELP: &str = "The levels you have kept in the editor, your drafts, and each \
    code you have played. In a terminal, any level file that you put in the folder is listed \
    too: its ending (.night, .world or .room) says which game it is for.\n\nA pack is played in \
    order, and \"move\" puts a level in one. Sharing a pack gives all its codes. The dots after \
    an entry list its commands.";

pub const PACK_HELP: &str = "A pack's levels are played in this order, and each win offers the \
    next. Put a level earlier or later, or move it to another pack or out.\n\nA file that is marked \
    \"other\" is not part of the pack. To send the whole pack, share it from My levels.";

pub const RESULTS_HELP: &str = "\"3 in 14\" is 3 cheese in 14 moves. More cheese wins, and then \
    fewer moves. A win that had help, marked \"a\", never does.\n\nOnce every level is won, sharing \
    the pack puts your scores in its codes. Paste what a friend sends back, to see theirs here.";

pub const RUNS_HELP: &str = "Any result can be put here, with \"keep\". While you watch a run, \
    you can take over from any move.\n\nSharing a run gives a code that opens as a replay. In a \
    terminal, `mousehole replay` plays its file too.";

pub const CODE_HELP: &str = "A code is a whole level in one word that starts with \"mhole\". \
    Paste it with the message it came in, or type it: case, spaces and line breaks do not \
    matter. Several codes, up to 50, make a pack in that order. A run's code opens as a \
    replay.\n\nTo get a code, use \"share\" in any game or result.";

pub const MARKS_HELP: &str = "A good board is short. It cannot be won without using its crates, \
    mirrors, doll or wet floor; or, if it has items, without each of those. No piece is idle: take \
    any one away and par changes. And it takes thought: a player who only ever heads for the \
    cheese nearly always loses.\n\nEach suggestion is one small change that brings the board \
    nearer to that.";

/// The sizes that a game allows.
pub fn sizes(kind: Kind) -> String {
    let (place, sides) = with_kind!(kind, G => (G::PLACE, G::SIDES));
    match sides.into_inner() {
        (least, most) if least == most => format!("A {place} is always {most} by {most} cells."),
        (least, most) => format!("A {place} has {least} to {most} cells a side."),
    }
}

/// What the mark means on a piece that stops a level from being cleared.
pub fn missed(glyph: char) -> &'static str {
    match glyph {
        'H' => "No route ends at home (×).",
        _ => "× marks the missed cheese.",
    }
}

pub const HOW_TO_SHIFT: &str = "Pick a side, to shift every piece that way.";

pub const NO_ITEM_LEFT: &str = "Every item lies on the board, so none is left to carry.";

pub fn starts_with(carried: Option<Item>) -> String {
    match carried {
        Some(item) => format!("The mouse starts with the {}.", item.long_name()),
        None => "The mouse starts with no item.".to_owned(),
    }
}

pub fn mark_name(mark: Mark, has_items: bool) -> &'static str {
    match mark {
        Mark::Short => "Short",
        Mark::NeedsItsHauntings if has_items => "Uses its items",
        Mark::NeedsItsHauntings => "Uses hauntings",
        Mark::NoIdlePiece => "No idle piece",
        Mark::TakesThought => "Takes thought",
    }
}

/// What is amiss, for a board that misses the mark.
pub fn missed_mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Short => "Too long",
        Mark::NeedsItsHauntings => "Unused piece",
        Mark::NoIdlePiece => "Idle piece",
        Mark::TakesThought => "Too easy",
    }
}

/// Why a board that has a par misses a mark.
fn shortfall(mark: Mark, marks: &Marks) -> String {
    match mark {
        Mark::Short => format!("A short board has a par of {} at most.", marks.max_par),
        Mark::NeedsItsHauntings => {
            let hauntings = marks.unneeded.iter().map(ToString::to_string);
            let items = marks.unneeded_items.iter().map(|item| item.long_name().to_owned());
            let names = text::list(hauntings.chain(items), "or");
            format!("It can be won without using its {names}.")
        }
        Mark::NoIdlePiece => {
            let pieces = count(marks.idle.len(), "idle piece");
            let which = if marks.idle.len() == 1 { "it" } else { "any one of them" };
            let or_barrel = if marks.has_items { ", or with a barrel there" } else { "" };
            format!("{pieces} (?): par is the same without {which}{or_barrel}.")
        }
        Mark::TakesThought => {
            let wins = marks.greedy_wins.into_iter().max().unwrap_or(0);
            format!("A player who never looks ahead wins {wins} of {TRIES} tries.")
        }
    }
}

/// Why a level cannot be played yet. A piece's glyph is of use only to a player who can type.
pub fn fault(raw_level: &RawLevel, can_type: bool) -> Option<String> {
    let cause = raw_level.check().err()?.cause;
    let lacking = raw_level.missing_glyphs().filter_map(|glyph| {
        let brush = piece_set(raw_level.kind).brushes.iter().find(|brush| brush.glyph == glyph)?;
        let glyph = if can_type { format!(" ({glyph})") } else { String::new() };
        Some(format!("a {}{glyph}", brush.name))
    });
    Some(match text::list(lacking, "and") {
        lacking if lacking.is_empty() => format!("It cannot be played: {cause}."),
        lacking => format!("It still needs {lacking}."),
    })
}

/// Why a board misses the first mark that it does, or that it misses none.
pub fn marks_summary(marks: &Marks) -> String {
    match Mark::ALL.into_iter().find(|&mark| marks.status(mark) == MarkStatus::NotMet) {
        Some(missed) => shortfall(missed, marks),
        None if marks.count(MarkStatus::Met) == Mark::ALL.len() => {
            "It has all four marks of a good board.".to_owned()
        }
        None if marks.met() == Mark::ALL.len() => {
            "It has no hauntings, and meets the other three marks.".to_owned()
        }
        None => "It is too big a search to prove every mark.".to_owned(),
    }
}
