//! Draws a grid game: its board and panel, its messages, and its result.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::view::{Animation, PuzzleView, Scene};
use crate::content::words::game::GameWords;
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::{messages, origin, sharing, tricks};
use crate::play::nudge::{Nudge, Preview};
use crate::play::playable::Playable;
use crate::play::puzzle::{Analysis, Par, Puzzle};
use crate::play::run::Run;
use crate::play::score::Score;
use crate::play::search::{Found, GameState, Search};
use crate::progress::scoring::OwnResult;
use crate::rules::Game;
use crate::rules::world::Move;
use crate::text::count;
use crate::tui::autosave::Outcome;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::job::Pending;
use crate::tui::screen::until_next;
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::card::Card;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::messages::Messages;
use crate::tui::widgets::speech::SpeechBubble;
use crate::tui::widgets::text::board_border;

#[derive(Clone)]
pub struct PuzzleStage<V: PuzzleView> {
    pub run: Run<V::Game>,
    pub view: V,
    analysis: Pending<Found>,
    pub since_move: Duration,
    /// The hint and the note are cleared by the next move.
    pub hint: Option<Pending<Found>>,
    pub note: Option<Span<'static>>,
    /// The move to mark, on a stage that shows a preview and not the real board.
    previewed_move: Option<Move>,
    /// Its last move is only being looked at, so an ending is no result.
    is_looking: bool,
    pub selected_cat: Option<usize>,
    pub is_clock_running: bool,
    /// Set when the player finishes the game, and never in a replay.
    pub own_result: Option<OwnResult>,
}

impl<V: PuzzleView> PuzzleStage<V> {
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.answer()?.try_as_analysis_ref()
    }

    pub fn found_hint(&self) -> Option<&Nudge> {
        self.hint.as_ref()?.answer()?.try_as_nudge_ref()
    }

    fn hinted_move(&self) -> Option<Move> {
        match self.found_hint() {
            Some(Nudge::Move(hint)) => hint.action,
            _ => self.previewed_move,
        }
    }

    /// A copy of this stage, played on to a preview's position.
    pub fn previewing(&self, preview: &Preview, cx: &mut Context) -> Self {
        let mut stage = self.clone();
        stage.run.history = preview.history(&self.run.history);
        stage.moved(None, cx);
        stage.skip_animation();
        stage.previewed_move = Some(preview.action);
        stage.note = Some(Span::styled(tricks::caption::<V::Game>(preview), theme::GOOD));
        stage
    }

    /// A copy of this stage after one more move, or with the reason why that is refused.
    pub fn looking_at(&self, step: Move) -> Self {
        let mut stage = Self { is_looking: true, hint: None, ..self.clone() };
        stage.skip_animation();
        stage.note = V::Game::action_for(step).map(|action| match stage.run.history.play(action) {
            Ok(event) => Span::styled(stage.view.looked(&stage.run, event), theme::GOOD),
            Err(refusal) => Span::styled(messages::warning(refusal), theme::DANGER),
        });
        stage
    }

    pub fn par(&self) -> Par {
        self.analysis().map_or(Par::GaveUp, |analysis| analysis.par)
    }

    pub fn score(&self) -> Score {
        V::Game::score(&self.run, self.par().moves())
    }

    pub fn summary(&self) -> String {
        V::Game::summary(&self.run, self.analysis().unwrap_or(&Analysis::unknown()))
    }

    /// What stays on the terminal of a game that is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.run.is_finished().then(|| {
            let grade = puzzle::grade(&self.run, self.par());
            let own = self.own_result.as_ref().and_then(|own| own.line.clone());
            let mut text = own.unwrap_or(format!("{}: {} {grade}", V::Game::TITLE, self.summary()));
            let winner = sharing::who_won(&self.run);
            let streak_note = self.own_result.as_ref().and_then(|own| own.streak_note);
            for line in winner.as_deref().into_iter().chain(streak_note) {
                text += &format!("\n{line}");
            }
            Outcome { text, is_win: self.score().is_win() }
        })
    }

    /// Whether the last move is still being animated.
    pub fn is_animating(&self, cx: &Context) -> bool {
        self.next_frame(cx).is_some()
    }

    pub fn skip_animation(&mut self) {
        self.since_move = Duration::from_secs(60);
    }

    fn scene(&self, cx: &Context) -> Scene<'_, V::Game> {
        let Animation { frame_time, frames } = self.view.animation(self.run.now(), cx.has_motion());
        let frame = self.since_move.div_duration_f32(frame_time) as u32;
        let mut facing = None;
        for &action in self.run.history.moves().iter().rev() {
            if let Move::Step(direction) = V::Game::step_for(action) {
                facing = Some(direction);
                break;
            }
        }
        Scene {
            run: &self.run,
            facing,
            hint: self.hinted_move(),
            selected_cat: self.selected_cat,
            animation_frame: (cx.has_motion() && frame < frames).then_some(frame as usize),
            is_clock_running: self.is_clock_running,
        }
    }

    fn header(&self) -> Header<'_> {
        let par = match self.analysis() {
            None => Some("solving...".to_owned()),
            Some(analysis) => analysis.par.moves().map(|par| format!("par {par}")),
        };
        let assisted = self.run.assisted.then(|| "assisted".to_owned());
        let facts = [assisted, Some(origin::label(&self.run.origin)), par];
        let facts = facts.into_iter().flatten().collect();
        Header { title: V::Game::TITLE, subject: self.run.now().title(), facts }
    }

    fn card(&self, cx: &Context) -> Card {
        let score = self.score();
        let (picture, headline) = self.run.now().headline();
        let best =
            self.own_result.as_ref().and_then(|own| own.best).filter(|best| best.beats(score));
        let best = best.map(|best| {
            let stars = self.par().moves().filter(|_| puzzle::has_stars(&self.run));
            let stars = stars.map(|_| puzzle::star_bar(best.stars) + " ");
            format!("Your best: {}{}", stars.unwrap_or_default(), count(best.moves, V::Game::MOVE))
        });
        let advice = self.par().moves().and_then(|par| V::Game::advice(&self.run, score, par));
        let mut text = Text::styled(self.summary(), theme::STRONG);
        let winner = self.own_result.as_ref().and_then(|_| sharing::who_won(&self.run));
        let streak_note = self.own_result.as_ref().and_then(|own| own.streak_note);
        let opened = self.own_result.as_ref().and_then(|_| self.view.opened(&self.run, cx));
        let note = streak_note.map(str::to_owned).or(opened);
        let more = best.or(advice).filter(|_| winner.is_none() && note.is_none());
        text.extend(winner.map(|winner| Line::styled(winner, theme::TITLE)));
        text.extend(note.map(|note| Line::styled(note, theme::SPOOKY.not_bold())));
        text.extend(more.map(|more| Line::styled(more, theme::QUIET.not_bold())));
        let stars = puzzle::starred(&self.run, self.par()).map(|score| score.stars);
        Card {
            picture,
            headline,
            stars,
            assisted: score.assisted,
            text,
            capabilities: cx.capabilities(),
        }
    }

    fn introduction(&self, cx: &Context) -> Vec<Span<'static>> {
        if self.run.is_finished() || self.previewed_move.is_some() {
            return Vec::new();
        }
        let to_beat = sharing::to_beat(&self.run, self.par()).map(styled(theme::TITLE));
        let lesson = self.view.introduction(&self.run, cx).into_iter().map(styled(theme::TEXT));
        to_beat.into_iter().chain(lesson).collect()
    }

    /// Oldest first.
    fn news(&self) -> Vec<Span<'static>> {
        let [first, second] = if self.run.is_finished() {
            let own = self.own_result.as_ref().and_then(|own| own.line.clone());
            [V::afterword(&self.run).map(styled(theme::SPOOKY)), own.map(styled(theme::STRONG))]
        } else {
            let caveat =
                self.analysis().and_then(|analysis| V::Game::caveat(self.run.start(), analysis));
            let hint = self.hint.as_ref().map(|_| match self.found_hint() {
                Some(nudge) => tricks::nudge(nudge, self.run.start(), self.par()),
                None => "Thinking...".to_owned(),
            });
            [caveat.map(styled(theme::KEY)), hint.map(styled(theme::GOOD))]
        };
        [first, second, self.note.clone()].into_iter().flatten().collect()
    }
}

fn styled(style: Style) -> impl Fn(String) -> Span<'static> {
    move |text| Span::styled(text, style)
}

impl<V: PuzzleView> Stage for PuzzleStage<V> {
    type Game = V::Game;

    const PAUSE: Duration = V::PAUSE;

    fn new(run: Run<V::Game>, cx: &mut Context) -> Self {
        let analysis = match Analysis::if_quick(run.start()) {
            Some(analysis) => Pending::done(Found::Analysis(analysis)),
            None => cx.search(Search::Analysis(GameState::of(&run))),
        };
        let mut stage = Self {
            view: V::new(&run, cx),
            run,
            analysis,
            since_move: Duration::ZERO,
            hint: None,
            note: None,
            previewed_move: None,
            is_looking: false,
            selected_cat: None,
            is_clock_running: false,
            own_result: None,
        };
        stage.skip_animation();
        stage
    }

    fn run(&self) -> &Run<V::Game> {
        &self.run
    }

    fn run_mut(&mut self) -> &mut Run<V::Game> {
        &mut self.run
    }

    fn moved(&mut self, event: Option<<V::Game as Game>::Event>, cx: &mut Context) {
        self.note = self.view.moved(&self.run, event, cx).map(styled(theme::CHEESE));
        self.since_move = Duration::ZERO;
        self.hint = None;
        self.own_result = None;
    }

    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (layout, scene) = (self.view.layout(self.run.now(), area, cx), self.scene(cx));
        frame.render_widget(self.header(), layout.header);
        frame.render_widget(board_border(), layout.board);
        self.view.draw_board(frame, &scene, &layout);
        frame
            .on_clicks(layout.grid.cells().map(|cell| (layout.grid.tile(cell), Input::Cell(cell))));
        let shows_card = self.run.is_finished() && !self.is_looking && !self.is_animating(cx);
        if !(shows_card && layout.card.intersects(layout.panel)) {
            self.view.draw_panel(frame, &scene, &layout);
        }
        if shows_card {
            frame.render_widget(self.card(cx), layout.card);
        }
        let (lines, introduction, news) = match self.is_looking {
            true => (Vec::new(), Vec::new(), Vec::from_iter(self.note.clone())),
            false => (self.run.now().speech(), self.introduction(cx), self.news()),
        };
        let speech = SpeechBubble { lines: &lines, capabilities: cx.capabilities() };
        let messages = Messages { speech, introduction, news };
        frame.render_widget(messages, layout.messages);
    }

    fn help(&self, cx: &Context) -> HelpTopic {
        let tiles = self.view.layout(self.run.now(), cx.area, cx).grid.tiles;
        let legend = Some(Legend { tiles, pieces: self.run.start().pieces_for_help() });
        HelpTopic { title: V::Game::TITLE, rules: V::Game::RULES, legend }
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        let has_motion = cx.has_motion();
        let Animation { frame_time, frames } = self.view.animation(self.run.now(), has_motion);
        let whole = frame_time.saturating_mul(frames);
        (self.since_move < whole)
            .then(|| until_next(if has_motion { frame_time } else { whole }, self.since_move))
    }

    fn tick(&mut self, elapsed: Duration) {
        self.since_move += elapsed;
    }
}
