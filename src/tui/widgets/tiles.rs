//! A grid of tiles: their size, where each lies, and what is drawn on one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Positions, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::cells::rows_of;
use super::tile_sprite::TileSprite;
use crate::content::sprites::{Sprite, SpriteStyle, TileSheet};
use crate::rules::grid::{self, Direction};
use crate::rules::world::Move;
use crate::tui::capabilities::Capabilities;
use crate::tui::theme;

/// A sheet of sprites, and how many times its pixels are enlarged.
#[derive(Clone, Copy)]
pub struct Tiles {
    sheet: &'static TileSheet,
    scale: u16,
    pub capabilities: Capabilities,
}

/// Tiles laid side by side over `area`, which starts with the cell at `corner`.
#[derive(Clone, Copy)]
pub struct TileGrid {
    pub tiles: Tiles,
    pub area: Rect,
    pub corner: grid::Position,
}

/// A level as it looks at the start of play. Each game on a grid makes this a `Widget`, whose area
/// is the border round the grid.
pub struct StillBoard<G> {
    pub game: G,
    pub grid: TileGrid,
}

impl Tiles {
    pub fn new(sheet: &'static TileSheet, capabilities: Capabilities) -> Self {
        Self { sheet, scale: 1, capabilities }
    }

    /// Those that this window may use, best first. A small window has no sprites of pixels alone,
    /// since only its smallest boards would fit in them, and the style would keep changing.
    pub fn choices(
        sheets: &[&'static TileSheet],
        capabilities: Capabilities,
    ) -> impl Iterator<Item = Self> {
        let usable = (sheets.iter().rev())
            .filter(move |sheet| capabilities.is_large || sheet.style == SpriteStyle::Glyphs)
            .map(move |&sheet| Self::new(sheet, capabilities));
        // A narrower sheet would gain little over the widest by being doubled.
        let can_double = move |tiles: &Self| capabilities.has_pixels() && tiles.sheet.width >= 10;
        usable.clone().filter(can_double).map(|tiles| Self { scale: 2, ..tiles }).chain(usable)
    }

    /// The best with which `cells` fit in `space`, border and all.
    pub fn largest(
        sheets: &[&'static TileSheet],
        cells: Size,
        space: Size,
        capabilities: Capabilities,
    ) -> Option<Self> {
        Self::choices(sheets, capabilities).find(|tiles| {
            let Size { width, height } = tiles.bordered(cells);
            width <= space.width && height <= space.height
        })
    }

    /// The best that are no taller than `rows`, or else the smallest.
    pub fn of_height(sheets: &[&'static TileSheet], rows: u16, capabilities: Capabilities) -> Self {
        let mut choices = Self::choices(sheets, capabilities);
        let fitting = choices.find(|tiles| tiles.size().height <= rows);
        fitting.unwrap_or(Self::new(sheets[0], capabilities))
    }

    pub fn style(self) -> SpriteStyle {
        self.sheet.style
    }

    pub fn size(self) -> Size {
        Size::new(self.sheet.width * self.scale, self.sheet.height * self.scale)
    }

    /// The size of this many columns and rows.
    pub fn grid_size(self, cells: Size) -> Size {
        Size::new(cells.width * self.size().width, cells.height * self.size().height)
    }

    /// The same, with a border round them.
    pub fn bordered(self, cells: Size) -> Size {
        let Size { width, height } = self.grid_size(cells);
        Size::new(width + 2, height + 2)
    }

    pub fn sprite(self, sprite: Sprite) -> TileSprite {
        TileSprite { sprite, sheet: self.sheet, scale: self.scale, capabilities: self.capabilities }
    }
}

impl TileGrid {
    pub fn inside(border: Rect, tiles: Tiles) -> Self {
        Self { tiles, area: border.inner(Margin::new(1, 1)), corner: grid::Position::default() }
    }

    /// How many columns and rows are in view.
    pub fn view(self) -> Size {
        let Size { width, height } = self.tiles.size();
        Size::new(self.area.width / width, self.area.height / height)
    }

    /// The directions in which a level of this size continues out of view.
    pub fn hidden_directions(self, width: usize, height: usize) -> impl Iterator<Item = Direction> {
        let (grid::Position { x, y }, view) = (self.corner, self.view());
        Direction::ALL.into_iter().filter(move |direction| match direction {
            Direction::Up => y > 0,
            Direction::Left => x > 0,
            Direction::Down => y + usize::from(view.height) < height,
            Direction::Right => x + usize::from(view.width) < width,
        })
    }

    pub fn tile(self, at: grid::Position) -> Rect {
        let Size { width, height } = self.tiles.size();
        let [x, y] = [at.x - self.corner.x, at.y - self.corner.y].map(|offset| offset as u16);
        Rect::new(self.area.x + x * width, self.area.y + y * height, width, height)
            .intersection(self.area)
    }

    /// The cells in view, in reading order.
    pub fn cells(self) -> impl Iterator<Item = grid::Position> {
        let grid::Position { x, y } = self.corner;
        Rect::from(self.view())
            .positions()
            .map(move |at| grid::Position { x: x + usize::from(at.x), y: y + usize::from(at.y) })
    }
}

/// A tile's floor. Where floors cannot be shaded it has a dot, so that cells can be counted.
pub struct TileFloor {
    pub colour: Color,
    pub is_dotted: bool,
}

impl TileFloor {
    pub fn chequer(
        colours: [Color; 2],
        at: grid::Position,
        is_bare: bool,
        capabilities: Capabilities,
    ) -> Self {
        Self {
            colour: colours[(at.x + at.y) % 2],
            is_dotted: is_bare && !capabilities.has_shades(),
        }
    }
}

impl Widget for TileFloor {
    fn render(self, tile: Rect, buffer: &mut Buffer) {
        for row in rows_of(tile, buffer) {
            row.iter_mut().for_each(|cell| cell.bg = self.colour);
        }
        if self.is_dotted && !tile.is_empty() {
            buffer[middle(tile)].set_char('.').set_style(theme::FAINT);
        }
    }
}

/// The cell of a tile that lines from tile to tile pass through.
pub fn middle(tile: Rect) -> Position {
    (tile.x + (tile.width - 1) / 2, tile.y + tile.height / 2).into()
}

/// The middle of one side of a tile.
pub fn edge(tile: Rect, side: Direction) -> Position {
    let centre = middle(tile);
    match side {
        Direction::Up => Position { y: tile.top(), ..centre },
        Direction::Left => Position { x: tile.left(), ..centre },
        Direction::Down => Position { y: tile.bottom() - 1, ..centre },
        Direction::Right => Position { x: tile.right() - 1, ..centre },
    }
}

/// The cells from the middle of a tile to that of one side.
pub fn spoke(tile: Rect, side: Direction) -> Positions {
    let [start, end] = [middle(tile), edge(tile, side)].map(|at| Rect::new(at.x, at.y, 1, 1));
    start.union(end).positions()
}

/// A character that has no sprite, since a room may hold any.
pub struct Letter(pub char);

impl Widget for Letter {
    fn render(self, tile: Rect, buffer: &mut Buffer) {
        let row = Rect { y: middle(tile).y, height: 1, ..tile };
        Line::styled(self.0.to_string(), theme::QUIET).centered().render(row, buffer);
    }
}

/// Gives a tile's floor the highlight colour, and leaves its piece as it is.
pub fn highlight(tile: Rect, buffer: &mut Buffer) {
    for cell in rows_of(tile, buffer).flatten() {
        if theme::FLOOR.contains(&cell.bg) {
            cell.bg = theme::LIT_ROOM;
        }
    }
}

/// One character in a corner that the sprites leave free.
pub enum CornerMark {
    Top(char, Style),
    /// Left out on a tile that has only one row.
    Bottom(char, Style),
}

impl CornerMark {
    /// It is reversed on a terminal that cannot show the red floor.
    pub fn danger(capabilities: Capabilities) -> Self {
        Self::Top(
            '!',
            if capabilities.has_shades() { theme::DANGER } else { theme::DANGER.reversed() },
        )
    }

    pub fn hint(action: Move) -> Self {
        let glyph = if let Move::Step(direction) = action { arrow(direction) } else { '•' };
        Self::Top(glyph, theme::GOOD.reversed())
    }
}

impl Widget for CornerMark {
    fn render(self, tile: Rect, buffer: &mut Buffer) {
        let (glyph, style, y) = match self {
            _ if tile.is_empty() => return,
            Self::Top(glyph, style) => (glyph, style, tile.top()),
            Self::Bottom(glyph, style) if tile.height > 1 => (glyph, style, tile.bottom() - 1),
            Self::Bottom(..) => return,
        };
        buffer[(tile.right() - 1, y)].set_char(glyph).set_style(style);
    }
}

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '▲',
        Direction::Left => '◄',
        Direction::Down => '▼',
        Direction::Right => '►',
    }
}
