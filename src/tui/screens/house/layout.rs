//! Shares a window between the scenery and the words, in a room and on an ending alike.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};

use crate::tui::widgets::picture::ROOM_PICTURE;
use crate::tui::widgets::split::is_wide;
use crate::tui::widgets::text::centered_rect;

/// The height of a room's picture, and the most that a floor's plan has.
const PART_ROWS: u16 = ROOM_PICTURE.height;
/// Scenery is enlarged only if it leaves this many rows, so that it keeps its size in every room.
const ROOMY_ROWS: u16 = 13;
const MAX_TEXT_WIDTH: u16 = 78;
const SIDE_TEXT_WIDTH: u16 = 36;

pub struct PageLayout {
    area: Rect,
    /// The words stand beside the scenery, in a window that is too low to have them under it.
    is_beside: bool,
}

impl PageLayout {
    pub fn new(area: Rect, row_height: u16) -> Self {
        // Five lines of story, three options and the prompt.
        let usual_rows = 5 + 3 * row_height + 1;
        let is_low = area.height < 1 + PART_ROWS + usual_rows;
        Self { area, is_beside: is_low && area.width >= MAX_TEXT_WIDTH }
    }

    pub fn text_width(&self) -> u16 {
        match self.is_beside {
            true => SIDE_TEXT_WIDTH,
            false => (self.area.width - 2).min(MAX_TEXT_WIDTH),
        }
    }

    /// The most that the scenery may take, if the words cannot do with fewer than `text_rows`.
    pub fn scenery_space(&self, text_rows: u16) -> Size {
        let Rect { width, height, .. } = self.area;
        if self.is_beside {
            return Size::new(width - SIDE_TEXT_WIDTH - 3, height - 1);
        }
        let most_parts = if is_wide(self.area) { 1 } else { 2 };
        let parts = (height.saturating_sub(1 + text_rows) / PART_ROWS).min(most_parts);
        let roomy = height.saturating_sub(1 + text_rows.max(ROOMY_ROWS));
        Size::new(width, roomy.max(parts * PART_ROWS))
    }

    /// The areas of the header, the scenery and the words.
    pub fn split(&self, scenery: Size, text_rows: u16) -> [Rect; 3] {
        let text_width = self.text_width();
        let (width, height) = match self.is_beside {
            true => (scenery.width + text_width + 3, self.area.height),
            false => {
                (scenery.width.max(text_width + 2), 1 + scenery.height + text_rows.max(ROOMY_ROWS))
            }
        };
        let whole = centered_rect(self.area, width, height);
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(whole);
        if self.is_beside {
            let columns = Layout::horizontal([scenery.width, text_width]).flex(Flex::SpaceBetween);
            let [left, right] = columns.areas(Rect { width: body.width - 1, ..body });
            // The story starts a row down, and so does the scenery.
            return [header, Rect { height: left.height.min(scenery.height + 1), ..left }, right];
        }
        let [above, below] = Layout::vertical([Length(scenery.height), Fill(1)]).areas(body);
        [header, above, centered_rect(below, text_width, below.height)]
    }
}
