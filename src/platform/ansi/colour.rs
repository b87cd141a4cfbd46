//! Any ratatui colour, as the codes for the nearest that a terminal has.

use std::fmt::Write;

use hashbrown::HashMap;
use ratatui::style::Color;

use crate::content::palette::PALETTE;
use crate::tui::capabilities::Colours;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Text = 30,
    Background = 40,
}

/// In the order of their numbers.
const BASIC: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

/// Remembers each colour's codes, since a frame uses a few colours hundreds of times.
#[derive(Default)]
pub struct ColourCodes(HashMap<(Color, Layer, Colours), String>);

impl ColourCodes {
    /// The colour's parameters, each followed by `;`.
    pub fn get(&mut self, colour: Color, layer: Layer, depth: Colours) -> &str {
        self.0.entry((colour, layer, depth)).or_insert_with(|| {
            let mut codes = String::new();
            write_codes(&mut codes, colour, layer, depth);
            codes
        })
    }
}

fn write_codes(codes: &mut String, colour: Color, layer: Layer, depth: Colours) {
    let base = layer as u8;
    let basic = |number: u8| if number < 8 { base + number } else { base + 52 + number };
    let _ = match (colour, depth) {
        (_, Colours::None) => Ok(()),
        (Color::Reset, _) => write!(codes, "{};", base + 9),
        (Color::Rgb(red, green, blue), Colours::True) => {
            write!(codes, "{};2;{red};{green};{blue};", base + 8)
        }
        (Color::Rgb(red, green, blue), Colours::Indexed) => {
            write!(codes, "{};5;{};", base + 8, nearest_indexed([red, green, blue]))
        }
        (Color::Indexed(number @ ..16), _) => write!(codes, "{};", basic(number)),
        (Color::Indexed(number), Colours::Indexed | Colours::True) => {
            write!(codes, "{};5;{number};", base + 8)
        }
        (Color::Indexed(number), _) => {
            write!(codes, "{};", basic(nearest_basic(rgb_of(number), layer)))
        }
        (Color::Rgb(red, green, blue), _) => {
            write!(codes, "{};", basic(nearest_basic([red, green, blue], layer)))
        }
        (named, _) => {
            let mut numbered = (0..).zip(BASIC).filter(|&(_, other)| other == named);
            numbered.try_for_each(|(number, _)| write!(codes, "{};", basic(number)))
        }
    };
}

fn nearest_indexed(rgb: [u8; 3]) -> u8 {
    let from_palette =
        PALETTE.iter().find(|paint| channels(paint.rgb) == rgb).map(|paint| paint.indexed);
    let nearest = || (16..=255).min_by_key(|&number| distance(rgb_of(number), rgb));
    from_palette.or_else(nearest).unwrap_or_default()
}

/// The basic colours are all too bright for a floor, so any dark background is black.
fn nearest_basic(rgb: [u8; 3], layer: Layer) -> u8 {
    if matches!(layer, Layer::Background) && rgb.iter().all(|&channel| channel < 0x80) {
        return 0;
    }
    let nearest = PALETTE.iter().min_by_key(|paint| distance(channels(paint.rgb), rgb));
    nearest.map_or(0, |paint| paint.basic)
}

/// The colours from 16 on are a cube of 6 x 6 x 6, then 24 greys.
fn rgb_of(number: u8) -> [u8; 3] {
    let level = |step| [0, 95, 135, 175, 215, 255][usize::from((number - 16) / step % 6)];
    if number < 232 { [36, 6, 1].map(level) } else { [8 + 10 * (number - 232); 3] }
}

fn channels(rgb: u32) -> [u8; 3] {
    let [_, channels @ ..] = rgb.to_be_bytes();
    channels
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_means_what_ratatui_says_at_every_depth() {
        let codes = |colour| {
            [Colours::True, Colours::Indexed, Colours::Sixteen, Colours::None].map(|depth| {
                let mut codes = String::new();
                write_codes(&mut codes, colour, Layer::Text, depth);
                codes
            })
        };
        assert_eq!(codes(Color::Red), ["31;", "31;", "31;", ""]);
        assert_eq!(codes(Color::LightCyan), ["96;", "96;", "96;", ""]);
        assert_eq!(codes(Color::Indexed(203)), ["38;5;203;", "38;5;203;", "91;", ""]);
        assert_eq!(codes(Color::Rgb(95, 215, 95)), ["38;2;95;215;95;", "38;5;77;", "92;", ""]);
    }
}
