//! Waits for keys, signals and other threads, all in one `poll` on the loop's own thread.

use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

// Unlike the system's `poll`, this one works on macOS's terminals.
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::signals::{self, Signals};
use crate::platform::ansi::event::{Event, Waker};
use crate::platform::ansi::parser::Parser;

pub struct Events {
    signals: Signals,
    wake_socket: Arc<UnixStream>,
    parser: Parser,
    /// The parser's times are measured from this.
    start: Instant,
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        write.set_nonblocking(true)?;
        Ok(Self {
            wake_socket: Arc::new(write.try_clone()?),
            signals: Signals::catch(read, write)?,
            parser: Parser::default(),
            start: Instant::now(),
        })
    }

    pub fn waker(&self) -> Waker {
        let socket = self.wake_socket.clone();
        Arc::new(move || drop(socket.as_ref().write(&[0])))
    }

    /// Waits at most `timeout` for events. It may return early with none.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Event> {
        let parser_timeout =
            self.parser.deadline().map(|at| at.saturating_sub(self.start.elapsed()));
        // `poll` counts whole milliseconds, and rounding down would make the loop spin.
        let timeout =
            timeout.into_iter().chain(parser_timeout).min().map(|t| t + Duration::from_micros(999));
        let mut sources = [self.signals.socket().as_raw_fd(), io::stdin().as_raw_fd()]
            .map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        let was_interrupted = poll(&mut sources, timeout).is_err();
        let [has_signal, has_input] = sources.map(|source| source.revents != 0);

        if has_signal || was_interrupted {
            // Signals come first: after a stop the game may be in the background, and must not read.
            self.signals.take().collect()
        } else if has_input {
            self.read()
        } else {
            self.parser.tick(self.start.elapsed())
        }
    }

    /// Returns once the game is in the foreground, or with false if it must quit first.
    ///
    /// It does not stop itself, since a stopped job cannot act on `kill`. It checks on a timer,
    /// since `fg` need not send a signal to a job that is running.
    pub fn wait_for_foreground(&mut self) -> bool {
        while signals::is_in_background() == Some(true) {
            std::thread::sleep(Duration::from_millis(100));
            let has_lost_terminal = signals::is_in_background().is_none();
            if has_lost_terminal || self.signals.take().any(|event| event == Event::Quit) {
                return false;
            }
        }
        true
    }

    fn read(&mut self) -> Vec<Event> {
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(count @ 1..) => self.parser.feed(&bytes[..count], self.start.elapsed()),
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            // The terminal has gone, and SIGHUP is not always sent.
            _ => vec![Event::Quit],
        }
    }
}
