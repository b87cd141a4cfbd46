//! The house's floors, side by side or one above another.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{self, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::line;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use super::cells::{narrow_cell, rows_of};
use super::junction::junction;
use crate::content::floor_map::{self, Zoom};
use crate::rules::grid::{self, Direction, Grid};
use crate::rules::house::House;
use crate::rules::house::plan::{DOOR, Floor, STAIRS};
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
    pub at: grid::Position,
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
        let widths = self.sizes().map(|size| size.width);
        let heights = self.sizes().map(|size| size.height);
        match self.direction {
            layout::Direction::Horizontal => Size::new(
                widths.map(|width| width + 2).sum::<u16>() - 2,
                heights.max().unwrap_or(0),
            ),
            layout::Direction::Vertical => Size::new(widths.max().unwrap_or(0), heights.sum()),
        }
    }

    /// Each cell of each room that is in view when the plans are drawn in `area`, with its room.
    pub fn room_cells(&self, area: Rect) -> impl Iterator<Item = (Rect, usize)> {
        self.house.rooms.iter().enumerate().flat_map(move |(index, room)| {
            let Some((_, rect)) = self.layout(area).find(|&(floor, _)| floor == room.floor) else {
                return Vec::new();
            };
            let plan = floor_map::stretch(&self.house.floors[room.floor], self.zoom);
            let hidden_rows = self.hidden_rows(area);
            let cells = plan.area(self.zoom.apply(room.spot)).into_iter().filter_map(|at| {
                let y = (at.y as u16).checked_sub(hidden_rows)?;
                Some((Rect::new(rect.x + at.x as u16, rect.y + y, 1, 1).intersection(rect), index))
            });
            cells.collect()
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
        let row = self.zoom.apply(self.house.rooms[self.here].spot).y as u16;
        row.saturating_sub(area.height / 2).min(self.size().height.saturating_sub(area.height))
    }
}

impl Widget for FloorPlans<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let hidden_rows = usize::from(self.hidden_rows(area));
        for (floor, rect) in self.layout(area) {
            let Floor { name, plan } = &*floor_map::stretch(&self.house.floors[floor], self.zoom);
            let mut rows: Vec<_> = rows_of(rect, buffer).collect();
            for (y, row) in (hidden_rows..plan.height).zip(&mut rows) {
                for (x, cell) in (0..plan.width).zip(row.iter_mut()) {
                    draw(plan, grid::Position { x, y }, cell);
                }
            }
            for &PlanMark { at, glyph, style, .. } in
                self.marks.iter().filter(|mark| mark.floor == floor)
            {
                let row = at.y.checked_sub(hidden_rows).and_then(|y| rows.get_mut(y));
                let Some(cell) = row.and_then(|row| row.get_mut(at.x)) else { continue };
                if let Some(glyph) = glyph {
                    cell.set_char(glyph);
                }
                cell.set_style(style);
            }
            if hidden_rows == 0 {
                let name = Span::styled(format!(" {name} "), theme::STRONG);
                let wall = rect.inner(layout::Margin::new(2, 0));
                Clear.render(
                    wall.intersection(Rect { width: name.width() as u16, height: 1, ..wall }),
                    buffer,
                );
                name.render(wall, buffer);
            }
        }
    }
}

fn draw(plan: &Grid<char>, at: grid::Position, cell: &mut Cell) {
    let joins = |direction| {
        let straight = if matches!(direction, Direction::Up | Direction::Down) { '|' } else { '-' };
        plan.step(at, direction).is_some_and(|next| [straight, '+', DOOR].contains(&plan[next]))
    };
    let style;
    (*cell, style) = match plan[at] {
        ' ' | DOOR => return,
        '-' => (const { narrow_cell(line::HORIZONTAL) }, theme::HOUSE_WALL),
        '|' => (const { narrow_cell(line::VERTICAL) }, theme::HOUSE_WALL),
        '+' => (narrow_cell(junction(Direction::ALL.map(joins), &line::NORMAL)), theme::HOUSE_WALL),
        STAIRS => (narrow_cell("≡"), theme::FAINT),
        label => (label.into(), theme::QUIET),
    };
    cell.set_style(style);
}
