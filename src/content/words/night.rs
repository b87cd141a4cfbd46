//! What the Night says.

use super::cats;
use super::game::{GameWords, Listing, Way};
use super::pieces::Piece;
use super::puzzle::{self, PuzzleWords};
use super::speech::{Speaker, Speech};
use crate::content::art::{Poster, Vignette};
use crate::content::sprites::Sprite;
use crate::play::games::night::NightSetup;
use crate::play::playable::Playable;
use crate::play::puzzle::Analysis;
use crate::play::run::Run;
use crate::rules::night::{Ending, Night};
use crate::text::count;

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
            "A violet cat never sleeps, and sees along its row and column.",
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

/// What ends a game: "a trap", "cat B".
pub fn culprit(ending: Ending, board: &Night) -> String {
    match ending {
        Ending::Home => "the hole".to_owned(),
        Ending::Trapped => "a trap".to_owned(),
        Ending::Swept => "the broom".to_owned(),
        Ending::Spooked => "the ghost".to_owned(),
        Ending::Eaten(cat) => {
            format!(
                "cat {}",
                cats::letter(board.cats().iter().take_while(|&&other| other != cat).count())
            )
        }
    }
}

impl GameWords for Night {
    const POSTER: Poster = Poster::Night;
    const RULES: &str = "Eat all the cheese, then reach your hole. In each beat you move or wait; \
        then the doll, the broom and the ghost move, in that order; then the cats look. There is no \
        clock, and undo is free. Stars: a win, within 10% of par, at par.";
    const WAYS: &[Way<NightSetup>] = &[
        Way {
            name: "House",
            about: "Cross the house by dawn: every haunting is a puzzle rule",
            setup: || NightSetup::House(None),
            listing: Some(Listing { number: 7, word: "night", name: Self::TITLE }),
        },
        Way {
            name: "Endless",
            about: "A fresh puzzle, with the hauntings that you choose",
            setup: || NightSetup::Endless,
            listing: Some(Listing { number: 8, word: "endless", name: "Endless" }),
        },
    ];
}

impl PuzzleWords for Night {
    const CLEARED: &str = "won";

    fn headline(&self) -> (Vignette, &'static str) {
        match self.ending() {
            Some(Ending::Trapped) => (Vignette::Trapped, "Trapped!"),
            Some(Ending::Eaten(_)) => (Vignette::Fed, "Eaten!"),
            Some(Ending::Swept) => (Vignette::Swept, "Swept up!"),
            Some(Ending::Spooked) => (Vignette::Spooked, "Spooked!"),
            Some(Ending::Home) | None => (Vignette::Cheer, "Safe!"),
        }
    }

    fn speech(&self) -> Vec<Speech> {
        Vec::from_iter(self.ending().map(|ending| match ending {
            Ending::Home => Speech::hooray(),
            Ending::Trapped => Speech::ouch(),
            Ending::Eaten(_) => Speech::boast(self.cheese_left()),
            Ending::Swept => Speaker::Broom.says("Swept up! And not a crumb left behind."),
            Ending::Spooked => Speaker::Ghost.says("Boo! Oh dear, was that too loud?"),
        }))
    }

    fn summary(run: &Run<Self>, analysis: &Analysis) -> String {
        let beats = count(run.moves_made(), "beat");
        match run.now().ending() {
            Some(Ending::Home) => {
                format!("In the hole in {beats}{}.", puzzle::par_clause(analysis.par))
            }
            Some(loss) => format!("Caught by {} after {beats}.", culprit(loss, run.now())),
            None => format!("Stopped after {beats}."),
        }
    }
}
