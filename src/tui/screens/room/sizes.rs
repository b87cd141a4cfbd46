//! The kinds of room that the menu offers.

use crate::content::sprites::Sprite;
use crate::content::words::game::GameWords;
use crate::play::destination::Destination;
use crate::play::games::room::{ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::playable::Playable;
use crate::rules::room::{Plan, RoomGame};
use crate::tui::screen::Next;
use crate::tui::screens::deal::{DealForm, DealKind};

struct RoomSize {
    name: &'static str,
    about: &'static str,
    recipe: RoomRecipe,
}

const fn scattered(width: usize, height: usize, walls: usize, cheeses: usize) -> RoomRecipe {
    RoomRecipe::Scattered(Plan { width, height, walls, cheeses })
}

const SIZES: [RoomSize; 4] = [
    RoomSize {
        name: "usual",
        about: "20x10: plan an order for ten cheeses",
        recipe: scattered(20, 10, 20, 10),
    },
    RoomSize {
        name: "small",
        about: "8x6: five cheeses, and over in a minute",
        recipe: scattered(8, 6, 8, 5),
    },
    RoomSize {
        name: "maze",
        about: "19x9: the nearest cheese may be far away",
        recipe: RoomRecipe::Maze,
    },
    RoomSize {
        name: "large",
        about: "30x15: fourteen cheeses, for a long think",
        recipe: scattered(30, 15, 70, 14),
    },
];

pub fn form() -> DealForm {
    let kind = |size: &RoomSize| DealKind {
        name: size.name.to_owned(),
        about: size.about.to_owned(),
        sprites: vec![Sprite::MouseRight, Sprite::Cheese, Sprite::Wall, Sprite::Cheese],
    };
    DealForm {
        title: RoomGame::TITLE,
        rules: RoomGame::RULES,
        noun: "Room",
        kinds: SIZES.iter().map(kind).collect(),
        parse: None,
        extra: None,
        deal: |answers, _| {
            let ready = ReadyRoom::dealt(SIZES[answers.kind].recipe, answers.seed);
            Next::Switch(Destination::game::<RoomGame>(RoomSetup::Ready(ready)))
        },
    }
}
