//! The `Screen` trait, and the values with which a screen changes the stack.

use std::time::Duration;

use ratatui::layout::Rect;

use super::autosave::SavedGame;
use super::context::Context;
use super::help_topic::HelpTopic;
use super::input::Input;
use super::key_hint::KeyHint;
use super::surface::Surface;
use super::widgets::text_field::TextField;
use crate::content::words::menu;
use crate::play::destination::Destination;
use crate::play::games::AnyRun;
use crate::rules::raw_level::RawLevel;
use crate::store::drafts::Draft;

/// Only the top screen of the stack gets input and time.
pub trait Screen {
    /// Draws everything but the line of keys, which goes under it, and records what can be clicked.
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context);

    /// The keys that work now, most useful first. The line shows the first few and the last two, and
    /// the help has all.
    fn keys(&self, cx: &Context) -> Vec<KeyHint>;

    fn input(&mut self, input: Input, cx: &mut Context) -> Next;

    /// Called when it comes to the top: it is new, or the screen above has closed with `reply`.
    fn resume(&mut self, _reply: Option<Reply>, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn help(&self, _cx: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new("Mousehole", menu::HELP))
    }

    /// How soon the screen will change by itself. With `None`, the loop sleeps until a key.
    fn next_tick(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Also called when a search has finished.
    fn tick(&mut self, _elapsed: Duration, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether this character would be text and not a command.
    fn takes_as_text(&self, typed: char) -> bool {
        self.properties().field.is_some_and(|field| field.takes(typed))
    }

    fn properties(&self) -> Properties<'_> {
        Properties::default()
    }

    /// The run that the player is playing here, if any.
    fn run(&self) -> Option<AnyRun> {
        None
    }

    /// Has that run's session save it.
    fn save_game(&self, _cx: &mut Context) -> Option<SavedGame> {
        None
    }

    /// The level that is being edited here, unless it is as it was kept.
    fn draft(&self) -> Option<Draft> {
        None
    }
}

/// How the app is to treat a screen, as it stands now.
#[derive(Default)]
pub struct Properties<'a> {
    /// The text field that has the focus. The screen gives it any [`Input::Text`].
    pub field: Option<&'a TextField>,
    /// The screen beneath shows through.
    pub is_overlay: bool,
    pub has_music: bool,
    /// An input that counts only once the player has let go of its key.
    pub needs_fresh_press: Option<Input>,
}

impl<'a> Properties<'a> {
    pub const OVERLAY: Self =
        Self { field: None, is_overlay: true, has_music: false, needs_fresh_press: None };

    pub fn typing(field: &'a TextField) -> Self {
        Self { field: Some(field), ..Self::default() }
    }
}

pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    /// Pushes whichever screen the destination opens, so that screens need not import each other.
    Open(Destination),
    /// Like `Open`, but in place of this screen.
    Switch(Destination),
    /// Like `Switch`, and the new screen is handed this input as a reply.
    SwitchWith(Destination, Input),
    /// Leaving the last screen quits.
    Pop,
    /// Pops, and hands this to the screen beneath.
    Reply(Reply),
}

pub enum Reply {
    /// A command that is for the screen beneath to carry out.
    Input(Input),
    /// The screen beneath is to switch to this destination.
    Destination(Destination),
    Decision(Decision),
    Title(String),
    /// A suggested level that the player has taken.
    RawLevel(RawLevel),
}

/// What the player has agreed to in a question.
#[derive(Clone, Copy)]
pub enum Decision {
    NewDeal,
    ShowRoute,
    Delete,
    ResumeDraft,
    ReplaceFile,
    KeepBothFiles,
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// The time from `elapsed` to the next whole multiple of `period`, for a `next_tick`.
pub fn until_next(period: Duration, elapsed: Duration) -> Duration {
    period - Duration::from_nanos((elapsed.as_nanos() % period.as_nanos()) as u64)
}
