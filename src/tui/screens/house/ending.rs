//! One of the house's endings: its picture, its story, and the map.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use super::map;
use crate::content::gallery::Gallery;
use crate::content::picture::Picture;
use crate::content::words::house as words;
use crate::rules::house::Visit;
use crate::tui::context::Context;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::floor_plans::FloorPlans;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::picture::{Drawing, ENDING_PICTURE as PICTURE, scale_to_fit};
use crate::tui::widgets::text::{centered_rect, height, prose};

const PLAN_ROWS: u16 = 11;

/// The page for an ending, laid out for one area.
pub struct EndingPage<'a> {
    visit: &'a Visit,
    picture: Option<&'a Picture>,
    story: Paragraph<'static>,
    plans: FloorPlans<'a>,
    layout: EndingLayout,
}

struct EndingLayout {
    header: Rect,
    picture: Rect,
    story: Rect,
    map: Rect,
}

impl<'a> EndingPage<'a> {
    pub fn new(visit: &'a Visit, gallery: &'a Gallery, area: Rect, cx: &Context) -> Self {
        let space =
            Size::new(area.width.saturating_sub(44), area.height.saturating_sub(PLAN_ROWS + 2));
        let scale = scale_to_fit(PICTURE, space, cx.capabilities()).max(1);
        let story = story(visit, area.height > 30);
        let width = area.width.min(PICTURE.width * scale + 46);
        let picture_columns = PICTURE.width * scale + 1 + u16::from(width > 60);
        // A long story in a small window takes the picture's place.
        let picture_fits =
            height(&story, width.saturating_sub(picture_columns).max(1)) + 3 <= area.height;
        let picture = gallery
            .get(visit.item().and_then(|item| item.picture.as_deref()))
            .filter(|_| picture_fits);
        let (picture_columns, picture_rows) =
            if picture.is_some() { (picture_columns, PICTURE.height * scale + 1) } else { (0, 0) };
        let story_rows = height(&story, width - picture_columns);
        let top = story_rows.max(picture_rows);

        let plans = map::fitting(visit, Size::new(area.width, area.height.saturating_sub(1 + top)));
        let whole =
            centered_rect(area, width.max(plans.size().width), 1 + top + plans.size().height);
        let [header, top, map] = Layout::vertical([Length(1), Length(top), Fill(1)]).areas(whole);
        let [left, right] = Layout::horizontal([Length(picture_columns), Fill(1)])
            .areas(centered_rect(top, width, top.height));
        let left = Rect {
            width: left.width.min(PICTURE.width * scale),
            height: PICTURE.height * scale,
            ..left
        };
        let layout = EndingLayout {
            header,
            picture: left,
            story: right.centered_vertically(Length(story_rows)),
            map,
        };
        Self { visit, picture, story, plans, layout }
    }

    pub fn draw(self, frame: &mut Surface, header: Header, unexplored: &[usize], cx: &Context) {
        frame.render_widget(header, self.layout.header);
        if let Some(picture) = self.picture {
            frame.render_widget(
                Drawing::new(picture, cx.capabilities()).fitted(),
                self.layout.picture,
            );
        }
        frame.render_widget(self.story, self.layout.story);
        frame.render_widget(map::marked(self.plans, self.visit, unexplored), self.layout.map);
    }
}

/// The outcome, the backpack and the closing line.
fn story(visit: &Visit, is_tall: bool) -> Paragraph<'static> {
    let gap = is_tall.then(Line::default);
    let mut text = Text::from(visit.story());
    text.extend(gap.clone());
    text.push_line(Line::styled(words::backpack(visit), theme::SPOOKY));
    text.extend(gap);
    text.push_line(Span::styled("~ GAME OVER ~", theme::DANGER.reversed()));
    text.push_line(Line::styled(visit.farewell(), theme::STRONG));
    prose(text)
}
