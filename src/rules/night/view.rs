//! The queries that a front end needs to show a board.

use super::beat;
use super::board::{Ground, Solid};
use super::event::Ending;
use super::game::Night;
use super::gaze::{self, GazeCell};
use super::haunting::Haunting;
use crate::rules::Game;
use crate::rules::grid::{Direction, Position};
use crate::rules::item::Item;
use crate::rules::world::{Cat, Cell, Move};

/// The ghost's next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drift {
    /// 1 if it drifts on the very next move, or else 2.
    pub beats: usize,
    /// Its direction if the mouse and the doll stay put. It has none while it is over the doll
    /// that it heads for.
    pub direction: Option<Direction>,
}

impl Night {
    /// Every cell, in reading order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        self.terrain.inside.iter().map(Cell::position)
    }

    pub(crate) fn ground(&self, at: Position) -> Ground {
        self.terrain.ground(&self.state, Cell::at(at))
    }

    pub(crate) fn solid(&self, at: Position) -> Option<Solid> {
        self.terrain.solid(&self.state, Cell::at(at))
    }

    pub(crate) fn ghost(&self) -> Option<Position> {
        self.state.ghost.map(Cell::position)
    }

    /// The items that lie on the board or are carried, in the order of [`Item`].
    pub(crate) fn items(&self) -> Vec<Item> {
        let is_here = |&item: &Item| self.state.is_lying(item) || self.state.carried == Some(item);
        Item::all().filter(is_here).collect()
    }

    pub(crate) fn carried(&self) -> Option<Item> {
        self.state.carried
    }

    pub(crate) fn is_hole_open(&self) -> bool {
        self.state.cheese.is_empty()
    }

    /// The cats, in reading order. One whose nap is 0 never sleeps, and has no countdown.
    pub(crate) fn cats(&self) -> &[Cat] {
        &self.terrain.cats
    }

    /// The hauntings that are on the board now, in the order of [`Haunting::ALL`].
    pub(crate) fn hauntings(&self) -> Vec<Haunting> {
        let is_here = |haunting: &Haunting| match haunting {
            Haunting::Crate => !self.state.crates.is_empty(),
            Haunting::Wet => !self.terrain.wet.is_empty(),
            Haunting::Broom => self.state.broom.is_some(),
            Haunting::Ghost => self.state.ghost.is_some(),
            Haunting::Mirror => !self.terrain.mirrors.is_empty(),
            Haunting::Doll => self.state.doll.is_some(),
        };
        Haunting::ALL.into_iter().filter(is_here).collect()
    }

    /// A cat's four beams as things stand, awake or not, in the order of [`Direction::ALL`].
    pub(crate) fn gaze(&self, cat: Cat) -> [Vec<GazeCell>; 4] {
        Direction::ALL.map(|direction| gaze::beam(&self.terrain, &self.state, cat, direction))
    }

    /// The ghost's next move, if there is a ghost that drifts and the game goes on.
    pub(crate) fn next_drift(&self) -> Option<Drift> {
        let ghost = self
            .state
            .ghost
            .filter(|_| !self.is_over() && self.terrain.still_ghost(&self.state).is_none())?;
        let direction = beat::drift(ghost, self.terrain.quarry(&self.state));
        Some(Drift { beats: 2 - self.beat() % 2, direction })
    }

    pub(crate) fn is_ghost_still(&self) -> bool {
        self.terrain.still_ghost(&self.state).is_some()
    }

    /// Whether the broom and the ghost head for the doll.
    pub(crate) fn is_doll_chased(&self) -> bool {
        self.terrain.quarry(&self.state) != self.state.mouse
    }

    /// The cell that a step tries to enter, which the window may put at the opposite edge.
    pub(crate) fn next_cell(&self, direction: Direction) -> Option<Position> {
        let ahead = self.mouse().step(direction, self.width(), self.height());
        ahead.or_else(|| beat::wrap(&self.terrain, &self.state, direction).map(Cell::position))
    }

    /// The ending of this move, if it loses at once.
    pub(crate) fn loss_by(&self, action: Move) -> Option<Ending> {
        self.clone().play(action).ok()?.ending.filter(|&ending| ending != Ending::Home)
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::grid::Position;
    use crate::rules::night::Night;

    use crate::rules::Game;
    use crate::rules::grid::Direction::{self, Down, Left, Right, Up};
    use crate::rules::item::Item;
    use crate::rules::night::event::Movement;
    use crate::rules::night::piece::Piece;
    use crate::rules::night::view::Drift;
    use crate::rules::night::{
        BeatEvent, Ending, Ground, Haunting, Move, Mover, NoRoute, Refusal, Solid, Tilt,
        solve_while,
    };

    /// A board whose rows are written with spaces between.
    fn board(rows: &str) -> Night {
        rows.replace(' ', "\n").parse().unwrap()
    }

    fn at(x: usize, y: usize) -> Position {
        Position { x, y }
    }

    fn key(key: char) -> Move {
        Move::from_key(key).unwrap()
    }

    /// Every position of a game, from the first.
    fn positions(rows: &str, keys: &str) -> Vec<Night> {
        let mut night = board(rows);
        let mut all = vec![night.clone()];
        for action in keys.chars().map(key) {
            night.play(action).unwrap();
            all.push(night.clone());
        }
        all
    }

    fn moved(
        who: Mover,
        direction: Direction,
        from: (usize, usize),
        to: (usize, usize),
    ) -> BeatEvent {
        BeatEvent::Moved(Movement { who, direction, from: at(from.0, from.1), to: at(to.0, to.1) })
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
                BeatEvent::TrapSprung(at(3, 0), Mover::Crate),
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
    fn each_use_of_an_item_is_told() {
        let (took, left) =
            (BeatEvent::Took(at(2, 0), Item::Chest), BeatEvent::Left(at(2, 0), Item::Window));
        assert_eq!(last_events("@=( ... ..H", "d", 'd')[1..], [took, left]);
        let wrapped = BeatEvent::Wrapped { direction: Left, from: at(0, 0), to: at(3, 0) };
        let slid = moved(Mover::Mouse, Left, (3, 0), (2, 0));
        assert_eq!(last_events("=@.~ .... ...H", "a", 'a'), [wrapped, slid]);
        let swapped = BeatEvent::Swapped { mouse: at(0, 2), doll: at(1, 0) };
        assert_eq!(last_events("@&. ... D.H", "d", '.'), [swapped]);
        let pull = Movement { who: Mover::Crate, direction: Right, from: at(0, 0), to: at(1, 0) };
        assert_eq!(last_events("$(. .@. ..H", "w", 'd')[1..], [BeatEvent::Pulled(pull)]);
    }

    #[test]
    fn the_candelabra_stills_the_ghost_and_the_jewels_turn_it() {
        let [before, lit] = &positions("0.G. #.*@ ...H", "a")[..] else { panic!() };
        let reach = |night: &Night| night.gaze(night.cats()[0])[3].len();
        assert_eq!((reach(before), reach(lit), lit.next_drift()), (3, 1, None));
        assert_eq!((before.loss_by(key('w')).is_some(), lit.loss_by(key('w'))), (true, None));
        assert_eq!(lit.clone().play(key('w')), Err(Refusal::Ghost));

        let lured = positions("@:.. #DG. ...H", "d.");
        let directions: Vec<_> =
            lured.iter().map(|it| it.next_drift().unwrap().direction).collect();
        assert_eq!(directions, [Some(Left), Some(Left), None]);
    }

    #[test]
    fn a_trip_lists_its_cells() {
        let movement = Movement { who: Mover::Doll, direction: Up, from: at(1, 2), to: at(1, 0) };
        assert_eq!(movement.cells().collect::<Vec<_>>(), [at(1, 2), at(1, 1), at(1, 0)]);
    }

    #[test]
    fn a_cell_shows_what_is_under_a_solid() {
        let night = positions("@$~# ..G. H..%", "d").pop().unwrap();
        assert_eq!(
            (night.solid(at(2, 0)), night.ground(at(2, 0))),
            (Some(Solid::Crate), Ground::Wet)
        );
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
        assert_eq!(
            right,
            [(at(1, 0), Right, Right), (at(2, 0), Right, Down), (at(2, 1), Down, Down)]
        );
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
        let drifts: Vec<_> =
            positions("@.. ... H.G", "..").iter().map(|it| it.next_drift()).collect();
        let drift = |beats, direction| Some(Drift { beats, direction: Some(direction) });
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
}
