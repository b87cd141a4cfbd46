//! A board of the Night on screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::gallery::EVERY_HAUNTING;
use super::*;
use crate::content::board_frame::BoardFrame;
use crate::content::pieces::night::PIECES;
use crate::content::sprites::BOARD_SHEETS;
use crate::play::job::Job;
use crate::play::record;
use crate::rules::Game;
use crate::rules::grid::Position;
use crate::rules::night::{Ending, Move, Solid};
use crate::store::saves::Save;
use crate::store::settings::Setting;
use crate::tui::surface::Surface;
use crate::tui::widgets::night::NightBoard;
use crate::tui::widgets::tiles::{TileGrid, Tiles};

/// The second push wedges the crate in front of the hole.
const WEDGE: &str = "##.## @$..H ^..##";
/// One step right moves everything that can move.
const PARADE: &str = "@$~~...H ........ ......D. ........ ........ ........ ........ B......G";
const SPRAWL: &str = "@......% .$.$.$.. ........ .$.$.$.. ........ .$.$.... ......## ......#H";

/// The cells that have the mark of a losing move, where there is no colour to help.
fn marked(board: &Night) -> Vec<Position> {
    let (tiles, area) = (Tiles::of_height(&BOARD_SHEETS, 2, LINES), Rect::new(0, 0, 48, 16));
    let (grid, mut buffer) =
        (TileGrid { tiles, area, corner: Position::default() }, Buffer::empty(area));
    Surface::new(&mut buffer, 1, None).render_widget(NightBoard::new(board, grid), area);
    let is_mark =
        |at| buffer[at].symbol() == "!" && buffer[at].modifier.contains(Modifier::REVERSED);
    board.positions().filter(|&at| grid.tile(at).positions().any(is_mark)).collect()
}

#[test]
fn on_every_board_the_marked_moves_are_just_those_that_lose() {
    let mut marks = 0;
    for level in Night::LEVELS.numbers() {
        let mut on_route = Run::<Night>::level(level).now().clone();
        for step in on_route.solve(&|| true).moves {
            let after = |board: &Night, action| {
                let mut next = board.clone();
                next.play(action).ok().map(|_| next)
            };
            let strays = Move::ALL.into_iter().filter_map(|action| after(&on_route, action));
            for board in strays.chain([on_route.clone()]).filter(|board| !board.is_over()) {
                let loses = |&action: &Move| {
                    after(&board, action)
                        .and_then(|next| next.ending())
                        .is_some_and(|end| end != Ending::Home)
                };
                let targets = Move::ALL.into_iter().filter(loses).map(|action| match action {
                    Move::Step(direction) => board.next_cell(direction).unwrap(),
                    Move::Wait => board.mouse(),
                });
                let mut losing: Vec<_> = targets.collect();
                losing.sort_by_key(|at| (at.y, at.x));
                assert_eq!(marked(&board), losing, "level {level}:\n{}", board.rows());
                marks += losing.len();
            }
            on_route.play(step).unwrap();
        }
    }
    assert!(marks > 500, "{marks}");
}

#[test]
fn a_gaze_bends_at_a_mirror_stops_at_a_crate_and_is_faint_while_the_cat_sleeps() {
    let has_upright_beam = |rows, keys| Player::new(own_night(rows)).press(keys).shows("┃");
    assert!(has_upright_beam(r"0.\.% #.... @...H", ""));
    assert!(!has_upright_beam(r"0./.% #.... @...H", ""));
    assert!(!has_upright_beam(r"0$\.% #.... @...H", ""));
    assert!(!has_upright_beam(r"2.\.% #.... @...H", "."));
    assert!(has_upright_beam(r"2.\.% #.... @...H", ".."));
    let dots = |rows| Player::new(own_night(rows)).text().matches('∙').count();
    assert!(dots(r"2.\.% #.... @...H") > dots(r"2$\.% #.... @...H"));
}

#[test]
fn the_ghost_shows_when_it_next_drifts() {
    let mut player = Player::new(own_night("@...... ....... %.H...G"));
    for beats in [2, 1, 2] {
        player.sees(&format!("Ghost  ◄ in {beats}")).press(".");
    }
}

#[test]
fn a_pieces_rule_shows_when_it_is_first_met_and_is_always_in_the_help() {
    let rule_of = |name| PIECES.iter().find(|kind| kind.piece.name == name).unwrap().piece.rule;
    Player::new(night_level(1)).sees(rule_of("hole"));
    Player::with(night_level(2), night_wins([1]), |_| {}).sees_no(rule_of("hole"));
    for (level, name) in
        [(4, "crate"), (7, "wet"), (10, "broom"), (13, "ghost"), (16, "mirror"), (31, "doll")]
    {
        let rule = rule_of(name);
        Player::new(night_level(level)).sees(rule);
        Player::with(night_level(level), night_wins(1..level), |_| {}).sees(rule);
        Player::new(night_level(level)).press("?").press_until(" ", &format!("{name}: "));
    }
}

#[test]
fn a_loss_shows_what_did_it_and_one_key_undoes_it_at_any_moment() {
    for (rows, key, speech, cause) in [
        ("@^. ..% ..H", "d", "CHEEKY MOUSE: Ouch, I'm trapped.", "a trap"),
        ("@.% ..H .0.", "d", "LAZY CAT: Game Over!", "cat A"),
        ("@.B ..% ..H", ".", "BROOM: Swept up!", "the broom"),
        ("@G. ..% ..H", "d", "GHOST: Boo!", "the ghost"),
    ] {
        let mut player = Player::new(own_night(rows));
        let start = player.text();
        player.press(key).wait(9000).sees(speech).sees(&format!("Caught by {cause}"));
        assert_eq!(player.heard.contains(&Cue::Dance), cause == "cat A");
        for milliseconds in [0, 100, 1500, 9000] {
            assert_eq!(player.press("u").text(), start);
            player.press(key).wait(milliseconds);
        }
    }
}

#[test]
fn a_beat_is_seen_cell_by_cell_in_the_order_that_it_happens() {
    let mut board = own_board::<Night>(PARADE).now().clone();
    board.play(Move::Wait).unwrap();
    let before = board.clone();
    let event = board.play(Move::from_key('d').unwrap()).unwrap();
    let frames = BoardFrame::frames(&before, &event.beat_events);
    let frames = [vec![BoardFrame::of(&before)], frames, vec![BoardFrame::of(&board)]].concat();
    let places = |frame: &BoardFrame| {
        let solid = |solid| board.positions().find(|&at| frame.cells[at].solid == Some(solid));
        let mouse = board.positions().find(|&at| frame.cells[at].has_mouse);
        let ghost = board.positions().find(|&at| frame.cells[at].has_ghost);
        [solid(Solid::Crate), mouse, solid(Solid::Doll), solid(Solid::Broom), ghost]
            .map(Option::unwrap)
    };
    let steps = frames.windows(2).map(|pair| {
        let moved = places(&pair[0]).into_iter().zip(places(&pair[1])).zip("$@DBG".chars());
        moved
            .map(|((from, to), glyph)| glyph.to_string().repeat(from.distance(to)))
            .collect::<String>()
    });
    assert_eq!(Vec::from_iter(steps).join(" "), "$ $ $ @ D B B G");
}

#[test]
fn a_move_is_acted_out_only_with_motion_and_never_delays_a_key() {
    let pictures = |has_motion| {
        let mut player = Player::new(own_night(PARADE));
        player.app.cx.profile.override_setting(Setting::Motion(has_motion));
        player.press(".").wait(1000).press("d").sees("Beat   2");
        let mut pictures = Vec::from_iter((0..20).map(|_| (player.text(), player.wait(30)).0));
        pictures.dedup();
        pictures
    };
    let (moving, still) = (pictures(true), pictures(false));
    assert_eq!((moving.len(), still.len(), moving.last()), (8, 1, still.last()));

    let (mut hasty, mut patient) = (Player::new(own_night(PARADE)), Player::new(own_night(PARADE)));
    for (beat, key) in (1..).zip(["d", "d", "d"]) {
        hasty.press(key).sees(&format!("Beat   {beat}"));
        patient.press(key).wait(1000);
    }
    assert_eq!(hasty.wait(1000).text(), patient.text());
}

#[test]
fn each_haunting_has_its_sound() {
    use Cue::*;
    for (rows, keys, cues) in [
        ("@$. ... %.H", "d", &[Crate][..]),
        ("@~. ... %.H", "d", &[Wet]),
        ("@/. ... %.H", "d", &[Mirror]),
        ("@.. ..D %.H", "d", &[Doll]),
        ("@....B ...... %....H", ".", &[Broom]),
        ("@...G ..... %...H", "..", &[Ghost]),
        ("@$^ ... %.H", "d", &[Crate, Trap]),
        ("@%H ... ...", "dd", &[Cheese, Hole, Hooray]),
    ] {
        assert_eq!(Player::new(own_night(rows)).press(keys).press("u").heard, cues, "{rows}");
    }
}

#[test]
fn stars_go_by_length_and_undo_is_free_until_a_hint_is_taken() {
    let corridor = || own_night("@....... #######. H.....%.");
    let route = "dddddddssaaaaaaa";
    for (waits, stars) in [("", "★★★"), (".", "★★☆"), ("..", "★☆☆"), (".uyu", "★★★")]
    {
        let mut player = Player::new(corridor());
        player
            .press(waits)
            .press(route)
            .wait(2000)
            .sees(&format!("Safe! {stars}"))
            .sees_no("assisted");
    }
    Player::new(corridor()).press("h⎋").press(route).wait(2000).sees("★★★ assisted");
}

#[test]
fn hints_lead_to_par_and_count_the_undos_that_save_a_lost_board() {
    let mut player = Player::new(night_level(40));
    player.press("hhh");
    for _ in route(&Run::<Night>::level(40)).chars() {
        player.press("h").follow_hint();
    }
    player.wait(2000).sees("Safe! ★★★ assisted");

    let mut player = Player::new(own_night(WEDGE));
    player.press("dd.a.h").sees("this board can no longer be won; undo 4");
    player.press("uuuh").sees("undo 1").press("uh").sees("PREVIEW").press("h").sees("Hint: go");
}

#[test]
fn a_board_too_big_to_solve_plays_while_it_is_searched_and_says_why_it_has_no_par() {
    let save = Save::new("sprawl".into(), Night::any_run(own_board(SPRAWL)));
    let mut player = Player::with(Destination::Menu, vec![Change::Save(save)], |_| {});
    player.hold_searches().open("Continue", "").sees("solving...").press("dd").sees("Beat   2");
    player.finish_searches().sees("is too big to solve").sees_no("cannot be").sees_no("solving...");
    player.press("d").sees("Beat   3");
}

#[test]
fn a_search_stops_once_nobody_waits_for_its_answer() {
    let (job, pending) = Job::<(), ()>::new(());
    drop(pending);
    job.run(|(), _| unreachable!("nobody wants it"));

    let (job, pending) = Job::new(());
    job.run(|(), should_continue| {
        assert!(should_continue());
        drop(pending);
        assert!(!should_continue());
    });
}

#[test]
fn a_game_is_continued_and_replayed_from_its_record() {
    let mut player = Player::new(own_night(EVERY_HAUNTING));
    let board = |player: &Player| player.text().lines().take(18).collect::<String>();
    player.press(".dau").wait(2000);
    let mut continued = player.restarted(Destination::Menu);
    assert_eq!(board(continued.open("Continue", "").sees("You go on after 2")), board(&player));
    assert_eq!(continued.press("y").moves(), player.press("y").moves());

    let mut player = Player::new(night_level(44));
    player.press(&route(&Run::<Night>::level(44)));
    let run = record::read(&record::write(player.recorded.last().unwrap())).unwrap();
    Player::new(Destination::Replay(run)).sees("Beat   0").wait(30_000).sees("Safe! ★★★");
}
