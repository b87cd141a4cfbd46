//! The screen stack. It knows no terminal, clock or disk: the loop brings keys and time, and takes
//! frames and effects away.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::canvas::{self, Canvas};
use super::demo::Demo;
use super::keys::{self, Input, Key};
use super::screen::{Context, Effect, Next, Screen};
use super::screens::{self, help::Help};
use super::views::chrome;
use crate::sound::Cue;
use crate::start::Start;
use crate::store::profile::{Change, Setting};
use crate::text;

pub const MIN_SIZE: Size = Size::new(60, 20);
/// Moves are gathered for this long and saved together.
const SAVE_DELAY: Duration = Duration::from_millis(500);
/// A notice outlasts the keys of a player who is in mid-run.
const NOTICE_TIME: Duration = Duration::from_secs(3);

pub struct App {
    pub cx: Context,
    stack: Vec<Box<dyn Screen>>,
    demo: Option<Demo>,
    area: Rect,
    /// Each notice, and how long until a key may dismiss it.
    notices: Vec<(String, Duration)>,
    unsaved_for: Duration,
    is_music_on: bool,
    has_quit: bool,
    /// The last game's result, if it had one, and its command.
    last_game: Option<(Option<String>, String)>,
}

impl App {
    pub fn new(start: Start, mut cx: Context) -> Self {
        Self {
            demo: matches!(start, Start::Demo).then(|| Demo::new(&mut cx)),
            stack: screens::opening(start, &mut cx),
            cx,
            area: Rect::ZERO,
            notices: Vec::new(),
            unsaved_for: Duration::ZERO,
            is_music_on: false,

            has_quit: false,
            last_game: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.has_quit
    }

    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn resize(&mut self, size: Size) {
        self.area = Rect::new(0, 0, size.width, size.height);
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.push((text::printable(&notice), NOTICE_TIME));
    }

    pub fn press(&mut self, key: Key) {
        // A terminal sends Ctrl-\ as Ctrl-4.
        if matches!(key, Key::Ctrl('c' | '4')) || self.demo.is_some() {
            self.quit();
        } else if self.is_visible() {
            self.notices.retain(|(_, time_left)| !time_left.is_zero());
            self.dispatch(key);
        }
    }

    fn dispatch(&mut self, key: Key) {
        let field = self.top().field();
        let is_typing = field.is_some_and(|field| key != Key::Char('?') || !field.is_empty());
        let input = keys::interpret(key, self.cx.settings().keys, is_typing);
        let next = match (input, self.top().help()) {
            (Input::Help, Some(topic)) => Next::push(Help(topic)),
            (Input::Mute, _) => self.switch_sound(),
            (input, _) => self.with_top(|screen, cx| screen.input(input, cx)),
        };
        self.follow(next);
    }

    fn switch_sound(&mut self) -> Next {
        let is_on = !self.cx.settings().sound;
        self.cx.keep(Change::Set(Setting::Sound(is_on)));
        self.cx.effects.push(Effect::Sound(Cue::Silence));
        self.notices
            .push((format!("Sound is {}.", if is_on { "on" } else { "off" }), Duration::ZERO));
        Next::Stay
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let save = self.cx.is_unsaved.then(|| SAVE_DELAY.saturating_sub(self.unsaved_for));
        let play = [self.top().next_tick(&self.cx), self.demo.as_ref().map(Demo::next_key_in)];
        play.into_iter().filter(|_| self.is_visible()).chain([save]).flatten().min()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.cx.is_unsaved {
            self.unsaved_for += elapsed;
            if self.unsaved_for >= SAVE_DELAY {
                self.save();
            }
        }
        if !self.is_visible() {
            return;
        }
        self.notices
            .iter_mut()
            .for_each(|(_, time_left)| *time_left = time_left.saturating_sub(elapsed));
        let next = self.with_top(|screen, cx| screen.tick(elapsed, cx));
        self.follow(next);
        if let Some(key) = self.demo.as_mut().and_then(|demo| demo.tick(elapsed)) {
            if key == Key::Ctrl('c') { self.quit() } else { self.dispatch(key) }
        }
    }

    fn follow(&mut self, next: Next) {
        if !matches!(next, Next::Stay) {
            self.save();
        }
        match next {
            Next::Stay => {}
            Next::Push(screen) => self.stack.push(screen),
            Next::Replace(screen) => self.with_top(|top, _| *top = screen),
            Next::Pop if self.stack.len() == 1 => self.quit(),
            Next::Pop => drop(self.stack.pop()),
            Next::PopWith(input) => {
                self.follow(Next::Pop);
                let next = self.with_top(|screen, cx| screen.input(input, cx));
                self.follow(next);
            }
        }
    }

    /// Keeps the top screen's game if it is unfinished, and forgets it once it is over.
    pub fn save(&mut self) {
        let was_unsaved = std::mem::take(&mut self.cx.is_unsaved);
        self.unsaved_for = Duration::ZERO;
        let Some(progress) = self.top().progress(&self.cx) else { return };
        let is_finished = progress.result.is_some();
        if is_finished || !matches!(self.last_game, Some((Some(_), _))) {
            self.last_game = Some((progress.result, progress.run.command()));
        }
        self.cx.effects.push(Effect::Record(progress.run.clone()));
        if was_unsaved {
            self.cx.keep(Change::Save(progress.save_name, (!is_finished).then_some(progress.run)));
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        // Music follows from what is on screen, so no way out of the dance can leave it playing.
        let wants_music = self.top().has_music()
            && self.cx.settings().sound
            && self.is_visible()
            && !self.has_quit;
        if std::mem::replace(&mut self.is_music_on, wants_music) != wants_music {
            self.cx.effects.push(Effect::Sound(if wants_music {
                Cue::Dance
            } else {
                Cue::Silence
            }));
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// What stays on the terminal after the game has gone.
    pub fn parting_words(&self) -> Vec<String> {
        let unread = self.notices.iter().filter(|(_, time_left)| *time_left == NOTICE_TIME);
        let mut lines: Vec<_> = unread.map(|(notice, _)| notice.clone()).collect();
        if let Some((result, command)) = self.last_game.clone().filter(|_| self.demo.is_none()) {
            lines.extend(result.iter().flat_map(|result| result.lines()).map(str::to_owned));
            lines.push(format!("Play it again: {command}"));
        }
        lines
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let canvas = &mut Canvas { buffer, cx: &self.cx };
        if !self.is_visible() {
            return chrome::too_small(canvas, self.area, MIN_SIZE);
        }
        let mut bottom_line = self.area;
        let body = canvas::take_top(&mut bottom_line, self.area.height - 1);
        let lowest = self.stack.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        self.stack[lowest..].iter().for_each(|screen| screen.draw(body, canvas));
        chrome::notices(canvas, body, self.notices.iter().map(|(notice, _)| notice.as_str()));
        let keys = if self.demo.is_some() { Demo::keys() } else { self.top().keys(&self.cx) };
        chrome::key_bar(canvas, bottom_line, keys);
    }

    fn is_visible(&self) -> bool {
        canvas::fits(MIN_SIZE, self.area)
    }

    fn top(&self) -> &dyn Screen {
        self.stack[self.stack.len() - 1].as_ref()
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut Box<dyn Screen>, &mut Context) -> T) -> T {
        act(self.stack.last_mut().expect("the last screen is never popped"), &mut self.cx)
    }
}
