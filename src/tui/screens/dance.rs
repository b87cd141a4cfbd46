//! The lazy cat's victory dance.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::art::{self, DANCE_ROUNDS, POSES};
use crate::rules::world::World;
use crate::tui::canvas::{Canvas, centre, take_top, wrap};
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::theme;
use crate::words;

const STEP: Duration = Duration::from_millis(300);
const STEPS: usize = POSES.len() * DANCE_ROUNDS;
pub const LENGTH: Duration = STEP.saturating_mul(STEPS as u32);
const CAT_WIDTH: u16 = 44;
const CAT_HEIGHT: u16 = 16;

pub struct Dance {
    boast: String,
    elapsed: Duration,
}

impl Dance {
    pub fn new(world: &World) -> Self {
        Self { boast: words::ending(world).concat(), elapsed: Duration::ZERO }
    }

    fn draw_floor(canvas: &mut Canvas, row: Rect, step: usize) {
        let colours = [theme::CHEESE, theme::SPOOKY, theme::HOUSE_WALL, theme::GOOD];
        let light = |index: usize| match index <= step {
            true => Span::styled("● ", colours[index % POSES.len()]),
            false => Span::styled("○ ", theme::FAINT),
        };
        canvas.line(row, (0..STEPS).map(light).collect::<Line>().centered());
    }
}

/// The time from `elapsed` to the next whole multiple of `period`.
pub fn until_next(period: Duration, elapsed: Duration) -> Duration {
    period - Duration::from_nanos((elapsed.as_nanos() % period.as_nanos()) as u64)
}

impl Screen for Dance {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let has_motion = canvas.cx.settings().motion;
        let step =
            if has_motion { (self.elapsed.as_millis() / STEP.as_millis()) as usize } else { 0 };
        let (pose, caption) = POSES[step % POSES.len()];
        let is_large = area.width >= 2 * CAT_WIDTH
            && area.height >= 2 * CAT_HEIGHT + 6
            && canvas.cx.look().has_pixels();
        let scale = 1 + u16::from(is_large);
        let boast = wrap(&self.boast, area.width, theme::CAT);
        let gap = u16::from(area.height >= CAT_HEIGHT + 6);

        let mut rest =
            centre(area, area.width, CAT_HEIGHT * scale + 1 + 3 * gap + boast.len() as u16);
        // Every pose starts from the same corner, so that the cat keeps its place.
        let stage =
            centre(take_top(&mut rest, CAT_HEIGHT * scale), CAT_WIDTH * scale, CAT_HEIGHT * scale);
        canvas.sprite(stage, &art::DANCE[pose], scale);
        take_top(&mut rest, gap);
        canvas.line(take_top(&mut rest, 1), Line::styled(caption, theme::TITLE).centered());
        if has_motion {
            Self::draw_floor(canvas, Rect { height: gap, ..rest }, step);
        }
        take_top(&mut rest, 2 * gap);
        canvas.lines(rest, boast.into_iter().map(Line::centered));
    }

    fn keys(&self, cx: &Context) -> Vec<KeyLabel> {
        vec![
            cx.key_label(Input::Retry, "retry"),
            key_label("enter", "skip"),
            cx.key_label(Input::Mute, if cx.settings().sound { "mute" } else { "unmute" }),
        ]
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Confirm | Input::Back => Next::Pop,
            Input::Undo | Input::Retry => Next::PopWith(input),
            _ => Next::Stay,
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        Some(until_next(if cx.settings().motion { STEP } else { LENGTH }, self.elapsed))
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.elapsed += elapsed;
        if self.elapsed >= LENGTH { Next::Pop } else { Next::Stay }
    }

    fn has_music(&self) -> bool {
        true
    }
}
