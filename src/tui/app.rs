//! The screen stack. It knows no terminal, clock or disk: the loop brings keys and time, and takes
//! frames and effects away.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Position, Rect, Size};

use super::autosave::Autosave;
use super::context::{Context, Effect};
use super::demo::{Demo, Step};
use super::event::{Key, Pointer};
use super::held_key::HeldKey;
use super::input::Input;
use super::key_hint::{self, KeyHint};
use super::screen::{Next, Reply, Screen};
use super::screens::help::Help;
use super::screens::{menu::Menu, opening};
use crate::content::words::messages;
use crate::store::report::Report;

use super::widgets::notices::Notices;
use super::widgets::too_small::TooSmall;
use crate::play::destination::Destination;
use crate::sound::Cue;
use crate::store::profile::Change;
use crate::store::settings::Setting;

const MIN_SIZE: Size = Size::new(60, 20);

pub struct App {
    pub cx: Context,
    pub notices: Notices,
    stack: Vec<Box<dyn Screen>>,
    demo: Option<Demo>,
    autosave: Autosave,
    enter: HeldKey,
    window: Rect,
    is_music_on: bool,
    has_quit: bool,
}

impl App {
    /// The menu lies under a game that was started directly, but not under a replay.
    pub fn new(destination: Destination, mut cx: Context) -> Self {
        cx.set_watching(destination.is_watching());
        let (demo, first_scene) =
            matches!(destination, Destination::Demo).then(|| Demo::new(&mut cx)).unzip();
        let mut stack: Vec<Box<dyn Screen>> = Vec::new();
        if !matches!(destination, Destination::Menu | Destination::Demo | Destination::Replay(_)) {
            stack.push(Box::new(Menu::default()));
        }
        stack.push(opening::screen(first_scene.unwrap_or(destination), &mut cx));
        let (notices, autosave, enter, window) = Default::default();
        let mut app = Self {
            cx,
            notices,
            stack,
            demo,
            autosave,
            enter,
            window,
            is_music_on: false,
            has_quit: false,
        };
        app.resume(None);
        app
    }

    pub fn is_done(&self) -> bool {
        self.has_quit
    }

    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    pub fn resize(&mut self, size: Size) {
        self.window = size.into();
        // Screens never hear of a window that is too small for them.
        let (width, height) = (size.width.max(MIN_SIZE.width), size.height.max(MIN_SIZE.height));
        self.cx.area = Rect::new(0, 0, width, height - 1);
    }

    pub fn press(&mut self, key: Key) {
        if key != Key::Enter {
            self.enter.release();
        } else if self.enter.press(self.cx.machine.now) && self.top().ignores_held_enter() {
            return;
        }
        if matches!(key, Key::Ctrl('c' | '\\')) || self.demo.is_some() {
            self.quit();
        } else if let Key::Alt(typed) = key
            && !self.has_text_field()
        {
            // Outside a text field, this is Esc and a key that arrived together.
            self.press(Key::Esc);
            self.press(Key::Char(typed));
        } else if self.is_visible() {
            self.dispatch(self.input_for(key));
        }
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.enter.release();
        self.input_of(pointer).into_iter().for_each(|input| self.dispatch(input));
    }

    pub fn input_of(&self, pointer: Pointer) -> Option<Input> {
        if !self.is_visible() || !self.cx.settings().pointer {
            return None;
        }
        let [body, key_row] = self.layout();
        match pointer {
            Pointer::Click(at) if key_row.contains(at) => {
                key_hint::input_at(&self.keys(), at, key_row)
            }
            _ if self.demo.is_some() => None,
            Pointer::Click(at) if self.notices.band(body).contains(at) => Some(Input::Dismiss),
            Pointer::Wheel(direction) => Some(Input::Scroll(direction)),
            Pointer::Click(at) => self.top().input_at(at, body, &self.cx),
            Pointer::Drag(at) => match self.top().input_at(at, body, &self.cx) {
                Some(Input::Cell(cell)) => Some(Input::Drag(cell)),
                _ => None,
            },
        }
    }

    pub fn input_for(&self, key: Key) -> Input {
        let is_text = matches!(key, Key::Char(typed) if self.top().takes_as_text(typed));
        Input::of(key, self.cx.settings().keys, is_text)
    }

    fn dispatch(&mut self, input: Input) {
        self.notices.dismiss_read();
        let topic = (input == Input::Help).then(|| self.top().help(&self.cx)).flatten();
        let next = match (input, topic) {
            (_, Some(topic)) => Next::push(Help::new(topic, self.all_keys(), &self.cx)),
            (Input::QUIT, _) => return self.quit(),
            (Input::Dismiss, _) => return self.notices.dismiss_all(),
            (Input::FromHelp(input), _) => {
                self.pop(None);
                return self.dispatch(*input);
            }
            (Input::Mute, _) => self.switch_sound(),
            (input, _) => self.with_top(|screen, cx| screen.input(input, cx)),
        };
        self.follow(next);
    }

    fn switch_sound(&mut self) -> Next {
        let is_on = !self.cx.settings().sound;
        self.cx.store(Change::Setting(Setting::Sound(is_on)));
        self.cx.outbox.effects.push(Effect::Sound(Cue::Silence));
        self.notices.add_transient(format!("Sound is {}.", if is_on { "on" } else { "off" }));
        Next::Stay
    }

    pub fn report(&mut self, report: Report) {
        match report {
            Report::Done(words) => self.notices.add_transient(words),
            Report::Problem(words) => self.notices.add(words),
            Report::IsSaving(is_saving) => self.cx.set_save_failed(!is_saving),
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let play = [self.top().next_tick(&self.cx), self.demo.as_ref().map(Demo::next_step_in)];
        let save = self.autosave.due_in(&self.cx);
        play.into_iter().filter(|_| self.is_visible()).chain([save]).flatten().min()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.autosave.tick(elapsed, &self.cx);
        if !self.is_visible() {
            return self.follow(Next::Stay);
        }
        self.notices.tick(elapsed);
        let next = self.with_top(|screen, cx| screen.tick(elapsed, cx));
        self.follow(next);
        match self.demo.as_mut().and_then(|demo| demo.tick(elapsed)) {
            Some(Step::Press(key)) => self.dispatch(self.input_for(key)),
            Some(Step::CutTo(destination)) => self.follow(Next::Open(destination)),
            Some(Step::End) => self.quit(),
            None => {}
        }
    }

    fn follow(&mut self, next: Next) {
        self.cx.outbox.notices.drain(..).for_each(|notice| self.notices.add_transient(notice));
        if !matches!(next, Next::Stay) || self.autosave.due_in(&self.cx) == Some(Duration::ZERO) {
            let game = self.top().game_to_save(&self.cx);
            self.autosave.save(game, &mut self.cx);
        }
        let (screen, replaces) = match next {
            Next::Stay => return,
            Next::Pop => return self.pop(None),
            Next::Reply(reply) => return self.pop(Some(reply)),
            Next::Push(screen) => (screen, false),
            Next::Open(destination) => (opening::screen(destination, &mut self.cx), false),
            Next::Switch(destination) => (opening::screen(destination, &mut self.cx), true),
        };
        self.stack.truncate(self.stack.len() - usize::from(replaces));
        self.stack.push(screen);
        self.resume(None);
    }

    fn pop(&mut self, reply: Option<Reply>) {
        if self.stack.len() == 1 {
            return self.quit();
        }
        self.stack.pop();
        self.resume(reply);
    }

    fn resume(&mut self, reply: Option<Reply>) {
        let next = self.with_top(|screen, cx| screen.resume(reply, cx));
        self.follow(next);
    }

    /// Saves every game and draft that is open, before the program stops or ends.
    pub fn save(&mut self) {
        for screen in &self.stack {
            self.autosave.save(screen.game_to_save(&self.cx), &mut self.cx);
            screen.save_draft(&mut self.cx);
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        // Music follows from what is on screen, so no way out of the dance can leave it playing.
        let is_heard = self.cx.settings().sound && self.is_visible() && !self.has_quit;
        let wants_music = is_heard && self.top().has_music();
        if std::mem::replace(&mut self.is_music_on, wants_music) != wants_music {
            let cue = if wants_music { Cue::Dance } else { Cue::Silence };
            self.cx.outbox.effects.push(Effect::Sound(cue));
        }
        std::mem::take(&mut self.cx.outbox.effects)
    }

    /// What stays on the terminal after the game has gone. `unsaved_work` is the text of whatever
    /// could not be written.
    pub fn exit_lines(&self, unsaved_work: &[String]) -> Vec<String> {
        let mut lines = Vec::from_iter(self.notices.unread());
        lines.extend(messages::unsaved_work(unsaved_work).map(str::to_owned));
        let last_game = self.autosave.last_game().filter(|_| self.demo.is_none());
        let shared = &self.cx.outbox.shared;
        let last_game = last_game.map(|line| self.cx.code_form.apply_to(line));
        let last_game = last_game.filter(|line| !shared.iter().any(|copy| copy.starts_with(line)));
        let shared = shared.iter().flat_map(|message| message.lines()).map(str::to_owned);
        lines.into_iter().chain(last_game).chain(shared).collect()
    }

    pub fn draw(&self, frame: &mut Frame) {
        if !self.is_visible() {
            return frame.render_widget(TooSmall { needed: MIN_SIZE }, frame.area());
        }
        let [body, key_row] = self.layout();
        self.shown().iter().for_each(|screen| screen.draw(frame, body, &self.cx));
        frame.render_widget(&self.notices, body);
        frame.render_widget(key_hint::line(&self.keys()), key_row);
    }

    /// The screen's area, and the line of keys under it.
    fn layout(&self) -> [Rect; 2] {
        const LEAST_HEIGHT: u16 = 23;
        let most = self.cx.area;
        // Only a window with rows to spare needs to ask.
        let asked = self.shown().iter().filter(|_| most.height > LEAST_HEIGHT);
        let wanted = asked.map(|screen| screen.height(most, &self.cx)).max();
        let height = wanted.unwrap_or(0).max(LEAST_HEIGHT).min(most.height);
        Layout::vertical([Length(height), Length(1)]).flex(Flex::Center).areas(self.window)
    }

    /// The top screen and, if that is an overlay, those it lies over.
    fn shown(&self) -> &[Box<dyn Screen>] {
        &self.stack[self.stack.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)..]
    }

    fn keys(&self) -> Vec<KeyHint> {
        if self.demo.is_some() { Demo::keys() } else { self.top().keys(&self.cx) }
    }

    pub fn has_text_field(&self) -> bool {
        self.top().takes_as_text('a')
    }

    /// Every key that works now, wherever the screen shows it.
    pub fn all_keys(&self) -> Vec<KeyHint> {
        [self.top().other_keys(&self.cx), self.keys()].concat()
    }

    fn is_visible(&self) -> bool {
        self.window.width >= MIN_SIZE.width && self.window.height >= MIN_SIZE.height
    }

    fn top(&self) -> &dyn Screen {
        self.stack[self.stack.len() - 1].as_ref()
    }

    fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Next) -> Next {
        act(self.stack.last_mut().expect("the last screen is never popped").as_mut(), &mut self.cx)
    }
}

#[allow(dead_code, reason = "only the browser has buttons and links, and outlasts a quit")]
impl App {
    /// Gives a command directly, whichever key it has.
    pub fn command(&mut self, input: Input) {
        if self.is_visible() {
            self.dispatch(input);
        }
    }

    /// Whether a drag from here paints, and so is no swipe.
    pub fn paints_at(&self, at: Position) -> bool {
        self.top().takes_drags() && self.input_of(Pointer::Drag(at)).is_some()
    }

    pub fn has_window(&self) -> bool {
        !self.window.is_empty()
    }

    /// Saves and closes every screen above the first. An app that has quit runs again.
    pub fn close_all(&mut self) {
        self.save();
        self.stack.truncate(1);
        self.has_quit = false;
        self.resume(None);
    }

    /// Opens `destination` in place of every screen above the first.
    pub fn open(&mut self, destination: Destination) {
        self.close_all();
        self.follow(Next::Open(destination));
    }
}
