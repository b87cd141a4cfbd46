//! Stands in for the loop: it brings the app keys, clicks and time, and logs what the app asks for.

use std::sync::Arc;

use std::time::Duration;

use jiff::tz::TimeZone;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};

use super::memory::MemoryStorage;

use crate::play::destination::Destination;
use crate::play::games::{AnyRun, with_run};
use crate::play::job::Job;
use crate::play::playable::Playable;
use crate::play::search::{Found, Search};
use crate::progress::Progress;
use crate::rules::grid::Direction;
use crate::sound::Cue;
use crate::store::folders::Folders;
use crate::store::library::Library;
use crate::store::profile::{Change, Profile};
use crate::store::profile_files::ProfileFiles;
use crate::store::save_queue::{SaveQueue, SaveRequest};
use crate::tui::app::App;
use crate::tui::capabilities::{Capabilities, Charset, Colours};
use crate::tui::context::{Context, Effect, Machine};
use crate::tui::event::{Key, Pointer};
use crate::tui::sprite_layer::PlacedSprite;

/// Every fresh deal has this seed.
pub const SEED: u64 = 7;
pub const LINES: Capabilities = Capabilities::new(Colours::None, Charset::Unicode);
/// When a test starts, unless it says otherwise. The time zone is UTC.
const NOON: &str = "2026-12-25T12:00Z";

pub struct Player {
    pub app: App,
    pub heard: Vec<Cue>,
    /// Every change that was sent to the disk, oldest first.
    pub stored: Vec<Change>,
    /// Every run that was sent to the `--record` file.
    pub recorded: Vec<AnyRun>,
    holds_searches: bool,
    pub searches: Vec<Job<Search, Found>>,
    /// Every text that was put on the clipboard.
    pub copied: Vec<String>,
    /// The files of the player, in the folders `config` and `data`.
    pub disk: Arc<MemoryStorage>,
    save_queue: SaveQueue,
    library: Library,
    /// How many earlier starts of the game have used this disk.
    starts: usize,
    window: Size,
}

impl Player {
    pub fn new(destination: Destination) -> Self {
        Self::with_capabilities(destination, LINES)
    }

    pub fn with_capabilities(destination: Destination, capabilities: Capabilities) -> Self {
        Self::with(destination, Vec::new(), |cx| cx.machine.terminal = capabilities)
    }

    /// `stored` is what earlier starts left on the disk. `prepare` can set the time, zone or terminal.
    pub fn with(
        destination: Destination,
        stored: Vec<Change>,
        prepare: impl FnOnce(&mut Context),
    ) -> Self {
        let disk = Arc::new(MemoryStorage::default());
        let mut files = ProfileFiles::new(folders(&disk));
        stored.iter().for_each(|change| files.apply(change).unwrap());
        Self::start_on(disk, 0, destination, prepare)
    }

    /// Another start, at this time and place, with the disk as it stands: as after `kill -9`.
    pub fn restarted(&self, destination: Destination) -> Self {
        self.start_again(self.disk.copy().into(), destination)
    }

    /// A second copy of the game, which runs beside this one on the same disk.
    pub fn second_copy(&self, destination: Destination) -> Self {
        self.start_again(self.disk.clone(), destination)
    }

    fn start_again(&self, disk: Arc<MemoryStorage>, destination: Destination) -> Self {
        Self::start_on(disk, self.starts + 1, destination, |cx| cx.machine = self.app.cx.machine)
    }

    fn start_on(
        disk: Arc<MemoryStorage>,
        starts: usize,
        destination: Destination,
        prepare: impl FnOnce(&mut Context),
    ) -> Self {
        let mut files = ProfileFiles::new(folders(&disk));
        let machine = Machine {
            can_suspend: true,
            is_browser: false,
            has_finger: false,
            terminal: LINES,
            now: NOON.parse().unwrap(),
            time_zone: || TimeZone::UTC,
            fresh_seed: || SEED,
        };
        let mut cx = Context::new(files.load(destination.is_watching()), machine);
        // With one seed for every start, only this keeps the names of their saves apart.
        (0..100 * starts).for_each(|_| drop(cx.fresh_name()));
        prepare(&mut cx);
        let mut app = App::new(destination, cx);
        files.take_notices().into_iter().for_each(|notice| app.notices.add(notice));
        let (heard, stored, recorded, searches, copied, window) = Default::default();
        let mut player = Self {
            app,
            heard,
            stored,
            recorded,
            holds_searches: false,
            searches,
            copied,
            save_queue: SaveQueue::new(files, None),
            library: Library::new(folders(&disk)),
            disk,
            starts,
            window,
        };
        player.resize(80, 24).carry_out_effects();
        player
    }

    pub fn on_disk(&self) -> Profile {
        ProfileFiles::new(folders(&self.disk)).load(true)
    }

    /// The moves of the game in play, as its record would have them.
    pub fn moves(&mut self) -> String {
        self.app.save();
        moves_of(self.carry_out_effects().recorded.last().expect("a game is in play"))
    }

    /// Presses Ctrl-C, and gives what is left on the terminal.
    pub fn quit(&mut self) -> String {
        self.key(Key::Ctrl('c')).app.save();
        self.carry_out_effects();
        let unsaved_work = self.save_queue.unsaved_work().join(self.library.unsaved_work());
        self.app.exit_lines(unsaved_work).join("\n")
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.window = Size::new(width, height);
        self.app.resize(self.window);
        self
    }

    pub fn set_time(&mut self, timestamp: &str) -> &mut Self {
        self.app.cx.machine.now = timestamp.parse().unwrap();
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.app.press(key);
        self.carry_out_effects()
    }

    /// Arrows stand for themselves, `⏎` for Enter, `⎋` for Esc, `⌫` for Backspace and `\x7f` for
    /// Delete. Control characters are Ctrl and their letter, and `…` lets 0.1 s pass.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let arrow = "↑←↓→".chars().zip(Direction::ALL).find(|&(arrow, _)| arrow == key);
            match key {
                '…' => self.wait(100),
                '⏎' => self.key(Key::Enter),
                '⎋' => self.key(Key::Esc),
                '⌫' => self.key(Key::Backspace),
                '\t' => self.key(Key::Tab),
                '\x7f' => self.key(Key::Delete),
                ..' ' => self.key(Key::Ctrl(char::from(key as u8 | 0x60))),
                _ => self.key(arrow.map_or(Key::Char(key), |(_, choice)| Key::Arrow(choice))),
            };
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.key(Key::Paste(text.to_owned()))
    }

    /// A click comes a second after whatever came before it, so that no two make a double click.
    pub fn point(&mut self, pointer: Pointer) -> &mut Self {
        if let Pointer::Click(_) = pointer {
            self.app.cx.machine.now += Duration::from_secs(1);
        }
        self.app.point(pointer);
        self.carry_out_effects()
    }

    /// Clicks twice within a moment on the first place where `part` is shown.
    #[track_caller]
    pub fn double_click(&mut self, part: &str) -> &mut Self {
        let click = Pointer::Click(self.find(part));
        self.point(click).wait(150).app.point(click);
        self.carry_out_effects()
    }

    /// Clicks on the first place where `part` is shown.
    #[track_caller]
    pub fn click(&mut self, part: &str) -> &mut Self {
        self.point(Pointer::Click(self.find(part)))
    }

    /// Presses `key` until `part` is shown, so that a test need not know how long a list is.
    #[track_caller]
    pub fn press_until(&mut self, key: &str, part: &str) -> &mut Self {
        const LONGEST_LIST: usize = 60;
        let _ = (0..LONGEST_LIST).find(|_| self.shows(part) || self.press(key).shows(part));
        self.sees(part)
    }

    /// From the menu or a short list, opens a row of the menu, and then a row of its short list unless `choice` is empty.
    #[track_caller]
    pub fn open(&mut self, row: &str, choice: &str) -> &mut Self {
        if self.shows("esc back") && !self.shows(" · ") {
            self.press("⎋");
        }
        for name in [row, choice].into_iter().filter(|name| !name.is_empty()) {
            self.press_until("↓", &format!("► {name}")).press("⏎");
        }
        self
    }

    /// Makes the move that the hint on screen names.
    #[track_caller]
    pub fn follow_hint(&mut self) -> &mut Self {
        let keys =
            [("go up", "↑"), ("go left", "←"), ("go down", "↓"), ("go right", "→"), ("wait", " ")];
        let text = self.sees("Hint: ").text();
        let named = keys.iter().find(|(words, _)| text.contains(&format!("Hint: {words}")));
        self.press(named.expect("the hint names a move").1)
    }

    /// Lets time pass as the loop would: in the steps that the app asks for.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let mut left = Duration::from_millis(milliseconds);
        while !left.is_zero() && !self.app.is_done() {
            let step = self.app.next_tick().map_or(left, |due| due.min(left));
            self.tick(step);
            left -= step;
        }
        self
    }

    /// One turn of the loop, however late it comes.
    pub fn tick(&mut self, elapsed: Duration) -> &mut Self {
        self.app.cx.machine.now += elapsed;
        self.app.tick(elapsed);
        self.carry_out_effects()
    }

    /// From now on searches wait in `searches`, as they do while the worker is busy.
    pub fn hold_searches(&mut self) -> &mut Self {
        self.holds_searches = true;
        self
    }

    /// Does the searches that were held, and wakes the app as the worker does.
    pub fn finish_searches(&mut self) -> &mut Self {
        self.searches.drain(..).for_each(|job| job.run(Search::run));
        self.tick(Duration::ZERO)
    }

    fn carry_out_effects(&mut self) -> &mut Self {
        let mut wakes_the_app = false;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(cue) => self.heard.push(cue),
                Effect::Save(write) => {
                    let request = write.into();
                    match &request {
                        SaveRequest::Change(change) => self.stored.push(change.clone()),
                        SaveRequest::Record(run) => self.recorded.push(run.clone()),
                        SaveRequest::ConfirmDrafts => {}
                    }
                    self.save_queue.push(request);
                }
                Effect::Reload(job) => {
                    job.finish(self.save_queue.changes_elsewhere());
                    wakes_the_app = true;
                }
                Effect::Search(job) => self.searches.push(job),
                Effect::Copy(text) => self.copied.push(text),
                Effect::EditLibrary(job) => {
                    let (edited, report) = self.library.edit(&job.request);
                    job.finish(edited);
                    report.into_iter().for_each(|report| self.app.report(report));
                    wakes_the_app = true;
                }
                Effect::ListLibrary(job) => {
                    job.run(|folder, should_continue| {
                        folder.list(&folders(&self.disk), should_continue)
                    });
                    wakes_the_app = true;
                }
            }
        }
        self.save_queue.flush().into_iter().for_each(|report| self.app.report(report));
        if !self.holds_searches && !self.searches.is_empty() {
            return self.finish_searches();
        }
        if wakes_the_app { self.tick(Duration::ZERO) } else { self }
    }

    pub fn frame(&self) -> Buffer {
        self.frame_and_sprites().0
    }

    pub fn frame_and_sprites(&self) -> (Buffer, Vec<PlacedSprite>) {
        let mut sprites = Vec::new();
        let Ok(mut terminal) =
            Terminal::new(TestBackend::new(self.window.width, self.window.height));
        let Ok(frame) = terminal.draw(|frame| sprites = self.app.draw(frame));
        let has_own_width = |cell: &Cell| cell.cell_width() == cell.symbol().cell_width();
        assert!(
            frame.buffer.content.iter().all(has_own_width),
            "wide text lies over a narrow_cell"
        );
        (frame.buffer.clone(), sprites)
    }

    pub fn text(&self) -> String {
        let frame = self.frame();
        let text_of = |row: ratatui::layout::Rect| -> String {
            row.positions().map(|at| frame[at].symbol()).collect()
        };
        frame.area.rows().map(|row| format!("{}\n", text_of(row).trim_end())).collect()
    }

    /// The last line that is not blank.
    pub fn key_line(&self) -> String {
        self.text().trim_end().lines().last().unwrap_or_default().to_owned()
    }

    /// Where `part` first starts, in reading order.
    #[track_caller]
    pub fn find(&self, part: &str) -> Position {
        let text = self.text();
        let found = (0..).zip(text.lines()).find_map(|(y, row)| {
            Some(Position { x: row[..row.find(part)?].chars().count() as u16, y })
        });
        found.unwrap_or_else(|| panic!("{part:?} is not on:\n{text}"))
    }

    pub fn shows(&self, part: &str) -> bool {
        self.text().contains(part)
    }

    #[track_caller]
    pub fn sees(&mut self, part: &str) -> &mut Self {
        assert!(self.shows(part), "{part:?} is not on:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn sees_no(&mut self, part: &str) -> &mut Self {
        assert!(!self.shows(part), "{part:?} is on:\n{}", self.text());
        self
    }
}

fn folders(disk: &Arc<MemoryStorage>) -> Folders {
    Folders { storage: disk.clone(), config: "config".into(), data: "data".into() }
}

pub fn moves_of(run: &AnyRun) -> String {
    with_run!(run, run => run.start().write_moves(run.history.moves())).concat()
}
