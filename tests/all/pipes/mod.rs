//! The real binary, with its input and output in pipes.

#[cfg(target_os = "linux")]
mod backups;
mod command_line;
mod console;
mod described;
mod docs;
mod house;
mod night;
mod records;
mod rooms;
mod sharing;
