//! The runs that the player has kept.

use std::path::Path;

use ratatui::text::{Line, Span, Text};

use super::shelf::ShelfItem;
use crate::content::words::game::GameWords;
use crate::content::words::workshop;
use crate::play::games::{with_game, with_run};
use crate::play::start::Start;
use crate::rules::sketch::Sketch;
use crate::store::drafts::Draft;
use crate::store::shelves::{KeptRun, Shelved, Shelves};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::Next;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;

pub struct MyRun {
    file: Shelved<KeptRun>,
    level: Option<Sketch>,
}

impl ShelfItem for MyRun {
    const SHELF: &str = "Runs";
    const NOUN: &str = "run";
    const HELP: &str = workshop::RUNS_HELP;
    const NONE_YET: &str = "No runs yet. When a game is over, its \"keep\" key puts the run here.";

    fn folder(shelves: &Shelves) -> &Path {
        &shelves.runs
    }

    fn list(shelves: &Shelves, _: Vec<Draft>) -> Vec<Self> {
        let with_level = |file: Shelved<KeptRun>| Self {
            level: file.contents.as_ref().ok().and_then(|kept| kept.run.sketch()),
            file,
        };
        shelves.list_runs().into_iter().map(with_level).collect()
    }

    fn name(&self) -> String {
        let Ok(KeptRun { run, .. }) = &self.file.contents else { return self.file.file_name() };
        let title = self.level.as_ref().map(|level| level.title.clone());
        title
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| with_run!(run, run => GameWords::caption(run)))
    }

    /// How many moves there are to watch.
    fn tag(&self, _: &Context) -> Span<'static> {
        match &self.file.contents {
            Ok(kept) => Span::styled(
                format!("{:4}", with_run!(&kept.run, run => run.moves_made())),
                theme::QUIET,
            ),
            Err(_) => Span::styled("error", theme::DANGER),
        }
    }

    fn illustration(&self) -> Illustration<'_> {
        match (&self.level, &self.file.contents) {
            (Some(level), _) => Illustration::Level(level),
            (None, Ok(kept)) => Illustration::Poster(with_game!(kept.run.game(), G => G::POSTER)),
            (None, Err(_)) => Illustration::Nothing,
        }
    }

    fn about(&self, _: &Context) -> Text<'static> {
        let news = match &self.file.contents {
            Ok(KeptRun { result: Some(result), .. }) => result.clone().into(),
            Ok(kept) => with_run!(&kept.run, run => GameWords::caption(run)).into(),
            Err(cause) => Line::styled(cause.clone(), theme::DANGER),
        };
        vec![Line::styled(self.file.file_name(), theme::QUIET), news].into()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        self.file.contents.iter().map(|_| KeyHint::new(Input::Confirm, "watch", cx)).collect()
    }

    fn input(&self, input: Input, _: &mut Context) -> Next {
        match (input, &self.file.contents) {
            (Input::Confirm, Ok(kept)) => Next::Open(Start::Replay(kept.run.clone())),
            _ => Next::Stay,
        }
    }

    fn delete(&self, cx: &mut Context) {
        let path = self.file.path.clone();
        cx.change_shelves("delete it", move |shelves| shelves.delete(&path).map(|()| None));
    }
}
