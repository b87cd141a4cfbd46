//! The house's floors, side by side.

use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use crate::map::{Chart, Zoom};
use crate::rules::grid::{Direction, Grid, Position};
use crate::rules::house::Visit;
use crate::rules::house::plan::{DOOR, STAIRS};
use crate::tui::canvas::{Canvas, centre, fits, take_left};
use crate::tui::theme;

const GAP: u16 = 2;

pub struct FloorPlans<'a> {
    visit: &'a Visit,
    floors: Range<usize>,
    zoom: Zoom,
}

impl<'a> FloorPlans<'a> {
    /// Every floor, as large as fits in `area`; failing that, the floors nearest the player.
    pub fn fitting(visit: &'a Visit, area: Rect) -> Self {
        let all = 0..visit.house.floors.len();
        let mut larger =
            [Zoom(4), Zoom(3)].into_iter().map(|zoom| Self { visit, floors: all.clone(), zoom });
        let mut plans = larger.find(|plans| fits(plans.size(), area)).unwrap_or(Self {
            visit,
            floors: all,
            zoom: Zoom::NONE,
        });
        let here = visit.room().floor;
        while plans.floors.len() > 1 && plans.size().width > area.width {
            let Range { start, end } = plans.floors;
            plans.floors =
                if here - start > end - 1 - here { start + 1..end } else { start..end - 1 };
        }
        plans
    }

    pub fn size(&self) -> Size {
        let sizes = self.visit.house.floors[self.floors.clone()]
            .iter()
            .map(|floor| self.zoom.size(&floor.plan));
        let (width, height) =
            sizes.fold((0, 0), |all, one| (all.0 + one.0 + usize::from(GAP), all.1.max(one.1)));
        Size::new(u16::try_from(width).unwrap_or(u16::MAX) - GAP, height as u16)
    }

    /// If `area` is too short, it shows the rows around the player.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let size = self.size();
        let mut rest = centre(area, size.width, size.height);
        let player_row = self.zoom.place(self.visit.room().spot).y as u16;
        let hidden_rows = player_row.saturating_sub(rest.height / 2).min(size.height - rest.height);
        for floor in self.floors.clone() {
            let chart = Chart::new(self.visit, floor, self.zoom);
            let place = take_left(&mut rest, chart.plan.width as u16);
            take_left(&mut rest, GAP);
            self.draw_floor(canvas, place, &chart, floor, usize::from(hidden_rows));
        }
    }

    fn draw_floor(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        chart: &Chart,
        floor: usize,
        hidden_rows: usize,
    ) {
        let plan = &chart.plan;
        let mut cells = Grid::filled(plan.width, plan.height, (' ', theme::QUIET));
        for at in plan.positions() {
            cells[at] = match plan[at] {
                '-' => ('─', theme::HOUSE_WALL),
                '|' => ('│', theme::HOUSE_WALL),
                '+' => (corner(plan, at), theme::HOUSE_WALL),
                STAIRS => ('≡', theme::FAINT),
                DOOR => (' ', theme::QUIET),
                label => (label, theme::QUIET),
            };
        }
        for &at in &chart.lit {
            cells[at].1 = theme::STRONG.bg(theme::LIT_ROOM);
        }
        let mut mark = |at: Position, glyph, style| cells[at] = (glyph, cells[at].1.patch(style));
        chart.trail.iter().for_each(|&at| mark(at, '•', theme::KEY));
        self.unexplored(canvas, floor, plan).for_each(|at| mark(at, '?', theme::SPOOKY.bold()));
        chart.player.into_iter().for_each(|at| mark(at, '@', theme::SELECTED));

        for at in plan.positions().filter(|at| at.y >= hidden_rows) {
            let (x, y) = (area.x + at.x as u16, area.y + (at.y - hidden_rows) as u16);
            if area.contains((x, y).into()) {
                canvas.glyph(x, y, cells[at].0, cells[at].1);
            }
        }
        let name = format!(" {} ", self.visit.house.floors[floor].name);
        let title_row = Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area };
        if hidden_rows == 0 {
            canvas.line(title_row, Span::styled(name, theme::STRONG));
        }
    }

    /// A place in each room of this floor where the journal still lacks an ending.
    fn unexplored(
        &self,
        canvas: &Canvas,
        floor: usize,
        plan: &Grid<char>,
    ) -> impl Iterator<Item = Position> {
        let (house, journal) = (&self.visit.house, &canvas.cx.profile.journal);
        let missing = house
            .endings()
            .filter(move |&ending| house.is_built_in() && !journal.has(house, ending));
        let rooms =
            missing.map(|(room, _)| &house.rooms[room]).filter(move |room| room.floor == floor);
        let beside_spot = rooms
            .map(|room| self.zoom.place(room.spot))
            .map(|Position { x, y }| Position { x: x + 2, y });
        beside_spot.filter(|&at| plan.contains(at))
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
