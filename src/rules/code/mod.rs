//! A level as one word that can be pasted into a chat. docs/sharing.md describes the format.

mod bits;
mod contents;
mod levels;
#[cfg(test)]
mod tests;
mod word;

pub use contents::{Code, ToBeat};
pub use word::{CodeError, TooLarge, encode, find};
