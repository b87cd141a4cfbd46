//! Where lines meet. ratatui's `MergeStrategy` joins lines that are already drawn;
//! here the sides are known.

use ratatui::symbols::line::Set;

/// The symbol that joins lines from the top, the left, the bottom and the right.
pub fn junction(sides: [bool; 4], lines: &Set<'static>) -> &'static str {
    match sides {
        [true, true, true, true] | [false, false, false, false] => lines.cross,
        [_, false, _, false] => lines.vertical,
        [false, _, false, _] => lines.horizontal,
        [true, true, false, false] => lines.bottom_right,
        [true, false, false, true] => lines.bottom_left,
        [false, true, true, false] => lines.top_right,
        [false, false, true, true] => lines.top_left,
        [false, true, true, true] => lines.horizontal_down,
        [true, false, true, true] => lines.vertical_right,
        [true, true, false, true] => lines.horizontal_up,
        [true, true, true, false] => lines.vertical_left,
    }
}
