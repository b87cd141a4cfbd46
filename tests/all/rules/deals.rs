use mousehole::room::{self, Plan};
use mousehole::world::{self, Mode};
use proptest::prelude::*;

use crate::support::{fixture, seeded};

fn counts<const N: usize>(level: &str, glyphs: [char; N]) -> [usize; N] {
    glyphs.map(|glyph| level.matches(glyph).count())
}

/// Players share seeds, so this file must never change. It is no snapshot, to be accepted anew.
#[test]
fn seeds_deal_what_they_always_have() {
    let mut catalogue = String::new();
    for seed in [0, 1, 7, 4821, 20261225, u64::MAX] {
        for (name, plan) in
            [("usual", Plan::default()), ("dense", Plan::new(12, 5, 40, 12).unwrap())]
        {
            let room = room::deal(plan, seed);
            catalogue +=
                &format!("{name} room, seed {seed}, par {}\n{room}", room::par(&room).unwrap());
        }
        for mode in [Mode::Easy, Mode::Normal, Mode::Hard] {
            let board = world::deal(mode, seed);
            catalogue +=
                &format!("{mode} board, seed {seed}, par {}\n{board}", world::par(&board).unwrap());
        }
    }
    assert_eq!(catalogue, fixture("fixtures/seeds.txt"));
}

#[test]
fn usual_rooms_have_their_counts_and_can_be_cleared() {
    for seed in 0..500 {
        let room = room::deal(Plan::default(), seed);
        // Two things on one cell would show as one glyph too few.
        assert_eq!(counts(&room.to_string(), ['#', '%', '@', '.']), [20, 10, 1, 169]);
        assert!(room::par(&room).is_some(), "seed {seed}");
    }
}

#[test]
fn boards_have_their_counts_and_cats_that_matter() {
    let modes = [
        (Mode::Easy, [6, 4, 2, 1, 0, 0]),
        (Mode::Normal, [8, 6, 4, 1, 1, 0]),
        (Mode::Hard, [10, 8, 6, 1, 1, 1]),
    ];
    for ((mode, pieces), seed) in
        modes.into_iter().flat_map(|mode| (0..300).map(move |seed| (mode, seed)))
    {
        let board = world::deal(mode, seed);
        let text = board.to_string();
        assert_eq!(counts(&text, ['#', '%', '^', '4', '3', '2']), pieces);
        assert_eq!(counts(&text, ['@', 'H', '1']), [1, 1, 0]);
        let never_awake = text.replace(['2', '3', '4'], "#").parse().unwrap();
        assert!(world::par(&board).unwrap() > world::par(&never_awake).unwrap(), "{mode} {seed}");
    }
}

#[test]
fn the_largest_rooms_are_dealt_and_cleared() {
    for (walls, cheeses) in [(50_000, 10_000), (200_000, 10_000), (0, 249_999), (249_999, 0)] {
        let room = room::deal(Plan::new(500, 500, walls, cheeses).unwrap(), 1);
        assert_eq!(counts(&room.to_string(), ['#', '%', '@']), [walls, cheeses, 1]);
        assert_eq!(room::solve(&room, usize::MAX).cheese, cheeses);
    }
}

#[test]
fn a_plan_that_cannot_be_is_refused() {
    for (width, height, walls, cheeses) in
        [(0, 5, 0, 0), (5, 501, 0, 0), (3, 3, 5, 4), (3, 3, usize::MAX, 1)]
    {
        assert!(Plan::new(width, height, walls, cheeses).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_count_that_fits_is_dealt_with_all_cheese_in_reach(width in 1..16_usize, height in 1..16_usize, walls: usize, cheeses: usize, seed: u64) {
        let walls = walls % (width * height);
        let cheeses = cheeses % (width * height - walls);
        let room = room::deal(Plan::new(width, height, walls, cheeses).unwrap(), seed);
        prop_assert_eq!(counts(&room.to_string(), ['#', '%', '@']), [walls, cheeses, 1]);
        prop_assert_eq!(room::solve(&room, usize::MAX).cheese, cheeses);
    }
}
