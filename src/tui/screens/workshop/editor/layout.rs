//! Where the parts of the editor go: the level, and beside or below it the palette and some facts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::content::words::puzzle::piece_set;
use crate::play::games::with_kind;
use crate::play::puzzle::Puzzle;
use crate::rules::games::Kind;
use crate::rules::night::Mark;
use crate::tui::context::Context;
use crate::tui::widgets::palette::{BrushPalette, PaletteSpace};
use crate::tui::widgets::split::is_wide;
use crate::tui::widgets::text::centered_rect;
use crate::tui::widgets::tiles::Tiles;

const LARGEST: Size = Size::new(220, 56);
/// Of the brush's name, the size, or a mark.
const FACT_WIDTH: u16 = 19;
/// Between the level and a panel beside it, and at the edge of the window.
const MARGIN: u16 = 1;

pub struct EditorLayout {
    pub header: Rect,
    /// The space for the level, which stays where it is when the level is resized.
    pub level_area: Rect,
    /// The tiles of a level of the usual size.
    pub usual_tiles: Tiles,
    pub palette: BrushPalette,
    pub brushes: Rect,
    pub brush_name: Rect,
    /// Empty in a game whose levels have only one size.
    pub size: Rect,
    /// A row for each mark, or none if the game has no marks or the window no room.
    pub marks: Vec<Rect>,
    pub text: Rect,
}

impl EditorLayout {
    pub fn new(kind: Kind, area: Rect, cx: &Context) -> Self {
        let whole = centered_rect(area, LARGEST.width, LARGEST.height);
        let text_rows = if whole.height < 30 { 2 } else { 3 };
        let [header, body, text] =
            Layout::vertical([Length(1), Fill(1), Length(text_rows)]).areas(whole);
        let is_beside = is_wide(area);
        let (usual_tiles, space) = panel_space(kind, body.as_size(), is_beside, cx);

        // The facts are one column beside the level, and two below it. The marks give way first.
        let fact_columns = if is_beside { 1 } else { 2 };
        let has_marks = kind == Kind::Night && space.height >= if is_beside { 19 } else { 11 };
        let fact_count = 2 + if has_marks { Mark::ALL.len() as u16 } else { 0 };
        let gap = u16::from(space.height > 3);
        // A blank row parts the marks from the size beside the level, and from the text below it.
        let mark_gap = u16::from(has_marks);
        let fact_rows = gap + fact_count / fact_columns + mark_gap;
        let palette_space = PaletteSpace {
            size: Size::new(space.width, space.height - fact_rows),
            is_beside,
            tallest_tile: ((body.height + 2) / 8).min(usual_tiles.size().height + 1),
        };
        let move_keys = (!cx.machine.has_finger).then_some(cx.settings().keys);
        let palette =
            BrushPalette::fitting(piece_set(kind), palette_space, move_keys, cx.capabilities());

        let palette_size = palette.size();
        let width = palette_size.width.max(fact_columns * FACT_WIDTH);
        let height = palette_size.height + fact_rows;
        let [level_area, panel] = if is_beside {
            // A board is never much wider than it is high, so its panel need not be far away.
            let widest = if kind == Kind::Room { body.width } else { body.height * 11 / 4 };
            let level = widest.min(body.width - width - 2 * MARGIN);
            let columns = Layout::horizontal([level, width + MARGIN]);
            let [level, panel] = columns.spacing(MARGIN).flex(Flex::Center).areas(body);
            [level, Rect { width, ..panel }]
        } else {
            Layout::vertical([Fill(1), Length(height)]).areas(body)
        };
        let panel = centered_rect(panel, width, height);
        let indent = if is_beside { 0 } else { (width - palette_size.width) / 2 };
        let brushes = Rect::new(panel.x + indent, panel.y, palette_size.width, palette_size.height);

        let fact = |index: u16| {
            let (column, row) = (index % fact_columns, index / fact_columns);
            let y =
                brushes.bottom() + gap + row + if is_beside && index >= 2 { mark_gap } else { 0 };
            Rect::new(panel.x + column * width / fact_columns, y, width / fact_columns, 1)
        };
        let has_sizes = with_kind!(kind, G => G::SIDES.start() != G::SIDES.end());

        let across = centered_rect(body, level_area.union(panel).width.max(80), 1);
        let [header, text] =
            [header, text].map(|row| Rect { x: across.x, width: across.width, ..row });
        Self {
            header,
            level_area,
            usual_tiles,
            palette,
            brushes,
            brush_name: fact(0),
            size: if has_sizes { fact(1) } else { Rect::ZERO },
            marks: (2..fact_count).map(fact).collect(),
            text: text.inner(Margin::new(1, 0)),
        }
    }
}

/// The tiles of a level of the usual size, and the room that such a level leaves for the panel.
fn panel_space(kind: Kind, body: Size, is_beside: bool, cx: &Context) -> (Tiles, Size) {
    let pieces = piece_set(kind);
    let usual = Size::from(pieces.usual_size);
    let least_width = if pieces.brushes.len() <= 4 { FACT_WIDTH } else { 30 };
    let most = match is_beside {
        true => Size::new(body.width - least_width - 2 * MARGIN, body.height),
        false => Size::new(body.width, body.height * 2 / 3),
    };
    let tiles = Tiles::largest(pieces.sheets, usual, most, cx.capabilities());
    let tiles = tiles.unwrap_or(Tiles::new(pieces.sheets[0], cx.capabilities()));
    let level = tiles.bordered(usual);
    let space = if is_beside {
        let spare = body.width.saturating_sub(level.width + 2 * MARGIN);
        Size::new(spare.min(body.width * 2 / 5).clamp(FACT_WIDTH, 64), body.height)
    } else {
        Size::new(body.width, body.height.saturating_sub(level.height).max(2))
    };
    (tiles, space)
}
