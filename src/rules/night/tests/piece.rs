use crate::rules::night::Night;
use crate::rules::night::piece::{ALPHABET, Piece, code_number, glyph_of_code_number};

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
