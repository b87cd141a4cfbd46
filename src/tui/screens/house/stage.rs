//! Draws a visit to the house: the room, the map, the story and the options.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::{ending, map};
use crate::content::gallery::Gallery;
use crate::content::picture::Picture;
use crate::content::words::house as words;
use crate::play::run::Run;
use crate::rules::Game;
use crate::rules::house::{Event, Visit};
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::floor_plans::FloorPlans;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::picture::{Drawing, ROOM_PICTURE as PICTURE, scale_to_fit};
use crate::tui::widgets::text::{centered_rect, height, line_height, prose};

/// Rows reserved for the story, options and prompt, so that the layout stays still as they change.
const TEXT_ROWS: u16 = 11;

pub struct HouseStage {
    run: Run<Visit>,
    gallery: Arc<Gallery>,
    /// This and the fields below are set by the player's screen. A replay leaves them empty.
    pub selected: Option<usize>,
    pub prompt: Text<'static>,
    pub facts: Vec<String>,
    pub unexplored: Vec<usize>,
    /// Every floor is shown, in place of the room's picture.
    pub shows_whole_map: bool,
}

struct WalkLayout<'a> {
    whole: Rect,
    header: Rect,
    picture: Rect,
    map: Rect,
    plans: FloorPlans<'a>,
    story: Rect,
    options: Rect,
    prompt: Rect,
}

impl HouseStage {
    fn options(&self) -> Chooser<'static> {
        let options = self.run.now().options().into_iter().enumerate();
        let entries = options.map(|(index, option)| Entry::new(words::option(index, option), ""));
        Chooser { entries: entries.collect(), selected: self.selected }
    }

    fn layout(&self, area: Rect, cx: &Context) -> WalkLayout<'_> {
        let visit = self.run.now();
        let space =
            Size::new(area.width, area.height.saturating_sub(1 + TEXT_ROWS).max(PICTURE.height));
        let plan_width = map::fitting(visit, Size::ZERO).size().width;
        let beside_plan = Size { width: space.width.saturating_sub(plan_width + 2), ..space };
        let scale =
            self.picture().map_or(0, |_| scale_to_fit(PICTURE, beside_plan, cx.capabilities()));
        let picture = if scale > 0 { PICTURE.width * scale + 2 } else { 0 };
        let plans =
            map::fitting(visit, Size::new(space.width.saturating_sub(picture), space.height));
        let (top, top_width) =
            (plans.size().height.max(PICTURE.height * scale), picture + plans.size().width);

        // The options and the prompt come first, then the story, and the map has the rest.
        let width = (area.width - 2).min(78);
        let options = visit.options().len() as u16 * cx.row_height();
        let prompt: u16 = self.prompt.iter().map(|line| line_height(line, width)).sum();
        let story =
            height(&self.story(), width).min(area.height.saturating_sub(1 + options + prompt));
        let needed = story + options + prompt;
        let whole = centered_rect(
            area,
            top_width.max(width + 2),
            1 + top + (needed + 3).max(TEXT_ROWS + 2),
        );
        let top = top.min(whole.height.saturating_sub(1 + needed));
        let [header, top, below] = Layout::vertical([Length(1), Length(top), Fill(1)]).areas(whole);
        let gap = |least| u16::from(below.height >= needed + least);
        let rows = Layout::vertical([gap(3), story, gap(1), options, gap(2), prompt]);
        let [_, story, _, options, _, prompt] =
            rows.areas(below.inner(Margin::new((below.width - width) / 2, 0)));
        let columns =
            Layout::horizontal([PICTURE.width * scale, picture.min(2), plans.size().width]);
        let [picture, _, map] = columns.flex(Flex::Center).areas(top);
        WalkLayout { whole, header, picture, map, plans, story, options, prompt }
    }

    fn picture(&self) -> Option<&Picture> {
        self.gallery.get(self.run.now().room().picture.as_deref()).filter(|_| !self.shows_whole_map)
    }

    fn story(&self) -> Paragraph<'static> {
        let visit = self.run.now();
        let mut lines = Vec::new();
        if self.run.moves_made() == 0 {
            lines.push(Line::styled(visit.welcome(), theme::SPOOKY));
        }
        lines.push(visit.story().into());
        prose(lines)
    }
}

/// The input that picks the door to a room, if there is one.
fn door_to(room: usize, visit: &Visit) -> Option<Input> {
    let door = visit.options().iter().position(|&(choice, _)| {
        let mut visit = visit.clone();
        !choice.is_item() && visit.play(choice).is_ok() && visit.room_index() == room
    });
    door.map(Input::Pick)
}

impl Stage for HouseStage {
    type Game = Visit;

    const PAUSE: Duration = Duration::from_secs(2);

    fn new(run: Run<Visit>, _: &mut Context) -> Self {
        let gallery = Gallery::of(&run.now().house);
        Self {
            run,
            gallery,
            selected: None,
            prompt: Text::default(),
            facts: Vec::new(),
            unexplored: Vec::new(),
            shows_whole_map: false,
        }
    }

    fn run(&self) -> &Run<Visit> {
        &self.run
    }

    fn run_mut(&mut self) -> &mut Run<Visit> {
        &mut self.run
    }

    fn moved(&mut self, event: Option<Event>, cx: &mut Context) {
        self.shows_whole_map = false;
        if event == Some(Event::Explored) {
            cx.sound(Cue::Ending);
        }
    }

    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let visit = self.run.now();
        let header = Header {
            title: &visit.house.title,
            subject: visit.room_name(),
            facts: self.facts.clone(),
        };
        if visit.is_over() {
            let ending = ending::EndingPage::new(visit, &self.gallery, area, cx);
            return ending.draw(frame, header, &self.unexplored, cx);
        }
        let layout = self.layout(area, cx);
        frame.render_widget(header, layout.header);
        let picture =
            self.picture().map(|picture| Drawing::new(picture, cx.capabilities()).fitted());
        frame.render_widget(picture, layout.picture);
        let rooms = layout.plans.room_cells(layout.map);
        frame.on_clicks(rooms.filter_map(|(cell, room)| Some((cell, door_to(room, visit)?))));
        frame.reserve(layout.whole);
        frame.render_widget(map::marked(layout.plans, visit, &self.unexplored), layout.map);
        frame.render_widget(self.story(), layout.story);
        self.options().draw(frame, layout.options);
        frame.render_widget(prose(self.prompt.clone()), layout.prompt);
    }

    fn help(&self, _: &Context) -> HelpTopic {
        HelpTopic::of::<Visit>()
    }
}
