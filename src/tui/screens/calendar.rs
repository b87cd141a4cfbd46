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
use crate::content::words::game::GameWords;
use crate::content::words::puzzle::star_bar;
use crate::play::destination::Destination;
use crate::play::games::Listed;
use crate::play::job::Pending;
use crate::play::origin::Origin;
use crate::play::puzzle::Puzzle;
use crate::play::search::{Found, Search};
use crate::progress::calendar;
use crate::rules::grid::Direction;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::{centered_rect, dialog, prose};
use crate::tui::widgets::tiles::Tiles;

const DAY: Size = Size::new(4, 2);
/// Seven days by six weeks, with their names and a frame.
const MONTH: Size = Size::new(7 * DAY.width + 2, 6 * DAY.height + 3);

/// A game that has a daily.
pub trait CalendarGame: Puzzle + GameWords + Listed {
    /// In cells. This much room is kept, so that the month stays put from day to day.
    const LARGEST_DAILY: Size;

    /// Draws the board and its border.
    fn draw_daily(&self, frame: &mut Surface, area: Rect, tiles: Tiles);
}

pub struct Calendar<G> {
    selected: Date,
    dealing: Pending<Found>,
    /// Once it is dealt: that day's board, and its line if it were won as it stands.
    dealt: Option<(G, DailyLine)>,
    /// The player has asked to play the board, which is still being dealt.
    is_opening: bool,
}

impl<G: CalendarGame> Calendar<G> {
    pub fn new(cx: &mut Context) -> Self {
        Self::on(cx.today(), cx)
    }

    fn on(selected: Date, cx: &mut Context) -> Self {
        let dealing = cx.search(Search::Daily(G::KIND, selected));
        let mut calendar = Self { selected, dealing, dealt: None, is_opening: false };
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

    fn day(&self, date: Date, cx: &Context) -> Cell<'static> {
        let (day, today) = (cx.profile.day::<G>(date), cx.today());
        let style = match date {
            _ if date.month() != self.selected.month() => return Cell::from(""),
            _ if date == self.selected => theme::SELECTED,
            _ if date > today => theme::FAINT,
            _ if day.counts => theme::GOOD,
            _ => theme::TEXT,
        };
        let stars = match cx.profile.best_on_day::<G>(date) {
            Some(best) => Span::styled(
                star_bar(best.stars),
                if day.counts && !best.assisted { theme::TITLE } else { theme::QUIET },
            ),
            None if day.tries > 0 => Span::styled(star_bar(0), theme::FAINT),
            None => Span::raw(""),
        };
        let number = Span::styled(format!("{:2} ", date.day()), style);
        let mark = Span::styled(if date == self.selected { "►" } else { " " }, theme::KEY);
        Text::from(vec![mark + number, Span::raw(" ") + stars]).into()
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

    fn report(&self, cx: &Context) -> Text<'static> {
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
        text
    }
}

struct CalendarLayout {
    header: Rect,
    month: Rect,
    board: Rect,
    report: Rect,
    /// None if the board does not fit.
    tiles: Option<Tiles>,
}

fn layout<G: CalendarGame>(area: Rect, cx: &Context) -> CalendarLayout {
    let space = Size::new(area.width - MONTH.width, area.height - 5);
    let tiles = Tiles::largest(&BOARD_SHEETS, G::LARGEST_DAILY, space, cx.capabilities());
    let size = tiles.map_or(Size::ZERO, |tiles| tiles.bordered(G::LARGEST_DAILY));
    let rows = size.height.max(MONTH.height);
    let whole = centered_rect(area, (MONTH.width + size.width + 2).max(60), rows + 6);
    let [header, body, text] = Layout::vertical([Length(1), Length(rows), Fill(1)]).areas(whole);
    let [month, board] = Layout::horizontal([Fill(1), Length(size.width)]).areas(body);
    let (month, board) = (
        centered_rect(month, MONTH.width, MONTH.height),
        centered_rect(board, size.width, size.height),
    );
    CalendarLayout { header, month, board, report: text.inner(Margin::new(1, 0)), tiles }
}

impl<G: CalendarGame> Screen for Calendar<G> {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let CalendarLayout { header, month, board, report, tiles } = layout::<G>(area, cx);
        let facts = calendar::statistics::<G>(cx);
        frame.render_widget(Header { title: G::TITLE, subject: "Daily", facts }, header);

        // ratatui's `Monthly` has no room for a day's stars.
        let days: Vec<_> = self.first_shown().series(1.day()).take(42).collect();
        let week = |days: &[Date]| {
            Row::new(days.iter().map(|&date| self.day(date, cx))).height(DAY.height)
        };
        let names =
            Row::new(days[..7].iter().map(|date| date.strftime(" %a").to_string()[..3].to_owned()))
                .style(theme::QUIET);
        let block =
            dialog(&self.selected.strftime("%B %Y").to_string()).padding(Default::default());
        let table = Table::new(days.chunks(7).map(week), [DAY.width; 7]).column_spacing(0);
        frame.render_widget(table.header(names).block(block), month);
        for (index, date) in (0..).zip(&days) {
            if date.month() == self.selected.month() && *date <= cx.today() {
                let (x, y) = (1 + index % 7 * DAY.width, 2 + index / 7 * DAY.height);
                let rect = Rect::new(month.x + x, month.y + y, DAY.width, DAY.height);
                frame.on_click(rect.intersection(month), Input::Pick(index.into()));
            }
        }
        frame.on_click(board, Input::Confirm);
        if let (Some(tiles), Some((daily, _))) = (tiles, &self.dealt) {
            daily.draw_daily(frame, board, tiles);
        }
        frame.render_widget(prose(self.report(cx)), report);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            KeyHint::group(KeyHint::ARROWS, "choose a day"),
            KeyHint::new(Input::Confirm, "play it", cx),
        ];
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
                *self = Self::on(shown(index), cx);
                return self.open();
            }
            Input::Confirm => return self.open(),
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
            *self = Self::on(date, cx);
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
