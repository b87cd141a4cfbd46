//! Where the parts of a grid game go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::content::sprites::BOARD_SHEETS;
use crate::tui::capabilities::Capabilities;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::text::centered_rect;
use crate::tui::widgets::tiles::{TileGrid, Tiles};

pub struct PuzzleLayout {
    pub header: Rect,
    /// The border round the grid.
    pub board: Rect,
    pub grid: TileGrid,
    pub panel: Rect,
    /// Where the result goes, which may be over the panel.
    pub card: Rect,
    pub messages: Rect,
}

impl PuzzleLayout {
    /// A whole board in the largest tiles that fit, a panel beside it, and messages under both.
    pub fn of_board(
        cells: Size,
        message_rows: u16,
        area: Rect,
        capabilities: Capabilities,
    ) -> Self {
        const PANEL: u16 = 28;
        const NARROW_PANEL: u16 = 18;
        let leaving = |panel, sheets| {
            let space = Size::new(area.width - panel, area.height - 1 - message_rows);
            Tiles::largest(sheets, cells, space, capabilities)
        };
        let tiles =
            leaving(PANEL, &BOARD_SHEETS[1..]).or(leaving(NARROW_PANEL, &BOARD_SHEETS[1..2]));
        let tiles = tiles.unwrap_or(Tiles::new(BOARD_SHEETS[0], capabilities));
        let board = tiles.bordered(cells);

        let width = (board.width + 3 * Legend::column_width(tiles) + 2).max(80).min(area.width);
        // In a narrow window the daily's result line takes a second row.
        let below = 4 + u16::from(area.width < 80);
        let body = board.height.max((area.height - 1 - below).min(18));
        let whole = centered_rect(area, width, 1 + body + below);
        let [header, body, messages] =
            Layout::vertical([Length(1), Length(body), Fill(1)]).areas(whole);
        let panel = (3 * Legend::column_width(tiles) + 2).max(PANEL + 2).min(width - board.width);
        let [left, card] = Layout::horizontal([Fill(1), Length(panel)]).areas(body);
        // In the smallest tiles the panel is too narrow for a legend, which goes under the board.
        let left =
            if tiles.size().height > 1 { left } else { Rect { height: board.height, ..left } };
        let board = centered_rect(left, board.width, board.height);
        let [_, panel] = Layout::horizontal([Length(1), Fill(1)]).areas(card);
        let panel = panel.inner(Margin::new(0, u16::from(body.height > 22)));
        Self { header, board, grid: TileGrid::inside(board, tiles), panel, card, messages }
    }

    pub fn height(&self) -> u16 {
        self.messages.bottom() - self.header.top()
    }
}
