//! A folder that `--file` names, which is a pack.

use std::path::Path;
use std::sync::Arc;

use color_eyre::eyre::{Result, WrapErr, bail, ensure};

use super::game::Options;
use crate::platform::native::disk::Disk;
use crate::play::grid_key::GridKey;
use crate::play::pack::{Pack, PackLevel, PackSource};
use crate::rules::games::Kind;
use crate::rules::night::Night;
use crate::rules::raw_level::RawLevel;
use crate::store::library::Listing;
use crate::text;

/// Reads it as My levels would, so it may mix games. `--steps` and `--carry` go for every level
/// that they suit.
pub fn load(folder: &Path, options: &Options, notices: &mut Vec<String>) -> Result<Arc<Pack>> {
    // A listing takes a folder that cannot be read for an empty one.
    folder.read_dir().wrap_err_with(|| folder.display().to_string())?;
    let listing = Listing::of_pack(&Disk, folder, &|| true);
    if let Some(fault) = listing.fault() {
        bail!("{}: {fault}", folder.display());
    }
    let mut levels = Vec::new();
    for file in &listing.files {
        let named = |words: String| text::printable(&format!("{}: {words}", file.path().display()));
        let Some(mut entry) = file.pack_level() else {
            notices.push(named("it is no level, so it is left out".to_owned()));
            continue;
        };
        notices.extend(file.notices.iter().map(|notice| named(notice.to_string())));
        entry.steps = options.steps.filter(|_| entry.level.kind == Kind::Room).or(entry.steps);
        if let Some(item) = options.carry.filter(|_| entry.level.kind.has_items()) {
            let mut board: Night = entry.level.level()?;
            board.carry(item).wrap_err_with(|| file.path().display().to_string())?;
            let level = RawLevel::of(entry.level.kind, &board);
            let source = PackSource::File(file.path().display().to_string());
            entry =
                PackLevel { score_key: GridKey::of(&level), level: level.into(), source, ..entry };
        }
        levels.push(entry);
    }
    ensure!(!levels.is_empty(), "{}: this folder holds no level", folder.display());
    // The folder may be given as `.`, which is no name.
    let name = Listing::name_of(&Disk, &folder.canonicalize().unwrap_or(listing.folder));
    Ok(Pack { name, is_named: true, levels, fault: None }.into())
}
