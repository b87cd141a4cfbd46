//! Every screen: as a snapshot, at every size, and under random keys.

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::layout::Position;
use ratatui::style::Color;

use super::gallery::{EVERY_HAUNTING, every_screen};
use super::*;
use crate::content::palette::PALETTE;
use crate::platform::ansi::backend::FittingBackend;
use crate::tui::event::Pointer;
use crate::tui::theme;

pub fn assert_snapshot(name: &str, contents: String) {
    // The lists show their folder, which Windows writes with backslashes.
    let contents = contents.replace("data\\", "data/").replace("levels\\", "levels/");
    insta::with_settings!({ snapshot_path => "../../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, contents);
    });
}

/// The frame with each cell of pixel art as the palette letter of its upper half.
fn colour_map(player: &Player) -> String {
    let frame = player.frame();
    let letter = |at| {
        let colour = match frame[at].symbol() {
            "▀" => frame[at].fg,
            " " | "▄" => frame[at].bg,
            symbol => return symbol.to_owned(),
        };
        let paint = PALETTE.iter().find(|paint| Color::from_u32(paint.rgb) == colour);
        paint.map_or(' ', |paint| char::from(paint.letter)).to_string()
    };
    let rows = frame.area.rows().map(|row| row.positions().map(letter).collect::<String>());
    rows.map(|row| format!("{}\n", row.trim_end())).collect()
}

/// The real back end, writing to memory.
struct Wire(Terminal<FittingBackend<Vec<u8>>>);

impl Wire {
    fn new(player: &Player) -> Self {
        let mut backend =
            FittingBackend::new(Vec::new(), player.app.cx.capabilities(), theme::DEFAULT_COLOURS);
        let window = player.frame().area;
        backend.size = window.as_size();
        let mut terminal = Terminal::new(backend).unwrap();
        terminal.resize(window).unwrap();
        Self(terminal)
    }

    fn draw(&mut self, player: &Player) -> String {
        self.0.draw(|frame| _ = player.app.draw(frame)).unwrap();
        String::from_utf8(std::mem::take(&mut self.0.backend_mut().out)).unwrap()
    }
}

#[test]
fn every_screen_in_line_art() {
    for (name, player) in every_screen(LINES) {
        assert_snapshot(name, player.text());
    }
}

#[test]
fn the_main_screens_in_pixels() {
    for (name, mut player) in every_screen(PIXELS) {
        if ["menu", "room", "world", "dance_1", "house_ending", "night"].contains(&name) {
            assert_snapshot(&format!("pixels_{name}"), colour_map(&player));
            assert_snapshot(&format!("pixels_large_{name}"), colour_map(player.resize(120, 42)));
        }
    }
}

#[test]
fn a_larger_window_shows_a_larger_game_with_its_keys_under_it() {
    let rows_used = |player: &Player| {
        let text = colour_map(player);
        let rows: Vec<_> = text.trim_matches('\n').lines().collect();
        let gap = rows.iter().rev().skip(1).take_while(|row| row.is_empty()).count();
        assert!(gap <= 5, "{text}");
        rows.len()
    };
    for (name, mut player) in every_screen(PIXELS) {
        if ["room", "world", "night", "house", "house_ending", "dance_1"].contains(&name) {
            let [usual, large, huge] = [(80, 24), (120, 42), (200, 55)]
                .map(|(width, height)| rows_used(player.resize(width, height)));
            assert!(usual <= large && large < huge, "{name}: {usual}, {large} and {huge} rows");
        }
    }
}

#[test]
fn every_screen_has_an_ascii_form_for_all_its_symbols() {
    for (name, player) in every_screen(Capabilities { charset: Charset::Ascii, ..PIXELS }) {
        let (text, mut wire) = (player.text(), Wire::new(&player));
        let sent = wire.draw(&player);
        assert!(sent.is_ascii(), "{name}");
        let [shown, meant] = [&sent, &text].map(|text| text.matches('?').count());
        assert_eq!(shown, meant, "{name} has a symbol with no stand-in:\n{text}");
        assert_eq!(wire.draw(&player), "", "{name} is sent once");
    }
}

#[test]
fn painting_only_the_changes_shows_what_a_full_repaint_would() {
    let emulator = || vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    let capabilities = |emulator: &vt100::Parser, Position { x, y }| {
        let cell = emulator.screen().cell(y, x).filter(|cell| !cell.is_wide_continuation())?;
        let symbol = cell.contents().trim().to_owned();
        let ink = (!symbol.is_empty() || cell.inverse()).then(|| cell.fgcolor());
        Some((ink, cell.bgcolor(), cell.inverse(), symbol))
    };
    for (row, choice, keys) in [
        ("Haunted House", "Explore", "猫a猫←←🐭e\u{301}\x7f⏎1⏎chest⏎⎋"),
        // Here pixels and walls come to lie where a wide name was, at odd and at even columns.
        ("Haunted House", "Explore", "猫猫猫猫猫猫猫猫猫猫⏎1⏎chest⏎\t⎋⎋"),
        ("Haunted House", "Explore", "a猫猫猫猫猫猫猫猫猫⏎1⏎chest⏎\t⎋⎋"),
        ("CheeseWorld", "", "3⏎…h…ds?⎋⎋"),
        ("The Night", "Story", "→←⏎…d…h?⎋⎋"),
    ] {
        let mut player = Player::with_capabilities(Destination::Menu, PIXELS);
        let (mut wire, mut patched) = (Wire::new(&player), emulator());
        patched.process(wire.draw(&player).as_bytes());
        player.open(row, choice);
        for key in keys.chars() {
            patched.process(wire.draw(player.press(&key.to_string())).as_bytes());
            let mut repainted = emulator();
            repainted.process(Wire::new(&player).draw(&player).as_bytes());
            for at in player.frame().area.positions() {
                assert_eq!(
                    capabilities(&patched, at),
                    capabilities(&repainted, at),
                    "after {key}, at {at}"
                );
            }
        }
    }
}

#[test]
fn a_still_screen_asks_for_no_tick() {
    for (name, mut player) in every_screen(PIXELS) {
        assert_eq!(player.wait(30_000).app.next_tick(), None, "{name}");
    }
}

fn starts() -> Vec<Destination> {
    let replays = crate::play::tour::runs().map(Destination::Replay);
    let games = [room(Some(12)), level(3), own_night(EVERY_HAUNTING), night_level(40), house()];
    let lists =
        [world(WorldSetup::Calendar), night(NightSetup::FloorPlan(None)), Destination::Menu];
    [Destination::Menu].into_iter().chain(games).chain(lists).chain(replays).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    /// A `*` is a click, and a `~` turns the wheel.
    #[test]
    fn no_keys_or_clicks_break_the_app(
        start in 0..starts().len(),
        wins in 0..=83_usize,
        keys in "([↑←↓→⏎…*]{1,6}|[ ⎋⌫?~uyhrnbpm12猫\t\x7f\x15]){60}",
        clicks in prop::collection::vec((0..100_u16, 0..100_u16), 40),
        (width, height) in (40..130_u16, 16..50_u16),
    ) {
        let start = starts().swap_remove(start);
        let mut player = Player::with(start, night_wins(1..=wins), |cx| cx.machine.terminal = PIXELS);
        let mut clicks = clicks.iter().map(|(x, y)| (x * width / 100, y * height / 100)).cycle();
        player.resize(width, height);
        for key in keys.chars() {
            match key {
                '*' => player.point(Pointer::Click(clicks.next().unwrap().into())),
                '~' => player.point(Pointer::Wheel(crate::rules::grid::Direction::Down)),
                _ => player.press(&key.to_string()),
            };
            prop_assert!(!player.key_line().is_empty());
        }
    }
}

#[test]
fn the_fullest_menu_in_the_smallest_window() {
    assert_snapshot("menu_smallest", Player::new(level(1)).press("d⎋").resize(40, 16).text());
}
