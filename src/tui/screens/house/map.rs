//! The floor plans, with a walk marked on them.

use ratatui::layout::Size;

use crate::content::floor_map::FloorMap;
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
        let (floor_map, zoom) = (FloorMap::new(visit, floor, plans.zoom), plans.zoom);
        let mark = |at, glyph, style| PlanMark { floor, at, glyph, style };
        plans.marks.reserve(floor_map.lit.len() + floor_map.trail.len() + unexplored.len() + 1);
        for at in floor_map.lit {
            plans.marks.push(mark(at, None, theme::STRONG.bg(theme::LIT_ROOM)));
        }
        for at in floor_map.trail {
            plans.marks.push(mark(at, Some('•'), theme::KEY));
        }
        for &index in unexplored {
            let room = &visit.house.rooms[index];
            if room.floor == floor {
                let grid::Position { x, y } = zoom.apply(room.spot);
                plans.marks.push(mark(
                    grid::Position { x: x + 2, y },
                    Some('?'),
                    theme::SPOOKY.bold(),
                ));
            }
        }
        if let Some(at) = floor_map.player {
            plans.marks.push(mark(at, Some('@'), theme::SELECTED));
        }
    }
    plans
}
