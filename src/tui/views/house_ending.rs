//! One of the house's endings: its picture, its story, and the map.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::floor_plan::FloorPlans;
use crate::rules::house::Visit;
use crate::tui::canvas::{Canvas, centre, take_left, take_top, wrap};
use crate::tui::theme;
use crate::{art, words};

const PICTURE: Size = Size::new(32, 10);
const BANNER_HEIGHT: u16 = 5;

/// Draws in all but the first row of `area`, and gives that row's part over the ending.
pub fn draw(canvas: &mut Canvas, area: Rect, visit: &Visit) -> Rect {
    let scale =
        if area.width >= 108 && area.height >= 37 && canvas.cx.look().has_pixels() { 2 } else { 1 };
    let width = area.width.min(PICTURE.width * scale + 46);
    let beside_text = PICTURE.width * scale + 1 + u16::from(width > 60);
    // A long story in a small window needs the picture's room.
    let leaves_room = story(visit, width - beside_text, scale > 1).len() as u16 + 3 <= area.height;
    let gallery = crate::gallery::Gallery::of(&visit.house);
    let picture =
        visit.item().and_then(|item| gallery.get(item.picture.as_deref())).filter(|_| leaves_room);
    let picture_width = if picture.is_some() { beside_text } else { 0 };
    let text = story(visit, width - picture_width, scale > 1);
    let top_height =
        (text.len() as u16).max(if picture.is_some() { PICTURE.height * scale + 1 } else { 0 });

    let mut left_over = area.height.saturating_sub(1 + top_height);
    let banner_height = if left_over >= 11 + BANNER_HEIGHT { BANNER_HEIGHT } else { 0 };
    left_over -= banner_height;
    let plans = FloorPlans::fitting(visit, Rect { height: left_over, ..area });
    let mut rest = centre(
        area,
        width.max(plans.size().width),
        1 + banner_height + top_height + plans.size().height,
    );
    let header = take_top(&mut rest, 1);
    if banner_height > 0 {
        canvas.picture(take_top(&mut rest, banner_height), &art::RESULTS["game_over"]);
    }
    let mut top = centre(take_top(&mut rest, top_height), width, top_height);
    let frame = take_left(&mut top, picture_width);
    if let Some(picture) = picture {
        canvas.picture(
            Rect { width: PICTURE.width * scale, height: PICTURE.height * scale, ..frame },
            picture,
        );
    }
    canvas.lines(centre(top, top.width, text.len() as u16 + 1), text);
    plans.draw(canvas, rest);
    header
}

/// The outcome, the backpack and the last word.
fn story(visit: &Visit, width: u16, is_roomy: bool) -> Vec<Line<'static>> {
    let mut lines = wrap(&visit.story(), width, theme::TEXT);
    lines.extend((is_roomy || lines.len() <= 6).then(Line::default));
    lines.extend(wrap(&words::backpack(visit), width, theme::SPOOKY));
    lines.extend(is_roomy.then(Line::default));
    lines.push(Line::from(Span::styled(" GAME OVER ", theme::DANGER.reversed())));
    lines.extend(wrap(&visit.farewell(), width, theme::STRONG));
    lines
}
