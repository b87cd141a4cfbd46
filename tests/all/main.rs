//! Tests from outside the crate: the public rules, and the real binary in pipes and in terminals.
//! They are one program, so that they link once.

mod pipes;
mod rules;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
