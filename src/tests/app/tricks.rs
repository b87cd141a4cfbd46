//! The Night's ladder of hints, the editor's line of needs, and the page of tricks.

use std::collections::HashSet;

use ratatui::layout::Rect;

use super::*;
use crate::play::file_version::FileVersion;
use crate::play::raw_levels::LevelSource;
use crate::rules::games::Kind;
use crate::tui::event::Pointer;

const TRAP: &str = "@..$^H ###### ######";

#[test]
fn the_ladder_names_a_trick_then_shows_it_then_gives_moves() {
    let mut player = Player::new(own_night(TRAP));
    player.press("h").sees("You will need \"Dead Weight\"").sees("assisted");
    player.press("h").sees("PREVIEW").sees("2 beats from now: go right").sees("Beat   2");
    player.press("h").sees_no("PREVIEW").sees("Hint: go right").sees("Beat   0");
    player.press("dh").sees("Hint: go right").press("rh").sees("Hint: go right");
}

#[test]
fn a_numbered_board_asks_its_question_first_and_says_what_comes_next() {
    for level in [1, 9, 61] {
        let question = Night::LEVELS.question(level).unwrap();
        let mut player = Player::new(night_level(level));
        player.resize(160, 50).press("h").sees(question).sees("Ask again");
        player.sees("assisted").press("h").sees("PREVIEW").sees("h next move");
    }
}

#[test]
fn a_hint_stays_through_moves_and_is_read_again_without_climbing() {
    let mut player = Player::new(own_night(TRAP));
    player.press("hd").sees("Dead Weight").sees_no("Ask again");
    player.press("h").sees("Dead Weight").sees("Ask again").sees_no("PREVIEW");
    player.press("h").sees("PREVIEW").press("⎋").sees("Dead Weight");
    player.press("h").sees("PREVIEW").press("⎋rh").sees("PREVIEW");
    player.press("h").sees("Hint: go right").press("d").sees("Dead Weight");

    // Once the trick has been played there is nothing to name, and that is no reason to climb.
    Player::new(own_night(TRAP)).press("hdddh").sees("Dead Weight").sees_no("PREVIEW");
}

#[test]
fn being_told_how_many_undos_is_no_help_and_works_once_caught() {
    let wedged = || Player::new(own_night("##.## @$..H ^..##"));
    wedged().press("dd.h").sees("undo 2").sees_no("assisted").press("uu").sees_no("assisted");
    // During the ending, and on its result.
    wedged().press("sh").sees("Trapped!").sees("undo 1").press("u").sees_no("assisted");
    wedged().press("ddaas").wait(3000).sees("h hint").press("h").sees("undo 4");

    let mut eaten = Player::new(night_level(4));
    eaten.press("dd").wait(1500).sees("Flying").press("h").sees("undo 1");
    eaten.press("uh").sees("This cat never sleeps.").sees_no("PREVIEW");
    Player::new(own_world("@^.....H")).press("dh").sees("undo 1");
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
    player.press("h").sees("need the window.").press("h").sees("go left to use the window.");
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

#[test]
fn the_editor_names_what_the_players_own_board_needs_as_it_changes() {
    let source = LevelSource::File(FileVersion::unknown("own.night".into()));
    let mut player =
        Player::new(Destination::edit(own_board::<Night>(TRAP).start().raw_level(), source));
    player.sees("It needs \"Dead Weight\".").sees_no("n needs");
    player.press("→→→\x7f").sees("cannot be won").sees_no("It needs");
    player.press("→\x7f").sees("It needs no trick.");
    player.press("⏎").sees_no("assisted");
}

#[test]
fn on_a_board_not_yet_won_the_editor_waits_to_be_asked_and_that_is_a_hint() {
    let needs = "It needs \"Just a Blur\" and \"Turnabout\".";
    let mut player = Player::new(night_level(27));
    player.press("e→").sees_no(needs).press("⎋").sees_no("assisted");
    player.press("e").click("? help").click("n needs").sees(needs).press("⎋").sees("assisted");

    let mut winner = Player::with(night_level(27), night_wins([27]), |_| {});
    winner.press("e").sees(needs).press("n⎋").sees_no("assisted");

    let level = Run::<Night>::level(27).start().raw_level();
    for source in [
        LevelSource::Command,
        LevelSource::Paste,
        LevelSource::File(FileVersion::unknown("27".into())),
    ] {
        let edit = || Destination::edit(level.clone(), source.clone());
        Player::new(edit()).press("→").sees_no(needs).press("n").sees(needs);
        Player::with(edit(), night_wins([27]), |_| {}).sees(needs);
    }
    let mut pasting = Player::new(Destination::edit(Kind::Night.blank(), LevelSource::Blank));
    pasting.paste(&level.rows()).press("→").sees("par 24").sees_no(needs);
}

fn at_the_map(wins: impl IntoIterator<Item = usize>) -> Player {
    Player::with(night(NightSetup::FloorPlan(None)), night_wins(wins), |_| {})
}

#[test]
fn the_page_is_filled_in_by_the_boards_won_and_its_gaps_are_questions() {
    let mut player = at_the_map([27]);
    player.press("h").sees("2 of 24 found").sees("When would you want a crate to stop a gaze?");
    player.sees_no("Shadow Play").press("↑").sees("[Just a Blur]").sees("Needed on board 27.");
    player.press("→").sees("Not found yet").click("Turnabout").sees("can be turned back.");
    player.press("⎋").sees("Backpack");
    at_the_map(1..=53).press("h").sees("18 of 24 found");
}

#[test]
fn the_page_searches_only_once_it_is_opened_and_takes_keys_meanwhile() {
    let mut player = at_the_map([27]);
    player.hold_searches().press("→←");
    assert!(player.searches.is_empty());
    player.press("h↑").sees("Looking through").sees_no("found");
    player.finish_searches().sees("[Just a Blur]");
}

#[test]
fn keys_and_clicks_reach_every_trick_in_the_smallest_window() {
    let mut player = at_the_map(1..=53);
    player.resize(60, 20).press("h");
    let mut by_key = HashSet::new();
    for key in "→→→→→↓".repeat(7).chars() {
        by_key.insert(player.press(&key.to_string()).text());
    }
    let mut by_click = HashSet::new();
    for at in Rect::new(0, 0, 60, 19).positions() {
        by_click.insert(player.point(Pointer::Click(at)).text());
    }
    assert_eq!(by_key.len(), 24);
    assert_eq!(by_key, by_click);
}
