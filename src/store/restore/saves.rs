//! Leaves out the saves that the player has since played on from. A restored file is the newest,
//! so such a save would be resumed in place of the later one.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use crate::play::games::with_run;
use crate::play::playable::{Playable, StartFields};
use crate::play::record;
use crate::store::folders::Folders;
use crate::store::storage::MAX_RECORD_MIB;

/// A game's name, and how it began.
type Start = (&'static str, StartFields);

/// `files` are the name and text of each save in a backup.
pub fn drop_outplayed(files: &mut Vec<(String, String)>, folders: &Folders) {
    let paths = folders.storage.list(&folders.saves());
    let read_text = |path: &PathBuf| folders.storage.read_text(path, MAX_RECORD_MIB).ok();
    let texts: HashSet<_> = paths.iter().filter_map(read_text).collect();
    // Parsing is slow, and is needed only for a save that is new here.
    let own = LazyCell::new(|| moves_by_start(&texts));
    let is_outplayed = |(start, moves): (Start, String)| {
        let mut on_level = own.get(&start).into_iter().flatten();
        on_level.any(|later| later.len() > moves.len() && later.starts_with(&moves))
    };
    files.retain(|(_, text)| {
        texts.is_empty() || texts.contains(text) || !read(text).is_some_and(is_outplayed)
    });
}

fn moves_by_start(texts: &HashSet<String>) -> HashMap<Start, Vec<String>> {
    let mut by_start: HashMap<_, Vec<_>> = HashMap::new();
    for (start, moves) in texts.iter().filter_map(|text| read(text)) {
        by_start.entry(start).or_default().push(moves);
    }
    by_start
}

fn read(text: &str) -> Option<(Start, String)> {
    let run = record::read(text).ok()?;
    let game = run.game().facts().name;
    with_run!(run, run => {
        let start = run.start();
        Some(((game, start.write_start()), start.write_moves(run.history.moves()).concat()))
    })
}
