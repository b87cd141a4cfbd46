//! Where the parts of the Night's map go. A room's story and boards always show, then the plan if
//! all of a floor fits, and then the room's picture.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::listing::Listing;
use crate::rules::house::House;
use crate::tui::context::Context;
use crate::tui::widgets::floor_plans::FloorPlans;
use crate::tui::widgets::picture::{LEAST_PICTURE_ROWS, ROOM_PICTURE as PICTURE, scale_to_fit};
use crate::tui::widgets::text::{centered_rect, height};

const TEXT_WIDTH: u16 = 40;
/// What the longest story takes at that width, with its room's name, five boards and a footer.
const TEXT_ROWS: u16 = 14;

/// A part that there is no room for has an empty area.
pub struct MapLayout<'a> {
    pub header: Rect,
    pub map: Rect,
    pub plans: FloorPlans<'a>,
    /// The room's name between arrows, where the plan does not show every room.
    pub name: Rect,
    pub picture: Rect,
    pub story: Rect,
    pub boards: Rect,
    pub footer: Rect,
}

impl<'a> MapLayout<'a> {
    pub fn new(house: &'a House, listing: &Listing, area: Rect, cx: &Context) -> Self {
        let beside_text = Size::new(area.width - TEXT_WIDTH, area.height.saturating_sub(12));
        match scale_to_fit(PICTURE, beside_text, cx.capabilities()).min(2) {
            0 => Self::with_one_floor(house, listing, area, cx),
            scale => Self::with_every_floor(house, listing, area, scale, cx),
        }
    }

    /// The plan lies over the picture and the text.
    fn with_every_floor(
        house: &'a House,
        listing: &Listing,
        area: Rect,
        scale: u16,
        cx: &Context,
    ) -> Self {
        let (picture_width, rows) = (PICTURE.width * scale, PICTURE.height * scale);
        let space = Size::new(area.width, area.height - 1 - rows);
        let plans = FloorPlans::fitting(house, listing.room.house_index(), space);
        let width = (picture_width + TEXT_WIDTH).max(plans.size().width) + 2;
        let whole = centered_rect(area, width, 1 + plans.size().height + rows);
        let [header, map, lower] =
            Layout::vertical([Length(1), Fill(1), Length(rows)]).areas(whole);
        let columns = Layout::horizontal([Length(picture_width), Fill(1)]).spacing(1);
        let [picture, text] = columns.areas(lower.inner(Margin::new(1, 0)));
        let [story, boards, footer] = split_text(listing, text, cx);
        Self { header, map, plans, name: Rect::ZERO, picture, story, boards, footer }
    }

    /// The plan lies beside the text or over it.
    fn with_one_floor(house: &'a House, listing: &Listing, area: Rect, cx: &Context) -> Self {
        let plans = FloorPlans::fitting(house, listing.room.house_index(), PICTURE);
        let plan = plans.size();
        let text_rows = TEXT_ROWS + 5 * (cx.row_height() - 1);
        let is_beside = area.width >= plan.width + TEXT_WIDTH;
        let whole = match is_beside {
            true => centered_rect(area, 80, 1 + text_rows),
            false => centered_rect(area, 60, 1 + plan.height + text_rows + PICTURE.height + 1),
        };
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(whole);
        // A wider text takes fewer rows.
        let least_rows = if body.width < 60 { TEXT_ROWS } else { TEXT_ROWS - 2 };
        let plan_rows = if plan.height + least_rows <= body.height { plan.height } else { 0 };
        let [map, room] = match is_beside {
            true => Layout::horizontal([Length(plan.width + 1), Fill(1)]).areas(body),
            false => Layout::vertical([Length(plan_rows), Fill(1)]).areas(body),
        };

        let spare = room.height.saturating_sub(text_rows).min(PICTURE.height);
        let picture_rows = if spare < LEAST_PICTURE_ROWS { 0 } else { spare };
        let [name, picture, text] =
            Layout::vertical([Length(1), Length(picture_rows), Fill(1)]).areas(room);
        let picture = centered_rect(picture, PICTURE.width, picture_rows);
        let text = text.inner(Margin::new(u16::from(text.width > TEXT_WIDTH + 1), 0));
        let [story, boards, footer] = split_text(listing, text, cx);
        Self { header, map, plans, name, picture, story, boards, footer }
    }
}

/// The story, the boards and the footer. A list that is too long scrolls.
fn split_text(listing: &Listing, area: Rect, cx: &Context) -> [Rect; 3] {
    let story_rows = height(&listing.story(), area.width - 1);
    let board_rows = listing.entrances().len() as u16 * cx.row_height();
    let gap = u16::from(area.height >= (TEXT_ROWS - 1).max(story_rows + board_rows + 5));
    let board_rows = board_rows.min(area.height.saturating_sub(story_rows + 3 * gap + 1));
    let rows = Layout::vertical([Length(0), Length(story_rows), Length(board_rows), Fill(1)]);
    let [_, story, boards, footer] = rows.spacing(gap).areas(area);
    // The words line up with the list, past its pointer.
    let indent = |rect: Rect| Rect { x: rect.x + 1, width: rect.width - 1, ..rect };
    [indent(story), boards, indent(footer)]
}
