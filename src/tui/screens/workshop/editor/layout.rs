//! Where the parts of the editor go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::content::words::puzzle::piece_set;
use crate::play::games::with_kind;
use crate::play::puzzle::Puzzle;
use crate::rules::night::Mark;
use crate::rules::raw_level::RawLevel;
use crate::rules::world::SIDE;
use crate::tui::capabilities::Capabilities;
use crate::tui::widgets::palette::BrushPalette;
use crate::tui::widgets::text::centered_rect;
use crate::tui::widgets::tiles::Tiles;

const PANEL: u16 = 30;
const NARROW_PANEL: u16 = 18;
/// The largest board, in the smallest tiles.
const NARROW_LEVEL_WIDTH: u16 = 42;

pub struct EditorLayout {
    pub header: Rect,
    /// The space for the level, which stays where it is when the level is resized.
    pub level_area: Rect,
    /// The tiles of a level of the usual size.
    pub usual_tiles: Tiles,
    pub palette: BrushPalette,
    pub brushes: Rect,
    pub brush_name: Rect,
    /// This and the marks are empty in a game that has no use for them.
    pub size: Rect,
    pub marks: Rect,
    pub text: Rect,
    pub tools: Rect,
}

impl EditorLayout {
    pub fn new(raw_level: &RawLevel, area: Rect, capabilities: Capabilities) -> Self {
        let is_narrow = area.width < 80;
        let rows = [Length(1), Fill(1), Length(if is_narrow { 3 } else { 2 }), Length(1)];
        let [header, body, text, tools] =
            Layout::vertical(rows).areas(centered_rect(area, 220, 56));

        let (sides, has_marks) = with_kind!(raw_level.kind, G => (G::SIDES, G::HAS_MARKS));
        let size_rows = u16::from(sides.start() != sides.end());
        let mark_rows = if has_marks { Mark::ALL.len() as u16 } else { 0 };
        // The palette has what a level of the usual size leaves over, whatever this one's size is.
        let pieces = piece_set(raw_level.kind);
        let (sheets, usual) = (pieces.sheets, Size::from(pieces.usual_size));
        let least = if is_narrow || pieces.brushes.len() <= 4 { NARROW_PANEL } else { PANEL };
        let most = Size::new(body.width - least, body.height);
        let tiles = Tiles::largest(sheets, usual, most, capabilities);
        let spare = body.width - tiles.map_or(most.width, |tiles| tiles.bordered(usual).width);
        let space = Size::new(
            spare.min(body.width * 3 / 8).clamp(least, if is_narrow { least } else { 64 }),
            body.height - 1 - size_rows - mark_rows,
        );
        let palette = BrushPalette::fitting(pieces, space, (body.height + 2) / 8, capabilities);
        let panel = palette.size().width.max(NARROW_PANEL);
        // A board is never much wider than it is high, so its palette need not be far away.
        let widest = if *sides.end() > SIDE {
            body.width
        } else {
            NARROW_LEVEL_WIDTH.max(body.height * 11 / 4)
        };
        let level_area = widest.min(body.width - panel);
        let gap = (body.width - panel - level_area).min(2);
        let columns = Layout::horizontal([level_area, panel]).spacing(gap).flex(Flex::Center);
        let [level_area, panel] = columns.areas(body);

        let gap = u16::from(palette.size().height < space.height);
        let rows = [palette.size().height, 1, size_rows, gap, mark_rows];
        let [rects, brush_name, size, _, marks] =
            Layout::vertical(rows).flex(Flex::Center).areas(panel);
        let across = centered_rect(body, level_area.union(panel).width.max(80), 1);
        let [header, text] =
            [header, text].map(|row| Rect { x: across.x, width: across.width, ..row });
        let text = text.inner(Margin::new(1, 0));
        let usual_tiles = tiles.unwrap_or(Tiles::new(sheets[0], capabilities));
        Self {
            header,
            level_area,
            usual_tiles,
            palette,
            brushes: rects,
            brush_name,
            size,
            marks,
            text,
            tools,
        }
    }
}
