//! The runs that the player has kept.

use std::path::Path;

use ratatui::text::{Line, Span, Text};

use super::library::{LibraryEntry, LibraryPage};
use crate::content::words::game::GameWords;
use crate::content::words::{sharing, workshop};
use crate::play::destination::Destination;
use crate::play::games::{with_game, with_run};
use crate::progress::library;
use crate::store::library::{Contents, LibraryEdit, LibraryFile, LibraryFolder};
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::Next;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;

struct MyRun(LibraryFile);

pub fn page() -> LibraryPage {
    LibraryPage {
        folder: LibraryFolder::Runs,
        help_title: "Runs",
        help: workshop::RUNS_HELP,
        none_yet: "No runs yet. When a game is over, \"keep\" puts the run here.",
        entries: |listing, _| {
            listing.files.iter().map(|file| Box::new(MyRun(file.clone())) as _).collect()
        },
        summary: |listing, _| count(listing.files.len(), "run"),
    }
}

impl LibraryEntry for MyRun {
    fn path(&self) -> &Path {
        self.0.path()
    }

    fn name(&self) -> String {
        library::title(&self.0)
    }

    /// How many moves there are to watch.
    fn tag(&self, _: &Context) -> Span<'static> {
        let Contents::Run { run, .. } = &self.0.contents else {
            return Span::styled("error", theme::DANGER);
        };
        Span::styled(format!("{:4}", with_run!(run, run => run.moves_made())), theme::QUIET)
    }

    fn illustration(&self) -> Illustration<'_> {
        match &self.0.contents {
            Contents::Run { level: Some(level), .. } => Illustration::Level(level),
            Contents::Run { run, .. } => {
                Illustration::Poster(with_game!(run.game(), G => G::POSTER))
            }
            _ => Illustration::Nothing,
        }
    }

    fn about(&self, _: &Context) -> Text<'static> {
        let result_line = match &self.0.contents {
            Contents::Run { result: Some(result), .. } => result.clone().into(),
            Contents::Run { run, .. } => with_run!(run, run => GameWords::caption(run)).into(),
            Contents::Unreadable(cause) => Line::styled(cause.clone(), theme::DANGER),
            _ => Line::default(),
        };
        vec![Line::styled(self.0.name(), theme::QUIET), result_line].into()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let is_run = matches!(self.0.contents, Contents::Run { .. });
        let keys = [(Input::Confirm, "watch"), (Input::Share, "share")].into_iter();
        keys.filter(|_| is_run).map(|(input, action)| KeyHint::new(input, action, cx)).collect()
    }

    fn input(&self, input: Input, cx: &mut Context) -> Next {
        match (input, &self.0.contents) {
            (Input::Confirm, Contents::Run { run, .. }) => {
                Next::Open(Destination::Replay(run.clone()))
            }
            (Input::Share, Contents::Run { run, result, .. }) => {
                let caption = || with_run!(run, run => GameWords::caption(run));
                match sharing::run_line(run, &result.clone().unwrap_or_else(caption)) {
                    Ok(line) => cx.share(line),
                    Err(why) => cx.notify(why),
                }
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    fn delete_question(&self) -> Option<String> {
        self.0.is_own().then(|| format!("Delete \"{}\" for good?", self.name()))
    }

    fn delete(&self, cx: &mut Context) {
        cx.edit_library(LibraryEdit::Delete(self.0.version.clone()));
    }
}
