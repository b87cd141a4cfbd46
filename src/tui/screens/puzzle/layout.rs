//! Where the parts of a grid game go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::content::sprites::{SpriteStyle, TileSheet};
use crate::rules::grid;
use crate::tui::capabilities::Capabilities;
use crate::tui::widgets::card::Card;
use crate::tui::widgets::split::is_wide;
use crate::tui::widgets::text::centered_rect;
use crate::tui::widgets::tiles::{TileGrid, Tiles};

pub const MESSAGE_ROWS: u16 = 2;
/// A result's speech takes this many, if the board leaves them.
const RESULT_ROWS: u16 = 4;
/// Eight rows of the smallest tiles.
const LEAST_BOARD_ROWS: u16 = 8;
const NARROW_PANEL: u16 = 20;
const PANEL_ROWS: u16 = 4;
const USUAL_PANEL: Size = Size::new(30, 18);
const USUAL_WIDTH: u16 = 80;

pub struct PuzzleLayout {
    pub header: Rect,
    /// The grid and, where there is room for one, its border.
    pub board: Rect,
    pub grid: TileGrid,
    /// The column for the panel. Without one, the panel goes below the messages.
    pub beside: Option<Rect>,
    /// The rows under the board.
    pub under: Rect,
    /// False where the board and the messages leave the panel no room.
    pub has_panel: bool,
}

impl PuzzleLayout {
    /// The board comes first: it has the largest tiles that leave room for a header, `message_rows`
    /// and a narrow panel. One that is too large for the smallest tiles shows a part of itself.
    pub fn new(
        sheets: &[&'static TileSheet],
        cells: Size,
        message_rows: u16,
        area: Rect,
        capabilities: Capabilities,
    ) -> Self {
        let message_rows = message_rows.min(area.height - 1 - LEAST_BOARD_ROWS);
        let most = Size::new(area.width, area.height - 1 - message_rows);
        let (panel, panel_rows) = if is_wide(area) { (NARROW_PANEL, 0) } else { (0, PANEL_ROWS) };
        let usual = Size { width: most.width - panel, ..most };
        let largest = |space| {
            let fitting = |tiles: &Tiles| fits(tiles.grid_size(cells), space);
            Some((Tiles::choices(sheets, capabilities).find(fitting)?, cells, space))
        };
        // A large window can spare a whole panel, unless that costs the board its pixel art.
        let roomy = Size { width: most.width - USUAL_PANEL.width, ..most };
        let roomy = largest(roomy)
            .filter(|(tiles, ..)| is_wide(area) && tiles.style() == SpriteStyle::Pixels);
        let whole_board = roomy.or_else(|| largest(usual)).or_else(|| largest(most));
        let (tiles, view, space) = whole_board.unwrap_or_else(|| {
            let tiles = Tiles::new(sheets[usize::from(is_wide(area))], capabilities);
            let columns = (usual.width - 2) / tiles.size().width;
            let rows = (usual.height - panel_rows / 2 - 2) / tiles.size().height;
            (tiles, Size::new(columns.min(cells.width), rows.min(cells.height)), usual)
        });
        // A border gives way to the panel, but a part of a board needs one for its arrows.
        let space = Size { height: space.height - panel_rows, ..space };
        let border = u16::from(view != cells || fits(tiles.bordered(view), space));
        let size = if border == 1 { tiles.bordered(view) } else { tiles.grid_size(view) };

        let spare_rows = area.height - 1 - size.height;
        let (side, body, under) = if is_wide(area) && size.width + NARROW_PANEL <= area.width {
            let under = spare_rows.min(RESULT_ROWS.max(message_rows));
            let body = size.height.max(USUAL_PANEL.height).min(area.height - 1 - under);
            // The panel is as wide as a result that fills its height, if the window allows.
            let side = Card::width_for(body, capabilities).max(USUAL_PANEL.width);
            (side.min(area.width - size.width), body, under)
        } else {
            (0, size.height, spare_rows.min(USUAL_PANEL.height))
        };
        let width = (size.width + side).max(if side > 0 { USUAL_WIDTH } else { 60 });
        let whole = centered_rect(area, width, 1 + body + under);
        let [header, body, under] = Layout::vertical([1, body, under]).areas(whole);
        let [left, column] = Layout::horizontal([Fill(1), Length(side)]).areas(body);
        let board = centered_rect(left, size.width, size.height);
        let area = board.inner(Margin::new(border, border));
        let grid = TileGrid { tiles, area, corner: grid::Position::default() };
        let has_panel = side > 0 || under.height > message_rows;
        Self { header, board, grid, beside: (side > 0).then_some(column), under, has_panel }
    }

    /// The area for messages that take this many rows, and the area for the panel.
    pub fn split_under(&self, message_rows: u16) -> [Rect; 2] {
        if let Some(beside) = self.beside {
            return [self.under, beside];
        }
        let rows = message_rows.max(MESSAGE_ROWS).min(self.under.height);
        let gap = u16::from(self.under.height - rows > 8);
        Layout::vertical([Length(rows), Fill(1)]).spacing(gap).areas(self.under)
    }

    pub fn has_border(&self) -> bool {
        self.board != self.grid.area
    }
}

fn fits(size: Size, space: Size) -> bool {
    size.width <= space.width && size.height <= space.height
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::sprites::BOARD_SHEETS;
    use crate::tui::capabilities::{Charset, Colours};

    fn layout(cells: Size, width: u16, height: u16) -> PuzzleLayout {
        let area = Rect::new(0, 0, width, height - 1);
        let terminal = Capabilities::new(Colours::True, Charset::Unicode);
        PuzzleLayout::new(
            &BOARD_SHEETS,
            cells,
            MESSAGE_ROWS,
            area,
            terminal.in_area(area.as_size()),
        )
    }

    #[test]
    fn every_size_of_board_is_whole_and_has_the_style_of_its_window() {
        let (glyphs, pixels) = (SpriteStyle::Glyphs, SpriteStyle::Pixels);
        let windows = [
            (40, 16, glyphs),
            (48, 36, glyphs),
            (60, 20, glyphs),
            (80, 24, glyphs),
            (109, 60, glyphs),
            (200, 38, glyphs),
            (110, 39, pixels),
            (200, 55, pixels),
        ];
        for (width, height, style) in windows {
            for cells in (3..=8).flat_map(|x| (3..=8).map(move |y| Size::new(x, y))) {
                let grid = layout(cells, width, height).grid;
                assert_eq!(grid.tiles.style(), style, "{cells} in {width}x{height}");
                assert_eq!(grid.view(), cells, "{cells} in {width}x{height}");
            }
        }
    }

    #[test]
    fn a_board_is_as_wide_as_an_upright_phone_and_has_its_panel_below() {
        let phone = layout(Size::new(8, 8), 48, 36);
        assert_eq!((phone.grid.area.as_size(), phone.beside), (Size::new(48, 24), None));
        assert!(layout(Size::new(8, 8), 80, 24).beside.is_some());
    }
}
