//! The card that gives a grid game's result.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::{Borders, Padding, Widget};

use super::picture::{Drawing, scale_to_fit};
use super::text::{centered_rect, dialog, height, prose};
use crate::content::art::Vignette;
use crate::content::words::puzzle::star_bar;
use crate::play::score::MAX_STARS;
use crate::tui::capabilities::Capabilities;
use crate::tui::surface::{Surface, SurfaceWidget};

const PICTURE: Size = Size::new(24, 7);
const STAR: Size = Size::new(8, 3);
/// What it takes to draw the pictures one size larger, with the text under them or beside them.
const COLUMN: Size = Size::new(PICTURE.width, 14);
const ROW: Size = Size::new(2 * PICTURE.width + 2, 10);
const OVER_BOARD: Size = Size::new(58, 12);

/// It lays itself out by the shape of its area. Pictures get only the rows that the text leaves.
pub struct Card {
    pub picture: Vignette,
    pub headline: &'static str,
    /// How many stars were earned. `None` on a level with no par, which has no stars.
    pub stars: Option<usize>,
    pub assisted: bool,
    pub text: Text<'static>,
    pub capabilities: Capabilities,
}

impl Card {
    /// A narrower card has no picture.
    pub const LEAST_WIDTH: u16 = PICTURE.width + 4;

    /// The width, border and all, at which its pictures are as large as this height allows.
    pub fn width_for(height: u16, capabilities: Capabilities) -> u16 {
        let space = Size::new(u16::MAX, height.saturating_sub(2));
        COLUMN.width * scale_to_fit(COLUMN, space, capabilities) + 4
    }

    /// The rows that its headline and text take at this width, with no border.
    pub fn least_height(&self, width: u16) -> u16 {
        1 + self.text_rows(width)
    }

    /// A size for lying over a board, which covers as little of `space` as shows the pictures.
    pub fn size_within(&self, space: Size) -> Size {
        let most = Size::new(space.width, space.height * 3 / 5);
        match scale_to_fit(OVER_BOARD, most, self.capabilities) {
            0 => {
                let width = space.width.min(OVER_BOARD.width);
                Size::new(width, self.text_rows(width - 4) + 2)
            }
            scale => Size::new(OVER_BOARD.width * scale, OVER_BOARD.height * scale),
        }
    }

    fn text_rows(&self, width: u16) -> u16 {
        height(&prose(self.text.clone()), text_width(width))
    }
}

/// A summary that cannot have one row breaks nearer its middle, and strands no word.
fn text_width(width: u16) -> u16 {
    if width < 52 { width.min(38) } else { width }
}

impl SurfaceWidget for Card {
    fn draw(self, frame: &mut Surface, area: Rect) {
        let title = [
            Some(self.headline.into()),
            self.stars.map(star_bar),
            self.assisted.then(|| "assisted".into()),
        ];
        let block = dialog(&title.into_iter().flatten().collect::<Vec<_>>().join(" "));
        let has_border = self.text_rows(area.width - 4) + 2 <= area.height;
        let block =
            if has_border { block } else { block.borders(Borders::TOP).padding(Padding::ZERO) };
        let inner = block.inner(area);
        frame.cover(area);
        let buffer = frame.buffer_mut();
        block.render(area, buffer);

        let is_wide = inner.width > 2 * PICTURE.width
            && inner.width > 3 * inner.height
            && inner.height >= PICTURE.height;
        let unit = if is_wide { ROW } else { COLUMN };
        let scale = scale_to_fit(unit, inner.as_size(), self.capabilities).max(1);
        let left_width = if is_wide { PICTURE.width * scale + 2 } else { 0 };
        let [left, column] = Layout::horizontal([Length(left_width), Fill(1)]).areas(inner);
        let text = prose(self.text).centered();
        let text_rows = height(&text, text_width(column.width));
        let mut spare = column.height.saturating_sub(text_rows);
        // Takes a picture's rows out of `spare`, or none if it does not fit.
        let mut claim_rows = |size: Size, is_wanted: bool| {
            let rows = if is_wanted && size.height <= spare && size.width <= column.width {
                size.height
            } else {
                0
            };
            spare -= rows;
            rows
        };
        let picture_rows = claim_rows(Size::new(PICTURE.width, PICTURE.height * scale), !is_wide);
        let stars = self.stars.unwrap_or(0);
        let star_rows =
            claim_rows(Size::new(STAR.width * MAX_STARS as u16, STAR.height * scale), stars > 0);
        let rows =
            Layout::vertical([picture_rows, star_rows, text_rows]).spacing(u16::from(spare >= 2));
        let [above, star_row, text_area] = rows.flex(Flex::Center).areas(column);

        let draw = |picture: Vignette| Drawing::new(picture.picture(), self.capabilities).fitted();
        draw(self.picture).render(if is_wide { left } else { above }, buffer);
        let rects =
            Layout::horizontal([STAR.width * scale; MAX_STARS]).flex(Flex::Center).split(star_row);
        for (index, &rect) in rects.iter().enumerate() {
            draw(if index < stars { Vignette::Star } else { Vignette::NoStar })
                .render(rect, buffer);
        }
        text.render(centered_rect(text_area, text_width(column.width), text_rows), buffer);
    }
}
