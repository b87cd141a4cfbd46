//! The rules of the game in hand, and the keys in force.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::art;
use crate::tui::canvas::{Canvas, centre, take_top, wrap};
use crate::tui::keys::{self, Input};
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::theme;
use crate::tui::views::board_panel;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    General,
    Room,
    World,
    House,
}

pub struct Help(pub Topic);

impl Help {
    fn title_and_rules(&self) -> (&'static str, &'static str) {
        match self.0 {
            Topic::General => (
                "Mousehole",
                "Three small games. Every level dealt can be won, and its par is the shortest win there is. \
                 New to CheeseWorld? Levels teaches it one idea at a time.\n\n\
                 Leave whenever you like: Continue brings you back.",
            ),
            Topic::Room => (
                "Cheese Eater",
                "Eat every cheese before your steps run out. Bumping into a wall costs nothing.\n\n\
                 One star for clearing the room, two within 10% of par, three at par. Undo and hints mark a run as assisted.",
            ),
            Topic::World => (
                "CheeseWorld",
                "Get home, keeping off traps. Each move or wait is a beat. A cat naps, then for 2 beats sees along its \
                 row and column, up to a barrel or a cat; its digit counts down. End a move on a ! and you are eaten. \
                 At live pace, a second's pause is a wait. Stars: home, every cheese, par.",
            ),
            Topic::House => (
                "Haunted House",
                "Choose with the arrows, or type an option's number or any part of its words, then Enter. \
                 You cannot go straight back through a door. Exploring an item ends the game.\n\n\
                 On the map, @ is you, dots are your path, and ? is a room with an ending you have yet to find.",
            ),
        }
    }

    fn keys_in_force(&self, cx: &Context) -> Vec<KeyLabel> {
        let mut keys = match self.0 {
            Topic::House => vec![
                key_label("↑↓", "choose"),
                key_label("tab", "journal"),
                key_label("ctrl-u", "undo"),
                key_label("ctrl-y", "redo"),
                key_label("ctrl-r", "retry"),
                key_label("esc", "back"),
            ],
            _ => vec![
                key_label(&format!("↑←↓→ {}", keys::movement(cx.settings().keys)), "move"),
                cx.key_label(Input::Undo, "undo"),
                cx.key_label(Input::Redo, "redo"),
                cx.key_label(Input::Hint, "hint"),
                cx.key_label(Input::Retry, "retry"),
                cx.key_label(Input::NewDeal, "new deal"),
                cx.key_label(Input::Mute, "mute"),
                key_label(&format!("esc {}", cx.key_label(Input::Back, "").0), "back"),
            ],
        };
        if self.0 == Topic::World {
            keys.splice(
                1..1,
                [key_label("space .", "wait"), cx.key_label(Input::SwitchPace, "pace")],
            );
        }
        keys.extend([key_label("ctrl-c", "quit"), key_label("ctrl-z", "suspend")]);
        keys
    }
}

impl Screen for Help {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        const WIDTH: u16 = 54;
        const KEY_COLUMNS: usize = 3;
        let (title, rules) = self.title_and_rules();
        let mut lines = wrap(rules, WIDTH, theme::TEXT);
        lines.push(Line::default());
        for row in self.keys_in_force(canvas.cx).chunks(KEY_COLUMNS) {
            let spans = row.iter().flat_map(|(key, action)| {
                let width = usize::from(WIDTH) / KEY_COLUMNS - key.chars().count() - 1;
                [
                    Span::styled(key.clone(), theme::KEY),
                    Span::styled(format!(" {action:width$}"), theme::QUIET),
                ]
            });
            lines.push(spans.collect());
        }
        let legend_rows = if self.0 == Topic::World { 5 } else { 0 };
        let mut inner =
            canvas.dialog(centre(area, WIDTH + 4, lines.len() as u16 + legend_rows + 2), title);
        canvas.lines(take_top(&mut inner, lines.len() as u16 + 1), lines);
        if legend_rows > 0 {
            board_panel::legend(canvas, inner, &art::TILES_5X1, 0);
        }
    }

    fn keys(&self, _: &Context) -> Vec<KeyLabel> {
        vec![key_label("esc", "close")]
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if matches!(input, Input::Back | Input::Confirm | Input::Help) {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn help(&self) -> Option<Topic> {
        None
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
