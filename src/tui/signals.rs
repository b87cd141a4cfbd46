//! Unix signals, hang-ups and job control.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::events::Message;

pub fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            let _ = on_signal.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Resume,
                SIGWINCH => Message::Resize,
                // Caught, a file size limit is one more failed write and not the end.
                SIGXFSZ => continue,
                _ => Message::Quit,
            });
        }
    });

    // SIGHUP does not always come. A poll that asks for nothing wakes only on a hang-up.
    let on_hang_up = sender.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        // macOS cannot poll some terminals and says so with NVAL, which is no hang-up.
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = on_hang_up.send(Message::Quit);
        }
    });
    Ok(())
}

/// False when the game leads its own session, as under `xterm -e`: no shell could wake it again.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Stops the whole job, as the terminal would have for Ctrl-Z.
pub fn stop() {
    let _ = process::kill_current_process_group(Signal::STOP);
}
