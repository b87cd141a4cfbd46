//! Asks for CheeseWorld's mode and pace.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cycle;
use super::help::Topic;
use super::world::WorldScreen;
use crate::art;
use crate::rules::grid::Direction;
use crate::rules::world::Mode;
use crate::run::{Pace, Run};
use crate::store::profile::{Change, Setting};
use crate::text::count;
use crate::tui::canvas::{Canvas, centre, entry, inset, take_top};
use crate::tui::field::Field;
use crate::tui::keys::Input;
use crate::tui::screen::{Context, KeyLabel, Next, Screen, key_label};
use crate::tui::theme;

pub struct ModeDialog {
    seed: Option<u64>,
    selected: Mode,
    field: Field,
}

impl ModeDialog {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seed, selected: Mode::Easy, field: Field::new(16, "") }
    }

    fn start(&self, cx: &mut Context) -> Next {
        let run = Run::dealt(self.selected, self.seed.unwrap_or_else(cx.fresh_seed));
        Next::replace(WorldScreen::start(run, cx.settings().pace, cx))
    }

    fn mode_line(&self, mode: Mode) -> Line<'static> {
        let pieces =
            |glyphs: &str| mode.pieces().chars().filter(|&glyph| glyphs.contains(glyph)).count();
        let (cats, traps) = (count(pieces("1234"), "cat"), pieces("^"));
        let contents =
            format!(" {cats:6}  {traps} traps  {} cheese  {:2} barrels", pieces("%"), pieces("#"));
        entry(&format!("{} {mode:6}", mode as usize + 1), mode == self.selected)
            + Span::styled(contents, theme::QUIET)
    }
}

impl Screen for ModeDialog {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let pace = canvas.cx.settings().pace;
        let option = |one: Pace| match one == pace {
            true => Span::styled(format!("[{}]", one.name()), theme::TITLE),
            false => Span::styled(format!(" {} ", one.name()), theme::QUIET),
        };
        let mut lines = Vec::from(Mode::ALL.map(|mode| self.mode_line(mode)));
        lines.extend([
            Line::default(),
            Span::styled("Pace: ", theme::KEY)
                + option(Pace::Live)
                + Span::raw(" ")
                + option(Pace::Turns),
            Line::styled(format!("      {}", pace.about()), theme::QUIET),
            Line::default(),
            self.field.line("Mode: "),
        ]);
        lines.extend(self.field.complaint_lines(52));

        let mut inner = inset(canvas.dialog(centre(area, 58, 18), "CheeseWorld"), 1, 0);
        let cast = centre(take_top(&mut inner, 6), 48, 4);
        for (index, name) in (0..).zip([
            "home",
            "cheese",
            "mouse",
            ["asleep", "stirring", "awake"][self.selected as usize],
        ]) {
            canvas.picture(
                Rect { x: cast.x + 12 * index, width: 12, ..cast },
                &art::TILES_10X4.sheet[name],
            );
        }
        canvas.lines(inner, lines);
    }

    fn keys(&self, _: &Context) -> Vec<KeyLabel> {
        vec![
            key_label("↑↓", "mode"),
            key_label("←→", "pace"),
            key_label("enter", "play"),
            key_label("1-3", "or type a mode"),
            key_label("?", "help"),
            key_label("esc", "back"),
        ]
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input {
            _ if self.field.means_back(&input) => return Next::Pop,
            Input::Move(way @ (Direction::Up | Direction::Down)) => {
                self.field.clear();
                self.selected = Mode::ALL[cycle(self.selected as usize, way, Mode::ALL.len())];
            }
            Input::Move(_) => cx.keep(Change::Set(Setting::Pace(cx.settings().pace.other()))),
            Input::Confirm => match self.field.answer().parse::<Mode>() {
                Err(unknown) if !self.field.is_empty() => self.field.refuse(unknown),
                _ => return self.start(cx),
            },
            _ => {
                self.field.edit(input);
                self.selected = self.field.answer().parse().unwrap_or(self.selected);
            }
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::World)
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }
}
