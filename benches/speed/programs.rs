//! Plays whole programs in a pseudo-terminal, and reads their costs from `/proc`.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::homes::{self, Contents, Home};
use crate::{MOUSEHOLE, builds, quantile};

const NETHACK: &str = "/usr/games/nethack-console";
const ROUNDS: usize = 7;
const KEYS_PER_ROUND: usize = 50;
/// Output that has paused for this long is a whole frame.
const QUIET: Duration = Duration::from_millis(10);
const IDLE: Duration = Duration::from_secs(2);

struct Subject {
    name: &'static str,
    args: &'static str,
    /// Part of the first screen that takes keys.
    ready: &'static str,
    /// Pressed in turn, over and over.
    keys: &'static str,
    quit: &'static str,
    /// Columns and rows.
    size: (u16, u16),
    term: &'static str,
    home: Contents,
}

const fn game(name: &'static str, args: &'static str, keys: &'static str) -> Subject {
    let (size, term) = ((80, 24), "xterm-256color");
    Subject { name, args, ready: "help", keys, quit: "\x03", size, term, home: homes::EMPTY }
}

const ROOM: &str = "room --mute --seed 7 --steps 9999";
const WORLD: &str = "world --mute --mode hard --seed 2 --pace turns";
const HOUSE: &str = "house --mute --name Al";
const LARGE_ROOM: &str =
    "room --mute --seed 7 --steps 9999 --width 500 --height 500 --walls 50000 --cheeses 10000";
/// With no walls in the way, a straight walk keeps reaching the edge of the view.
const OPEN_ROOM: &str =
    "room --mute --seed 7 --steps 9999 --width 500 --height 500 --walls 0 --cheeses 10000";

/// The homes hold a save of this level.
const RESUMED: &str = "night --mute --level 55";
/// An untitled board of the Night, which could be a daily.
const CODE: Subject = Subject {
    ready: "undo",
    ..game("A friend's code", "play --mute mhole109kqo103s000s000i08d001g3oejgem", "du")
};

const YARDSTICK: Subject = Subject {
    ready: "Dlvl",
    quit: "\x1b#quit\nyq\x1b\x1b\x1b",
    ..game("NetHack", "-u bench-Val-Hum-Fem-Law", "hl")
};

const SUBJECTS: &[Subject] = &[
    game("Cheese Eater", ROOM, "ws"),
    game("  from a file", "room --mute --file den.room --steps 9999", "ws"),
    game("CheeseWorld", WORLD, "ad"),
    // A letter and a backspace; then a door, and Ctrl-U to undo it.
    game("Haunted House", HOUSE, "d\x7f"),
    game("  a new room", HOUSE, "\r\x15"),
    game("The Night", "night --mute --level 45", "sw"),
    Subject { size: (200, 55), ..game("Room, 200x55", ROOM, "ws") },
    Subject { size: (200, 55), ..game("World, 200x55", WORLD, "ad") },
    Subject { term: "xterm-kitty", ..game("World, pixels", WORLD, "ad") },
    game("500x500 room", LARGE_ROOM, "ad"),
    game("  scrolling", OPEN_ROOM, "s"),
    game("The menu", "--mute", "sw"),
    Subject { home: homes::MANY_SAVES, ..game("  10,000 saves", "--mute", "sw") },
    Subject { home: homes::USUAL, ..CODE },
    Subject { name: "  tenfold", home: homes::TENFOLD, ..CODE },
    Subject { home: homes::USUAL, ..game("Resuming", RESUMED, "uy") },
    Subject { home: homes::TENFOLD, ..game("  tenfold", RESUMED, "uy") },
    // Enter takes the replay over, and the rest are undo and redo.
    game("A takeover", "replay daily.run --mute", "\ruy"),
];

#[derive(Default)]
struct Figures {
    first_screen: Vec<Duration>,
    keys: Vec<Duration>,
    writes: u64,
    bytes: usize,
    peak_kib: u64,
    wake_ups: Option<u64>,
}

/// One subject in one program.
struct Row {
    name: String,
    subject: &'static Subject,
    program: String,
    figures: Figures,
}

pub fn compare() {
    let row = |name, subject, program| Row { name, subject, program, figures: Figures::default() };
    let mut rows = Vec::new();
    if Path::new(NETHACK).exists() {
        rows.push(row(YARDSTICK.name.to_owned(), &YARDSTICK, NETHACK.to_owned()));
    } else {
        println!("NetHack is left out: install Debian's nethack-console to measure beside it.");
    }
    for subject in SUBJECTS {
        for (build, program) in builds() {
            rows.push(row(format!("{} {build}", subject.name), subject, program));
        }
    }
    // Taking turns spreads the machine's moods over every subject.
    for round in 0..ROUNDS {
        for Row { subject, program, figures, .. } in &mut rows {
            measure(subject, program, figures, round == 0 && program == MOUSEHOLE);
        }
    }
    println!(
        "\n{:24} key median  worst key  writes/key  bytes/key  first screen  peak memory  idle wake-ups",
        ""
    );
    for Row { name, mut figures, .. } in rows {
        println!(
            "{name:24} {:7.3} ms {:7.2} ms {:11.2} {:10} {:10.2} ms {:8.2} MiB {:>14}",
            quantile(&mut figures.keys, 0.5),
            quantile(&mut figures.keys, 1.0),
            figures.writes as f64 / figures.keys.len() as f64,
            figures.bytes / figures.keys.len(),
            quantile(&mut figures.first_screen, 0.5),
            figures.peak_kib as f64 / 1024.0,
            figures.wake_ups.map_or(String::new(), |count| count.to_string()),
        );
    }
    after_a_sound();
}

fn measure(subject: &Subject, program: &str, figures: &mut Figures, counts_idle: bool) {
    let (mut process, first_screen) = Process::start(subject, program);
    figures.first_screen.push(first_screen);
    let main_thread = format!("task/{}/io", process.child.id());
    let writes_before = process.counter(&main_thread, "syscw");
    let bytes_before = process.bytes_read;
    let keys = subject.keys.chars().cycle().take(KEYS_PER_ROUND);
    figures.keys.extend(keys.filter_map(|key| process.press(key)));
    figures.writes += process.counter(&main_thread, "syscw") - writes_before;
    figures.bytes += process.bytes_read - bytes_before;
    if counts_idle {
        figures.wake_ups = Some(process.idle_wake_ups());
    }
    // Waiting for the save counts its memory too.
    process.last_output(Duration::from_millis(600));
    figures.peak_kib = figures.peak_kib.max(process.counter("status", "VmHWM"));
    process.quit(subject);
}

fn after_a_sound() {
    let subject = game("sound", "world --level 1 --pace turns", "dd");
    let (mut process, _) = Process::start(&subject, MOUSEHOLE);
    let threads_before = process.counter("status", "Threads");
    subject.keys.chars().for_each(|key| _ = process.press(key));
    let wake_ups = process.idle_wake_ups();
    if process.counter("status", "Threads") > threads_before {
        println!("idle wake-ups after a sound has played: {wake_ups}");
    } else {
        println!("idle wake-ups after a sound: not measured, since no sound device opened");
    }
    process.quit(&subject);
}

struct Process {
    pty: Pty,
    child: Child,
    bytes_read: usize,
    _home: Home,
}

impl Process {
    /// Also gives the time from starting it to its first whole screen.
    fn start(subject: &Subject, program: &str) -> (Self, Duration) {
        let home = Home::new(subject.home);
        let (pty, pts) = pty_process::blocking::open().unwrap();
        let (columns, rows) = subject.size;
        let size = pty_process::Size::new_with_pixel(rows, columns, columns * 10, rows * 20);
        pty.resize(size).unwrap();
        let command = Command::new(program)
            .args(subject.args.split(' '))
            .current_dir(home.path())
            .envs(home.variables())
            .envs([
                ("TERM", subject.term),
                ("COLORTERM", "truecolor"),
                ("LC_ALL", "C.UTF-8"),
                ("NO_COLOR", ""),
            ])
            .env("NETHACKOPTIONS", "!legacy,!news,!autopickup,color,time,pettype:none");
        let start = Instant::now();
        let mut process =
            Self { child: command.spawn(pts).unwrap(), pty, bytes_read: 0, _home: home };
        let mut output = Vec::new();
        while !String::from_utf8_lossy(&output).contains(subject.ready) {
            output.extend(process.read(Duration::from_secs(5)).expect("no first screen came"));
        }
        while process.read(Duration::ZERO).is_some() {}
        let first_screen = start.elapsed();
        // NetHack's greeting can wait for a key.
        if program == NETHACK {
            process.press('\r');
        }
        process.last_output(5 * QUIET);
        (process, first_screen)
    }

    fn read(&mut self, timeout: Duration) -> Option<Vec<u8>> {
        let timeout = Timespec::try_from(timeout).unwrap();
        poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&timeout))
            .ok()
            .filter(|&ready| ready > 0)?;
        let mut bytes = [0; 8192];
        let count = self.pty.read(&mut bytes).ok()?;
        self.bytes_read += count;
        Some(bytes[..count].to_vec())
    }

    /// Reads until the output has paused for `quiet`, and says when the last of it came.
    fn last_output(&mut self, quiet: Duration) -> Option<Instant> {
        std::iter::from_fn(|| self.read(quiet).map(|_| Instant::now())).last()
    }

    /// The time from a key to the last byte that it causes, if it causes any.
    fn press(&mut self, key: char) -> Option<Duration> {
        let start = Instant::now();
        self.pty.write_all(&[key as u8]).unwrap();
        while self.read(QUIET).is_none() {
            if !self.is_busy() {
                return None;
            }
        }
        let first_output = Instant::now();
        Some(self.last_output(QUIET).unwrap_or(first_output) - start)
    }

    fn is_busy(&self) -> bool {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        status.is_ok_and(|status| status.contains("(running)"))
    }

    fn counter(&self, file: &str, name: &str) -> u64 {
        let text =
            fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap_or_default();
        text.lines()
            .filter_map(|line| {
                line.strip_prefix(name)?.split_whitespace().nth(1)?.parse::<u64>().ok()
            })
            .sum()
    }

    /// How often any thread runs while the screen is still, once saves and sounds have finished.
    fn idle_wake_ups(&mut self) -> u64 {
        let switches = |process: &Self| -> u64 {
            let threads = fs::read_dir(format!("/proc/{}/task", process.child.id())).unwrap();
            let status =
                |thread: fs::DirEntry| format!("task/{}/status", thread.file_name().display());
            threads
                .flatten()
                .map(|thread| process.counter(&status(thread), "voluntary_ctxt_switches"))
                .sum()
        };
        self.last_output(IDLE);
        let before = switches(self);
        self.last_output(IDLE);
        switches(self).saturating_sub(before)
    }

    /// Quits properly, or NetHack would leave its lock files behind.
    fn quit(mut self, subject: &Subject) {
        self.pty.write_all(subject.quit.as_bytes()).unwrap();
        self.last_output(10 * QUIET);
        drop(self.pty);
        self.child.wait().unwrap();
    }
}
