use std::ops::RangeInclusive;

use mousehole::Game;
use mousehole::night::{self, Move, Night, NoRoute};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::cases::name;
use super::plain::{ITEMS, Plain};
use super::{after, board, proven_par};
use crate::support::seeded;

/// The rows of a board that may hold any piece, and is about half floor.
fn rows(sides: RangeInclusive<usize>) -> impl Strategy<Value = String> {
    let glyphs: Vec<_> = r"................~~~~##^^%%$$/\01234".chars().collect();
    (sides.clone(), sides, subsequence(vec!['D', 'B', 'G'], 0..=3))
        .prop_flat_map(move |(width, height, singles)| {
            let others = width * height - singles.len() - 2;
            let cells = prop::collection::vec(select(glyphs.clone()), others)
                .prop_map(move |others| [&others[..], &singles, &['@', 'H']].concat());
            (Just(width), cells.prop_shuffle())
        })
        .prop_map(|(width, cells)| {
            cells.chunks(width).flat_map(|row| row.iter().chain(&['\n'])).collect::<String>()
        })
        .prop_filter("at most 12 cheeses", |rows| rows.matches('%').count() <= 12)
}

/// Such a board with up to three items: one may be carried, and the others lie where there was floor.
fn with_items(sides: RangeInclusive<usize>) -> impl Strategy<Value = (Night, Plain)> {
    let items = subsequence(&ITEMS[..], 0..=3).prop_shuffle();
    (rows(sides), items, any::<bool>(), any::<[Index; 3]>()).prop_map(
        |(mut rows, mut items, is_carrying, places)| {
            let carried = items.pop_if(|_| is_carrying);
            for ((glyph, _), place) in items.into_iter().zip(places) {
                let floor: Vec<_> = rows.match_indices('.').map(|(at, _)| at).collect();
                if !floor.is_empty() {
                    let at = *place.get(&floor);
                    rows.replace_range(at..=at, &glyph.to_string());
                }
            }
            let carry = carried.map(|(_, name)| format!("; [carry] {name}\n")).unwrap_or_default();
            let night = format!("{carry}; [grid]\n{rows}").parse().unwrap();
            (night, Plain::new(&rows, carried.map(|(glyph, _)| glyph)))
        },
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_beat_agrees_with_the_plain_rules(
        (mut night, mut plain) in with_items(3..=8),
        actions in prop::collection::vec(select(&Move::ALL[..]), 70),
    ) {
        for action in actions {
            let before = (night.clone(), plain.clone());
            let outcome = night.play(action).map_or("refused", |event| name(event.ending));
            prop_assert_eq!(outcome, plain.play(action.key()));
            let carry = plain.carried().map(|name| format!("; [carry] {name}\n")).unwrap_or_default();
            prop_assert_eq!(night.to_string().replace("; [grid]\n", ""), carry + &plain.rows());
            if night.is_over() {
                (night, plain) = before;
            }
        }
    }

    #[test]
    fn par_agrees_with_a_plain_search((night, plain) in with_items(3..=4)) {
        prop_assert_eq!(proven_par(&night), plain.par());
    }

    #[test]
    fn a_board_with_items_reads_back((night, _) in with_items(3..=8)) {
        prop_assert_eq!(night.to_string().parse(), Ok(night));
    }

    #[test]
    fn a_board_prints_as_it_was_read(rows in rows(3..=8), title in "(Room [a-z]{4,8}\n)?") {
        let text = title + &rows;
        prop_assert_eq!(text.parse::<Night>().unwrap().to_string(), text);
    }
}

#[test]
fn a_game_in_progress_is_solved_from_its_own_beat() {
    let start = board("@..H ##1# ####");
    let pars = ["", ".", ".."].map(|keys| proven_par(&after(start.clone(), keys)));
    assert_eq!(pars, [Some(4), Some(3), Some(5)]);
}

#[test]
fn a_won_game_needs_no_moves_and_a_lost_one_has_none() {
    assert_eq!(night::par(&after(board("@H. ^.. ..."), "d")), Some(0));
    assert_eq!(night::solve(&after(board("@H. ^.. ..."), "s")), Err(NoRoute::Unwinnable));
}

#[test]
fn a_board_too_big_to_search_is_not_called_unwinnable() {
    let sprawl = board("@....... .$.$.$.. ........ .$.$.$.. ........ .$.$.... ......## ......#H");
    assert_eq!(night::solve(&sprawl), Err(NoRoute::GaveUp));
}
