//! The browser's side of the loop. Each event from the page is one turn: time passes, the app gets
//! the event, and its effects and next frame go to the page.

use std::mem;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use ratatui::Terminal;
use ratatui::layout::{Position, Size};
use wasm_bindgen::prelude::*;

use super::host::Host;
use super::searches::Searches;
use super::{backups, buttons, local_storage, tunes};
use crate::content::words::sharing::CodeForm;
use crate::platform::ansi::backend::FittingBackend;
use crate::platform::ansi::event::Event;
use crate::platform::ansi::parser::{self, Parser};
use crate::play::destination::Destination;
use crate::play::origin;
use crate::play::received::Received;
use crate::store::backup::Backup;
use crate::store::folders::Folders;
use crate::store::library::Library;
use crate::store::profile_files::ProfileFiles;
use crate::store::save_queue::SaveQueue;
use crate::tui::app::App;
use crate::tui::capabilities::{Capabilities, Charset, Colours};
use crate::tui::context::{Context, Effect, Machine};
use crate::tui::event::{Key, Pointer};
use crate::tui::theme;

const XTERM_JS: Capabilities = Capabilities::new(Colours::True, Charset::Unicode);
const POINTER_ON: &[u8] = b"\x1b[?1002h\x1b[?1006h";
const POINTER_OFF: &[u8] = b"\x1b[?1002l\x1b[?1006l";

#[wasm_bindgen]
pub struct Game {
    app: App,
    host: Host,
    terminal: Terminal<FittingBackend<Vec<u8>>>,
    reports_pointer: bool,
    /// When the app was last told the time.
    clock: Duration,
    folders: Folders,
    saves: SaveQueue,
    library: Library,
    searches: Searches,
}

#[wasm_bindgen]
impl Game {
    /// `page` is the address that shared links start with. A file on disk has none.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, page: Option<String>) -> Self {
        let folders = local_storage::folders();
        let mut files = ProfileFiles::new(folders.clone());
        let machine = Machine {
            terminal: XTERM_JS,
            now: now(),
            time_zone,
            fresh_seed: origin::fresh_seed,
            can_suspend: false,
            is_browser: true,
            has_finger: false,
        };
        let mut cx = Context::new(files.load(false), machine);
        cx.code_form = page.map_or(CodeForm::Bare, CodeForm::Link);
        let mut app = App::new(Destination::Menu, cx);
        files.take_notices().into_iter().for_each(|notice| app.notices.add(notice));
        let backend = FittingBackend::new(Vec::new(), XTERM_JS, theme::DEFAULT_COLOURS);
        Self {
            app,
            host,
            terminal: Terminal::new(backend).expect("memory can be written to"),
            reports_pointer: false,
            clock: time_since_load(),
            saves: SaveQueue::new(files, None),
            library: Library::new(folders.clone()),
            folders,
            searches: Searches::default(),
        }
    }

    pub fn tick(&mut self) {
        self.turn(|_| {});
    }

    /// Takes one key or pointer report from the terminal.
    pub fn input(&mut self, codes: &str) {
        // Each comes whole, so a lone ESC need not wait for more.
        let mut parser = Parser::default();
        let mut events = parser.feed(codes.as_bytes(), Duration::ZERO);
        events.extend(parser.tick(Duration::MAX));
        self.turn(|game| {
            for event in events {
                match event {
                    Event::Key(key) => game.app.press(key),
                    Event::Pointer(pointer) => game.app.point(pointer),
                    _ => {}
                }
            }
        });
    }

    pub fn paste(&mut self, mut text: String) {
        text.truncate(text.floor_char_boundary(parser::MAX_BYTES));
        self.turn(|game| game.app.press(Key::Paste(text)));
    }

    pub fn tap(&mut self, x: u16, y: u16) {
        self.turn(|game| game.app.point(Pointer::Click(Position { x, y })));
    }

    #[wasm_bindgen(js_name = paintsAt)]
    pub fn paints_at(&self, x: u16, y: u16) -> bool {
        self.app.paints_at(Position { x, y })
    }

    pub fn drag(&mut self, x: u16, y: u16) {
        self.turn(|game| game.app.point(Pointer::Drag(Position { x, y })));
    }

    #[wasm_bindgen(js_name = pressButton)]
    pub fn press_button(&mut self, name: &str) {
        self.turn(|game| {
            if let Some(input) = buttons::input_for(name, &game.app) {
                game.app.command(input);
            }
        });
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.turn(|game| {
            game.terminal.backend_mut().size = Size { width, height };
            game.app.resize(Size { width, height });
            game.repaint();
        });
    }

    /// Saves, and stops time and music until the next `resize`. A hidden page may never come back.
    pub fn pause(&mut self) {
        self.turn(|game| {
            game.app.save();
            game.app.resize(Size::ZERO);
        });
        self.flush_saves();
    }

    /// Opens the level, pack or run whose codes are in a link's fragment.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) {
        let decoded = js_sys::decode_uri_component(fragment).map(String::from);
        self.turn(|game| match Received::find(decoded.as_deref().unwrap_or(fragment)) {
            Ok(received) => game.app.open(received.destination()),
            Err(error) => game.app.notices.add(format!("That link cannot be opened. {error}")),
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

    #[wasm_bindgen(js_name = backUp)]
    pub fn back_up(&mut self) -> String {
        self.turn(|game| game.app.save());
        let mut backup = Backup::of(&self.folders);
        if self.saves.has_changes() {
            backup.add_profile(&self.app.cx.profile);
        }
        backup.write()
    }

    pub fn restore(&mut self, backup: &str) {
        // A screen may hold a list that the backup adds to.
        self.turn(|game| game.app.close_all());
        self.flush_saves();
        // No key has come since the last restore, so its message may still be showing.
        self.app.notices.dismiss_read();
        let mut words = backups::restore(backup, &self.folders);
        if self.saves.has_changes() {
            // Reading the files again would drop the progress that is only in memory.
            words += " Whatever was restored shows once the page is loaded again.";
        } else {
            let mut files = ProfileFiles::new(self.folders.clone());
            self.app.cx.profile = files.load(false);
            self.saves = SaveQueue::new(files, None);
            self.flush_saves();
        }
        self.notify(words);
    }
}

impl Game {
    fn turn(&mut self, handle: impl FnOnce(&mut Self)) {
        let before = mem::replace(&mut self.clock, time_since_load());
        self.app.cx.machine.now = now();
        self.app.tick(self.clock.saturating_sub(before));
        handle(self);
        if self.app.is_done() {
            self.app.save();
        }
        self.carry_out_effects();
        if self.app.is_done() {
            self.show_exit_lines();
        }
        self.searches.update(&self.host);
        self.draw();
        let names = buttons::extra(&self.app).into_iter().map(|(name, _)| name.to_owned());
        self.host.show_controls(names.collect(), self.app.has_text_field());
        // A browser rounds a delay down, which would wake the app just before it is due.
        self.host.set_timer(self.app.next_tick().map(|wait| (wait.as_secs_f64() * 1e3).ceil()));
    }

    fn carry_out_effects(&mut self) {
        let (mut has_saves, mut has_answers) = (false, false);
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(cue) => tunes::play(cue, &self.host),
                Effect::Save(request) => {
                    self.saves.push(request);
                    has_saves = true;
                }
                Effect::Search(job) => self.searches.push(job),
                Effect::EditLibrary(job) => {
                    let (edited, report) = self.library.edit(&job.request);
                    job.finish(edited);
                    report.into_iter().for_each(|report| self.app.report(report));
                    has_answers = true;
                }
                Effect::ListLibrary(job) => {
                    job.run(|folder, should_continue| folder.list(&self.folders, should_continue));
                    has_answers = true;
                }
                Effect::Copy(text) => self.host.copy(&text),
            }
        }
        if has_saves {
            self.flush_saves();
        }
        if has_answers {
            self.app.tick(Duration::ZERO);
            self.carry_out_effects();
        }
    }

    fn flush_saves(&mut self) {
        self.saves.flush().into_iter().for_each(|report| self.app.report(report));
    }

    /// A page cannot close itself, so the game waits at its menu, behind these lines.
    fn show_exit_lines(&mut self) {
        let unsaved_work = [self.saves.unsaved_work(), self.library.unsaved_work()].concat();
        self.host.show_exit_lines(&self.app.exit_lines(&unsaved_work).join("\n"));
        self.app.close_all();
        self.carry_out_effects();
    }

    fn draw(&mut self) {
        let capabilities = self.app.cx.capabilities();
        let backend = self.terminal.backend_mut();
        let wants_pointer = self.app.cx.settings().pointer;
        if mem::replace(&mut self.reports_pointer, wants_pointer) != wants_pointer {
            backend.out.extend(if wants_pointer { POINTER_ON } else { POINTER_OFF });
        }
        if mem::replace(&mut backend.capabilities, capabilities) != capabilities {
            self.repaint();
        }
        if self.app.has_window() {
            let _ = self.terminal.draw(|frame| self.app.draw(frame));
        }
        self.host.draw(mem::take(&mut self.terminal.backend_mut().out));
    }

    /// Makes the next frame paint every cell.
    fn repaint(&mut self) {
        let size = self.terminal.backend().size;
        let _ = self.terminal.resize(size.into());
    }
}

fn time_since_load() -> Duration {
    let clock = web_sys::window().and_then(|window| window.performance());
    Duration::from_secs_f64(clock.expect("a page has a clock").now() / 1e3)
}

fn now() -> Timestamp {
    Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default()
}

/// The browser's offset at this moment, which is all that today's date needs.
fn time_zone() -> TimeZone {
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset() as i32;
    Offset::from_seconds(-60 * minutes_behind).map_or(TimeZone::UTC, TimeZone::fixed)
}
