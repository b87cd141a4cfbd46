use mousehole::room::{Refusal, Room, RoomGame};
use mousehole::{Direction, Game, Position};

/// Rows are written with spaces between them. Gives the last refusal, if there was one.
#[track_caller]
fn check(before: &str, keys: &str, after: &str) -> (RoomGame, Option<Refusal>) {
    let mut game = RoomGame::new(before.replace(' ', "\n").parse().unwrap(), 4);
    let refusal =
        keys.chars().filter_map(|key| game.play(Direction::from_key(key).unwrap()).err()).last();
    assert_eq!(game.room().print_room(), after.replace(' ', "\n") + "\n");
    (game, refusal)
}

#[test]
fn the_mouse_moves_each_way_in_either_case() {
    check("... .@. ...", "w", ".@. ... ...");
    check("... .@. ...", "A", "... @.. ...");
    check("... .@. ...", "S", "... ... .@.");
    check("... .@. ...", "d", "... ..@ ...");
}

#[test]
fn walls_and_edges_refuse_and_cost_no_step() {
    let (game, refusal) = check("@#", "d", "@#");
    assert_eq!((game.steps_left(), refusal), (4, Some(Refusal::Wall)));
    for key in ["w", "a", "s", "d"] {
        let (game, refusal) = check("@", key, "@");
        assert_eq!((game.steps_left(), refusal), (4, Some(Refusal::Outside)));
    }
}

#[test]
fn cheese_is_eaten_once() {
    let (game, _) = check("@%.%", "dad", ".@.%");
    assert_eq!((game.eaten(), game.room().cheese_left(), game.is_cleared()), (1, 1, false));
}

#[test]
fn the_game_ends_with_the_steps_and_not_with_the_cheese() {
    let (game, _) = check("@%....", "d", ".@....");
    assert!(game.is_cleared() && !game.is_over());
    let (game, refusal) = check("@%....", "ddddd", "....@.");
    assert_eq!((game.is_over(), refusal), (true, Some(Refusal::NoSteps)));
}

#[test]
fn other_characters_are_floor_and_stay_as_they_are() {
    check("@~猫. ....", "d", ".@猫. ....");
    check("@~猫. ....", "ddd", ".~猫@ ....");
}

#[test]
fn the_briefs_operations_work_one_at_a_time() {
    let mut room: Room = "@%#".parse().unwrap();
    assert!(!room.try_to_eat_cheese());
    assert_eq!(room.move_mouse(Direction::Right), Ok(Position { x: 1, y: 0 }));
    assert_eq!(
        (room.print_room().as_str(), room.cheese_left()),
        (".@#\n", 1),
        "the mouse is over the cheese"
    );
    assert_eq!((room.try_to_eat_cheese(), room.try_to_eat_cheese()), (true, false));
    assert_eq!(room.move_mouse(Direction::Right), Err(Refusal::Wall));
}
