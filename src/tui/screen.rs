//! What a screen is, and what it may ask of the app.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::field::Field;
use super::keys::{self, Input};
use super::look::Look;
use super::screens::help::Topic;
use crate::run::AnyRun;
use crate::sound::Cue;
use crate::store::profile::{Change, Glyphs, Profile, Settings};

/// Only the top screen of the stack gets input and time.
pub trait Screen {
    /// Draws everything but the bottom line, which shows [`Self::keys`].
    fn draw(&self, area: Rect, canvas: &mut Canvas);

    /// The keys that work now, most useful first. The last two always show.
    fn keys(&self, cx: &Context) -> Vec<KeyLabel>;

    fn input(&mut self, input: Input, cx: &mut Context) -> Next;

    fn help(&self) -> Option<Topic> {
        Some(Topic::General)
    }

    /// How soon the screen will change by itself. A still screen gives nothing, and the loop sleeps.
    fn next_tick(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _elapsed: Duration, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// The field that characters go to, if the player is typing.
    fn field(&self) -> Option<&Field> {
        None
    }

    /// Whether the screen beneath shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    fn has_music(&self) -> bool {
        false
    }

    /// The game to save, if this screen is playing one.
    fn progress(&self, _cx: &Context) -> Option<Progress> {
        None
    }
}

pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Leaving the last screen quits.
    Pop,
    /// Pops, and hands this input to the screen beneath.
    PopWith(Input),
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// A key's name and what it does.
pub type KeyLabel = (String, &'static str);

pub fn key_label(key: &str, action: &'static str) -> KeyLabel {
    (key.to_owned(), action)
}

pub struct Progress {
    pub save_name: String,
    pub run: AnyRun,
    /// How the game ended, once it has.
    pub result: Option<String>,
}

pub type Job = Box<dyn FnOnce() + Send>;

/// Work for the loop. Screens only ask for it, so they can be tested without a disk or a speaker.
pub enum Effect {
    Sound(Cue),
    Keep(Change),
    Record(AnyRun),
    Think(Job),
}

pub struct Context {
    pub profile: Profile,
    terminal_look: Look,
    pub today: Date,
    pub fresh_seed: fn() -> u64,
    pub effects: Vec<Effect>,
    /// The top screen's game has changed since it was saved.
    pub is_unsaved: bool,
    games_started: usize,
}

impl Context {
    pub fn new(
        profile: Profile,
        terminal_look: Look,
        today: Date,
        fresh_seed: fn() -> u64,
    ) -> Self {
        Self {
            profile,
            terminal_look,
            today,
            fresh_seed,
            effects: Vec::new(),
            is_unsaved: false,
            games_started: 0,
        }
    }

    /// A context with the same settings, in which nothing that happens is kept.
    pub fn scratch(&self) -> Self {
        let profile = Profile { settings: self.settings(), ..Profile::default() };
        Self::new(profile, self.terminal_look, self.today, self.fresh_seed)
    }

    pub fn settings(&self) -> Settings {
        self.profile.settings
    }

    pub fn look(&self) -> Look {
        let unicode = match self.profile.settings.glyphs {
            Glyphs::Auto => self.terminal_look.unicode,
            chosen => chosen == Glyphs::Unicode,
        };
        Look { unicode, ..self.terminal_look }
    }

    pub fn sound(&mut self, cue: Cue) {
        if self.settings().sound {
            self.effects.push(Effect::Sound(cue));
        }
    }

    pub fn keep(&mut self, change: Change) {
        self.profile.apply(&change);
        self.effects.push(Effect::Keep(change));
    }

    /// A name for a new game's save that no other running copy is likely to pick.
    pub fn fresh_save_name(&mut self) -> String {
        self.games_started += 1;
        format!("{}-{}-{}", self.today, (self.fresh_seed)(), self.games_started)
    }

    /// The label of a command, with the letter that gives it under the layout in force.
    pub fn key_label(&self, command: Input, action: &'static str) -> KeyLabel {
        (keys::letter(&command, self.settings().keys).into_iter().collect(), action)
    }
}
