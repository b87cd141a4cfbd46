//! What the editor's keys and clicks do.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use super::edited_level::EditedLevel;
use super::review::Review;
use super::suggestions::Suggestions;
use super::trial;
use super::view::EditorView;
use crate::content::pieces::{PieceSet, brushes};
use crate::content::words::{messages, workshop};
use crate::play::games::room::{MAX_STEPS, SPARE_STEPS};
use crate::play::games::with_kind;
use crate::play::sketches::Source;
use crate::rules::grid::{self, Direction};
use crate::rules::sketch::{FLOOR, Sketch};
use crate::store::drafts::Draft;
use crate::text;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::screens::puzzle::scoring;
use crate::tui::screens::workshop::dialogs::{Question, TitlePrompt};
use crate::tui::terminal::event::Key;
use crate::tui::theme;
use crate::tui::widgets::legend::Legend;

/// How far a notch of the wheel, or a click on the border, moves the cursor.
const STRIDE: usize = 5;

pub struct Editor {
    view: EditorView,
    /// A draft that the player is asked about first.
    offer: Option<Draft>,
    is_offer_made: bool,
    has_shown_route: bool,
    /// While the pointer is painting: whether this stroke has changed anything yet.
    stroke: Option<bool>,
}

impl Editor {
    pub fn new(sketch: Sketch, source: Source, cx: &mut Context) -> Self {
        let may_have_draft = matches!(source, Source::Command | Source::File(_));
        let cursor = sketch.find('@').next().unwrap_or_default();
        let edited = EditedLevel::new(sketch, source, cx);
        let (offer, review) = (edited.forgotten_draft(cx), Review::of(&edited.sketch, cx));
        let note = Some(("Type a piece's glyph to paint it, or click.".to_owned(), theme::QUIET));
        let view =
            EditorView { edited, review, cursor, corner: None, brush: 0, shows_route: false, note };
        Self {
            view,
            offer: offer.filter(|_| may_have_draft),
            is_offer_made: false,
            has_shown_route: false,
            stroke: None,
        }
    }

    fn sketch(&self) -> &Sketch {
        &self.view.edited.sketch
    }

    fn warn(&mut self, words: impl Into<String>) {
        self.view.note = Some((words.into(), theme::DANGER));
    }

    /// Catches up with a level that has changed.
    fn review_again(&mut self, cx: &mut Context) {
        let EditorView { edited, review, cursor, .. } = &mut self.view;
        *review = Review::of(&edited.sketch, cx);
        cursor.x = cursor.x.min(edited.sketch.glyphs.width - 1);
        cursor.y = cursor.y.min(edited.sketch.glyphs.height - 1);
    }

    fn change(&mut self, cx: &mut Context, edit: impl FnOnce(&mut Sketch)) {
        let mut sketch = self.sketch().clone();
        edit(&mut sketch);
        if self.view.edited.change(sketch, self.stroke != Some(true), cx) {
            self.stroke = self.stroke.map(|_| true);
            self.review_again(cx);
        }
    }

    /// Paints from the cursor to `end`, since a quick drag skips cells.
    fn paint_to(&mut self, end: grid::Position, cx: &mut Context) {
        let start = std::mem::replace(&mut self.view.cursor, end);
        let glyph = brushes(self.sketch())[self.view.brush].glyph;
        self.change(cx, |sketch| start.line_to(end).for_each(|at| sketch.paint(at, glyph)));
    }

    fn resize(&mut self, wider: isize, higher: isize, cx: &mut Context) {
        let glyphs = &self.sketch().glyphs;
        let width = glyphs.width.saturating_add_signed(wider);
        let height = glyphs.height.saturating_add_signed(higher);
        let cuts_pieces =
            glyphs.positions().any(|at| (at.x >= width || at.y >= height) && glyphs[at] != FLOOR);
        if !self.sketch().allows_size(width, height) {
            return self.warn(workshop::sizes(self.sketch().kind));
        }
        self.change(cx, |sketch| sketch.resize(width, height));
        if cuts_pieces {
            self.warn("That cut some pieces off. Undo brings them back.".to_owned());
        }
    }

    fn type_key(&mut self, typed: char, cx: &mut Context) {
        let brushes = brushes(self.sketch());
        if let Some(brush) = brushes.iter().position(|brush| brush.glyph == typed) {
            self.view.brush = brush;
            return self.paint_to(self.view.cursor, cx);
        }
        match typed {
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

    fn revise(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Undo if !self.view.edited.undo(cx) => self.warn(messages::NOTHING_TO_UNDO),
            Input::Redo if !self.view.edited.redo(cx) => self.warn(messages::NOTHING_TO_REDO),
            _ => self.review_again(cx),
        }
    }

    /// The commands that need a level that can be played.
    fn use_level(&mut self, input: &Input, cx: &mut Context) -> Next {
        if workshop::fault(self.sketch()).is_some() {
            self.warn("Finish the level first.");
            return Next::Stay;
        }
        match input {
            Input::Confirm => {
                let route = self.view.review.route().map(|route| route.stops.len() - 1);
                let steps = route.map_or(MAX_STEPS, |steps| MAX_STEPS.min(steps + SPARE_STEPS));
                let (sketch, is_hinted) = (self.sketch(), self.has_shown_route);
                return with_kind!(sketch.kind, G => trial::start::<G, _>(sketch, steps, is_hinted, cx));
            }
            Input::Hint => match Suggestions::new(self.view.edited.sketch.clone(), cx) {
                Some(suggestions) => return Next::push(suggestions),
                None => self.warn("Suggestions are only made for the Night."),
            },
            _ => cx.share_level(self.sketch()),
        }
        Next::Stay
    }

    fn keep(&mut self, cx: &mut Context) -> Next {
        let edited = &mut self.view.edited;
        match &edited.file {
            _ if edited.is_keeping() => {}
            Some(path) => {
                let words = format!("Replace {} with this level?", path.display());
                return Question::ask("Keep", &words, &["Replace it", "Keep both"]);
            }
            None => edited.keep(None, cx),
        }
        Next::Stay
    }

    fn leave(&self, cx: &mut Context) -> Next {
        // Another copy of the game may have taken the draft over meanwhile.
        self.view.edited.update_draft(cx);
        if self.view.edited.is_draft() && !self.view.edited.is_keeping() {
            cx.remarks.push("Your draft waits in the workshop.".to_owned());
        }
        if self.has_shown_route { Next::Answer(Reply::SawRoute) } else { Next::Pop }
    }
}

impl Screen for Editor {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        self.view.draw(frame, area, cx);
    }

    fn height(&self, area: Rect, cx: &Context) -> u16 {
        self.view.layout(area, cx).0.height()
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
        KeyHint::with_usual(keys, cx)
    }

    fn other_keys(&self, cx: &Context) -> Vec<KeyHint> {
        let pairs = [("[ ]", "brush"), ("< >", "width"), ("- +", "height")];
        let pairs = pairs.map(|(keys, action)| KeyHint::group(keys, action));
        self.view.tools(cx).into_iter().chain(pairs).collect()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let (stroke, cursor) = (self.stroke.take(), self.view.cursor);
        self.view.note = None;
        self.view.hold_still(cx);
        match input {
            Input::Back => return self.leave(cx),
            Input::Confirm | Input::Hint | Input::Share => return self.use_level(&input, cx),
            Input::Keep => return self.keep(cx),
            Input::Rename => return TitlePrompt::ask(&self.sketch().title),
            Input::Move(way) => self.view.walk(way, 1),
            Input::Scroll(way) => self.view.walk(way, STRIDE),
            Input::Key(Key::Home) => self.view.walk(Direction::Left, usize::MAX),
            Input::Key(Key::End) => self.view.walk(Direction::Right, usize::MAX),
            Input::Wait => self.paint_to(cursor, cx),
            Input::Cell(cell) => {
                (self.view.cursor, self.stroke) = (cell, Some(false));
                self.paint_to(cell, cx);
            }
            Input::Drag(cell) if stroke.is_some() => {
                self.stroke = stroke;
                self.paint_to(cell, cx);
            }
            Input::Pick(brush, _) => self.view.brush = brush,
            Input::Key(Key::Tab) => self.type_key(']', cx),
            Input::Key(Key::Char(typed)) => self.type_key(typed, cx),
            Input::Key(Key::Delete | Key::Backspace) => {
                self.change(cx, |sketch| sketch.paint(cursor, FLOOR))
            }
            Input::Undo | Input::Redo => self.revise(&input, cx),
            Input::BestRoute => {
                (self.view.shows_route, self.has_shown_route) = (!self.view.shows_route, true);
                scoring::note_way_shown(&self.sketch().rows(), cx);
            }
            _ => {}
        }
        self.view.hold_still(cx);
        Next::Stay
    }

    fn input_at(&self, at: Position, area: Rect, cx: &Context) -> Option<Input> {
        self.view.input_at(at, area, cx)
    }

    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        match (reply, self.offer.take()) {
            (None, Some(draft)) if !std::mem::replace(&mut self.is_offer_made, true) => {
                let title = Some(&*draft.sketch.title).filter(|title| !title.is_empty());
                let words = format!("Go on with your draft, \"{}\"?", title.unwrap_or("Untitled"));
                self.offer = Some(draft);
                return Question::ask("A draft is waiting", &words, &["Go on with it", "Not now"]);
            }
            (Some(Reply::Choice(0)), Some(draft)) => {
                self.view.edited.go_on_with(draft, cx);
                self.review_again(cx);
            }
            (Some(Reply::Choice(option)), None) => {
                let replaced = self.view.edited.file.clone().filter(|_| option == 0);
                self.view.edited.keep(replaced, cx);
            }
            (Some(Reply::Text(title)), _) => self.change(cx, |sketch| sketch.title = title),
            (Some(Reply::Sketch(better)), _) => self.change(cx, |sketch| *sketch = better),
            _ => {}
        }
        self.tick(Duration::ZERO, cx)
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        match self.view.edited.take_outcome(cx) {
            Some(Ok(path)) => {
                let name = text::printable(&path.file_name().unwrap_or_default().to_string_lossy());
                self.view.note = Some((format!("Kept as {name}."), theme::SPOOKY));
            }
            Some(Err(cause)) => self.warn(format!("Cannot keep it: {}.", text::printable(&cause))),
            None => {}
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        let pieces = with_kind!(self.sketch().kind, G => G::all_pieces());
        let legend = Some(Legend { tiles: self.view.layout(cx.area, cx).0.palette.tiles, pieces });
        Some(HelpTopic { title: "Editor", rules: workshop::EDITOR_HELP, legend })
    }

    fn takes_as_text(&self, typed: char) -> bool {
        brushes(self.sketch()).iter().any(|brush| brush.glyph == typed)
    }
}
