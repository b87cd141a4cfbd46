//! The house as the Night's list of boards: the mouse walks its plan from room to room.

use std::sync::Arc;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph};

use super::plan;
use super::tricks::TrickPage;
use crate::content::gallery::Gallery;
use crate::content::words::night::MAP_HELP;
use crate::play::campaign::{CAMPAIGN, CampaignProgress, NightRoom};
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::progress::tally::star_tally;
use crate::rules::grid::Direction;
use crate::rules::house::House;
use crate::rules::night::Night;
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen, until_next};
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::facts::star_tag;
use crate::tui::widgets::floor_plans::FloorPlans;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::picture::{Drawing, ROOM_PICTURE as PICTURE, scale_to_fit};
use crate::tui::widgets::text::{centered_rect, height, prose};

const WALK: Duration = Duration::from_millis(480);
const WALK_FRAME: Duration = Duration::from_millis(30);

pub struct HouseMap {
    house: Arc<House>,
    progress: CampaignProgress,
    /// The selected room, by its index in the campaign, and the selected one of its boards.
    room: usize,
    board: usize,
    /// The rooms that the mouse walks between. It enters only open ones, so it may not be in `room`.
    walk_from: usize,
    walk_to: usize,
    walked: Duration,
}

struct MapLayout<'a> {
    header: Rect,
    map: Rect,
    plans: FloorPlans<'a>,
    picture: Rect,
    story: Rect,
    boards: Rect,
    footer: Rect,
}

impl HouseMap {
    /// The mouse starts in `last_board`'s room. If that is finished, it walks to the next one.
    pub fn new(last_board: Option<usize>, cx: &Context) -> Self {
        let progress = cx.profile.campaign_progress();
        let room_of = |level| {
            CAMPAIGN.rooms.iter().position(|room| room.boards().any(|board| board == level))
        };
        // Items are extras, so they hold the mouse in a room only if the last board was one.
        let was_on_item = last_board.is_some_and(|level| CAMPAIGN.item_of(level).is_some());
        let is_unfinished = |&room: &usize| {
            let next = progress.next_in(&CAMPAIGN.rooms[room]);
            next.is_some_and(|level| was_on_item || CAMPAIGN.item_of(level).is_none())
        };
        let last =
            last_board.and_then(room_of).filter(|&room| progress.is_open(&CAMPAIGN.rooms[room]));
        let next =
            last.filter(is_unfinished).or(progress.next().and_then(room_of)).or(last).unwrap_or(0);
        let mouse_room = last.unwrap_or(next);
        let mut map = Self {
            house: House::built_in(),
            progress,
            room: next,
            board: 0,
            walk_from: mouse_room,
            walk_to: mouse_room,
            walked: WALK,
        };
        map.select(next);
        if let Some(level) = last_board.filter(|&level| !map.progress.is_won(level)) {
            map.board =
                map.selected().boards().position(|board| board == level).unwrap_or(map.board);
        }
        map
    }

    fn selected(&self) -> &'static NightRoom {
        &CAMPAIGN.rooms[self.room]
    }

    fn level(&self) -> usize {
        self.selected().boards().nth(self.board).expect("a board is always selected")
    }

    fn select(&mut self, room: usize) {
        self.room = room;
        let next = self.progress.next_in(self.selected());
        self.board = self.selected().boards().position(|level| Some(level) == next).unwrap_or(0);
        if self.progress.is_open(self.selected()) && room != self.walk_to {
            self.walk_from = self.walk_to;
            self.walk_to = room;
            self.walked = Duration::ZERO;
        }
    }

    fn has_story(&self) -> bool {
        CAMPAIGN.item_of(self.level()).is_some() && self.progress.is_won(self.level())
    }

    fn boards(&self) -> Chooser<'static> {
        let room = self.selected();
        let entries = room.boards().map(|level| {
            let (is_open, best) = (self.progress.can_play(room, level), self.progress.best(level));
            let name = match CAMPAIGN.item_of(level) {
                Some(item) => format!("{} {}", if best.is_some() { '●' } else { '○' }, item.name),
                None if is_open => Night::LEVELS.board::<Night>(level).title().to_owned(),
                None => "?".to_owned(),
            };
            let stars = if is_open { star_tag(best) } else { Span::styled("locked", theme::FAINT) };
            Entry { is_faint: !is_open, ..Entry::new(format!("{level:2} {name:20}"), stars) }
        });
        Chooser { entries: entries.collect(), selected: Some(self.board) }
    }

    fn story(&self) -> Paragraph<'static> {
        let room = self.selected();
        if self.progress.is_open(room) {
            return prose(room.story.as_str());
        }
        let before = text::list(room.after.iter().cloned(), "and");
        prose(format!("Too dark to see. It opens once you have passed: {before}."))
            .style(theme::QUIET)
    }

    fn status(&self) -> Line<'static> {
        match self.progress.wins_needed(self.selected()) {
            0 if self.selected().items.is_empty() => Line::styled("Passed.", theme::GOOD),
            0 => Line::styled("Passed. Items are harder extras.", theme::GOOD),
            wins => Line::styled(format!("Win {wins} more here to pass."), theme::SPOOKY),
        }
    }

    fn layout(&self, area: Rect, cx: &Context) -> MapLayout<'_> {
        const TEXT_WIDTH: u16 = 40;
        let space = Size::new(area.width - TEXT_WIDTH, area.height.saturating_sub(12));
        let scale = scale_to_fit(PICTURE, space, cx.capabilities()).min(2);
        let below = (PICTURE.height * scale).max(10);
        let plans = FloorPlans::fitting(
            &self.house,
            self.selected().house_index(),
            Size::new(area.width, area.height - 1 - below),
        );
        let width = (PICTURE.width * scale + TEXT_WIDTH + 2).max(60).max(plans.size().width + 2);
        let whole = centered_rect(area, width, 1 + plans.size().height + below);
        let [header, map, lower] =
            Layout::vertical([Length(1), Fill(1), Length(below)]).areas(whole);
        let columns =
            Layout::horizontal([Length(PICTURE.width * scale), Fill(1)]).spacing(scale.min(1));
        let [picture, text] = columns.areas(lower.inner(Margin::new(1, 0)));
        let (gap, story) =
            (u16::from(below > PICTURE.height), height(&self.story(), text.width - 1));
        let boards = self.selected().boards().count() as u16;
        let rows =
            Layout::vertical([Length(gap), Length(story), Length(boards), Fill(1)]).spacing(gap);
        let [_, story, boards, footer] = rows.areas(text);
        let [story, footer] = [story, footer]
            .map(|area| Layout::horizontal([Length(1), Fill(1)]).areas::<2>(area)[1]);
        MapLayout { header, map, plans, picture, story, boards, footer }
    }
}

impl Screen for HouseMap {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let (mut layout, room, house) = (self.layout(area, cx), self.selected(), &*self.house);
        let facts = vec![star_tally::<Night>(&cx.profile)];
        frame.render_widget(
            Header { title: Night::TITLE, subject: &room.name, facts },
            layout.header,
        );

        let (from, to) = (&CAMPAIGN.rooms[self.walk_from], &CAMPAIGN.rooms[self.walk_to]);
        let zoom = layout.plans.zoom;
        let path = if self.next_tick(cx).is_some() {
            plan::path(house, from, to, zoom)
        } else {
            Vec::new()
        };
        let step = (path.len() as f32 * self.walked.div_duration_f32(WALK)) as usize;
        let mouse = path.get(step).copied().unwrap_or(plan::spot(house, to, zoom));
        layout.plans.marks = plan::marks(house, &self.progress, room, mouse, zoom);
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
        frame.render_widget(self.story(), layout.story);
        frame.render_widget(self.boards(), layout.boards);
        // If only one row is left, it shows the backpack.
        let mut footer = Vec::new();
        if self.progress.is_open(room) && layout.footer.height > 1 {
            footer.push(self.status());
        }
        footer.push(plan::backpack(&self.progress));
        frame.render_widget(prose(footer), layout.footer);
    }

    fn height(&self, area: Rect, cx: &Context) -> u16 {
        let layout = self.layout(area, cx);
        layout.picture.bottom() - layout.header.top()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            self.progress
                .can_play(self.selected(), self.level())
                .then(|| KeyHint::new(Input::Confirm, "play", cx)),
            self.has_story().then(|| KeyHint::new(Input::Key(Key::Tab), "its story", cx)),
            self.progress.dawn().map(|_| KeyHint::new(Input::Wait, "the dawn", cx)),
            Some(KeyHint::new(Input::Hint, "tricks", cx)),
            Some(KeyHint::group("←→", "room")),
            Some(KeyHint::group("↑↓", "board")),
        ];
        KeyHint::with_help_and_back(keys.into_iter().flatten(), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let go = |setup| Next::Switch(Destination::game::<Night>(setup));
        match input {
            Input::Back => return Next::Pop,
            Input::Hint => return Next::push(TrickPage::new(cx)),
            Input::Key(Key::Tab) if self.has_story() => return go(NightSetup::Item(self.level())),
            Input::Wait if self.progress.dawn().is_some() => return go(NightSetup::Dawn),
            Input::Move(direction @ (Direction::Left | Direction::Right)) => {
                let mut rooms: Vec<_> = (0..CAMPAIGN.rooms.len()).collect();
                rooms.sort_by_key(|&room| {
                    let room = &self.house.rooms[CAMPAIGN.rooms[room].house_index()];
                    (room.floor, room.spot.x)
                });
                let index = rooms.iter().position(|&room| room == self.room).unwrap_or(0);
                self.select(rooms[input::cycle(index, direction, rooms.len())]);
            }
            Input::PickRoom(room) => self.select(room),
            Input::Confirm | Input::Pick(_) => {
                if let Input::Pick(board) = input {
                    self.board = board;
                }
                if self.progress.can_play(self.selected(), self.level()) {
                    return go(NightSetup::Ready(Run::level(self.level())));
                }
            }
            _ => {
                self.board = input
                    .list_move(self.board, self.selected().boards().count())
                    .unwrap_or(self.board)
            }
        }
        Next::Stay
    }

    fn input_at(&self, at: Position, area: Rect, cx: &Context) -> Option<Input> {
        let layout = self.layout(area, cx);
        let clicked = layout.plans.room_at(at, layout.map);
        let room = CAMPAIGN.rooms.iter().position(|room| Some(room.house_index()) == clicked);
        match room {
            Some(room) => Some(Input::PickRoom(room)),
            None => self.boards().index_at(at, layout.boards).map(Input::Pick),
        }
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new(Night::TITLE, MAP_HELP))
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        (cx.settings().motion && self.walked < WALK).then(|| until_next(WALK_FRAME, self.walked))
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
