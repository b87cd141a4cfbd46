//! Fast access to a buffer, for the widgets that set hundreds of cells in every frame.

use std::num::NonZero;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Rect;

/// A cell whose width ratatui need not look up. Text must not be drawn over it without
/// a `Clear`, since a wide character would inherit that width.
pub const fn narrow_cell(symbol: &'static str) -> Cell {
    let mut cell = Cell::new(symbol);
    cell.set_diff_option(CellDiffOption::ForcedWidth(NonZero::<u16>::MIN));
    cell
}

/// An area's rows as slices, which is much quicker than asking for each cell by its position.
pub fn rows_of(area: Rect, buffer: &mut Buffer) -> impl Iterator<Item = &mut [Cell]> {
    let area = area.intersection(buffer.area);
    let (start, rows) =
        if area.is_empty() { (0, 0) } else { (buffer.index_of(area.x, area.y), area.height) };
    let lines = buffer.content[start..].chunks_mut(buffer.area.width.max(1).into());
    lines.take(rows.into()).map(move |line| &mut line[..area.width.into()])
}
