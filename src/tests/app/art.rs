//! The drawings and levels in `assets/`.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::content::art::{Pose, Poster, Sunrise, Vignette};
use crate::content::gallery::Gallery;
use crate::content::palette::PALETTE;
use crate::content::picture::Picture;
use crate::content::sprites::{BADGE_SHEETS, BOARD_SHEETS, ROOM_SHEETS, Sprite, SpriteStyle};
use crate::rules::house::House;

#[track_caller]
fn check(name: impl std::fmt::Debug, picture: &Picture, width: u16, height: u16) {
    let name = format!("{name:?} in {width}x{height}");
    let (width, height) = (usize::from(width), usize::from(height));
    let fits = |art: &str, rows| {
        art.lines().count() <= rows && art.lines().all(|row| row.chars().count() <= width)
    };
    let Picture { tint, lines, pixels, glyphs, ink, .. } = picture;
    assert!(fits(lines, height) && fits(glyphs, height) && fits(pixels, 2 * height), "{name}");
    assert!(lines.is_ascii() && !lines.trim().is_empty() && !pixels.is_empty(), "{name}");
    let is_known =
        |letter| b". \n".contains(&letter) || PALETTE.iter().any(|paint| paint.letter == letter);
    assert!([pixels, ink, tint].iter().all(|letters| letters.bytes().all(is_known)), "{name}");
}

#[track_caller]
fn assert_all_differ(pictures: &[&Picture], count: usize) {
    let in_pixels = pictures.iter().map(|picture| (&picture.pixels, &picture.glyphs));
    assert_eq!(in_pixels.collect::<HashSet<_>>().len(), count);
    assert_eq!(pictures.iter().map(|picture| &picture.lines).collect::<HashSet<_>>().len(), count);
}

#[test]
fn every_sprite_has_both_forms_and_fits_every_size_of_tile() {
    use Sprite::*;
    let in_rooms = [Mouse, MouseUp, MouseLeft, MouseRight, Cheer, Cheese, Wall];
    let on_boards: Vec<_> = Sprite::VARIANTS.iter().copied().filter(|&one| one != Wall).collect();
    let never_covered = [Snapped, Home, Asleep, Stirring, Awake, Fed, Sleepless, Ghost];
    let badges: Vec<_> =
        on_boards.iter().copied().filter(|one| !never_covered.contains(one)).collect();
    for (sheets, sprites) in
        [(&ROOM_SHEETS[..], &in_rooms[..]), (&BOARD_SHEETS, &on_boards), (&BADGE_SHEETS, &badges)]
    {
        for sheet in sheets {
            for &sprite in sprites {
                let (left, top) = sheet.margin;
                check(sprite, sheet.get(sprite), sheet.width - left, sheet.height - top);
                let has_glyphs = !sheet.get(sprite).glyphs.is_empty();
                assert!(!has_glyphs || sheet.style == SpriteStyle::Glyphs, "{sprite:?}");
            }
        }
    }
}

#[test]
fn no_two_pieces_on_a_board_look_alike() {
    use Sprite::*;
    let cats = [Asleep, Stirring, Awake, Sleepless];
    let hauntings = [Crate, MirrorRising, MirrorFalling, Wet, Doll, Broom, Ghost];
    let items = [Window, DollHouse, Fridge, Candelabra, Jewels, Chest];
    let others = [Mouse, Cheese, Barrel, Trap, Home, HoleShut, HoleOpen];
    let pieces = [&others[..], &cats, &hauntings, &items].concat();
    for sheet in BOARD_SHEETS {
        let pictures: Vec<_> = pieces.iter().map(|&piece| sheet.get(piece)).collect();
        assert_all_differ(&pictures, pieces.len());
    }
}

#[test]
fn every_drawing_has_both_forms_and_fits_its_place() {
    for &pose in Pose::VARIANTS {
        check(pose, pose.picture(), 44, 16);
        check(pose, pose.small_picture(), 22, 11);
    }
    for &poster in Poster::VARIANTS {
        let (width, height) = match poster {
            Poster::Title => (58, 4),
            Poster::SmallTitle => (39, 3),
            _ => (32, 14),
        };
        check(poster, poster.picture(), width, height);
    }
    for &vignette in Vignette::VARIANTS {
        check(vignette, vignette.picture(), 24, 7);
    }
    for &sunrise in Sunrise::VARIANTS {
        check(sunrise, sunrise.picture(), 60, 14);
    }
    assert_all_differ(&Vec::from_iter(Sunrise::VARIANTS.iter().map(|one| one.picture())), 4);
}

#[test]
fn each_room_and_each_ending_has_a_picture_of_its_own() {
    let house = House::built_in();
    let gallery = Gallery::of(&house);
    let picture = |name: &Option<String>, width, height| {
        gallery.get(name.as_deref()).inspect(|picture| check(name, picture, width, height)).unwrap()
    };
    let items = house.rooms.iter().flat_map(|room| &room.items);
    assert_all_differ(&Vec::from_iter(items.map(|item| picture(&item.picture, 32, 10))), 17);
    let rooms = house.rooms.iter().map(|room| picture(&room.picture, 38, 11));
    assert_all_differ(&Vec::from_iter(rooms), 12);
}

#[test]
fn each_level_has_a_title_and_an_idea_that_fit() {
    for number in World::LEVELS.numbers() {
        assert!((1..=19).contains(&Run::<World>::level(number).now().title().len()), "{number}");
        assert!((1..=76).contains(&World::LEVELS.idea(number).len()), "{number}");
    }
    for number in Night::LEVELS.numbers() {
        assert!((1..=20).contains(&Run::<Night>::level(number).now().title().len()), "{number}");
        assert!((1..=78).contains(&Night::LEVELS.idea(number).len()), "{number}");
    }
}
