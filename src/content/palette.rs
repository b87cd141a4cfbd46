//! The one palette. Art files name its colours by letter.

/// One colour at each depth that a terminal may have.
pub struct PaletteColour {
    pub letter: u8,
    pub rgb: u32,
    /// The nearest of the 256 colours, by eye.
    pub indexed: u8,
    /// The nearest of the 16.
    pub basic: u8,
}

const fn mix(letter: u8, rgb: u32, indexed: u8, basic: u8) -> PaletteColour {
    PaletteColour { letter, rgb, indexed, basic }
}

pub const PALETTE: &[PaletteColour] = &[
    mix(b'k', 0x0e0c16, 232, 8),  // black
    mix(b'n', 0x1b1a2b, 234, 8),  // night
    mix(b'd', 0x2c2a45, 236, 8),  // dusk
    mix(b'D', 0x4d4b70, 60, 8),   // slate
    mix(b'g', 0x8f8eab, 103, 7),  // grey
    mix(b'G', 0xc8c8da, 252, 7),  // silver
    mix(b'w', 0xf7f3ea, 255, 15), // white
    mix(b'p', 0xf4a3b8, 218, 13), // pink
    mix(b'r', 0xee5a5f, 203, 9),  // red
    mix(b'R', 0x7e2438, 88, 1),   // wine
    mix(b'o', 0xf08c36, 208, 3),  // orange
    mix(b'O', 0xb85c22, 130, 3),  // rust
    mix(b'y', 0xffd552, 221, 11), // yellow
    mix(b'Y', 0xd9a227, 178, 3),  // gold
    mix(b'c', 0xffe9b8, 223, 15), // cream
    mix(b'b', 0x9a6438, 137, 3),  // brown
    mix(b'B', 0x573620, 94, 3),   // dark brown
    mix(b'e', 0x6cc470, 77, 10),  // green
    mix(b'E', 0x2f6b4a, 29, 2),   // pine
    mix(b't', 0x9be8e0, 116, 14), // ghost teal
    mix(b'u', 0x5b9bf0, 75, 12),  // blue
    mix(b'U', 0x2a4590, 25, 4),   // navy
    mix(b'v', 0xb18cea, 141, 13), // violet
    mix(b'V', 0x54357f, 54, 5),   // plum
    mix(b's', 0xe8b48a, 180, 3),  // skin
    mix(b'1', 0x363457, 237, 8),  // the chequer's light squares
    mix(b'2', 0x5c2338, 52, 1),   // watched, dark squares
    mix(b'3', 0x6b2940, 88, 1),   // watched, light squares
    mix(b'4', 0x6c6a94, 243, 8),  // faint text and borders
    mix(b'5', 0x4a4026, 58, 3),   // lamplight
    mix(b'6', 0x24406e, 24, 4),   // wet floor, dark squares
    mix(b'7', 0x2c4d82, 25, 4),   // wet floor, light squares
];

/// The colour of each letter. One that the palette lacks, as a player's picture may have, is silver.
pub const RGB: [u32; 128] = {
    let (mut table, mut index) = ([0xc8c8da; 128], 0);
    while index < PALETTE.len() {
        table[PALETTE[index].letter as usize] = PALETTE[index].rgb;
        index += 1;
    }
    table
};
