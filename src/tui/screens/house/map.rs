//! The floor plans, with a walk marked on them.

use ratatui::layout::Size;

use crate::content::floor_map::Chart;
use crate::rules::grid;
use crate::rules::house::Visit;
use crate::tui::theme;
use crate::tui::widgets::floor_plans::{FloorPlans, PlanMark};

pub fn fitting(visit: &Visit, space: Size) -> FloorPlans<'_> {
    FloorPlans::fitting(&visit.house, visit.room_index(), space)
}

/// `unexplored` are the rooms that get a question mark.
pub fn marked<'a>(
    mut plans: FloorPlans<'a>,
    visit: &Visit,
    unexplored: &[usize],
) -> FloorPlans<'a> {
    for floor in plans.floors.clone() {
        let (chart, zoom) = (Chart::new(visit, floor, plans.zoom), plans.zoom);
        let rooms = unexplored
            .iter()
            .map(|&room| &visit.house.rooms[room])
            .filter(|room| room.floor == floor);
        let beside_spots = rooms
            .map(|room| zoom.place(room.spot))
            .map(|grid::Position { x, y }| grid::Position { x: x + 2, y });
        let mark = |glyph, style| move |at| PlanMark { floor, at, glyph, style };
        plans.marks.reserve(chart.lit.len() + chart.trail.len() + unexplored.len() + 1);
        plans
            .marks
            .extend(chart.lit.into_iter().map(mark(None, theme::STRONG.bg(theme::LIT_ROOM))));
        plans.marks.extend(chart.trail.into_iter().map(mark(Some('•'), theme::KEY)));
        plans.marks.extend(beside_spots.map(mark(Some('?'), theme::SPOOKY.bold())));
        plans.marks.extend(chart.player.map(mark(Some('@'), theme::SELECTED)));
    }
    plans
}
