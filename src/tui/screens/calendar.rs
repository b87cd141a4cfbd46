//! A game's dailies: a month of days with their stars, a few statistics, and one day's result.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Cell, Row, Table};

use crate::content::sprites::BOARD_SHEETS;
use crate::content::words::daily::DailyLine;
use crate::content::words::puzzle::{PuzzleWords, star_bar};
use crate::play::destination::Destination;
use crate::play::job::Pending;
use crate::play::origin::Origin;
use crate::play::search::{Found, Search};
use crate::progress::calendar;
use crate::rules::grid::Direction;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::{Surface, SurfaceWidget};
use crate::tui::theme;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::split::is_wide;
use crate::tui::widgets::stepper::Stepper;
use crate::tui::widgets::text::{board_border, centered_rect, height, prose};
use crate::tui::widgets::tiles::{StillBoard, TileGrid, Tiles};

const WEEKS: u16 = 6;
/// Seven narrow days in a frame.
const MONTH_WIDTH: u16 = 7 * 4 + 2;

pub struct Calendar<G> {
    /// In cells. This much room is kept, so that the month stays put from day to day.
    largest_board: Size,
    selected: Date,
    dealing: Pending<Found>,
    /// Once it is dealt: that day's board, and its line if it were won as it stands.
    dealt: Option<(G, DailyLine)>,
    /// The player has asked to play the board, which is still being dealt.
    is_opening: bool,
}

impl<G: PuzzleWords> Calendar<G> {
    pub fn new(largest_board: Size, cx: &mut Context) -> Self {
        Self::on(largest_board, cx.today(), cx)
    }

    fn on(largest_board: Size, selected: Date, cx: &mut Context) -> Self {
        let dealing = cx.search(Search::Daily(G::KIND, selected));
        let mut calendar =
            Self { largest_board, selected, dealing, dealt: None, is_opening: false };
        calendar.dealt = calendar.read_deal();
        calendar
    }

    fn read_deal(&self) -> Option<(G, DailyLine)> {
        let board: G = self.dealing.answer()?.try_as_daily_ref()?.game()?;
        let line = calendar::unplayed_line(&board, self.selected)?;
        Some((board, line))
    }

    fn open(&mut self) -> Next {
        self.is_opening = self.dealt.is_none();
        let Some((board, _)) = &self.dealt else { return Next::Stay };
        let setup = G::setup(board.level().clone(), Origin::Daily(self.selected), None);
        Next::Open(Destination::game::<G>(setup))
    }

    /// The Monday that the page starts on.
    fn first_shown(&self) -> Date {
        let first = self.selected.first_of_month();
        first.saturating_sub(first.weekday().since(Weekday::Monday).days())
    }

    fn day(&self, date: Date, size: Size, cx: &Context) -> Cell<'static> {
        let (day, today) = (cx.profile.day::<G>(date), cx.today());
        let style = match date {
            _ if date.month() != self.selected.month() => return Cell::from(""),
            _ if date == self.selected => theme::SELECTED,
            _ if date > today => theme::FAINT,
            _ if day.counts => theme::GOOD,
            _ => theme::TEXT,
        };
        let (stars, star_style) = match cx.profile.best_on_day::<G>(date) {
            Some(best) if day.counts && !best.assisted => (star_bar(best.stars), theme::TITLE),
            Some(best) => (star_bar(best.stars), theme::QUIET),
            None if day.tries > 0 => (star_bar(0), theme::FAINT),
            None => (String::new(), theme::FAINT),
        };
        let mark = Span::styled(if date == self.selected { "►" } else { " " }, theme::KEY);
        let number = mark + Span::styled(format!("{:2}", date.day()), style);
        if size.height == 1 {
            // One star says that the day was won.
            return (number + Span::styled(String::from_iter(stars.chars().take(1)), star_style))
                .into();
        }
        let stars = Span::raw(" ") + Span::styled(stars, star_style);
        Text::from(vec![number + Span::styled(" ", style), stars]).into()
    }

    /// The selected day's best result, once its board is dealt.
    fn line(&self, cx: &Context) -> Option<String> {
        let (_, line) = self.dealt.as_ref()?;
        Some(calendar::best_line::<G>(line, cx)?.to_string())
    }

    fn line_to_share(&self, cx: &Context) -> Option<String> {
        let (board, line) = self.dealt.as_ref()?;
        Some(calendar::line_to_share(&calendar::best_line::<G>(line, cx)?, board))
    }

    fn report(&self, area: Rect, cx: &Context) -> Text<'static> {
        let date = self.selected;
        let mut text = Text::from(match self.line(cx) {
            Some(line) => Line::styled(line, theme::STRONG),
            None if cx.profile.best_on_day::<G>(date).is_some() => {
                Line::styled(format!("Dealing the board of {date}..."), theme::QUIET)
            }
            None => calendar::not_won::<G>(date, cx).into(),
        });
        text.push_line(Line::styled(calendar::next_board(cx), theme::SPOOKY));
        let rule = calendar::streak_rule::<G>(date, cx);
        text.extend(rule.map(|rule| Line::styled(rule, theme::QUIET)));
        // The time until the next board matters least.
        if height(&prose(text.clone()), area.width) > area.height {
            text.lines.remove(1);
        }
        text
    }
}

struct CalendarLayout {
    header: Rect,
    month: Rect,
    day: Size,
    board: Rect,
    report: Rect,
    /// None if the board does not fit.
    tiles: Option<Tiles>,
}

fn layout(largest_board: Size, area: Rect, cx: &Context) -> CalendarLayout {
    let (is_wide, report_rows) = (is_wide(area), if is_wide(area) { 4 } else { 5 });
    let rows = area.height - 1 - report_rows;
    let day_width = if is_wide { 4 } else { ((area.width - 2) / 7).min(6) };
    let day = Size::new(day_width, ((rows - 3) / WEEKS).clamp(1, 2));
    let month = Size::new(7 * day.width + 2, WEEKS * day.height + 3);
    let space = match is_wide {
        true => Size::new(area.width - MONTH_WIDTH, rows),
        false => Size::new(area.width, rows - month.height),
    };
    let tiles = Tiles::largest(&BOARD_SHEETS, largest_board, space, cx.capabilities());
    let board = tiles.map_or(Size::ZERO, |tiles| tiles.bordered(largest_board));

    let (width, rows) = match is_wide {
        true => ((month.width + board.width + 2).max(60), month.height.max(board.height)),
        false => (area.width, month.height + board.height),
    };
    let whole = centered_rect(area, width, 1 + rows + report_rows + 1);
    let [header, body, text] = Layout::vertical([Length(1), Length(rows), Fill(1)]).areas(whole);
    let [first, second] = match is_wide {
        true => Layout::horizontal([Fill(1), Length(board.width)]).areas(body),
        false => Layout::vertical([month.height, board.height]).areas(body),
    };
    let month = centered_rect(first, month.width, month.height);
    let board = centered_rect(second, board.width, board.height);
    CalendarLayout { header, month, day, board, report: text.inner(Margin::new(1, 0)), tiles }
}

impl<G: PuzzleWords> Screen for Calendar<G>
where
    StillBoard<G>: SurfaceWidget,
{
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let CalendarLayout { header, month, day, board, report, tiles } =
            layout(self.largest_board, area, cx);
        let mut facts = calendar::statistics::<G>(cx);
        let subject = if is_wide(area) { "Daily" } else { "" };
        if !is_wide(area) {
            // The month shows which days were won, and so the streaks are kept.
            facts.drain(..facts.len() - 2);
        }
        frame.render_widget(Header { title: G::TITLE, subject, facts }, header);

        // ratatui's `Monthly` has no room for a day's stars.
        let days: Vec<_> = self.first_shown().series(1.day()).take(42).collect();
        let week = |days: &[Date]| {
            Row::new(days.iter().map(|&date| self.day(date, day, cx))).height(day.height)
        };
        let names =
            Row::new(days[..7].iter().map(|date| date.strftime(" %a").to_string()[..3].to_owned()))
                .style(theme::QUIET);
        let block = board_border().border_style(theme::KEY);
        let table = Table::new(days.chunks(7).map(week), [day.width; 7]).column_spacing(0);
        frame.render_widget(table.header(names).block(block), month);
        let has_next = self.selected.last_of_month() < cx.today();
        let steps = [Some(Input::PickOption(0)), has_next.then_some(Input::PickOption(1))];
        let label = &self.selected.strftime("%B %Y").to_string();
        frame.render_widget(Stepper { label, steps }, Rect { height: 1, ..month });
        for (index, date) in (0..).zip(&days) {
            if date.month() == self.selected.month() && *date <= cx.today() {
                let (x, y) = (1 + index % 7 * day.width, 2 + index / 7 * day.height);
                let rect = Rect::new(month.x + x, month.y + y, day.width, day.height);
                frame.on_click(rect.intersection(month), Input::Pick(index.into()));
            }
        }
        frame.on_click(board, Input::Confirm);
        if let (Some(tiles), Some((daily, _))) = (tiles, &self.dealt) {
            let (width, height) = daily.sides();
            let size = tiles.bordered(Size::new(width as u16, height as u16));
            let board = centered_rect(board, size.width, size.height);
            let grid = TileGrid::inside(board, tiles);
            frame.render_widget(board_border(), board);
            frame.render_widget(StillBoard { game: daily.clone(), grid }, board);
        }
        frame.render_widget(prose(self.report(report, cx)), report);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys =
            [KeyHint::new(Input::Confirm, "play", cx), KeyHint::group(KeyHint::ARROWS, "day")];
        let share = self.line(cx).map(|_| KeyHint::new(Input::Share, "share", cx));
        KeyHint::with_help_and_back(keys.into_iter().chain(share), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let shown = |index: usize| self.first_shown().saturating_add((index as i64).days());
        let date = match input {
            Input::Back => return Next::Pop,
            Input::Share => {
                match self.line_to_share(cx) {
                    Some(line) => cx.share(line),
                    None => cx.notify("This day has no result to share yet."),
                }
                return Next::Stay;
            }
            Input::Pick(index) => {
                *self = Self::on(self.largest_board, shown(index), cx);
                return self.open();
            }
            Input::Confirm => return self.open(),
            Input::PickOption(0) => self.selected.saturating_sub(1.month()),
            Input::PickOption(_) => self.selected.saturating_add(1.month()),
            Input::Move(direction) | Input::Scroll(direction) => {
                self.selected.saturating_add(match direction {
                    Direction::Up => (-7).days(),
                    Direction::Left => (-1).days(),
                    Direction::Down => 7.days(),
                    Direction::Right => 1.day(),
                })
            }
            _ => return Next::Stay,
        };
        let date = date.clamp(Date::ZERO, cx.today());
        if date != self.selected {
            *self = Self::on(self.largest_board, date, cx);
        }
        Next::Stay
    }

    /// The board may have arrived while the help was open over this screen.
    fn next_tick(&self, _: &Context) -> Option<Duration> {
        (self.dealt.is_none() && self.dealing.answer().is_some()).then_some(Duration::ZERO)
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Next {
        self.dealt = self.dealt.take().or_else(|| self.read_deal());
        if self.is_opening { self.open() } else { Next::Stay }
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::of::<G>())
    }
}
