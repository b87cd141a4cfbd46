//! `-` in place of a file.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use color_eyre::eyre::{Result, ensure};

use crate::platform::native::{self, disk::Disk};
use crate::play::origin::STDIN;
use crate::store::storage::{self, Storage};

pub fn is_named(path: impl AsRef<Path>) -> bool {
    path.as_ref().as_os_str() == STDIN
}

/// What errors and notices call the file.
pub fn name_of(path: &Path) -> String {
    if is_named(path) { "stdin".to_owned() } else { path.display().to_string() }
}

/// A file's text, or all of stdin.
pub fn read_text(path: &Path, max_mib: u64) -> io::Result<String> {
    if !is_named(path) {
        return Disk.read_text(path, max_mib);
    }
    let mut bytes = Vec::new();
    io::stdin().take((max_mib << 20) + 1).read_to_end(&mut bytes)?;
    storage::decode_text(&bytes, max_mib)
}

/// Once stdin has been read to its end, the keys have to come from the terminal.
pub fn switch_to_terminal() -> Result<()> {
    let has_keys =
        io::stdin().is_terminal() || (io::stdout().is_terminal() && native::reopen_stdin().is_ok());
    ensure!(
        has_keys,
        "stdin held the level, and there is no terminal to take the moves from; name a file or a \
        code in place of `{STDIN}`"
    );
    Ok(())
}
