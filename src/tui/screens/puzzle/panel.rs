//! The panel beside a board with cats: some facts, when each cat is awake, and the legend.

use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::layout::PuzzleLayout;
use crate::content::pieces::LegendEntry;
use crate::content::sprites::BOARD_SHEETS;
use crate::tui::surface::Surface;
use crate::tui::widgets::cat_strips::CatStrips;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::text::Lines;

/// The rows that are left for more facts, once the legend has the least that names every piece.
pub fn spare_rows(layout: &PuzzleLayout, used: u16, pieces: &[LegendEntry]) -> u16 {
    let smallest = Legend::fitting(pieces.into(), &BOARD_SHEETS, layout.grid.tiles, Size::ZERO);
    let legend = if is_under_board(layout) { 0 } else { smallest.height(layout.panel.width) };
    layout.panel.height.saturating_sub(used + legend)
}

/// Beside a board in the smallest tiles, the panel is too narrow for a legend.
fn is_under_board(layout: &PuzzleLayout) -> bool {
    layout.grid.tiles.size().height == 1
}

pub fn draw(
    frame: &mut Surface,
    layout: &PuzzleLayout,
    facts: Vec<Line>,
    cats: CatStrips,
    pieces: &[LegendEntry],
) {
    let area = layout.panel;
    let [fact_rows, cat_rows] = [facts.len() as u16, cats.height()];
    let below = area.y + (fact_rows + cat_rows).min(area.height);
    let space = if is_under_board(layout) {
        let (y, across) = (layout.board.bottom().max(below), layout.messages);
        Rect { y, height: across.y.saturating_sub(y), ..across }
    } else {
        Rect { y: below, height: area.bottom() - below, ..area }
    };
    let legend = Legend::fitting(pieces.into(), &BOARD_SHEETS, layout.grid.tiles, space.as_size());
    let gap = u16::from(legend.height(space.width) + 2 <= space.height);
    let [top, middle] = Layout::vertical([fact_rows, cat_rows]).spacing(gap).areas(area);
    frame.render_widget(Lines(facts), top);
    frame.render_widget(cats, middle);
    frame.render_widget(&legend, space);
}
