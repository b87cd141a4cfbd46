//! What the terminal can show.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colours: Colours,
    pub charset: Charset,
}

impl Capabilities {
    /// Whether floors can be shaded. Sixteen colours have no dim ones to do it with.
    pub fn has_shades(self) -> bool {
        self.colours >= Colours::Indexed
    }

    /// Whether art is shown as pixels. Otherwise it is shown as line art.
    pub fn has_pixels(self) -> bool {
        self.has_shades() && self.charset == Charset::Unicode
    }
}
