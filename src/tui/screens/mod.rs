//! The screens: those that every game shares, and a folder for each game.

mod calendar;
mod deal;
mod dialogs;
mod game;
pub mod help;
mod house;
mod levels;
pub mod menu;
mod night;
pub mod opening;
mod paste;
mod puzzle;
mod replay;
mod room;
mod settings;
mod short_list;
mod stage;
mod workshop;
mod world;
