//! The browser's side of the loop. Each event from the page is one turn: time passes, the app gets
//! the event, and its effects and next frame go to the page.

use std::mem;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use ratatui::Terminal;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::CanvasBackend;
use super::host::Host;
use super::searches::Searches;
use super::speech::Speech;
use super::{buttons, local_storage, tunes};
use crate::content::words::sharing::CodeForm;
use crate::play::destination::Destination;
use crate::play::origin;
use crate::store::folders::Folders;
use crate::store::journal::Journal;
use crate::store::library::Library;
use crate::store::profile_files::ProfileFiles;
use crate::store::save_queue::SaveQueue;
use crate::tui::app::App;
use crate::tui::capabilities::{Capabilities, Charset, Colours, Graphics};
use crate::tui::context::{Context, Effect, Machine};

const HOW_TO_MOVE: &str = "Swipe to move, or tap where to go.";

const CANVAS: Capabilities = Capabilities {
    graphics: Graphics::Present,
    ..Capabilities::new(Colours::True, Charset::Unicode)
};

/// `events.rs` and `backups.rs` have the methods that the page calls.
#[wasm_bindgen]
pub struct Game {
    pub(super) app: App,
    pub(super) terminal: Terminal<CanvasBackend>,
    pub(super) folders: Folders,
    pub(super) saves: SaveQueue,
    pub(super) library: Library,
    pub(super) searches: Searches,
    /// Without it no time passes for the app.
    pub(super) has_focus: bool,
    host: Host,
    speech: Speech,
    /// When the last turn was.
    clock: Duration,
    has_something_to_lose: bool,
    needs_teaching: bool,
}

#[wasm_bindgen]
impl Game {
    /// `page` is the address that shared links start with. A file on disk has none.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, canvas: HtmlCanvasElement, font: String, page: Option<String>) -> Self {
        let folders = local_storage::folders();
        let mut files = ProfileFiles::new(folders.clone());
        let machine = Machine {
            terminal: CANVAS,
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
        let Ok(terminal) = Terminal::new(CanvasBackend::new(canvas, font));
        Self {
            app,
            terminal,
            saves: SaveQueue::new(files, None),
            searches: Searches::default(),
            has_focus: true,
            host,
            library: Library::new(folders.clone()),
            speech: Speech::default(),
            clock: time_since_load(),
            has_something_to_lose: false,
            needs_teaching: true,
            folders,
        }
    }
}

impl Game {
    pub(super) fn turn(&mut self, handle: impl FnOnce(&mut Self)) {
        let before = mem::replace(&mut self.clock, time_since_load());
        let elapsed = self.clock.saturating_sub(before);
        self.app.cx.machine.now = now();
        self.app.tick(if self.has_focus { elapsed } else { Duration::ZERO });
        handle(self);
        // A page cannot close itself.
        if self.app.is_done() {
            self.app.close_all();
        }
        self.carry_out_effects();
        self.searches.update(&self.host);
        if self.app.has_window() {
            self.teach_swipes();
            self.draw();
            self.show_controls();
        }
        // A browser rounds a delay down, which would wake the app just before it is due.
        let wait = self.app.next_tick().filter(|_| self.has_focus);
        self.host.set_timer(wait.map(|wait| (wait.as_secs_f64() * 1e3).ceil()));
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
                Effect::Reload(job) => {
                    job.finish(self.saves.changes_elsewhere());
                    has_answers = true;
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
                Effect::Copy(text) => self.host.share(&text),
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

    pub(super) fn flush_saves(&mut self) {
        self.saves.flush().into_iter().for_each(|report| self.app.report(report));
    }

    /// A finger has no line of keys, so a newcomer's first board says how to move.
    fn teach_swipes(&mut self) {
        if self.needs_teaching && self.app.run().is_some_and(|run| run.raw_level().is_some()) {
            self.needs_teaching = false;
            if self.app.cx.machine.has_finger && !self.has_won() {
                self.app.notices.add_transient(HOW_TO_MOVE.to_owned());
            }
        }
    }

    fn has_won(&self) -> bool {
        self.app.cx.profile.scores.values().any(|scores| !scores.best.is_empty())
    }

    fn draw(&mut self) {
        let mut sprites = Vec::new();
        let Ok(_) = self.terminal.draw(|frame| sprites = self.app.draw(frame));
        self.terminal.backend_mut().paint(sprites);
        let (cells, run) = (self.terminal.backend().cells(), self.app.run());
        if let Some([screen, news]) = self.speech.update(cells, run.as_ref()) {
            self.host.describe(&screen, &news);
        }
    }

    fn show_controls(&mut self) {
        let (row, rest) = buttons::names(&self.app);
        self.host.show_buttons(
            row,
            rest,
            buttons::main_name(&self.app),
            self.app.cx.settings().arrows,
        );
        let halves = self.app.field().map(|field| field.halves());
        let cursor = halves.map_or(0, |(before, _)| before.encode_utf16().count());
        self.host.show_field(halves.map(|(before, after)| [before, after].concat()), cursor);
        self.host.set_depth(self.app.depth());

        let profile = &self.app.cx.profile;
        self.has_something_to_lose |=
            self.has_won() || profile.journal != Journal::default() || !profile.drafts.is_empty();
        if self.has_something_to_lose {
            self.host.protect_progress(self.app.depth() == 0);
        }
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
