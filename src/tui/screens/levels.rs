//! The list of designed levels, with a look at the selected one.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::help::Topic;
use super::world::WorldScreen;
use super::{cycle, scroll};
use crate::levels;
use crate::origin::Origin;
use crate::rules::world::World;
use crate::run::Run;
use crate::score::MAX_STARS;
use crate::text::count;
use crate::tui::canvas::{Canvas, centre, entry, take_left, take_top, wrap};
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::theme;
use crate::tui::views::board::{Board, Tiling};

const LIST_WIDTH: u16 = 30;
const TEXT_ROWS: u16 = 3;

pub struct LevelSelect {
    boards: Vec<World>,
    selected: usize,
}

impl LevelSelect {
    /// Opens on the first level that has not been won.
    pub fn new(cx: &Context) -> Self {
        let selected = (1..=levels::COUNT)
            .position(|number| cx.profile.scores.best(&Origin::Level(number)).is_none());
        Self {
            boards: (1..=levels::COUNT).map(levels::board).collect(),
            selected: selected.unwrap_or(0),
        }
    }

    fn row(&self, index: usize, cx: &Context) -> Line<'static> {
        let stars = match cx.profile.scores.best(&Origin::Level(index + 1)) {
            Some(best) if best.assisted => Span::styled(best.star_bar() + "a", theme::TEXT),
            Some(best) => Span::styled(best.star_bar(), theme::TITLE),
            None => Span::styled("☆".repeat(MAX_STARS), theme::FAINT),
        };
        entry(&format!("{:2} {:19}", index + 1, self.boards[index].title()), index == self.selected)
            + stars
    }
}

impl Screen for LevelSelect {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let space =
            Rect { width: area.width - LIST_WIDTH, height: area.height - 1 - TEXT_ROWS, ..area };
        let tiling = Tiling::largest_in(space, canvas);
        let size = tiling.board();
        let mut rest = centre(area, LIST_WIDTH + size.width, (1 + size.height + TEXT_ROWS).max(22));
        let scores = &canvas.cx.profile.scores;
        let tally = scores.level_tally();
        canvas.header(take_top(&mut rest, 1), "CheeseWorld", "Levels", &[tally]);

        let mut list = take_left(&mut rest, LIST_WIDTH);
        take_top(&mut list, 1);
        let first = scroll(self.selected, levels::COUNT, list.height);
        let rows: Vec<_> = (first..levels::COUNT).map(|index| self.row(index, canvas.cx)).collect();
        canvas.lines(list, rows);

        let number = self.selected + 1;
        let board = take_top(&mut rest, if size.width <= space.width { size.height } else { 1 });
        if board.height > 1 {
            Board { world: &self.boards[self.selected], tiling, hint: None, frame: 0 }
                .draw(canvas, board);
        }
        let mut lines = wrap(levels::lesson(number), rest.width, theme::TEXT);
        if let Some(best) = scores.best(&Origin::Level(number)) {
            let assisted = if best.assisted { ", assisted" } else { "" };
            lines.extend(wrap(
                &format!(
                    "Your best: {} cheese in {}{assisted}.",
                    best.cheese,
                    count(best.moves, "beat")
                ),
                rest.width,
                theme::QUIET,
            ));
        }
        canvas.lines(rest, lines);
    }

    fn keys(&self, _: &Context) -> Vec<KeyLabel> {
        vec![
            key_label("↑↓", "choose"),
            key_label("enter", "play"),
            key_label("?", "help"),
            key_label("esc", "back"),
        ]
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Move(way) => self.selected = cycle(self.selected, way, levels::COUNT),
            Input::Confirm => {
                return Next::push(WorldScreen::start(
                    Run::level(self.selected + 1),
                    cx.settings().pace,
                    cx,
                ));
            }
            Input::Back => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::World)
    }
}
