//! Where the parts of a grid game go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::content::sprites::BOARD_SHEETS;
use crate::tui::capabilities::Capabilities;
use crate::tui::widgets::card::Card;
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

        // In a narrow window the daily's result line takes a second row.
        let below = 4 + u16::from(area.width < 80);
        let body = board.height.max((area.height - 1 - below).min(18));
        // The panel is as wide as a result that fills its height, if the window allows.
        let panel = Card::width_for(body, capabilities).max(PANEL + 2);
        let width = (board.width + panel).max(80).min(area.width);
        let whole = centered_rect(area, width, 1 + body + below);
        let [header, body, messages] =
            Layout::vertical([Length(1), Length(body), Fill(1)]).areas(whole);
        let panel = panel.min(width.saturating_sub(board.width));
        let [left, card] = Layout::horizontal([Fill(1), Length(panel)]).areas(body);
        // In the smallest tiles the panel is too narrow for a legend, which goes under the board.
        let left =
            if tiles.size().height > 1 { left } else { Rect { height: board.height, ..left } };
        let board = centered_rect(left, board.width, board.height);
        let [_, panel] = Layout::horizontal([Length(1), Fill(1)]).areas(card);
        let panel = panel.inner(Margin::new(0, u16::from(body.height > 22)));
        Self { header, board, grid: TileGrid::inside(board, tiles), panel, card, messages }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::sprites::SpriteStyle;
    use crate::tui::capabilities::{Charset, Colours};

    #[test]
    fn every_size_of_board_has_the_style_of_its_window() {
        let (glyphs, pixels) = (SpriteStyle::Glyphs, SpriteStyle::Pixels);
        let terminal = Capabilities::new(Colours::True, Charset::Unicode);
        let windows = [
            (60, 20, glyphs),
            (80, 24, glyphs),
            (109, 60, glyphs),
            (200, 38, glyphs),
            (110, 39, pixels),
            (200, 55, pixels),
        ];
        for (width, height, style) in windows {
            let area = Rect::new(0, 0, width, height - 1);
            for cells in (3..=8).flat_map(|x| (3..=8).map(move |y| Size::new(x, y))) {
                let layout =
                    PuzzleLayout::of_board(cells, 3, area, terminal.in_area(area.as_size()));
                assert_eq!(layout.grid.tiles.style(), style, "{cells} in {width}x{height}");
            }
        }
    }
}
