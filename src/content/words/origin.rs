//! Where a level came from, as a label and as the command that gets it again.

use std::path::MAIN_SEPARATOR;

use crate::play::campaign::Entrance;
use crate::play::origin::{Origin, STDIN};
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::run::Run;
use crate::rules::world::World;
use crate::text;

/// A few words for the top of the screen.
pub fn label<G: Playable>(origin: &Origin<G>) -> String {
    match origin {
        Origin::Dealt { recipe, seed } => match G::recipe_label(*recipe) {
            Some(label) => format!("{label}, seed {seed}"),
            None => format!("seed {seed}"),
        },
        Origin::Level(_) | Origin::Daily(_) => origin.to_string(),
        Origin::File(path) if path == STDIN => "from stdin".to_owned(),
        Origin::File(path) => text::one_line(path.rsplit(['/', '\\']).next().unwrap_or(path), 24),
        Origin::BuiltIn => String::new(),
        Origin::Code { .. } => "from a code".to_owned(),
        Origin::Pack(place) => {
            let (name, all) = (text::one_line(&place.pack.name, 24), place.pack.levels.len());
            format!("{name}, {} of {all}", place.number())
        }
        Origin::Editor => "from the editor".to_owned(),
        Origin::Record => "from a record".to_owned(),
    }
}

/// "The Night, Doorstop", or "CheeseWorld, hard, seed 7" for a level with no title.
pub fn caption<G: Puzzle>(run: &Run<G>) -> String {
    match run.start().title() {
        "" => format!("{}, {}", G::TITLE, label(&run.origin)),
        title => format!("{}, {}", G::TITLE, text::one_line(title, 24)),
    }
}

/// "level 2, Snap"
pub fn level_name<G: Playable>(number: usize) -> String {
    format!("{}, {}", Origin::<G>::Level(number), G::LEVELS.title(number))
}

pub fn command<G: Playable>(origin: &Origin<G>) -> String {
    let options = match origin {
        Origin::Dealt { recipe, seed } => format!("{} --seed {seed}", G::recipe_options(*recipe)),
        Origin::Level(number) => format!(" --level {number}"),
        Origin::Daily(date) if G::NAME == World::NAME => {
            return format!("mousehole daily --date {date}");
        }
        Origin::Daily(date) => return format!("mousehole daily {} --date {date}", G::NAME),
        Origin::File(path) if path == STDIN => format!(" --file {STDIN}"),
        Origin::File(path) => format!(" --file {}", path_argument(path, MAIN_SEPARATOR == '\\')),
        Origin::BuiltIn => String::new(),
        Origin::Code { word, .. } => return play_command(word),
        Origin::Pack(place) => return command(&Origin::<G>::outside_pack(place)),
        Origin::Editor => return format!("mousehole edit {}", G::NAME),
        Origin::Record => return "mousehole replay FILE".to_owned(),
    };
    format!("mousehole {}{options}", G::NAME)
}

/// [`command`], with the item that the run began with, where the level need not hold it.
pub fn command_with_item<G: Puzzle>(run: &Run<G>) -> String {
    let command = command(&run.origin);
    let origin = match &run.origin {
        Origin::Pack(place) => &Origin::outside_pack(place),
        origin => origin,
    };
    match (origin, run.start().raw_level().carried) {
        (&Origin::Level(level), _) if !Entrance::takes_item(level) => command,
        (Origin::File(_) | Origin::Level(_), Some(item)) => format!("{command} --carry {item}"),
        _ => command,
    }
}

pub fn play_command(code: &str) -> String {
    format!("mousehole play {code}")
}

/// A path as one word for the shell, which cannot be taken for an option.
pub fn path_argument(path: &str, is_windows: bool) -> String {
    let here = if path.starts_with('-') { "./" } else { "" };
    let path = format!("{here}{}", text::printable(path));
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c));
    match (is_windows, is_plain) {
        (true, true) => path,
        // Both cmd and PowerShell take double quotes, and no Windows file name holds one.
        (true, false) => format!("\"{path}\""),
        (false, _) => shlex::try_quote(&path).unwrap_or_default().into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_quoted_for_its_shell_and_is_never_an_option() {
        for (path, unix, windows) in [
            ("a.room", "a.room", "a.room"),
            ("-a.room", "./-a.room", "./-a.room"),
            ("my room", "'my room'", "\"my room\""),
            ("a&b", "'a&b'", "\"a&b\""),
        ] {
            assert_eq!([path_argument(path, false), path_argument(path, true)], [unix, windows]);
        }
        assert_eq!(path_argument(r"C:\levels\a.room", true), r"C:\levels\a.room");
    }
}
