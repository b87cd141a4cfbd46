//! The full-screen front end.

mod app;
mod autosave;
mod context;
mod demo;
mod event_loop;
mod help_topic;
mod input;
mod job;
mod key_hint;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workers;

pub use event_loop::play;
