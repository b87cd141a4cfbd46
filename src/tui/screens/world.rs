//! CheeseWorld in play, its ending, and its result.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::dance::Dance;
use super::help::Topic;
use super::mode::ModeDialog;
use super::replay::Replay;
use crate::origin::Origin;
use crate::rules::Game;
use crate::rules::world::{self, Ending, Event, Move, World};
use crate::run::{AnyRun, Pace, Run};
use crate::score::Score;
use crate::sound::Cue;
use crate::store::profile::Change;
use crate::tui::canvas::{Canvas, centre, inset, take_left, take_top, wrap};
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyLabel, Next, Progress, Screen, key_label};
use crate::tui::session::{Session, Travel};
use crate::tui::theme;
use crate::tui::views::board::{Board, ENDING_FRAMES, Tiling};
use crate::tui::views::board_panel;
use crate::tui::views::card::Card;
use crate::words::{self, Hint};
use crate::{art, levels};

const LIVE_BEAT: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(200);
/// How long an ending is acted out on the board.
pub const MOMENT: Duration = FRAME.saturating_mul(ENDING_FRAMES as u32);
const CONSOLE_ROWS: u16 = 4;

pub struct WorldScreen {
    session: Session<World>,
    par: Option<usize>,
    pace: Pace,
    /// Live time runs from a move on, and stops for an undo or a hint.
    is_running: bool,
    console: VecDeque<(String, Style)>,
}

impl WorldScreen {
    pub fn start(run: Run<World>, pace: Pace, cx: &mut Context) -> Self {
        Self::new(Session::new(run, cx), pace)
    }

    pub fn new(session: Session<World>, pace: Pace) -> Self {
        let par = world::par(session.run.history.start());
        let mut screen = Self { session, par, pace, is_running: false, console: VecDeque::new() };
        screen.introduce();
        screen
    }

    fn introduce(&mut self) {
        self.console.clear();
        let lesson = match self.session.run.origin {
            Origin::Level(number) => levels::lesson(number),
            _ => "Get home with all the cheese. Never end a move on a cell marked \"!\".",
        };
        self.log(lesson, theme::TEXT);
        if self.pace == Pace::Live {
            self.log(
                "Live pace: once you move, a second's pause is a wait. Press P for turns.",
                theme::QUIET,
            );
        }
    }

    fn log(&mut self, message: impl Into<String>, style: Style) {
        let entry = (message.into(), style);
        if self.console.back() != Some(&entry) {
            self.console.push_back(entry);
        }
        if self.console.len() > usize::from(CONSOLE_ROWS) {
            self.console.pop_front();
        }
    }

    fn is_acting(&self) -> bool {
        self.session.now().is_over() && self.session.since_move < MOMENT
    }

    fn score(&self) -> Score {
        Score::of_world(&self.session.run, self.par)
    }

    fn play(&mut self, action: Move, cx: &mut Context) {
        match self.session.play(action, cx) {
            Ok(event) => {
                self.is_running = true;
                self.react(event, cx);
            }
            Err(refusal) => self.log(words::warning(refusal), theme::DANGER),
        }
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        let world = self.session.now();
        if let Some(ending) = event.ending {
            let (cue, style) = match ending {
                Ending::Home => (Cue::Hooray, theme::GOOD),
                Ending::Trapped => (Cue::Trap, theme::DANGER),
                Ending::Eaten(_) => (Cue::Wake, theme::CAT),
            };
            cx.sound(cue);
            cx.keep(Change::Score(self.session.run.origin.clone(), self.score()));
            self.console =
                words::ending(world).into_iter().map(|message| (message, style)).collect();
            self.console.extend(self.daily_line(cx).map(|line| (line, theme::STRONG)));
            return;
        }
        if event.woke {
            cx.sound(Cue::Wake);
        }
        if event.ate {
            cx.sound(Cue::Cheese);
            let rest = if world.cheese_left() == 0 {
                "That was the last: run home!".to_owned()
            } else {
                format!("{} to go.", world.cheese_left())
            };
            self.log(format!("Cheese on cell {}. {rest}", world.mouse()), theme::CHEESE);
        }
    }

    fn daily_line(&self, cx: &Context) -> Option<String> {
        let Origin::Daily(date) = self.session.run.origin else { return None };
        let streak = Some(cx.profile.scores.streak(date)).filter(|&days| days > 0);
        Some(words::daily_line(date, &self.session.run, self.par, streak))
    }

    fn new_deal(&self, cx: &mut Context) -> Next {
        match self.session.run.origin {
            Origin::Board { mode, .. } => {
                Next::replace(Self::start(Run::dealt(mode, (cx.fresh_seed)()), self.pace, cx))
            }
            _ => Next::replace(ModeDialog::new(None)),
        }
    }

    fn next_level(&self) -> Option<usize> {
        let Origin::Level(number) = self.session.run.origin else { return None };
        (number < levels::COUNT && self.score().stars > 0).then_some(number + 1)
    }

    /// Enter on a result does the likeliest thing.
    fn go_on(&mut self, cx: &mut Context) -> Next {
        match (self.next_level(), &self.session.run.origin) {
            (Some(number), _) => Next::replace(Self::start(Run::level(number), self.pace, cx)),
            _ if self.score().stars == 0 => self.input(Input::Retry, cx),
            (_, Origin::Board { .. }) => self.new_deal(cx),
            _ => Next::Pop,
        }
    }

    fn watch_best_route(&mut self) -> Next {
        let run = &self.session.run;
        let Some(route) = world::solve(run.history.start()) else {
            self.log("This board has no way home.", theme::TEXT);
            return Next::Stay;
        };
        Next::push(Replay::of_route(
            route.is_best,
            AnyRun::World(run.with_moves(&route.moves), Pace::Turns),
        ))
    }

    fn card(&self, cx: &Context) -> Card {
        let score = self.score();
        let (picture, headline) = match self.session.now().ending() {
            Some(Ending::Trapped) => ("trapped", "Trapped!"),
            Some(Ending::Eaten(_)) => ("fed", "Eaten!"),
            _ => ("cheer", "Home!"),
        };
        let advice = match score.stars {
            0 => None,
            1 => Some("Next star: every cheese.".to_owned()),
            2 => self.par.map(|par| format!("Next star: {par} beats.")),
            _ => Some("Nobody could be quicker.".to_owned()),
        };
        let (lesson, best) = (
            words::world_lesson(&self.session.run, self.par),
            cx.profile.scores.best(&self.session.run.origin),
        );
        Card { picture, headline, score, lesson, advice, best, unit: "beat" }
    }

    fn draw_console(&self, canvas: &mut Canvas, area: Rect) {
        let hint = self.session.hint_sentence().map(|hint| (hint, theme::GOOD));
        let messages =
            self.console.iter().map(|(message, style)| (message.as_str(), *style)).chain(hint);
        let lines: Vec<_> =
            messages.flat_map(|(message, style)| wrap(message, area.width, style)).collect();
        // An ending is read from its first line, and a game in play from its last.
        let overflow = lines.len().saturating_sub(usize::from(area.height));
        let hidden = if self.session.now().is_over() { 0 } else { overflow };
        canvas.lines(area, lines.into_iter().skip(hidden));
    }
}

impl Screen for WorldScreen {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let world = self.session.now();
        let space = Rect {
            width: area.width - board_panel::WIDTH,
            height: area.height - CONSOLE_ROWS,
            ..area
        };
        let tiling = Tiling::largest_in(space, canvas);
        let size = tiling.board();
        let mut rest = centre(
            area,
            (size.width + board_panel::width_beside(size)).max(80),
            1 + size.height.max(14) + CONSOLE_ROWS,
        );
        canvas.header(
            take_top(&mut rest, 1),
            "CheeseWorld",
            world.title(),
            &self.session.facts(self.par),
        );
        let mut panel = take_top(&mut rest, size.height.max(14));
        let board = Rect { height: size.height, ..take_left(&mut panel, size.width) };

        let frame = match canvas.cx.settings().motion {
            true => (self.session.since_move.as_millis() / FRAME.as_millis()) as usize,
            false => ENDING_FRAMES,
        };
        let hint = self.session.hint().and_then(|hint| hint.action);
        Board { world, tiling, hint, frame: frame.min(ENDING_FRAMES) }.draw(canvas, board);
        self.draw_console(canvas, Rect { x: rest.x + 1, width: rest.width - 1, ..rest });

        let shows_result = world.is_over() && !self.is_acting();
        let has_room_for_card = panel.width >= board_panel::WIDTH;
        if shows_result && has_room_for_card {
            self.card(canvas.cx).draw(canvas, Rect { height: panel.height.min(20), ..panel });
            return;
        }
        let is_held = self.pace == Pace::Live && !self.is_running && !world.is_over();
        let pace = if is_held { "live, paused" } else { self.pace.name() };
        take_left(&mut panel, 1);
        let panel = if size.height > 18 { inset(panel, 0, 1) } else { panel };
        board_panel::draw(canvas, panel, world, self.session.run.history.moves().len(), pace);
        // A narrow window has a strip under its board, for what the panel has no room for.
        let strip = Rect { y: board.bottom(), height: rest.y - board.bottom(), ..rest };
        if shows_result {
            self.card(canvas.cx).draw(canvas, inset(strip, 1, 0));
        } else if !has_room_for_card {
            board_panel::legend(canvas, strip, &art::TILES_5X1, 0);
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyLabel> {
        let (undo, retry, deal) = (
            cx.key_label(Input::Undo, "undo"),
            cx.key_label(Input::Retry, "retry"),
            cx.key_label(Input::NewDeal, "new deal"),
        );
        let keys = if self.is_acting() {
            return vec![undo, retry, key_label("enter", "skip")];
        } else if self.session.now().is_over() {
            let onward =
                if self.next_level().is_some() { key_label("enter", "next level") } else { deal };
            vec![retry, onward, cx.key_label(Input::BestRoute, "best route"), undo]
        } else {
            vec![
                key_label("←↑↓→", "move"),
                key_label("space", "wait"),
                undo,
                cx.key_label(Input::Hint, "hint"),
                retry,
                cx.key_label(Input::SwitchPace, "pace"),
            ]
        };
        [keys, vec![key_label("?", "help"), key_label("esc", "back")]].concat()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if let Some(travel) = self.session.travel(&input, cx) {
            self.is_running = false;
            match travel {
                Travel::Forward(event) => self.react(event, cx),
                Travel::Back => self.introduce(),
                Travel::Stuck(why) => self.log(why, theme::QUIET),
            }
        }
        match (input, self.session.now().is_over()) {
            (Input::Confirm | Input::Back, true) if self.is_acting() => {
                self.session.since_move = MOMENT
            }
            (Input::Back, _) => return Next::Pop,
            (Input::NewDeal, _) => return self.new_deal(cx),
            (Input::Confirm, true) => return self.go_on(cx),
            (Input::BestRoute, true) if !self.is_acting() => return self.watch_best_route(),
            (Input::Move(way), false) => self.play(Move::Step(way), cx),
            (Input::Wait, false) => self.play(Move::Wait, cx),
            (Input::Hint, false) => {
                self.is_running = false;
                self.session.ask_for_hint(Hint::for_world, cx);
            }
            (Input::SwitchPace, false) => {
                (self.pace, self.is_running) = (self.pace.other(), false);
                cx.is_unsaved |= !self.session.run.history.moves().is_empty();
                self.log(self.pace.about(), theme::TEXT);
            }
            _ => {}
        }
        Next::Stay
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let since_move = self.session.since_move;
        if self.is_acting() {
            let frame = if cx.settings().motion { FRAME } else { MOMENT };
            return Some(super::dance::until_next(frame, since_move));
        }
        let is_live = self.pace == Pace::Live && self.is_running && !self.session.now().is_over();
        is_live.then(|| LIVE_BEAT.saturating_sub(since_move))
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Next {
        let was_acting = self.is_acting();
        self.session.since_move += elapsed;
        match self.session.now().ending() {
            Some(Ending::Eaten(_)) if was_acting && !self.is_acting() => {
                return Next::push(Dance::new(self.session.now()));
            }
            // One wait at most, however late the tick: a busy machine must not cost beats.
            None if self.next_tick(cx) == Some(Duration::ZERO) => self.play(Move::Wait, cx),
            _ => {}
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::World)
    }

    fn progress(&self, cx: &Context) -> Option<Progress> {
        let summary = || {
            format!(
                "CheeseWorld: {} {}.",
                words::world_lesson(&self.session.run, self.par),
                words::stars(self.score())
            )
        };
        let result =
            self.session.now().is_over().then(|| self.daily_line(cx).unwrap_or_else(summary));
        Some(self.session.progress(|run| AnyRun::World(run, self.pace), result))
    }
}
