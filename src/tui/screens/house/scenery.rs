//! What is seen of the house: a picture, and the floor plans with the walk marked on them.

use ratatui::layout::{Direction, Flex, Layout, Rect, Size};

use crate::content::floor_map::FloorMap;
use crate::content::picture::Picture;
use crate::rules::house::Visit;
use crate::rules::{Game, grid};
use crate::tui::capabilities::Capabilities;
use crate::tui::input::Input;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::floor_plans::{FloorPlans, PlanMark};
use crate::tui::widgets::picture::{Drawing, ENDING_PICTURE, ROOM_PICTURE, scale_to_fit};
use crate::tui::widgets::text::centered_rect;

const GAP: u16 = 2;

/// What the player has asked to see, which comes first where not everything fits.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Focus {
    #[default]
    None,
    Room,
    Map,
}

/// Each part is shown whole or not at all.
pub struct Scenery<'a> {
    visit: &'a Visit,
    picture: Option<(Drawing<'a>, Size)>,
    plans: Option<FloorPlans<'a>>,
    direction: Direction,
}

impl<'a> Scenery<'a> {
    /// The picture beside the map, or else above it, or else one of them alone.
    pub fn fitting(
        visit: &'a Visit,
        picture: Option<&'a Picture>,
        focus: Focus,
        space: Size,
        capabilities: Capabilities,
    ) -> Self {
        let plans_in = |space: Size| {
            let plans = FloorPlans::fitting(&visit.house, visit.room_index(), space);
            (plans.size().height <= space.height).then_some(plans)
        };
        let picture_in = |space| {
            let size = if visit.is_over() { ENDING_PICTURE } else { ROOM_PICTURE };
            let scale = scale_to_fit(size, space, capabilities);
            let picture = picture.filter(|_| scale > 0 && focus != Focus::Map)?;
            let size = Size::new(size.width * scale, size.height * scale);
            Some((Drawing::new(picture, capabilities), size))
        };
        let floor = FloorPlans::fitting(&visit.house, visit.room_index(), Size::ZERO).size();
        let beside = Size { width: space.width.saturating_sub(floor.width + GAP), ..space };
        let above = Size { height: space.height.saturating_sub(floor.height), ..space };

        let (picture, plans, direction) = if let Some((drawing, size)) = picture_in(beside) {
            let rest = Size { width: space.width - size.width - GAP, ..space };
            (Some((drawing, size)), plans_in(rest), Direction::Horizontal)
        } else if let Some((drawing, size)) = picture_in(above) {
            let rest = Size { height: space.height - size.height, ..space };
            (Some((drawing, size)), plans_in(rest), Direction::Vertical)
        } else if let Some(picture) = picture_in(space).filter(|_| focus == Focus::Room) {
            (Some(picture), None, Direction::Vertical)
        } else {
            (None, plans_in(space), Direction::Vertical)
        };
        Self { visit, picture, plans, direction }
    }

    fn sizes(&self) -> [Size; 2] {
        let picture = self.picture.map(|(_, size)| size);
        [picture, self.plans.as_ref().map(FloorPlans::size)].map(Option::unwrap_or_default)
    }

    pub fn size(&self) -> Size {
        let [picture, map] = self.sizes();
        match self.direction {
            Direction::Horizontal => {
                Size::new(picture.width + GAP + map.width, picture.height.max(map.height))
            }
            Direction::Vertical => {
                Size::new(picture.width.max(map.width), picture.height + map.height)
            }
        }
    }

    /// `unexplored` are the rooms that get a question mark.
    pub fn draw(self, frame: &mut Surface, area: Rect, unexplored: &[usize]) {
        let ([picture, map], whole) = (self.sizes(), self.size());
        let parts = match self.direction {
            Direction::Horizontal => Layout::horizontal([picture.width, map.width]),
            Direction::Vertical => Layout::vertical([picture.height, map.height]),
        };
        let area = centered_rect(area, whole.width, whole.height);
        let [picture, map] = parts.flex(Flex::SpaceBetween).areas(area);
        frame.render_widget(self.picture.map(|(drawing, _)| drawing.fitted()), picture);
        let Some(plans) = self.plans else { return };
        let rooms = plans.room_cells(map);
        frame.on_clicks(rooms.map(|(cell, room)| (cell, Input::PickRoom(room))));
        frame.render_widget(marked(plans, self.visit, unexplored), map);
    }
}

fn marked<'a>(mut plans: FloorPlans<'a>, visit: &Visit, unexplored: &[usize]) -> FloorPlans<'a> {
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
