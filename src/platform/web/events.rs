//! What the page tells the game: keys, touches, the window and links. Places are in the canvas's
//! pixels.

use std::time::Duration;

use ratatui::layout::{Position, Size};
use wasm_bindgen::prelude::*;

use super::canvas::characters;
use super::game::Game;
use super::{buttons, keys, place};
use crate::play::received::Received;
use crate::rules::grid::Direction;
use crate::tui::app::App;
use crate::tui::event::{Key, Pointer};
use crate::tui::input::Input;

#[wasm_bindgen]
impl Game {
    pub fn tick(&mut self) {
        self.turn(|_| {});
    }

    /// Takes a key by the browser's name for it, and says whether it was the game's. Text is left
    /// to the page's input element, and Tab or a shortcut to the browser unless the screen offers it.
    pub fn press(&mut self, name: &str, has_ctrl: bool) -> bool {
        let Some(key) = keys::key_named(name, has_ctrl) else { return false };
        let input = self.app.input_for(key.clone());
        let is_offered = |key: &str| self.app.all_keys().iter().any(|hint| hint.label.key == key);
        let is_taken = match input {
            _ if has_ctrl => is_offered(&format!("ctrl-{name}")),
            Input::Key(Key::Tab) => is_offered("tab"),
            Input::Key(Key::Char(_) | Key::Backspace | Key::Delete) => self.app.field().is_none(),
            _ => true,
        };
        if is_taken {
            self.act(|app| app.press(key));
        }
        is_taken
    }

    /// Takes all that the input element holds.
    #[wasm_bindgen(js_name = type)]
    pub fn type_text(&mut self, text: String) {
        if self.app.field().is_some() {
            self.act(|app| app.send(Input::Text(text)));
        }
    }

    pub fn paste(&mut self, text: String) {
        self.act(|app| app.press(Key::Paste(text)));
    }

    pub fn click(&mut self, x: f64, y: f64) {
        let at = self.cell_at(x, y);
        self.act(|app| app.point(Pointer::Click(at)));
    }

    /// A finger aims at words, so the blank row between two is shared between them.
    pub fn tap(&mut self, x: f64, y: f64) {
        let half_row = f64::from(self.terminal.backend().cell_size().height) / 2.0;
        let (at, lower) = (self.cell_at(x, y), self.cell_at(x, y + half_row));
        let (above, targets) = (Position { y: at.y.saturating_sub(1), ..at }, self.app.targets());
        let is_spacing = self.terminal.backend().is_blank(at)
            && match targets.click_at(at) {
                None => true,
                Some(Input::Pick(entry)) => targets.click_at(above) == Some(Input::Pick(entry)),
                Some(_) => false,
            };
        let nearest = if lower == at { above } else { lower };
        let aim = if is_spacing && targets.click_at(nearest).is_some() { nearest } else { at };
        self.act(|app| app.point(Pointer::Click(aim)));
    }

    pub fn drag(&mut self, x: f64, y: f64) {
        let at = self.cell_at(x, y);
        self.act(|app| app.point(Pointer::Drag(at)));
    }

    #[wasm_bindgen(js_name = paintsAt)]
    pub fn paints_at(&self, x: f64, y: f64) -> bool {
        self.app.paints_at(self.cell_at(x, y))
    }

    pub fn scroll(&mut self, is_down: bool) {
        let direction = if is_down { Direction::Down } else { Direction::Up };
        self.act(|app| app.point(Pointer::Wheel(direction)));
    }

    /// A move, unless it drags a list up or down, which then follows the finger.
    pub fn swipe(&mut self, x: f64, y: f64, end_x: f64, end_y: f64) {
        let direction = match (end_x - x).abs() > (end_y - y).abs() {
            true if end_x > x => Direction::Right,
            true => Direction::Left,
            false if end_y > y => Direction::Down,
            false => Direction::Up,
        };
        let (start, end) = (self.cell_at(x, y), self.cell_at(end_x, end_y));
        let is_on_list = matches!(self.app.input_of(Pointer::Click(start)), Some(Input::Pick(_)));
        self.act(|app| match direction {
            Direction::Up | Direction::Down if is_on_list => {
                for _ in 0..start.y.abs_diff(end.y).div_ceil(app.cx.row_height()) {
                    app.point(Pointer::Wheel(direction.opposite()));
                }
            }
            _ => app.send(Input::Move(direction)),
        });
    }

    #[wasm_bindgen(js_name = pressButton)]
    pub fn press_button(&mut self, name: &str) {
        self.act(|app| {
            if let Some(input) = buttons::input_for(name, app) {
                app.command(input);
            }
        });
    }

    /// The browser's own Back.
    pub fn back(&mut self) {
        self.act(|app| app.send(Input::Back));
    }

    /// A `resize` must follow any change to `has_finger`.
    #[wasm_bindgen(js_name = setPreferences)]
    pub fn set_preferences(&mut self, has_finger: bool, reduces_motion: bool) {
        self.app.cx.machine.has_finger = has_finger;
        self.app.cx.default_motion = !reduces_motion;
    }

    pub fn resize(&mut self, columns: u16, rows: u16, cell_width: u16) {
        let size = Size::new(columns, rows);
        self.turn(|game| {
            game.terminal.backend_mut().resize(size, cell_width);
            let Ok(()) = game.terminal.resize(size.into());
            game.app.resize(size);
            // With no window, a screen has not heard of the answers that it waits for.
            game.app.tick(Duration::ZERO);
        });
    }

    #[wasm_bindgen(js_name = setFocus)]
    pub fn set_focus(&mut self, has_focus: bool) {
        self.turn(|game| {
            game.has_focus = has_focus;
            // The wait before a save stops too.
            if !has_focus {
                game.app.save();
            }
        });
    }

    /// Saves, and stops time and music until the next `resize`. A hidden page may never come back.
    pub fn hide(&mut self) {
        self.turn(|game| {
            game.app.save();
            place::remember(&game.app);
            game.app.resize(Size::ZERO);
        });
        self.flush_saves();
    }

    /// Takes up what other tabs have stored in the meantime.
    pub fn show(&mut self) {
        self.turn(|game| game.app.reload());
    }

    /// Goes back to where this tab was before a reload.
    pub fn reopen(&mut self) {
        if let Some(destination) = place::recall(&self.app) {
            self.act(|app| app.open(destination));
        }
    }

    /// Opens the level, pack or run whose codes are in a link's fragment.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) {
        let decoded = js_sys::decode_uri_component(fragment).map(String::from);
        self.act(|app| match Received::find(decoded.as_deref().unwrap_or(fragment)) {
            Ok(received) => app.open(received.destination()),
            Err(error) => app.notices.add(format!("That link cannot be opened. {error}")),
        });
    }

    pub fn notify(&mut self, words: String) {
        self.turn(|game| game.app.notices.add_transient(words));
    }

    #[wasm_bindgen(js_name = finishSearch)]
    pub fn finish_search(&mut self, answer: &[u8]) {
        self.searches.finish(answer);
        self.tick();
    }

    #[wasm_bindgen(js_name = abandonSearch)]
    pub fn abandon_search(&mut self, cause: &str) {
        self.searches.abandon();
        self.notify(format!("The search has failed: {cause}"));
    }

    /// The characters on the screen, a line to a row, for tests.
    pub fn text(&self) -> String {
        let cells = self.terminal.backend().cells();
        let row = |y| characters(cells, y).into_iter().map(|(_, cell)| cell.symbol()).collect();
        (0..cells.area.height).map(row).collect::<Vec<String>>().join("\n")
    }
}

impl Game {
    /// A turn of the player's. Not every browser reports the focus that this shows the page to have.
    fn act(&mut self, handle: impl FnOnce(&mut App)) {
        self.turn(|game| {
            game.has_focus = true;
            handle(&mut game.app);
        });
    }

    fn cell_at(&self, x: f64, y: f64) -> Position {
        let cell = self.terminal.backend().cell_size();
        Position::new((x / f64::from(cell.width)) as u16, (y / f64::from(cell.height)) as u16)
    }
}
