//! The panel beside a CheeseWorld board: the score, the cats and the legend.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::board::{cat_style, mark_watched};
use crate::art::{self, Tiles};
use crate::rules::world::{Cat, World};
use crate::tui::canvas::{Canvas, centre, take_top};
use crate::tui::theme;
use crate::words;

pub const WIDTH: u16 = 28;
const LEGEND: [&str; 9] =
    ["mouse", "cheese", "home", "barrel", "trap", "watched", "asleep", "stirring", "awake"];

/// The width that the panel would like beside a board of this size: room for a legend to match.
pub fn width_beside(board: Size) -> u16 {
    if board.height > 18 { 3 * column_width(&art::TILES_10X4) + 2 } else { WIDTH + 2 }
}

fn column_width(tiles: &Tiles) -> u16 {
    (tiles.width + 1).max(9)
}

/// `beats` counts the step home or on to a trap, as par does and the cats' clock does not.
pub fn draw(canvas: &mut Canvas, mut area: Rect, world: &World, beats: usize, pace: &str) {
    let label = |name: &str| Span::styled(format!("{name:7}"), theme::QUIET);
    let mut cheese =
        super::cheese_pips(world.points(), world.cheese_left(), area.width.saturating_sub(7));
    cheese.spans.insert(0, label("Cheese"));
    let mut lines = vec![
        cheese,
        label("Beat") + Span::styled(beats.to_string(), theme::STRONG),
        label("Cell") + Span::styled(world.mouse().to_string(), theme::STRONG),
        label("Pace") + Span::styled(pace.to_owned(), theme::TEXT),
        Line::default(),
    ];
    lines.extend(cat_lines(world, area.width));
    canvas.lines(take_top(&mut area, lines.len() as u16), lines);

    let mut sizes = [&art::TILES_10X4, &art::TILES_6X2, &art::TILES_5X1].into_iter();
    if let Some(tiles) = sizes.find(|tiles| {
        area.height >= 3 * (tiles.height + 1) && area.width >= 3 * column_width(tiles)
    }) {
        let gap = u16::from(area.height >= 3 * (tiles.height + 2));
        let height = 3 * (tiles.height + 1 + gap) - gap;
        legend(canvas, Rect { y: area.bottom() - height, height, ..area }, tiles, gap);
    }
}

fn cat_lines(world: &World, width: u16) -> Vec<Line<'static>> {
    const MAX_LINES: usize = 4;
    let beat = world.beat();
    let mut cats = world.cats().to_vec();
    let is_crowded = cats.len() > MAX_LINES;
    if is_crowded {
        // Cats with the same nap keep the same hours, and there are four naps.
        cats.sort_by_key(|cat| cat.nap);
        cats.dedup_by_key(|cat| cat.nap);
    }
    let line = |cat: Cat| {
        let name =
            if is_crowded { format!("Nap {}", cat.nap) } else { format!("Cat {}", cat.cell) };
        let state = match (width >= WIDTH - 2, cat.is_awake(beat)) {
            (true, _) => words::cat_state(cat, beat),
            (false, true) => format!("awake {}", cat.countdown(beat)),
            (false, false) => format!("asleep {}", cat.countdown(beat)),
        };
        Span::styled(format!("{name:7}"), theme::QUIET) + Span::styled(state, cat_style(cat, beat))
    };
    cats.into_iter().map(line).collect()
}

/// Each sprite over its name, in as many columns as `area` has room for.
pub fn legend(canvas: &mut Canvas, area: Rect, tiles: &Tiles, gap: u16) {
    let columns = (area.width / column_width(tiles)).max(1);
    for (index, name) in (0..).zip(LEGEND) {
        let (x, y) =
            (index % columns * column_width(tiles), index / columns * (tiles.height + 1 + gap));
        let mut place = Rect::new(area.x + x, area.y + y, column_width(tiles), tiles.height + 1)
            .intersection(area);
        let tile = centre(
            take_top(&mut place, tiles.height),
            if tiles.height > 2 { tiles.width } else { tiles.width - 1 },
            tiles.height,
        );
        match tiles.sheet.pictures().get(name) {
            Some(sprite) => canvas.sprite(tile, sprite, 1),
            None => {
                canvas.shade(tile, theme::WATCHED_FLOOR[0]);
                mark_watched(canvas, tile, true);
            }
        }
        canvas.line(place, Line::styled(name, theme::QUIET).centered());
    }
}
