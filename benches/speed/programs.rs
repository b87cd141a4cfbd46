//! Plays whole programs in a pseudo-terminal, and reads their costs from `/proc`.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::quantile;

const MOUSEHOLE: &str = env!("CARGO_BIN_EXE_mousehole");
const NETHACK: &str = "/usr/games/nethack-console";
const ROUNDS: usize = 15;
const KEYS_PER_ROUND: usize = 60;
/// Output that has paused for this long is a whole frame.
const QUIET: Duration = Duration::from_millis(10);
const IDLE: Duration = Duration::from_secs(3);

struct Subject {
    name: &'static str,
    program: &'static str,
    args: &'static str,
    /// Part of the last thing drawn on the first screen.
    ready: &'static str,
    /// Pressed in turn, over and over.
    keys: &'static str,
    quit: &'static str,
    /// Columns and rows.
    size: (u16, u16),
}

const fn game(name: &'static str, args: &'static str, keys: &'static str) -> Subject {
    Subject { name, program: MOUSEHOLE, args, ready: "back", keys, quit: "\x03", size: (80, 24) }
}

const ROOM: &str = "room --mute --seed 7 --steps 9999";
/// Written as `den.room` in the folder that each program starts in.
const ROOM_FILE: &str = "..%.#....\n.#..#.%..\n.@....#..\n...%#...%\n";
const WORLD: &str = "world --mute --mode hard --seed 2 --pace turns";
const HOUSE: &str = "house --mute --name Al";
const LARGE_ROOM: &str =
    "room --mute --seed 7 --steps 9999 --width 500 --height 500 --walls 50000 --cheeses 10000";
/// With no walls in the way, a straight walk keeps reaching the edge of the view.
const OPEN_ROOM: &str =
    "room --mute --seed 7 --steps 9999 --width 500 --height 500 --walls 0 --cheeses 10000";

const SUBJECTS: [Subject; 11] = [
    Subject {
        name: "NetHack",
        program: NETHACK,
        args: "-u bench-Val-Hum-Fem-Law",
        ready: "Dlvl",
        keys: "hl",
        quit: "\x1b#quit\nyq\x1b\x1b\x1b",
        size: (80, 24),
    },
    game("Cheese Eater", ROOM, "ws"),
    game("  from a file", "room --mute --file den.room --steps 9999", "ws"),
    game("CheeseWorld", WORLD, "ad"),
    // A letter and a backspace; then a door, and Ctrl-U to undo it.
    game("Haunted House", HOUSE, "d\x7f"),
    game("  a new room", HOUSE, "\r\x15"),
    game("The Night", "night --mute --level 45", "sw"),
    Subject { size: (200, 55), ..game("Room, 200x55", ROOM, "ws") },
    Subject { size: (200, 55), ..game("World, 200x55", WORLD, "ad") },
    game("500x500 room", LARGE_ROOM, "ad"),
    game("  scrolling", OPEN_ROOM, "s"),
];

#[derive(Default)]
struct Figures {
    first_screen: Vec<Duration>,
    keys: Vec<Duration>,
    writes: u64,
    bytes: usize,
    peak_kib: u64,
    wake_ups: u64,
}

pub fn compare() {
    let subjects: Vec<_> =
        SUBJECTS.iter().filter(|subject| Path::new(subject.program).exists()).collect();
    if subjects.len() < SUBJECTS.len() {
        println!("NetHack is left out: install Debian's nethack-console to measure beside it.");
    }
    let mut all: Vec<Figures> = subjects.iter().map(|_| Figures::default()).collect();
    // Taking turns spreads the machine's moods over every subject.
    for round in 0..ROUNDS {
        for (subject, figures) in subjects.iter().zip(&mut all) {
            measure(subject, figures, round == 0);
        }
    }
    println!(
        "\n               key median   key 99%  writes/key  bytes/key  first screen  peak memory  idle wake-ups"
    );
    for (subject, mut figures) in subjects.iter().zip(all) {
        println!(
            "{:14} {:7.3} ms {:6.3} ms {:11.2} {:10} {:10.2} ms {:8.2} MiB {:14}",
            subject.name,
            quantile(&mut figures.keys, 0.5),
            quantile(&mut figures.keys, 0.99),
            figures.writes as f64 / figures.keys.len() as f64,
            figures.bytes / figures.keys.len(),
            quantile(&mut figures.first_screen, 0.5),
            figures.peak_kib as f64 / 1024.0,
            figures.wake_ups,
        );
    }
    after_a_sound();
}

fn measure(subject: &Subject, figures: &mut Figures, counts_idle: bool) {
    let (mut process, first_screen) = Process::start(subject);
    figures.first_screen.push(first_screen);
    let main_thread = format!("task/{}/io", process.child.id());
    let writes_before = process.counter(&main_thread, "syscw");
    let bytes_before = process.bytes_read;
    let keys = subject.keys.chars().cycle().take(KEYS_PER_ROUND);
    figures.keys.extend(keys.filter_map(|key| process.press(key)));
    figures.writes += process.counter(&main_thread, "syscw") - writes_before;
    figures.bytes += process.bytes_read - bytes_before;
    if counts_idle {
        figures.wake_ups = process.idle_wake_ups();
    }
    // Waiting for the save counts its memory too.
    process.last_output(Duration::from_millis(600));
    figures.peak_kib = figures.peak_kib.max(process.counter("status", "VmHWM"));
    process.quit(subject);
}

fn after_a_sound() {
    let subject = game("sound", "world --level 1 --pace turns", "dd");
    let (mut process, _) = Process::start(&subject);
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
    _home: tempfile::TempDir,
}

impl Process {
    /// Also gives the time from starting it to its first whole screen.
    fn start(subject: &Subject) -> (Self, Duration) {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("den.room"), ROOM_FILE).unwrap();
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(subject.size.1, subject.size.0)).unwrap();
        let command = Command::new(subject.program)
            .args(subject.args.split(' '))
            .current_dir(home.path())
            .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())))
            .envs([
                ("TERM", "xterm-256color"),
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
        let first_screen = start.elapsed();
        // NetHack's greeting can wait for a key.
        if subject.program == NETHACK {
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
        self.last_output(QUIET).map(|end| end - start)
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
