//! A game's numbered levels, with a preview of the selected one.

use std::marker::PhantomData;

use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use crate::content::words::puzzle::{PuzzleWords, your_best};
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::progress::tally::stars_won;
use crate::rules::raw_level::RawLevel;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::browser::{Browser, Illustration};
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::facts::star_tag;
use crate::tui::widgets::header::Header;

pub struct LevelList<G> {
    levels: Vec<RawLevel>,
    selected: usize,
    game: PhantomData<G>,
}

impl<G: PuzzleWords + Listed> LevelList<G> {
    pub fn new(cx: &Context) -> Self {
        let level = |number| G::on_level(G::LEVELS.board(number), 0).raw_level();
        let selected = cx.profile.first_unwon::<G>().unwrap_or(1) - 1;
        Self { levels: G::LEVELS.numbers().map(level).collect(), selected, game: PhantomData }
    }
}

impl<G: PuzzleWords + Listed> Screen for LevelList<G> {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (profile, number) = (&cx.profile, self.selected + 1);
        let entries = (1..).zip(&self.levels).map(|(number, level)| {
            let stars = star_tag(profile.best_on_level::<G>(number));
            Entry::new(format!("{number:2} {:19}", level.title), stars)
        });
        let mut text = Text::from(G::LEVELS.idea(number));
        let best = profile.best_on_level::<G>(number);
        text.extend(best.map(|best| Line::styled(your_best::<G>(best), theme::QUIET)));
        let tally = stars_won::<G>(profile);
        let browser = Browser {
            has_more: false,
            header: Header { title: G::TITLE, subject: "Levels", facts: Vec::from_iter(tally) },
            list: Chooser { entries: entries.collect(), selected: Some(self.selected) },
            illustration: Illustration::Level(&self.levels[self.selected]),
            text,
            footnote: String::new(),
            capabilities: cx.capabilities(),
        };
        browser.draw(frame, area);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("↑↓", "choose"), KeyHint::new(Input::Confirm, "play", cx)];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if input.navigate(&mut self.selected, self.levels.len()) {
            return Next::Open(Destination::level::<G>(self.selected + 1));
        }
        if input == Input::Back { Next::Pop } else { Next::Stay }
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<G>())
    }
}
