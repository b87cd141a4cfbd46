//! Where the player's files are.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::storage::Storage;

/// The files that a running copy locks while it changes the profile, and the library.
pub const PROFILE_LOCK: &str = ".lock";
pub const LIBRARY_LOCK: &str = ".library-lock";

#[derive(Clone)]
pub struct Folders {
    pub storage: Arc<dyn Storage>,
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The data folder and those in it, but not the packs.
    pub fn all_data(&self) -> [PathBuf; 5] {
        [self.data.clone(), self.saves(), self.drafts(), self.levels(), self.runs()]
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn runs(&self) -> PathBuf {
        self.data.join("runs")
    }
}

/// A path within one of the folders, as it is written for every system.
pub fn with_slashes(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
}
