//! What the editor's keys and clicks do.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::editing::{Editor, Stroke};
use super::spoiler::would_spoil;
use super::suggestions::Suggestions;
use super::trial;
use super::view::{SHIFT, SHOW_NEEDS};
use crate::content::words::puzzle::piece_set;
use crate::content::words::workshop;
use crate::play::file_version::FileVersion;
use crate::play::games::room::{MAX_STEPS, offer_for};
use crate::play::games::with_kind;
use crate::play::raw_levels::LevelSource;
use crate::progress::scoring;
use crate::rules::grid::Direction;
use crate::rules::raw_level::FLOOR;
use crate::store::drafts::Draft;
use crate::store::library;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Reply, Screen};
use crate::tui::screens::dialogs::{Question, TitlePrompt};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::legend::Legend;

/// How far a notch of the wheel, or a click on the border, moves the cursor.
const STRIDE: usize = 5;

impl Editor {
    /// The commands that need a level that can be played.
    fn use_level(&mut self, input: &Input, cx: &mut Context) -> Next {
        if self.raw_level().check().is_err() {
            self.warn("Finish the level first.");
            return Next::Stay;
        }
        match input {
            Input::Confirm => {
                let route = self.view.review.route().map(|route| route.positions.len() - 1);
                let steps = route.map_or(MAX_STEPS, offer_for);
                let is_hinted = self.was_hinted || self.hints_shown != cx.profile.hints_shown();
                let raw_level = self.raw_level();
                return with_kind!(raw_level.kind, G => trial::start::<G>(raw_level, steps, is_hinted, cx));
            }
            Input::Hint => match Suggestions::new(self.view.edited.raw_level.clone(), cx) {
                Some(suggestions) => return Next::push(suggestions),
                None => self.warn("Suggestions are only made for the Night."),
            },
            _ => cx.share_level(self.raw_level()),
        }
        Next::Stay
    }

    fn keep(&mut self, cx: &mut Context) -> Next {
        let edited = &mut self.view.edited;
        match &edited.file {
            _ if edited.is_keeping() => {}
            _ if edited.is_looking_for_file() => self.waits_to_keep = true,
            Some(FileVersion { path, .. }) => {
                let folder = path.parent().map(library::file_name).filter(|name| !name.is_empty());
                let name = Vec::from_iter(folder.into_iter().chain([library::file_name(path)]));
                let text = format!("Replace {} with this level?", name.join("/"));
                let options = &[
                    ("Keep both", Some(Decision::KeepBothFiles)),
                    ("Replace it", Some(Decision::ReplaceFile)),
                ];
                return Question::ask("Keep", &text, options);
            }
            None => edited.keep(None, cx),
        }
        Next::Stay
    }

    fn leave(&self, cx: &mut Context) -> Next {
        self.view.edited.update_draft(cx);
        if self.view.edited.is_draft() && !self.view.edited.is_keeping() {
            cx.profile.confirm_drafts();
        }
        Next::Pop
    }
}

impl Screen for Editor {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.view.draw(frame, area, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        if self.view.is_shifting {
            let keys = [
                KeyHint::group(KeyHint::ARROWS, "shift"),
                key(Input::Confirm, "done"),
                key(Input::Undo, "undo"),
                key(Input::Redo, "redo"),
            ];
            return KeyHint::with_help_and_back(keys, cx);
        }
        let keys = [
            key(Input::Confirm, "play"),
            key(Input::Keep, "keep"),
            key(Input::Undo, "undo"),
            key(Input::Wait, "paint"),
            key(Input::Share, "share"),
        ];
        let usual = [
            key(Input::Key(Key::Char('%')), "paint cheese"),
            key(Input::Redo, "redo"),
            key(Input::Key(Key::Delete), "erase"),
            KeyHint::group(KeyHint::ARROWS, "move"),
            key(Input::Key(Key::Tab), "brush"),
        ];
        let pairs = [(['[', ']'], "brush"), (['<', '>'], "width"), (['-', '+'], "height")];
        let pairs = pairs.map(|(keys, action)| KeyHint::pair(keys, action));
        let others = self.view.tools(cx).into_iter().chain(usual).chain(pairs);
        let mut keys = Vec::from_iter(keys.into_iter().chain(others.map(KeyHint::only_in_help)));
        if cx.machine.has_finger {
            // It picks from the palette, and needs no cursor to paint.
            keys.retain(|hint| !["paint", "erase", "move", "brush"].contains(&hint.label.action));
        }
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let stroke = std::mem::replace(&mut self.stroke, Stroke::None);
        let cursor = self.view.cursor;
        (self.view.note, self.view.shows_tip) = (None, false);
        self.view.has_asked_for_needs = input == SHOW_NEEDS;
        self.view.store_scroll(cx);
        // Any input but a shift, an undo or a redo ends shifting.
        let was_shifting = self.view.is_shifting;
        self.view.is_shifting &= matches!(input, Input::Move(_) | Input::Undo | Input::Redo);
        match input {
            Input::Move(direction) if was_shifting => self.shift(direction, cx),
            Input::Back | Input::Confirm | SHIFT if was_shifting => {}
            SHIFT => self.view.is_shifting = true,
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
                scoring::note_route_shown(self.raw_level(), cx);
            }
            SHOW_NEEDS if self.view.hides_needs => {
                self.view.hides_needs = false;
                scoring::note_route_shown(self.raw_level(), cx);
            }
            _ => {}
        }
        self.view.store_scroll(cx);
        Next::Stay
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
        self.view.edited.take_found_file(cx);
        if std::mem::take(&mut self.waits_to_keep) {
            return self.keep(cx);
        }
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
        let legend = Some(Legend { tiles: self.view.layout(cx.area, cx).usual_tiles, pieces });
        Some(HelpTopic { title: "Editor", rules: workshop::EDITOR_HELP, legend })
    }

    fn takes_as_text(&self, typed: char) -> bool {
        // There is no move to look at here, so that letter is free to paint.
        let is_free = Input::Look.letter(self.move_keys) == Some(typed);
        is_free || self.brush_for(typed).is_some() || self.view.is_item_key(typed)
    }

    fn draft(&self) -> Option<Draft> {
        self.view.edited.draft()
    }
}
