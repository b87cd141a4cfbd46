//! Draws a visit to the house: the scenery, the story, the options and the prompt.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::layout::PageLayout;
use super::scenery::{Focus, Scenery};
use crate::content::gallery::Gallery;
use crate::content::picture::Picture;
use crate::content::words::house as words;
use crate::progress::session::Session;
use crate::rules::Game;
use crate::rules::house::{Event, Visit};
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::{line_height, prose};

/// A narrower header has room only for the room's name and one fact.
const FULL_HEADER_WIDTH: u16 = 60;

pub struct HouseStage {
    session: Session<Visit>,
    gallery: Arc<Gallery>,
    /// This and the fields below are set by the player's screen. A replay leaves them empty.
    pub selected: Option<usize>,
    /// This is said in the item's own row, so that the row stays under the pointer.
    pub awaits_second_pick: bool,
    pub prompt: Option<Line<'static>>,
    pub replies: Vec<Line<'static>>,
    pub facts: Vec<String>,
    pub unexplored: Vec<usize>,
    pub focus: Focus,
}

impl HouseStage {
    fn header(&self, width: u16) -> Header<'_> {
        let (visit, mut facts) = (self.run().now(), self.facts.clone());
        if width >= FULL_HEADER_WIDTH {
            return Header { title: &visit.house.title, subject: visit.room_name(), facts };
        }
        facts.truncate(1);
        Header { title: visit.room_name(), subject: "", facts }
    }

    fn picture(&self) -> Option<&Picture> {
        let visit = self.run().now();
        let name = visit.item().map_or(&visit.room().picture, |item| &item.picture);
        self.gallery.get(name.as_deref())
    }

    /// Where they do not all fit, paragraphs are left out from the end.
    fn story(&self) -> Vec<Line<'static>> {
        let visit = self.run().now();
        let mut paragraphs = vec![Line::from(visit.story())];
        if self.run().moves_made() == 0 && self.focus != Focus::Room && !visit.welcome().is_empty()
        {
            paragraphs.insert(0, Line::styled(visit.welcome(), theme::SPOOKY));
        }
        paragraphs
    }

    /// What stands in place of the options on an ending.
    fn closing(&self) -> Vec<Line<'static>> {
        let visit = self.run().now();
        if !visit.is_over() {
            return Vec::new();
        }
        let game_over = Span::styled("~ GAME OVER ~", theme::DANGER.reversed());
        let farewell = Span::styled(format!(" {}", visit.farewell()), theme::STRONG);
        vec![Line::styled(words::backpack(visit), theme::SPOOKY), game_over + farewell]
    }

    fn options(&self) -> Chooser<'static> {
        let options = self.run().now().options().into_iter().enumerate();
        let entries = options.map(|(index, option)| {
            let is_awaited = self.awaits_second_pick && self.selected == Some(index);
            let note = if is_awaited { words::PICK_AGAIN } else { "" };
            Entry::new(words::option(index, option), Line::from(Span::styled(note, theme::SPOOKY)))
        });
        Chooser { entries: entries.collect(), selected: self.selected }
    }

    /// The rows that the options take, or an ending's closing lines.
    fn option_rows(&self, width: u16, cx: &Context) -> u16 {
        self.run().now().options().len() as u16 * cx.row_height() + rows(&self.closing(), width)
    }

    /// The rows that the scenery must leave. A reply may take the story's place, so that the
    /// scenery stays still when one comes.
    fn least_text_rows(&self, width: u16, cx: &Context) -> u16 {
        let (prompt, replies) = (rows(self.prompt.as_slice(), width), rows(&self.replies, width));
        if self.focus == Focus::Map {
            return prompt + replies;
        }
        let story = rows(&self.story()[..1], width);
        story.max(replies) + self.option_rows(width, cx) + prompt
    }

    /// The prompt comes first, then the options, then the story, and last the gaps between them.
    fn draw_text(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let prompt: Vec<_> = self.prompt.iter().chain(&self.replies).cloned().collect();
        let prompt_rows = rows(&prompt, area.width);
        let mut spare = area.height.saturating_sub(prompt_rows);
        let option_rows = self.option_rows(area.width, cx).min(spare);
        spare -= option_rows;
        let mut story = self.story();
        let mut story_rows = rows(&story, area.width);
        // A story is cut short only if nothing else is to be read in its place.
        let fewest_paragraphs = usize::from(self.replies.is_empty());
        while story_rows > spare && story.len() > fewest_paragraphs {
            story_rows -= rows(story.pop().as_slice(), area.width);
        }
        let story_rows = story_rows.min(spare);
        spare -= story_rows;

        let gap = |rank| u16::from(spare >= rank);
        let heights = [gap(2), story_rows, gap(1), option_rows, gap(3), prompt_rows];
        let [_, story_area, _, options, _, prompt_area] = Layout::vertical(heights).areas(area);
        frame.render_widget(prose(story), story_area);
        frame.render_widget(prose(self.closing()), options);
        self.options().draw(frame, options);
        frame.render_widget(prose(prompt), prompt_area);
        frame.reserve(area);
    }
}

fn rows(paragraphs: &[Line], width: u16) -> u16 {
    paragraphs.iter().map(|paragraph| line_height(paragraph, width)).sum()
}

impl Stage for HouseStage {
    type Game = Visit;

    const PAUSE: Duration = Duration::from_secs(2);

    fn new(session: Session<Visit>, _: &mut Context) -> Self {
        let gallery = Gallery::of(&session.run().now().house);
        Self {
            session,
            gallery,
            selected: None,
            awaits_second_pick: false,
            prompt: None,
            replies: Vec::new(),
            facts: Vec::new(),
            unexplored: Vec::new(),
            focus: Focus::None,
        }
    }

    fn session(&self) -> &Session<Visit> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Visit> {
        &mut self.session
    }

    fn moved(&mut self, event: Option<Event>, cx: &mut Context) {
        self.focus = Focus::None;
        if event == Some(Event::Explored) {
            cx.sound(Cue::Ending);
        }
    }

    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let layout = PageLayout::new(area, cx.row_height());
        let text_rows = self.least_text_rows(layout.text_width(), cx);
        let space = layout.scenery_space(text_rows);
        let scenery = Scenery::fitting(
            self.run().now(),
            self.picture(),
            self.focus,
            space,
            cx.capabilities(),
        );
        let [header, scenery_area, text] = layout.split(scenery.size(), text_rows);
        frame.render_widget(self.header(header.width), header);
        scenery.draw(frame, scenery_area, &self.unexplored);
        self.draw_text(frame, text, cx);
    }

    fn set_banner(&mut self, banner: String) {
        self.facts = vec![banner];
    }

    fn help(&self, _: &Context) -> HelpTopic {
        HelpTopic::of::<Visit>()
    }
}
