//! The editor: painting, solving, suggesting, and never losing work.

use proptest::prelude::*;
use ratatui::layout::Position;
use ratatui::style::Modifier;
use strum::VariantArray;

use super::{PIXELS, Player, night_level, seeded};
use crate::content::words::puzzle::piece_set;
use crate::play::destination::{Destination, WorkshopPlace};
use crate::play::raw_levels::LevelSource;
use crate::rules::games::Kind;
use crate::rules::grid::Direction;
use crate::rules::raw_level::RawLevel;
use crate::store::settings::MoveKeys;
use crate::store::settings::Setting;
use crate::tui::event::Pointer;
use crate::tui::input::Input;

fn editor(kind: Kind, rows: &str) -> Player {
    Player::new(Destination::edit(
        RawLevel::from_rows(kind, "", &rows.replace(' ', "\n")),
        LevelSource::Blank,
    ))
}

/// The newest draft on the disk, with a space between its rows.
fn draft(player: &Player) -> String {
    player.on_disk().drafts[0].raw_level.rows().trim_end().replace('\n', " ")
}

/// The reversed text on the level's cells, in reading order.
pub fn flags(player: &Player) -> Vec<String> {
    let frame = player.frame();
    let flag = |at: Position| {
        let symbol = frame[at].symbol();
        let is_flag = frame[at].modifier.contains(Modifier::REVERSED)
            && symbol.contains(|glyph: char| glyph == '×' || glyph.is_ascii_digit());
        match is_flag.then(|| player.app.input_of(Pointer::Click(at)))?? {
            Input::Cell(cell) => Some(format!("{symbol} at {},{}", cell.x, cell.y)),
            _ => None,
        }
    };
    frame.area.positions().filter_map(flag).collect()
}

fn kept(player: &Player, name: &str) -> String {
    player.disk.text(&format!("data/levels/{name}"))
}

#[test]
fn glyphs_paint_and_par_follows_every_change() {
    let mut player = Player::new(Destination::Menu);
    player.open("Workshop", "Editor");
    assert!(
        ["The Night", "CheeseWorld", "Cheese Eater"].map(|game| player.find(game).y).is_sorted()
    );
    player.open("The Night", "").sees("It still needs a mouse (@) and a hole (H).");
    player.press("⏎").sees("Finish the level first.");
    player.press("<<<---@→→H").sees("par 2").press("↓↓%").sees("par 6");
    player.press("←#↑ → ").sees("cannot be won, so it has no par");
    assert_eq!(draft(&player), "@.H .## .#%");
    player.press("u").sees("par 6").press("y").sees("no par").press("y").sees("nothing to redo");
    player.press("<").sees("A board has 3 to 8 cells a side.");
}

#[test]
fn a_piece_of_which_there_is_one_moves_and_the_rest_multiply() {
    let mut player = editor(Kind::Night, "@.. ... ..H");
    player.press("→L→L↓$←$←@↓B\x7f→G.");
    assert_eq!(draft(&player), "..D @$$ ..H");
}

#[test]
fn no_key_waits_for_the_solver() {
    let mut player = editor(Kind::World, &format!("@......H{}", " ........".repeat(7)));
    player.sees("par 7").hold_searches();
    player.press("↓%").sees("solving...").press("↓%");
    assert!(draft(&player).starts_with("@......H %....... %......."));
    player.finish_searches().sees("par 11").press(">").sees("always 8 by 8");
    assert_eq!(player.app.next_tick(), None);
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_is_undone_at_once() {
    let mut player = editor(Kind::Room, "...... ...... @....%");
    let (corner, far_corner) = (player.find("╭"), player.find("╯"));
    let (left, right, y) = (corner.x + 1, far_corner.x - 1, corner.y + 1);
    player.click("wall").sees("Brush  wall");
    assert!(player.app.paints_at(Position { x: left, y }) && !player.app.paints_at(corner));
    // A drag that began on the palette paints nothing.
    player.point(Pointer::Drag(Position { x: left, y })).sees_no("draft");
    player.point(Pointer::Click(Position { x: left, y }));
    player.point(Pointer::Drag(Position { x: right, y }));
    assert_eq!(draft(&player), "###### ...... @....%");
    player.click("u undo").sees_no("draft").click("> by").sees("< 7 > by - 3 +");
}

#[test]
fn shifting_moves_every_piece_and_grows_rather_than_lose_one() {
    let mut player = editor(Kind::Night, "@.. .%. .H.");
    for (key, rows) in [
        ("p→", ".@. ..% ..H"),
        ("→", "..@. ...% ...H"),
        ("↓", ".... ..@. ...% ...H"),
        ("↑", "..@. ...% ...H ...."),
        ("↑", "..@. ...% ...H .... ...."),
        ("←", ".@.. ..%. ..H. .... ...."),
        ("uu←", ".@.. ..%. ..H. ...."),
        ("⎋↓#", ".@.. #.%. ..H. ...."),
    ] {
        assert_eq!(draft(player.press(key)), rows, "{key}");
    }
    let mut player = editor(Kind::Night, "@......H ........ ........");
    player.press("p←").sees("A piece would fall off. A board has 3 to 8").sees_no("draft");
}

#[test]
fn a_row_is_added_at_the_top_and_the_left_by_pointer_alone() {
    let mut player = editor(Kind::Room, "@. .%");
    player
        .click("? help")
        .click("p shift")
        .click("▼")
        .click("►")
        .click("enter done")
        .sees("space paint");
    assert_eq!(draft(&player), "... .@. ..%");
}

#[test]
fn every_brush_has_a_label_that_picks_it() {
    for &kind in Kind::VARIANTS {
        for (width, height) in [(120, 42), (200, 55)] {
            let mut player = Player::new(Destination::edit(kind.blank(), LevelSource::Blank));
            player.resize(width, height);
            for brush in piece_set(kind).brushes {
                player.click(brush.label).sees(&format!("Brush  {}", brush.name));
            }
        }
    }
}

#[test]
fn a_route_is_numbered_only_if_it_crosses_itself() {
    assert!(flags(editor(Kind::Night, "@.% ... ..H").press("b")).is_empty());
    let there_and_back = flags(editor(Kind::Night, "@.% .## H##").press("b"));
    assert_eq!(there_and_back, ["1 at 0,0", "3 at 0,0", "2 at 2,0", "4 at 0,2"]);
    let cheeses = flags(editor(Kind::Room, "%...@%.%").press("b"));
    assert_eq!(cheeses, ["3 at 0,0", "1 at 5,0", "2 at 7,0"]);
}

#[test]
fn a_level_that_cannot_be_won_marks_what_is_missed() {
    let world = |rows: &str| format!("{rows}{}", " ........".repeat(6));
    for (kind, rows, missed, says) in [
        (Kind::Room, "@%#%".to_owned(), "× at 3,0", "the missed cheese"),
        (Kind::World, world("@%H...#% .......#"), "× at 7,0", "the missed cheese"),
        (Kind::World, world("@%....#H .......#"), "× at 7,0", "at home (×)"),
        (Kind::Night, "@%H ... 0%.".to_owned(), "× at 1,2", "the missed cheese"),
        (Kind::Night, "@%. ..# .#H".to_owned(), "× at 2,2", "at home (×)"),
    ] {
        assert_eq!(flags(editor(kind, &rows).sees(says)), [missed], "{rows}");
    }
}

#[test]
fn the_route_the_marks_and_a_suggestion() {
    let mut player = editor(Kind::Night, "H.@ ... ..^");
    player.sees("× Idle piece").sees("1 idle piece").sees("★ Short").sees_no("◄");
    assert!(player.text().matches('?').count() > 2, "the piece is marked, as the words say");
    player.press("b").sees("◄").press("h").sees("► ").press("⎋").sees("× Idle piece");
    assert!(player.on_disk().drafts.is_empty());
    player.press("h⏎").sees("★ No idle piece").sees("draft");
    player.press("u").sees("× Idle piece");
}

#[test]
fn one_key_plays_it_and_one_comes_back() {
    let mut player = editor(Kind::Room, "@.%");
    player.press("⏎").sees("Steps left: 12").press("→e").sees("Editor");
    player.press("⏎→→").sees("Room cleared").sees_no("assisted").press("e").sees("par 2");
    player.press("b⏎").sees("assisted").press("→⎋").sees("Editor");
    assert!(player.on_disk().saves.is_empty());
}

#[test]
fn seeing_the_route_of_the_level_in_play_is_a_hint() {
    let mut player = Player::new(night_level(2));
    player.press("e").sees("Editor · Forty Winks").press("⎋").sees("level 2").sees_no("assisted");
    player.press("eb⎋").sees("level 2").sees("assisted");
}

#[test]
fn a_draft_survives_a_kill_and_is_offered_again() {
    let mut player = editor(Kind::Night, "... ... ...");
    player.press("%tHalf?⏎");
    let mut next = player.restarted(Destination::Menu);
    next.sees("1 draft").open("Workshop", "Editor").sees("► Draft Half?").press("⏎→#");
    assert_eq!((draft(&next), next.on_disk().drafts.len()), ("%#. ... ...".into(), 1));

    let blank = || Destination::edit(Kind::Night.blank(), LevelSource::Command);
    let mut next = player.restarted(blank());
    next.sees("Go on with your draft, \"Half?\"?").press("⏎").sees("Editor · Half?");
    let mut next = player.restarted(blank());
    next.press("⎋").sees_no("Half?").press("@");
    assert_eq!(next.on_disk().drafts.len(), 2);
}

#[test]
fn an_unfinished_level_is_kept_and_nothing_is_replaced_without_asking() {
    let mut player = editor(Kind::Night, "... ... ...");
    player.press("%tThe Den⏎k").sees("Kept as the-den.night.");
    assert!(player.on_disk().drafts.is_empty());
    player.press("→#k").sees("Replace").press("⎋").sees("draft");
    player.press("k⏎").sees("Kept as the-den-2.night.").press("→@k→⏎");
    assert_eq!(kept(&player, "the-den.night"), "The Den\n%..\n...\n...\n");
    assert_eq!(kept(&player, "the-den-2.night"), "The Den\n%#@\n...\n...\n");

    player.press("⎋").open("Workshop", "My levels").press_until("↓", "the-den-2.night");
    player.sees("It still needs a hole (H).").press("⏎↓H").sees("Editor · The Den");
}

#[test]
fn a_level_that_cannot_be_written_stays_a_draft() {
    let mut player = editor(Kind::Room, "@.");
    player.press("→%").disk.set_full(true);
    player.press("k").sees("Cannot keep it").sees_no("Kept");
    assert_eq!(draft(&player), "@%");
}

#[test]
fn a_large_room_scrolls() {
    let mut room = RawLevel::blank(Kind::Room, 200, 100);
    room.glyphs[Default::default()] = '@';
    let mut player = Player::new(Destination::edit(room, LevelSource::Blank));
    player.sees("x 0, y 0").sees_no("▲").click("►").sees("x 5, y 0");
    (0..30).for_each(|_| _ = player.point(Pointer::Wheel(Direction::Down)));
    player.sees("x 5, y 99").sees("▲").sees_no("▼").press("%").sees("par 104");
}

#[test]
fn every_tool_has_a_key_under_every_choice_of_keys() {
    for &keys in MoveKeys::VARIANTS {
        let mut player = editor(Kind::Night, "@.. ... ..H");
        player.app.cx.profile.override_setting(Setting::Keys(keys));
        for (tool, effect) in
            [(" title  ", "Title"), (" suggest  ", "suggestions"), (" keep  ", "Kept")]
        {
            let (at, frame) = (player.press("?").find(tool), player.frame());
            player.press("⎋").press(frame[(at.x - 1, at.y)].symbol()).sees(effect).press("⎋");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_sketch_reads_back_from_its_file(
        kind in prop::sample::select(Kind::VARIANTS),
        cells in "[.#%@]{64}|[.]{64}|[.#]{64}",
        title in "([a-z.#;`>][a-z .#]{0,9}[a-z.])?",
    ) {
        let brushes = piece_set(kind).brushes;
let cells = cells.replace(|glyph| brushes.iter().all(|brush| brush.glyph != glyph), ".");
let rows: Vec<_> = cells.as_bytes().chunks(8).map(String::from_utf8_lossy).collect();
        let notes = "; An idea.\n".to_owned();
        let raw_level = RawLevel { notes, ..RawLevel::from_rows(kind, &title, &rows.join("\n")) };
        prop_assert_eq!(RawLevel::read(kind, &raw_level.file()).map(|(level, _)| level), Ok(raw_level));
    }

    #[test]
    fn no_key_or_click_breaks_the_workshop_in_any_window(
        place in 0..7_usize,
        size in prop_oneof![Just((40, 16)), Just((48, 36)), (40..=300_u16, 16..=100_u16)],
        has_pixels: bool,
        acts in prop::collection::vec((r"[↑←↓→↓→⏎⎋\t\x7f @H%#$D1<>+bukctpy?e-]", 0..300_u16, 0..100_u16), 0..25),
    ) {
        let edit = |raw_level| WorkshopPlace::Editor(raw_level, LevelSource::Blank);
        let place = match place {
            0..3 => edit(Kind::VARIANTS[place].blank()),
            3 => edit(RawLevel::from_rows(Kind::Room, "猫", &"@猫%.".repeat(60))),
            4 => edit(RawLevel::from_rows(Kind::Night, "", "@~~.\n.$.%\n...H")),
            5 => WorkshopPlace::NewLevel,
            _ => WorkshopPlace::Code("猫 mhole1".repeat(40)),
        };
        let mut player = Player::new(Destination::Workshop(place));
        if has_pixels {
            player.app.cx.machine.terminal = PIXELS;
        }
        player.resize(size.0, size.1).frame();
        for (key, x, y) in acts {
            let at = Position { x: x % size.0, y: y % size.1 };
            player.press(&key).point(if x % 2 == 0 { Pointer::Click(at) } else { Pointer::Drag(at) });
            player.frame();
        }
        for draft in player.on_disk().drafts {
            prop_assert!(draft.raw_level.could_be_drawn());
        }
        let mut next = player.restarted(Destination::Workshop(WorkshopPlace::Levels));
        next.resize(size.0, size.1).sees("My levels");
    }
}

#[test]
fn shrinking_says_so_when_it_cuts_a_piece_off() {
    let raw_level = RawLevel::from_rows(Kind::Night, "", "@..H.\n.....\n.....");
    let mut player = Player::new(Destination::edit(raw_level, LevelSource::Blank));
    player.press("<").sees_no("cut some pieces off").press("<").sees("cut some pieces off");
}

#[test]
fn a_movement_key_moves_under_caps_lock() {
    let mut player = editor(Kind::Night, "@.. ... ..H");
    player.press("DDSAl");
    assert_eq!(draft(&player), "@.. .D. ..H");

    player.app.cx.profile.override_setting(Setting::Keys(MoveKeys::Vi));
    player.press("⎋").wait(100).open("Workshop", "Editor").press("⏎LLJHDHO");
    assert_eq!(draft(&player), "@.. HD. ...");
}

#[test]
fn a_pasted_grid_is_opened_and_any_other_paste_is_answered() {
    let message = "Try this:\n```\nSnack\n@%H\n...\n..$\n```";
    for place in [
        Destination::Menu,
        Destination::Workshop(WorkshopPlace::NewLevel),
        Destination::Workshop(WorkshopPlace::Levels),
        Destination::Workshop(WorkshopPlace::Code(String::new())),
    ] {
        let mut player = Player::new(place);
        player.paste(message).sees("Editor · Snack").sees("par 2");
        assert_eq!(draft(&player), "@%H ... ..$");
    }
    let mut player = editor(Kind::Night, "@.. ... ..H");
    player.paste(message).sees("Editor · Snack").sees("par 2").press("u").sees("par 4");
    player.paste("@.%H\n.2..").sees("Cannot paste that").sees("The Night");
    Player::new(Destination::Menu).paste("@..\n..").sees("no code, and is no level: line 2");
}
