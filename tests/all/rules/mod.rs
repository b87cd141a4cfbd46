mod deals;
mod history;
pub mod house;
mod level_files;
mod room;
mod solvers;
mod world;
