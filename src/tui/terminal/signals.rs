//! Unix signals and job control.

use std::io;
use std::os::unix::net::UnixStream;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::event::Event;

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
            // Caught, a file size limit is one more failed write and not the end.
            SIGXFSZ => None,
            _ => Some(Event::Quit),
        })
    }
}

/// False when the game leads its own session, as under `xterm -e`: no shell could wake it again.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// True after `bg`, when touching the terminal would stop the game where no signal can end it.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != process::getpgrp())
}

/// Stops the whole job, as the terminal would have for Ctrl-Z.
pub fn stop() {
    let _ = process::kill_current_process_group(Signal::STOP);
}
