//! Measures the release binary in a pseudo-terminal, beside NetHack if that is installed, and
//! times the solver. docs/speed.md explains each figure. Run it with `cargo bench`.

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod homes;
mod night;
#[cfg(target_os = "linux")]
mod programs;

use std::hint::black_box;
use std::time::{Duration, Instant};

use mousehole::Game;
use mousehole::world::{self, Mode};

const MOUSEHOLE: &str = env!("CARGO_BIN_EXE_mousehole");

/// A name and a path for this build, and for the one that `MOUSEHOLE_BASELINE` names, if any.
fn builds() -> Vec<(&'static str, String)> {
    let baseline = std::env::var("MOUSEHOLE_BASELINE").ok().map(|path| ("baseline", path));
    [("", MOUSEHOLE.to_owned())].into_iter().chain(baseline).collect()
}

fn main() {
    #[cfg(target_os = "linux")]
    {
        programs::compare();
        commands::measure();
    }
    solver();
    night::measure();
}

fn solver() {
    let deals: Vec<_> = (0..2000).map(|seed| time(|| world::deal(Mode::Hard, seed))).collect();
    let mut hints = Vec::new();
    for mut board in (0..100).map(|seed| world::deal(Mode::Hard, seed)) {
        for action in world::solve(&board).expect("it was dealt").moves {
            hints.push(time(|| world::solve(&board)));
            board.play(action).expect("it is on the route");
        }
    }
    println!("\nhard boards      median    worst");
    for (name, mut times) in [("deal", deals), ("hint", hints)] {
        println!(
            "{name:12} {:7.3} ms {:5.2} ms",
            quantile(&mut times, 0.5),
            quantile(&mut times, 1.0)
        );
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// In milliseconds.
fn quantile(times: &mut [Duration], fraction: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * fraction) as usize].as_secs_f64() * 1000.0
}
