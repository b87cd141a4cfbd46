//! Standard output that waits for a slow terminal.

use std::io::{self, Write};

/// Another program may have left the terminal non-blocking, and then a write fails whenever its
/// buffer is full. That flag is shared with the other program, so this waits and leaves it set.
pub struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retry_while_full(|| io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        retry_while_full(|| io::stdout().flush())
    }
}

fn retry_while_full<T>(write: impl Fn() -> io::Result<T>) -> io::Result<T> {
    loop {
        match write() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => wait_until_writable(),
            result => return result,
        }
    }
}

#[cfg(unix)]
fn wait_until_writable() {
    use std::os::fd::AsRawFd;

    use filedescriptor::{POLLOUT, poll, pollfd};

    // If the terminal has gone, the next write says so.
    let _ = poll(&mut [pollfd { fd: io::stdout().as_raw_fd(), events: POLLOUT, revents: 0 }], None);
}

#[cfg(not(unix))]
fn wait_until_writable() {
    std::thread::yield_now();
}
