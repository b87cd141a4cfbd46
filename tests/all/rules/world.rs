use mousehole::Game;
use mousehole::world::{Cell, Ending, Mode, Move, Refusal, World};

/// The top left corner of a board, with spaces between its rows. Home, unless shown, is on cell 64.
fn rows(corner: &str) -> String {
    let mut rows: Vec<String> = corner.split(' ').map(|row| format!("{row:.<8}\n")).collect();
    rows.resize(8, "........\n".into());
    rows.concat()
}

fn with_home(corner: &str, has_home: bool) -> String {
    let mut text = rows(corner);
    if !has_home {
        text.replace_range(70..71, "H");
    }
    text
}

#[track_caller]
fn check(before: &str, keys: &str, after: &str) -> (World, Option<Refusal>) {
    let mut world: World = with_home(before, before.contains('H')).parse().unwrap();
    let refusal =
        keys.chars().filter_map(|key| world.play(Move::from_key(key).unwrap()).err()).last();
    assert_eq!(world.to_string(), with_home(after, before.contains('H')));
    (world, refusal)
}

fn is_eaten(world: &World) -> bool {
    matches!(world.ending(), Some(Ending::Eaten(_)))
}

#[test]
fn cells_are_numbered_in_reading_order() {
    assert!(Cell::all().all(|cell| cell.number() == 8 * cell.position().y + cell.position().x + 1));
    assert_eq!(check(". . ...@", "", ". . ...@").0.mouse().number(), 20);
}

#[test]
fn a_step_or_a_wait_takes_a_beat_and_cheese_scores() {
    let (world, _) = check("@%%", "d.s", "..% .@");
    assert_eq!((world.beat(), world.points(), world.cheese_left()), (3, 1, 1));
}

#[test]
fn barrels_cats_and_edges_refuse_and_cost_no_beat() {
    for (key, why) in
        [("d", Refusal::Barrel), ("s", Refusal::Cat), ("w", Refusal::Edge), ("a", Refusal::Edge)]
    {
        let (world, refusal) = check("@# 1", key, "@# 1");
        assert_eq!((world.beat(), refusal), (0, Some(why)));
    }
    assert_eq!(check(".......@", "d", ".......@").1, Some(Refusal::Edge));
}

#[test]
fn a_trap_or_home_ends_the_game_before_the_cats_look() {
    let (world, refusal) = check("@^.1", "dd", ".@.1");
    assert_eq!(
        (world.ending(), world.beat(), refusal),
        (Some(Ending::Trapped), 0, Some(Refusal::Over))
    );
    let (world, _) = check("@H%1", "d", ".@%1");
    assert_eq!((world.ending(), world.cheese_left()), (Some(Ending::Home), 1));
}

#[test]
fn cheese_is_eaten_before_the_cat_sees_the_mouse() {
    let (world, _) = check("@%%1", "d", ".@%1");
    assert_eq!((is_eaten(&world), world.points(), world.cheese_left()), (true, 1, 1));
}

#[test]
fn a_cat_sleeps_its_nap_and_is_awake_for_two_beats() {
    let (world, _) = check("@ .1234", "", "@ .1234");
    let hours = |index: usize| {
        (0..12)
            .map(|beat| if world.cats()[index].is_awake(beat) { '!' } else { 'z' })
            .collect::<String>()
    };
    assert_eq!(
        [0, 1, 2, 3].map(hours),
        ["z!!z!!z!!z!!", "zz!!zz!!zz!!", "zzz!!zzz!!zz", "zzzz!!zzzz!!"]
    );
    assert_eq!([0, 1, 2, 3, 4, 5].map(|beat| world.cats()[2].countdown(beat)), [3, 2, 1, 2, 1, 3]);
}

#[test]
fn a_cat_sees_its_row_and_column_up_to_a_barrel_or_a_cat() {
    for seen in ["@......1", "1......@", "@ . . 1", "1 . . @", "@%^H1"] {
        assert!(is_eaten(&check(seen, ".", seen).0), "{seen}");
    }
    for hidden in ["@#1", "@41", "@ # 1", "@ .1", "@2", ".......1 @"] {
        assert!(!is_eaten(&check(hidden, ".", hidden).0), "{hidden}");
    }
}

#[test]
fn no_death_is_a_surprise() {
    for seed in 0..30 {
        let mut world = mousehole::world::deal(Mode::Hard, seed);
        for planned in mousehole::world::solve(&world).unwrap().moves {
            for action in Move::ALL {
                let mut next = world.clone();
                if next.play(action).is_ok() && next.ending() != Some(Ending::Trapped) {
                    assert_eq!(
                        is_eaten(&next),
                        world.watched_next().contains(&next.mouse()),
                        "seed {seed}"
                    );
                }
            }
            world.play(planned).unwrap();
        }
    }
}

#[test]
fn a_mode_is_its_name_or_number_and_nothing_else() {
    assert_eq!(
        ["1", " NORMAL ", "\"hard\""].map(|typed| typed.parse().ok()),
        [Mode::Easy, Mode::Normal, Mode::Hard].map(Some)
    );
    for wrong in ["", "0", "4", "eas", "medium"] {
        assert!(
            wrong
                .parse::<Mode>()
                .unwrap_err()
                .to_string()
                .ends_with("1 easy, 2 normal and 3 hard.")
        );
    }
}
