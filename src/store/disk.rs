//! The player's folders: reading a profile from them, and making changes in them.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use strum::VariantArray;

use super::days::{self, Days};
use super::document::Document;
use super::drafts::Draft;
use super::files;
use super::journal::{self, Journal};
use super::profile::{Change, Profile};
use super::saves::Save;
use super::scores::Scores;
use super::settings::{self, Settings};
use super::shelves::{ShelfJob, Shelves};
use super::unfinished::Unfinished;
use crate::play::games::{GameId, with_game};
use crate::play::playable::Playable;
use crate::play::record;

pub struct Disk {
    config: PathBuf,
    data: PathBuf,
    saves: Unfinished,
    drafts: Unfinished,
    reader: Reader,
}

/// Reads files, and moves those that cannot be used out of the way.
#[derive(Default)]
struct Reader {
    leaves_files_alone: bool,
    notices: Vec<String>,
}

impl Disk {
    pub fn in_usual_folders() -> io::Result<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
        let [config, data] = [base.config_dir(), base.data_dir()].map(|dir| dir.join("mousehole"));
        let [saves, drafts] = ["saves", "drafts"].map(|name| Unfinished::new(data.join(name)));
        Ok(Self { config, data, saves, drafts, reader: Reader::default() })
    }

    /// Reads what it can, and tidies up unless the player `is_watching`. A file that cannot be read
    /// now cannot be updated either, and that is when the player hears of it.
    pub fn load(&mut self, is_watching: bool) -> Profile {
        let Self { config, data, saves, drafts, reader } = self;
        reader.leaves_files_alone = is_watching;
        if !is_watching {
            let folders = [&*config, data, &saves.path, &drafts.path];
            folders.iter().for_each(|dir| files::clear_leftovers(dir, true));
        }
        let score_files: BTreeSet<_> =
            GameId::VARIANTS.iter().map(|game| with_game!(game, G => G::SCORES)).collect();
        let mut profile = Profile {
            settings: reader.document(&config.join(settings::FILE)),
            scores: score_files
                .iter()
                .map(|&file| (file, reader.document(&data.join(file))))
                .collect(),
            days: reader.document(&data.join(days::FILE)),
            journal: reader.document(&data.join(journal::FILE)),
            saves: reader.folder(saves, Save::parse),
            drafts: reader.folder(drafts, Draft::parse),
        };
        // Earlier releases saved games that had no moves, and those must not hide the real ones.
        profile.saves.sort_by_key(|save| !save.run.has_moves());
        reader.leaves_files_alone = false;
        profile
    }

    /// What the player should be told about files that were kept aside.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reader.notices)
    }

    /// Makes the changes in order, and leaves in `changes` those that have to be tried again.
    pub fn apply(&mut self, changes: &mut Vec<Change>) -> io::Result<()> {
        let _lock = self.lock();
        let (mut failure, mut lost_progress) = (Ok(()), false);
        // A save goes only once whatever takes its place, a newer save or a score, is safe.
        changes.sort_by_key(Change::is_removal);
        changes.retain(|change| {
            if lost_progress && change.is_removal() {
                return true;
            }
            let Err(error) = self.make(change) else { return false };
            lost_progress |= !matches!(change, Change::Setting(_));
            failure = Err(error);
            true
        });
        failure
    }

    fn make(&mut self, change: &Change) -> io::Result<()> {
        let Self { config, data, saves, drafts, reader } = self;
        match change {
            Change::Setting(new) => reader.update::<Settings>(&config.join(settings::FILE), new),
            Change::Score(new) => reader.update::<Scores>(&data.join(new.file), new),
            Change::Day(new) => reader.update::<Days>(&data.join(days::FILE), new),
            Change::Journal(new) => reader.update::<Journal>(&data.join(journal::FILE), new),
            Change::Save(save) => saves.write(&save.name, &record::write(&save.run)),
            Change::Forget(name) => saves.remove(name),
            Change::Draft(draft) => drafts.write(&draft.name, &draft.to_text()),
            Change::Discard(name) => drafts.remove(name),
        }
    }

    /// Gives whatever the player should be told of it.
    pub fn run_job(&self, job: ShelfJob) -> Option<String> {
        let _lock = self.lock();
        job(&Shelves::in_folder(&self.data))
    }

    /// Keeps other copies of the game out until it is dropped. A copy that was stopped while it
    /// held the lock must not hang this one, so the wait has an end.
    fn lock(&self) -> Option<File> {
        files::make_folder(&self.data).ok()?;
        let file = File::create(self.data.join(".lock")).ok()?;
        for _ in 0..500 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
                _ => break,
            }
        }
        Some(file)
    }
}

impl Reader {
    fn document<D: Document>(&mut self, path: &Path) -> D {
        self.read(path, D::parse).ok().flatten().unwrap_or_default()
    }

    fn folder<T>(
        &mut self,
        folder: &mut Unfinished,
        parse: fn(String, &str) -> Result<T, String>,
    ) -> Vec<T> {
        let paths = folder.files();
        let read = |path| self.read(path, |text| parse(folder.see(path, text), text)).ok()?;
        paths.iter().map(PathBuf::as_path).filter_map(read).collect()
    }

    fn update<D: Document>(&mut self, path: &Path, change: &D::Change) -> io::Result<()> {
        let old = self.read(path, D::parse)?.unwrap_or_default();
        let mut new = old.clone();
        new.apply(change);
        if new == old { Ok(()) } else { files::write(path, &new.to_text()) }
    }

    /// Gives nothing for a file that is missing, or that was unusable and has been kept aside.
    fn read<T>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        let cause = match files::read_text(path, files::MAX_RECORD_MIB).map(|text| parse(&text)) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Ok(Err(cause)) => cause,
            Err(error) if error.kind() == ErrorKind::FileTooLarge => error.to_string(),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(error),
        };
        if !self.leaves_files_alone {
            let mut names = (1..).map(|number| path.with_extension(format!("toml.kept-{number}")));
            let aside = names.find(|name| !name.exists()).expect("there is no end to the names");
            fs::rename(path, &aside)?;
            let aside = aside.display();
            self.notices
                .push(format!("A file could not be used and is kept aside as {aside} ({cause})."));
        }
        Ok(None)
    }
}
