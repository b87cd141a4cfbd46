//! The settings screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Block, Padding};

use crate::content::words::messages::about_pace;
use crate::play::run::Pace;
use crate::rules::grid::Direction;
use crate::store::settings::{Glyphs, MoveKeys, Pixels, Setting};
use crate::tui::context::Context;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::chooser::{Entry, OptionRow};
use crate::tui::widgets::text::{centered_rect, dialog, prose};

struct SettingRow {
    name: &'static str,
    values: &'static [Value],
}

struct Value {
    setting: Setting,
    name: &'static str,
    about: &'static str,
}

const fn value(setting: Setting, name: &'static str, about: &'static str) -> Value {
    Value { setting, name, about }
}

const ROWS: [SettingRow; 8] = [
    SettingRow {
        name: "Sound",
        values: &[
            value(Setting::Sound(true), "on", "Squeaks, snaps and one dance tune."),
            value(Setting::Sound(false), "off", "Not a squeak."),
        ],
    },
    SettingRow {
        name: "Motion",
        values: &[
            value(Setting::Motion(true), "on", "Things slide and pounce, and the cat dances."),
            value(Setting::Motion(false), "off", "Still pictures in place of animations."),
        ],
    },
    SettingRow {
        name: "Glyphs",
        values: &[
            value(
                Setting::Glyphs(Glyphs::Auto),
                "auto",
                "Unicode if the terminal seems to have it.",
            ),
            value(Setting::Glyphs(Glyphs::Unicode), "unicode", "Pixel art and drawn lines."),
            value(Setting::Glyphs(Glyphs::Ascii), "ascii", "Line art that any font can show."),
        ],
    },
    SettingRow {
        name: "Pixels",
        values: &[
            value(Setting::Pixels(Pixels::Auto), "auto", "Real pixels in kitty and Ghostty."),
            value(
                Setting::Pixels(Pixels::On),
                "on",
                "Real pixels, if the terminal has kitty's graphics.",
            ),
            value(Setting::Pixels(Pixels::Off), "off", "Pieces are drawn with characters."),
        ],
    },
    SettingRow {
        name: "Pace",
        values: &[
            value(Setting::Pace(Pace::Live), "live", about_pace(Pace::Live)),
            value(Setting::Pace(Pace::Turns), "turns", about_pace(Pace::Turns)),
        ],
    },
    SettingRow {
        name: "Pointer",
        values: &[
            value(Setting::Pointer(true), "on", "Click and scroll. Hold Shift to select text."),
            value(
                Setting::Pointer(false),
                "off",
                "The terminal keeps it. Only keys turn it on again.",
            ),
        ],
    },
    SettingRow {
        name: "Keys",
        values: &[
            value(Setting::Keys(MoveKeys::Wasd), "WASD", "W A S D move. Arrows always work."),
            value(Setting::Keys(MoveKeys::Vi), "vi", "H J K L move, so T gives a hint."),
            value(Setting::Keys(MoveKeys::Zqsd), "ZQSD", "Z Q S D move, so X goes back."),
            value(Setting::Keys(MoveKeys::Dvorak), "Dvorak", ", A O E move. Arrows always work."),
        ],
    },
    SettingRow {
        name: "Arrows",
        values: &[
            value(Setting::Arrows(true), "on", "Four buttons move too."),
            value(Setting::Arrows(false), "off", "Swipe to move, or tap where to go."),
        ],
    },
];

#[derive(Default)]
pub struct SettingsScreen {
    row: usize,
}

/// The rows that mean something on this machine.
fn rows(cx: &Context) -> Vec<&'static SettingRow> {
    let applies = |row: &&SettingRow| match row.values[0].setting {
        Setting::Sound(_) | Setting::Motion(_) | Setting::Pace(_) => true,
        Setting::Glyphs(_) | Setting::Pixels(_) | Setting::Pointer(_) => !cx.machine.is_browser,
        Setting::Keys(_) => !cx.machine.has_finger,
        Setting::Arrows(_) => cx.machine.has_finger,
    };
    ROWS.iter().filter(applies).collect()
}

impl SettingRow {
    fn selected_value(&self, cx: &Context) -> usize {
        self.values.iter().position(|value| cx.settings().has(value.setting)).unwrap_or(0)
    }

    fn options(&self, cx: &Context) -> OptionRow {
        OptionRow::new(self.values.iter().map(|value| value.name), Some(self.selected_value(cx)))
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        /// The border, and two rows about the selected value with a gap above them.
        const OTHER_ROWS: u16 = 5;
        let settings = rows(cx);
        let count = settings.len() as u16;
        let step = if 2 * count + OTHER_ROWS <= area.height { 2 } else { 1 };
        let (block, rect) =
            (dialog("Settings"), centered_rect(area, 54, step * count + OTHER_ROWS));
        let parts = Layout::vertical([Fill(1), Length(2)]).spacing(1);
        let [list, about] = parts.areas(block.inner(rect));
        frame.render_widget(block, rect);

        let lines = list.rows().skip(usize::from(step - 1)).step_by(step.into());
        for (index, (row, line)) in settings.iter().zip(lines).enumerate() {
            let [name, options] = Layout::horizontal([Length(11), Fill(1)]).areas(line);
            frame.render_widget(Entry::new(row.name, "").line(index == self.row), name);
            frame.on_click(Rect { height: step, ..line }, Input::Pick(index));
            let pick = |option| Input::PickRowOption { row: index, option };
            row.options(cx).draw(frame, Rect { height: step, ..options }, pick);
        }
        let row = settings[self.row];
        let words = prose(row.values[row.selected_value(cx)].about);
        frame.render_widget(words.block(Block::new().padding(Padding::left(2))), about);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back(
            [KeyHint::group("↑↓", "choose"), KeyHint::group("←→", "change")],
            cx,
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let settings = rows(cx);
        let row = settings[self.row];
        let next =
            |direction| Some(input::cycle(row.selected_value(cx), direction, row.values.len()));
        let (index, value) = match input {
            Input::Back => return Next::Pop,
            Input::Pick(row) => (row, None),
            Input::PickRowOption { row, option } => (row, Some(option)),
            Input::Move(direction @ (Direction::Left | Direction::Right)) => {
                (self.row, next(direction))
            }
            Input::Confirm | Input::Wait => (self.row, next(Direction::Right)),
            _ => (input.list_move(self.row, settings.len()).unwrap_or(self.row), None),
        };
        self.row = index;
        if let Some(value) = value {
            cx.profile.set(settings[index].values[value].setting);
        }
        Next::Stay
    }
}
