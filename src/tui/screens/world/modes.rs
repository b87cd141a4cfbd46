//! What is asked before a board is dealt: its mode, and the pace.

use strum::VariantArray;

use crate::content::sprites::Sprite;
use crate::content::words::game::GameWords;
use crate::content::words::messages::about_pace;
use crate::play::destination::Destination;
use crate::play::games::world::WorldSetup;
use crate::play::playable::Playable;
use crate::play::run::{Pace, Run};
use crate::rules::world::{Mode, World};
use crate::store::settings::Setting;
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::screen::Next;
use crate::tui::screens::deal::{Answers, DealForm, DealKind, DealOption, SecondOption};

pub fn form(cx: &Context) -> DealForm {
    let options = Pace::VARIANTS
        .iter()
        .map(|&pace| DealOption { name: pace.to_string(), about: about_pace(pace).to_owned() });
    DealForm {
        title: World::TITLE,
        rules: World::RULES,
        noun: "Mode",
        kinds: Mode::ALL.map(kind).into(),
        parse: Some(|typed| {
            typed.parse::<Mode>().map(|mode| mode as usize).map_err(|error| error.to_string())
        }),
        extra: Some(SecondOption {
            name: "Pace",
            options: options.collect(),
            selected: cx.settings().pace as usize,
        }),
        deal,
    }
}

fn kind(mode: Mode) -> DealKind {
    let pieces =
        |glyphs: &str| mode.pieces().chars().filter(|&glyph| glyphs.contains(glyph)).count();
    let (cats, traps) = (count(pieces("1234"), "cat"), pieces("^"));
    let about =
        format!("{cats:6}  {traps} traps  {} cheese  {:2} barrels", pieces("%"), pieces("#"));
    let cat = [Sprite::Asleep, Sprite::Stirring, Sprite::Awake][mode as usize];
    DealKind {
        name: mode.to_string(),
        about,
        sprites: vec![Sprite::Home, Sprite::Cheese, Sprite::MouseLeft, cat],
    }
}

fn deal(answers: Answers, cx: &mut Context) -> Next {
    let pace = Setting::Pace(Pace::VARIANTS[answers.extra]);
    if !cx.settings().has(pace) {
        cx.profile.set(pace);
    }
    let run = Run::<World>::dealt(Mode::ALL[answers.kind], answers.seed);
    Next::Switch(Destination::game::<World>(WorldSetup::Ready(run)))
}
