//! The sprites that a frame hands to a platform with real pixels.

use std::collections::HashSet;

use ratatui::style::Modifier;

use super::gallery::every_screen;
use super::*;
use crate::content::sprites::Sprite;
use crate::tui::capabilities::Graphics;

const GRAPHICS: Capabilities = Capabilities { graphics: Graphics::Present, ..PIXELS };

fn shown(player: &Player) -> HashSet<Sprite> {
    player.frame_and_sprites().1.into_iter().map(|placed| placed.sprite).collect()
}

#[test]
fn no_sprite_lies_under_words_a_border_or_another_sprite() {
    // Gazes, trails, the editor's cursor and route, and marks that are not reversed.
    const MARKS: &str = " ∙━┃═║─│○●▲◄▼►┏┓┗┛[]!■1234";
    for (name, mut player) in every_screen(GRAPHICS) {
        for (width, height) in [(40, 16), (48, 36), (80, 24)] {
            let (frame, sprites) = player.resize(width, height).frame_and_sprites();
            let mut taken = HashSet::new();
            for at in sprites.iter().flat_map(|placed| placed.visible.positions()) {
                let is_mark = MARKS.contains(frame[at].symbol())
                    && !frame[at].modifier.contains(Modifier::REVERSED);
                assert!(is_mark && taken.insert(at), "{name}, at {at}:\n{}", player.text());
            }
            assert!(!player.shows("ω"), "{name} has a cat in cells:\n{}", player.text());
        }
    }
}

#[test]
fn the_board_and_the_help_show_the_same_sprites() {
    let mut player = Player::with_capabilities(own_night("@^. ..% ..H"), GRAPHICS);
    let pieces = HashSet::from([Sprite::Mouse, Sprite::Trap, Sprite::Cheese, Sprite::HoleShut]);
    assert_eq!(shown(&player), pieces);
    assert!(shown(player.resize(80, 60).press("?")).contains(&Sprite::Trap));
}

#[test]
fn a_carried_item_is_shown_by_its_picture_even_on_a_marked_cell() {
    let board: Night = "; [carry] chest\n@..\n..%\n1.H".parse().unwrap();
    let run = Run::<Night>::new(board, Origin::File("own".into()));
    let player = Player::with_capabilities(Destination::play(run), GRAPHICS);
    let (frame, sprites) = player.frame_and_sprites();
    let mouse = sprites.iter().find(|placed| placed.sprite == Sprite::Mouse).unwrap().tile;
    assert!(mouse.positions().any(|at| frame[at].symbol() == "!"), "{}", player.text());
    let chest = sprites.iter().find(|placed| placed.sprite == Sprite::Chest).unwrap();
    assert_eq!(chest.visible, chest.tile.intersection(mouse));
}

#[test]
fn a_platform_without_graphics_is_handed_no_sprite() {
    for capabilities in [PIXELS, Capabilities { charset: Charset::Ascii, ..GRAPHICS }] {
        assert!(shown(&Player::with_capabilities(level(3), capabilities)).is_empty());
    }
}
