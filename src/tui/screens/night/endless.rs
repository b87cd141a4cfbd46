//! Endless boards: choosing their hauntings.

use crate::content::words::game::GameWords;
use crate::content::words::night::about;
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::playable::Playable;
use crate::rules::night::{Haunting, Hauntings, Night};
use crate::tui::context::Context;
use crate::tui::screens::deal::{Answers, DealForm, DealKind, DealOption, SecondOption};

/// In both lists, the first choice is no haunting in particular.
pub fn form() -> DealForm {
    let kind = |name: String, about| DealKind { name, detail: String::new(), about };
    let kinds = Haunting::ALL.map(|haunting| {
        kind(haunting.to_string(), format!("A haunting which {}.", about(haunting)))
    });
    let seconds = Haunting::ALL.map(|haunting| DealOption {
        name: haunting.to_string(),
        about: format!("A second haunting, which {}.", about(haunting)),
    });
    let alone = DealOption {
        name: "none".to_owned(),
        about: "No second haunting, unless the seed chooses.".to_owned(),
    };
    DealForm {
        title: Night::TITLE,
        rules: Night::RULES,
        poster: Night::POSTER,
        noun: "With",
        kinds: [kind("any".to_owned(), "Any haunting, as it comes.".to_owned())]
            .into_iter()
            .chain(kinds)
            .collect(),
        section: None,
        extra: Some(SecondOption {
            name: "And",
            action: "second",
            options: [alone].into_iter().chain(seconds).collect(),
            selected: 0,
        }),
        parse: None,
        deal,
    }
}

fn deal(answers: Answers, _: &mut Context) -> Destination {
    let haunting = |choice: usize| choice.checked_sub(1).map(|index| Haunting::ALL[index]);
    let with = match (haunting(answers.kind), haunting(answers.extra)) {
        (Some(first), Some(second)) => Some(Hauntings::pair(first, second)),
        (Some(only), None) | (None, Some(only)) => Some(Hauntings::pair(only, only)),
        (None, None) => None,
    };
    Destination::game::<Night>(NightSetup::Deal(with, answers.seed))
}
