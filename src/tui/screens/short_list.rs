//! The few ways to play that a row of the menu opens.

use ratatui::layout::Rect;

use super::paste;
use crate::content::art::Poster;
use crate::content::words::game::GameWords;
use crate::play::games::with_game;
use crate::progress::menu::Section;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::widgets::chooser::Chooser;
use crate::tui::widgets::menu_page::{MenuPage, entry};

pub struct ShortList {
    section: Section,
    selected: usize,
}

impl ShortList {
    pub fn new(section: Section) -> Self {
        Self { section, selected: 0 }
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
        let ways = self.section.ways(cx);
        let entries = ways.iter().map(|way| entry(way.name, &way.detail)).collect();
        let page = MenuPage {
            heading: Some(self.section.name()),
            poster: poster(self.section),
            list: Chooser { entries, selected: Some(self.selected) },
            form_rows: 0,
            about: format!("{}.", ways[self.selected].about).into(),
            capabilities: cx.capabilities(),
        };
        page.draw(frame, area);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [KeyHint::group("↑↓", "choose"), KeyHint::new(Input::Confirm, "open", cx)];
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let ways = self.section.ways(cx);
        if input.navigate(&mut self.selected, ways.len()) {
            return Next::Open((ways[self.selected].open)(&cx.profile));
        }
        match input {
            Input::Back => Next::Pop,
            Input::Key(Key::Paste(text)) => paste::open(text, cx),
            _ => Next::Stay,
        }
    }
}
