//! Cheese Eater in play, and its result.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::help::Topic;
use super::replay::Replay;
use super::steps;
use crate::origin::Origin;
use crate::rules::grid::Direction;
use crate::rules::room::{self, Event, Plan, RoomGame};
use crate::rules::{Game, Route};
use crate::run::AnyRun;
use crate::score::{Score, near_par};
use crate::sound::Cue;
use crate::start::RoomStart;
use crate::store::profile::Change;
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keys::{Input, Key};
use crate::tui::screen::{Context, KeyLabel, Next, Progress, Screen, key_label};
use crate::tui::session::{Session, Travel};
use crate::tui::theme;
use crate::tui::views::card::Card;
use crate::tui::views::room::{Camera, RoomView};
use crate::words::{self, Hint};

pub struct RoomScreen {
    session: Session<RoomGame>,
    par: Option<usize>,
    /// The most that these steps could have eaten. Solved at the start, so that no move waits for it.
    best_route: Route<Direction>,
    /// The steps came from the command line, so a new deal does not ask for them.
    keeps_steps: bool,
    warning: Option<String>,
    camera: Camera,
}

impl RoomScreen {
    pub fn new(session: Session<RoomGame>, keeps_steps: bool) -> Self {
        let start = session.run.history.start();
        let (room, best_route) = (start.room(), room::solve(start.room(), start.steps_left()));
        let makes_par = best_route.is_best && best_route.cheese == room.cheese_left();
        let par = if makes_par { Some(best_route.moves.len()) } else { room::par(room) };
        Self { session, par, best_route, keeps_steps, warning: None, camera: Camera::default() }
    }

    /// A console game walks on after the last cheese, and so does its replay.
    fn is_finished(&self) -> bool {
        let game = self.session.now();
        game.is_over() || (game.is_cleared() && self.session.run.history.undone().is_empty())
    }

    fn steps(&self) -> usize {
        self.session.run.history.start().steps_left()
    }

    fn score(&self) -> Score {
        Score::of_room(&self.session.run, self.par)
    }

    fn lesson(&self) -> String {
        words::room_lesson(&self.session.run, &self.best_route, self.par)
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        if self.is_finished() && self.session.now().is_cleared() {
            cx.sound(Cue::Hooray);
            cx.keep(Change::Score(self.session.run.origin.clone(), self.score()));
        } else if event == Event::Ate {
            cx.sound(Cue::Cheese);
        }
    }

    fn new_deal(&self, cx: &mut Context) -> Next {
        let plan = if let Origin::Room { plan, .. } = self.session.run.origin {
            plan
        } else {
            Plan::default()
        };
        let start =
            RoomStart::dealt(plan, (cx.fresh_seed)(), self.keeps_steps.then(|| self.steps()));
        Next::Replace(steps::open_room(start, cx))
    }

    fn card(&self, cx: &Context) -> Card {
        let score = self.score();
        let (picture, headline) =
            if score.stars > 0 { ("cheer", "Room cleared!") } else { ("tired", "Out of steps") };
        let advice = self.par.and_then(|par| match score.stars {
            0 if par > self.steps() => Some(format!("Clearing it takes {par}.")),
            1 => Some(format!("Next star: {} steps or fewer.", near_par(par))),
            2 => Some(format!("Next star: {par} steps.")),
            3 => Some("It cannot be done in fewer.".to_owned()),
            _ => None,
        });
        let best = cx.profile.scores.best(&self.session.run.origin);
        Card { picture, headline, score, lesson: self.lesson(), advice, best, unit: "step" }
    }
}

impl Screen for RoomScreen {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let game = self.session.now();
        let warning = self.warning.as_deref().map(|warning| Span::styled(warning, theme::DANGER));
        let message =
            warning.or(self.session.hint_sentence().map(|hint| Span::styled(hint, theme::GOOD)));
        let hint = self.session.hint().and_then(|hint| hint.action);
        let stage =
            RoomView { game, steps: Some(self.steps()), camera: &self.camera, hint, message }.draw(
                canvas,
                area,
                &self.session.facts(self.par),
            );
        if self.is_finished() {
            self.card(canvas.cx).draw(canvas, centre(stage, 58, 12));
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyLabel> {
        let (undo, retry, deal) = (
            cx.key_label(Input::Undo, "undo"),
            cx.key_label(Input::Retry, "retry"),
            cx.key_label(Input::NewDeal, "new deal"),
        );
        let keys = match self.is_finished() {
            true => vec![retry, deal, cx.key_label(Input::BestRoute, "best route"), undo],
            false => vec![
                key_label("←↑↓→", "move"),
                undo,
                cx.key_label(Input::Hint, "hint"),
                retry,
                deal,
            ],
        };
        [keys, vec![key_label("?", "help"), key_label("esc", "back")]].concat()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.warning = None;
        match self.session.travel(&input, cx) {
            Some(Travel::Forward(event)) => self.react(event, cx),
            Some(Travel::Stuck(why)) => self.warning = Some(why.to_owned()),
            Some(Travel::Back) | None => {}
        }
        match (input, self.is_finished()) {
            (Input::Back, _) => return Next::Pop,
            (Input::NewDeal, _) => return self.new_deal(cx),
            (Input::Confirm, true) if self.score().stars > 0 => return self.new_deal(cx),
            (Input::Confirm, true) => return self.input(Input::Retry, cx),
            (Input::BestRoute, true) => {
                let run = self.session.run.with_moves(&self.best_route.moves);
                return Next::push(Replay::of_route(self.best_route.is_best, AnyRun::Room(run)));
            }
            (Input::Move(way), false) => match self.session.play(way, cx) {
                Ok(event) => self.react(event, cx),
                Err(refusal) => self.warning = Some(words::warning(refusal)),
            },
            (Input::Hint, false) => self.session.ask_for_hint(Hint::for_room, cx),
            (Input::Wait, false) => {
                self.warning = Some("There is no waiting here: only steps count.".to_owned())
            }
            (Input::Other(Key::Char(stray)), false) => {
                self.warning = Some(words::unknown_move(&stray.to_string()))
            }
            _ => {}
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Room)
    }

    fn progress(&self, _: &Context) -> Option<Progress> {
        let result = self
            .is_finished()
            .then(|| format!("Cheese Eater: {} {}.", self.lesson(), words::stars(self.score())));
        Some(self.session.progress(AnyRun::Room, result))
    }
}
