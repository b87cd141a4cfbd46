mod deals;
mod history;
pub mod house;
mod level_files;
mod night;
mod pasted;
mod room;
mod solvers;
mod world;
