//! What the editor's keys and clicks do.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::edited_level::EditedLevel;
use super::review::Review;
use super::spoiler::would_spoil;
use super::suggestions::Suggestions;
use super::trial;
use super::view::{EditorView, SHOW_NEEDS};
use crate::content::words::puzzle::piece_set;
use crate::content::words::{messages, workshop};
use crate::play::games::room::{MAX_STEPS, SPARE_STEPS};
use crate::play::games::with_kind;
use crate::play::raw_levels::LevelSource;
use crate::progress::scoring;
use crate::rules::games::Kind;
use crate::rules::grid::{self, Direction};
use crate::rules::raw_level::{FLOOR, RawLevel};
use crate::store::drafts::Draft;
use crate::store::library;
use crate::store::save_queue::SaveRequest;
use crate::store::settings::MoveKeys;
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Reply, Screen};
use crate::tui::screens::dialogs::{Question, TitlePrompt};
use crate::tui::screens::paste;
use crate::tui::theme;
use crate::tui::widgets::legend::Legend;

/// How far a notch of the wheel, or a click on the border, moves the cursor.
const STRIDE: usize = 5;

pub struct Editor {
    view: EditorView,
    /// A draft that the player is asked about first.
    offered_draft: Option<Draft>,
    has_offered_draft: bool,
    /// The level's route was known before the editor opened.
    was_hinted: bool,
    /// [`Context::hints_shown`] when it opened.
    hints_shown: usize,
    move_keys: MoveKeys,
    stroke: Stroke,
}

/// Painting by dragging the pointer. A whole stroke is one undo step.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    None,
    /// The button is held, and the level has not changed yet.
    Started,
    /// The button is held, and the level has changed.
    Painted,
}

impl Editor {
    pub fn new(raw_level: RawLevel, source: LevelSource, cx: &mut Context) -> Self {
        let may_have_draft = matches!(source, LevelSource::Command | LevelSource::File(_));
        let was_hinted = matches!(source, LevelSource::Game { is_hinted: true, .. });
        let hides_needs = would_spoil(&raw_level, &source, &cx.profile);
        // The line of needs has the same row as the tip.
        let opens_with_needs =
            raw_level.kind == Kind::Night && !hides_needs && raw_level.check().is_ok();
        let cursor = raw_level.find('@').next().unwrap_or_default();
        let edited = EditedLevel::new(raw_level, source, cx);
        let (offered_draft, review) =
            (edited.matching_draft(cx), Review::of(&edited.raw_level, cx));
        let view = EditorView {
            edited,
            review,
            cursor,
            corner: None,
            brush: 0,
            shows_route: false,
            hides_needs,
            shows_tip: !opens_with_needs,
            note: None,
        };
        Self {
            view,
            offered_draft: offered_draft.filter(|_| may_have_draft),
            has_offered_draft: false,
            was_hinted,
            hints_shown: cx.hints_shown(),
            move_keys: cx.settings().keys,
            stroke: Stroke::None,
        }
    }

    fn raw_level(&self) -> &RawLevel {
        &self.view.edited.raw_level
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.view.note = Some(Span::styled(text.into(), theme::DANGER));
    }

    /// After a change, starts the searches again and moves the cursor back inside the level.
    fn review_again(&mut self, cx: &mut Context) {
        let EditorView { edited, review, cursor, .. } = &mut self.view;
        *review = Review::of(&edited.raw_level, cx);
        cursor.x = cursor.x.min(edited.raw_level.glyphs.width - 1);
        cursor.y = cursor.y.min(edited.raw_level.glyphs.height - 1);
    }

    fn change(&mut self, cx: &mut Context, edit: impl FnOnce(&mut RawLevel)) {
        let mut raw_level = self.raw_level().clone();
        edit(&mut raw_level);
        if raw_level.carried != self.raw_level().carried {
            self.view.note =
                Some(Span::styled(workshop::starts_with(raw_level.carried), theme::SPOOKY));
        }
        let is_undo_step = self.stroke != Stroke::Painted;
        if self.view.edited.change(raw_level, is_undo_step, cx) {
            if self.stroke == Stroke::Started {
                self.stroke = Stroke::Painted;
            }
            self.review_again(cx);
        }
    }

    /// Paints from the cursor to `end`, since a quick drag skips cells.
    fn paint_to(&mut self, end: grid::Position, cx: &mut Context) {
        let start = std::mem::replace(&mut self.view.cursor, end);
        let glyph = piece_set(self.raw_level().kind).brushes[self.view.brush].glyph;
        self.change(cx, |raw_level| start.line_to(end).for_each(|at| raw_level.paint(at, glyph)));
    }

    fn resize(&mut self, wider: isize, higher: isize, cx: &mut Context) {
        let glyphs = &self.raw_level().glyphs;
        let width = glyphs.width.saturating_add_signed(wider);
        let height = glyphs.height.saturating_add_signed(higher);
        let cuts_pieces =
            glyphs.positions().any(|at| (at.x >= width || at.y >= height) && glyphs[at] != FLOOR);
        if !self.raw_level().allows_size(width, height) {
            return self.warn(workshop::sizes(self.raw_level().kind));
        }
        self.change(cx, |raw_level| raw_level.resize(width, height));
        if cuts_pieces {
            self.warn("That cut some pieces off. Undo brings them back.".to_owned());
        }
    }

    fn brush_for(&self, typed: char) -> Option<usize> {
        let mut brushes = piece_set(self.raw_level().kind).brushes.iter();
        brushes.position(|brush| input::brush_key(brush.glyph, self.move_keys) == typed)
    }

    /// A grid of this game replaces the level, as one undo. A code, or another game's grid, opens as in the menu.
    fn paste(&mut self, text: String, cx: &mut Context) -> Next {
        let is_other_game =
            || RawLevel::read_any(&text).is_ok_and(|(_, notices)| notices.is_empty());
        let (pasted, notices) = match RawLevel::read(self.raw_level().kind, &text) {
            _ if paste::holds_code(&text) => return paste::open(text, cx),
            Err(_) if is_other_game() => return paste::open(text, cx),
            Err(error) => {
                self.warn(format!("Cannot paste that: {error}."));
                return Next::Stay;
            }
            Ok(read) => read,
        };
        notices.iter().for_each(|notice| cx.notify(notice));
        self.view.hides_needs |= would_spoil(&pasted, &LevelSource::Paste, &cx.profile);
        self.change(cx, |raw_level| *raw_level = pasted);
        self.view.note = Some(Span::styled("Pasted. Undo takes it back.", theme::SPOOKY));
        Next::Stay
    }

    fn type_key(&mut self, typed: char, cx: &mut Context) {
        let brushes = piece_set(self.raw_level().kind).brushes;
        // A small letter comes here only if it is no command.
        if let Some(brush) = self.brush_for(typed.to_ascii_uppercase()) {
            self.view.brush = brush;
            return self.paint_to(self.view.cursor, cx);
        }
        match typed {
            _ if self.view.is_item_key(typed) => {
                // Replaced by a note that names the item, if there is one to take.
                self.warn(workshop::NO_ITEM_LEFT);
                self.change(cx, RawLevel::carry_next);
            }
            '[' => self.view.brush = input::cycle(self.view.brush, Direction::Left, brushes.len()),
            ']' => self.view.brush = input::cycle(self.view.brush, Direction::Right, brushes.len()),
            '<' => self.resize(-1, 0, cx),
            '>' => self.resize(1, 0, cx),
            '-' | '_' => self.resize(0, -1, cx),
            '+' | '=' => self.resize(0, 1, cx),
            _ => self.warn(format!(
                "No piece here has the glyph {}.",
                text::printable(&typed.to_string())
            )),
        }
    }

    fn undo_or_redo(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Undo if !self.view.edited.undo(cx) => self.warn(messages::NOTHING_TO_UNDO),
            Input::Redo if !self.view.edited.redo(cx) => self.warn(messages::NOTHING_TO_REDO),
            _ => self.review_again(cx),
        }
    }

    /// The commands that need a level that can be played.
    fn use_level(&mut self, input: &Input, cx: &mut Context) -> Next {
        if workshop::fault(self.raw_level()).is_some() {
            self.warn("Finish the level first.");
            return Next::Stay;
        }
        match input {
            Input::Confirm => {
                let route = self.view.review.route().map(|route| route.positions.len() - 1);
                let steps = route.map_or(MAX_STEPS, |steps| MAX_STEPS.min(steps + SPARE_STEPS));
                let is_hinted = self.was_hinted || self.hints_shown != cx.hints_shown();
                let raw_level = self.raw_level();
                return with_kind!(raw_level.kind, G => trial::start::<G, _>(raw_level, steps, is_hinted, cx));
            }
            Input::Hint => match Suggestions::new(self.view.edited.raw_level.clone(), cx) {
                Some(suggestions) => return Next::push(suggestions),
                None => self.warn("Suggestions are only made for the Night."),
            },
            _ => cx.share_level(self.raw_level()),
        }
        Next::Stay
    }

    fn count_hint(&self, cx: &mut Context) {
        cx.count_hint();
        scoring::note_route_shown(&self.raw_level().rows(), cx.night_daily.clone(), cx);
    }

    fn keep(&mut self, cx: &mut Context) -> Next {
        let edited = &mut self.view.edited;
        match &edited.file {
            _ if edited.is_keeping() => {}
            Some(path) => {
                let text = format!("Replace {} with this level?", path.display());
                let options = &[
                    ("Replace it", Some(Decision::ReplaceFile)),
                    ("Keep both", Some(Decision::KeepBothFiles)),
                ];
                return Question::ask("Keep", &text, options);
            }
            None => edited.keep(None, cx),
        }
        Next::Stay
    }

    fn leave(&self, cx: &mut Context) -> Next {
        self.save_draft(cx);
        if self.view.edited.is_draft() && !self.view.edited.is_keeping() {
            cx.save(SaveRequest::ConfirmDrafts);
        }
        Next::Pop
    }
}

impl Screen for Editor {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        self.view.draw(frame, area, cx);
    }

    fn height(&self, area: Rect, cx: &Context) -> u16 {
        self.view.layout(area, cx).height()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let keys = [
            key(Input::Wait, "paint"),
            key(Input::Confirm, "play"),
            key(Input::Undo, "undo"),
            key(Input::Redo, "redo"),
            key(Input::Key(Key::Tab), "brush"),
            KeyHint::group(KeyHint::ARROWS, "move"),
            key(Input::Key(Key::Delete), "erase"),
        ];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn other_keys(&self, cx: &Context) -> Vec<KeyHint> {
        let pairs = [(['[', ']'], "brush"), (['<', '>'], "width"), (['-', '+'], "height")];
        let pairs = pairs.map(|(keys, action)| KeyHint::pair(keys, action));
        self.view.tools(cx).into_iter().chain(pairs).collect()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let stroke = std::mem::replace(&mut self.stroke, Stroke::None);
        let cursor = self.view.cursor;
        (self.view.note, self.view.shows_tip) = (None, false);
        self.view.store_scroll(cx);
        match input {
            Input::Back => return self.leave(cx),
            Input::Confirm | Input::Hint | Input::Share => return self.use_level(&input, cx),
            Input::Keep => return self.keep(cx),
            Input::Rename => return TitlePrompt::ask(&self.raw_level().title),
            Input::Move(direction) => self.view.move_cursor(direction, 1),
            Input::Scroll(direction) => self.view.move_cursor(direction, STRIDE),
            Input::Key(Key::Home) => self.view.move_cursor(Direction::Left, usize::MAX),
            Input::Key(Key::End) => self.view.move_cursor(Direction::Right, usize::MAX),
            Input::Wait => self.paint_to(cursor, cx),
            Input::Cell(cell) => {
                self.view.cursor = cell;
                self.stroke = Stroke::Started;
                self.paint_to(cell, cx);
            }
            Input::Drag(cell) if stroke != Stroke::None => {
                self.stroke = stroke;
                self.paint_to(cell, cx);
            }
            Input::Pick(brush) => self.view.brush = brush,
            Input::Key(Key::Paste(text)) => return self.paste(text, cx),
            Input::Key(Key::Tab) => self.type_key(']', cx),
            Input::Key(Key::Char(typed)) => self.type_key(typed, cx),
            Input::Key(Key::Delete | Key::Backspace) => {
                self.change(cx, |raw_level| raw_level.paint(cursor, FLOOR))
            }
            Input::Undo | Input::Redo => self.undo_or_redo(&input, cx),
            Input::BestRoute => {
                self.view.shows_route = !self.view.shows_route;
                self.count_hint(cx);
            }
            SHOW_NEEDS if self.view.hides_needs => {
                self.view.hides_needs = false;
                self.count_hint(cx);
            }
            _ => {}
        }
        self.view.store_scroll(cx);
        Next::Stay
    }

    fn input_at(&self, at: Position, area: Rect, cx: &Context) -> Option<Input> {
        self.view.input_at(at, area, cx)
    }

    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        match (reply, self.offered_draft.take()) {
            (None, Some(draft)) if !self.has_offered_draft => {
                self.has_offered_draft = true;
                let title = &draft.raw_level.title;
                let title = if title.is_empty() { "Untitled" } else { title };
                let text = format!("Go on with your draft, \"{title}\"?");
                self.offered_draft = Some(draft);
                let options = &[("Go on with it", Some(Decision::ResumeDraft)), ("Not now", None)];
                return Question::ask("A draft is waiting", &text, options);
            }
            (Some(Reply::Decision(Decision::ResumeDraft)), Some(draft)) => {
                let source = LevelSource::Draft(draft.name.clone(), draft.file.clone());
                self.view.hides_needs |= would_spoil(&draft.raw_level, &source, &cx.profile);
                self.view.edited.resume_draft(draft, cx);
                self.review_again(cx);
            }
            (Some(Reply::Decision(Decision::ReplaceFile)), _) => {
                self.view.edited.keep(self.view.edited.file.clone(), cx);
            }
            (Some(Reply::Decision(Decision::KeepBothFiles)), _) => self.view.edited.keep(None, cx),
            (Some(Reply::Title(title)), _) => self.change(cx, |raw_level| raw_level.title = title),
            (Some(Reply::RawLevel(suggested)), _) => {
                self.change(cx, |raw_level| *raw_level = suggested)
            }
            _ => {}
        }
        self.tick(Duration::ZERO, cx)
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        if let Some(path) = self.view.edited.take_written(cx) {
            self.view.note = Some(Span::styled(
                format!("Kept as {}.", library::file_name(&path)),
                theme::SPOOKY,
            ));
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        let pieces = (piece_set(self.raw_level().kind).all)();
        let legend = Some(Legend { tiles: self.view.layout(cx.area, cx).palette.tiles, pieces });
        Some(HelpTopic { title: "Editor", rules: workshop::EDITOR_HELP, legend })
    }

    fn takes_as_text(&self, typed: char) -> bool {
        self.brush_for(typed).is_some() || self.view.is_item_key(typed)
    }

    fn save_draft(&self, cx: &mut Context) {
        self.view.edited.update_draft(cx);
    }
}
