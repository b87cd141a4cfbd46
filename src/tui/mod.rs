//! The full-screen front end: keys and time in, frames and effects out.

pub mod app;
mod autosave;
pub mod capabilities;
pub mod context;
mod demo;
pub mod event;
mod help_topic;
pub mod input;
mod key_hint;
mod repeats;
pub mod screen;
pub mod screens;
pub mod sprite_layer;
pub mod surface;
pub mod theme;
pub mod widgets;
