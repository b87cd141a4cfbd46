//! The table of the Night's pieces. Level files, codes, the marks, the dealer, the suggestions and
//! the editor all take their glyphs from it.

use strum::VariantArray;

use crate::rules::item::Item;

pub const MAX_CHEESES: usize = 12;

/// What a cell of a level file holds. Error messages list the glyphs in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Piece {
    Floor,
    Barrel,
    Cheese,
    Trap,
    Mouse,
    Hole,
    Crate,
    Mirror,
    Wet,
    Doll,
    Broom,
    Ghost,
    Cat,
    Window,
    Dollhouse,
    Fridge,
    Candelabra,
    Jewels,
    Chest,
}

/// How many of a piece a board may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Count {
    Any,
    AtMost(usize),
    ExactlyOne,
}

struct Row {
    /// One for each variant of the piece: a mirror's tilt, or a cat's nap. The dealer rolls for
    /// a haunting's variant, so their number and order are fixed.
    glyphs: &'static str,
    name: &'static str,
    count: Count,
    /// Whether a good board's par changes when any one of these is removed.
    must_change_par: bool,
    /// The number of its first glyph in a code; its other glyphs follow on. Codes that have been
    /// sent fix these, so a new piece has none: its boards are packed with a palette, like rooms.
    code_number: Option<usize>,
}

impl Piece {
    #[rustfmt::skip]
    const fn row(self) -> Row {
        use Count::{Any, AtMost, ExactlyOne};
        let (glyphs, name, count, must_change_par, code_number) = match self {
            Self::Floor  => (".",     "floor",  Any,                 false, Some(0)),
            Self::Barrel => ("#",     "barrel", Any,                 false, Some(1)),
            Self::Cheese => ("%",     "cheese", AtMost(MAX_CHEESES), false, Some(3)),
            Self::Trap   => ("^",     "trap",   Any,                 true,  Some(2)),
            Self::Mouse  => ("@",     "mouse",  ExactlyOne,          false, Some(13)),
            Self::Hole   => ("H",     "hole",   ExactlyOne,          false, Some(14)),
            Self::Crate  => ("$",     "crate",  Any,                 true,  Some(9)),
            Self::Mirror => (r"/\",   "mirror", Any,                 true,  Some(10)),
            Self::Wet    => ("~",     "wet",    Any,                 false, Some(12)),
            Self::Doll   => ("D",     "doll",   AtMost(1),           true,  Some(15)),
            Self::Broom  => ("B",     "broom",  AtMost(1),           true,  Some(16)),
            Self::Ghost  => ("G",     "ghost",  AtMost(1),           true,  Some(17)),
            Self::Cat    => ("01234", "cat",    Any,                 true,  Some(4)),

            Self::Window     => ("=", Item::Window.name(),     AtMost(1), false, None),
            Self::Dollhouse  => ("&", Item::Dollhouse.name(),  AtMost(1), false, None),
            Self::Fridge     => ("{", Item::Fridge.name(),     AtMost(1), false, None),
            Self::Candelabra => ("*", Item::Candelabra.name(), AtMost(1), false, None),
            Self::Jewels     => (":", Item::Jewels.name(),     AtMost(1), false, None),
            Self::Chest      => ("(", Item::Chest.name(),      AtMost(1), false, None),
        };
        Row { glyphs, name, count, must_change_par, code_number }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub const fn of_item(item: Item) -> Self {
        match item {
            Item::Window => Self::Window,
            Item::Dollhouse => Self::Dollhouse,
            Item::Fridge => Self::Fridge,
            Item::Candelabra => Self::Candelabra,
            Item::Jewels => Self::Jewels,
            Item::Chest => Self::Chest,
        }
    }

    pub fn item(self) -> Option<Item> {
        Item::all().find(|&item| Self::of_item(item) == self)
    }

    /// The piece that a glyph stands for, and which variant of it. Letters must be upper case.
    pub fn from_glyph(glyph: char) -> Option<(Self, usize)> {
        Self::all().find_map(|piece| {
            let variant = piece.glyphs().chars().position(|own| own == glyph)?;
            Some((piece, variant))
        })
    }

    pub const fn glyphs(self) -> &'static str {
        self.row().glyphs
    }

    /// The glyph of its first variant.
    pub const fn glyph(self) -> char {
        self.variant_glyph(0)
    }

    pub const fn variant_glyph(self, variant: usize) -> char {
        self.glyphs().as_bytes()[variant] as char
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The most that a board may hold, if there is a limit.
    pub fn limit(self) -> Option<usize> {
        match self.row().count {
            Count::Any => None,
            Count::AtMost(limit) => Some(limit),
            Count::ExactlyOne => Some(1),
        }
    }

    pub fn is_single(self) -> bool {
        self.limit() == Some(1)
    }

    pub fn is_required(self) -> bool {
        self.row().count == Count::ExactlyOne
    }

    /// Whether replacing it with floor makes a different board that is still allowed.
    pub fn is_removable(self) -> bool {
        self != Self::Floor && !self.is_required()
    }

    pub fn must_change_par(self) -> bool {
        self.row().must_change_par
    }
}

/// The number that stands for a glyph in a code, if it has one.
pub fn code_number(glyph: char) -> Option<usize> {
    let (piece, variant) = Piece::from_glyph(glyph)?;
    Some(piece.row().code_number? + variant)
}

pub fn glyph_of_code_number(number: usize) -> Option<char> {
    let mut glyphs = Piece::all().flat_map(|piece| piece.glyphs().chars());
    glyphs.find(|&glyph| code_number(glyph) == Some(number))
}

/// The glyphs of all but the items, with the letters in both cases.
pub const ALPHABET: &str = GLYPHS.split_at(GLYPHS.len() - Item::COUNT).0;

/// The items are the last rows of the table.
pub const ITEM_GLYPHS: &str = GLYPHS.split_at(ALPHABET.len()).1;

const GLYPHS: &str = {
    const LISTED: &([u8; 128], usize) = &list_glyphs();
    match str::from_utf8(LISTED.0.split_at(LISTED.1).0) {
        Ok(alphabet) => alphabet,
        Err(_) => panic!("glyphs are ASCII"),
    }
};

/// A buffer, and how much of it is filled. A `const fn` can use neither `String` nor `for`.
const fn list_glyphs() -> ([u8; 128], usize) {
    let (mut buffer, mut length) = ([0; 128], 0);
    let mut pieces = Piece::VARIANTS;
    while let [piece, other_pieces @ ..] = pieces {
        let mut glyphs = piece.glyphs().as_bytes();
        while let [glyph, other_glyphs @ ..] = glyphs {
            buffer[length] = *glyph;
            length += 1;
            if glyph.is_ascii_uppercase() {
                buffer[length] = glyph.to_ascii_lowercase();
                length += 1;
            }
            glyphs = other_glyphs;
        }
        pieces = other_pieces;
    }
    (buffer, length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::night::Night;

    #[test]
    fn the_glyphs_numbers_in_a_code_never_change() {
        let by_number: String = (0..100).filter_map(glyph_of_code_number).collect();
        assert_eq!(by_number, r".#^%01234$/\~@HDBG");
        let numbered = ALPHABET.chars().filter(|&glyph| code_number(glyph).is_some());
        assert_eq!(numbered.count(), by_number.len());
    }

    #[test]
    fn every_glyph_is_read_and_written_back() {
        for piece in Piece::all().filter(|piece| !piece.is_required()) {
            for (variant, glyph) in piece.glyphs().chars().enumerate() {
                assert_eq!(Piece::from_glyph(glyph), Some((piece, variant)));
                let rows = format!("@.H\n.{glyph}.\n...\n");
                assert_eq!(rows.parse::<Night>().unwrap().rows(), rows);
                assert_eq!(rows.to_lowercase().parse::<Night>().unwrap().rows(), rows);
            }
        }
    }

    #[test]
    fn errors_list_the_glyphs_and_name_the_lowest_limit_first() {
        let cause = |rows: &str| rows.parse::<Night>().unwrap_err().cause;
        assert_eq!(
            cause("@.H\n.x.\n..."),
            r"'x' is not a glyph of the Night: use . # % ^ @ H $ / \ ~ D B G, or 0 to 4 for a cat"
        );
        assert_eq!(cause("@%%%%H\n%%%%%%\n%%%GG."), "one ghost too many: a board has at most 1");
        assert_eq!(cause("@%%%%H\n%%%%%%\n%%%G.."), "one cheese too many: a board has at most 12");
    }
}
