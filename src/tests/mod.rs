//! Tests that need the crate's private items.

pub mod app;
mod night_days;
mod night_levels;
mod room_levels;
mod small_hours_levels;
