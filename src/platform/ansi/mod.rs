//! Escape codes out, and escape codes in. Nothing here calls the operating system.

mod ascii;
pub mod backend;
mod colour;
pub mod event;
#[cfg(unix)]
pub mod parser;
mod pen;
#[cfg(unix)]
mod sequence;
