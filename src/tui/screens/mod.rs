//! The screens: those that every game shares, and a folder for each game.

mod calendar;
mod deal;
mod dialogs;
mod game;
pub mod help;
mod house;
pub mod menu;
mod menu_layout;
mod night;
pub mod opening;
mod paste;
mod puzzle;
mod replay;
mod room;
mod settings;
mod stage;
mod workshop;
mod world;
