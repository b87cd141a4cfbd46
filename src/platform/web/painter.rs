//! The calls to the canvas. Every edge falls on a whole pixel, so there are no seams.

use hashbrown::HashMap;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageData, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d,
};

use super::shapes;
use crate::content::sprites::Sprite;
use crate::tui::sprite_layer::{Blit, PlacedSprite};

/// How wide a monospaced font's letters are, as a part of its size.
const ADVANCE: f64 = 0.6;
/// How far down its cell a letter stands.
const BASELINE: f64 = 0.76;

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    font: String,
    cell_width: u16,
    /// What the context is set to, where that is known. Setting either is slow.
    colour: Option<Color>,
    is_bold: Option<bool>,
    shapes: HashMap<char, Vec<Rect>>,
    /// By sprite and scale.
    images: HashMap<(Sprite, u16), OffscreenCanvas>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement, font: String) -> Self {
        let context = canvas.get_context("2d").ok().flatten().expect("a canvas has a context");
        let (colour, is_bold, shapes, images) = Default::default();
        let context = context.unchecked_into();
        Self { canvas, context, font, cell_width: 1, colour, is_bold, shapes, images }
    }

    pub fn resize(&mut self, size: Size, cell_width: u16) {
        self.cell_width = cell_width;
        let Rect { width, height, .. } = self.in_pixels(size.into());
        self.canvas.set_width(width.into());
        self.canvas.set_height(height.into());
        self.context.set_text_align("center");
        self.shapes.clear();
        self.images.clear();
    }

    pub fn cell_size(&self) -> Size {
        Size::new(self.cell_width, 2 * self.cell_width)
    }

    pub fn in_pixels(&self, cells: Rect) -> Rect {
        let Size { width, height } = self.cell_size();
        Rect::new(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
    }

    /// Until `end_row`, nothing is painted outside this row.
    pub fn start_row(&mut self, row: Rect) {
        let [x, y, width, height] = numbers(self.in_pixels(row));
        self.context.save();
        self.context.begin_path();
        self.context.rect(x, y, width, height);
        self.context.clip();
    }

    pub fn end_row(&mut self) {
        self.context.restore();
        (self.colour, self.is_bold) = (None, None);
    }

    pub fn fill(&mut self, cells: Rect, colour: Color) {
        let [x, y, width, height] = numbers(self.in_pixels(cells));
        self.set_colour(colour);
        self.context.fill_rect(x, y, width, height);
    }

    pub fn character(&mut self, symbol: &str, cells: Rect, colour: Color, is_bold: bool) {
        let [x, y, width, height] = numbers(self.in_pixels(cells));
        self.set_colour(colour);
        let first = symbol.chars().next().unwrap_or(' ');
        let parts =
            self.shapes.entry(first).or_insert_with(|| shapes::parts(first, self.cell_width));
        for &part in parts.iter() {
            let [left, top, width, height] = numbers(part);
            self.context.fill_rect(x + left, y + top, width, height);
        }
        if parts.is_empty() {
            self.set_bold(is_bold);
            let (middle, baseline) = (x + width / 2.0, y + (height * BASELINE).round());
            // A symbol from another font may be far wider than its cell.
            let _ = self.context.fill_text_with_max_width(symbol, middle, baseline, width * 1.25);
        }
    }

    pub fn sprite(&mut self, placed: PlacedSprite) {
        let Some(Blit { scale, source, at }) = placed.in_pixels(self.cell_size()) else { return };
        let make = || image(placed.sprite, scale).expect("a sprite is a valid image");
        let image = self.images.entry((placed.sprite, scale)).or_insert_with(make);
        let [x, y, width, height] = numbers(source);
        let _ = self
            .context
            .draw_image_with_offscreen_canvas_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                image,
                x,
                y,
                width,
                height,
                at.x.into(),
                at.y.into(),
                width,
                height,
            );
    }

    fn set_colour(&mut self, colour: Color) {
        if self.colour.replace(colour) != Some(colour) {
            // ratatui writes an RGB colour as CSS does.
            self.context.set_fill_style_str(&colour.to_string());
        }
    }

    fn set_bold(&mut self, is_bold: bool) {
        if self.is_bold.replace(is_bold) != Some(is_bold) {
            let weight = if is_bold { "bold" } else { "normal" };
            let size = (f64::from(self.cell_width) / ADVANCE) as u32;
            self.context.set_font(&format!("{weight} {size}px {}", self.font));
        }
    }
}

fn image(sprite: Sprite, scale: u16) -> Result<OffscreenCanvas, JsValue> {
    let (width, height) = (u32::from(Sprite::WIDTH * scale), u32::from(Sprite::HEIGHT * scale));
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(&sprite.rgba(scale)), width)?;
    let image = OffscreenCanvas::new(width, height)?;
    let context = image.get_context("2d")?.ok_or("no context")?;
    context
        .unchecked_into::<OffscreenCanvasRenderingContext2d>()
        .put_image_data(&pixels, 0.0, 0.0)?;
    Ok(image)
}

fn numbers(Rect { x, y, width, height }: Rect) -> [f64; 4] {
    [x, y, width, height].map(f64::from)
}
