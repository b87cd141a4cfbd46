//! The settings screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cycle;
use crate::rules::grid::Direction;
use crate::run::Pace;
use crate::store::profile::{Change, Glyphs, Layout, Setting, Settings};
use crate::tui::canvas::{Canvas, centre, entry, inset};
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::theme;

/// A setting, its name, and a line about it.
type Value = (Setting, &'static str, &'static str);

const ROWS: [(&str, &[Value]); 5] = [
    (
        "Sound",
        &[
            (Setting::Sound(true), "on", "Squeaks, snaps and one dance tune."),
            (Setting::Sound(false), "off", "Not a squeak."),
        ],
    ),
    (
        "Motion",
        &[
            (Setting::Motion(true), "on", "Endings are acted out, and the cat dances."),
            (Setting::Motion(false), "off", "Still pictures in place of animations."),
        ],
    ),
    (
        "Glyphs",
        &[
            (Setting::Glyphs(Glyphs::Auto), "auto", "Unicode if the terminal seems to have it."),
            (Setting::Glyphs(Glyphs::Unicode), "unicode", "Pixel art and drawn lines."),
            (Setting::Glyphs(Glyphs::Ascii), "ascii", "Line art that any font can show."),
        ],
    ),
    (
        "Pace",
        &[
            (Setting::Pace(Pace::Live), "live", Pace::Live.about()),
            (Setting::Pace(Pace::Turns), "turns", Pace::Turns.about()),
        ],
    ),
    (
        "Keys",
        &[
            (Setting::Keys(Layout::Wasd), "WASD", "W A S D move. Arrows always work."),
            (Setting::Keys(Layout::Vi), "vi", "H J K L move, so T gives a hint."),
            (Setting::Keys(Layout::Zqsd), "ZQSD", "Z Q S D move, so X goes back."),
            (Setting::Keys(Layout::Dvorak), "Dvorak", ", A O E move. Arrows always work."),
        ],
    ),
];

#[derive(Default)]
pub struct SettingsScreen {
    row: usize,
}

/// Which of a row's values is in force.
fn in_force(values: &[Value], settings: Settings) -> usize {
    let Settings { sound, motion, glyphs, pace, keys } = settings;
    let all = [
        Setting::Sound(sound),
        Setting::Motion(motion),
        Setting::Glyphs(glyphs),
        Setting::Pace(pace),
        Setting::Keys(keys),
    ];
    values.iter().position(|(setting, ..)| all.contains(setting)).unwrap_or(0)
}

impl SettingsScreen {
    fn change(&self, way: Direction, cx: &mut Context) {
        let (_, values) = ROWS[self.row];
        let (setting, ..) = values[cycle(in_force(values, cx.settings()), way, values.len())];
        cx.keep(Change::Set(setting));
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let settings = canvas.cx.settings();
        let mut lines = Vec::new();
        for (row, (label, values)) in ROWS.into_iter().enumerate() {
            let mut line = entry(&format!("{label:6}"), row == self.row) + Span::raw(" ");
            line.extend(values.iter().enumerate().map(|(index, (_, name, _))| {
                match index == in_force(values, settings) {
                    true => Span::styled(format!("[{name}] "), theme::TITLE),
                    false => Span::styled(format!(" {name}  "), theme::QUIET),
                }
            }));
            lines.extend([line, Line::default()]);
        }
        let (_, values) = ROWS[self.row];
        lines
            .push(Line::styled(format!("  {}", values[in_force(values, settings)].2), theme::TEXT));
        let inner = canvas.dialog(centre(area, 54, lines.len() as u16 + 4), "Settings");
        canvas.lines(inset(inner, 0, 1), lines);
    }

    fn keys(&self, _: &Context) -> Vec<KeyLabel> {
        vec![
            key_label("↑↓", "choose"),
            key_label("←→", "change"),
            key_label("?", "help"),
            key_label("esc", "back"),
        ]
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Move(way @ (Direction::Up | Direction::Down)) => {
                self.row = cycle(self.row, way, ROWS.len())
            }
            Input::Move(way) => self.change(way, cx),
            Input::Confirm | Input::Wait => self.change(Direction::Right, cx),
            Input::Back => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
