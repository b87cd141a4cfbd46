//! The level editor.

mod edited_level;
mod editing;
mod layout;
mod overlay;
mod review;
mod screen;
mod spoiler;
mod suggestions;
mod trial;
mod view;

pub use editing::Editor;
