//! Escape codes out, and escape codes in. Nothing here calls the operating system.

mod ascii;
pub mod backend;
mod colour;
pub mod event;
#[cfg(any(unix, target_family = "wasm"))]
pub mod parser;
mod pen;
#[cfg(any(unix, target_family = "wasm"))]
mod sequence;
