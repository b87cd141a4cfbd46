//! What screens draw on: a frame's cells, what can be clicked among them, and its sprites.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Clear, Widget};

use super::input::Input;
use super::sprite_layer::{PlacedSprite, SpriteLayer};

/// A widget that needs more than cells, because it shows sprites or lies over some.
pub trait SurfaceWidget {
    fn draw(self, frame: &mut Surface, area: Rect);
}

impl<W: Widget> SurfaceWidget for W {
    fn draw(self, frame: &mut Surface, area: Rect) {
        self.render(area, frame.buffer);
    }
}

/// It is used as ratatui's `Frame` is. Whatever is drawn later lies on top, for clicks too.
pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    /// How many cells high a row of a list is.
    pub row_height: u16,
    /// The row below everything that has been drawn.
    bottom: u16,
    /// Only a frame that is drawn to answer a click records these.
    targets: Option<&'a mut Targets>,
    sprites: SpriteLayer,
}

/// What the pointer can do in one frame.
#[derive(Default)]
pub struct Targets {
    /// From the bottom up. An area with no input hides those beneath it.
    clicks: Vec<(Rect, Option<Input>)>,
    drag_area: Rect,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, row_height: u16, targets: Option<&'a mut Targets>) -> Self {
        Self { buffer, row_height, bottom: 0, targets, sprites: SpriteLayer::default() }
    }

    pub fn render_widget(&mut self, widget: impl SurfaceWidget, area: Rect) {
        self.reserve(area);
        widget.draw(self, area);
    }

    pub fn buffer_mut(&mut self) -> &mut Buffer {
        self.buffer
    }

    /// Counts an area as drawn on, so that the line of keys goes below it.
    pub fn reserve(&mut self, area: Rect) {
        if !area.is_empty() {
            self.bottom = self.bottom.max(area.bottom());
        }
    }

    pub fn bottom(&self) -> u16 {
        self.bottom
    }

    pub fn place_sprite(&mut self, placed: PlacedSprite) {
        self.sprites.place(placed);
    }

    /// What the platform is to draw over the finished frame.
    pub fn into_sprites(self) -> Vec<PlacedSprite> {
        self.sprites.finish(self.buffer)
    }

    /// Blanks an area's cells, and hides the sprites in it.
    pub fn clear(&mut self, area: Rect) {
        self.render_widget(Clear, area);
        self.sprites.hide(area);
    }

    /// Clears an area for something that lies over what is there, and that takes its clicks too.
    pub fn cover(&mut self, area: Rect) {
        self.clear(area);
        if let Some(targets) = &mut self.targets {
            targets.clicks.push((area, None));
        }
    }

    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.on_clicks([(area, input)]);
    }

    /// Most frames never run the iterator, so it may be slow.
    pub fn on_clicks(&mut self, clicks: impl IntoIterator<Item = (Rect, Input)>) {
        if let Some(targets) = &mut self.targets {
            targets.clicks.extend(clicks.into_iter().map(|(area, input)| (area, Some(input))));
        }
    }

    /// In this area, a drag on to a cell of a grid gives [`Input::Drag`].
    pub fn on_drag(&mut self, area: Rect) {
        if let Some(targets) = &mut self.targets {
            targets.drag_area = area;
        }
    }

    /// What has been drawn so far stays in view, but can no longer be clicked.
    pub fn forget_targets(&mut self) {
        if let Some(targets) = &mut self.targets {
            **targets = Targets::default();
        }
    }
}

impl Targets {
    pub fn click_at(&self, at: Position) -> Option<Input> {
        let (_, input) = self.clicks.iter().rfind(|(area, _)| area.contains(at))?;
        input.clone()
    }

    pub fn drag_at(&self, at: Position) -> Option<Input> {
        match self.click_at(at) {
            Some(Input::Cell(cell)) if self.drag_area.contains(at) => Some(Input::Drag(cell)),
            _ => None,
        }
    }
}
