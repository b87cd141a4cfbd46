//! The curtain call after the true ending: the cast come on one by one.

use std::time::Duration;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};

use crate::content::sprites::{BOARD_SHEETS, Sprite};
use crate::content::words::campaign::{self as words, CAST, TaleWords};
use crate::play::campaign::Tale;
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::rules::night::Night;
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen, until_next};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::tiles::Tiles;

/// In the order of [`CAST`], whose last line has no sprite.
const SPRITES: [Sprite; CAST.len() - 1] =
    [Sprite::Mouse, Sprite::Asleep, Sprite::Ghost, Sprite::Broom, Sprite::Doll, Sprite::Cheese];
const BOW: Duration = Duration::from_millis(900);
/// The title, the cast and the thanks, with a gap above each.
const TEXT_ROWS: u16 = CAST.len() as u16 + 5;

pub struct Credits {
    /// The board that the player has just left.
    level: usize,
    elapsed: Duration,
}

impl Credits {
    pub fn new(level: usize, cx: &mut Context) -> Self {
        cx.sound(Cue::Hooray);
        Self { level, elapsed: Duration::ZERO }
    }

    /// How many lines of the cast are on. The thanks come after the last.
    fn shown(&self, cx: &Context) -> usize {
        if cx.has_motion() { 1 + self.elapsed.div_duration_f32(BOW) as usize } else { usize::MAX }
    }

    fn tiles(area: Rect, cx: &Context) -> Tiles {
        let cells = Size::new(SPRITES.len() as u16, 1);
        let space = Size::new(area.width, area.height.saturating_sub(TEXT_ROWS));
        let largest = Tiles::largest(&BOARD_SHEETS, cells, space, cx.capabilities());
        largest.unwrap_or(Tiles::new(BOARD_SHEETS[0], cx.capabilities()))
    }
}

impl Screen for Credits {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (tiles, shown) = (Self::tiles(area, cx), self.shown(cx));
        let rows = Layout::vertical([1, tiles.size().height, CAST.len() as u16, 1]);
        let [top, stage, list, bottom] = rows.spacing(1).flex(Flex::Center).areas(area);
        let TaleWords { title, story, .. } = words::tale(Tale::Credits);
        frame.render_widget(Line::styled(title, theme::TITLE).centered(), top);

        let spots = Layout::horizontal([tiles.size().width; SPRITES.len()]).flex(Flex::Center);
        for (&sprite, &spot) in SPRITES.iter().zip(&*spots.split(stage)).take(shown) {
            frame.render_widget(tiles.sprite(sprite), spot);
        }
        let lines = CAST.map(|(part, player)| {
            Span::styled(format!("{part:>10}  "), theme::STRONG) + Span::raw(player)
        });
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let lines = Text::from_iter(lines.into_iter().take(shown));
        frame.render_widget(lines, list.centered_horizontally(Length(width)));
        frame.reserve(bottom);
        if shown > CAST.len() {
            frame.render_widget(Line::styled(story, theme::SPOOKY).centered(), bottom);
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back([KeyHint::new(Input::Confirm, "go on", cx)], cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            Input::Confirm if self.next_tick(cx).is_some() => {
                self.elapsed = BOW * CAST.len() as u32 + BOW;
                Next::Stay
            }
            Input::Confirm | Input::Back => {
                Next::Switch(Destination::game::<Night>(NightSetup::FloorPlan(Some(self.level))))
            }
            _ => Next::Stay,
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        (self.shown(cx) <= CAST.len()).then(|| until_next(BOW, self.elapsed))
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.elapsed += elapsed;
        Next::Stay
    }
}
