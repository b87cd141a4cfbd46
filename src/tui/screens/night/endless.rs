//! Endless boards: choosing their hauntings, and waiting for the deal.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::content::pieces::night::PIECES;
use crate::content::sprites::Sprite;
use crate::content::words::game::GameWords;
use crate::content::words::night::about;
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::play::search::{Found, Search};
use crate::rules::night::{Haunting, Hauntings, Night};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::job::Pending;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::screens::deal::{Answers, DealForm, DealKind, DealOption, SecondOption};
use crate::tui::theme;

/// In both lists, the first choice is no haunting in particular.
pub fn form() -> DealForm {
    let kind = |name: String, about: &str, last_sprite| DealKind {
        name,
        about: about.to_owned(),
        sprites: vec![Sprite::HoleOpen, Sprite::Cheese, Sprite::MouseLeft, last_sprite],
    };
    let kinds = Haunting::ALL.map(|haunting| {
        let piece = PIECES
            .iter()
            .find(|kind| kind.glyphs == haunting.glyphs())
            .and_then(|kind| kind.piece.sprite);
        kind(haunting.to_string(), about(haunting), piece.unwrap_or(Sprite::Ghost))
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
        noun: "With",
        kinds: [kind("any".to_owned(), "the seed chooses", Sprite::Sleepless)]
            .into_iter()
            .chain(kinds)
            .collect(),
        extra: Some(SecondOption {
            name: "And",
            options: [alone].into_iter().chain(seconds).collect(),
            selected: 0,
        }),
        parse: None,
        deal,
    }
}

fn deal(answers: Answers, _: &mut Context) -> Next {
    let haunting = |choice: usize| choice.checked_sub(1).map(|index| Haunting::ALL[index]);
    let with = match (haunting(answers.kind), haunting(answers.extra)) {
        (Some(first), Some(second)) => Some(Hauntings::pair(first, second)),
        (Some(only), None) | (None, Some(only)) => Some(Hauntings::pair(only, only)),
        (None, None) => None,
    };
    Next::Switch(Destination::game::<Night>(NightSetup::Deal(with, answers.seed)))
}

/// Shown while a board is dealt in the background, which can take most of a second.
pub struct Dealing {
    board: Pending<Found>,
    origin: Origin<Night>,
}

impl Dealing {
    pub fn new(with: Option<Hauntings>, seed: u64, cx: &mut Context) -> Self {
        let board = cx.search(Search::DealNight(with, seed));
        Self { board, origin: Origin::Dealt { recipe: with, seed } }
    }
}

impl Screen for Dealing {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Context) {
        let text = Line::styled("Something is moving the furniture...", theme::SPOOKY).centered();
        frame.render_widget(text, area.centered_vertically(Length(1)));
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back([], cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if input == Input::Back { Next::Pop } else { Next::Stay }
    }

    /// The board may have arrived while the help was open over this screen.
    fn next_tick(&self, _: &Context) -> Option<Duration> {
        self.board.answer().map(|_| Duration::ZERO)
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Next {
        let Some(Found::DealNight(board)) = self.board.answer() else { return Next::Stay };
        let board = board.level().expect("a dealt board is playable");
        Next::Switch(Destination::play(Run::new(board, self.origin.clone())))
    }
}
