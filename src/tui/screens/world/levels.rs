//! The list of designed levels, with a preview of the selected one.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};
use ratatui::text::{Line, Text};

use super::view::CELLS;
use crate::content::sprites::BOARD_SHEETS;
use crate::content::words::puzzle::your_best;
use crate::play::destination::Destination;
use crate::play::games::world::WorldSetup;
use crate::play::playable::Playable;
use crate::play::run::Run;
use crate::progress::tally::star_tally;
use crate::rules::world::World;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::facts::star_tag;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::{board_border, centered_rect, prose};
use crate::tui::widgets::tiles::{TileGrid, Tiles};
use crate::tui::widgets::world::WorldBoard;

const LIST_WIDTH: u16 = 30;
const TEXT_ROWS: u16 = 3;

pub struct LevelList {
    boards: Vec<World>,
    selected: usize,
}

impl LevelList {
    pub fn new(cx: &Context) -> Self {
        let boards = World::LEVELS.numbers().map(|number| World::LEVELS.board(number)).collect();
        Self { boards, selected: cx.profile.first_unwon::<World>().unwrap_or(1) - 1 }
    }

    fn list(&self, cx: &Context) -> Chooser<'static> {
        let entries = (1..).zip(&self.boards).map(|(number, board)| {
            let stars = star_tag(cx.profile.best_on_level::<World>(number));
            Entry::new(format!("{number:2} {:19}", board.title()), stars)
        });
        Chooser { entries: entries.collect(), selected: Some(self.selected) }
    }
}

struct LevelListLayout {
    header: Rect,
    list: Rect,
    board: Rect,
    about: Rect,
    /// None if the board does not fit.
    tiles: Option<Tiles>,
}

fn layout(area: Rect, cx: &Context) -> LevelListLayout {
    let space = Size::new(area.width - LIST_WIDTH, area.height - 1 - TEXT_ROWS);
    let tiles = Tiles::largest(&BOARD_SHEETS, CELLS, space, cx.capabilities());
    let size = tiles.map_or(Size::new(space.width, 1), |tiles| tiles.bordered(CELLS));
    let whole = centered_rect(area, LIST_WIDTH + size.width, (1 + size.height + TEXT_ROWS).max(22));
    let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(whole);
    let [list, right] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(body);
    let [board, text] = Layout::vertical([Length(size.height), Fill(1)]).areas(right);
    let [_, list] = Layout::vertical([Length(1), Fill(1)]).areas(list);
    LevelListLayout { header, list, board, about: text.inner(Margin::new(1, 0)), tiles }
}

impl Screen for LevelList {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let LevelListLayout { header, list, board, about, tiles } = layout(area, cx);
        let number = self.selected + 1;
        let facts = vec![star_tally::<World>(&cx.profile)];
        frame.render_widget(Header { title: World::TITLE, subject: "Levels", facts }, header);
        frame.render_widget(self.list(cx), list);
        if let Some(tiles) = tiles {
            frame.render_widget(board_border(), board);
            frame.render_widget(
                WorldBoard::new(&self.boards[self.selected], TileGrid::inside(board, tiles)),
                board,
            );
        }
        let mut text = Text::from(World::LEVELS.idea(number));
        let best = cx.profile.best_on_level::<World>(number);
        text.extend(best.map(|best| Line::styled(your_best::<World>(best), theme::QUIET)));
        frame.render_widget(prose(text), about);
    }

    fn height(&self, area: Rect, cx: &Context) -> u16 {
        let LevelListLayout { header, list, .. } = layout(area, cx);
        list.bottom() - header.top()
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back(
            [KeyHint::group("↑↓", "choose"), KeyHint::new(Input::Confirm, "play", cx)],
            cx,
        )
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if input.navigate(&mut self.selected, self.boards.len()) {
            return Next::Open(Destination::game::<World>(WorldSetup::Ready(Run::level(
                self.selected + 1,
            ))));
        }
        if input == Input::Back { Next::Pop } else { Next::Stay }
    }

    fn input_at(&self, at: Position, area: Rect, cx: &Context) -> Option<Input> {
        let LevelListLayout { list, board, .. } = layout(area, cx);
        let picked = self.list(cx).index_at(at, list).map(Input::Pick);
        picked.or(board.contains(at).then_some(Input::Confirm))
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<World>())
    }
}
