//! The Night's progress, marked on the floor plan.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::content::floor_colours;
use crate::content::floor_map::{self, Zoom};
use crate::play::campaign::{Act, CAMPAIGN, CampaignProgress, NightRoom};
use crate::rules::grid;
use crate::rules::house::House;
use crate::tui::theme;
use crate::tui::widgets::facts::cheese_pips;
use crate::tui::widgets::floor_plans::PlanMark;

/// A cell of a floor's zoomed plan.
#[derive(Clone, Copy)]
pub struct Spot {
    floor: usize,
    at: grid::Position,
}

pub fn backpack(progress: &CampaignProgress) -> Line<'static> {
    let packed = progress.backpack().count();
    let pips = cheese_pips(packed, CAMPAIGN.items().count() - packed, u16::MAX);
    [Span::styled("Backpack ", theme::QUIET)].into_iter().chain(pips).collect()
}

/// Every cell on the path from one room's spot to another's, by doors and stairs.
pub fn path(house: &House, from: &NightRoom, to: &NightRoom, zoom: Zoom) -> Vec<Spot> {
    let [from, to] = [from, to].map(|room| spot(house, room, zoom));
    let walk = |start: Spot, goal| {
        let cells = floor_map::stretch(&house.floors[start.floor], zoom).path(start.at, goal);
        cells.into_iter().map(move |at| Spot { at, ..start })
    };
    if from.floor == to.floor {
        return walk(from, Some(to.at)).collect();
    }
    walk(from, None).chain(walk(to, None).rev()).collect()
}

pub fn spot(house: &House, room: &NightRoom, zoom: Zoom) -> Spot {
    let room = &house.rooms[room.house_index()];
    Spot { floor: room.floor, at: zoom.apply(room.spot) }
}

/// The rooms of the selected one's act are dark until they open. An open one has its stars and its
/// items beside the mouse's spot or, on the Way Home, its level and a dot for each thing
/// that has been carried out.
pub fn marks(
    house: &House,
    progress: &CampaignProgress,
    selected: &NightRoom,
    mouse: Option<Spot>,
    zoom: Zoom,
) -> Vec<PlanMark> {
    let floors: Vec<_> = house.floors.iter().map(|floor| floor_map::stretch(floor, zoom)).collect();
    let mut marks = Vec::new();
    for room in selected.act().rooms() {
        let (Spot { floor, at }, is_open) = (spot(house, room, zoom), progress.is_open(room));
        let style = match (is_open, room.name == selected.name) {
            (true, true) => theme::TITLE.bg(theme::LIT_ROOM),
            (true, false) => theme::TEXT.bg(Color::from_u32(floor_colours::of(room)[1])),
            (false, true) => theme::STRONG.bg(theme::DARK_ROOM),
            (false, false) => theme::FAINT.bg(theme::DARK_ROOM),
        };
        for at in floors[floor].area(at) {
            marks.push(PlanMark { floor, at, glyph: None, style });
        }
        let mut write = |x: usize, text: &str, style: Style| {
            for (x, glyph) in (x..).zip(text.chars()) {
                let at = grid::Position { x, y: at.y };
                marks.push(PlanMark { floor, at, glyph: Some(glyph), style });
            }
        };
        if !is_open {
            write(at.x - 1, if room.name == selected.name { "►?◄" } else { " ? " }, Style::new());
            continue;
        }
        let (left, right) = (left_label(room, progress), right_label(room, progress));
        write(at.x - left.chars().count(), &left, theme::CHEESE);
        write(at.x + 1, &right, theme::SPOOKY);
    }
    let mouse = mouse.map(|Spot { floor, at }| PlanMark {
        floor,
        at,
        glyph: Some('@'),
        style: theme::SELECTED,
    });
    marks.extend(mouse);
    marks
}

fn left_label(room: &NightRoom, progress: &CampaignProgress) -> String {
    if room.act() == Act::WayHome {
        return room.levels[0].to_string();
    }
    let best = room.boards().filter_map(|level| progress.best(level));
    match best.map(|best| best.stars).sum::<usize>() {
        0 => String::new(),
        stars => format!("{stars}★"),
    }
}

fn right_label(room: &NightRoom, progress: &CampaignProgress) -> String {
    match room.act() {
        Act::Night => (room.items.iter())
            .map(|item| if progress.is_won(item.level) { '●' } else { '○' })
            .collect(),
        Act::SmallHours => String::new(),
        Act::WayHome => "●".repeat(progress.carried_out_of(room.levels[0]).len()),
    }
}
