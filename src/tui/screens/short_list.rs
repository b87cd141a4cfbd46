//! The few ways to play that a row of the menu opens.

use ratatui::layout::Rect;

use super::paste;
use crate::content::art::Poster;
use crate::content::words::game::GameWords;
use crate::play::games::with_game;
use crate::progress::menu::{Section, Way};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::chooser::Chooser;
use crate::tui::widgets::menu_page::{MenuPage, entry};

pub struct ShortList {
    section: Section,
    ways: Vec<Way>,
    selected: usize,
}

impl ShortList {
    pub fn new(section: Section, cx: &Context) -> Self {
        Self { section, ways: section.ways(cx), selected: 0 }
    }
}

pub fn poster(section: Section) -> Poster {
    match section {
        Section::Game(game) => with_game!(game, G => G::POSTER),
        Section::Today => Poster::World,
        Section::Workshop => Poster::Room,
    }
}

impl Screen for ShortList {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let entries = self.ways.iter().map(|way| entry(way.name, &way.detail)).collect();
        let page = MenuPage {
            heading: Some(self.section.name()),
            poster: poster(self.section),
            list: Chooser { entries, selected: Some(self.selected) },
            form_rows: 0,
            about: format!("{}.", self.ways[self.selected].about).into(),
            capabilities: cx.capabilities(),
        };
        page.draw(frame, area);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("↑↓", "choose"), KeyHint::new(Input::Confirm, "open", cx)];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn resume(&mut self, _: Option<Reply>, cx: &mut Context) -> Next {
        self.ways = self.section.ways(cx);
        self.selected = self.selected.min(self.ways.len() - 1);
        Next::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if input.navigate(&mut self.selected, self.ways.len()) {
            return Next::Switch((self.ways[self.selected].open)(&cx.profile));
        }
        match input {
            Input::Back => Next::Pop,
            Input::Key(Key::Paste(text)) => paste::open(text, cx),
            _ => Next::Stay,
        }
    }
}
