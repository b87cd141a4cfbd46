//! Draws a grid game: its board and panel, its messages, and its result.

use std::time::Duration;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::layout::PuzzleLayout;
use super::messages::usual_rows;
use super::panel::Panel;
use super::view::{Animation, PuzzleView, Scene};
use crate::content::art::Vignette;
use crate::content::pieces::LegendEntry;
use crate::content::sprites::Sprite;
use crate::content::words::game::GameWords;
use crate::content::words::puzzle::{self, PuzzleWords};
use crate::content::words::room::WELL_FED;
use crate::content::words::{messages, origin, sharing, tricks};
use crate::play::nudge::{Nudge, Preview};
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::progress::rules::new_rules;
use crate::progress::session::{OwnResult, Session};
use crate::rules::Game;
use crate::rules::history::History;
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
    /// It is a copy from [`Self::showing`].
    pub is_looking: bool,
    pub selected_cat: Option<usize>,
    pub is_clock_running: bool,
    /// Says that this is not the player's own game as it stands.
    pub banner: Option<String>,
    /// The first rule of this board that the player has yet to win with.
    pub new_rule: Option<&'static str>,
    /// Empty once there is no such rule.
    legend: Vec<LegendEntry>,
}

impl<V: PuzzleView> PuzzleStage<V> {
    fn hinted_move(&self) -> Option<Move> {
        match self.session.hint() {
            Some(Nudge::Move(hint)) => hint.action,
            _ => self.previewed_move,
        }
    }

    /// A still copy of this stage at another position. An ending there is no result.
    pub fn showing(&self, history: History<V::Game>, banner: &str) -> Self {
        let (session, banner) = (self.session.showing(history), Some(banner.to_owned()));
        let mut stage = Self { session, banner, is_looking: true, ..self.clone() };
        stage.skip_animation();
        stage
    }

    pub fn previewing(&self, preview: &Preview) -> Self {
        let later =
            self.showing(preview.history(&self.run().history), "PREVIEW: you have not moved");
        let note = Some(Span::styled(tricks::caption::<V::Game>(preview), theme::GOOD));
        Self { previewed_move: Some(preview.action), note, ..later }
    }

    fn summary(&self) -> String {
        V::Game::summary(self.run(), self.session.analysis())
    }

    /// Nothing until the game is over, and never in a replay.
    pub fn own_result(&self, cx: &Context) -> Option<OwnResult> {
        (self.session.is_scored() && self.run().is_finished()).then(|| self.session.result(cx))
    }

    /// What stays on the terminal of a game that is over.
    pub fn outcome(&self, cx: &Context) -> Option<Outcome> {
        let own = self.own_result(cx)?;
        let grade = self.session.grade();
        let mut text =
            own.line.unwrap_or(format!("{}: {} {grade}", V::Game::TITLE, self.summary()));
        for line in sharing::who_won(self.run()).as_deref().into_iter().chain(own.streak_note) {
            text += &format!("\n{line}");
        }
        Some(Outcome { text, is_win: self.session.is_won() || self.session.is_well_fed() })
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

    pub fn layout(&self, area: Rect, cx: &Context) -> PuzzleLayout {
        let has_status = !V::status(self.run(), area.width).is_empty();
        self.view.layout(self.run().now(), usual_rows(area.width, has_status), area, cx)
    }

    /// The banner takes the place of where the level came from.
    fn draw_header(&self, frame: &mut Surface, area: Rect) {
        let assisted = self.run().assisted.then(|| "assisted".to_owned());
        let label = self.banner.clone().unwrap_or_else(|| origin::label(&self.run().origin));
        let facts = assisted.into_iter().chain([label]).collect();
        let header = Header { title: V::Game::TITLE, subject: self.run().now().title(), facts };
        frame.render_widget(header, area);
    }

    fn draw_panel(
        &self,
        frame: &mut Surface,
        area: Rect,
        scene: &Scene<V::Game>,
        layout: &PuzzleLayout,
    ) {
        // A tall panel can spare a row above it and below.
        let inner = area.inner(Margin::new(1, u16::from(area.height > 16)));
        let legend = (!self.legend.is_empty()).then(|| {
            Legend::beside(layout.grid.tiles, V::Game::PIECES.sheets, self.legend.clone())
        });
        let panel = Panel {
            facts: V::facts(scene, inner.width),
            par: self.session.par().moves(),
            about_par: if self.session.aims_at_an_exit() { "by one way out" } else { V::Game::PAR },
            is_solving: self.session.is_solving(),
            cats: V::cat_strips(scene),
            legend,
        };
        panel.draw(frame, inner);
    }

    /// The result takes the panel's place if it can. Otherwise it lies over the board, as far from
    /// the mouse as it can be. A win would rather do that than go without its picture.
    fn card_area(&self, card: &Card, layout: &PuzzleLayout, panel: Rect, area: Rect) -> Rect {
        let has_picture = panel.width >= Card::LEAST_WIDTH || !self.session.is_won();
        if has_picture && card.least_height(panel.width) <= panel.height {
            return panel;
        }
        // The speech tells of a loss too, so the headline alone will do, and hides no culprit.
        if !self.session.is_won() && !self.run().now().speech().is_empty() {
            return layout.header;
        }
        let Size { width, height } = card.size_within(area.as_size());
        let (board, mouse) = (layout.board, layout.grid.tile(self.run().now().mouse_at()));
        let is_mouse_high = mouse.y < board.y + board.height / 2;
        let y = if is_mouse_high { board.bottom().saturating_sub(height) } else { board.y };
        let x = (board.x + board.width / 2).saturating_sub(width / 2);
        Rect { x, y, width, height }.clamp(area)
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
}

pub fn styled(style: Style) -> impl Fn(String) -> Span<'static> {
    move |text| Span::styled(text, style)
}

impl<V: PuzzleView> Stage for PuzzleStage<V> {
    type Game = V::Game;

    const PAUSE: Duration = V::PAUSE;

    fn new(session: Session<V::Game>, cx: &mut Context) -> Self {
        let resumed = messages::resumed(session.run().moves_made(), V::Game::MOVE);
        let start = session.run().start();
        let new_rule = new_rules(start, &cx.profile).first().copied();
        let mut legend = if new_rule.is_some() { start.pieces() } else { Vec::new() };
        // These speak for themselves, which leaves room for the rest.
        legend.retain(|piece| !matches!(piece.sprite, Some(Sprite::Mouse | Sprite::Stirring)));
        let mut stage = Self {
            view: V::new(session.run(), cx),
            note: session.is_resumed().then_some(resumed).map(styled(theme::SPOOKY.reversed())),
            session,
            since_move: Duration::ZERO,
            previewed_move: None,
            is_looking: false,
            selected_cat: None,
            is_clock_running: false,
            banner: None,
            new_rule,
            legend,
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
        let speech = if self.is_looking { Vec::new() } else { self.run().now().speech() };
        let (mut layout, scene) = (self.layout(area, cx), self.scene(cx));
        let messages = Messages {
            speech: SpeechBubble { lines: &speech, capabilities: cx.capabilities() },
            lines: self.message_lines(layout.under.width, cx),
        };
        // The board gives way to an unusually long message, unless it is won and no longer needed.
        let message_rows = messages.height(layout.under.width);
        if message_rows > layout.under.height && !self.session.is_won() {
            layout = self.view.layout(self.run().now(), message_rows, area, cx);
        }
        let PuzzleLayout { header, board, grid, under, .. } = layout;
        frame.reserve(under);
        frame.render_widget(layout.has_border().then(board_border), board);
        self.view.draw_board(frame, &scene, &layout);
        frame.on_clicks(grid.cells().map(|cell| (grid.tile(cell), Input::Cell(cell))));

        let [message_area, panel_area] = layout.split_under(message_rows);
        if self.run().is_finished() && !self.is_looking && !self.is_animating(cx) {
            self.draw_header(frame, header);
            let card = self.card(cx);
            let card_area = self.card_area(&card, &layout, panel_area, area);
            frame.render_widget(card, card_area);
        } else if layout.has_panel {
            self.draw_header(frame, header);
            self.draw_panel(frame, panel_area, &scene, &layout);
        } else {
            // A panel that has no rows of its own takes the header's.
            self.draw_panel(frame, header, &scene, &layout);
        }
        frame.render_widget(messages, message_area);
        let banner = self
            .banner
            .as_ref()
            .map(|banner| Span::styled(format!(" {banner} "), theme::GOOD.reversed()));
        frame.render_widget(banner.map(Span::into_right_aligned_line), header);
    }

    fn set_banner(&mut self, banner: String) {
        self.banner = Some(banner);
    }

    fn help(&self, cx: &Context) -> HelpTopic {
        let tiles = self.layout(cx.area, cx).grid.tiles;
        let legend =
            Some(Legend::beside(tiles, V::Game::PIECES.sheets, self.run().start().pieces()));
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
