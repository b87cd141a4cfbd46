//! The list of designed levels, with a preview of the selected one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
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
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry};
use crate::tui::widgets::facts::star_tag;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::split::beside_or_below;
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
    let whole = centered_rect(area, LIST_WIDTH + 116, 54);
    let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(whole);
    let [list, preview] = beside_or_below(body, [Length(LIST_WIDTH), Fill(1)], [Fill(2), Fill(3)]);
    let [board, about] = Layout::vertical([Fill(1), Length(TEXT_ROWS)]).areas(preview);
    let tiles = Tiles::largest(&BOARD_SHEETS, CELLS, board.as_size(), cx.capabilities());
    let size = tiles.map_or(Size::ZERO, |tiles| tiles.bordered(CELLS));
    let board = centered_rect(board, size.width, size.height);
    LevelListLayout { header, list, board, about: about.inner(Margin::new(1, 0)), tiles }
}

impl Screen for LevelList {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let LevelListLayout { header, list, board, about, tiles } = layout(area, cx);
        let number = self.selected + 1;
        let facts = vec![star_tally::<World>(&cx.profile)];
        frame.render_widget(Header { title: World::TITLE, subject: "Levels", facts }, header);
        self.list(cx).draw(frame, list);
        frame.on_click(board, Input::Confirm);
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

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<World>())
    }
}
