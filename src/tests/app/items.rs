//! The Night's items on screen and in the editor.

use super::screens::assert_snapshot;
use super::*;
use crate::content::board_frame::BoardFrame;
use crate::content::pieces::night::{CARRYING_RULE, item_rule};
use crate::content::words::game::GameWords;
use crate::play::raw_levels::LevelSource;
use crate::rules::games::Kind;
use crate::rules::grid::{self, Direction};
use crate::rules::item::Item;
use crate::rules::night::Move;
use crate::rules::raw_level::RawLevel;
use crate::rules::{Game, code};
use crate::store::settings::MoveKeys;
use crate::store::settings::Setting;
use crate::tui::input::Input;

fn carrying(item: Item, rows: &str) -> Run<Night> {
    let mut board: Night = rows.replace(' ', "\n").parse().unwrap();
    board.carry(item).unwrap();
    Run::new(board, Origin::File("own".into()))
}

fn editor(kind: Kind, rows: &str) -> Player {
    let raw_level = RawLevel::from_rows(kind, "", &rows.replace(' ', "\n"));
    Player::new(Destination::edit(raw_level, LevelSource::Blank))
}

fn draft(player: &Player) -> RawLevel {
    RawLevel::clone(&player.on_disk().drafts[0].raw_level)
}

#[test]
fn the_panel_names_what_is_carried_and_the_help_explains_it() {
    let mut player = Player::new(own_night("@=(. .... ...H"));
    player.sees("Item   none").sees_no(item_rule(Item::Chest));
    player.press("d").wait(500).sees("Item   window").sees(item_rule(Item::Window));
    player.press("d").wait(500).sees("Item   chest").sees(item_rule(Item::Chest));
    player.press("u").sees("Item   window");
    player.press("?").press_until(" ", &CARRYING_RULE[..30]).press_until(" ", "chest: ");
    Player::new(own_night("@... .... ...H")).sees_no("Item");
}

#[test]
fn each_use_of_an_item_has_a_sound() {
    for (rows, keys, cue) in [("@=. ... ..H", "w", Cue::Swap), ("@&. ... D.H", ".", Cue::Swap)] {
        let mut player = Player::new(own_night(rows));
        assert_eq!(player.press("d").heard[0], Cue::Take);
        assert!(player.press(keys).heard.contains(&cue), "{rows}");
    }
    let mut player = Player::new(Destination::play(carrying(Item::Chest, "$@. ... ..H")));
    assert_eq!(player.press("d").heard, [Cue::Crate]);
}

#[test]
fn a_losing_step_through_the_window_is_marked_at_the_opposite_edge() {
    let rows = "@..^ .... ^..H";
    let marks = |destination| Player::new(destination).text().matches('!').count();
    assert_eq!(marks(Destination::play(carrying(Item::Window, rows))), marks(own_night(rows)) + 2);
    let board = carrying(Item::Window, rows);
    let next = |direction| board.now().next_cell(direction).map(|at| (at.x, at.y));
    assert_eq!(Direction::ALL.map(next), [(0, 2), (3, 0), (0, 1), (1, 0)].map(Some));
}

#[test]
fn a_click_on_the_opposite_edge_steps_through_the_window() {
    let mut player = Player::new(Destination::play(carrying(Item::Window, "@#.H #... ....")));
    player.app.command(Input::Cell(grid::Position { x: 3, y: 0 }));
    player.wait(2000).sees("In the hole in 1 beat");
}

#[test]
fn the_ghosts_forecast_follows_the_item() {
    let mut player = Player::new(own_night("@*... ..... H...G"));
    player.sees("Ghost  ◄ in 2").press("d").wait(500).sees("Ghost  solid");
    let mut player = Player::new(Destination::play(carrying(Item::Jewels, "@.... ...GD H....")));
    player.sees("Ghost  ► in 2").sees("after doll");
    player.press("..").wait(500).sees("Ghost  hovers").sees("on doll");
}

#[test]
fn the_refrigerator_marks_just_the_floor_that_it_makes_wet() {
    let waves = |item| {
        let text = Player::new(Destination::play(carrying(item, "@.% .^. ..H"))).text();
        text.matches(" ~ ").count()
    };
    assert_eq!(waves(Item::Fridge), waves(Item::Chest) + 5);
}

#[test]
fn a_wrap_and_a_swap_cross_no_cells() {
    let mouse_cells = |item, rows, key| {
        let before = carrying(item, rows).now().clone();
        let event = before.clone().play(Move::from_key(key).unwrap()).unwrap();
        let frames = BoardFrame::frames(&before, &event.beat_events);
        let find = |frame: &BoardFrame| before.positions().find(|&at| frame.cells[at].has_mouse);
        frames.iter().map(find).collect::<Vec<_>>()
    };
    assert_eq!(
        mouse_cells(Item::Window, "@...~ ..... ....H", 'a'),
        [None, Some(grid::Position { x: 4, y: 0 })]
    );
    assert_eq!(mouse_cells(Item::Dollhouse, "@...D ..... ....H", '.'), [None]);
}

#[test]
fn the_command_that_plays_a_file_again_names_the_item() {
    let run = carrying(Item::Jewels, "@.. ... ..H");
    assert_eq!(Night::command(&run), "mousehole night --file own --carry jewels");
}

#[test]
fn the_editor_paints_one_of_each_item_and_other_games_still_grow_with_the_equals_key() {
    let mut player = editor(Kind::Night, "@... .... ...H");
    player.press("→=→&→{↓*←:←(←=").sees("by - 3 +").press("+").sees("by - 4 +");
    assert_eq!(draft(&player).rows(), "@.&{\n=(:*\n...H\n....\n");
    let mut player = editor(Kind::Room, "@.%");
    player
        .press("?")
        .sees_no("i item")
        .press("⎋=")
        .sees("by - 2 +")
        .press("i")
        .sees("No piece here");
}

#[test]
fn the_carried_item_lasts_through_edits_undo_keep_share_and_play() {
    let mut player = editor(Kind::Night, "@=. ... ..H");
    player.press("i").sees("starts with the doll house").press("i").sees("carrying fridge");
    player.press("↓#>u").sees("carrying fridge").press("uu").sees("carrying dollhouse");
    player.press("y{").sees("starts with no item").sees_no("carrying").press("u");
    player.press("tCold⏎kc");
    assert_eq!(
        player.disk.text("data/levels/cold.night"),
        "; [carry] fridge\nCold\n@=.\n...\n..H\n"
    );
    assert_eq!(code::find(&player.copied[0]).unwrap().carried, Some(Item::Fridge));
    player.press("⏎").sees("Item   refrigerator");

    let mut player = editor(Kind::Night, "@.. ... ..H");
    player.app.cx.profile.override_setting(Setting::Keys(MoveKeys::Dvorak));
    player
        .press("iiiiiI")
        .sees("carrying chest")
        .click("? help")
        .click("i item")
        .sees_no("carrying");
    player.sees_no("none is left");
    editor(Kind::Night, "@=& {*: (.H").press("i").sees("none is left to carry");
}

#[test]
fn the_marks_and_the_route_know_of_items() {
    let mut player = editor(Kind::Night, "@:. ... ..H");
    player.sees("× Unused piece").sees("It can be won without using its jewelry box.");
    let mut player = editor(Kind::Night, "@.#.H ..#.. ..#..");
    player.press("i").sees("par 1").sees("★ Uses its items").press("b").sees_no("►");
    assert_eq!(super::workshop_editor::flags(&player), ["1 at 0,0", "2 at 4,0"]);
}

#[test]
fn a_board_with_every_item() {
    let mut player = Player::new(own_night("@*=&.G {:(..% 2...DH"));
    assert_snapshot("night_carrying", player.press("d").wait(500).text());
    assert_snapshot("night_carrying_smallest", player.resize(60, 20).text());
}
