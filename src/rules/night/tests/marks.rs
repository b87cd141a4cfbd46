use std::cell::Cell;

use super::{at, board};
use crate::rules::games::Kind;
use crate::rules::night::MarkStatus::{Met, NotApplicable, NotMet, Unproven};
use crate::rules::night::{Haunting, Hauntings, Mark, MarkStatus, Marks, NoRoute, deal, suggest};
use crate::rules::raw_level::RawLevel;

const GOOD: &str = "..... 0@%H. ...$. ..... .....";

fn marks(rows: &str) -> Marks {
    Marks::of(&board(rows), &|| true)
}

fn verdicts(marks: &Marks) -> [MarkStatus; 4] {
    Mark::ALL.map(|mark| marks.status(mark))
}

#[test]
fn good_boards_meet_all_four() {
    for rows in [GOOD, "....B ..@%. ....H ..^.. .....", "...0. ....H ...%. .D... ...@."] {
        assert_eq!(verdicts(&marks(rows)), [Met; 4], "{rows}");
    }
}

#[test]
fn a_long_walk_is_neither_short_nor_thoughtful() {
    let walk = marks("@....... #######. ........ .####### ........ #######. H.......");
    assert_eq!((walk.par, walk.greedy_wins), (Ok(34), [200, 200]));
    assert_eq!(verdicts(&walk), [NotMet, NotApplicable, Met, NotMet]);
}

#[test]
fn only_the_second_player_walks_round_a_trap() {
    let [first, second] = marks("@..^..% ....... H......").greedy_wins;
    assert!(first == 0 && second > Marks::MAX_GREEDY_WINS, "{first} and {second}");
}

#[test]
fn needless_hauntings_and_idle_pieces_are_named() {
    let cluttered = marks("@.H.. ..... $~/D^");
    let needless = [Haunting::Crate, Haunting::Wet, Haunting::Mirror, Haunting::Doll];
    assert_eq!(cluttered.needless, needless);
    assert_eq!(cluttered.idle, [at(0, 2), at(2, 2), at(3, 2), at(4, 2)]);
    assert_eq!(verdicts(&cluttered), [Met, NotMet, NotMet, NotMet]);
}

#[test]
fn nothing_is_met_without_a_par() {
    assert_eq!(verdicts(&marks("@.H ... 0%.")), [NotMet, NotApplicable, Unproven, Unproven]);
    let dropped = Marks::of(&board(GOOD), &|| false);
    assert_eq!((dropped.par, verdicts(&dropped)), (Err(NoRoute::GaveUp), [Unproven; 4]));
}

#[test]
fn a_search_dropped_after_par_proves_no_more() {
    let is_first = Cell::new(true);
    let dropped = Marks::of(&board(GOOD), &|| is_first.replace(false));
    assert_eq!(verdicts(&dropped), [Met, Unproven, Unproven, Met]);
}

#[test]
fn dealt_boards_meet_all_four_with_just_their_hauntings() {
    for (with, seed) in Hauntings::choices_from(&Haunting::ALL).into_iter().zip(100..) {
        let night = deal(Some(with), seed);
        let marks = Marks::of(&night, &|| true);
        assert_eq!(verdicts(&marks), [Met; 4], "{night}");
        assert!(marks.par.unwrap() >= 10 && night.height() <= 6, "{night}");
        assert!(night.hauntings().into_iter().eq(with.iter()), "{night}");
    }
}

#[test]
fn suggestions_are_one_change_away_and_better() {
    let night = board(".... 0@%H ..$. ...^");
    let before = Marks::of(&night, &|| true).met();
    let suggestions = suggest(&night, &|| true);
    assert_eq!(suggestions.len(), 3);
    assert!(suggestions[0].marks.met() > before);
    for suggestion in suggestions {
        let differ = night.positions().filter(|&at| night.glyph(at) != suggestion.glyphs[at]);
        assert_eq!(suggestion.changed, differ.collect::<Vec<_>>());
        assert!(matches!(suggestion.changed.len(), 1 | 2));
        let better = RawLevel { glyphs: suggestion.glyphs, ..RawLevel::of(Kind::Night, &night) };
        assert_eq!(suggestion.marks, Marks::of(&better.level().unwrap(), &|| true));
    }
}

#[test]
fn nothing_is_suggested_once_it_is_not_wanted() {
    assert_eq!(suggest(&board("@.H ... 0%."), &|| false), []);
}
