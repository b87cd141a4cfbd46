//! Things to choose from, down a list or along a row.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Tabs;

use super::text::{Lines, centered_rect};
use crate::rules::grid::Direction;
use crate::tui::input::{self, Input};
use crate::tui::surface::Surface;
use crate::tui::theme;

/// A list that scrolls to its selected entry.
pub struct Chooser<'a> {
    pub entries: Vec<Entry<'a>>,
    pub selected: Option<usize>,
}

/// A name, and the text after it.
pub struct Entry<'a> {
    pub name: String,
    pub detail: Line<'a>,
    pub is_faint: bool,
}

impl<'a> Entry<'a> {
    pub fn new(name: impl Into<String>, detail: impl Into<Line<'a>>) -> Self {
        Self { name: name.into(), detail: detail.into(), is_faint: false }
    }

    /// The selected entry is marked by a glyph as well as by colour.
    pub fn line(self, is_selected: bool) -> Line<'a> {
        let (pointer, style) = match is_selected {
            true => (Span::styled("►", theme::KEY), theme::SELECTED),
            false if self.is_faint => (Span::raw(" "), theme::FAINT),
            false => (Span::raw(" "), theme::STRONG),
        };
        let name = Span::styled(format!(" {} ", self.name), style);
        [pointer, name].into_iter().chain(self.detail).collect()
    }
}

impl Chooser<'_> {
    /// A click on an entry gives [`Input::Pick`]. Each takes the surface's `row_height`.
    pub fn draw(self, frame: &mut Surface, area: Rect) {
        frame.reserve(area);
        let rows = self.rows(area, frame.row_height);
        let first = rows.first().map_or(0, |&(index, _)| index);
        for (entry, (index, rect)) in self.entries.into_iter().skip(first).zip(rows) {
            frame.render_widget(Lines(vec![entry.line(self.selected == Some(index))]), rect);
            frame.on_click(rect, Input::Pick(index));
        }
    }

    /// The index and the area of each entry that is in view.
    pub fn rows(&self, area: Rect, row_height: u16) -> Vec<(usize, Rect)> {
        let height = row_height.min(area.height).max(1);
        let rows = usize::from(area.height / height);
        let centred = self.selected.unwrap_or(0).saturating_sub(rows / 2);
        let first = centred.min(self.entries.len().saturating_sub(rows));
        let rects = area.rows().step_by(height.into()).map(|row| Rect { height, ..row });
        (first..self.entries.len()).zip(rects).take(rows).collect()
    }
}

/// Options side by side, with brackets round the selected one.
pub struct OptionRow {
    pub names: Vec<String>,
    pub selected: Option<usize>,
}

impl OptionRow {
    pub fn new(names: impl IntoIterator<Item = impl ToString>, selected: Option<usize>) -> Self {
        Self { names: names.into_iter().map(|name| name.to_string()).collect(), selected }
    }

    /// `input` says what a click on the option with that index gives. Where they do not all fit,
    /// the selected one is shown between arrows.
    pub fn draw(self, frame: &mut Surface, area: Rect, input: impl Fn(usize) -> Input) {
        let width: usize = self.names.iter().map(|name| Span::raw(name).width() + 2).sum();
        if let Some(selected) = self.selected.filter(|_| width > area.width.into()) {
            let count = self.names.len();
            let inputs = [Direction::Left, Direction::Right]
                .map(|direction| input(input::cycle(selected, direction, count)));
            return Pager { label: self.names[selected].clone(), inputs }.draw(frame, area);
        }
        let mut titles = Vec::new();
        let mut x = area.x;
        for (index, name) in self.names.iter().enumerate() {
            let is_selected = self.selected == Some(index);
            let title =
                Span::raw(if is_selected { format!("[{name}]") } else { format!(" {name} ") });
            let rect = Rect { x, width: title.width() as u16, ..area };
            frame.on_click(rect.intersection(area), input(index));
            x = rect.right();
            titles.push(title);
        }
        let tabs = Tabs::new(titles).select(self.selected).padding("", "").divider("");
        frame.render_widget(tabs.style(theme::QUIET).highlight_style(theme::TITLE), area);
    }
}

/// "◄ 1 of 3 ►"
pub struct Pager {
    pub label: String,
    /// What a click on the left half gives, and on the right.
    pub inputs: [Input; 2],
}

impl Pager {
    pub fn draw(self, frame: &mut Surface, area: Rect) {
        let line = Line::from_iter([
            Span::styled(" ◄ ", theme::KEY),
            Span::styled(self.label, theme::STRONG),
            Span::styled(" ► ", theme::KEY),
        ]);
        let rect = centered_rect(area, line.width() as u16, area.height);
        let [back, on] = self.inputs;
        frame.render_widget(line, rect);
        frame.on_clicks([(rect, on), (Rect { width: rect.width / 2, ..rect }, back)]);
    }
}
