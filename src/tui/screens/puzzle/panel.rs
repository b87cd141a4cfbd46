//! The panel beside a board with cats: some facts, the cats' hours, and the legend.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};

use crate::tui::widgets::cat_strips::CatStrips;
use crate::tui::widgets::legend::Legend;

pub fn draw(frame: &mut Frame, area: Rect, facts: Vec<Line>, cats: CatStrips, legend: &Legend) {
    let [fact_rows, cat_rows] = [facts.len() as u16, cats.height()];
    let gap = u16::from(fact_rows + cat_rows + legend.height(area.width) + 2 <= area.height);
    let rows = Layout::vertical([Length(fact_rows), Length(cat_rows), Fill(1)]).spacing(gap);
    let [top, middle, bottom] = rows.areas(area);
    frame.render_widget(Text::from(facts), top);
    frame.render_widget(cats, middle);
    frame.render_widget(legend, bottom);
}
