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
const PATIENCE: Duration = Duration::from_secs(30);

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
        let usual = [
            ("GAME", BINARY),
            ("PATH", "/usr/bin:/bin"),
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("LANG", "C.UTF-8"),
        ];
        let command =
            Command::new("sh").args(["-c", script]).current_dir(home.path("")).env_clear();
        Self::spawn(command.envs(home.environment()).envs(usual).envs(variables.iter().copied()))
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

    pub fn send(&mut self, keys: &str) -> &mut Self {
        // Reading between pieces keeps a long burst from filling the pipes both ways.
        for piece in keys.as_bytes().chunks(2048) {
            self.pty.as_ref().unwrap().write_all(piece).unwrap();
            self.read(Duration::ZERO);
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.screen_mut().set_size(side(rows), side(columns));
        self.pty.as_ref().unwrap().resize(pty_process::Size::new(rows, columns)).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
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
            assert!(start.elapsed() < PATIENCE, "still waiting, on this screen:\n{}", self.text());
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

    /// Presses Ctrl-C, and gives what is left on the terminal.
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
        assert_eq!(modes(&self.pts), self.modes_at_start);
    }

    pub fn text(&self) -> String {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n")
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
