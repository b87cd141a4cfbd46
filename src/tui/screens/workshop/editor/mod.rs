//! The level editor.

mod layout;
mod overlay;
mod palette;
mod screen;
pub mod study;
mod suggestions;
mod trial;
mod view;
mod work;

pub use screen::Editor;
