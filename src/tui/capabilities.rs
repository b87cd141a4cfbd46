//! What the terminal can show.

use ratatui::layout::Size;

/// Eight tiles of 10x4 each way, with a border, a panel, a header and messages.
const LARGE_AREA: Size = Size::new(110, 38);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    /// Unicode, but lines and blocks may be two cells wide, as in East Asian fonts.
    Ambiguous,
    Unicode,
}

/// Whether the platform can draw sprites in real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graphics {
    Absent,
    /// Only the player can tell.
    Unknown,
    Present,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colours: Colours,
    pub charset: Charset,
    pub graphics: Graphics,
    /// Whether the window has room for every board in sprites of pixels alone.
    pub is_large: bool,
}

impl Capabilities {
    pub const fn new(colours: Colours, charset: Charset) -> Self {
        Self { colours, charset, graphics: Graphics::Absent, is_large: false }
    }

    pub fn in_area(self, area: Size) -> Self {
        Self {
            is_large: area.width >= LARGE_AREA.width && area.height >= LARGE_AREA.height,
            ..self
        }
    }

    /// Whether floors can be shaded. Sixteen colours have no dim ones to do it with.
    pub fn has_shades(self) -> bool {
        self.colours >= Colours::Indexed
    }

    /// Whether art is shown as pixels. Otherwise it is shown as line art.
    pub fn has_pixels(self) -> bool {
        self.has_shades() && self.charset == Charset::Unicode
    }

    /// Whether sprites are left to the platform, and not drawn in cells.
    pub fn has_graphics(self) -> bool {
        self.graphics == Graphics::Present && self.has_pixels()
    }
}
