//! My levels: the drafts, and then the files.

use std::path::Path;
use std::sync::Arc;

use ratatui::text::{Line, Span, Text};

use super::dialogs::TitlePrompt;
use crate::tui::screen::Next;
use crate::tui::widgets::facts::star_tag;

use super::shelf::ShelfItem;
use crate::content::art::Poster;
use crate::content::gallery::Gallery;
use crate::content::words::puzzle::your_best;
use crate::content::words::workshop;
use crate::play::challenge::Challenge;
use crate::play::games::house::{Doorstep, HouseSetup};
use crate::play::games::with_kind;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::grid_key;
use crate::play::score::Score;
use crate::play::sketches::Source;
use crate::play::start::Start;
use crate::rules::house::Visit;
use crate::rules::sketch::Sketch;
use crate::store::drafts::Draft;
use crate::store::profile::Change;
use crate::store::shelves::{Level, Shelved, Shelves};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;

pub enum MyLevel {
    Draft(Draft),
    File {
        file: Shelved<Level>,
        /// What its best score is kept under, or why it cannot be played.
        score_key: Result<String, String>,
    },
}

impl MyLevel {
    fn on_file(file: Shelved<Level>) -> Self {
        let score_key = match &file.contents {
            Ok(Level::Grid(sketch)) => {
                workshop::fault(sketch).map_or_else(|| Ok(grid_key(&sketch.rows())), Err)
            }
            Ok(Level::House(house)) => Gallery::read(&house.source)
                .map(|_| String::new())
                .map_err(|error| error.to_string()),
            Err(cause) => Err(cause.clone()),
        };
        Self::File { file, score_key }
    }

    fn sketch(&self) -> Option<&Arc<Sketch>> {
        match self {
            Self::Draft(Draft { sketch, .. })
            | Self::File { file: Shelved { contents: Ok(Level::Grid(sketch)), .. }, .. } => {
                Some(sketch)
            }
            Self::File { .. } => None,
        }
    }

    fn best(&self, cx: &Context) -> Option<Score> {
        let Self::File { score_key: Ok(key), .. } = self else { return None };
        with_kind!(self.sketch()?.kind, G => cx.profile.best::<G>(key))
    }

    fn is_playable(&self) -> bool {
        matches!(self, Self::File { score_key: Ok(_), .. })
    }

    fn play(&self) -> Option<Start> {
        let Self::File { file, score_key: Ok(_) } = self else { return None };
        let path = file.path.display().to_string();
        match file.contents.as_ref().ok()? {
            Level::Grid(sketch) => (Challenge::behind(sketch).map(Start::on_code))
                .or_else(|| Start::on_file(sketch, path).ok()),
            Level::House(house) => {
                let doorstep =
                    Doorstep { house: house.clone(), origin: Origin::File(path), name: None };
                Some(Start::game::<Visit>(HouseSetup::Walk(doorstep)))
            }
        }
    }

    fn edit(&self) -> Option<Start> {
        let source = match self {
            Self::Draft(draft) => Source::Draft(draft.name.clone(), draft.file.clone()),
            Self::File { file, .. } => Source::File(file.path.clone()),
        };
        Some(Start::edit(Sketch::clone(self.sketch()?), source))
    }
}

impl ShelfItem for MyLevel {
    const SHELF: &str = "My levels";
    const NOUN: &str = "level";
    const HELP: &str = workshop::LEVELS_HELP;
    const NONE_YET: &str = "No levels yet. Keep one in the editor, play a friend's code, or put a \
        level file in this folder.";

    fn folder(shelves: &Shelves) -> &Path {
        &shelves.levels
    }

    fn list(shelves: &Shelves, drafts: Vec<Draft>) -> Vec<Self> {
        let files = shelves.list_levels().into_iter().map(Self::on_file);
        drafts.into_iter().map(Self::Draft).chain(files).collect()
    }

    fn name(&self) -> String {
        match (self.sketch().map(|sketch| &sketch.title).filter(|title| !title.is_empty()), self) {
            (Some(title), _) => title.clone(),
            (None, Self::Draft(_)) => "Untitled".to_owned(),
            (None, Self::File { file: Shelved { contents: Ok(Level::House(house)), .. }, .. }) => {
                house.title.clone()
            }
            (None, Self::File { file, .. }) => file.file_name(),
        }
    }

    fn tag(&self, cx: &Context) -> Span<'static> {
        match (self, self.best(cx), self.sketch()) {
            (Self::Draft(_), ..) => Span::styled("draft", theme::SPOOKY),
            (_, best, Some(_)) if self.is_playable() => star_tag(best),
            (.., Some(_)) => Span::styled("to do", theme::SPOOKY),
            (.., None) if self.is_playable() => Span::styled("house", theme::FAINT),
            (.., None) => Span::styled("error", theme::DANGER),
        }
    }

    fn illustration(&self) -> Illustration<'_> {
        match self.sketch() {
            Some(sketch) => Illustration::Level(sketch),
            None if self.is_playable() => Illustration::Poster(Poster::House),
            None => Illustration::Nothing,
        }
    }

    fn about(&self, cx: &Context) -> Text<'static> {
        let game = self.sketch().map(|sketch| sketch.kind.title());
        let game = game.or(self.is_playable().then_some(Visit::TITLE));
        let (place, news) = match (self, self.sketch().zip(self.best(cx))) {
            (Self::Draft(_), _) => (None, Line::styled("A draft, not kept yet.", theme::SPOOKY)),
            (Self::File { file, score_key }, best) => {
                let news = match (score_key, best) {
                    (Err(why), _) if game.is_some() => Line::styled(why.clone(), theme::SPOOKY),
                    (Err(why), _) => Line::styled(why.clone(), theme::DANGER),
                    (_, Some((sketch, best))) => {
                        with_kind!(sketch.kind, G => your_best::<G>(best)).into()
                    }
                    (_, None) => Line::default(),
                };
                (Some(file.file_name()), news)
            }
        };
        let facts: Vec<_> = game.map(str::to_owned).into_iter().chain(place).collect();
        vec![Line::styled(facts.join(" · "), theme::QUIET), news].into()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let (can_play, can_edit) = (self.is_playable(), self.sketch().is_some());
        let keys = [
            (can_play, Input::Confirm, "play"),
            (can_edit, if can_play { Input::Edit } else { Input::Confirm }, "edit"),
            (can_edit && can_play, Input::Share, "share"),
            (can_edit, Input::Rename, "rename"),
        ];
        let keys = keys.into_iter().filter(|&(works, ..)| works);
        keys.map(|(_, input, action)| KeyHint::new(input, action, cx)).collect()
    }

    fn input(&self, input: Input, cx: &mut Context) -> Next {
        let start = match (input, self.sketch()) {
            (Input::Confirm, _) => self.play().or_else(|| self.edit()),
            (Input::Edit, _) => self.edit(),
            (Input::Rename, Some(sketch)) => return TitlePrompt::ask(&sketch.title),
            (Input::Share, Some(sketch)) if self.is_playable() => {
                cx.share_level(sketch);
                None
            }
            _ => None,
        };
        start.map_or(Next::Stay, Next::Open)
    }

    fn delete(&self, cx: &mut Context) {
        match self {
            Self::Draft(draft) => cx.store(Change::Discard(draft.name.clone())),
            Self::File { file, .. } => {
                let path = file.path.clone();
                cx.change_shelves("delete it", move |shelves| shelves.delete(&path).map(|()| None));
            }
        }
    }

    fn rename(&self, title: String, cx: &mut Context) {
        let Some(sketch) = self.sketch() else { return };
        match self {
            Self::Draft(draft) => {
                let sketch = Sketch { title, ..Sketch::clone(sketch) }.into();
                cx.store(Change::Draft(Draft { sketch, ..draft.clone() }));
            }
            Self::File { file, .. } => {
                let (path, kind) = (file.path.clone(), sketch.kind);
                cx.change_shelves("rename it", move |shelves| {
                    shelves.rename(&path, kind, title).map(|()| None)
                });
            }
        }
    }
}
