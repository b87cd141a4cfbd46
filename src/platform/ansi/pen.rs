//! The colours and attributes that text is written in, and the codes that change them.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::colour::{ColourCodes, Layer};
use crate::tui::capabilities::Colours;

/// Each with the codes that start and end it.
const ATTRIBUTES: [(Modifier, &str, &str); 6] = [
    (Modifier::BOLD, "1;", "22;"),
    (Modifier::DIM, "2;", "22;"),
    (Modifier::ITALIC, "3;", "23;"),
    (Modifier::UNDERLINED, "4;", "24;"),
    (Modifier::REVERSED, "7;", "27;"),
    (Modifier::CROSSED_OUT, "9;", "29;"),
];

/// The attributes that show on a blank.
const FILLING: Modifier =
    Modifier::UNDERLINED.union(Modifier::REVERSED).union(Modifier::CROSSED_OUT);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pen {
    /// `None` for blanks, which look the same in any text colour, bold or not.
    fg: Option<Color>,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    pub fn plain([fg, bg]: [Color; 2]) -> Self {
        Self { fg: Some(fg), bg, modifier: Modifier::empty() }
    }

    /// `Color::Reset` becomes the default for text or for background.
    pub fn of(cell: &Cell, [text, background]: [Color; 2]) -> Self {
        let or = |colour, default| if colour == Color::Reset { default } else { colour };
        let bg = or(cell.bg, background);
        if cell.symbol() == " " && !cell.modifier.intersects(FILLING) {
            return Self { fg: None, bg, modifier: Modifier::empty() };
        }
        Self { fg: Some(or(cell.fg, text)), bg, modifier: cell.modifier }
    }

    /// Whether what needs `other` looks the same in this pen.
    pub fn serves_for(self, other: Self) -> bool {
        match other.fg {
            None => self.bg == other.bg && !self.modifier.intersects(FILLING),
            Some(_) => self == other,
        }
    }

    /// Roughly what it costs to change to `other`. Blanks come last, since other pens may serve.
    pub fn distance_to(self, other: Self) -> u8 {
        let colours = u8::from(self.bg != other.bg) * 4 + u8::from(self.fg != other.fg) * 2;
        colours + u8::from(self.modifier != other.modifier || other.fg.is_none())
    }
}

/// Knows which pen the terminal has, and so sends only what differs.
#[derive(Default)]
pub struct PenWriter {
    /// `None` where it is not known.
    pub current: Option<Pen>,
    colour_codes: ColourCodes,
}

impl PenWriter {
    pub fn change_to(&mut self, pen: Pen, depth: Colours, codes: &mut Vec<u8>) {
        if self.current.is_some_and(|current| current.serves_for(pen)) {
            return;
        }
        // The oldest terminals cannot end one attribute, and the Linux console makes a bright
        // colour with bold, which only a reset ends.
        let old = self.current.filter(|old| {
            depth >= Colours::Indexed || (old.modifier == pen.modifier && old.fg == pen.fg)
        });
        codes.extend_from_slice(if old.is_some() { b"\x1b[" } else { b"\x1b[0;" });
        let mut attributes = old.map_or(Modifier::empty(), |old| old.modifier);
        for (attribute, _, end) in ATTRIBUTES {
            if attributes.contains(attribute) && !pen.modifier.contains(attribute) {
                codes.extend_from_slice(end.as_bytes());
                attributes -= if end == "22;" { Modifier::BOLD | Modifier::DIM } else { attribute };
            }
        }
        for (attribute, start, _) in ATTRIBUTES {
            if pen.modifier.contains(attribute) && !attributes.contains(attribute) {
                codes.extend_from_slice(start.as_bytes());
            }
        }
        let old_fg = old.and_then(|old| old.fg);
        if let Some(fg) = pen.fg.filter(|_| pen.fg != old_fg) {
            codes.extend_from_slice(self.colour_codes.get(fg, Layer::Text, depth).as_bytes());
        }
        if old.is_none_or(|old| old.bg != pen.bg) {
            let background = self.colour_codes.get(pen.bg, Layer::Background, depth);
            codes.extend_from_slice(background.as_bytes());
        }
        // With no colours, there may have been nothing to say.
        match codes.pop() {
            Some(b';') => codes.push(b'm'),
            _ => drop(codes.pop()),
        }
        self.current = Some(Pen { fg: pen.fg.or(old_fg), ..pen });
    }
}
