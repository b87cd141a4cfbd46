//! Unix signals and job control.

use std::io;
use std::os::unix::net::UnixStream;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use crate::platform::ansi::event::Event;

/// Each signal writes a byte to a socket, which the loop waits on beside the terminal.
pub struct Signals(SignalDelivery<UnixStream, SignalOnly>);

impl Signals {
    pub fn catch(read: UnixStream, write: UnixStream) -> io::Result<Self> {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
        SignalDelivery::with_pipe(read, write, SignalOnly, caught).map(Self)
    }

    pub fn socket(&self) -> &UnixStream {
        self.0.get_read()
    }

    /// Also empties the socket.
    pub fn take(&mut self) -> impl Iterator<Item = Event> {
        self.0.pending().filter_map(|signal| match signal {
            SIGTSTP => Some(Event::Suspend),
            SIGCONT => Some(Event::Resume),
            SIGWINCH => Some(Event::Resize),
            // Caught so that a write past the file size limit fails, and does not kill the game.
            SIGXFSZ => None,
            _ => Some(Event::Quit),
        })
    }
}

/// False when the game leads its own session, as under `xterm -e`: no shell could resume it.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// True after `bg` or `&`, when using the terminal would stop the game. `None` if no session has it.
pub fn is_in_background() -> Option<bool> {
    let foreground = rustix::termios::tcgetpgrp(io::stdin()).ok()?;
    Some(foreground != process::getpgrp())
}

/// Stops the whole job, as the terminal would have for Ctrl-Z.
pub fn stop() {
    let _ = process::kill_current_process_group(Signal::STOP);
}
