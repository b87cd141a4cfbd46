//! What a player can tell from the screen: the legend, a look ahead, and a loss.

use ratatui::layout::Rect;

use ratatui::style::Modifier;

use super::*;
use crate::tui::event::Pointer;

/// The text from the legend's heading down, in the heading's columns.
fn legend(player: &Player) -> String {
    let (frame, heading) = (player.frame(), player.find(" Legend"));
    let ground = frame[heading].bg;
    let cells = frame.area.positions().filter(|&at| at.y >= heading.y && frame[at].bg == ground);
    cells.map(|at| frame[at].symbol()).collect()
}

/// The text inside the leftmost border on screen, which is the board's.
fn board(player: &Player) -> String {
    let frame = player.frame();
    let corner = |glyph| {
        let found = frame.area.positions().filter(|&at| frame[at].symbol() == glyph);
        found.min_by_key(|at| at.x).unwrap()
    };
    let (start, right) = (corner("╭"), corner("╮").x);
    let area = Rect::new(start.x + 1, start.y + 1, right - start.x - 1, frame.area.height);
    let rows = area.rows().take_while(|row| frame[(start.x, row.y)].symbol() == "│");
    rows.flat_map(Rect::positions).map(|at| frame[at].symbol()).collect()
}

#[test]
fn the_legend_holds_what_is_on_the_board_or_is_left_to_the_help() {
    let names = |player: &Player| legend(player).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut player = Player::with_capabilities(level(1), PIXELS);
    for (width, height) in [(80, 24), (120, 42), (200, 55)] {
        let names = names(player.resize(width, height));
        assert!(["cheese", "home", "barrel"].iter().all(|name| names.contains(name)), "{names}");
        assert!(!names.contains("trap") && !names.contains("asleep"), "{names}");
    }
    player.resize(40, 16).sees_no("Legend");
    Player::new(own_night("B#.0.G .@$./. .~.^2. D%.H..")).sees_no("Legend");
    Player::with(night_level(1), night_wins([1]), |_| {}).sees_no("Legend");
}

#[test]
fn a_look_shows_a_move_and_makes_it_only_on_enter() {
    let mut player = Player::new(own_night("@~~.. ..... %#..D H#.#B"));
    let before = board(&player);
    player.sees("l look").press("l→").sees("If you go right: you slide 3; the doll goes left;");
    let seen = board(&player);
    assert!(seen != before && seen.contains('►') && seen.contains('◄'), "{}", player.text());
    player.press("↑").sees("Mouse cannot").press("⎋");
    assert_eq!((board(&player), player.moves()), (before, String::new()));
    assert!(player.heard.is_empty());
    assert_eq!(player.press("l↓→⏎").sees_no("LOOKING").moves(), "d");
}

#[test]
fn a_look_at_a_loss_or_a_win_is_no_result() {
    let mut player = Player::new(own_night("@.B H#. .#."));
    player.press("l").sees("If you wait: the broom goes left, then left; the broom catches you.");
    player.sees_no("Swept up").press("↓").sees("you are safe").sees_no("Safe!").wait(9000);
    player.press("⎋").sees("l look");
    assert!(!player.stored.iter().any(|change| matches!(change, Change::Score(_))));
}

#[test]
fn a_look_needs_only_the_pointer() {
    let mut player = Player::new(own_night("@.. ... %.H"));
    let mut far_down = player.click("l look").find("╰");
    (far_down.x, far_down.y) = (far_down.x + 1, far_down.y - 1);
    player.point(Pointer::Click(far_down)).sees("If you go down");
    assert_eq!(player.click("enter do it").moves(), "s");
}

#[test]
fn the_ghosts_arrow_says_that_it_assumes_a_wait() {
    let mut player = Player::new(night_level(28));
    player.sees("◄ in 2 if you wait").resize(60, 20).sees("if you wait");
}

#[test]
fn the_nights_board_stays_as_it_was_through_the_dance() {
    let mut player = Player::new(own_night("@.% ..H .0."));
    let lost = board(player.press("d").wait(600));
    player.wait(600).sees("Hands in the air");
    for caption in ["Flying", "Pointing up to the right", "Pointing up to the left"] {
        assert_eq!(board(player.wait(300).sees(caption)), lost);
    }
}

#[test]
fn cheeseworlds_cat_is_seen_to_eat_the_mouse() {
    let mut player = Player::new(level(3));
    let ears = "()";
    assert!(board(player.press("dddd").wait(300).sees("Eek!")).contains(ears));
    assert!(!board(player.wait(600).sees("Gulp!")).contains(ears));
    assert!(!board(player.wait(6000).sees("Eaten!")).contains(ears));
}

#[test]
fn a_loss_in_cheeseworld_numbers_the_floor_and_points_out_the_cells_that_it_names() {
    let mut player = Player::new(own_world("........ ........ .@^....H"));
    player.sees_no("64").press("d").wait(2000).sees("grid cell 19.").sees("SNAP! cell 19");
    let [before, after, last] = ["18", "20", "64"].map(|number| player.find(number));
    assert!(before.y == after.y && before.x < after.x && after.y < last.y);

    let mut player = Player::new(own_world("........ 1....... .@.....H"));
    player.press("a").wait(9000).sees("The cat on cell 9").sees("Gulp! cell 17");
    let cat = player.find("│9 ");
    assert!(player.frame()[(cat.x + 1, cat.y)].modifier.contains(Modifier::REVERSED));
}

#[test]
fn the_menu_and_a_result_grow_with_the_window() {
    let painted = |player: &mut Player, letter| {
        let colour = crate::tui::theme::colour(letter);
        player.frame().content.iter().filter(|cell| cell.bg == colour).count()
    };
    // Only the poster has navy, and only the card's stars and cheese have yellow.
    let menu = Player::with_capabilities(Destination::Menu, PIXELS);
    let mut result = Player::with_capabilities(level(1), PIXELS);
    result.press("dddsddw").wait(1200);
    // The poster doubles, and the card's pictures treble.
    for (mut player, letter, growth) in [(menu, b'U', 3), (result, b'y', 6)] {
        let small = painted(&mut player, letter);
        assert!(painted(player.resize(200, 55), letter) > growth * small, "{}", letter as char);
    }
}
