//! Things to choose from, down a list or along a row. Both can say what is under the pointer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, List, ListState, StatefulWidget, Tabs, Widget};

use crate::tui::theme;

/// A list that scrolls to its selected entry, and marks it by a glyph as well as by colour.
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
}

impl<'a> Chooser<'a> {
    /// A single entry, for a list whose rows have other things between them.
    pub fn one(entry: Entry<'a>, is_selected: bool) -> Self {
        Self { entries: vec![entry], selected: is_selected.then_some(0) }
    }

    pub fn index_at(&self, at: Position, area: Rect) -> Option<usize> {
        let index = area.contains(at).then(|| self.first_shown(area) + usize::from(at.y - area.y));
        index.filter(|&index| index < self.entries.len())
    }

    fn first_shown(&self, area: Rect) -> usize {
        let rows = usize::from(area.height);
        self.selected
            .unwrap_or(0)
            .saturating_sub(rows / 2)
            .min(self.entries.len().saturating_sub(rows))
    }
}

impl Widget for Chooser<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut state =
            ListState::default().with_selected(self.selected).with_offset(self.first_shown(area));
        let lines = self.entries.into_iter().enumerate().map(|(index, entry)| {
            let style = match self.selected == Some(index) {
                true => theme::SELECTED,
                false if entry.is_faint => theme::FAINT,
                false => theme::STRONG,
            };
            let name = Span::styled(format!(" {} ", entry.name), style);
            [name].into_iter().chain(entry.detail).collect::<Line>()
        });
        let lines: Vec<_> = lines.collect();
        // A list restyles every cell of its area four times over, so it gets no more than it needs.
        let width = lines.iter().map(|line| line.width() + 1).max().unwrap_or(0);
        let area = Rect { width: width.min(area.width.into()) as u16, ..area };
        let list = List::new(lines).highlight_symbol(Span::styled("►", theme::KEY));
        StatefulWidget::render(
            list.highlight_spacing(HighlightSpacing::Always),
            area,
            buffer,
            &mut state,
        );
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

    pub fn index_at(&self, at: Position, area: Rect) -> Option<usize> {
        let mut right = area.x;
        self.names.iter().position(|name| {
            right += Span::raw(name).width() as u16 + 2;
            area.contains(at) && at.x < right
        })
    }
}

impl Widget for OptionRow {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let titles =
            self.names.iter().enumerate().map(|(index, name)| match self.selected == Some(index) {
                true => format!("[{name}]"),
                false => format!(" {name} "),
            });
        let tabs = Tabs::new(titles).select(self.selected).padding("", "").divider("");
        tabs.style(theme::QUIET).highlight_style(theme::TITLE).render(area, buffer);
    }
}
