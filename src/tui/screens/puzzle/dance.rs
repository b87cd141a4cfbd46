//! The lazy cat's victory dance.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::content::art::Pose;
use crate::content::words::speech::Speech;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen, until_next};
use crate::tui::theme;
use crate::tui::widgets::picture::{Drawing, scale_to_fit};
use crate::tui::widgets::speech::SpeechBubble;
use crate::tui::widgets::text::centered_rect;

const CAT: Size = Size::new(44, 16);

pub struct Dance {
    speech: Vec<Speech>,
    elapsed: Duration,
}

impl Dance {
    pub fn new(speech: Vec<Speech>) -> Self {
        Self { speech, elapsed: Duration::ZERO }
    }
}

fn scale(area: Rect, cx: &Context) -> u16 {
    scale_to_fit(CAT, Size::new(area.width, area.height - 6), cx.capabilities()).max(1)
}

/// A light for each step of the dance, lit as far as `step`.
fn dance_floor(step: usize) -> Line<'static> {
    let colours = [theme::CHEESE, theme::SPOOKY, theme::HOUSE_WALL, theme::GOOD];
    let light = |index: usize| match index <= step {
        true => Span::styled("● ", colours[index % colours.len()]),
        false => Span::styled("○ ", theme::FAINT),
    };
    (0..Pose::VARIANTS.len() * Pose::ROUNDS).map(light).collect::<Line>().centered()
}

impl Screen for Dance {
    fn draw(&self, frame: &mut Frame, area: Rect, cx: &Context) {
        let (has_motion, scale) = (cx.settings().motion, scale(area, cx));
        let step = if has_motion {
            (self.elapsed.as_millis() / Pose::HELD_FOR.as_millis()) as usize
        } else {
            0
        };
        let pose = Pose::VARIANTS[step % Pose::VARIANTS.len()];
        let bubble = SpeechBubble { lines: &self.speech, capabilities: cx.capabilities() };
        let gap = u16::from(area.height >= CAT.height + 6);
        let rows = Layout::vertical([
            CAT.height * scale,
            gap,
            1,
            gap,
            gap,
            bubble.height(area.width).max(1 + gap),
        ]);
        let [cat, _, caption, floor, _, text] = rows.flex(Flex::Center).areas(area);

        // Every pose starts from the same corner, so that the cat does not shift.
        let cat = centered_rect(cat, CAT.width * scale, cat.height);
        frame.render_widget(Drawing::new(pose.picture(), cx.capabilities()).scale(scale), cat);
        frame.render_widget(Line::styled(pose.to_string(), theme::TITLE).centered(), caption);
        frame.render_widget(has_motion.then(|| dance_floor(step)), floor);
        let text = text.centered_horizontally(Length(bubble.width()));
        frame.render_widget(bubble, text);
    }

    fn height(&self, area: Rect, cx: &Context) -> u16 {
        CAT.height * scale(area, cx) + 7
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let mute = if cx.settings().sound { "mute" } else { "unmute" };
        [
            (Input::Undo, "undo"),
            (Input::Retry, "retry"),
            (Input::Confirm, "skip"),
            (Input::Mute, mute),
        ]
        .map(|(input, action)| KeyHint::new(input, action, cx))
        .into()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Confirm | Input::Back => Next::Pop,
            Input::Undo | Input::Retry => Next::Reply(Reply::Input(input)),
            _ => Next::Stay,
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        Some(until_next(
            if cx.settings().motion { Pose::HELD_FOR } else { Pose::DANCE },
            self.elapsed,
        ))
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.elapsed += elapsed;
        if self.elapsed >= Pose::DANCE { Next::Pop } else { Next::Stay }
    }

    fn has_music(&self) -> bool {
        true
    }
}
