//! Draws the editor.

use ratatui::layout::{Layout, Position, Rect};

use ratatui::text::{Line, Span, Text};

use super::edited_level::EditedLevel;
use super::layout::EditorLayout;
use super::overlay;
use super::review::Review;
use crate::content::words::puzzle::piece_set;
use crate::content::words::{puzzle, tricks, workshop};
use crate::play::games::with_kind;
use crate::play::puzzle::Par;
use crate::rules::games::Kind;
use crate::rules::grid::{self, Direction};
use crate::rules::night::{Mark, MarkStatus, Marks};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::facts::fact;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::preview::Preview;
use crate::tui::widgets::split::is_wide;
use crate::tui::widgets::text::{line_height, prose};
use crate::tui::widgets::tiles::middle;

/// Chooses the item that the mouse starts with.
const ITEM_KEY: char = 'i';
/// The editor deals nothing, so it can use that command's key, N.
pub const SHOW_NEEDS: Input = Input::NewDeal;
/// Nor has it a pace, so P starts and ends shifting.
pub const SHIFT: Input = Input::SwitchPace;

pub struct EditorView {
    pub edited: EditedLevel,
    pub review: Review,
    pub cursor: grid::Position,
    /// The top left cell in view after the last key, so that the view scrolls only when needed.
    pub corner: Option<grid::Position>,
    pub brush: usize,
    pub shows_route: bool,
    /// The arrows move the whole level, and not the cursor.
    pub is_shifting: bool,
    /// What the level needs would be a hint, so it waits to be asked for.
    pub hides_needs: bool,
    /// The last key asked for that.
    pub has_asked_for_needs: bool,
    /// How to paint is said until the first key.
    pub shows_tip: bool,
    /// The answer to the last key.
    pub note: Option<Span<'static>>,
}

/// A part of the line "Size  < 6 > by - 6 +".
struct SizePart {
    label: Span<'static>,
    /// The key that a click on it stands for.
    key: Option<char>,
    area: Rect,
}

impl EditorView {
    pub fn layout(&self, area: Rect, cx: &Context) -> EditorLayout {
        let mut layout = EditorLayout::new(self.edited.raw_level.kind, area, cx);
        layout.palette.selected = self.brush;
        layout
    }

    /// The level, scrolled so that the cursor is in view.
    fn preview(&self, layout: &EditorLayout, cx: &Context) -> Preview<'_> {
        let level = Preview::new(&self.edited.raw_level, layout.level_area, cx.capabilities());
        match self.corner {
            Some(corner) => level.showing(self.cursor, corner),
            None => level.around(self.cursor),
        }
    }

    pub fn is_item_key(&self, typed: char) -> bool {
        typed.eq_ignore_ascii_case(&ITEM_KEY) && self.edited.raw_level.kind.has_items()
    }

    /// The commands that have no room on the line of keys, and so are only in the help.
    pub fn tools(&self, cx: &Context) -> Vec<KeyHint> {
        let has_marks = self.edited.raw_level.kind == Kind::Night;
        let has_items = self.edited.raw_level.kind.has_items();
        let tools = [
            Some((Input::BestRoute, if self.shows_route { "hide route" } else { "best route" })),
            has_marks.then_some((SHOW_NEEDS, "needs")),
            has_marks.then_some((Input::Hint, "suggest")),
            has_items.then_some((Input::Key(Key::Char(ITEM_KEY)), "item")),
            Some((Input::Rename, "title")),
            Some((SHIFT, "shift")),
        ];
        tools.into_iter().flatten().map(|(input, action)| KeyHint::new(input, action, cx)).collect()
    }

    fn size_parts(&self, row: Rect) -> impl Iterator<Item = SizePart> {
        let glyphs = &self.edited.raw_level.glyphs;
        let text = |text: String, style| (Span::styled(text, style), None);
        let button = |label: &'static str| {
            (Span::styled(label, theme::KEY.bg(theme::FLOOR[1])), label.trim().chars().next())
        };
        let parts = [
            text(if row.width < 22 { "" } else { "Size  " }.to_owned(), theme::QUIET),
            button(" < "),
            text(glyphs.width.to_string(), theme::STRONG),
            button(" > "),
            text("by".to_owned(), theme::QUIET),
            button(" - "),
            text(glyphs.height.to_string(), theme::STRONG),
            button(" + "),
        ];
        let rects =
            Layout::horizontal(parts.iter().map(|(part, _)| part.width() as u16)).split(row);
        parts.into_iter().enumerate().map(move |(index, (label, key))| SizePart {
            label,
            key,
            area: rects[index],
        })
    }

    fn status(&self, cx: &Context) -> Line<'static> {
        let raw_level = &self.edited.raw_level;
        let why_no_par = match self.review.route().map(|route| route.par) {
            None if self.review.is_unplayable() => {
                workshop::fault(raw_level, !cx.machine.has_finger)
            }
            None => return Line::styled("solving...", theme::QUIET),
            Some(Par::Is(par)) => {
                let summary = self.review.marks().map(workshop::marks_summary).unwrap_or_default();
                return Span::styled(format!("par {par}"), theme::GOOD)
                    + Span::raw(format!("  {summary}"));
            }
            Some(par) => with_kind!(raw_level.kind, G => puzzle::why_no_par::<G>(par)),
        };
        let missed = self.missed().first().map(|&at| workshop::missed(raw_level.glyphs[at]));
        let sentences: Vec<_> = why_no_par.as_deref().into_iter().chain(missed).collect();
        Line::styled(sentences.join(" "), theme::KEY)
    }

    fn missed(&self) -> &[grid::Position] {
        self.review.route().map_or(&[], |route| &route.missed)
    }

    pub fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let layout = self.layout(area, cx);
        let level = self.preview(&layout, cx);
        let raw_level = &self.edited.raw_level;
        let coordinates = format!("x {}, y {}", self.cursor.x, self.cursor.y);
        let facts = [
            level.hidden_sides().next().map(|_| coordinates),
            raw_level.carried.map(|item| format!("carrying {item}")),
            self.edited.is_draft().then(|| "draft".to_owned()),
            is_wide(area).then(|| raw_level.kind.title().to_owned()),
        ];
        let facts = facts.into_iter().flatten().collect();
        frame.render_widget(
            Header { title: "Editor", subject: &raw_level.title, facts },
            layout.header,
        );

        frame.on_click(layout.header, Input::Rename);
        frame.render_widget(level, layout.level_area);
        if self.is_shifting {
            frame.on_clicks(layout.level_area.positions().map(|at| {
                (Rect::new(at.x, at.y, 1, 1), Input::Move(nearest_side(level.border, at)))
            }));
        } else {
            frame.on_clicks(
                level.grid.cells().map(|cell| (level.grid.tile(cell), Input::Cell(cell))),
            );
            frame.on_clicks(level.hidden_sides().map(|(way, side)| (side, Input::Scroll(way))));
            frame.on_drag(level.grid.area);
        }
        let buffer = frame.buffer_mut();
        if self.is_shifting {
            overlay::side_arrows(level.border, buffer);
        } else if let Some(tile) = level.tile(self.cursor) {
            overlay::brackets(tile, theme::TITLE, buffer);
        }
        let missed = self.missed().iter().filter_map(|&at| level.tile(at));
        for tile in missed.filter(|tile| tile.width > 3) {
            overlay::brackets(tile, theme::DANGER, buffer);
        }
        let idle = self.review.marks().map_or(&[][..], |marks| &marks.idle);
        overlay::flag(idle, Span::styled("?", theme::SPOOKY), level, buffer);
        overlay::flag(self.missed(), Span::styled("×", theme::DANGER), level, buffer);
        if let Some(route) = self.review.route().filter(|_| self.shows_route) {
            overlay::route(&route.positions, level, buffer);
        }

        frame.render_widget(layout.palette, layout.brushes);
        let name = Span::styled(piece_set(raw_level.kind).brushes[self.brush].name, theme::STRONG);
        frame.render_widget(fact("Brush", name), layout.brush_name);
        for part in self.size_parts(layout.size) {
            frame.render_widget(part.label, part.area);
            let target = Rect { height: frame.row_height, ..part.area };
            frame.on_clicks(part.key.map(|key| (target, Input::Key(Key::Char(key)))));
        }
        draw_marks(self.review.marks(), frame, &layout.marks);
        frame.render_widget(prose(self.text(layout.text, cx)).centered(), layout.text);
    }

    /// The status, and under it the answer to the last key, or else what the level needs or a tip.
    /// Where only one of the two fits, an answer comes first.
    fn text(&self, area: Rect, cx: &Context) -> Text<'_> {
        let (status, needs) = (self.status(cx), self.review.needs().filter(|_| !self.hides_needs));
        let second = match (&self.note, needs) {
            (Some(note), _) => Line::styled(&*note.content, note.style),
            _ if self.is_shifting => Line::styled(workshop::HOW_TO_SHIFT, theme::SPOOKY),
            (_, Some(needs)) => {
                Line::styled(tricks::needs_line(needs, area.width.into()), theme::SPOOKY)
            }
            _ if self.shows_tip => Line::styled(workshop::EDITOR_TIP, theme::QUIET),
            _ => return status.into(),
        };
        if line_height(&status, area.width) + line_height(&second, area.width) <= area.height {
            return vec![status, second].into();
        }
        let is_answer = self.note.is_some() || self.is_shifting || self.has_asked_for_needs;
        if is_answer { second.into() } else { status.into() }
    }

    pub fn store_scroll(&mut self, cx: &Context) {
        self.corner = Some(self.preview(&self.layout(cx.area, cx), cx).grid.corner);
    }

    /// Moves the cursor by `cells`, stopping at the edge of the level.
    pub fn move_cursor(&mut self, direction: Direction, cells: usize) {
        for _ in 0..cells {
            match self.edited.raw_level.glyphs.step(self.cursor, direction) {
                Some(next) => self.cursor = next,
                None => break,
            }
        }
    }
}

fn nearest_side(border: Rect, at: Position) -> Direction {
    let centre = middle(border);
    // Each offset is measured against its own side, so the diagonals divide the four.
    let across = u32::from(at.x.abs_diff(centre.x)) * u32::from(border.height);
    let down = u32::from(at.y.abs_diff(centre.y)) * u32::from(border.width);
    match across > down {
        true if at.x < centre.x => Direction::Left,
        true => Direction::Right,
        false if at.y < centre.y => Direction::Up,
        false => Direction::Down,
    }
}

pub fn draw_marks(marks: Option<&Marks>, frame: &mut Surface, rows: &[Rect]) {
    let line = |mark| {
        let name = workshop::mark_name(mark, marks.is_some_and(|marks| marks.has_items));
        let (sign, name, style) = match marks.map(|marks| marks.status(mark)) {
            Some(MarkStatus::Met) => ('★', name, theme::GOOD),
            Some(MarkStatus::NotMet) => ('×', workshop::missed_mark_name(mark), theme::DANGER),
            Some(MarkStatus::NotApplicable) => ('·', "No hauntings", theme::FAINT),
            Some(MarkStatus::Unproven) | None => ('·', name, theme::FAINT),
        };
        Line::styled(format!("{sign} {name}"), style.not_bold())
    };
    for (mark, &row) in Mark::ALL.into_iter().zip(rows) {
        frame.render_widget(line(mark), row);
    }
}
