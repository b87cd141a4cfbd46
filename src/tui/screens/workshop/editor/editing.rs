//! The editor's state, and the changes that it makes to a level.

use ratatui::text::Span;

use super::edited_level::EditedLevel;
use super::review::Review;
use super::spoiler::would_spoil;
use super::view::EditorView;
use crate::content::words::puzzle::piece_set;
use crate::content::words::{messages, workshop};
use crate::play::raw_levels::LevelSource;
use crate::rules::grid::{self, Direction};
use crate::rules::raw_level::{FLOOR, RawLevel};
use crate::store::drafts::Draft;
use crate::store::settings::MoveKeys;
use crate::text;
use crate::tui::context::Context;
use crate::tui::input::{self, Input};
use crate::tui::screen::Next;
use crate::tui::screens::paste;
use crate::tui::theme;

pub struct Editor {
    pub(super) view: EditorView,
    /// A draft that the player is asked about first.
    pub(super) offered_draft: Option<Draft>,
    pub(super) has_offered_draft: bool,
    /// The level's route was known before the editor opened.
    pub(super) was_hinted: bool,
    /// How many hints had been shown when it opened.
    pub(super) hints_shown: usize,
    pub(super) move_keys: MoveKeys,
    pub(super) stroke: Stroke,
    /// Keep was asked for before it was known whether the level has a file.
    pub(super) waits_to_keep: bool,
}

/// Painting by dragging the pointer. A whole stroke is one undo step.
#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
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
            is_shifting: false,
            hides_needs,
            has_asked_for_needs: false,
            shows_tip: true,
            note: None,
        };
        Self {
            view,
            offered_draft: offered_draft.filter(|_| may_have_draft),
            has_offered_draft: false,
            was_hinted,
            hints_shown: cx.profile.hints_shown(),
            move_keys: cx.settings().keys,
            stroke: Stroke::None,
            waits_to_keep: false,
        }
    }

    pub(super) fn raw_level(&self) -> &RawLevel {
        &self.view.edited.raw_level
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.view.note = Some(Span::styled(text.into(), theme::DANGER));
    }

    /// After a change, starts the searches again and moves the cursor back inside the level.
    pub(super) fn review_again(&mut self, cx: &mut Context) {
        let EditorView { edited, review, cursor, .. } = &mut self.view;
        *review = Review::of(&edited.raw_level, cx);
        cursor.x = cursor.x.min(edited.raw_level.glyphs.width - 1);
        cursor.y = cursor.y.min(edited.raw_level.glyphs.height - 1);
    }

    pub(super) fn change(&mut self, cx: &mut Context, edit: impl FnOnce(&mut RawLevel)) {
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
    pub(super) fn paint_to(&mut self, end: grid::Position, cx: &mut Context) {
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

    pub(super) fn shift(&mut self, direction: Direction, cx: &mut Context) {
        let mut shifted = self.raw_level().clone();
        shifted.shift(direction);
        if shifted.allows_size(shifted.glyphs.width, shifted.glyphs.height) {
            self.change(cx, |raw_level| *raw_level = shifted);
        } else {
            self.warn(format!("A piece would fall off. {}", workshop::sizes(shifted.kind)));
        }
    }

    pub(super) fn brush_for(&self, typed: char) -> Option<usize> {
        let mut brushes = piece_set(self.raw_level().kind).brushes.iter();
        brushes.position(|brush| input::brush_key(brush.glyph, self.move_keys) == typed)
    }

    /// A grid of this game replaces the level, as one undo. A code, or another game's grid, opens as in the menu.
    pub(super) fn paste(&mut self, text: String, cx: &mut Context) -> Next {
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

    pub(super) fn type_key(&mut self, typed: char, cx: &mut Context) {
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

    pub(super) fn undo_or_redo(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Undo if !self.view.edited.undo(cx) => self.warn(messages::NOTHING_TO_UNDO),
            Input::Redo if !self.view.edited.redo(cx) => self.warn(messages::NOTHING_TO_REDO),
            _ => self.review_again(cx),
        }
    }
}
