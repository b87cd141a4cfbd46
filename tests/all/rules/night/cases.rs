use mousehole::night::{Ending, Move, Refusal};
use mousehole::{Game, Position};

use super::{after, board, grid, proven_par};
use crate::support::fixture;

pub fn name(ending: Option<Ending>) -> &'static str {
    match ending {
        None => "none",
        Some(Ending::Home) => "won",
        Some(Ending::Trapped) => "trap",
        Some(Ending::Eaten(_)) => "cat",
        Some(Ending::Swept) => "broom",
        Some(Ending::Spooked) => "ghost",
        Some(other) => panic!("{other:?} has no name"),
    }
}

#[test]
fn every_case_has_its_par_and_plays_out_as_drawn() {
    let texts = ["cases/night.txt", "cases/items.txt"].map(fixture);
    let cases: Vec<_> =
        texts.iter().flat_map(|text| text.trim_end().split("\n\n").skip(1)).collect();
    assert_eq!(cases.len(), 22 + 18);
    for case in cases {
        let mut lines = case.lines().skip(1);
        let facts = lines.next().unwrap().split(", ").map(|fact| fact.split_once(' ').unwrap().1);
        let [par, keys, end] = facts.collect::<Vec<_>>()[..] else { panic!("{case}") };
        let (before, drawn): (Vec<_>, Vec<_>) =
            lines.map(|line| line.split_once("   ").unwrap()).unzip();
        let start = board(&before.join(" "));
        assert_eq!(proven_par(&start), par.parse().ok(), "{case}");
        let played = after(start, keys);
        assert_eq!(grid(&played), drawn.join("\n") + "\n", "{case}");
        assert_eq!(name(played.ending()), end, "{case}");
    }
}

#[test]
fn a_refusal_names_what_is_in_the_way() {
    for (rows, why) in [
        ("@#. ... ..H", Refusal::Barrel),
        ("@4. ... ..H", Refusal::Cat),
        ("@$H ... ...", Refusal::Crate),
        ("@D. ... ..H", Refusal::Doll),
        ("@B. ... ..H", Refusal::Broom),
        ("..@ ... ..H", Refusal::Edge),
    ] {
        assert_eq!(board(rows).play(Move::from_key('d').unwrap()), Err(why), "{rows}");
    }
    assert_eq!(after(board("@H. ... ..."), "d").play(Move::Wait), Err(Refusal::Over));
}

#[test]
fn the_ending_names_the_cat_that_saw_the_mouse() {
    // The first cat in reading order sees it too, but is asleep.
    let Some(Ending::Eaten(cat)) = after(board(r"4@.. .\.0 0..H"), ".").ending() else { panic!() };
    assert_eq!((cat.cell.position(), cat.nap), (Position { x: 3, y: 1 }, 0));
}

#[test]
fn a_mouse_in_a_ring_of_mirrors_is_not_seen() {
    assert_eq!(after(board(r"/@\. ...H \./0"), ".").ending(), None);
}

#[test]
fn the_beat_advances_unless_the_game_ends_as_the_mouse_lands() {
    for (rows, beat) in
        [("@.H ... ...", 1), ("@H. ... ...", 0), ("@^H ... ...", 0), ("@.H ... .0.", 1)]
    {
        assert_eq!(after(board(rows), "d").beat(), beat, "{rows}");
    }
    assert_eq!(after(board("@.H ... ..."), &".".repeat(300)).beat(), 300);
}
