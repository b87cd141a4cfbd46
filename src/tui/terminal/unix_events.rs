//! Waits for keys, signals and other threads, all in one `poll` on the loop's own thread.

use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

// Unlike the system's `poll`, this one works on macOS's terminals.
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::event::{Event, Waker};
use super::parser::{GRACE, Parser};
use super::signals::{self, Signals};

pub struct Events {
    signals: Signals,
    wake_socket: Arc<UnixStream>,
    parser: Parser,
    last_read: Instant,
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        write.set_nonblocking(true)?;
        Ok(Self {
            wake_socket: Arc::new(write.try_clone()?),
            signals: Signals::catch(read, write)?,
            parser: Parser::default(),
            last_read: Instant::now(),
        })
    }

    pub fn waker(&self) -> Waker {
        let socket = self.wake_socket.clone();
        Arc::new(move || drop(socket.as_ref().write(&[0])))
    }

    /// Whatever has come by the end of `timeout`. That may be nothing, and sooner.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Event> {
        let grace =
            self.parser.is_waiting().then(|| GRACE.saturating_sub(self.last_read.elapsed()));
        // `poll` counts whole milliseconds, and rounding down would make the loop spin.
        let timeout =
            timeout.into_iter().chain(grace).min().map(|t| t + Duration::from_micros(999));
        let mut sources = [self.signals.socket().as_raw_fd(), io::stdin().as_raw_fd()]
            .map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        let was_interrupted = poll(&mut sources, timeout).is_err();
        let [has_signal, has_input] = sources.map(|source| source.revents != 0);

        if has_signal || was_interrupted {
            // Input can wait a turn: after a stop, the terminal may no longer be ours to read.
            self.signals.take().collect()
        } else if has_input {
            self.read()
        } else if grace.is_some() && self.last_read.elapsed() >= GRACE {
            self.parser.pause()
        } else {
            Vec::new()
        }
    }

    /// Stays stopped until the game is in the foreground again. False if it was told to quit.
    pub fn wait_for_foreground(&mut self) -> bool {
        while signals::is_in_background() {
            // `kill` wakes a stopped job with a second signal, and either may be handled first.
            std::thread::sleep(Duration::from_millis(100));
            if self.signals.take().any(|event| event == Event::Quit) {
                return false;
            }
            if signals::is_in_background() {
                signals::stop();
            }
        }
        true
    }

    fn read(&mut self) -> Vec<Event> {
        let mut bytes = [0; 4096];
        self.last_read = Instant::now();
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(count @ 1..) => self.parser.feed(&bytes[..count]),
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            // The terminal has gone, which SIGHUP does not always say.
            _ => vec![Event::Quit],
        }
    }
}
