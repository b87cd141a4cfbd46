//! What only the browser asks of the app: it has buttons and links, and outlasts a quit.

use ratatui::layout::Position;

use super::App;
use crate::play::destination::Destination;
use crate::play::games::AnyRun;
use crate::store::drafts::Draft;
use crate::tui::event::Pointer;
use crate::tui::input::Input;
use crate::tui::repeats::Click;
use crate::tui::screen::Next;
use crate::tui::widgets::text_field::TextField;

#[allow(dead_code, reason = "a terminal calls none of these")]
impl App {
    /// Gives a command directly, whichever key it has.
    pub fn command(&mut self, input: Input) {
        let click =
            Click { at: None, is_tap: true, input: Some(input.clone()), time: self.cx.machine.now };
        if self.is_visible() && !self.double_click.click(click) {
            self.dispatch_unless_held(input);
        }
    }

    /// Gives an input that is never half of a double click, such as a swipe or typed text.
    pub fn send(&mut self, input: Input) {
        self.double_click.reset();
        if self.is_visible() {
            self.dispatch_unless_held(input);
        }
    }

    pub fn field(&self) -> Option<&TextField> {
        self.top().properties().field
    }

    /// The run in play, on the top screen or beneath it.
    pub fn run(&self) -> Option<AnyRun> {
        self.stack.iter().rev().find_map(|screen| screen.run())
    }

    /// Shows what other tabs have stored while this one was hidden.
    pub fn reload(&mut self) {
        if !self.cx.profile.is_read_only {
            self.ask_for_reload();
        }
    }

    /// The draft in the editor, on the top screen or beneath it.
    pub fn draft(&self) -> Option<Draft> {
        self.stack.iter().rev().find_map(|screen| screen.draft())
    }

    /// How many screens lie over the first.
    pub fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    /// Whether a drag from here paints, and so is no swipe.
    pub fn paints_at(&self, at: Position) -> bool {
        self.input_of(Pointer::Drag(at)).is_some()
    }

    pub fn has_window(&self) -> bool {
        !self.window.is_empty()
    }

    /// Saves and closes every screen above the first. An app that has quit runs again.
    pub fn close_all(&mut self) {
        self.save();
        self.stack.truncate(1);
        self.has_quit = false;
        self.change_at_once(Next::Stay);
    }

    /// Opens `destination` in place of every screen above the first.
    pub fn open(&mut self, destination: Destination) {
        self.close_all();
        self.follow(Next::Open(destination));
    }
}
