//! How a board of the Night looks and sounds.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::content::board_frame::BoardFrame;
use crate::content::floor_colours;
use crate::content::pieces::night::item_rule;
use crate::content::sprites::BOARD_SHEETS;
use crate::content::words;
use crate::content::words::describe::night as describe;
use crate::play::campaign::CAMPAIGN;
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::origin::Origin;
use crate::play::run::Run;
use crate::rules::Game;
use crate::rules::night::{BeatEvent, Ending, Event, Move, Mover, Night};
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::screens::puzzle::layout::PuzzleLayout;
use crate::tui::screens::puzzle::view::{Animation, PuzzleView, Scene};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::cat_strips::CatStrips;
use crate::tui::widgets::facts::{cheese_fact, fact};
use crate::tui::widgets::night::NightBoard;
use crate::tui::widgets::tiles::arrow;
use crate::tui::widgets::trail::Footprint;

const FRAME: Duration = Duration::from_millis(55);

#[derive(Clone)]
pub struct NightView {
    floor: [Color; 2],
    /// The board before the last move and after it, and the animation's frames between them.
    before: Night,
    after: Night,
    frames: Vec<BoardFrame>,
    /// Empty, except for a move that is only looked at.
    pub trail: Vec<Footprint>,
}

impl PuzzleView for NightView {
    type Game = Night;

    const PAUSE: Duration = Duration::from_millis(450);

    fn new(run: &Run<Night>, _: &Context) -> Self {
        let room =
            if let Origin::Level(level) = run.origin { CAMPAIGN.room_of(level) } else { None };
        Self {
            floor: room.map_or(theme::FLOOR, |room| floor_colours::of(room).map(Color::from_u32)),
            before: run.now().clone(),
            after: run.now().clone(),
            frames: Vec::new(),
            trail: Vec::new(),
        }
    }

    fn moved(
        &mut self,
        run: &Run<Night>,
        event: Option<Event>,
        cx: &mut Context,
    ) -> Option<String> {
        self.before = std::mem::replace(&mut self.after, run.now().clone());
        self.frames.clear();
        let event = event?;
        self.frames = BoardFrame::frames(&self.before, &event.beat_events);
        let ending = event.ending.map(|ending| match ending {
            Ending::Home => Cue::Hooray,
            Ending::Trapped => Cue::Trap,
            Ending::Eaten(_) => Cue::Wake,
            Ending::Swept | Ending::Spooked => Cue::Ending,
        });
        let mut cues: Vec<_> = event.beat_events.iter().filter_map(cue).chain(ending).collect();
        cues.dedup();
        for cue in cues {
            cx.sound(cue);
        }
        let can_go_on = |action| {
            self.after.clone().play(action).is_ok() && self.after.loss_by(action).is_none()
        };
        let is_cornered = event.ending.is_none() && !Move::ALL.into_iter().any(can_go_on);
        if is_cornered {
            return Some("Every move loses from here. Undo is free.".to_owned());
        }
        let taken = self.after.carried().filter(|&item| self.before.carried() != Some(item));
        taken.map(|item| item_rule(item).to_owned())
    }

    fn animation(&self, board: &Night, has_motion: bool) -> Animation {
        // An ending is held for a moment, so that it is seen before anything covers it.
        let held = match board.ending() {
            None => 0,
            Some(Ending::Eaten(_)) => 20,
            Some(_) => 10,
        };
        let moving = if has_motion { self.frames.len() as u32 } else { 0 };
        Animation { frame_time: FRAME, frames: moving + held }
    }

    fn layout(&self, board: &Night, message_rows: u16, area: Rect, cx: &Context) -> PuzzleLayout {
        let cells = Size::new(board.width() as u16, board.height() as u16);
        PuzzleLayout::new(&BOARD_SHEETS, cells, message_rows, area, cx.capabilities())
    }

    fn draw_board(&self, frame: &mut Surface, scene: &Scene<Night>, layout: &PuzzleLayout) {
        let &Scene { facing, hint, selected_cat, .. } = scene;
        let in_motion = scene.animation_frame.and_then(|index| self.frames.get(index));
        let board = if in_motion.is_some() { &self.before } else { scene.run.now() };
        let (grid, floor, trail) = (layout.grid, self.floor, &self.trail);
        frame.render_widget(
            NightBoard { board, in_motion, grid, floor, facing, hint, selected_cat, trail },
            layout.board,
        );
    }

    fn facts(scene: &Scene<Night>, width: u16) -> Vec<Line<'static>> {
        let (start, board) = (scene.run.start(), scene.run.now());
        let mut facts = vec![
            cheese_fact(start.cheese_left() - board.cheese_left(), board.cheese_left(), width),
            fact("Beat", Span::styled(scene.run.moves_made().to_string(), theme::STRONG)),
        ];
        facts.extend((!board.items().is_empty()).then(|| carried_fact(board, width)));
        facts.extend(ghost_facts(board, width).into_iter().flatten());
        facts
    }

    fn cat_strips<'a>(scene: &Scene<'a, Night>) -> CatStrips<'a> {
        let board = scene.run.now();
        CatStrips { cats: board.cats(), beat: board.beat(), selected: scene.selected_cat }
    }

    fn new_deal(&self, run: &Run<Night>, cx: &Context) -> Destination {
        Destination::game::<Night>(match run.origin {
            Origin::Dealt { recipe, .. } => NightSetup::Deal(recipe, cx.fresh_seed()),
            _ => NightSetup::Endless,
        })
    }

    fn afterword(run: &Run<Night>) -> Option<String> {
        let (Origin::Level(level), Some(Ending::Home)) = (&run.origin, run.now().ending()) else {
            return None;
        };
        Some(words::night::win_line(*level, run.now()).to_owned())
    }
}

/// Where the ghost drifts next, and a second line about it.
fn ghost_facts(board: &Night, width: u16) -> Option<[Line<'static>; 2]> {
    let about = about_ghost(board);
    if board.is_ghost_still() && !board.is_over() {
        return Some([fact("Ghost", Span::styled("solid", theme::SPOOKY)), fact("", about)]);
    }
    let drift = board.next_drift()?;
    let style = if drift.beats == 1 { theme::DANGER } else { theme::SPOOKY };
    let forecast = match drift.direction {
        Some(direction) => Span::styled(format!("{} in {}", arrow(direction), drift.beats), style),
        None => Span::styled("hovers", theme::SPOOKY),
    };
    // A move changes where the ghost heads, so the forecast says what it assumes.
    let condition = Span::styled(" if you wait", theme::QUIET);
    let whole = fact("Ghost", forecast.clone() + condition.clone());
    Some(if whole.width() <= width.into() {
        [whole, fact("", about)]
    } else {
        [fact("Ghost", forecast), condition + Span::raw(format!(" {about}"))]
    })
}

/// What the ghost's sprite hides, such as "on cheese", or else that it heads for the doll.
fn about_ghost(board: &Night) -> String {
    let Some(at) = board.ghost() else { return String::new() };
    match describe::layers(board, at)[1..].join(" on ") {
        names if !names.is_empty() => format!("on {names}"),
        _ if board.is_doll_chased() => "after doll".to_owned(),
        _ => String::new(),
    }
}

fn carried_fact(board: &Night, width: u16) -> Line<'static> {
    let Some(item) = board.carried() else { return fact("Item", "none") };
    let named = |name| fact("Item", Span::styled(name, theme::STRONG));
    let long = named(item.long_name());
    if long.width() <= width.into() { long } else { named(item.name()) }
}

fn cue(beat_event: &BeatEvent) -> Option<Cue> {
    Some(match *beat_event {
        BeatEvent::Moved(movement) => match movement.who {
            _ if movement.from.distance(movement.to) > 1 => Cue::Wet,
            Mover::Mouse => return None,
            Mover::Crate => Cue::Crate,
            Mover::Doll => Cue::Doll,
            Mover::Broom => Cue::Broom,
            Mover::Ghost => Cue::Ghost,
        },
        BeatEvent::Pulled(_) => Cue::Crate,
        BeatEvent::Wrapped { .. } | BeatEvent::Swapped { .. } => Cue::Swap,
        BeatEvent::Took(..) => Cue::Take,
        BeatEvent::Left(..) => return None,
        BeatEvent::Turned(..) => Cue::Mirror,
        BeatEvent::Ate(_) => Cue::Cheese,
        BeatEvent::HoleOpened => Cue::Hole,
        BeatEvent::TrapSprung(..) => Cue::Trap,
        BeatEvent::Woke(_) => Cue::Wake,
    })
}
