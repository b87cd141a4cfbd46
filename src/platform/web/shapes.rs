//! Blocks and lines as rectangles. A font would leave seams between them, if it had them at all.

use ratatui::layout::Rect;

/// The parts are measured in a cell of this many units across, and twice as many down.
const UNITS: u16 = 16;

/// The characters that have a part, and its left, top, right and bottom.
const PARTS: &[(&str, [u16; 4])] = &[
    ("▀█▌▘▙▚▛▜", [0, 0, 8, 16]),
    ("▀█▐▝▛▜▞▟", [8, 0, 16, 16]),
    ("▄█▌▖▙▛▞▟▅▆▇", [0, 16, 8, 32]),
    ("▄█▐▗▙▚▜▟▅▆▇", [8, 16, 16, 32]),
    ("▔", [0, 0, 16, 4]),
    ("▇", [0, 4, 16, 8]),
    ("▇▆", [0, 8, 16, 12]),
    ("▇▆▅", [0, 12, 16, 16]),
    ("▃", [0, 20, 16, 24]),
    ("▃▂", [0, 24, 16, 28]),
    ("▃▂▁", [0, 28, 16, 32]),
    ("■", [2, 10, 14, 22]),
    // Thin lines: the four arms, and the middle that a rounded corner lacks.
    ("─┐┘┤┬┴┼╮╯╴", [0, 15, 7, 17]),
    ("─┌└├┬┴┼╭╰╶", [9, 15, 16, 17]),
    ("│└┘├┤┴┼╰╯╵┿╧╡╞╽", [7, 0, 9, 15]),
    ("│┌┐├┤┬┼╭╮╷┿╤╡╞", [7, 17, 9, 32]),
    ("─│┌┐└┘├┤┬┴┼╴╶╵╷╡╞", [7, 15, 9, 17]),
    // Thick lines.
    ("━┓┛┫┳┻╋┿╸", [0, 14, 10, 18]),
    ("━┏┗┣┳┻╋┿╺", [6, 14, 16, 18]),
    ("┃┗┛┣┫┻╋╹", [6, 0, 10, 18]),
    ("┃┏┓┣┫┳╋╻╽", [6, 14, 10, 32]),
    // Double lines.
    ("═╤╧╡", [0, 12, 8, 14]),
    ("═╤╧╡", [0, 18, 8, 20]),
    ("═╤╧╞", [8, 12, 16, 14]),
    ("═╤╧╞", [8, 18, 16, 20]),
    ("║", [4, 0, 6, 32]),
    ("║", [10, 0, 12, 32]),
];

/// What to fill in a cell this many pixels wide. Nothing, for a character that a font is to draw.
pub fn parts(symbol: char, cell_width: u16) -> Vec<Rect> {
    let to_pixels = |edges: [u16; 4]| {
        let [left, top, right, bottom] = edges.map(|edge| edge * cell_width / UNITS);
        Rect::new(left, top, (right - left).max(1), (bottom - top).max(1))
    };
    let parts = PARTS.iter().filter(|(symbols, _)| symbols.contains(symbol));
    parts.map(|&(_, edges)| to_pixels(edges)).collect()
}
