//! A picture and a few lines: one tale of the campaign.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::plan::backpack;
use crate::content::art::Sunrise;
use crate::content::gallery::Gallery;
use crate::content::picture::Picture;
use crate::content::words::campaign::{self as words, TaleWords};
use crate::play::campaign::{CAMPAIGN, Dawn, Tale, WAY_HOME};
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::run::Run;
use crate::rules::house::House;
use crate::rules::night::Night;
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::picture::{Drawing, LEAST_PICTURE_ROWS, scale_to_fit};
use crate::tui::widgets::text::{height, prose};

pub struct Story {
    picture: Picture,
    text: Paragraph<'static>,
    /// The first board of the Small Hours that holds the item which this tale is about.
    lesson: Option<usize>,
    /// The tales that follow, and the board that the player has just left.
    rest: Vec<Tale>,
    level: usize,
}

struct StoryLayout {
    picture: Rect,
    text: Rect,
}

impl Story {
    pub fn new(tale: Tale, rest: Vec<Tale>, level: usize, cx: &mut Context) -> Self {
        let is_sunrise = matches!(tale, Tale::Dawn(_) | Tale::Doorstep);
        cx.sound(if is_sunrise { Cue::Dawn } else { Cue::Ending });
        let TaleWords { title, story, news } = words::tale(tale);
        let has_backpack = matches!(tale, Tale::Item(_) | Tale::Dawn(_));
        let mut text = Text::from_iter([Line::styled(title, theme::TITLE), story.into()]);
        text.extend(news.map(|news| Line::styled(news, theme::SPOOKY)));
        text.extend(has_backpack.then(|| backpack(&cx.profile.campaign_progress())));
        let item = match tale {
            Tale::Item(level) => CAMPAIGN.item_of(level).and_then(|item| item.as_item()),
            _ => None,
        };
        // It is not offered ahead of a dawn, which it would skip.
        let lesson = item.filter(|_| rest.is_empty()).map(|item| CAMPAIGN.room_for(item).levels[0]);
        // The errand leads to where the Way Home starts, unless the player is on it already.
        let is_sent_off = tale == Tale::Errand && !WAY_HOME.contains(&level);
        let level = if is_sent_off { WAY_HOME.start } else { level };
        Self { picture: picture(tale), text: prose(text).centered(), lesson, rest, level }
    }

    fn layout(&self, area: Rect, cx: &Context) -> StoryLayout {
        let column = area.centered_horizontally(Length((area.width - 2).min(70)));
        let (text_rows, size) = (
            height(&self.text, column.width),
            Drawing::new(&self.picture, cx.capabilities()).size(),
        );
        let space = Size::new(area.width, area.height.saturating_sub(text_rows + 1));
        let picture_rows = size.height * scale_to_fit(size, space, cx.capabilities()).max(1);
        let picture_rows = picture_rows.min(area.height.saturating_sub(text_rows));
        let picture_rows = if picture_rows < LEAST_PICTURE_ROWS { 0 } else { picture_rows };
        let gap = u16::from(picture_rows > 0 && picture_rows + text_rows < area.height);
        let [picture, text] =
            Layout::vertical([picture_rows, text_rows]).spacing(gap).flex(Flex::Center).areas(area);
        StoryLayout { picture, text: text.intersection(column) }
    }
}

fn picture(tale: Tale) -> Picture {
    let house = House::built_in();
    let of_item = |level| {
        let id = CAMPAIGN.item_of(level)?.in_house();
        house.rooms[id.room].items[id.item].picture.as_deref()
    };
    let name = match tale {
        Tale::Item(level) => of_item(level),
        Tale::Farewell(item) => of_item(CAMPAIGN.source_of(item).level),
        Tale::Errand => house.rooms[CAMPAIGN.rooms[0].house_index()].picture.as_deref(),
        Tale::Dawn(Dawn::AllRooms) => return Sunrise::Dawn.picture().clone(),
        Tale::Dawn(Dawn::FullBackpack) => return Sunrise::FullDawn.picture().clone(),
        Tale::Doorstep => return Sunrise::Doorstep.picture().clone(),
        Tale::Home | Tale::Credits => return Sunrise::Home.picture().clone(),
    };
    Gallery::of(&house).get(name).cloned().unwrap_or_default()
}

impl Screen for Story {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let StoryLayout { picture, text } = self.layout(area, cx);
        frame.render_widget(Drawing::new(&self.picture, cx.capabilities()).fitted(), picture);
        frame.render_widget(&self.text, text);
        frame.on_click(area, Input::Confirm);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let go_on = KeyHint::new(Input::Confirm, "go on", cx);
        let lesson = self.lesson.map(|_| KeyHint::new(Input::Wait, "try it", cx));
        KeyHint::with_help_and_back([go_on].into_iter().chain(lesson), cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        Next::Switch(Destination::game::<Night>(match (input, self.lesson) {
            (Input::Confirm, _) => NightSetup::Tales(self.rest.clone(), self.level),
            (Input::Wait, Some(lesson)) => NightSetup::Ready(Run::level(lesson)),
            (Input::Back, _) => NightSetup::FloorPlan(Some(self.level)),
            _ => return Next::Stay,
        }))
    }
}
