//! What every screen may know of the world outside it, and may ask of the loop.

mod sharing;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Rect;

use super::capabilities::{Capabilities, Charset, Graphics};
use crate::content::words::browser;
use crate::content::words::sharing::CodeForm;
use crate::play::job::{Job, Pending};
use crate::play::search::{Found, Search};
use crate::progress::{OpenProfile, Progress, Reload, Write};
use crate::sound::Cue;
use crate::store::library::{Edited, LibraryEdit, LibraryFolder, Listing};
use crate::store::profile::Profile;
use crate::store::settings::{Glyphs, Pixels, Settings};

/// Work for the platform. Screens only ask for it, so they need no disk, thread or speaker.
pub enum Effect {
    Sound(Cue),
    Save(Write),
    /// The app must be ticked straight after this, with or without the answer.
    Reload(Reload),
    Search(Job<Search, Found>),
    EditLibrary(Job<LibraryEdit, Edited>),
    /// Follows every edit that was asked for before it.
    ListLibrary(Job<LibraryFolder, Listing>),
    /// Puts text on the clipboard.
    Copy(String),
}

/// What has happened to the game in play since it was saved.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    Move,
    Result,
}

/// What the platform tells the app about the machine.
#[derive(Clone, Copy)]
pub struct Machine {
    pub terminal: Capabilities,
    pub now: Timestamp,
    /// Called only when a date is needed, since that reads files.
    pub time_zone: fn() -> TimeZone,
    pub fresh_seed: fn() -> u64,
    pub can_suspend: bool,
    /// A browser has no folder that a player can open, is never quit, and keeps its own shortcuts.
    pub is_browser: bool,
    /// The pointer is a finger. It needs larger things to touch, and has buttons in place of keys.
    pub has_finger: bool,
}

pub struct Context {
    pub profile: OpenProfile,
    pub machine: Machine,
    /// The window, without its line of keys.
    pub area: Rect,
    pub code_form: CodeForm,
    /// The Motion setting, until the player chooses one.
    pub default_motion: bool,
    pub(super) outbox: Outbox,
}

/// What screens have asked for, until the app takes it.
#[derive(Default)]
pub struct Outbox {
    pub effects: Vec<Effect>,
    /// For the player to read now.
    pub notices: Vec<String>,
    /// The lines that have been shared, to be printed on the way out.
    pub shared: Vec<String>,
    pub unsaved: Option<Unsaved>,
    sharing: Option<sharing::Sharing>,
}

impl Context {
    pub fn new(profile: Profile, machine: Machine) -> Self {
        Self {
            profile: OpenProfile::new(profile),
            machine,
            area: Rect::new(0, 0, 80, 23),
            code_form: CodeForm::for_homepage(env!("CARGO_PKG_HOMEPAGE")),
            default_motion: true,
            outbox: Outbox::default(),
        }
    }

    pub fn fresh_seed(&self) -> u64 {
        (self.machine.fresh_seed)()
    }

    /// Shows a line until the next key.
    pub fn notify(&mut self, words: impl ToString) {
        self.outbox.notices.push(self.reword(&words.to_string()));
    }

    /// Has the game in play saved: soon after a move, and at once after a result.
    pub fn mark_unsaved(&mut self, change: Unsaved) {
        self.outbox.unsaved = self.outbox.unsaved.max(Some(change));
    }

    /// The settings as they apply here. A browser ignores those that are a terminal's.
    pub fn settings(&self) -> Settings {
        let mut settings = self.profile.settings;
        settings.motion.get_or_insert(self.default_motion);
        if self.machine.is_browser {
            (settings.glyphs, settings.pointer) = (Glyphs::Auto, true);
        }
        settings
    }

    pub fn has_motion(&self) -> bool {
        self.settings().motion == Some(true)
    }

    /// What the terminal can show, as far as the settings let it.
    pub fn capabilities(&self) -> Capabilities {
        let charset = match self.settings().glyphs {
            Glyphs::Auto => self.machine.terminal.charset,
            Glyphs::Unicode => Charset::Unicode,
            Glyphs::Ascii => Charset::Ascii,
        };
        let graphics = match (self.settings().pixels, self.machine.terminal.graphics) {
            (Pixels::Off, _) if !self.machine.is_browser => Graphics::Absent,
            (Pixels::On, Graphics::Unknown) => Graphics::Present,
            (_, detected) => detected,
        };
        Capabilities { charset, graphics, ..self.machine.terminal }.in_area(self.area.as_size())
    }

    /// The text as this machine is to show it.
    pub fn reword(&self, text: &str) -> String {
        if self.machine.is_browser {
            browser::without_terminal_advice(text)
        } else {
            text.to_owned()
        }
    }

    /// How many cells high a row of a list is.
    pub fn row_height(&self) -> u16 {
        if self.machine.has_finger { 2 } else { 1 }
    }

    pub fn today(&self) -> Date {
        self.local_time().date()
    }

    pub fn sound(&mut self, cue: Cue) {
        if self.settings().sound {
            self.outbox.effects.push(Effect::Sound(cue));
        }
    }

    pub fn search(&mut self, search: Search) -> Pending<Found> {
        match search.if_quick() {
            Some(found) => Pending::done(found),
            None => self.start_job(search, Effect::Search),
        }
    }

    pub fn edit_library(&mut self, edit: LibraryEdit) -> Pending<Edited> {
        self.start_job(edit, Effect::EditLibrary)
    }

    pub fn list_library(&mut self, folder: LibraryFolder) -> Pending<Listing> {
        self.start_job(folder, Effect::ListLibrary)
    }

    fn start_job<R, A>(&mut self, request: R, effect: fn(Job<R, A>) -> Effect) -> Pending<A> {
        let (job, pending) = Job::new(request);
        self.outbox.effects.push(effect(job));
        pending
    }
}

impl Progress for Context {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn open_profile(&mut self) -> &mut OpenProfile {
        &mut self.profile
    }

    fn fresh_seed(&self) -> u64 {
        Self::fresh_seed(self)
    }

    fn search(&mut self, search: Search) -> Pending<Found> {
        Self::search(self, search)
    }

    fn list_my_levels(&mut self) -> Pending<Listing> {
        self.list_library(LibraryFolder::Levels)
    }

    fn add_to_library(&mut self, edit: LibraryEdit) -> Pending<Edited> {
        self.edit_library(edit)
    }

    fn now(&self) -> Timestamp {
        self.machine.now
    }

    fn local_time(&self) -> ZonedDateTime {
        ZonedDateTime::new(self.machine.now, (self.machine.time_zone)())
    }
}
