//! Reading, writing, checking and painting a raw level, which depend on its game's rules.

use strum::VariantArray;

use super::file_version::{FileVersion, Whereabouts};
use super::games::room::MAX_STEPS;
use super::games::with_kind;
use super::puzzle::Puzzle;
use crate::rules::games::Kind;
use crate::rules::grid::Position;
use crate::rules::item::Item;
use crate::rules::level_file::{self, GridRules, LevelError, LevelFile, LevelFormat, Notice};
use crate::rules::night::Piece;
use crate::rules::raw_level::{FLOOR, RawLevel};
use crate::rules::world;

/// Starts the comment that holds the command which deals a level, and so names its game.
pub const COMMAND_MARK: &str = "; mousehole ";

/// Where a level that is to be edited came from.
#[derive(Clone, PartialEq, Eq)]
pub enum LevelSource {
    /// An empty level from the menu.
    Blank,
    /// The level in play, whether its route has been shown, and whether it has ever been won.
    Game {
        is_hinted: bool,
        is_won: bool,
        whereabouts: Option<Whereabouts>,
    },
    /// Text that is stored nowhere else.
    Paste,
    /// The command line, whose user may have forgotten a draft.
    Command,
    File(FileVersion),
    /// The draft of this name, and the file that it is a change to.
    Draft(String, Option<FileVersion>),
}

impl Kind {
    pub fn blank(self) -> RawLevel {
        let (width, height) = match self {
            Self::World => (world::SIDE, world::SIDE),
            Self::Night => (6, 6),
            Self::Room => (14, 8),
        };
        RawLevel::blank(self, width, height)
    }

    pub fn has_items(self) -> bool {
        self.grid_rules().has_items()
    }

    /// The glyphs that a level must have.
    fn required_glyphs(self) -> &'static str {
        if self == Self::Room { "@" } else { "@H" }
    }

    /// Whether a level can have only one of this glyph.
    fn is_single(self, glyph: char) -> bool {
        match self {
            Self::Night => Piece::from_glyph(glyph).is_some_and(|(piece, _)| piece.is_single()),
            _ => self.required_glyphs().contains(glyph),
        }
    }

    fn grid_rules(self) -> GridRules<'static> {
        with_kind!(self, G => <G as Puzzle>::Level::GRID_RULES)
    }
}

/// A level file's text with its title changed, added or removed, and all else as it was.
pub fn retitle(source: &str, kind: Kind, title: &str) -> Result<String, LevelError> {
    level_file::retitle(source, kind.grid_rules(), title)
}

impl RawLevel {
    /// Reads a level file. It may lack pieces, but it must be a grid that the editor could draw.
    /// Also gives what the reader had to assume.
    pub fn read(kind: Kind, source: &str) -> Result<(Self, Vec<Notice>), LevelError> {
        let rules = kind.grid_rules();
        let file = LevelFile::read(source, rules)?;
        let (title, notes, notices) =
            (file.title.clone(), file.notes.clone(), file.notices.clone());
        let mut raw_level =
            Self { kind, title, glyphs: file.glyphs.clone(), carried: file.carried, notes };
        if !rules.takes_any_glyph {
            for at in raw_level.glyphs.positions() {
                raw_level.glyphs[at].make_ascii_uppercase();
            }
        }
        match with_kind!(kind, G => <G as Puzzle>::Level::from_file(file).err()) {
            Some(error) if !raw_level.could_be_drawn() => Err(error),
            _ => Ok((raw_level, notices)),
        }
    }

    /// Reads a level file as the game that a comment in it names, or else the first that accepts it.
    pub fn read_any(source: &str) -> Result<(Self, Vec<Notice>), LevelError> {
        let command = source.lines().find_map(|line| line.strip_prefix(COMMAND_MARK));
        if let Some(kind) = command.and_then(|words| Kind::named(words.split(' ').next()?)) {
            return Self::read(kind, source);
        }
        let read_finished = |kind| {
            let (raw_level, notices) = Self::read(kind, source)?;
            raw_level.check().map(|()| (raw_level, notices))
        };
        // Only the Night has items, though its board may pass for another game's.
        if let Ok(reading) = read_finished(Kind::Night)
            && reading.0.carried.is_some()
        {
            return Ok(reading);
        }
        // A game that takes any glyph would accept every file, so it is tried last.
        let mut kinds = Kind::VARIANTS.to_vec();
        kinds.sort_unstable_by_key(|kind| (kind.grid_rules().takes_any_glyph, *kind as usize));
        let readings = kinds.into_iter().map(read_finished);
        readings.reduce(Result::or).expect("some games are on a grid")
    }

    /// The text of its level file.
    pub fn file(&self) -> String {
        level_file::text(
            &self.notes,
            self.carried,
            &self.title,
            &self.rows(),
            self.kind.grid_rules(),
        )
    }

    /// The game on a finished level, with the most steps allowed.
    pub fn game<G: Puzzle>(&self) -> Option<G> {
        self.level().ok().map(|level| G::on_level(level, MAX_STEPS))
    }

    pub fn check(&self) -> Result<(), LevelError> {
        with_kind!(self.kind, G => self.level::<<G as Puzzle>::Level>().map(drop))
    }

    /// The required glyphs that it does not have yet.
    pub fn missing_glyphs(&self) -> impl Iterator<Item = char> {
        self.kind.required_glyphs().chars().filter(|&glyph| self.find(glyph).next().is_none())
    }

    /// A piece of which there can be only one leaves the cell it was on, or is no longer carried.
    pub fn paint(&mut self, at: Position, glyph: char) {
        if self.kind.is_single(glyph) {
            let old_cells: Vec<_> = self.find(glyph).collect();
            for old in old_cells {
                self.glyphs[old] = FLOOR;
            }
        }
        self.carried.take_if(|item| Piece::of_item(*item).glyph() == glyph);
        self.glyphs[at] = glyph;
    }

    pub fn is_lying(&self, item: Item) -> bool {
        self.kind.has_items() && self.find(Piece::of_item(item).glyph()).next().is_some()
    }

    /// Starts the mouse with the next item that does not lie on the board, or after the last, none.
    pub fn carry_next(&mut self) {
        self.carried = Item::all().find(|&item| Some(item) > self.carried && !self.is_lying(item));
    }

    pub fn allows_size(&self, width: usize, height: usize) -> bool {
        let sides = with_kind!(self.kind, G => G::SIDES);
        sides.contains(&width) && sides.contains(&height)
    }

    pub fn could_be_drawn(&self) -> bool {
        let (rules, glyphs) = (self.kind.grid_rules(), &self.glyphs);
        self.allows_size(glyphs.width, glyphs.height)
            && glyphs.positions().all(|at| rules.allows(glyphs[at]))
            && (self.carried.is_none() || rules.has_items())
    }

    /// Whether the two are the same to play, whatever they are called.
    pub fn has_grid_of(&self, other: &Self) -> bool {
        self.kind == other.kind && self.glyphs == other.glyphs && self.carried == other.carried
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
        text.lines().map(|line| change(line) + "\n").collect()
    }

    const WRAPPINGS: [fn(&str) -> String; 10] = [
        |file| file.to_owned(),
        |file| format!("\u{feff}{}", file.trim_end()),
        |file| each_line(file, |line| format!("\t {line}")),
        |file| format!("From Ann: beat this!\n\n```text\n{file}```\nBye\n"),
        |file| format!("From Ann\n~~~text\n{file}~~~\nBye\n"),
        |file| format!("Ann wrote:\n{}\nNice.\n", each_line(file, |line| format!("> > {line}"))),
        |file| each_line(&format!("Try it\n```\n{file}```"), |line| format!("> {line}")),
        |file| each_line(file, |line| format!("`{line}`")),
        |file| format!("look: ```{}``` good luck\n", file.trim_end()),
        |file| format!("`{}`\n", file.trim_end()),
    ];

    #[test]
    fn a_new_title_changes_nothing_else() {
        let cases = [
            ("From Ann: beat this!\r\n```\r\nDen\r\n===\r\n; Hm\r\n@.%.\r\n```", "Den", "Attic"),
            ("Ann wrote:\n>  Den \n>  @.%\n", "Den", "Attic"),
            ("; [title] Den\n@.%\n", "Den", "Attic"),
            ("Den\n@.%\n", "Den", "; [title] ..."),
            ("Hi\r> ; Hm\r> @.%", "> @", "> Attic\r> @"),
            ("`@.%`\n`...`\n", "`@", "`Attic`\n`@"),
            ("> Den\n> ===\n> @.%.\n", "> Den\n> ===\n", ""),
        ];
        for (source, old, new) in cases {
            let expected = source.replace(old, new);
            let title = RawLevel::read(Kind::Room, &expected).unwrap().0.title;
            assert_eq!(retitle(source, Kind::Room, &title), Ok(expected));
        }
    }

    #[test]
    fn saving_keeps_the_text_round_a_level_as_comments() {
        let source = "From Ann: beat this!\n> ```text\n> Den\n> ; Go left.\n> @.%\n> ``` Bye\n";
        let (raw_level, _) = RawLevel::read(Kind::Room, source).unwrap();
        assert_eq!(raw_level.file(), "; From Ann: beat this!\n; Go left.\n; Bye\nDen\n@.%\n");
        assert_eq!(RawLevel::read(Kind::Room, &raw_level.file()), Ok((raw_level, Vec::new())));
    }

    #[test]
    fn a_carried_item_survives_files_and_pastes_and_is_a_comment_in_other_games() {
        let source = format!("; [carry] chest\n@......H\n{}", "........\n".repeat(7));
        for wrap in WRAPPINGS {
            let (night, _) = RawLevel::read_any(&wrap(&source)).unwrap();
            assert_eq!((night.kind, night.carried), (Kind::Night, "chest".parse().ok()));
            assert_eq!(RawLevel::read_any(&night.file()), Ok((night, Vec::new())));
        }
        let (world, _) = RawLevel::read(Kind::World, &source).unwrap();
        assert_eq!((world.carried, world.file()), (None, source));
    }

    #[test]
    fn a_notice_is_given_once_and_not_for_the_file_that_is_then_saved() {
        let (raw_level, notices) = RawLevel::read_any("404\n @.H\n  .%.\n").unwrap();
        assert_eq!(notices.iter().map(|notice| notice.line).collect::<Vec<_>>(), [1, 2]);
        assert_eq!(RawLevel::read_any(&raw_level.file()), Ok((raw_level, Vec::new())));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn any_title_reads_back_with_the_same_grid_and_notes(
            (kind, rows) in prop::sample::select(&[
                (Kind::Room, "@#%.\n.#..\n"),
                (Kind::Room, "@,#,%\n.,#,.\n"),
                (Kind::Room, "| @ | % |\n|---|---|\n| . | # |\n"),
                (Kind::Night, "1/2#\n@.%H\n....\n"),
            ][..]),
            head in prop::sample::select(&[
                "", "; Hm\n", "My den\n======\n; Hm\n", "Two of\nthem\n", "; [title] 404\n", "; [grid]\n",
            ][..]),
            wrap in prop::sample::select(&WRAPPINGS[..]),
            newline in "\n|\r\n|\r",
            title in "[A-Za-z14 .#@%;`>~=,|\"…猫-]{0,9}|[`~ a]{0,6}|[.#@%]{4}",
        ) {
            let source = wrap(&format!("{head}{rows}")).replace('\n', &newline);
            let (old, old_notices) = RawLevel::read(kind, &source).unwrap();
            let changed = retitle(&source, kind, &title).unwrap();
            let (new, notices) = RawLevel::read(kind, &changed).unwrap();
            prop_assert_eq!((&*new.title, &new.glyphs), (title.trim(), &old.glyphs));
            prop_assert!(notices.len() <= old_notices.len());
            for line in source.split(&newline) {
                let is_title = ["My den", "======", "Two of", "them", "404"].iter().any(|t| line.contains(t));
                // A fence that opens on the first line stays above a new title.
                let kept = line.trim_start_matches("look: ").trim_start_matches(['`', '\u{feff}']);
                prop_assert!(is_title || changed.contains(kept), "{:?}", changed);
            }
            prop_assert!(!changed.replace(&newline, "").contains(['\r', '\n']));
        }
    }
}
