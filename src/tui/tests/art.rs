//! The drawings and levels in `assets/`.

use std::collections::HashSet;

use crate::art::{self, Sheet};
use crate::levels;
use crate::picture::Picture;
use crate::rules::house::House;
use crate::tui::theme::PALETTE;

#[track_caller]
fn check(name: &str, picture: &Picture, width: u16, height: u16) {
    let (width, height) = (usize::from(width), usize::from(height));
    let fits = |art: &str, rows| {
        art.lines().count() <= rows && art.lines().all(|row| row.chars().count() <= width)
    };
    assert!(
        fits(&picture.lines, height)
            && fits(&picture.glyphs, height)
            && fits(&picture.pixels, 2 * height),
        "{name}"
    );
    assert!(
        picture.lines.is_ascii() && !picture.lines.trim().is_empty() && !picture.pixels.is_empty(),
        "{name}"
    );
    let colours = [&picture.pixels, &picture.ink, &picture.tint].map(String::as_str).concat();
    assert!(
        colours.bytes().all(|letter| b". \n".contains(&letter)
            || PALETTE.iter().any(|paint| paint.letter == letter)),
        "{name}"
    );
}

fn check_sheet(sheet: &Sheet, names: &str, width: u16, height: u16) {
    names.split(' ').for_each(|name| check(name, &sheet[name], width, height));
}

#[test]
fn every_drawing_has_both_forms_and_fits_its_place() {
    for tiles in
        [&art::TILES_2X1, &art::TILES_3X2, &art::TILES_5X3, &art::TILES_10X4, &art::TILES_12X5]
    {
        check_sheet(&tiles.sheet, "mouse cheer cheese wall", tiles.width, tiles.height);
    }
    for tiles in [&art::TILES_5X1, &art::TILES_6X2, &art::TILES_10X4, &art::TILES_12X5] {
        let names = "mouse cheer cheese barrel trap snapped home asleep stirring awake fed";
        check_sheet(&tiles.sheet, names, tiles.width, tiles.height);
    }
    check_sheet(&art::DANCE, "hands flying right left", 44, 16);
    check_sheet(&art::MENU, "room world house", 32, 14);
    check_sheet(&art::MENU, "title", 58, 4);
    check_sheet(&art::RESULTS, "cheer tired trapped fed star no_star", 24, 7);
    check_sheet(&art::RESULTS, "game_over", 56, 4);
}

#[test]
fn each_ending_has_a_picture_of_its_own() {
    let house = House::built_in();
    let gallery = crate::gallery::Gallery::of(&house);
    let pictures: Vec<_> = house
        .rooms
        .iter()
        .flat_map(|room| &room.items)
        .map(|item| gallery.get(item.picture.as_deref()).unwrap())
        .collect();
    pictures.iter().for_each(|picture| check("an ending", picture, 32, 10));
    assert_eq!(pictures.iter().map(|picture| &picture.pixels).collect::<HashSet<_>>().len(), 17);
    assert_eq!(pictures.iter().map(|picture| &picture.lines).collect::<HashSet<_>>().len(), 17);
}

#[test]
fn each_level_has_a_title_and_a_lesson_that_fit() {
    for number in 1..=levels::COUNT {
        assert!((1..=19).contains(&levels::board(number).title().len()), "{number}");
        assert!((1..=79).contains(&levels::lesson(number).len()), "{number}");
    }
}
