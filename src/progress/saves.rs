//! One save a level: which saves are a level's, and which of them is resumed.

use std::cell::LazyCell;

use super::OpenProfile;
use crate::content::words::game::GameWords;
use crate::play::destination::Destination;
use crate::play::games::room::ReadyRoom;
use crate::play::games::{AnyRun, Listed, with_run};
use crate::play::origin::Origin;
use crate::play::run::Run;
use crate::rules::Game;
use crate::rules::history::History;
use crate::rules::room::RoomGame;
use crate::store::profile::{Change, Profile};
use crate::store::saves::Save;

/// What Continue calls a save.
pub fn caption(save: &Save) -> String {
    match save.run() {
        Ok(run) => with_run!(run, run => GameWords::caption(run)),
        Err(_) => "A damaged save".to_owned(),
    }
}

/// Where Continue leads, or why it cannot.
pub fn destination(save: &Save) -> Result<Destination, String> {
    match save.run() {
        Ok(run) => Ok(Destination::Continue(save.name.clone(), run.clone())),
        Err(cause) => Err(format!("That save cannot be read: {cause}.")),
    }
}

/// The saves that hold this level with the same steps, item and name, newest first.
pub(super) fn of_level<G: Listed>(run: &Run<G>, profile: &Profile) -> Vec<Save> {
    // Writing out a large room takes milliseconds, and most levels have no save.
    let start = LazyCell::new(|| run.start().write_start());
    let has_same_start = |(_, saved): &(&Save, &Run<G>)| {
        let saved = saved.start().write_start();
        (saved.steps, saved.name) == (start.steps, start.name.clone())
    };
    on_same_grid(run, profile).filter(has_same_start).map(|(save, _)| save.clone()).collect()
}

/// The steps of the save that a room resumes if none are asked for.
pub fn steps_to_resume(ready: &ReadyRoom, profile: &OpenProfile) -> Option<usize> {
    if ready.steps.is_some() {
        return None;
    }
    let run: Run<RoomGame> = ready.run(0);
    let mut saved = on_same_grid(&run, profile).map(|(_, saved)| saved);
    let saved = saved.find(|saved| saved.is_in_progress()).filter(|_| !profile.is_recording)?;
    Some(saved.start().steps_left())
}

/// A numbered or dealt level is matched by its origin too, since its score goes by that.
fn on_same_grid<'a, G: Listed>(
    run: &Run<G>,
    profile: &'a Profile,
) -> impl Iterator<Item = (&'a Save, &'a Run<G>)> {
    if profile.saves.is_empty() {
        return Vec::new().into_iter();
    }
    let name = |run: &Run<G>| {
        matches!(run.origin, Origin::Level(_) | Origin::Dealt { .. })
            .then(|| run.origin.to_string())
    };
    let (own_name, level) = (name(run), G::any_run(run.clone()));
    let rows = level.raw_level().map(|level| level.rows()).unwrap_or_default();
    // The top rows rule out most saves unread. A file may write these characters in other forms.
    let parts = Vec::from_iter(rows.split(['\n', '\\', '"']).take(8).chain([G::NAME]));
    let mut saves = Vec::new();
    for save in profile.saves.iter().filter(|save| save.may_hold(&parts)) {
        if let Ok(any_run) = save.run()
            && let Some(saved) = any_run.of::<G>()
            && name(saved) == own_name
            && has_same_level(any_run, &level)
        {
            saves.push((save, saved));
        }
    }
    saves.into_iter()
}

/// A grid is the same level under any title.
fn has_same_level(one: &AnyRun, other: &AnyRun) -> bool {
    match (one, other) {
        (AnyRun::House(one), AnyRun::House(other)) => {
            one.start().house.source == other.start().house.source
        }
        _ => one.raw_level().zip(other.raw_level()).is_some_and(|(a, b)| a.has_grid_of(&b)),
    }
}

/// Which of a level's `saves` opening it resumes.
pub(super) fn newest<'a, G: Listed>(
    run: &Run<G>,
    saves: &'a [Save],
    profile: &OpenProfile,
) -> Option<&'a Save> {
    let has_pace = |saved: &Run<G>| profile.forced_pace.is_none() || saved.pace == run.pace;
    let can_resume = |saved: &Run<G>| saved.is_in_progress() && has_pace(saved);
    let newest = saves.iter().find(|save| run_of::<G>(save).is_some_and(can_resume));
    newest.filter(|_| !profile.is_recording && !run.is_finished())
}

/// Turns a run into a save of its level, and gives that save's name.
pub(super) fn resume<G: Listed>(run: &mut Run<G>, save: &Save) -> String {
    let saved = run_of::<G>(save).expect("a save of this level is of this game");
    // The way in may add a pack or a friend's score, but a daily stays a daily.
    let origin = if let Origin::Daily(_) = saved.origin { &saved.origin } else { &run.origin };
    // The level may have a new title.
    let on_this_level = |history| played_on(run.start(), history);
    *run = Run {
        history: on_this_level(&saved.history),
        earlier_tries: saved.earlier_tries.iter().map(on_this_level).collect(),
        origin: origin.clone(),
        to_beat: run.to_beat.or(saved.to_beat),
        ..saved.clone()
    };
    save.name.clone()
}

fn run_of<G: Listed>(save: &Save) -> Option<&Run<G>> {
    save.run().ok()?.of()
}

fn played_on<G: Game>(start: &G, saved: &History<G>) -> History<G> {
    let mut history = History::new(start.clone());
    for &action in saved.moves().iter().chain(saved.undone()) {
        history.play(action).expect("it was allowed on the same grid");
    }
    history.rewind(saved.moves().len());
    history
}

pub(super) fn update(name: String, run: AnyRun, profile: &mut OpenProfile) {
    if run.is_in_progress() {
        profile.store(Change::Save(Save::new(name, run)));
    } else if profile.saves.iter().any(|other| other.name == name) {
        profile.forget_save(name);
    }
}

/// A save that another copy of the game has played on with is that copy's, and stays.
pub(super) fn remove_unchanged(saves: Vec<Save>, profile: &mut OpenProfile) {
    for old in saves {
        let now = profile.saves.iter().find(|save| save.name == old.name);
        if now.is_some_and(|now| now.text() == old.text()) {
            profile.forget_save(old.name);
        }
    }
}
