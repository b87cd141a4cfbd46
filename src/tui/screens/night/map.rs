//! The house as the Night's list of boards: the mouse walks its plan from room to room.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Block, Padding, Paragraph};

use super::listing::Listing;
use super::map_layout::MapLayout;
use super::plan;
use super::tricks::TrickPage;
use crate::content::gallery::Gallery;
use crate::content::words::campaign::{act_help, act_name};
use crate::play::campaign::{Act, CAMPAIGN, CampaignProgress, Entrance, NightRoom};
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::playable::Playable;
use crate::progress::tally::stars_won;
use crate::rules::grid::Direction;
use crate::rules::house::House;
use crate::rules::night::Night;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen, until_next};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::OptionRow;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::picture::Drawing;
use crate::tui::widgets::split::is_wide;
use crate::tui::widgets::stepper::Stepper;

const WALK: Duration = Duration::from_millis(480);
const WALK_FRAME: Duration = Duration::from_millis(30);

pub struct HouseMap {
    house: Arc<House>,
    progress: CampaignProgress,
    /// The selected room, whose act is the one shown, and the selected row of its list.
    room: &'static NightRoom,
    row: usize,
    /// The rooms that the mouse walks between. It enters only open ones, so it may not be in `room`.
    walk_from: &'static NightRoom,
    walk_to: &'static NightRoom,
    walked: Duration,
}

impl HouseMap {
    /// The mouse starts in `last_board`'s room. If that is finished, it walks to the next one.
    pub fn new(last_board: Option<usize>, cx: &Context) -> Self {
        let progress = cx.profile.campaign_progress();
        let room_of = |level| CAMPAIGN.room_of(level);
        // Items are extras, so they hold the mouse in a room only if the last board was one.
        let was_on_item = last_board.is_some_and(|level| CAMPAIGN.item_of(level).is_some());
        let is_unfinished = |room: &NightRoom| {
            let next = progress.next_in(room);
            next.is_some_and(|level| was_on_item || CAMPAIGN.item_of(level).is_none())
        };
        let last = last_board.and_then(room_of).filter(|room| progress.is_open(room));
        let holds_mouse = |room: &&NightRoom| room.act() == Act::WayHome || is_unfinished(room);
        let next = last.and_then(|room| progress.next_in_act(room.act())).or(progress.next());
        let next = last.filter(holds_mouse).or(next.and_then(room_of)).or(last);
        let next = next.unwrap_or(&CAMPAIGN.rooms[0]);
        let mut map = Self::walking(last.unwrap_or(next), next, progress);
        if let Some(level) = last_board.filter(|&level| !map.progress.is_won(level)) {
            map.select_row(Entrance::to(level));
        }
        map
    }

    /// The mouse walks from `last_board`'s room to the entrance's.
    pub fn at(last_board: usize, entrance: Entrance, cx: &Context) -> Self {
        let progress = cx.profile.campaign_progress();
        let room_of = |level| CAMPAIGN.room_of(level).filter(|room| progress.is_open(room));
        let (Some(from), Some(to)) = (room_of(last_board), room_of(entrance.level)) else {
            return Self::new(None, cx);
        };
        let mut map = Self::walking(from, to, progress);
        map.select_row(entrance);
        map
    }

    fn walking(
        from: &'static NightRoom,
        to: &'static NightRoom,
        progress: CampaignProgress,
    ) -> Self {
        let house = House::built_in();
        let mut map = Self {
            house,
            progress,
            room: to,
            row: 0,
            walk_from: from,
            walk_to: from,
            walked: WALK,
        };
        map.select(to);
        map
    }

    fn listing(&self) -> Listing<'_> {
        Listing { room: self.room, progress: &self.progress }
    }

    fn entrance(&self) -> Entrance {
        self.listing().entrances()[self.row]
    }

    fn can_play(&self) -> bool {
        let entrance = self.entrance();
        self.progress.can_play(self.room, entrance.level) && self.progress.has_earned(entrance)
    }

    fn select(&mut self, room: &'static NightRoom) {
        (self.room, self.row) = (room, 0);
        if let Some(level) = self.progress.next_in(room) {
            self.select_row(Entrance::to(level));
        }
        if self.progress.is_open(room) && room.name != self.walk_to.name {
            (self.walk_from, self.walk_to, self.walked) = (self.walk_to, room, Duration::ZERO);
        }
    }

    fn select_row(&mut self, entrance: Entrance) {
        let row = self.listing().entrances().iter().position(|&other| other == entrance);
        self.row = row.unwrap_or(self.row);
    }

    /// Goes to the act's next board or, if it has none, to its first open room.
    fn select_act(&mut self, act: Act) {
        let next = self.progress.next_in_act(act).and_then(|level| CAMPAIGN.room_of(level));
        let open = act.rooms().iter().find(|room| self.progress.is_open(room));
        self.select(next.or(open).unwrap_or(&act.rooms()[0]));
    }

    /// Along the Way Home, or else from left to right across the plan.
    fn select_neighbour(&mut self, direction: Direction) {
        let mut rooms = Vec::from_iter(self.room.act().rooms());
        if self.room.act() != Act::WayHome {
            rooms.sort_by_key(|room| {
                let room = &self.house.rooms[room.house_index()];
                (room.floor, room.spot.x)
            });
        }
        let index = rooms.iter().position(|room| room.name == self.room.name).unwrap_or(0);
        self.select(rooms[input::cycle(index, direction, rooms.len())]);
    }

    /// The acts to choose from, once there is a choice.
    fn tabs(&self) -> Option<OptionRow> {
        let acts = self.progress.acts();
        let selected = acts.iter().position(|&act| act == self.room.act());
        (acts.len() > 1).then(|| OptionRow::new(acts.iter().map(|&act| act_name(act)), selected))
    }

    fn next_act(&self) -> Option<Act> {
        let acts = self.progress.acts();
        let index = acts.iter().position(|&act| act == self.room.act())?;
        (acts.len() > 1).then(|| acts[input::cycle(index, Direction::Right, acts.len())])
    }

    /// The tabs take the title's place. The stars show if there is room left.
    fn draw_header(&self, frame: &mut Surface, layout: &MapLayout, cx: &Context) {
        let (area, mut facts) = (layout.header, Vec::from_iter(stars_won::<Night>(&cx.profile)));
        let subject = if layout.name.is_empty() { self.room.name.as_str() } else { "" };
        let steps = [Direction::Left, Direction::Right].map(|side| Some(Input::Move(side)));
        frame.render_widget(Stepper { label: &self.room.name, steps }, layout.name);
        let Some(tabs) = self.tabs() else {
            return frame.render_widget(Header { title: Night::TITLE, subject, facts }, area);
        };
        let width = tabs.names.iter().map(|name| name.len() as u16 + 2).sum::<u16>();
        let [_, rest] = Layout::horizontal([Length(width - 1), Fill(1)]).areas(area);
        facts.retain(|stars| subject.len() + stars.len() + 7 <= rest.width.into());
        frame.render_widget(Header { title: "", subject, facts }, rest);
        tabs.draw(frame, area, Input::PickOption);
    }
}

impl Screen for HouseMap {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (listing, room, house) = (self.listing(), self.room, &*self.house);
        let mut layout = MapLayout::new(house, &listing, area, cx);
        self.draw_header(frame, &layout, cx);

        let (from, to) = (self.walk_from, self.walk_to);
        let zoom = layout.plans.zoom;
        let path = if self.next_tick(cx).is_some() {
            plan::path(house, from, to, zoom)
        } else {
            Vec::new()
        };
        let step = (path.len() as f32 * self.walked.div_duration_f32(WALK)) as usize;
        let mouse = path.get(step).copied().unwrap_or(plan::spot(house, to, zoom));
        // It stays out of sight in an act that has no room open for it.
        let is_in = |other: &NightRoom| other.name == to.name && self.progress.is_open(other);
        let mouse = room.act().rooms().iter().any(is_in).then_some(mouse);
        layout.plans.marks = plan::marks(house, &self.progress, room, mouse, zoom);
        frame.on_clicks(layout.plans.room_cells(layout.map).filter_map(|(cell, clicked)| {
            let index = room.act().rooms().iter().position(|room| room.house_index() == clicked)?;
            Some((cell, Input::PickRoom(index)))
        }));
        frame.render_widget(layout.plans, layout.map);

        let gallery = Gallery::of(house);
        match gallery.get(house.rooms[room.house_index()].picture.as_deref()) {
            Some(picture) if self.progress.is_open(room) => {
                frame.render_widget(
                    Drawing::new(picture, cx.capabilities()).fitted(),
                    layout.picture,
                );
            }
            _ => frame.render_widget(darkness(layout.picture), layout.picture),
        }
        frame.render_widget(listing.story(), layout.story);
        listing.chooser(self.row).draw(frame, layout.boards);
        frame.render_widget(listing.footer(self.entrance(), layout.footer.height), layout.footer);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let (ending, row) = match self.room.act() {
            Act::WayHome => ("the end", "item"),
            _ => ("the dawn", "board"),
        };
        let has_ending = !self.progress.ending_of(self.room.act()).is_empty();
        // A narrow window has these arrows beside the room's name.
        let rooms = KeyHint::group("←→", "room");
        let keys = [
            self.can_play().then(|| key(Input::Confirm, "play")),
            Some(if is_wide(cx.area) { rooms } else { rooms.only_in_help() }),
            self.next_act().map(|_| key(Input::NewDeal, "next act")),
            self.progress
                .tale_of(self.entrance().level)
                .map(|_| key(Input::Key(Key::Tab), "its story")),
            has_ending.then(|| key(Input::Wait, ending)),
            Some(key(Input::Hint, "tricks")),
            Some(KeyHint::group("↑↓", row)),
        ];
        KeyHint::with_help_and_back(keys.into_iter().flatten(), cx)
    }

    fn resume(&mut self, _: Option<Reply>, cx: &mut Context) -> Next {
        self.progress = cx.profile.campaign_progress();
        Next::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let go = |setup| Next::Switch(Destination::game::<Night>(setup));
        let (act, level) = (self.room.act(), self.entrance().level);
        let tell = |tales: Vec<_>| match tales.is_empty() {
            true => Next::Stay,
            false => go(NightSetup::Tales(tales, level)),
        };
        match input {
            Input::Back => return Next::Pop,
            Input::Hint => return Next::push(TrickPage::new(cx)),
            Input::Key(Key::Tab) => return tell(Vec::from_iter(self.progress.tale_of(level))),
            Input::Wait => return tell(self.progress.ending_of(act)),
            Input::NewDeal => self.next_act().into_iter().for_each(|act| self.select_act(act)),
            Input::PickOption(index) => self.select_act(self.progress.acts()[index]),
            Input::Move(direction @ (Direction::Left | Direction::Right)) => {
                self.select_neighbour(direction);
            }
            Input::PickRoom(room) => self.select(&act.rooms()[room]),
            Input::Confirm | Input::Pick(_) => {
                if let Input::Pick(row) = input {
                    self.row = row;
                }
                if let (true, Ok(run)) = (self.can_play(), self.entrance().run()) {
                    return go(NightSetup::Ready(run));
                }
            }
            _ => {
                let rows = self.listing().entrances().len();
                self.row = input.list_move(self.row, rows).unwrap_or(self.row);
            }
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new(act_name(self.room.act()), act_help(self.room.act())))
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        (cx.has_motion() && self.walked < WALK).then(|| until_next(WALK_FRAME, self.walked))
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.walked += elapsed;
        Next::Stay
    }
}

/// Drawn in place of a locked room's picture: two eyes on black.
fn darkness(area: Rect) -> Paragraph<'static> {
    let block = Block::new().padding(Padding::top(area.height / 2));
    Paragraph::new("• •").centered().block(block).style(theme::KEY.bg(theme::DARK_ROOM))
}
