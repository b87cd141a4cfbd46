//! What differs by machine: the loop, the terminal, threads, the disk and the speaker.
//!
//! A platform brings the [`App`](crate::tui::app::App) keys and time, draws its frames, and
//! carries out its [`Effect`](crate::tui::context::Effect)s. No other folder has a `cfg` for an
//! operating system.

#[cfg(not(target_family = "wasm"))]
pub mod ansi;
#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(test)]
pub mod test;
#[cfg(target_family = "wasm")]
#[warn(dead_code)]
mod web;
