//! Real pixels: the commands of kitty's graphics protocol that the game sends, and its bytes.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::at_once;
use crate::support::Home;
use crate::support::pty::Terminal;

const HARD: &str = "world --mode hard --seed 2 --pace turns";
const KITTY: (&str, &str) = ("TERM", "xterm-kitty");
const SETTINGS: &str = "config/mousehole/settings.toml";

type Command = HashMap<String, String>;

/// The keys of each graphics command, and its payload under `data`.
fn commands(output: &[u8]) -> Vec<Command> {
    let parse = |rest: &str| {
        let body = rest.split_once("\x1b\\").unwrap().0;
        let (keys, data) = body.split_once(';').unwrap_or((body, ""));
        let pairs = keys.split(',').map(|pair| pair.split_once('=').unwrap());
        pairs.chain([("data", data)]).map(|(key, value)| (key.into(), value.into())).collect()
    };
    String::from_utf8_lossy(output).split("\x1b_G").skip(1).map(parse).collect()
}

/// What a terminal holds after this output. It fails on a command that is wrong or needless.
#[derive(Default)]
struct Store {
    /// Each image's width and height.
    images: HashMap<String, (u32, u32)>,
    placements: HashSet<(String, String)>,
}

impl Store {
    fn after(output: &[u8]) -> Self {
        let mut store = Self::default();
        for command in commands(output) {
            let get = |key| command.get(key).cloned().unwrap_or_default();
            assert!(get("q") == "2" && get("data").len() <= 4096, "{command:?}");
            let is_right = match (get("a").as_str(), get("d").as_str()) {
                ("t", _) => {
                    let png = data_encoding::BASE64.decode(get("data").as_bytes()).unwrap();
                    let side = |at: usize| u32::from_be_bytes(png[at..][..4].try_into().unwrap());
                    store.images.insert(get("i"), (side(16), side(20))).is_none()
                }
                ("", _) => command.contains_key("m"),
                ("p", _) => {
                    store.images.contains_key(&get("i"))
                        && store.placements.insert((get("i"), get("p")))
                }
                ("d", "i") => store.placements.remove(&(get("i"), get("p"))),
                ("d", "I") => {
                    store.placements.retain(|(image, _)| *image != get("i"));
                    store.images.remove(&get("i")).is_some()
                }
                ("d", "A") => !std::mem::take(&mut store).images.is_empty(),
                _ => false,
            };
            assert!(is_right, "{command:?}");
        }
        store
    }

    fn largest_image(&self) -> Option<(u32, u32)> {
        self.images.values().copied().max()
    }
}

/// Plays a hard board in a terminal whose cells are 10 by 20 pixels.
fn play(home: &Home, flags: &str, variables: &[(&str, &str)]) -> Terminal {
    let script = format!("read go; exec \"$GAME\" --mute {flags} {HARD}");
    let mut terminal = Terminal::shell(home, &script, variables);
    terminal.resize_with_cell(80, 24, (10, 20));
    settle(terminal.send("\n").expect("esc back"));
    terminal
}

fn settle(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_until(|terminal| terminal.sleeps_for(Duration::from_millis(150)))
}

#[test]
fn pixels_are_on_only_where_they_can_be_shown() {
    let other = ("TERM", "xterm-256color");
    let cases: [(&[_], _, _, _); 13] = [
        (&[KITTY], "", "", true),
        (&[("TERM", "xterm-ghostty")], "", "", true),
        (&[other], "", "", false),
        (&[other], "", "pixels = \"on\"", true),
        (&[KITTY], "", "pixels = \"off\"", false),
        (&[KITTY, ("TMUX", "/a")], "", "pixels = \"on\"", false),
        (&[("TERM", "tmux-256color")], "", "pixels = \"on\"", false),
        (&[KITTY, ("STY", "1.pts")], "", "", false),
        (&[KITTY, ("ZELLIJ", "0")], "", "", false),
        (&[KITTY, ("ASCIINEMA_REC", "1")], "", "", false),
        (&[KITTY, ("ASCIINEMA_SESSION", "a")], "", "", false),
        (&[KITTY, ("NO_COLOR", "1")], "", "", false),
        (&[KITTY], "--ascii", "", false),
    ];
    at_once(cases, |(variables, flags, setting, is_on)| {
        let home = Home::new();
        home.write(SETTINGS, format!("format = 1\n{setting}"));
        let mut terminal = play(&home, flags, variables);
        terminal.quit();
        assert_eq!(
            !commands(&terminal.output).is_empty(),
            is_on,
            "{variables:?} {flags} {setting}"
        );
    });
}

#[test]
fn a_terminal_that_gives_no_size_in_pixels_gets_cells() {
    let home = Home::new();
    home.write(SETTINGS, "format = 1\npixels = \"on\"");
    let mut terminal = Terminal::play_with(&home, HARD, &[KITTY]);
    assert!(commands(&settle(terminal.expect("ω")).output).is_empty());
}

#[test]
fn a_sprite_is_sent_once_and_a_move_sends_only_what_changed() {
    let home = Home::new();
    let mut terminal = play(&home, "", &[KITTY]);
    let (start, on_screen) = (terminal.output.len(), Store::after(&terminal.output).placements);
    let moved = commands(&terminal.send_and_pause("a").output[start..]);
    let placed = moved.iter().filter(|command| command["a"] == "p").count();
    assert!(placed > 0 && 2 * placed < on_screen.len(), "{moved:?}");

    let before_help = Store::after(&terminal.output).placements;
    assert_ne!(Store::after(&terminal.send_and_pause("?").output).placements, before_help);
    assert_eq!(Store::after(&terminal.send_and_pause("\x1b").output).placements, before_help);
}

#[test]
fn a_new_cell_size_replaces_every_image_and_none_outlasts_the_game() {
    let home = Home::new();
    let mut terminal = play(&home, "", &[KITTY]);
    assert_eq!(Store::after(&terminal.output).largest_image(), Some((42, 36)));
    terminal.resize_with_cell(80, 24, (7, 14));
    assert_eq!(Store::after(&terminal.send_and_pause("a").output).largest_image(), Some((28, 24)));
    terminal.resize_with_cell(30, 10, (7, 14));
    assert_eq!(Store::after(&settle(terminal.expect("small")).output).largest_image(), None);
    // These are large enough to go in several chunks.
    terminal.resize_with_cell(80, 24, (100, 200));
    settle(terminal.expect("esc back"));
    assert!(commands(&terminal.output).iter().any(|command| !command.contains_key("a")));
    terminal.quit();
    assert_eq!(Store::after(&terminal.output).largest_image(), None);
}

#[test]
fn a_suspend_removes_the_images_and_a_resume_sends_them_again() {
    let home = Home::new();
    let script = format!("read go; set -m; \"$GAME\" --mute {HARD}; echo away; read go; fg");
    let mut terminal = Terminal::shell(&home, &script, &[KITTY]);
    terminal.resize_with_cell(80, 24, (10, 20));
    terminal.send("\n").expect("esc back").send("\x1a").expect("away");
    assert!(!commands(&terminal.output).is_empty());
    assert_eq!(Store::after(&terminal.output).largest_image(), None);

    terminal.output.clear();
    let has_placed = |terminal: &mut Terminal| terminal.output.ends_with(b"C=1,q=2\x1b\\");
    terminal.send("\n").wait_until(has_placed);
    let sent = commands(&terminal.output);
    assert!(sent.iter().any(|command| command["a"] == "t"), "{sent:?}");
    terminal.send("\x03").exit();
}

#[test]
fn a_move_on_a_hard_board_writes_little_in_cells_or_in_pixels() {
    const MOVES: usize = 20;
    at_once(["xterm-256color", "xterm-kitty"], |term| {
        let home = Home::new();
        let mut terminal = play(&home, "", &[("TERM", term)]);
        let start = terminal.output.len();
        for key in ["a", "d"].repeat(MOVES / 2) {
            terminal.send_and_pause(key);
        }
        let bytes = (terminal.output.len() - start) / MOVES;
        assert!((100..=1345).contains(&bytes), "{bytes} bytes a move in {term}");
    });
}

#[test]
fn a_key_typed_in_the_house_writes_little() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "house --name Al");
    let start = settle(&mut terminal).output.len();
    for key in ["d", "\x7f"].repeat(5) {
        terminal.send_and_pause(key);
    }
    let bytes = (terminal.output.len() - start) / 10;
    assert!((10..=66).contains(&bytes), "{bytes} bytes a key");
}
