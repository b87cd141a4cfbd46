//! Writes the man pages, for packaging.

use std::io;
use std::path::Path;

use clap::Command;
use clap_mangen::Man;

const GAMES_SECTION: &str = "6";

pub fn write(program: Command, folder: &Path) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    write_with_subcommands(&program, folder)
}

fn write_with_subcommands(command: &Command, folder: &Path) -> io::Result<()> {
    Man::new(command.clone()).section(GAMES_SECTION).generate_to(folder)?;
    let mut shown = command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set());
    shown.try_for_each(|subcommand| write_with_subcommands(subcommand, folder))
}
