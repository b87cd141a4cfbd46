//! Tests from outside the crate: the public rules, and the real binary in pipes and terminals.
//! They are one program, so that they link once.

mod command_line;
mod console;
mod night;
mod records;
mod rules;
mod sharing;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
