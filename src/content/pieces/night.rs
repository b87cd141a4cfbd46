//! The Night's pieces.

use super::{Brush, Piece, PieceSet};
use crate::content::sprites::{BOARD_SHEETS, Sprite};
use crate::rules::night::Night;

/// A piece, and the glyphs that stand for it on a board.
pub struct NightPiece {
    pub glyphs: &'static str,
    pub piece: Piece,
}

const fn piece(
    glyphs: &'static str,
    sprite: Sprite,
    [name, rule, small_print]: [&'static str; 3],
) -> NightPiece {
    NightPiece { glyphs, piece: Piece { small_print, ..Piece::new(sprite, name, rule) } }
}

/// The strangest first. Each rule fits one line of an 80-column window.
pub const PIECES: [NightPiece; 12] = [
    piece(
        "D",
        Sprite::Doll,
        [
            "doll",
            "The doll moves when you do, but goes left for right and right for left.",
            "It blocks you and gazes. Cheese and the hole stop it.",
        ],
    ),
    piece(
        "B",
        Sprite::Broom,
        [
            "broom",
            "The broom takes two steps at you, sideways first; cheese and the hole stop it.",
            "Where it cannot go sideways it goes up or down. It blocks gazes and never slides, and it does catch you on the shut hole.",
        ],
    ),
    piece(
        "G",
        Sprite::Ghost,
        [
            "ghost",
            "Every second beat the ghost drifts at you through anything, by the longer gap.",
            "If the gaps across and down are equal, it goes across.",
        ],
    ),
    piece(
        r"/\",
        Sprite::MirrorRising,
        [
            "mirror",
            "A mirror bends a cat's gaze, and turns when you bump it.",
            "A bump takes a beat, and you stay where you are.",
        ],
    ),
    piece(
        "$",
        Sprite::Crate,
        [
            "crate",
            "Push a crate anywhere but cheese or the hole: it blocks gazes and fills traps.",
            "You push one at a time, and never pull.",
        ],
    ),
    piece(
        "~",
        Sprite::Wet,
        [
            "wet",
            "Wet floor sends you sliding, and only the cell where you stop counts.",
            "Crates and the doll slide too. A slide pushes and turns nothing.",
        ],
    ),
    piece(
        "0",
        Sprite::Sleepless,
        [
            "no nap",
            "A cat with no countdown never sleeps, and sees along its row and column.",
            "Anything solid stops its gaze.",
        ],
    ),
    piece(
        "1234",
        Sprite::Asleep,
        [
            "cat",
            "A cat naps, then for two beats sees along its row and column.",
            "It looks after you have moved.",
        ],
    ),
    piece(
        "^",
        Sprite::Trap,
        ["trap", "A trap snaps on you, and vanishes with anything else that enters it.", ""],
    ),
    piece(
        "H",
        Sprite::HoleShut,
        [
            "hole",
            "Eat all the cheese and your hole opens: once you are in, you are safe.",
            "That is so even in a gaze. Until it opens, you can walk over it.",
        ],
    ),
    piece("%", Sprite::Cheese, ["cheese", "End a move on cheese to eat it.", ""]),
    piece("#", Sprite::Barrel, ["barrel", "A barrel is in the way, and stays there.", ""]),
];

pub const DANGER: Piece = Piece {
    sprite: None,
    name: "bad move",
    rule: "That move would lose at once; on your own cell, a wait would.",
    small_print: "Only the five moves you can make now are marked.",
};

pub fn pieces_on(board: &Night) -> impl Iterator<Item = &'static NightPiece> + use<> {
    let rows = board.rows();
    PIECES.iter().filter(move |kind| rows.contains(|glyph| kind.glyphs.contains(glyph)))
}

pub static PIECE_SET: PieceSet = PieceSet {
    sheets: &BOARD_SHEETS,
    brushes: &[
        Brush::MOUSE,
        Brush::new('H', Sprite::HoleShut, "hole"),
        Brush::CHEESE,
        Brush::BARREL,
        Brush::TRAP,
        Brush::new('$', Sprite::Crate, "crate"),
        Brush::new('~', Sprite::Wet, "wet floor"),
        Brush::new('/', Sprite::MirrorRising, "mirror"),
        Brush::new('\\', Sprite::MirrorFalling, "mirror"),
        Brush::new('D', Sprite::Doll, "doll"),
        Brush::new('B', Sprite::Broom, "broom"),
        Brush::new('G', Sprite::Ghost, "ghost"),
        Brush::new('0', Sprite::Sleepless, "cat, no nap"),
        Brush::CATS[0],
        Brush::CATS[1],
        Brush::CATS[2],
        Brush::CATS[3],
        Brush::FLOOR,
    ],
    usual_size: (8, 8),
    sample: "0..\\.G\n..$..%\n@~~.#.\n#.D.^H",
    all: || PIECES.iter().map(|kind| kind.piece).collect(),
};

/// Every piece, with those on this board first.
pub fn for_help(board: &Night) -> Vec<Piece> {
    let mut pieces: Vec<_> = pieces_on(board).map(|kind| kind.piece).chain([DANGER]).collect();
    let others: Vec<_> =
        PIECES.iter().map(|kind| kind.piece).filter(|piece| !pieces.contains(piece)).collect();
    pieces.extend(others);
    pieces
}
