//! CheeseWorld's short list: the modes, the levels, and the pace.

use strum::VariantArray;

use crate::content::words::game::GameWords;
use crate::content::words::messages::about_pace;
use crate::play::destination::Destination;
use crate::play::games::world::WorldSetup;
use crate::play::playable::Playable;
use crate::play::run::{Pace, Run};
use crate::progress::menu::Section;
use crate::rules::world::{Mode, World};
use crate::store::settings::Setting;
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::screens::deal::{Answers, DealForm, DealKind, DealOption, SecondOption};

pub fn form(cx: &Context) -> DealForm {
    let options = Pace::VARIANTS
        .iter()
        .map(|&pace| DealOption { name: pace.to_string(), about: about_pace(pace).to_owned() });
    DealForm {
        title: World::TITLE,
        rules: World::RULES,
        poster: World::POSTER,
        noun: "Mode",
        kinds: Mode::ALL.map(kind).into(),
        section: Some(Section::Game(World::ID)),
        parse: Some(|typed| {
            typed.parse::<Mode>().map(|mode| mode as usize).map_err(|error| error.to_string())
        }),
        extra: Some(SecondOption {
            name: "Pace",
            action: "pace",
            options: options.collect(),
            selected: cx.settings().pace as usize,
        }),
        deal,
    }
}

fn kind(mode: Mode) -> DealKind {
    let pieces =
        |glyphs: &str| mode.pieces().chars().filter(|&glyph| glyphs.contains(glyph)).count();
    let (cheese, barrels) = (pieces("%"), pieces("#"));
    DealKind {
        name: mode.to_string(),
        detail: format!("{}, {} traps", count(pieces("1234"), "cat"), pieces("^")),
        about: format!(
            "A new board, with {cheese} cheese to take and {barrels} barrels to hide behind."
        ),
    }
}

fn deal(answers: Answers, cx: &mut Context) -> Destination {
    let pace = Setting::Pace(Pace::VARIANTS[answers.extra]);
    if !cx.settings().has(pace) {
        cx.profile.set(pace);
    }
    let run = Run::<World>::dealt(Mode::ALL[answers.kind], answers.seed);
    Destination::game::<World>(WorldSetup::Ready(run))
}
