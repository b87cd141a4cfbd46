//! A real pseudo-terminal, and an emulator that reads its screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};

use super::{BINARY, Home};

/// Only there so that a broken game fails its test instead of hanging it.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Terminal {
    pty: Option<Pty>,
    /// Held open, so that the terminal outlives the program as a real one does.
    pts: Pts,
    pub child: Child,
    pub emulator: vt100::Parser,
    pub output: Vec<u8>,
    modes_at_start: String,
}

impl Terminal {
    /// Starts the game, muted, and waits for its first screen.
    pub fn play(home: &Home, args: &str) -> Self {
        Self::play_with(home, args, &[])
    }

    pub fn play_with(home: &Home, args: &str, variables: &[(&str, &str)]) -> Self {
        let mut terminal = Self::shell(home, &format!("exec \"$GAME\" --mute {args}"), variables);
        terminal.wait_until(|terminal| {
            terminal.emulator.screen().alternate_screen() && !terminal.row(23).trim().is_empty()
        });
        terminal
    }

    /// Runs a script in which `$GAME` is the binary.
    pub fn shell(home: &Home, script: &str, variables: &[(&str, &str)]) -> Self {
        let defaults = [
            ("GAME", BINARY),
            ("PATH", "/usr/bin:/bin"),
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("LANG", "C.UTF-8"),
            ("TZ", "UTC0"),
        ];
        let command =
            Command::new("sh").args(["-c", script]).current_dir(home.path("")).env_clear();
        Self::spawn(command.envs(home.environment()).envs(defaults).envs(variables.iter().copied()))
    }

    fn spawn(mut command: Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let modes_at_start = modes(&pts);
        let child = command.spawn_borrowed(&pts).unwrap();
        Self {
            pty: Some(pty),
            pts,
            child,
            emulator: vt100::Parser::new(side(24), side(80), 0),
            output: Vec::new(),
            modes_at_start,
        }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        // Reading between pieces keeps a long burst from filling the pipes both ways.
        for piece in keys.as_ref().chunks(2048) {
            self.pty.as_ref().unwrap().write_all(piece).unwrap();
            self.read(Duration::ZERO);
        }
        self
    }

    /// Sends keys, and waits until the game has read them and then had no input for long enough
    /// that a lone ESC counts as the Esc key.
    #[track_caller]
    pub fn send_and_pause(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.send(keys).wait_until(|terminal| terminal.sleeps_for(Duration::from_millis(150)))
    }

    /// Whether the game, with no input left to read, neither writes nor wakes for this long.
    pub fn sleeps_for(&mut self, time: Duration) -> bool {
        let state = |terminal: &Self| {
            let is_asleep = rustix::io::ioctl_fionread(&terminal.pts) == Ok(0)
                && terminal.status("State").starts_with('S');
            is_asleep.then(|| (terminal.wake_ups(), terminal.output.len()))
        };
        let before = state(self);
        self.watch(if before.is_some() { time } else { Duration::ZERO });
        before.is_some() && before == state(self)
    }

    /// Every thread's count of the times it has been put on a processor.
    fn wake_ups(&self) -> String {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let statuses = threads
            .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("status")).ok());
        statuses.collect::<String>().lines().filter(|line| line.contains("ctxt_switches")).collect()
    }

    /// One field of the process's `/proc` status.
    pub fn status(&self, field: &str) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
        value.unwrap().trim().to_owned()
    }

    /// Clicks on the first place where `part` is shown, once it is.
    #[track_caller]
    pub fn click(&mut self, part: &str) -> &mut Self {
        // A click that came sooner could be the second half of a double click.
        self.expect(part).watch(Duration::from_millis(550));
        let click = self.click_codes(part);
        self.send(click)
    }

    pub fn double_click(&mut self, part: &str) -> &mut Self {
        let click = self.click_codes(part);
        self.send(click.repeat(2))
    }

    fn click_codes(&mut self, part: &str) -> String {
        let text = self.expect(part).text();
        let position =
            |(y, row): (usize, &str)| Some((row[..row.find(part)?].chars().count() + 1, y));
        let (x, y) = (1..).zip(text.lines()).find_map(position).unwrap();
        format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.resize_with_cell(columns, rows, (0, 0));
    }

    /// Also reports the window's size in pixels, from that of a cell.
    pub fn resize_with_cell(&mut self, columns: u16, rows: u16, (width, height): (u16, u16)) {
        self.emulator.screen_mut().set_size(side(rows), side(columns));
        let size = pty_process::Size::new_with_pixel(rows, columns, columns * width, rows * height);
        self.pty.as_ref().unwrap().resize(size).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Sets `O_NONBLOCK` on the game's own descriptors, as another program on the terminal may.
    pub fn set_non_blocking(&self) {
        rustix::io::ioctl_fionbio(&self.pts, true).unwrap();
    }

    pub fn hang_up(&mut self) {
        self.pty = None;
    }

    /// Takes one piece of output, and says whether any came in time.
    fn read(&mut self, timeout: Duration) -> bool {
        let Some(mut pty) = self.pty.as_ref() else {
            std::thread::sleep(timeout);
            return false;
        };
        if poll(
            &mut [PollFd::new(&pty, PollFlags::IN)],
            Some(&Timespec::try_from(timeout).unwrap()),
        ) != Ok(1)
        {
            return false;
        }
        let mut bytes = [0; 8192];
        let count = pty.read(&mut bytes).unwrap();
        self.emulator.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        true
    }

    pub fn watch(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while self.read(end.saturating_duration_since(Instant::now())) || Instant::now() < end {}
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_ready: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_ready(self) {
            assert!(start.elapsed() < TIMEOUT, "still waiting, on this screen:\n{}", self.text());
            self.read(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until(|terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read(Duration::from_millis(20)) {}
        self.child.wait().unwrap()
    }

    /// Presses Ctrl-C, and returns what is left on the terminal.
    #[track_caller]
    pub fn quit(&mut self) -> String {
        assert!(self.send("\x03").exit().success());
        self.assert_restored();
        self.text()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.emulator.screen();
        assert_eq!(
            (screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()),
            (false, false, false)
        );
        assert_eq!((screen.bgcolor(), screen.inverse()), (vt100::Color::Default, false));
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(self.mode("7"), Some(true), "wrapping");
        assert_eq!([true, false].map(|was_on| self.wheel_mode(was_on)), [true, false]);
        assert_eq!(modes(&self.pts), self.modes_at_start);
    }

    /// How a private mode was last set. The emulator keeps only some of them.
    pub fn mode(&self, number: &str) -> Option<bool> {
        let output = String::from_utf8_lossy(&self.output);
        let [on, off] = ['h', 'l'].map(|switch| output.rfind(&format!("\x1b[?{number}{switch}")));
        on.or(off).map(|_| on > off)
    }

    /// Mode 1007 on a terminal that can save and restore it, given how it was at the start.
    fn wheel_mode(&self, was_on: bool) -> bool {
        let (mut is_on, mut saved) = (was_on, false);
        for code in String::from_utf8_lossy(&self.output).split("\x1b[?1007").skip(1) {
            match code.chars().next() {
                Some('s') => saved = is_on,
                Some('r') => is_on = saved,
                switch => is_on = switch == Some('h'),
            }
        }
        is_on
    }

    pub fn text(&self) -> String {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n")
    }

    /// Waits until `parts` have been on screen in this order, however briefly. Unlike `expect`, it
    /// cannot miss one by looking too late.
    #[track_caller]
    pub fn expect_to_have_shown(&mut self, mut parts: &[&str]) -> &mut Self {
        let (rows, columns) = self.emulator.screen().size();
        let (mut emulator, mut seen) = (vt100::Parser::new(rows, columns, 0), 0);
        self.wait_until(|terminal| {
            for piece in terminal.output[seen..].chunks(200) {
                emulator.process(piece);
                if parts.first().is_some_and(|part| emulator.screen().contents().contains(part)) {
                    parts = &parts[1..];
                }
            }
            seen = terminal.output.len();
            parts.is_empty()
        })
    }

    pub fn row(&self, index: usize) -> String {
        self.text().lines().nth(index).unwrap_or_default().to_owned()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The emulator cannot be as small as the window can.
fn side(cells: u16) -> NonZero<u16> {
    NonZero::new(cells.max(2)).unwrap()
}

fn modes(pts: &Pts) -> String {
    format!("{:?}", rustix::termios::tcgetattr(pts).unwrap())
}

/// What the menu says of that many stars, in one game.
pub fn star_tally(stars: usize, game: &str) -> String {
    // The four boards of the Way Home have no stars.
    let starless = if game == "night" { 4 } else { 0 };
    format!("{stars} of {} stars", 3 * (super::level_count(game) - starless))
}
