//! The house's floors, side by side or one above another.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::content::floor_map::{self, Zoom};
use crate::rules::grid::{Direction, Grid, Position};
use crate::rules::house::House;
use crate::rules::house::plan::{DOOR, STAIRS};
use crate::tui::theme;

/// If its area is too short, it shows the rows around the room that is `here`.
pub struct FloorPlans<'a> {
    house: &'a House,
    here: usize,
    pub floors: Range<usize>,
    pub zoom: Zoom,
    direction: layout::Direction,
    pub marks: Vec<PlanMark>,
}

/// A style for one cell of a zoomed plan, and perhaps a glyph.
pub struct PlanMark {
    pub floor: usize,
    pub at: Position,
    pub glyph: Option<char>,
    pub style: Style,
}

impl<'a> FloorPlans<'a> {
    /// Every floor, as large as fits in `space`; failing that, the floors nearest `here`.
    pub fn fitting(house: &'a House, here: usize, space: Size) -> Self {
        use layout::Direction::{Horizontal, Vertical};
        let all = |zoom, direction| Self {
            house,
            here,
            floors: 0..house.floors.len(),
            zoom,
            direction,
            marks: Vec::new(),
        };
        let zooms = [Zoom(4), Zoom(3), Zoom::NONE].into_iter();
        let mut choices = zooms.flat_map(|zoom| [all(zoom, Horizontal), all(zoom, Vertical)]);
        let fits =
            |plans: &Self| plans.size().width <= space.width && plans.size().height <= space.height;
        let mut plans = choices.find(fits).unwrap_or(all(Zoom::NONE, Horizontal));
        let floor = house.rooms[here].floor;
        while plans.floors.len() > 1 && plans.size().width > space.width {
            let Range { start, end } = plans.floors;
            plans.floors =
                if floor - start > end - 1 - floor { start + 1..end } else { start..end - 1 };
        }
        plans
    }

    pub fn size(&self) -> Size {
        let (widths, heights) =
            (self.sizes().map(|size| size.width), self.sizes().map(|size| size.height));
        match self.direction {
            layout::Direction::Horizontal => Size::new(
                widths.map(|width| width + 2).sum::<u16>() - 2,
                heights.max().unwrap_or(0),
            ),
            layout::Direction::Vertical => Size::new(widths.max().unwrap_or(0), heights.sum()),
        }
    }

    pub fn room_at(&self, at: layout::Position, area: Rect) -> Option<usize> {
        let (floor, place) = self.layout(area).find(|(_, place)| place.contains(at))?;
        let at = Position {
            x: (at.x - place.x).into(),
            y: usize::from(at.y - place.y + self.hidden_rows(area)),
        };
        let plan = floor_map::stretch(&self.house.floors[floor], self.zoom);
        (self.house.rooms.iter()).position(|room| {
            room.floor == floor && plan.area(self.zoom.place(room.spot)).contains(&at)
        })
    }

    fn sizes(&self) -> impl Iterator<Item = Size> {
        let sizes =
            self.house.floors[self.floors.clone()].iter().map(|floor| self.zoom.size(&floor.plan));
        sizes.map(|(width, height)| Size::new(width as u16, height as u16))
    }

    fn layout(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let rows = match self.direction {
            layout::Direction::Horizontal => {
                Layout::horizontal(self.sizes().map(|size| size.width)).spacing(2)
            }
            layout::Direction::Vertical => Layout::vertical(self.sizes().map(|size| size.height)),
        };
        let area = super::text::centered_rect(area, self.size().width, self.size().height);
        self.floors.clone().zip(rows.flex(Flex::Center).split(area).to_vec())
    }

    fn hidden_rows(&self, area: Rect) -> u16 {
        let row = self.zoom.place(self.house.rooms[self.here].spot).y as u16;
        row.saturating_sub(area.height / 2).min(self.size().height.saturating_sub(area.height))
    }
}

impl Widget for FloorPlans<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let hidden_rows = self.hidden_rows(area);
        for (floor, place) in self.layout(area) {
            let stretched = floor_map::stretch(&self.house.floors[floor], self.zoom);
            let plan = &stretched.plan;
            let mut put = |at: Position, glyph: Option<char>, style| {
                let row = (at.y as u16).checked_sub(hidden_rows);
                let cell =
                    row.map(|row| layout::Position::new(place.x + at.x as u16, place.y + row));
                if let Some(cell) = cell.filter(|&cell| place.contains(cell)) {
                    glyph.into_iter().for_each(|glyph| _ = buffer[cell].set_char(glyph));
                    buffer[cell].set_style(style);
                }
            };
            for at in plan.positions() {
                match plan[at] {
                    ' ' | DOOR => {}
                    '-' => put(at, Some('─'), theme::HOUSE_WALL),
                    '|' => put(at, Some('│'), theme::HOUSE_WALL),
                    '+' => put(at, Some(corner(plan, at)), theme::HOUSE_WALL),
                    STAIRS => put(at, Some('≡'), theme::FAINT),
                    label => put(at, Some(label), theme::QUIET),
                }
            }
            for mark in self.marks.iter().filter(|mark| mark.floor == floor) {
                put(mark.at, mark.glyph, mark.style);
            }
            if hidden_rows == 0 {
                let name =
                    Span::styled(format!(" {} ", self.house.floors[floor].name), theme::STRONG);
                name.render(place.inner(layout::Margin::new(2, 0)), buffer);
            }
        }
    }
}

/// The box-drawing character that joins the walls which meet at a `+`.
fn corner(plan: &Grid<char>, at: Position) -> char {
    let joins = |way, straight| {
        plan.step(at, way).is_some_and(|next| [straight, '+', DOOR].contains(&plan[next]))
    };
    let (up, down) = (joins(Direction::Up, '|'), joins(Direction::Down, '|'));
    let (left, right) = (joins(Direction::Left, '-'), joins(Direction::Right, '-'));
    let [alone, leftwards, rightwards, both_ways] = match (up, down) {
        (true, true) => ['│', '┤', '├', '┼'],
        (true, false) => ['│', '┘', '└', '┴'],
        (false, true) => ['│', '┐', '┌', '┬'],
        (false, false) => ['┼', '─', '─', '─'],
    };
    match (left, right) {
        (true, true) => both_ways,
        (true, false) => leftwards,
        (false, true) => rightwards,
        (false, false) => alone,
    }
}
