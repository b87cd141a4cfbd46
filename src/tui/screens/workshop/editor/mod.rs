//! The level editor.

mod layout;
mod overlay;

mod edited_level;
mod review;
mod screen;
mod spoiler;
mod suggestions;
mod trial;
mod view;

pub use screen::Editor;
