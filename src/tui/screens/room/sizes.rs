//! Cheese Eater's short list: the sizes of room that it deals, and the numbered rooms.

use crate::content::words::game::GameWords;
use crate::play::destination::Destination;
use crate::play::games::room::{ReadyRoom, RoomRecipe, RoomSetup};
use crate::play::playable::Playable;
use crate::progress::menu::Section;
use crate::rules::room::{Plan, RoomGame};
use crate::tui::screens::deal::{DealForm, DealKind};

struct RoomSize {
    name: &'static str,
    cells: &'static str,
    about: &'static str,
    recipe: RoomRecipe,
}

const fn scattered(width: usize, height: usize, walls: usize, cheeses: usize) -> RoomRecipe {
    RoomRecipe::Scattered(Plan { width, height, walls, cheeses })
}

const SIZES: [RoomSize; 4] = [
    RoomSize {
        name: "usual",
        cells: "20x10",
        about: "Plan an order for ten cheeses.",
        recipe: scattered(20, 10, 20, 10),
    },
    RoomSize {
        name: "small",
        cells: "8x6",
        about: "Five cheeses, and over in a minute.",
        recipe: scattered(8, 6, 8, 5),
    },
    RoomSize {
        name: "maze",
        cells: "19x9",
        about: "The nearest cheese may be far away.",
        recipe: RoomRecipe::Maze,
    },
    RoomSize {
        name: "large",
        cells: "30x15",
        about: "Fourteen cheeses, for a long think.",
        recipe: scattered(30, 15, 70, 14),
    },
];

pub fn form() -> DealForm {
    let kind = |size: &RoomSize| DealKind {
        name: size.name.to_owned(),
        about: size.about.to_owned(),
        detail: size.cells.to_owned(),
    };
    DealForm {
        title: RoomGame::TITLE,
        rules: RoomGame::RULES,
        poster: RoomGame::POSTER,
        noun: "Size",
        kinds: SIZES.iter().map(kind).collect(),
        section: Some(Section::Game(RoomGame::ID)),
        parse: None,
        extra: None,
        deal: |answers, _| {
            let ready = ReadyRoom::dealt(SIZES[answers.kind].recipe, answers.seed);
            Destination::game::<RoomGame>(RoomSetup::Ready(ready))
        },
    }
}
