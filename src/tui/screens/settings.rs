//! The settings screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{Block, Padding, Paragraph};

use crate::content::words::messages::about_pace;
use crate::play::run::Pace;
use crate::rules::grid::Direction;
use crate::store::settings::{Glyphs, MoveKeys, Setting};
use crate::tui::context::Context;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::chooser::{Entry, OptionRow};
use crate::tui::widgets::text::{centered_rect, dialog};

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

const ROWS: [SettingRow; 7] = [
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
        Setting::Glyphs(_) | Setting::Pointer(_) => !cx.machine.is_browser,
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

struct SettingsLayout {
    dialog: Rect,
    rows: Vec<RowLayout>,
    about: Rect,
}

struct RowLayout {
    name: Rect,
    options: Rect,
}

fn layout(area: Rect, count: usize) -> SettingsLayout {
    let rect = centered_rect(area, 54, 2 * count as u16 + 5);
    let lines =
        Layout::vertical(vec![1; count + 1]).spacing(1).split(rect.inner(Margin::new(2, 2)));
    let rows = lines[..count].iter().map(|&row| {
        let [name, options] = Layout::horizontal([Length(11), Fill(1)]).areas(row);
        RowLayout { name, options }
    });
    SettingsLayout { dialog: rect, rows: rows.collect(), about: lines[count] }
}

impl Screen for SettingsScreen {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let settings = rows(cx);
        let SettingsLayout { dialog: rect, rows, about } = layout(area, settings.len());
        frame.render_widget(dialog("Settings"), rect);
        for (index, (row, RowLayout { name, options })) in settings.iter().zip(rows).enumerate() {
            frame.render_widget(Entry::new(row.name, "").line(index == self.row), name);
            frame.on_click(name.union(options), Input::Pick(index));
            row.options(cx)
                .draw(frame, options, |option| Input::PickRowOption { row: index, option });
        }
        let row = settings[self.row];
        let indent = Block::new().padding(Padding::left(2));
        frame.render_widget(
            Paragraph::new(row.values[row.selected_value(cx)].about).block(indent),
            about,
        );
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
