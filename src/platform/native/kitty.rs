//! Sprites in real pixels, through kitty's graphics protocol.
//!
//! Every command has `q=2`, so the terminal never answers.

use std::collections::HashSet;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use data_encoding::BASE64;
use ratatui::layout::Size;
use strum::VariantArray;

use crate::content::sprites::Sprite;
use crate::tui::sprite_layer::{Blit, PlacedSprite};

/// The protocol allows 4,096 characters of base64 in one command.
const CHUNK_BYTES: usize = 4096 / 4 * 3;

/// Shared with the panic hook.
static HAS_SENT_IMAGES: AtomicBool = AtomicBool::new(false);

/// What the terminal holds, so that a frame sends only what has changed.
#[derive(Default)]
pub struct Kitty {
    /// A cell's size in pixels.
    cell: Size,
    images: HashSet<u32>,
    shown: Vec<PlacedSprite>,
}

impl Kitty {
    /// Starts again with no images, since a resize or a suspend may have moved or freed them.
    pub fn reset(&mut self, cell: Size, out: &mut impl Write) -> io::Result<()> {
        for image in std::mem::replace(self, Self { cell, ..Self::default() }).images {
            write!(out, "\x1b_Ga=d,d=I,i={image},q=2\x1b\\")?;
        }
        Ok(())
    }

    /// Moves the cursor. Saving it would, in some terminals, lose the shell's place.
    pub fn show(&mut self, sprites: Vec<PlacedSprite>, out: &mut impl Write) -> io::Result<()> {
        let old = std::mem::take(&mut self.shown);
        let [was_shown, is_shown] = [&old, &sprites].map(HashSet::<_>::from_iter);
        for &placed in old.iter().filter(|placed| !is_shown.contains(placed)) {
            if let Some(blit) = placed.in_pixels(self.cell) {
                let (image, placement) =
                    (image_id(placed.sprite, blit.scale), placement_id(placed));
                write!(out, "\x1b_Ga=d,d=i,i={image},p={placement},q=2\x1b\\")?;
            }
        }
        for &placed in sprites.iter().filter(|placed| !was_shown.contains(placed)) {
            if let Some(blit) = placed.in_pixels(self.cell) {
                self.place(placed, blit, out)?;
            }
        }
        self.shown = sprites;
        Ok(())
    }

    fn place(&mut self, placed: PlacedSprite, blit: Blit, out: &mut impl Write) -> io::Result<()> {
        let (Blit { scale, source, at }, cell) = (blit, self.cell);
        let (image, placement) = (image_id(placed.sprite, scale), placement_id(placed));
        if self.images.insert(image) {
            transmit(image, &png(placed.sprite, scale)?, out)?;
        }
        write!(out, "\x1b[{};{}H", at.y / cell.height + 1, at.x / cell.width + 1)?;
        write!(out, "\x1b_Ga=p,i={image},p={placement}")?;
        write!(out, ",X={},Y={}", at.x % cell.width, at.y % cell.height)?;
        if placed.visible != placed.tile {
            write!(out, ",x={},y={},w={},h={}", source.x, source.y, source.width, source.height)?;
        }
        // At this depth it lies over the backgrounds and under the text.
        write!(out, ",z=-1,C=1,q=2\x1b\\")
    }
}

/// For every way out of the game, a panic among them.
pub fn remove_all(out: &mut impl Write) -> io::Result<()> {
    if HAS_SENT_IMAGES.swap(false, Ordering::SeqCst) {
        write!(out, "\x1b_Ga=d,d=A,q=2\x1b\\")?;
    }
    Ok(())
}

fn image_id(sprite: Sprite, scale: u16) -> u32 {
    u32::from(scale) * Sprite::VARIANTS.len() as u32 + sprite as u32
}

/// No two sprites start in one cell, and no window has more than 1,000 columns.
fn placement_id(placed: PlacedSprite) -> u32 {
    u32::from(placed.visible.y) * 1000 + u32::from(placed.visible.x) + 1
}

/// It is enlarged here, since the terminal would blur it.
fn png(sprite: Sprite, scale: u16) -> io::Result<Vec<u8>> {
    let [width, height] = [Sprite::WIDTH, Sprite::HEIGHT].map(|side| u32::from(side * scale));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&sprite.rgba(scale))?;
    Ok(file)
}

fn transmit(image: u32, png: &[u8], out: &mut impl Write) -> io::Result<()> {
    HAS_SENT_IMAGES.store(true, Ordering::SeqCst);
    let mut keys = format!("a=t,f=100,i={image},");
    let mut chunks = png.chunks(CHUNK_BYTES).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        write!(out, "\x1b_G{keys}m={more},q=2;{}\x1b\\", BASE64.encode(chunk))?;
        // Only the first chunk says what the image is.
        keys.clear();
    }
    Ok(())
}
