//! The sprites of one frame, for a platform that draws them in real pixels.
//!
//! They lie over the cells' backgrounds and under their text.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;

use crate::content::sprites::Sprite;

/// A sprite, or a part of one if something covers the rest. No two overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlacedSprite {
    pub sprite: Sprite,
    /// The cells that it is centred in.
    pub tile: Rect,
    /// The cells in which it shows.
    pub visible: Rect,
}

/// What to copy, and where to, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blit {
    /// How many times the sprite is enlarged.
    pub scale: u16,
    /// The part of the enlarged sprite that shows.
    pub source: Rect,
    /// Where that part starts in the window.
    pub at: Position,
}

impl PlacedSprite {
    /// `None` if the visible cells hold only the space round the sprite.
    pub fn in_pixels(self, cell: Size) -> Option<Blit> {
        let [tile, visible] = [self.tile, self.visible].map(|cells| Rect {
            x: cells.x.saturating_mul(cell.width),
            y: cells.y.saturating_mul(cell.height),
            width: cells.width.saturating_mul(cell.width),
            height: cells.height.saturating_mul(cell.height),
        });
        let scale = (tile.width / Sprite::WIDTH).min(tile.height / Sprite::HEIGHT).max(1);
        let (width, height) = (Sprite::WIDTH * scale, Sprite::HEIGHT * scale);
        let x = tile.x.saturating_add(tile.width.saturating_sub(width) / 2);
        let y = tile.y.saturating_add(tile.height.saturating_sub(height) / 2);
        let shown = Rect::new(x, y, width, height).intersection(visible);
        if shown.is_empty() {
            return None;
        }
        let source = Rect { x: shown.x - x, y: shown.y - y, ..shown };
        Some(Blit { scale, source, at: shown.as_position() })
    }
}

#[derive(Default)]
pub struct SpriteLayer(Vec<PlacedSprite>);

impl SpriteLayer {
    pub fn place(&mut self, placed: PlacedSprite) {
        if !placed.visible.is_empty() {
            self.0.push(placed);
        }
    }

    /// Cuts an area out of every sprite that has been placed.
    pub fn hide(&mut self, area: Rect) {
        let is_hit = |placed: &mut PlacedSprite| !placed.visible.intersection(area).is_empty();
        let hit: Vec<_> = self.0.extract_if(.., is_hit).collect();
        for placed in hit {
            for visible in around(placed.visible, area) {
                self.place(PlacedSprite { visible, ..placed });
            }
        }
    }

    /// A reversed mark has its colour in its background, so its cell is cut out of the sprite.
    pub fn finish(mut self, buffer: &Buffer) -> Vec<PlacedSprite> {
        let cells = self.0.iter().flat_map(|placed| placed.visible.positions());
        let marks: Vec<_> =
            cells.filter(|&at| buffer[at].modifier.contains(Modifier::REVERSED)).collect();
        for at in marks {
            self.hide(Rect::new(at.x, at.y, 1, 1));
        }
        self.0
    }
}

/// The parts of `whole` to the left of a hole in it, to the right, above and below.
fn around(whole: Rect, hole: Rect) -> [Rect; 4] {
    let hole = hole.intersection(whole);
    [
        Rect { width: hole.x - whole.x, ..whole },
        Rect { x: hole.right(), width: whole.right() - hole.right(), ..whole },
        Rect { y: whole.y, height: hole.y - whole.y, ..hole },
        Rect { y: hole.bottom(), height: whole.bottom() - hole.bottom(), ..hole },
    ]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const TILE: Rect = Rect::new(6, 2, 6, 2);
    const CAT: PlacedSprite = PlacedSprite { sprite: Sprite::Awake, tile: TILE, visible: TILE };

    #[test]
    fn a_sprite_is_centred_at_the_largest_whole_scale_and_cut_to_what_is_visible() {
        let blit = |visible| PlacedSprite { visible, ..CAT }.in_pixels(Size::new(10, 20));
        let at = Position::new(69, 42);
        assert_eq!(blit(TILE), Some(Blit { scale: 3, source: Rect::new(0, 0, 42, 36), at }));
        let (source, at) = (Rect::new(11, 18, 20, 18), Position::new(80, 60));
        assert_eq!(blit(Rect::new(8, 3, 2, 1)), Some(Blit { scale: 3, source, at }));
        let margin = PlacedSprite { visible: Rect::new(6, 2, 1, 2), ..CAT };
        assert_eq!(margin.in_pixels(Size::new(8, 16)), None);
    }

    proptest! {
        #[test]
        fn just_the_cells_that_nothing_covers_stay_visible(
            covers in prop::collection::vec((4..13u16, 0..5u16, 0..5u16, 0..3u16), 0..4),
        ) {
            let covers = Vec::from_iter(covers.iter().map(|&(x, y, w, h)| Rect::new(x, y, w, h)));
            let mut layer = SpriteLayer(vec![CAT]);
            covers.iter().for_each(|&cover| layer.hide(cover));
            for at in Rect::new(0, 0, 20, 8).positions() {
                let shows = TILE.contains(at) && !covers.iter().any(|cover| cover.contains(at));
                let parts = layer.0.iter().filter(|placed| placed.visible.contains(at));
                prop_assert_eq!(parts.count(), usize::from(shows));
            }
        }
    }
}
