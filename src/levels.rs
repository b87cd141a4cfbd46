//! The designed CheeseWorld levels, numbered from 1. Scores are kept by number, so add new ones
//! at the end.

use crate::rules::world::World;

macro_rules! level_files {
    ($($name:literal)*) => { [$(include_str!(concat!("../assets/levels/", $name, ".world"))),*] };
}

const FILES: [&str; COUNT] = level_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10"
    "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
);

pub const COUNT: usize = 20;

pub fn board(number: usize) -> World {
    FILES[number - 1].parse().expect("the levels are tested")
}

/// The idea that a level is about: the first comment in its file.
pub fn lesson(number: usize) -> &'static str {
    FILES[number - 1].lines().find_map(|line| line.strip_prefix("; ")).unwrap_or_default()
}

pub fn parse_number(typed: &str) -> Result<usize, String> {
    let number = typed.trim().parse().ok().filter(|number| (1..=COUNT).contains(number));
    number.ok_or_else(|| format!("The levels run from 1 to {COUNT}."))
}
