//! The Night's pieces.

use super::{Brush, LegendEntry, PieceSet};
use crate::content::sprites::{BOARD_SHEETS, Sprite};
use crate::rules::item::Item;
use crate::rules::night::{self, Night, Tilt};

/// A piece, and the glyphs that stand for it on a board.
pub struct NightLegendEntry {
    pub glyphs: &'static str,
    pub piece: LegendEntry,
}

/// The legend explains the two kinds of cat apart.
const SLEEPLESS_CAT: &str = night::Piece::Cat.glyphs().split_at(1).0;
const NAPPING_CATS: &str = night::Piece::Cat.glyphs().split_at(1).1;

const fn describe(
    piece: night::Piece,
    sprite: Sprite,
    [rule, details]: [&'static str; 2],
) -> NightLegendEntry {
    describe_as(piece.glyphs(), sprite, [piece.name(), rule, details])
}

const fn describe_as(
    glyphs: &'static str,
    sprite: Sprite,
    [name, rule, details]: [&'static str; 3],
) -> NightLegendEntry {
    NightLegendEntry {
        glyphs,
        piece: LegendEntry { details, ..LegendEntry::new(sprite, name, rule) },
    }
}

const fn brush(piece: night::Piece, sprite: Sprite) -> Brush {
    Brush::new(piece.glyph(), sprite, piece.name())
}

const fn describe_item(item: Item, name: &'static str, details: &'static str) -> NightLegendEntry {
    let glyphs = night::Piece::of_item(item).glyphs();
    describe_as(glyphs, Sprite::of_item(item), [name, item_rule(item), details])
}

const fn item_brush(item: Item) -> Brush {
    brush(night::Piece::of_item(item), Sprite::of_item(item))
}

/// The least familiar first. Each rule fits one line of an 80-column window.
pub const PIECES: [NightLegendEntry; 12] = [
    describe(
        night::Piece::Doll,
        Sprite::Doll,
        [
            "The doll moves when you do, but goes left for right and right for left.",
            "It blocks you and gazes. Cheese and the hole stop it.",
        ],
    ),
    describe(
        night::Piece::Broom,
        Sprite::Broom,
        [
            "The broom takes two steps at you, sideways first; cheese and the hole stop it.",
            "Where it cannot go sideways it goes up or down. It blocks gazes and never slides, and it does catch you on the shut hole.",
        ],
    ),
    describe(
        night::Piece::Ghost,
        Sprite::Ghost,
        [
            "Every second beat the ghost drifts one cell toward you, through anything.",
            "It goes across, unless you are further from it in rows than in columns.",
        ],
    ),
    describe(
        night::Piece::Mirror,
        Sprite::MirrorRising,
        [
            "A mirror bends a cat's gaze, and turns when you bump it.",
            "A bump takes a beat, and you stay where you are.",
        ],
    ),
    describe(
        night::Piece::Crate,
        Sprite::Crate,
        [
            "Push a crate anywhere but cheese or the hole: it blocks gazes and fills traps.",
            "You push one at a time. Only with the chest do you pull one.",
        ],
    ),
    describe(
        night::Piece::Wet,
        Sprite::Wet,
        [
            "Wet floor sends you sliding, and only the cell where you stop counts.",
            "Crates and the doll slide too. A slide pushes and turns nothing.",
        ],
    ),
    describe_as(
        SLEEPLESS_CAT,
        Sprite::Sleepless,
        [
            "no nap",
            "A cat with no nap never sleeps, and sees along its row and column.",
            "Anything solid stops its gaze.",
        ],
    ),
    describe_as(
        NAPPING_CATS,
        Sprite::Asleep,
        [
            "cat",
            "A cat naps, then for two beats sees along its row and column.",
            "It looks after you have moved.",
        ],
    ),
    describe(
        night::Piece::Trap,
        Sprite::Trap,
        ["A trap snaps on you, and vanishes with anything else that enters it.", ""],
    ),
    describe(
        night::Piece::Hole,
        Sprite::HoleShut,
        [HOLE_RULE, "That is so even in a gaze. Until it opens, you can walk over it."],
    ),
    describe(night::Piece::Cheese, Sprite::Cheese, ["End a move on cheese to eat it.", ""]),
    describe(
        night::Piece::Barrel,
        Sprite::Barrel,
        ["A barrel is in the way, and stays there.", ""],
    ),
];

/// In the order of [`Item`].
const ITEMS: [NightLegendEntry; Item::COUNT] = [
    describe_item(Item::Window, "window", "A slide still stops at the edge."),
    describe_item(Item::Dollhouse, "dollhouse", "Neither of you slides."),
    describe_item(Item::Fridge, "fridge", "Cheese, the hole, an item or a trap ends the slide."),
    describe_item(Item::Candelabra, "candelabra", "A mirror under it still bends and turns."),
    describe_item(Item::Jewels, "jewels", "They still catch you if they enter your cell."),
    describe_item(Item::Chest, "chest", "It does not follow onto the hole or an item."),
];

pub const HOLE_RULE: &str =
    "Eat all the cheese and your hole opens, and is safe. Until then it is floor.";

pub const CARRYING_RULE: &str =
    "End a move on an item to take it. You leave the one you had in its place.";

const CARRYING: LegendEntry = LegendEntry {
    details: "Items keep crates, the doll and the broom out. Floor is bare if it holds no cheese, \
        hole or item.",
    ..LegendEntry::new(Sprite::Mouse, "carrying", CARRYING_RULE)
};

/// What an item does while it is carried. Each fits one line of an 80-column window.
pub const fn item_rule(item: Item) -> &'static str {
    match item {
        Item::Window => "With the window, a step off the edge comes in at the opposite edge.",
        Item::Dollhouse => "With the doll house, a wait on bare floor swaps you and the doll.",
        Item::Fridge => "With the refrigerator, you slide on all bare floor, as if it were wet.",
        Item::Candelabra => {
            "With the candelabra, the ghost stands still and blocks moves and gazes."
        }
        Item::Jewels => "With the jewelry box, the broom and the ghost head for the doll.",
        Item::Chest => "With the chest, a crate right behind you follows when you move.",
    }
}

pub const DANGER: LegendEntry = LegendEntry {
    sprite: None,
    name: "bad move",
    rule: "That move would lose at once; on your own cell, a wait would.",
    details: "Only the five moves you can make now are marked.",
};

/// The items that lie on a board or are carried.
pub fn items_on(board: &Night) -> impl Iterator<Item = &'static NightLegendEntry> + use<> {
    board.items().into_iter().map(|item| &ITEMS[item as usize])
}

/// Its items, and then its other pieces.
pub fn pieces_on(board: &Night) -> impl Iterator<Item = &'static NightLegendEntry> + use<> {
    let rows = board.rows();
    let others =
        PIECES.iter().filter(move |kind| rows.contains(|glyph| kind.glyphs.contains(glyph)));
    items_on(board).chain(others)
}

fn all() -> Vec<LegendEntry> {
    let (pieces, items) = (PIECES.map(|kind| kind.piece), ITEMS.map(|kind| kind.piece));
    [&pieces[..], &[CARRYING], &items].concat()
}

pub static PIECE_SET: PieceSet = PieceSet {
    sheets: &BOARD_SHEETS,
    brushes: &[
        Brush::MOUSE,
        brush(night::Piece::Hole, Sprite::HoleShut),
        Brush::CHEESE,
        Brush::BARREL,
        Brush::TRAP,
        brush(night::Piece::Crate, Sprite::Crate),
        Brush { name: "wet floor", ..brush(night::Piece::Wet, Sprite::Wet) },
        brush(night::Piece::Mirror, Sprite::MirrorRising),
        Brush {
            glyph: night::Piece::Mirror.variant_glyph(Tilt::Backslash as usize),
            ..brush(night::Piece::Mirror, Sprite::MirrorFalling)
        },
        brush(night::Piece::Doll, Sprite::Doll),
        brush(night::Piece::Broom, Sprite::Broom),
        brush(night::Piece::Ghost, Sprite::Ghost),
        Brush { name: "cat, no nap", ..brush(night::Piece::Cat, Sprite::Sleepless) },
        Brush::CATS[0],
        Brush::CATS[1],
        Brush::CATS[2],
        Brush::CATS[3],
        item_brush(Item::Window),
        item_brush(Item::Dollhouse),
        item_brush(Item::Fridge),
        item_brush(Item::Candelabra),
        item_brush(Item::Jewels),
        item_brush(Item::Chest),
        Brush::FLOOR,
    ],
    usual_size: (8, 8),
    sample: "0..\\.G\n..$..%\n@~~.#.\n#.D.^H",
    all,
};

/// The pieces on this board, and the rules that go with them.
pub fn for_help(board: &Night) -> Vec<LegendEntry> {
    let mut pieces: Vec<_> = pieces_on(board).map(|kind| kind.piece).chain([DANGER]).collect();
    if !board.items().is_empty() {
        pieces.insert(0, CARRYING);
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_has_a_brush_and_all_but_the_floor_and_the_mouse_have_a_rule() {
        for piece in night::Piece::all() {
            for glyph in piece.glyphs().chars() {
                let brushes = PIECE_SET.brushes.iter().filter(|brush| brush.glyph == glyph);
                assert_eq!(brushes.count(), 1, "{glyph}");
                let has_rule = PIECES.iter().chain(&ITEMS).any(|kind| kind.glyphs.contains(glyph));
                let needs_none = matches!(piece, night::Piece::Floor | night::Piece::Mouse);
                assert_eq!(has_rule, !needs_none, "{glyph}");
            }
        }
    }

    #[test]
    fn a_carried_item_is_explained_by_its_own_rule() {
        for item in Item::all() {
            let board: Night = format!("; [carry] {item}\n@..\n...\n..H").parse().unwrap();
            assert_eq!(pieces_on(&board).next().unwrap().piece.rule, item_rule(item));
        }
    }
}
