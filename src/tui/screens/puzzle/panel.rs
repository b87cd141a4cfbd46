//! The panel beside a board with cats: some facts, when each cat is awake, and the legend.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::layout::PuzzleLayout;
use crate::tui::widgets::cat_strips::CatStrips;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::text::Lines;

pub fn draw(
    frame: &mut Frame,
    layout: &PuzzleLayout,
    facts: Vec<Line>,
    cats: CatStrips,
    legend: &Legend,
) {
    let area = layout.panel;
    let [fact_rows, cat_rows] = [facts.len() as u16, cats.height()];
    let gap = u16::from(fact_rows + cat_rows + legend.height(area.width) + 2 <= area.height);
    let rows = Layout::vertical([Length(fact_rows), Length(cat_rows), Fill(1)]).spacing(gap);
    let [top, middle, bottom] = rows.areas(area);
    frame.render_widget(Lines(facts), top);
    frame.render_widget(cats, middle);
    let (y, across) = (layout.board.bottom().max(middle.bottom()), layout.messages);
    let under_board = Rect { y, height: across.y.saturating_sub(y), ..across };
    frame.render_widget(legend, if legend.tiles.size().height > 1 { bottom } else { under_board });
}
