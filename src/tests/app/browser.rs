//! What a browser and a finger are told.

use super::gallery::every_screen;
use super::*;
use crate::content::words::sharing::CodeForm;
use crate::rules::room::Plan;
use crate::store::settings::Setting;
use crate::tui::input::Input;

const OF_A_TERMINAL: [&str; 6] = ["terminal", "quit", "mousehole ", "--", "folder", "printed"];
const OF_A_DESK: [&str; 8] =
    ["Press ", "press ", "Click", "click", "ctrl", "esc ", " key ", "the arrows"];

fn in_browser(player: &mut Player, has_finger: bool) -> &mut Player {
    let machine = &mut player.app.cx.machine;
    (machine.is_browser, machine.can_suspend, machine.has_finger) = (true, false, has_finger);
    player.app.cx.code_form = CodeForm::Bare;
    player.app.notices.dismiss_all();
    if has_finger { player.resize(48, 38) } else { player.resize(128, 40) }
}

#[test]
fn no_screen_or_its_help_speaks_of_a_terminal_or_tells_a_finger_of_keys() {
    let mut faults = Vec::new();
    for has_finger in [false, true] {
        for (name, mut player) in every_screen(PIXELS) {
            // A help that is open has taken its words already.
            if name.ends_with("help") {
                continue;
            }
            let screen = in_browser(&mut player, has_finger).text();
            player.app.send(Input::Help);
            let text = [screen, player.text()].join(" ").replace('│', " ");
            let text = Vec::from_iter(text.split_whitespace()).join(" ");
            let words = OF_A_TERMINAL.iter().chain(OF_A_DESK.iter().filter(|_| has_finger));
            let found = words.filter(|&word| text.contains(word));
            faults.extend(found.map(|word| format!("{name}: {word:?}")));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_help_tells_a_finger_of_swipes_and_taps() {
    in_browser(&mut Player::new(level(1)), true).press("?").sees("swipe move").sees("tap walk");
}

#[test]
fn sharing_says_nothing_of_quitting_or_of_files() {
    let mut player = Player::new(level(1));
    in_browser(&mut player, false).press("c").sees_no("quit");
    assert_eq!(player.copied.len(), 1);

    let large = RoomRecipe::Scattered(Plan::new(99, 99, 3000, 1000).unwrap());
    let mut player = Player::new(Destination::play(ReadyRoom::dealt(large, SEED).run(99)));
    in_browser(&mut player, false).press("c").sees("too large for a code").sees_no("file");
}

#[test]
fn a_terminals_settings_are_neither_offered_nor_obeyed() {
    let mut player = Player::new(Destination::Menu);
    player.app.cx.profile.set(Setting::Pointer(false));
    in_browser(&mut player, true).click("Settings").sees("Arrows").sees_no("Pointer");
}
