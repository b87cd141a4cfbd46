//! Draws a grid game: its board and panel, its messages, and its result.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::view::{Animation, PuzzleView, Scene};
use crate::content::art::Vignette;
use crate::content::words::game::GameWords;
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::room::WELL_FED;
use crate::content::words::{messages, origin, sharing, tricks};
use crate::play::nudge::{Nudge, Preview};
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::progress::session::{OwnResult, Session};
use crate::rules::Game;
use crate::rules::world::Move;
use crate::sound::Cue;
use crate::text::count;
use crate::tui::autosave::Outcome;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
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
    pub session: Session<V::Game>,
    pub view: V,
    pub since_move: Duration,
    /// Cleared by the next move.
    pub note: Option<Span<'static>>,
    /// The move to mark, on a stage that shows a preview and not the real board.
    previewed_move: Option<Move>,
    /// Its last move is only being looked at, so an ending is no result.
    is_looking: bool,
    pub selected_cat: Option<usize>,
    pub is_clock_running: bool,
}

impl<V: PuzzleView> PuzzleStage<V> {
    fn hinted_move(&self) -> Option<Move> {
        match self.session.hint() {
            Some(Nudge::Move(hint)) => hint.action,
            _ => self.previewed_move,
        }
    }

    /// A copy of this stage, played on to a preview's position.
    pub fn previewing(&self, preview: &Preview, cx: &mut Context) -> Self {
        let mut stage = self.clone();
        stage.session = self.session.showing(preview.history(&self.run().history));
        stage.moved(None, cx);
        stage.skip_animation();
        stage.previewed_move = Some(preview.action);
        stage.note = Some(Span::styled(tricks::caption::<V::Game>(preview), theme::GOOD));
        stage
    }

    /// A copy of this stage after one more move, or with the reason why that is refused.
    pub fn looking_at(&self, step: Move) -> Self {
        let mut stage = Self { is_looking: true, ..self.clone() };
        stage.skip_animation();
        let mut history = self.run().history.clone();
        let played = V::Game::action_for(step).map(|action| history.play(action));
        stage.session = self.session.showing(history);
        stage.note = played.map(|played| match played {
            Ok(event) => Span::styled(stage.view.looked(stage.session.run(), event), theme::GOOD),
            Err(refusal) => Span::styled(messages::warning(refusal), theme::DANGER),
        });
        stage
    }

    fn summary(&self) -> String {
        V::Game::summary(self.run(), self.session.analysis())
    }

    /// Nothing until the game is over, and never in a replay.
    fn own_result(&self, cx: &Context) -> Option<OwnResult> {
        (self.session.is_scored() && self.run().is_finished()).then(|| self.session.result(cx))
    }

    /// What stays on the terminal of a game that is over.
    pub fn outcome(&self, cx: &Context) -> Option<Outcome> {
        let own = self.own_result(cx)?;
        let is_well_fed = self.session.is_well_fed();
        let grade = puzzle::grade(self.run(), self.session.par());
        let grade = if is_well_fed { WELL_FED } else { &grade };
        let mut text =
            own.line.unwrap_or(format!("{}: {} {grade}", V::Game::TITLE, self.summary()));
        for line in sharing::who_won(self.run()).as_deref().into_iter().chain(own.streak_note) {
            text += &format!("\n{line}");
        }
        Some(Outcome { text, is_win: self.session.is_won() || is_well_fed })
    }

    /// Whether the last move is still being animated.
    pub fn is_animating(&self, cx: &Context) -> bool {
        self.next_frame(cx).is_some()
    }

    pub fn skip_animation(&mut self) {
        self.since_move = Duration::from_secs(60);
    }

    fn scene(&self, cx: &Context) -> Scene<'_, V::Game> {
        let Animation { frame_time, frames } =
            self.view.animation(self.run().now(), cx.has_motion());
        let frame = self.since_move.div_duration_f32(frame_time) as u32;
        let mut facing = None;
        for &action in self.run().history.moves().iter().rev() {
            if let Move::Step(direction) = V::Game::step_for(action) {
                facing = Some(direction);
                break;
            }
        }
        Scene {
            run: self.run(),
            facing,
            hint: self.hinted_move(),
            selected_cat: self.selected_cat,
            animation_frame: (cx.has_motion() && frame < frames).then_some(frame as usize),
            is_clock_running: self.is_clock_running,
        }
    }

    fn header(&self) -> Header<'_> {
        let par = match self.session.is_solving() {
            true => Some("solving...".to_owned()),
            false => self.session.par().moves().map(|par| format!("par {par}")),
        };
        let assisted = self.run().assisted.then(|| "assisted".to_owned());
        let facts = [assisted, Some(origin::label(&self.run().origin)), par];
        let facts = facts.into_iter().flatten().collect();
        Header { title: V::Game::TITLE, subject: self.run().now().title(), facts }
    }

    fn card(&self, cx: &Context) -> Card {
        let score = self.session.score();
        let is_well_fed = self.session.is_well_fed();
        let (picture, headline) =
            if is_well_fed { (Vignette::Cheer, WELL_FED) } else { self.run().now().headline() };
        let own = self.own_result(cx);
        let best = own.as_ref().and_then(|own| own.best).filter(|best| best.beats(score));
        let best = best.map(|best| {
            let stars = self.session.par().moves().filter(|_| puzzle::has_stars(self.run()));
            let stars = stars.map(|_| puzzle::star_bar(best.stars) + " ");
            format!("Your best: {}{}", stars.unwrap_or_default(), count(best.moves, V::Game::MOVE))
        });
        let advice =
            self.session.par().moves().and_then(|par| V::Game::advice(self.run(), score, par));
        let mut text = Text::styled(self.summary(), theme::STRONG);
        let winner = own.as_ref().and_then(|_| sharing::who_won(self.run()));
        let note = own.and_then(|own| own.streak_note.map(str::to_owned).or(own.opened));
        let more = best.or(advice).filter(|_| winner.is_none() && note.is_none());
        text.extend(winner.map(|winner| Line::styled(winner, theme::TITLE)));
        text.extend(note.map(|note| Line::styled(note, theme::SPOOKY.not_bold())));
        text.extend(more.map(|more| Line::styled(more, theme::QUIET.not_bold())));
        let stars = puzzle::starred(self.run(), self.session.par()).map(|score| score.stars);
        Card {
            picture,
            headline,
            stars: stars.filter(|_| !is_well_fed),
            assisted: score.assisted,
            text,
            capabilities: cx.capabilities(),
        }
    }

    fn introduction(&self, cx: &Context) -> Vec<Span<'static>> {
        if self.run().is_finished() || self.previewed_move.is_some() {
            return Vec::new();
        }
        if let Some(clue) = self.session.clue() {
            let reminder = self.session.hint().is_none().then(|| tricks::clue::<V::Game>(clue));
            return Vec::from_iter(reminder.map(styled(theme::GOOD.not_bold())));
        }
        let to_beat = sharing::to_beat(self.run(), self.session.par()).map(styled(theme::TITLE));
        let lesson = self.view.introduction(self.run(), cx).into_iter().map(styled(theme::TEXT));
        to_beat.into_iter().chain(lesson).collect()
    }

    /// Oldest first.
    fn news(&self, cx: &Context) -> Vec<Span<'static>> {
        let hint = match self.session.hint() {
            Some(nudge) => Some(tricks::nudge(nudge, self.run().start(), self.session.par())),
            None => self.session.awaits_hint().then(|| "Thinking...".to_owned()),
        };
        let hint = hint.map(styled(theme::GOOD));
        let [first, second] = if self.run().is_finished() {
            let own = self.own_result(cx).and_then(|own| own.line).map(styled(theme::STRONG));
            [V::afterword(self.run()).map(styled(theme::SPOOKY)), hint.or(own)]
        } else {
            let caveat = V::Game::caveat(self.run().start(), self.session.analysis());
            [caveat.filter(|_| !self.session.is_solving()).map(styled(theme::KEY)), hint]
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

    fn new(session: Session<V::Game>, cx: &mut Context) -> Self {
        let resumed = messages::resumed(session.run().moves_made(), V::Game::MOVE);
        let mut stage = Self {
            view: V::new(session.run(), cx),
            note: session.is_resumed().then_some(resumed).map(styled(theme::SPOOKY)),
            session,
            since_move: Duration::ZERO,
            previewed_move: None,
            is_looking: false,
            selected_cat: None,
            is_clock_running: false,
        };
        stage.skip_animation();
        stage
    }

    fn session(&self) -> &Session<V::Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<V::Game> {
        &mut self.session
    }

    fn moved(&mut self, event: Option<<V::Game as Game>::Event>, cx: &mut Context) {
        if event.is_some() && self.session.is_well_fed() {
            cx.sound(Cue::Hooray);
        }
        self.note = self.view.moved(self.session.run(), event, cx).map(styled(theme::CHEESE));
        self.since_move = Duration::ZERO;
    }

    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (layout, scene) = (self.view.layout(self.run().now(), area, cx), self.scene(cx));
        frame.render_widget(self.header(), layout.header);
        frame.render_widget(board_border(), layout.board);
        self.view.draw_board(frame, &scene, &layout);
        frame
            .on_clicks(layout.grid.cells().map(|cell| (layout.grid.tile(cell), Input::Cell(cell))));
        let shows_card = self.run().is_finished() && !self.is_looking && !self.is_animating(cx);
        if !(shows_card && layout.card.intersects(layout.panel)) {
            self.view.draw_panel(frame, &scene, &layout);
        }
        if shows_card {
            frame.render_widget(self.card(cx), layout.card);
        }
        let (lines, introduction, news) = match self.is_looking {
            true => (Vec::new(), Vec::new(), Vec::from_iter(self.note.clone())),
            false => (self.run().now().speech(), self.introduction(cx), self.news(cx)),
        };
        let speech = SpeechBubble { lines: &lines, capabilities: cx.capabilities() };
        let messages = Messages { speech, introduction, news };
        frame.render_widget(messages, layout.messages);
    }

    fn help(&self, cx: &Context) -> HelpTopic {
        let tiles = self.view.layout(self.run().now(), cx.area, cx).grid.tiles;
        let legend = Some(Legend { tiles, pieces: self.run().start().pieces_for_help() });
        HelpTopic { title: V::Game::TITLE, rules: V::Game::RULES, legend }
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        let has_motion = cx.has_motion();
        let Animation { frame_time, frames } = self.view.animation(self.run().now(), has_motion);
        let whole = frame_time.saturating_mul(frames);
        (self.since_move < whole)
            .then(|| until_next(if has_motion { frame_time } else { whole }, self.since_move))
    }

    fn tick(&mut self, elapsed: Duration) {
        self.since_move += elapsed;
    }
}
