//! The screen stack. It knows no terminal, clock or disk: the loop brings keys and time, and takes
//! frames and effects away.

mod drawing;
mod page;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::autosave::Autosave;
use super::context::{Context, Effect};
use super::demo::{Demo, Step};
use super::event::{Key, MAX_PASTE_BYTES, Pointer};
use super::input::Input;
use super::key_hint::KeyHint;
use super::repeats::{Click, DoubleClick, HeldKey};
use super::screen::{Next, Reply, Screen};
use super::screens::help::Help;
use super::screens::{menu::Menu, opening};
use crate::store::backup::Backup;
use crate::store::report::Report;

use super::widgets::notices::Notices;
use crate::play::destination::Destination;
use crate::sound::Cue;
use crate::store::settings::Setting;

const MIN_SIZE: Size = Size::new(40, 16);
const TRY_START: &str = "This try starts here. Pause, and undo again for the try before it.";

pub struct App {
    pub cx: Context,
    pub notices: Notices,
    stack: Vec<Box<dyn Screen>>,
    /// A change of screen that waits for the files to be read again.
    waiting: Option<Next>,
    demo: Option<Demo>,
    autosave: Autosave,
    held_key: HeldKey,
    double_click: DoubleClick,
    window: Rect,
    is_music_on: bool,
    has_quit: bool,
}

impl App {
    /// The menu lies under a game that was started directly, but not under a replay.
    pub fn new(destination: Destination, mut cx: Context) -> Self {
        cx.profile.is_read_only = destination.is_watching();
        let (demo, first_scene) =
            matches!(destination, Destination::Demo).then(|| Demo::new(&mut cx)).unzip();
        let mut stack: Vec<Box<dyn Screen>> = Vec::new();
        if !matches!(destination, Destination::Menu | Destination::Demo | Destination::Replay(_)) {
            stack.push(Box::new(Menu::default()));
        }
        stack.push(opening::screen(first_scene.unwrap_or(destination), &mut cx));
        let (notices, autosave, held_key, double_click, window) = Default::default();
        let mut app = Self {
            cx,
            notices,
            stack,
            waiting: None,
            demo,
            autosave,
            held_key,
            double_click,
            window,
            is_music_on: false,
            has_quit: false,
        };
        app.change_at_once(Next::Stay);
        app
    }

    pub fn is_done(&self) -> bool {
        self.has_quit
    }

    pub fn quit(&mut self) {
        self.cx.share_now();
        self.has_quit = true;
    }

    pub fn resize(&mut self, size: Size) {
        self.window = size.into();
        // Screens never hear of a window that is too small for them.
        let (width, height) = (size.width.max(MIN_SIZE.width), size.height.max(MIN_SIZE.height));
        let key_rows = u16::from(!self.cx.machine.has_finger);
        self.cx.area = Rect::new(0, 0, width, height - key_rows);
    }

    pub fn press(&mut self, key: Key) {
        self.catch_up();
        self.double_click.reset();
        if matches!(key, Key::Ctrl('c' | '\\')) || self.demo.is_some() {
            self.quit();
        } else if !self.is_visible() {
            if matches!(key, Key::Char('q' | 'Q')) {
                self.quit();
            }
        } else if matches!(&key, Key::Paste(text) if text.len() > MAX_PASTE_BYTES) {
            let limit = MAX_PASTE_BYTES >> 10;
            self.notices
                .add_transient(format!("That paste is over {limit} KiB, so none was used."));
        } else if let Key::Alt(typed) = key
            && !self.has_text_field()
        {
            // Outside a text field, this is Esc and a key that arrived together.
            self.press(Key::Esc);
            self.press(Key::Char(typed));
        } else {
            self.dispatch_unless_held(self.input_for(key));
        }
    }

    fn dispatch_unless_held(&mut self, input: Input) {
        let is_held = self.held_key.press(&input, self.cx.machine.now);
        if !is_held || self.top().properties().needs_fresh_press.as_ref() != Some(&input) {
            self.dispatch(input);
        } else if input == Input::Undo {
            self.notices.dismiss_read();
            self.notices.add_transient(TRY_START.to_owned());
        }
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.catch_up();
        self.held_key.release();
        let (input, time) = (self.input_of(pointer), self.cx.machine.now);
        let is_tap = self.cx.machine.has_finger;
        if let Pointer::Click(at) = pointer
            && self.double_click.click(Click { at: Some(at), is_tap, input: input.clone(), time })
        {
            return;
        }
        if let Some(input) = input {
            self.dispatch(input);
        }
    }

    pub fn input_of(&self, pointer: Pointer) -> Option<Input> {
        if !self.is_visible() || !self.cx.settings().pointer {
            return None;
        }
        match pointer {
            Pointer::Click(at) => self.targets().click_at(at),
            Pointer::Drag(at) => self.targets().drag_at(at),
            Pointer::Wheel(direction) => self.demo.is_none().then_some(Input::Scroll(direction)),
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
                self.change_at_once(Next::Pop);
                return self.dispatch(*input);
            }
            (Input::Mute, _) => self.switch_sound(),
            (input, _) => self.with_top(|screen, cx| screen.input(input, cx)),
        };
        self.follow(next);
    }

    fn switch_sound(&mut self) -> Next {
        let is_on = !self.cx.settings().sound;
        self.cx.profile.set(Setting::Sound(is_on));
        self.cx.outbox.effects.push(Effect::Sound(Cue::Silence));
        self.notices.add_transient(format!("Sound is {}.", if is_on { "on" } else { "off" }));
        Next::Stay
    }

    pub fn report(&mut self, report: Report) {
        match report {
            Report::Done(words) => self.notices.add_transient(words),
            Report::Problem(words) => self.notices.add(self.cx.reword(&words)),
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let play = [self.top().next_tick(&self.cx), self.demo.as_ref().map(Demo::next_step_in)];
        let save = self.autosave.due_in(&self.cx);
        play.into_iter().filter(|_| self.is_visible()).chain([save]).flatten().min()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.catch_up();
        self.cx.share_if_solved();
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

    /// Does what the top screen has answered, and then what each that comes to the top answers.
    fn follow(&mut self, mut next: Next) {
        loop {
            self.cx.outbox.notices.drain(..).for_each(|notice| self.notices.add_transient(notice));
            let stays = matches!(next, Next::Stay);
            if !stays || self.autosave.due_in(&self.cx) == Some(Duration::ZERO) {
                self.save_top_game();
            }
            if stays {
                return;
            }
            if self.needs_reload(&next) {
                self.ask_for_reload();
                self.waiting = Some(next);
                return;
            }
            next = self.change_screen(next);
        }
    }

    fn save_top_game(&mut self) {
        let game = self.with_top(|screen, cx| screen.save_game(cx));
        self.autosave.saved(game, &mut self.cx);
    }

    /// Another running copy may have played since, which a level, menu or list must show.
    fn needs_reload(&self, next: &Next) -> bool {
        match next {
            _ if self.cx.profile.is_read_only => false,
            Next::Open(_) | Next::Switch(_) | Next::SwitchWith(..) => true,
            Next::Pop => self.stack.len() > 1 && self.stack[self.stack.len() - 2].run().is_none(),
            Next::Stay | Next::Push(_) | Next::Reply(_) => false,
        }
    }

    fn ask_for_reload(&mut self) {
        let reload = self.cx.profile.reload();
        self.cx.outbox.effects.push(Effect::Reload(reload));
    }

    /// Takes in what has been read or found, and makes the change of screen that waited for it.
    fn catch_up(&mut self) {
        // With no change waiting, the top screen is only resumed, so that it shows the news.
        if self.cx.profile.catch_up() {
            self.waiting.get_or_insert(Next::Stay);
        }
        while let Some(next) = self.waiting.take() {
            self.change_at_once(next);
        }
    }

    fn change_at_once(&mut self, next: Next) {
        let answer = self.change_screen(next);
        self.follow(answer);
    }

    /// Changes the stack, resumes the screen that is then on top, and gives its answer.
    fn change_screen(&mut self, next: Next) -> Next {
        let mut open = |destination| Some(opening::screen(destination, &mut self.cx));
        let (pops, pushed, reply) = match next {
            Next::Stay => (false, None, None),
            Next::Push(screen) => (false, Some(screen), None),
            Next::Open(destination) => (false, open(destination), None),
            Next::Switch(destination) => (true, open(destination), None),
            Next::SwitchWith(destination, input) => {
                (true, open(destination), Some(Reply::Input(input)))
            }
            Next::Pop => (true, None, None),
            Next::Reply(reply) => (true, None, Some(reply)),
        };
        if pops && pushed.is_none() && self.stack.len() == 1 {
            self.quit();
            return Next::Stay;
        }
        if pops {
            self.stack.pop();
        }
        self.stack.extend(pushed);
        self.double_click.change_screen();
        self.with_top(|screen, cx| screen.resume(reply, cx))
    }

    /// Saves every game and draft that is open, before the program stops or ends.
    pub fn save(&mut self) {
        for screen in &self.stack {
            let game = screen.save_game(&mut self.cx);
            self.autosave.saved(game, &mut self.cx);
            // Another copy of the game may have taken it since it was last written.
            if let Some(draft) = screen.draft() {
                self.cx.profile.save_draft(draft);
            }
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        // Music follows from what is on screen, so no way out of the dance can leave it playing.
        let is_heard = self.cx.settings().sound && self.is_visible() && !self.has_quit;
        let wants_music = is_heard && self.top().properties().has_music;
        if std::mem::replace(&mut self.is_music_on, wants_music) != wants_music {
            let cue = if wants_music { Cue::Dance } else { Cue::Silence };
            self.cx.outbox.effects.push(Effect::Sound(cue));
        }
        let writes = self.cx.profile.take_writes().into_iter().map(Effect::Save);
        writes.chain(self.cx.outbox.effects.drain(..)).collect()
    }

    /// What stays on the terminal after the game has gone.
    pub fn exit_lines(&self, unsaved_work: Backup) -> Vec<String> {
        let lines = Vec::from_iter(self.notices.unread());
        let last_game = self.autosave.last_game().filter(|_| self.demo.is_none());
        let shared = &self.cx.outbox.shared;
        let last_game = last_game.map(|line| self.cx.code_form.apply_to(line));
        let last_game = last_game.filter(|line| !shared.iter().any(|copy| copy.starts_with(line)));
        let shared = shared.iter().flat_map(|message| message.lines()).map(str::to_owned);
        lines
            .into_iter()
            .chain(last_game)
            .chain(shared)
            .chain(unsaved_work.rescue_lines())
            .collect()
    }

    pub fn has_text_field(&self) -> bool {
        self.top().takes_as_text('a')
    }

    /// Every key that works now.
    pub fn all_keys(&self) -> Vec<KeyHint> {
        if self.demo.is_some() { Demo::keys() } else { self.top().keys(&self.cx) }
    }

    fn is_visible(&self) -> bool {
        self.window.width >= MIN_SIZE.width && self.window.height >= MIN_SIZE.height
    }

    fn top(&self) -> &dyn Screen {
        self.stack[self.stack.len() - 1].as_ref()
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        act(self.stack.last_mut().expect("the last screen is never popped").as_mut(), &mut self.cx)
    }
}
