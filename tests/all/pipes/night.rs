//! The Night in the console.

use std::collections::{HashSet, VecDeque};

use crate::support::{Home, assert_has};

fn play(rows: &str, typed: &str) -> String {
    let home = Home::new();
    home.write("board", rows.replace(' ', "\n"));
    home.print("night --plain --file board", typed)
}

#[test]
fn the_board_is_printed_after_each_line_of_moves_with_the_ghost_over_the_rest() {
    let transcript = play("@$~#. ..... %H.#G", "d\n\n.x\n.\n");
    let is_row = |line: &&str| line.len() == 5 && !line.contains(char::is_lowercase);
    let rows: Vec<_> = transcript.lines().filter(is_row).collect();
    let boards: Vec<_> = rows.chunks(3).map(|rows| rows.join(" ")).collect();
    let pushed = ".@$#. ..... %H.#G";
    assert_eq!(boards, ["@$~#. ..... %H.#G", pushed, pushed, ".@$#. ..... %H.G."]);
    assert_has(&transcript, "WARNING: Didn't recognize move command: .x");
    assert!(transcript.is_ascii() && !transcript.contains('\x1b'));
}

#[test]
fn each_ending_has_its_exact_message_and_a_warning_before_it() {
    for (rows, keys, warning, message) in [
        ("@%H ... ...", "dd", "none", "CHEEKY MOUSE: Hooray!"),
        ("@^. ..% ..H", "d", "right (a trap)", "CHEEKY MOUSE: Ouch, I'm trapped."),
        ("@.% ..H .0.", "d", "right (cat A)", "LAZY CAT: Game Over!"),
        ("@.B #.% ..H", ".", "right (the broom) and wait (the broom)", "BROOM: Swept up!"),
        ("@G. ..% ..H", "d", "right (the ghost)", "GHOST: Boo!"),
    ] {
        let transcript = play(rows, keys);
        assert_has(&transcript, &format!("Moves that lose at once: {warning}.\n"));
        assert_has(&transcript, &format!("\n{message}"));
        assert_eq!(transcript.contains("Hands in the air"), message.contains("CAT"));
    }
}

#[test]
fn undo_is_free_and_a_hint_counts_the_undos_that_save_the_board() {
    assert_has(&play("@%H ^.. ...", "s undo d undo redo d"), "\n3 of 3 stars.\n");
    assert_has(&play("@%H ^.. ...", "hint dd"), "\n3 of 3 stars, assisted.\n");
    let wedged = play("##.## @$..H ^..##", "dd. hint");
    assert_has(&wedged, "Hint: this board can no longer be won; undo 2.");
}

/// Tries moves as a patient listener would, knowing only what each is said to lead to.
#[test]
fn a_board_can_be_won_from_its_description_alone() {
    let home = Home::new();
    for level in [4, 7, 13, 16] {
        let listen = |typed: &str| home.print(&format!("night --level {level} --describe"), typed);
        let (mut heard_before, mut tries) = (HashSet::new(), VecDeque::from([String::new()]));
        let winning = loop {
            let typed = tries.pop_front().expect("some move is said to win");
            let transcript = listen(&format!("{typed}\nlook"));
            assert!(!transcript.contains(['@', '#', '%', '$', '~', '|']), "{transcript}");
            let (_, heard) = transcript.rsplit_once("The board has").unwrap();
            let moves = |verdict| {
                let lines = heard.lines().filter_map(move |line| line.split_once(verdict));
                lines.map(|(name, _)| format!("{typed} {name}")).collect::<Vec<_>>()
            };
            if let Some(winning) = moves(": Wins.").pop() {
                break winning;
            }
            let beat = format!("Beat {}.", typed.matches(' ').count());
            if heard_before.insert(heard.replace(&beat, "")) {
                tries.extend(moves(": Safe."));
            }
        };
        assert_has(&listen(&winning), "3 of 3 stars.");
    }
}
