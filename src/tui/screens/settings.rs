//! The settings screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cycle;
use crate::rules::grid::Direction;
use crate::run::Pace;
use crate::store::profile::{Change, Document, Glyphs, Layout, Setting, Settings};
use crate::tui::canvas::{Canvas, centre, entry, inset};
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyHint, Next, Screen, hint};
use crate::tui::theme;

/// A value, its name, and a line about it.
type Choice = (Setting, &'static str, &'static str);

const ROWS: [(&str, &[Choice]); 5] = [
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

/// The choice in force is the one that would change nothing.
fn in_force(choices: &[Choice], settings: Settings) -> usize {
    let is_in_force = |&(setting, ..): &Choice| {
        let mut changed = settings;
        changed.apply(&Change::Set(setting));
        changed == settings
    };
    choices.iter().position(is_in_force).unwrap_or(0)
}

impl SettingsScreen {
    fn change(&self, way: Direction, cx: &mut Context) {
        let (_, choices) = ROWS[self.row];
        let (setting, ..) = choices[cycle(in_force(choices, cx.settings()), way, choices.len())];
        cx.keep(Change::Set(setting));
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let settings = canvas.cx.settings();
        let mut lines = Vec::new();
        for (row, (label, choices)) in ROWS.into_iter().enumerate() {
            let mut line = entry(&format!("{label:6}"), row == self.row) + Span::raw(" ");
            line.extend(choices.iter().enumerate().map(|(index, (_, name, _))| {
                match index == in_force(choices, settings) {
                    true => Span::styled(format!("[{name}] "), theme::TITLE),
                    false => Span::styled(format!(" {name}  "), theme::QUIET),
                }
            }));
            lines.extend([line, Line::default()]);
        }
        let (_, choices) = ROWS[self.row];
        lines.push(Line::styled(
            format!("  {}", choices[in_force(choices, settings)].2),
            theme::TEXT,
        ));
        let inner = canvas.dialog(centre(area, 54, lines.len() as u16 + 4), "Settings");
        canvas.lines(inset(inner, 0, 1), lines);
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![hint("↑↓", "choose"), hint("←→", "change"), hint("?", "help"), hint("esc", "back")]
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
