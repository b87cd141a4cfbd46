//! Times the Night's hints and deals, and weighs its largest search.

use std::fs;
use std::io::Write;
use std::iter;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::date;
use mousehole::Game;
use mousehole::night::{self, Haunting, Hauntings, Move, Night, NoRoute};

use crate::{MOUSEHOLE, builds, quantile, time};

const SEEDS: u64 = 20;

pub fn measure() {
    // First, so that nothing else has raised the peak.
    largest_search();
    println!("\nthe Night         median      worst");
    let rows = [("hint", hints()), ("first nudge", first_nudges()), ("deal", deals())];
    for (name, mut times) in rows.into_iter().chain(dailies()) {
        let (median, worst) = (quantile(&mut times, 0.5), quantile(&mut times, 1.0));
        println!("{name:12} {median:8.3} ms {worst:7.2} ms");
    }
}

/// A hint from every position on each board's best route, and from every wrong move off it.
fn hints() -> Vec<Duration> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/night");
    let mut times = Vec::new();
    for entry in fs::read_dir(folder).expect("the boards are in the source") {
        let text = fs::read_to_string(entry.expect("it is listed").path()).expect("it is text");
        let (mut board, route) = winnable(&text);
        for best in route {
            for action in Move::ALL {
                let mut next = board.clone();
                if next.play(action).is_ok() && !next.is_over() {
                    times.push(time(|| night::solve(&next)));
                }
            }
            board.play(best).expect("it is on the route");
        }
    }
    times
}

/// The board and its best route. Those of the Way Home start with the first item that wins them.
fn winnable(text: &str) -> (Night, Vec<Move>) {
    let items = ["window", "dollhouse", "fridge", "candelabra", "jewels", "chest"];
    iter::once(text.to_owned())
        .chain(items.map(|item| format!("; [carry] {item}\n{text}")))
        .filter_map(|text| text.parse::<Night>().ok())
        .find_map(|board| night::solve(&board).ok().map(|route| (board, route.moves)))
        .expect("it can be won")
}

/// The ladder's first rung at the start of each board. The library does not offer it, so this is a
/// whole console game, with the program's start and the search for par.
fn first_nudges() -> Vec<Duration> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/night");
    let boards = fs::read_dir(folder).expect("the boards are in the source").count();
    let nudge = |level: usize| {
        let mut game = Command::new(MOUSEHOLE)
            .args(["night", "--plain", "--level", &level.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .expect("the program is built");
        game.stdin.take().expect("it is piped").write_all(b"nudge\n").expect("it reads its input");
        assert!(game.wait().expect("it was started").success());
    };
    (1..=boards).map(|level| time(|| nudge(level))).collect()
}

/// Deals for each of the 21 choices of hauntings.
fn deals() -> Vec<Duration> {
    use Haunting::{Broom, Crate, Doll, Ghost, Mirror, Wet};
    let all = [Crate, Wet, Broom, Ghost, Mirror, Doll];
    let choices = (0..all.len()).flat_map(|first| {
        (first..all.len()).map(move |last| Hauntings::pair(all[first], all[last]))
    });
    choices
        .flat_map(|with| (0..SEEDS).map(move |seed| time(|| night::deal(Some(with), seed))))
        .collect()
}

/// A year of days, for each build in turn. The library does not offer the daily, so each is a run
/// of the program. Every build must deal the same board.
fn dailies() -> Vec<(&'static str, Vec<Duration>)> {
    let mut rows = Vec::from_iter(
        builds()
            .into_iter()
            .zip(["daily", "  baseline"])
            .map(|((_, program), name)| (name, program, Vec::new())),
    );
    for day in date(2027, 1, 1).series(1.day()).take(365) {
        let mut boards = Vec::new();
        for (_, program, times) in &mut rows {
            let mut command = Command::new(program);
            command.args(["daily", "night", "--plain", "--date", &day.to_string()]);
            times.push(time(|| {
                boards.push(board_in(&command.output().expect("it is built").stdout))
            }));
        }
        assert!(!boards[0].is_empty() && boards.iter().all(|board| *board == boards[0]), "{day}");
    }
    rows.into_iter().map(|(name, _, times)| (name, times)).collect()
}

/// The lines of a transcript that hold no words.
fn board_in(transcript: &[u8]) -> String {
    String::from_utf8_lossy(transcript).lines().filter(|line| !line.contains(' ')).collect()
}

fn largest_search() {
    let rows = "@....... .$.$.$.. ........ .$.$.$.. ........ .$.$.... ......## ......#H";
    let sprawl: Night = rows.replace(' ', "\n").parse().expect("it is a board");
    let took = time(|| assert_eq!(night::solve(&sprawl), Err(NoRoute::GaveUp)));
    let peak = peak_mebibytes().map_or("unknown".into(), |peak| format!("{peak} MiB"));
    println!("\ntwo million states of the Night: {took:.2?}, peak memory {peak}");
}

/// The most memory that this process has held, where the system tells it.
fn peak_mebibytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}
