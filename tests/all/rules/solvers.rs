use std::collections::HashSet;

use mousehole::room::{self, Plan, Room, RoomGame};
use mousehole::world::{self, Ending, Mode, Move, World};
use mousehole::{Direction, Game};
use proptest::prelude::*;

use crate::support::{fixture, plain_search, seeded};

#[test]
fn the_known_pars_are_found() {
    let world_par = |name| world::par(&fixture(name).parse().unwrap());
    assert_eq!(
        (world_par("cases/easy.world"), world_par("cases/hard.world")),
        (Some(24), Some(38))
    );
    assert_eq!(room::par(&fixture("cases/brief-2.room").parse().unwrap()), Some(51));
}

#[test]
fn there_is_no_par_past_the_exact_limits_or_for_cheese_out_of_reach() {
    let row = |cheeses| room::par(&format!("@{}", "%".repeat(cheeses)).parse().unwrap());
    assert_eq!((row(16), row(17), room::par(&"@%#%".parse().unwrap())), (Some(16), None, None));
    let board = |second_row| {
        format!("@%%%%%%%\n{second_row}\n{}", "........\n".repeat(6)).parse::<World>().unwrap()
    };
    assert_eq!(world::par(&board("..H%%%%%")), Some(13));
    assert_eq!(world::par(&board(".H%%%%%%")), None);
    assert_eq!(
        world::solve(&board(".H%%%%%%")).map(|route| (route.moves.len(), route.is_best)),
        Some((2, false))
    );
}

/// The solver's claim, once its route has been played through the rules.
fn solved(world: &World) -> Option<(usize, usize)> {
    let route = world::solve(world)?;
    let mut end = world.clone();
    assert!(route.moves.iter().all(|&action| end.play(action).is_ok()));
    assert_eq!((end.ending(), end.points() - world.points()), (Some(Ending::Home), route.cheese));
    Some((route.cheese, route.moves.len()))
}

#[test]
fn the_world_solver_agrees_with_a_plain_search_on_hard_boards() {
    for board in (0..6).map(|seed| world::deal(Mode::Hard, seed)) {
        assert_eq!(solved(&board), plain_search::best_way_home(&board));
    }
}

/// Tries every walk: the most cheese, and the fewest steps that eat it.
fn plain_room_search(room: &Room, steps: usize) -> (usize, usize) {
    let mut layer = vec![RoomGame::new(room.clone(), steps)];
    let (mut seen, mut best) = (HashSet::new(), (0, 0));
    for taken in 1..=steps {
        let step = |game: &RoomGame, way| {
            let mut next = game.clone();
            next.play(way).ok().map(|_| next)
        };
        layer = layer
            .iter()
            .flat_map(|game| Direction::ALL.map(|way| step(game, way)))
            .flatten()
            .collect();
        layer.retain(|game| seen.insert(game.room().print_room()));
        if let Some(most) = layer.iter().map(RoomGame::eaten).max().filter(|&most| most > best.0) {
            best = (most, taken);
        }
    }
    best
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Any board, winnable or not, and from the middle of a game as a hint needs it.
    #[test]
    fn the_world_solver_agrees_with_a_plain_search(
        cells in "[#^]{0,22}%{0,4}[1-4]{0,4}".prop_flat_map(|pieces| Just(format!("@H{pieces:.<62}").into_bytes()).prop_shuffle()),
        opening in prop::collection::vec(0..5_usize, 0..8),
    ) {
        let mut world: World = String::from_utf8(cells.chunks(8).collect::<Vec<_>>().join(&b'\n')).unwrap().parse().unwrap();
        for action in opening {
            let _ = world.play(Move::ALL[action]);
        }
        prop_assert_eq!(solved(&world), plain_search::best_way_home(&world));
    }

    #[test]
    fn the_room_solver_agrees_with_a_plain_search(seed: u64, walls in 0..20_usize, cheeses in 0..7_usize, steps in 0..30_usize) {
        let room = room::deal(Plan::new(7, 5, walls, cheeses).unwrap(), seed);
        let route = room::solve(&room, steps);
        prop_assert_eq!((route.cheese, route.moves.len()), plain_room_search(&room, steps));
        let mut game = RoomGame::new(room, steps);
        prop_assert!(route.moves.iter().all(|&way| game.play(way).is_ok()));
        prop_assert_eq!(game.eaten(), route.cheese);
    }
}
