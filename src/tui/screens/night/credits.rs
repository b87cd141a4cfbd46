//! The curtain call after the true ending: the cast come on one by one.

use std::time::Duration;

use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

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
use crate::tui::widgets::split::is_wide;
use crate::tui::widgets::text::{height, prose};
use crate::tui::widgets::tiles::Tiles;

/// In the order of [`CAST`], whose last line has no sprite.
const SPRITES: [Sprite; CAST.len() - 1] =
    [Sprite::Mouse, Sprite::Asleep, Sprite::Ghost, Sprite::Broom, Sprite::Doll, Sprite::Cheese];
const BOW: Duration = Duration::from_millis(900);
/// From this height there is room for a blank row after each of the cast.
const TALL: u16 = 30;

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

    /// In two columns where they fit, and otherwise as sentences.
    fn cast(shown: usize, area: Rect) -> Paragraph<'static> {
        let longest = CAST.iter().map(|(_, player)| player.len()).max().unwrap_or(0);
        let mut text = Text::default();
        for (part, player) in CAST.into_iter().take(shown) {
            let [part, player] = match is_wide(area) {
                true => [format!("{part:>10}  "), format!("{player:longest$}")],
                false => [format!("{part}: "), player.to_owned()],
            };
            text.push_line(Span::styled(part, theme::STRONG) + Span::raw(player));
            if !is_wide(area) && area.height >= TALL {
                text.push_line("");
            }
        }
        if is_wide(area) { Paragraph::new(text) } else { prose(text) }.centered()
    }
}

impl Screen for Credits {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let TaleWords { title, story, .. } = words::tale(Tale::Credits);
        let (shown, thanks) = (self.shown(cx), prose(story).style(theme::SPOOKY).centered());
        let cast_rows = height(&Self::cast(CAST.len(), area), area.width);
        let thanks_rows = height(&thanks, area.width);
        // The sprites and the gaps have the rows that the text leaves.
        let spare = area.height.saturating_sub(1 + cast_rows + thanks_rows);
        let gap = u16::from(spare > 3);
        let fits = |size: Size| {
            size.width * SPRITES.len() as u16 <= area.width && size.height + 3 * gap <= spare
        };
        let tiles =
            Tiles::choices(&BOARD_SHEETS, cx.capabilities()).find(|tiles| fits(tiles.size()));
        let size = tiles.map_or(Size::ZERO, Tiles::size);
        let rows = Layout::vertical([1, size.height, cast_rows, thanks_rows]);
        let [top, stage, list, bottom] = rows.spacing(gap).flex(Flex::Center).areas(area);

        frame.render_widget(Line::styled(title, theme::TITLE).centered(), top);
        if let Some(tiles) = tiles {
            let spots = Layout::horizontal([size.width; SPRITES.len()]).flex(Flex::Center);
            for (&sprite, &spot) in SPRITES.iter().zip(&*spots.split(stage)).take(shown) {
                frame.render_widget(tiles.sprite(sprite), spot);
            }
        }
        frame.render_widget(Self::cast(shown, area), list);
        frame.render_widget((shown > CAST.len()).then_some(thanks), bottom);
        frame.on_click(area, Input::Confirm);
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
