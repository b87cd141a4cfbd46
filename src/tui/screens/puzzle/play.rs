//! A grid game in play.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::dance::Dance;
use super::keys;
use super::preview::PreviewScreen;
use super::result::ResultScreen;
use super::share_or_keep::share_or_keep;
use super::stage::PuzzleStage;
use super::view::PuzzleView;
use super::walking::{Click, Walking};
use crate::content::words::{messages, origin};
use crate::play::challenge;
use crate::play::destination::Destination;
use crate::play::file_version::Whereabouts;
use crate::play::games::{AnyRun, Listed};
use crate::play::nudge::Nudge;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::raw_levels::LevelSource;
use crate::play::run::Pace;
use crate::progress::session::Session;
use crate::rules::grid;
use crate::rules::world::Move;
use crate::tui::autosave::SavedGame;
use crate::tui::context::{Context, Unsaved};
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Properties, Reply, Screen};
use crate::tui::screens::dialogs::Question;
use crate::tui::screens::replay::Replay;
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;

const LIVE_BEAT: Duration = Duration::from_secs(1);

pub struct PlayScreen<V: PuzzleView> {
    stage: PuzzleStage<V>,
    walking: Option<Walking>,
    own_commands: Option<OwnCommands<V>>,
}

/// What one game adds to the commands that all have.
pub struct OwnCommands<V: PuzzleView> {
    /// For the line of keys.
    pub key: (Input, &'static str),
    /// It has each input first, and gives nothing for one that is not its own.
    pub input: fn(&PuzzleStage<V>, &Input) -> Option<Next>,
}

impl<V: PuzzleView> PlayScreen<V> {
    pub fn new(session: Session<V::Game>, cx: &mut Context) -> Self {
        Self { stage: PuzzleStage::new(session, cx), walking: None, own_commands: None }
    }

    pub fn with_commands(self, commands: OwnCommands<V>) -> Self {
        Self { own_commands: Some(commands), ..self }
    }

    pub fn view_mut(&mut self) -> &mut V {
        &mut self.stage.view
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.stage.note = Some(Span::styled(text.into(), theme::DANGER));
    }

    fn play(&mut self, step: Move, cx: &mut Context) -> Next {
        let played = match V::Game::action_for(step) {
            Some(action) => self.stage.play(action, cx).map_err(messages::warning),
            None => Err("There is no waiting here: only steps count.".to_owned()),
        };
        self.after_change(played, true, cx)
    }

    fn after_change(
        &mut self,
        change: Result<(), String>,
        is_move: bool,
        cx: &mut Context,
    ) -> Next {
        if let Err(why) = change {
            self.warn(why);
            return Next::Stay;
        }
        // Live time runs from a move on, and stops for an undo or a hint.
        self.stage.is_clock_running = is_move && !self.stage.run().is_finished();
        self.preview_or_result(cx)
    }

    /// Does nothing while a hint is on its way, or the last rung is on screen.
    fn ask_for_hint(&mut self, cx: &mut Context) {
        let session = &mut self.stage.session;
        if !session.awaits_hint() && !matches!(session.hint(), Some(Nudge::Move(_))) {
            session.ask_for_hint(cx);
            self.stage.is_clock_running = false;
            self.stage.note = None;
        }
    }

    /// The screen that belongs on top now: a hint that is a preview or, once the game is over and
    /// its ending has been animated, the result.
    fn preview_or_result(&mut self, cx: &mut Context) -> Next {
        self.stage.session.update(cx);
        if let Some(Nudge::Preview(preview)) = self.stage.session.hint() {
            Next::push(PreviewScreen(self.stage.previewing(preview)))
        } else if self.stage.run().is_finished() && !self.stage.is_animating(cx) {
            Next::push(ResultScreen::new(self.stage.clone()))
        } else {
            Next::Stay
        }
    }

    fn watch_best_route(&mut self, cx: &mut Context) -> Next {
        let session = &mut self.stage.session;
        let label =
            if session.analysis().solution.is_proven() { "best route" } else { "one route" };
        let Some(route) = session.show_route(cx) else { return self.preview_or_result(cx) };
        self.stage.note = None;
        Next::push(Replay::<PuzzleStage<V>>::new(label, route, cx))
    }

    fn click(&mut self, cell: grid::Position, cx: &mut Context) -> Next {
        let stage = &mut self.stage;
        let was_selected = stage.selected_cat.take();
        match Click::on(cell, stage.run().now()) {
            Click::Cat(cat) => {
                stage.selected_cat = (was_selected != Some(cat)).then_some(cat);
                Next::Stay
            }
            Click::Move(step) => self.play(step, cx),
            Click::FarCell => {
                self.walking = Some(Walking::new(stage, cell));
                self.walk_on(!cx.has_motion(), cx)
            }
        }
    }

    fn walk_on(&mut self, is_hurried: bool, cx: &mut Context) -> Next {
        let Some(mut walking) = self.walking.take() else { return Next::Stay };
        let mut next = Next::Stay;
        if !walking.is_done() {
            walking.advance(&mut self.stage, is_hurried, cx);
            next = self.after_change(Ok(()), true, cx);
        }
        if !walking.is_done() {
            self.walking = Some(walking);
        } else if let Some(warning) = walking.warning() {
            self.warn(warning);
        }
        next
    }

    /// Ends the walk at once, so that it neither delays the input nor drops it.
    fn interrupt_walk(&mut self, input: Input, cx: &mut Context) -> Next {
        let after_walk = self.walk_on(true, cx);
        match self.input(input, cx) {
            Next::Stay if self.stage.run().is_finished() => after_walk,
            next => next,
        }
    }

    fn input_in_play(&mut self, input: Input, cx: &mut Context) -> Next {
        if let Some(step) = input.grid_move() {
            return self.play(step, cx);
        }
        match input {
            Input::Cell(cell) => return self.click(cell, cx),
            Input::Hint => self.ask_for_hint(cx),
            Input::Dismiss => self.stage.session.dismiss_hint(),
            Input::SwitchPace if V::Game::HAS_PACE => {
                let stage = &mut self.stage;
                stage.session.switch_pace();
                stage.is_clock_running = false;
                stage.note =
                    Some(Span::styled(messages::about_pace(stage.run().pace), theme::TEXT));
                cx.mark_unsaved(Unsaved::Move);
            }
            Input::Key(Key::Tab) => {
                let stage = &mut self.stage;
                let next = stage.selected_cat.map_or(0, |picked| picked + 1);
                stage.selected_cat = (next < stage.run().now().cat_cells().len()).then_some(next);
            }
            Input::Key(Key::Char(typed)) if typed.is_alphabetic() && !typed.is_ascii() => {
                self.warn(format!("{typed} is no key here. The arrows always work."));
            }
            Input::Key(Key::Char(typed)) => self.warn(messages::unknown_move(&typed.to_string())),
            _ => {}
        }
        Next::Stay
    }

    fn new_deal(&self, cx: &Context) -> Next {
        Next::Switch(self.stage.view.new_deal(self.stage.run(), cx))
    }

    fn live_wait_in(&self) -> Option<Duration> {
        let stage = &self.stage;
        let is_live =
            stage.run().pace == Pace::Live && stage.is_clock_running && self.walking.is_none();
        is_live.then(|| LIVE_BEAT.saturating_sub(stage.since_move))
    }
}

impl<V: PuzzleView> Screen for PlayScreen<V> {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.stage.draw(frame, area, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        if self.stage.run().is_finished() {
            let keys = keys::after_play::<V::Game>("skip", self.stage.session.is_won(), cx);
            return KeyHint::with_help_and_back(keys, cx);
        }
        let key = |input, action| KeyHint::new(input, action, cx);
        let has_cats = !self.stage.run().now().cat_cells().is_empty();
        let others = [
            self.own_commands.as_ref().map(|own| key(own.key.0.clone(), own.key.1)),
            Some(key(Input::Retry, "retry")),
            Some(key(Input::Redo, "redo")),
            V::Game::HAS_PACE.then(|| key(Input::SwitchPace, "pace")),
            Some(key(Input::NewDeal, "new deal")),
            has_cats.then(|| key(Input::Key(Key::Tab), "pick a cat")),
            Some(key(Input::Edit, "edit")),
            Some(key(Input::Share, "share")),
            Some(key(Input::Mute, "mute")),
            cx.settings()
                .pointer
                .then(|| KeyHint::group(KeyHint::CLICK, "walk there").only_in_help()),
        ];
        let first = keys::in_play::<V::Game>(cx);
        KeyHint::with_help_and_back(first.into_iter().chain(others.into_iter().flatten()), cx)
    }

    /// A held undo stops at the start of this try.
    fn properties(&self) -> Properties<'_> {
        let needs_fresh_press = self.stage.run().is_after_retry().then_some(Input::Undo);
        Properties { needs_fresh_press, ..Properties::default() }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if self.walking.is_some() {
            return self.interrupt_walk(input, cx);
        }
        let run = self.stage.run();
        let is_ending = run.is_finished() && self.stage.is_animating(cx);
        let own = self.own_commands.as_ref().filter(|_| !is_ending);
        if let Some(next) = own.and_then(|own| (own.input)(&self.stage, &input)) {
            return next;
        }
        match input {
            Input::Undo | Input::Redo | Input::Retry => {
                let change = self.stage.undo_redo_or_retry(&input, cx);
                self.after_change(change.map_err(str::to_owned), false, cx)
            }
            Input::Confirm | Input::Back if is_ending => {
                self.stage.skip_animation();
                self.preview_or_result(cx)
            }
            Input::Back => Next::Pop,
            Input::NewDeal if run.is_in_progress() => {
                let options = &[("New deal", Some(Decision::NewDeal)), ("Play on", None)];
                Question::ask("New deal", "Leave this game, and deal another?", options)
            }
            Input::NewDeal => self.new_deal(cx),
            Input::Edit if self.stage.session.is_trial() => Next::Pop,
            Input::Edit => {
                let is_won = cx.profile.best_for(run).is_some();
                let editor = Destination::edit(
                    run.start().raw_level(),
                    LevelSource::Game {
                        is_hinted: run.hinted,
                        is_won,
                        whereabouts: Whereabouts::of(&run.origin),
                    },
                );
                self.stage.is_clock_running = false;
                Next::Open(editor)
            }
            Input::Share | Input::Keep => {
                self.stage.is_clock_running = false;
                share_or_keep(&mut self.stage, &input, cx)
                    .unwrap_or_else(|why| self.warn(cx.reword(&why)));
                Next::Stay
            }
            Input::BestRoute if run.is_finished() => {
                self.stage.skip_animation();
                if self.stage.session.has_route() && self.stage.session.would_route_spoil(cx) {
                    let options = &[("Not yet", None), ("Show it", Some(Decision::ShowRoute))];
                    return Question::ask("Solution", messages::SHOW_ROUTE, options);
                }
                self.watch_best_route(cx)
            }
            Input::Hint if run.is_finished() && !self.stage.session.is_won() => {
                self.stage.skip_animation();
                self.ask_for_hint(cx);
                self.preview_or_result(cx)
            }
            _ if run.is_finished() => Next::Stay,
            _ => self.input_in_play(input, cx),
        }
    }

    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        self.stage.session.update(cx);
        let next = match reply {
            Some(Reply::Destination(destination)) => Next::Switch(destination),
            Some(Reply::Decision(Decision::NewDeal)) => self.new_deal(cx),
            Some(Reply::Decision(Decision::ShowRoute)) => self.watch_best_route(cx),
            Some(Reply::Input(input)) => self.input(input, cx),
            _ => Next::Stay,
        };
        if matches!(next, Next::Stay) { self.preview_or_result(cx) } else { next }
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(self.stage.help(cx))
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let stride = self.walking.as_ref().map(|_| Walking::due_in(&self.stage, cx));
        [self.stage.next_frame(cx), self.live_wait_in(), stride].into_iter().flatten().min()
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Next {
        self.stage.tick(elapsed);
        if self.walking.is_some() && Walking::due_in(&self.stage, cx).is_zero() {
            return self.walk_on(false, cx);
        }
        let game = self.stage.run().now();
        if game.has_cat_won() && !self.stage.is_animating(cx) {
            return Next::push(Dance::new(self.stage.clone()));
        }
        // One wait at most, however late the tick: a busy machine must not cost beats.
        match self.live_wait_in() {
            Some(Duration::ZERO) => self.play(Move::Wait, cx),
            _ => self.preview_or_result(cx),
        }
    }

    fn run(&self) -> Option<AnyRun> {
        Some(V::Game::any_run(self.stage.run().clone()))
    }

    fn save_game(&self, cx: &mut Context) -> Option<SavedGame> {
        let stage = &self.stage;
        if stage.session.is_trial() {
            return None;
        }
        let mut game = stage.save(stage.outcome(cx), cx);
        // No option names this level, but its code does.
        if let Origin::Record = stage.run().origin
            && let Ok(code) = challenge::code_of(stage.run().start(), None)
        {
            game.command = origin::play_command(&code);
        }
        Some(game)
    }
}
