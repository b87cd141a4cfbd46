//! A hint that shows a later position in place of the real board, until the next key.

use ratatui::layout::Rect;

use super::stage::PuzzleStage;
use super::view::PuzzleView;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Reply, Screen};
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;

pub struct PreviewScreen<V: PuzzleView>(pub PuzzleStage<V>);

impl<V: PuzzleView> Screen for PreviewScreen<V> {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.0.draw(frame, area, cx);
        frame.on_click(area, Input::Back);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Input::Hint, "next move", cx),
            KeyHint::new(Input::Back, "your board", cx),
        ]
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Hint => Next::Reply(Reply::Input(input)),
            _ => Next::Reply(Reply::Input(Input::Dismiss)),
        }
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        None
    }
}
