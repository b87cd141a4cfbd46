//! Input on Windows.

pub mod events;
