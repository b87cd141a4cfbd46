//! Which way out of a board of the Way Home its par and its hints go by.

use super::progress::CampaignProgress;
use super::way_home::{Crossing, Entrance};
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::rules::item::Item;
use crate::rules::night::{Exit, Night};

/// The item that has to be carried out of a board for the last one to be won.
fn way_on(level: usize) -> Exit {
    Night::LEVELS.tagged(level, "way on").map(|name| name.parse().expect("the levels are tested"))
}

impl CampaignProgress {
    /// The exits that par and hints do not aim at. A win is measured by its own exit. Until then
    /// the aim is the exit that leads home or, from an entrance that has none, one not yet earned.
    pub fn barred_exits(&self, run: &Run<Night>) -> Vec<Exit> {
        let Some(Entrance { level, brought }) = Entrance::of(run) else { return Vec::new() };
        let all_but = |wanted: Exit| {
            Item::all().map(Some).chain([None]).filter(|&exit| exit != wanted).collect()
        };
        match (Crossing::of(run), way_on(level)) {
            (Some(crossing), _) => all_but(crossing.carried_out),
            (None, None) => Vec::new(),
            (None, item) if brought == way_on(level - 1) => all_but(item),
            (None, _) => Vec::from_iter(self.carried_out_of(level)),
        }
    }
}
