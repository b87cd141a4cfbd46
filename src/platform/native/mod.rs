//! A process in a real terminal, on Unix or Windows.

#[cfg(has_sound)]
mod audio_device;
mod clipboard;
mod detect;
pub mod disk;
mod environment;
mod event_loop;
mod guard;
mod kitty;
mod output;
mod speaker;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
mod windows;
mod workers;

pub use event_loop::play;
#[cfg(unix)]
use unix::events::Events;
#[cfg(windows)]
use windows::events::Events;

/// Makes the terminal stdin, in place of a pipe or a file that has been read to its end.
pub fn reopen_stdin() -> std::io::Result<()> {
    #[cfg(unix)]
    return Ok(rustix::stdio::dup2_stdin(std::fs::File::open("/dev/tty")?)?);
    #[cfg(not(unix))]
    Err(std::io::ErrorKind::Unsupported.into())
}
