//! A walk through the Haunted House.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::cycle;
use super::help::Topic;
use super::journal::JournalScreen;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::house::{Event, Visit};
use crate::run::AnyRun;
use crate::sound::Cue;
use crate::store::profile::{Change, Journal};
use crate::tui::canvas::{Canvas, centre, entry, take_top, wrap};
use crate::tui::field::Field;
use crate::tui::keys::{Input, Key};
use crate::tui::screen::{Context, KeyLabel, Next, Progress, Screen, key_label};
use crate::tui::session::{Session, Travel};
use crate::tui::theme;
use crate::tui::views::floor_plan::FloorPlans;
use crate::tui::views::house_ending;
use crate::words;

pub struct HouseScreen {
    session: Session<Visit>,
    selected: usize,
    field: Field,
    /// This ending was not in the journal before.
    is_new_ending: bool,
}

impl HouseScreen {
    pub fn new(session: Session<Visit>) -> Self {
        Self { session, selected: 0, field: Field::new(26, ""), is_new_ending: false }
    }

    fn confirm(&mut self, cx: &mut Context) {
        let visit = self.session.now();
        let choice = if self.field.is_empty() {
            Ok(visit.options()[self.selected].0)
        } else {
            visit.choose(self.field.answer())
        };
        match choice.and_then(|choice| self.session.play(choice, cx)) {
            Ok(event) => self.react(Some(event), cx),
            Err(refusal) => self.field.refuse(refusal),
        }
    }

    fn react(&mut self, event: Option<Event>, cx: &mut Context) {
        self.selected = 0;
        self.field.clear();
        let visit = self.session.now();
        if event == Some(Event::Explored) {
            cx.sound(Cue::Ending);
        }
        if let Some(ending) = visit.ending().filter(|_| visit.house.is_built_in()) {
            self.is_new_ending = !cx.profile.journal.has(&visit.house, ending);
            cx.keep(Change::Ending(Journal::entry(&visit.house, ending)));
        }
    }

    /// Edits the answer, and lets the selection follow it.
    fn type_in(&mut self, input: Input) {
        self.field.edit(input);
        let visit = self.session.now();
        let meant = visit.choose(self.field.answer()).ok();
        self.selected = visit
            .options()
            .iter()
            .position(|&(choice, _)| Some(choice) == meant)
            .unwrap_or(self.selected);
    }

    fn draw_walk(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let visit = self.session.now();
        let width = (area.width - 2).min(78);
        let is_arriving = self.session.run.history.moves().is_empty();
        let mut story =
            if is_arriving { wrap(&visit.welcome(), width, theme::SPOOKY) } else { Vec::new() };
        story.extend(wrap(&visit.story(), width, theme::TEXT));
        let mut prompt = vec![self.field.line(&format!("{}> ", visit.name()))];
        prompt.extend(self.field.complaint_lines(width));
        let option = |(index, option)| entry(&words::option(index, option), index == self.selected);
        let options: Vec<Line> = visit.options().into_iter().enumerate().map(option).collect();
        let option_rows = options.len();
        story.truncate(usize::from(area.height).saturating_sub(1 + option_rows + prompt.len()));

        // The words come first. The map has the rest, and keeps its size while they change.
        let needed = (story.len() + option_rows + prompt.len()) as u16;
        let plans = FloorPlans::fitting(
            visit,
            Rect { height: area.height.saturating_sub(1 + needed.max(14)), ..area },
        );
        let mut rest =
            centre(area, plans.size().width.max(width), 1 + plans.size().height + needed.max(14));
        let header = take_top(&mut rest, 1);
        let map_rows = plans.size().height.min(rest.height.saturating_sub(needed));
        plans.draw(canvas, take_top(&mut rest, map_rows));

        let mut rest = centre(rest, width, rest.height);
        let spare = rest.height.saturating_sub(needed);
        take_top(&mut rest, u16::from(spare >= 3));
        canvas.lines(take_top(&mut rest, story.len() as u16 + u16::from(spare >= 1)), story);
        canvas.lines(take_top(&mut rest, option_rows as u16 + u16::from(spare >= 2)), options);
        canvas.lines(rest, prompt);
        header
    }
}

impl Screen for HouseScreen {
    fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let visit = self.session.now();
        let header = if visit.is_over() {
            house_ending::draw(canvas, area, visit)
        } else {
            self.draw_walk(canvas, area)
        };
        let tally =
            visit.house.is_built_in().then(|| canvas.cx.profile.journal.tally(&visit.house));
        let facts = match (visit.is_over(), self.is_new_ending) {
            (true, true) => [Some("New!".to_owned()), tally],
            (true, false) => [None, tally],
            (false, _) => [Some("backpack: empty".to_owned()), tally.filter(|_| area.width >= 78)],
        };
        canvas.header(
            header,
            &visit.house.title,
            visit.room_name(),
            &facts.into_iter().flatten().collect::<Vec<_>>(),
        );
    }

    fn keys(&self, cx: &Context) -> Vec<KeyLabel> {
        let keys = match self.session.now().is_over() {
            true => vec![
                cx.key_label(Input::Retry, "go in again"),
                cx.key_label(Input::Undo, "put it back"),
                key_label("tab", "journal"),
            ],
            false => vec![
                key_label("↑↓", "choose"),
                key_label("enter", "do it"),
                key_label("a-z 1-9", "or type"),
                key_label("ctrl-u", "undo"),
            ],
        };
        [keys, vec![key_label("?", "help"), key_label("esc", "back")]].concat()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        // As at any prompt, Ctrl-U first clears what is typed.
        if input == Input::Undo && !self.field.is_empty() {
            self.field.clear();
            return Next::Stay;
        }
        match self.session.travel(&input, cx) {
            Some(Travel::Forward(event)) => self.react(Some(event), cx),
            Some(Travel::Back) => self.react(None, cx),
            Some(Travel::Stuck(why)) => self.field.refuse(why),
            None => match (input, self.session.now().is_over()) {
                (Input::Back, _) => return Next::Pop,
                (Input::Other(Key::Tab), _) => return Next::push(JournalScreen::new(cx)),
                (Input::NewDeal, true) => return self.input(Input::Retry, cx),
                (_, true) => {}
                (Input::Confirm, _) => self.confirm(cx),
                (Input::Move(way @ (Direction::Up | Direction::Down)), _) => {
                    self.field.clear();
                    self.selected = cycle(self.selected, way, self.session.now().options().len());
                }
                (input, _) => self.type_in(input),
            },
        }
        Next::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::House)
    }

    fn field(&self) -> Option<&Field> {
        (!self.session.now().is_over()).then_some(&self.field)
    }

    fn progress(&self, _: &Context) -> Option<Progress> {
        let visit = self.session.now();
        let result = visit.is_over().then(|| {
            format!(
                "{}: {}\n{}",
                visit.house.title,
                words::game_over(visit),
                words::backpack(visit)
            )
        });
        Some(self.session.progress(AnyRun::House, result))
    }
}
