//! What every screen may know of the world outside it, and may ask of the loop.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Rect;

use super::job::{Job, Pending};
use super::terminal::capabilities::{Capabilities, Charset};
use crate::content::words::sharing;
use crate::play::run::Pace;
use crate::play::search::{Found, Search};
use crate::rules::sketch::Sketch;
use crate::sound::Cue;
use crate::store::library::{Edited, LibraryEdit, LibraryFolder, Listing};
use crate::store::profile::{Change, Profile};
use crate::store::save_queue::SaveRequest;
use crate::store::settings::{Glyphs, Settings};

/// Work for the platform. Screens only ask for it, so they need no disk, thread or speaker.
pub enum Effect {
    Sound(Cue),
    Save(SaveRequest),
    Search(Job<Search, Found>),
    EditLibrary(Job<LibraryEdit, Edited>),
    /// Follows every edit that was asked for before it.
    ListLibrary(Job<LibraryFolder, Listing>),
    /// Puts text on the clipboard.
    Copy(String),
}

/// What has happened to the game in play since it was saved.
#[derive(Clone, Copy)]
pub enum Unsaved {
    Move,
    Result,
}

pub struct Context {
    pub profile: Profile,
    pub terminal: Capabilities,
    /// The window, but for its line of keys.
    pub area: Rect,
    pub now: Timestamp,
    /// Looked up only when a date is needed, since that reads files.
    pub time_zone: fn() -> TimeZone,
    pub fresh_seed: fn() -> u64,
    /// The pace that the command line asked for.
    pub pace: Option<Pace>,
    pub effects: Vec<Effect>,
    /// For the player to read now.
    pub remarks: Vec<String>,
    /// What has been copied, to be printed on the way out.
    pub shared: Vec<String>,
    pub unsaved: Option<Unsaved>,
    /// A replay or the demo was asked for, so nothing is written.
    pub is_watching: bool,
    /// Counts the hints and best routes shown. A screen compares it with an earlier value, to learn
    /// whether one was shown on a screen above it.
    pub hints_shown: usize,
    /// The last attempt to save progress worked.
    pub is_saving: bool,
    games_started: usize,
}

impl Context {
    pub fn new(profile: Profile, terminal: Capabilities, now: Timestamp) -> Self {
        Self {
            profile,
            terminal,
            area: Rect::new(0, 0, 80, 23),
            now,
            time_zone: TimeZone::system,
            fresh_seed: crate::play::origin::fresh_seed,
            pace: None,
            effects: Vec::new(),
            remarks: Vec::new(),
            shared: Vec::new(),
            unsaved: None,
            is_watching: false,
            hints_shown: 0,
            is_saving: true,
            games_started: 0,
        }
    }

    pub fn settings(&self) -> Settings {
        self.profile.settings
    }

    /// What the terminal can show, as far as the settings let it.
    pub fn look(&self) -> Capabilities {
        let charset = match self.settings().glyphs {
            Glyphs::Auto => self.terminal.charset,
            Glyphs::Unicode => Charset::Unicode,
            Glyphs::Ascii => Charset::Ascii,
        };
        Capabilities { charset, ..self.terminal }
    }

    pub fn local_time(&self) -> ZonedDateTime {
        ZonedDateTime::new(self.now, (self.time_zone)())
    }

    pub fn today(&self) -> Date {
        self.local_time().date()
    }

    pub fn sound(&mut self, cue: Cue) {
        if self.settings().sound {
            self.effects.push(Effect::Sound(cue));
        }
    }

    pub fn store(&mut self, change: Change) {
        self.profile.apply(&change);
        self.save(SaveRequest::Change(change));
    }

    pub fn save(&mut self, request: SaveRequest) {
        if !self.is_watching {
            self.effects.push(Effect::Save(request));
        }
    }

    pub fn search(&mut self, search: Search) -> Pending<Found> {
        self.start_job(search, Effect::Search)
    }

    pub fn edit_library(&mut self, edit: LibraryEdit) -> Pending<Edited> {
        self.start_job(edit, Effect::EditLibrary)
    }

    pub fn list_library(&mut self, folder: LibraryFolder) -> Pending<Listing> {
        self.start_job(folder, Effect::ListLibrary)
    }

    fn start_job<R, A>(&mut self, request: R, effect: fn(Job<R, A>) -> Effect) -> Pending<A> {
        let (job, pending) = Job::new(request);
        self.effects.push(effect(job));
        pending
    }

    /// Not every terminal lets a program copy, so the line is also shown, and printed on exit.
    pub fn share(&mut self, line: String) {
        self.effects.push(Effect::Copy(line.clone()));
        self.remarks.extend(["This is also printed when you quit:".to_owned(), line.clone()]);
        self.shared.retain(|earlier| *earlier != line);
        self.shared.push(line);
    }

    pub fn share_level(&mut self, sketch: &Sketch) {
        match sharing::level_line(sketch) {
            Ok(line) => self.share(line),
            Err(too_large) => self.remarks.push(too_large.to_string()),
        }
    }

    /// A name for a new file that no other running copy is likely to pick.
    pub fn fresh_name(&mut self) -> String {
        self.games_started += 1;
        format!("{}-{}-{}", self.now.strftime("%F"), (self.fresh_seed)(), self.games_started)
    }
}
