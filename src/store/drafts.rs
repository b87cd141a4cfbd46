//! `drafts/`: one file for each level that is in the editor, or was left there without being kept.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::folders::with_slashes;
use crate::play::file_version::FileVersion;
use crate::rules::games::Kind;
use crate::rules::item::Item;
use crate::rules::level_file::MAX_TITLE_WIDTH;
use crate::rules::raw_level::RawLevel;
use crate::rules::room::MAX_SIDE;
use crate::text;

#[derive(Clone)]
pub struct Draft {
    /// The name of its file. Each editor picks a new one, so that two copies of the game never share a file.
    pub name: String,
    pub raw_level: Arc<RawLevel>,
    /// The level file that it is a change to, as it was when the change began.
    pub file: Option<FileVersion>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    game: String,
    /// Its file in My levels, from that folder and with `/`, so that a backup takes it to any home.
    level: Option<String>,
    /// The whole path of any other file. Earlier releases wrote this for every file.
    file: Option<String>,
    /// Of that file's text. Earlier releases wrote none.
    checksum: Option<u32>,
    title: String,
    notes: String,
    carry: Option<String>,
    rows: String,
}

impl Document for DraftFile {
    type Change = Self;

    fn apply(&mut self, new: &Self) {
        self.clone_from(new);
    }
}

impl Draft {
    /// `levels` is the folder of My levels.
    pub fn parse(name: String, text: &str, levels: &Path) -> Result<Self, String> {
        let DraftFile { game, level, file, checksum, title, notes, carry, rows } =
            DraftFile::parse(text)?;
        let carried = carry.as_deref().map(Item::from_str).transpose();
        let carried = carried.map_err(|error| error.to_string())?;
        let is_row = |row: &str| row.chars().count() <= MAX_SIDE && text::printable(row) == row;
        let is_grid = rows.lines().count() <= MAX_SIDE && rows.lines().all(is_row);
        let title = text::one_line(&title, MAX_TITLE_WIDTH);
        let raw_level = Kind::named(&game).filter(|_| is_grid).map(|kind| RawLevel {
            notes,
            carried,
            ..RawLevel::from_rows(kind, &title, &rows)
        });
        let raw_level = raw_level.filter(RawLevel::could_be_drawn).ok_or("it holds no level")?;
        let in_levels = level.map(|name| levels.join(PathBuf::from_iter(name.split('/'))));
        let path = in_levels.or(file.map(PathBuf::from));
        let file = path.map(|path| FileVersion { path, checksum });
        Ok(Self { name, raw_level: raw_level.into(), file })
    }

    pub fn to_text(&self, levels: &Path) -> String {
        let (raw_level, path) = (&self.raw_level, self.file.as_ref().map(|file| &file.path));
        let in_levels = path.and_then(|path| path.strip_prefix(levels).ok());
        let elsewhere = path.filter(|_| in_levels.is_none());
        let file = DraftFile {
            game: raw_level.kind.name().to_owned(),
            level: in_levels.map(with_slashes),
            file: elsewhere.and_then(|path| path.to_str()).map(str::to_owned),
            checksum: self.file.as_ref().and_then(|file| file.checksum),
            title: raw_level.title.clone(),
            notes: raw_level.notes.clone(),
            carry: raw_level.carried.map(|item| item.to_string()),
            rows: raw_level.rows(),
        };
        file.to_text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_names_a_carried_item_only_if_there_is_one() {
        for carried in [None, Some(Item::Fridge)] {
            let raw_level =
                RawLevel { carried, ..RawLevel::from_rows(Kind::Night, "", "@=.\n...\n...") };
            let draft = Draft { name: String::new(), raw_level: raw_level.into(), file: None };
            let levels = Path::new("levels");
            let text = draft.to_text(levels);
            assert_eq!(text.contains("carry"), carried.is_some());
            assert_eq!(
                Draft::parse(String::new(), &text, levels).unwrap().raw_level,
                draft.raw_level
            );
        }
    }
}
