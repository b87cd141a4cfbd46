//! The lazy cat's victory dance.

use std::time::Duration;

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Padding;
use strum::VariantArray;

use super::keys;
use super::layout::MESSAGE_ROWS;
use super::stage::PuzzleStage;
use super::view::PuzzleView;
use crate::content::art::Pose;
use crate::content::words::puzzle::PuzzleWords;
use crate::play::puzzle::Puzzle;
use crate::rules::games::Kind;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Reply, Screen, until_next};
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::picture::{Drawing, scale_to_fit};
use crate::tui::widgets::speech::SpeechBubble;
use crate::tui::widgets::text::{centered_rect, dialog};

const CAT: Size = Size::new(44, 16);
const SMALL_CAT: Size = Size::new(22, 11);

pub struct Dance<V: PuzzleView> {
    stage: PuzzleStage<V>,
    elapsed: Duration,
}

impl<V: PuzzleView> Dance<V> {
    pub fn new(stage: PuzzleStage<V>) -> Self {
        Self { stage, elapsed: Duration::ZERO }
    }

    fn step(&self, cx: &Context) -> usize {
        let elapsed = if cx.has_motion() { self.elapsed } else { Duration::ZERO };
        (elapsed.as_millis() / Pose::HELD_FOR.as_millis()) as usize
    }

    fn pose(&self, cx: &Context) -> Pose {
        Pose::VARIANTS[self.step(cx) % Pose::VARIANTS.len()]
    }

    fn draw_alone(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let speech = self.stage.run().now().speech();
        let bubble = SpeechBubble { lines: &speech, capabilities: cx.capabilities() };
        let gap = u16::from(area.height >= CAT.height + 6);
        let text_rows = bubble.height(area.width).max(1 + gap);
        let space = Size::new(area.width, area.height.saturating_sub(text_rows + gap));
        let rows = Layout::vertical([
            (self.cat(space, cx).1.height + 2 + gap).min(space.height),
            text_rows,
        ]);
        let [floor, text] = rows.spacing(gap).flex(Flex::Center).areas(area);
        self.draw_cat(frame, floor, cx);
        let text = text.centered_horizontally(Length(bubble.width()));
        frame.render_widget(bubble, text);
    }

    /// In the place of the result's card.
    fn draw_beside_board(&self, frame: &mut Surface, card: Rect, area: Rect, cx: &Context) {
        self.stage.draw(frame, area, cx);
        let block = dialog(self.stage.run().now().headline().1).padding(Padding::ZERO);
        frame.cover(card);
        frame.render_widget(&block, card);
        self.draw_cat(frame, block.inner(card), cx);
    }

    /// The largest that leaves two rows of `space` free, and the size that all its poses fit in.
    fn cat(&self, space: Size, cx: &Context) -> (Drawing<'static>, Size) {
        let space = Size { height: space.height.saturating_sub(2), ..space };
        let (picture, size) = match scale_to_fit(CAT, space, cx.capabilities()) {
            0 => (self.pose(cx).small_picture(), SMALL_CAT),
            _ => (self.pose(cx).picture(), CAT),
        };
        let scale = scale_to_fit(size, space, cx.capabilities()).max(1);
        let drawing = Drawing::new(picture, cx.capabilities()).scale(scale);
        (drawing, Size::new(size.width * scale, size.height * scale))
    }

    /// With its caption and the dance floor, as far as there are rows for them.
    fn draw_cat(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (drawing, size) = self.cat(area.as_size(), cx);
        let whole = centered_rect(area, area.width, size.height + 3);
        let [cat, caption, floor] =
            Layout::vertical([Min(size.height), Length(1), Length(1)]).areas(whole);
        // Every pose starts from the same corner, so that the cat does not shift.
        frame.render_widget(drawing, centered_rect(cat, size.width, cat.height));
        let words = Line::styled(self.pose(cx).to_string(), theme::TITLE).centered();
        frame.render_widget((words.width() <= caption.width.into()).then_some(words), caption);
        let gap = if area.width >= CAT.width { " " } else { "" };
        frame.render_widget(cx.has_motion().then(|| dance_floor(self.step(cx), gap)), floor);
    }
}

/// A light for each step of the dance, lit as far as `step`.
fn dance_floor(step: usize, gap: &str) -> Line<'static> {
    let colours = [theme::CHEESE, theme::SPOOKY, theme::HOUSE_WALL, theme::GOOD];
    let light = |index: usize| match index <= step {
        true => Span::styled(format!("●{gap}"), colours[index % colours.len()]),
        false => Span::styled(format!("○{gap}"), theme::FAINT),
    };
    (0..Pose::VARIANTS.len() * Pose::ROUNDS).map(light).collect::<Line>().centered()
}

impl<V: PuzzleView> Screen for Dance<V> {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let layout = self.stage.layout(area, cx);
        let [_, card] = layout.split_under(MESSAGE_ROWS);
        let has_room = card.width >= SMALL_CAT.width + 2 && card.height >= SMALL_CAT.height + 2;
        // In CheeseWorld the dance is the ending, so it gets the whole window.
        match has_room && V::Game::KIND != Kind::World {
            true => self.draw_beside_board(frame, card, area, cx),
            false => self.draw_alone(frame, area, cx),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let mut keys = keys::after_play::<V::Game>("skip", false, cx);
        keys.push(KeyHint::new(
            Input::Mute,
            if cx.settings().sound { "mute" } else { "unmute" },
            cx,
        ));
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Confirm | Input::Back => Next::Pop,
            Input::Undo | Input::Retry | Input::Hint => Next::Reply(Reply::Input(input)),
            _ => Next::Stay,
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        Some(until_next(if cx.has_motion() { Pose::HELD_FOR } else { Pose::DANCE }, self.elapsed))
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.elapsed += elapsed;
        if self.elapsed >= Pose::DANCE { Next::Pop } else { Next::Stay }
    }

    fn properties(&self) -> Properties<'_> {
        Properties { has_music: true, ..Properties::default() }
    }
}
