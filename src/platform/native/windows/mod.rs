//! Input on Windows. The parts that call nothing of Windows' are tested on every system.

#[cfg(windows)]
mod control;
#[cfg(windows)]
pub mod events;
mod keys;
mod paste;
