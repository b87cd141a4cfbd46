//! A picture and a few lines: the story of an item, or of the dawn.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::plan::backpack;
use crate::content::art::Sunrise;
use crate::content::gallery::Gallery;
use crate::content::picture::Picture;
use crate::play::campaign::{CAMPAIGN, Dawn};
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::rules::house::House;
use crate::rules::night::Night;
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::theme;
use crate::tui::widgets::picture::{Drawing, scale_to_fit};
use crate::tui::widgets::text::{height, prose};

pub struct Story {
    picture: Picture,
    text: Paragraph<'static>,
    /// The board whose item this is.
    level: Option<usize>,
}

struct StoryLayout {
    picture: Rect,
    text: Rect,
}

impl Story {
    pub fn of_item(level: usize, cx: &mut Context) -> Self {
        let (room, item) =
            CAMPAIGN.room_of(level).zip(CAMPAIGN.item_of(level)).expect("it is an item's board");
        let (house, id) = (House::built_in(), room.item_in_house(item));
        let picture = Gallery::of(&house)
            .get(house.rooms[id.room].items[id.item].picture.as_deref())
            .cloned();
        cx.sound(Cue::Ending);
        let text = text(format!("The {}", item.name), &item.story, cx);
        Self { picture: picture.unwrap_or_default(), text, level: Some(level) }
    }

    pub fn of_dawn(cx: &mut Context) -> Self {
        let (sunrise, title, story) = match cx.profile.campaign_progress().dawn() {
            Some(Dawn::FullBackpack) => {
                (Sunrise::FullDawn, "Dawn, with a full backpack", &CAMPAIGN.full_dawn)
            }
            _ => (Sunrise::Dawn, "Dawn", &CAMPAIGN.dawn),
        };
        cx.sound(Cue::Dawn);
        Self {
            picture: sunrise.picture().clone(),
            text: text(title.to_owned(), story, cx),
            level: None,
        }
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
        let gap = u16::from(picture_rows + text_rows < area.height);
        let [picture, text] =
            Layout::vertical([picture_rows, text_rows]).spacing(gap).flex(Flex::Center).areas(area);
        StoryLayout { picture, text: text.intersection(column) }
    }
}

fn text(title: String, story: &'static str, cx: &Context) -> Paragraph<'static> {
    let lines = [
        Line::styled(title, theme::TITLE),
        story.into(),
        backpack(&cx.profile.campaign_progress()),
    ];
    prose(Text::from_iter(lines)).centered()
}

impl Screen for Story {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let StoryLayout { picture, text } = self.layout(area, cx);
        frame.render_widget(Drawing::new(&self.picture, cx.capabilities()).fitted(), picture);
        frame.render_widget(&self.text, text);
    }

    fn height(&self, area: Rect, cx: &Context) -> u16 {
        let StoryLayout { picture, text } = self.layout(area, cx);
        text.bottom() - picture.top() + 1
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back([KeyHint::new(Input::Confirm, "go on", cx)], cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let has_everything = cx.profile.campaign_progress().dawn() == Some(Dawn::FullBackpack);
        Next::Switch(Destination::game::<Night>(match input {
            Input::Confirm if self.level.is_some() && has_everything => NightSetup::Dawn,
            Input::Confirm | Input::Back => NightSetup::FloorPlan(self.level),
            _ => return Next::Stay,
        }))
    }
}
