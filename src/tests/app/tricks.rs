//! The Night's ladder of hints, the editor's line of needs, and the page of tricks.

use super::*;
use crate::tui::event::Pointer;

const TRAP: &str = "@..$^H ###### ######";

#[test]
fn the_ladder_names_a_trick_then_shows_it_then_gives_moves() {
    let mut player = Player::new(own_night(TRAP));
    player.press("h").sees("every win from here needs \"Dead Weight\"").sees("assisted");
    player.press("h").sees("PREVIEW").sees("2 beats from now: go right").sees("Beat   2");
    player.press("h").sees_no("PREVIEW").sees("Hint: go right").sees("Beat   0");
    player.press("dh").sees("Hint: go right").press("rh").sees("Hint: go right");
}

#[test]
fn any_key_or_click_ends_a_preview_and_spends_nothing() {
    let previewing = || {
        let mut player = Player::new(own_night(TRAP));
        player.press("dhh").sees("PREVIEW").sees("1 beat from now");
        player
    };
    for key in ["d", " ", "u", "r", "⎋", "⏎", "?", "e", "x"] {
        let mut player = previewing();
        player.press(key).sees_no("PREVIEW").sees("h hint");
        assert_eq!(player.moves(), "d", "{key}");
    }
    let mut player = previewing();
    assert_eq!(player.moves(), "d");
    player.point(Pointer::Click((20, 10).into())).sees_no("PREVIEW");
    assert_eq!(player.moves(), "d");
}

#[test]
fn an_item_is_named_when_no_trick_is_needed() {
    let mut player = Player::new(own_night("=@#% ..#. ..#H"));
    player.press("h").sees("needs the window.").press("h").sees("go left to use the window.");
}

#[test]
fn with_nothing_to_name_the_ladder_starts_at_the_next_cheese_or_the_hole() {
    let board = || Player::new(own_night("@..%.H ...... ......"));
    board().press("h").sees("2 beats from now: go right to reach the next cheese").sees("assisted");
    board().press("hh").sees("Hint: go right");
    board().press("dddh").sees("1 beat from now: go right to reach the hole");
}

#[test]
fn a_hint_that_was_never_seen_uses_up_no_rung() {
    let mut player = Player::new(own_night(TRAP));
    player.hold_searches().press("hh").sees("Thinking...").press("d").finish_searches();
    player.sees_no("Hint:").press("h").finish_searches().sees("Dead Weight").sees_no("PREVIEW");
}
