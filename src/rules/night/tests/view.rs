use super::{at, board, key, positions};
use crate::rules::Game;
use crate::rules::grid::Direction::{self, Down, Left, Right, Up};
use crate::rules::night::event::Trip;
use crate::rules::night::piece::Piece;
use crate::rules::night::view::Drift;
use crate::rules::night::{
    BeatEvent, Ending, Ground, Haunting, Move, Mover, NoRoute, Refusal, Solid, Tilt, solve_while,
};

fn moved(who: Mover, direction: Direction, from: (usize, usize), to: (usize, usize)) -> BeatEvent {
    BeatEvent::Moved(Trip { who, direction, from: at(from.0, from.1), to: at(to.0, to.1) })
}

fn last_events(rows: &str, earlier: &str, last: char) -> Vec<BeatEvent> {
    positions(rows, earlier).pop().unwrap().play(key(last)).unwrap().beat_events
}

#[test]
fn a_beat_is_told_in_the_order_it_happens() {
    let rows = "@$~^..# .....D. ....... G.....B H.....2";
    assert_eq!(
        last_events(rows, ".", 'd'),
        [
            moved(Mover::Crate, Right, (1, 0), (3, 0)),
            BeatEvent::Sprung(at(3, 0), Mover::Crate),
            moved(Mover::Mouse, Right, (0, 0), (1, 0)),
            moved(Mover::Doll, Left, (5, 1), (4, 1)),
            moved(Mover::Broom, Left, (4, 3), (3, 3)),
            moved(Mover::Broom, Left, (3, 3), (2, 3)),
            moved(Mover::Ghost, Up, (0, 3), (0, 2)),
            BeatEvent::Woke(board(rows).cats()[0]),
        ]
    );
}

#[test]
fn the_last_cheese_opens_the_hole_and_a_bump_tells_the_new_tilt() {
    let step = |x| moved(Mover::Mouse, Right, (x, 0), (x + 1, 0));
    let rows = "@%% /.. 0.H";
    assert_eq!(last_events(rows, "", 'd'), [step(0), BeatEvent::Ate(at(1, 0))]);
    let last = [step(1), BeatEvent::Ate(at(2, 0)), BeatEvent::HoleOpened];
    assert_eq!(last_events(rows, "d", 'd'), last);
    assert_eq!(last_events(rows, "", 's'), [BeatEvent::Turned(at(0, 1), Tilt::Backslash)]);
}

#[test]
fn a_trip_lists_its_cells() {
    let trip = Trip { who: Mover::Doll, direction: Up, from: at(1, 2), to: at(1, 0) };
    assert_eq!(trip.cells().collect::<Vec<_>>(), [at(1, 2), at(1, 1), at(1, 0)]);
}

#[test]
fn a_cell_shows_what_is_under_a_solid() {
    let night = positions("@$~# ..G. H..%", "d").pop().unwrap();
    assert_eq!((night.solid(at(2, 0)), night.ground(at(2, 0))), (Some(Solid::Crate), Ground::Wet));
    assert_eq!((night.ghost(), night.terrain.hole.position()), (Some(at(2, 1)), at(0, 2)));
    assert_eq!(night.hauntings(), [Haunting::Crate, Haunting::Wet, Haunting::Ghost]);
    assert!(!night.is_hole_open());
}

#[test]
fn a_gaze_bends_at_a_mirror_and_stops_at_a_crate_even_in_sleep() {
    let night = board(r"4.\. #.@. ..$H");
    let [up, left, down, right] = night.gaze(night.cats()[0]);
    assert!(up.is_empty() && left.is_empty() && down.is_empty());
    let right: Vec<_> = right.iter().map(|it| (it.at, it.entering, it.leaving)).collect();
    assert_eq!(right, [(at(1, 0), Right, Right), (at(2, 0), Right, Down), (at(2, 1), Down, Down)]);
}

#[test]
fn the_mouse_is_eaten_exactly_where_a_gaze_is_drawn() {
    let night = board(r"@./..\.. ..$..... ./..0.\. ....#... \.\../.. .\..../H");
    let drawn: Vec<_> = night.gaze(night.cats()[0]).concat().iter().map(|it| it.at).collect();
    assert!(drawn.len() > 12);
    for cell in night.cells_where(|piece| piece == Piece::Floor) {
        let is_eaten = night.with(cell, '@').loss_by(Move::Wait).is_some();
        assert_eq!(is_eaten, drawn.contains(&cell.position()), "{cell:?}");
    }
}

#[test]
fn the_ghost_shows_its_next_drift() {
    let drifts: Vec<_> = positions("@.. ... H.G", "..").iter().map(|it| it.next_drift()).collect();
    let drift = |beats, direction| Some(Drift { beats, direction });
    assert_eq!(drifts, [drift(2, Left), drift(1, Left), drift(2, Up)]);
    assert_eq!(board("@.. ... H..").next_drift(), None);
}

#[test]
fn each_move_says_what_it_would_lose_to() {
    let night = board(".#. ^@H .G.");
    let expected = [None, Some(Ending::Trapped), Some(Ending::Spooked), None, None];
    assert_eq!(Move::ALL.map(|action| night.loss_by(action)), expected);
    assert_eq!(night.clone().play(Move::ALL[0]), Err(Refusal::Barrel));
}

#[test]
fn a_search_that_is_not_wanted_gives_up() {
    let game = positions("@.. ... ..H", "d");
    assert_eq!(solve_while(&game[0], &|| false), Err(NoRoute::GaveUp));
}
