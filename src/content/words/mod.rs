//! Games, events and results as sentences, for both front ends.
//!
//! Scripts match on the characters' speech, the warnings and the cheese count: never reword them.

pub mod browser;
pub mod campaign;
pub mod cats;
pub mod console;
pub mod daily;
pub mod describe;
pub mod game;
pub mod house;
pub mod look;
pub mod menu;
pub mod messages;
pub mod night;
pub mod origin;

pub mod packs;
pub mod puzzle;
pub mod room;
pub mod sharing;
pub mod speech;
pub mod tricks;
pub mod workshop;
pub mod world;
