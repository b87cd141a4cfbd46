//! Everything between ratatui and a real terminal. No other folder knows an escape code.

pub mod backend;
pub mod capabilities;
pub mod clipboard;
mod colour;
#[cfg(any(not(unix), test))]
mod crossterm_events;
mod environment;
pub mod event;
pub mod guard;
pub mod output;
#[cfg(unix)]
mod parser;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
pub mod signals;
#[cfg(unix)]
mod unix_events;

#[cfg(not(unix))]
pub use crossterm_events::Events;
#[cfg(unix)]
pub use unix_events::Events;
