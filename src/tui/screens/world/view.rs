//! How a CheeseWorld board looks and sounds.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::content::sprites::BOARD_SHEETS;
use crate::play::destination::Destination;
use crate::play::games::night::NightSetup;
use crate::play::games::world::WorldSetup;
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::run::{Pace, Run};
use crate::rules::Game;
use crate::rules::night::Night;
use crate::rules::world::{Ending, Event, SIDE, World};
use crate::sound::Cue;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::input::Input;
use crate::tui::screens::puzzle::layout::PuzzleLayout;
use crate::tui::screens::puzzle::view::{Animation, NextAction, PuzzleView, Scene};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::cat_strips::CatStrips;
use crate::tui::widgets::facts::{cheese_fact, fact};
use crate::tui::widgets::world::{ENDING_FRAMES, WorldBoard};

/// From this level on, a player knows enough for the Night.
const LAST_BASIC_LESSON: usize = 3;
const ABOUT_LIVE: &str = "Live pace: once you move, a second's pause is a wait.";
pub const CELLS: Size = Size::new(SIDE as u16, SIDE as u16);

#[derive(Clone)]
pub struct WorldView;

impl PuzzleView for WorldView {
    type Game = World;

    const PAUSE: Duration = Duration::from_millis(400);

    fn new(_: &Run<World>, _: &Context) -> Self {
        Self
    }

    /// A numbered level has a line of its own, about its idea.
    fn lesson(run: &Run<World>, new_rule: Option<&str>) -> Option<String> {
        let lesson = match run.origin {
            _ if run.pace == Pace::Live && run.moves_made() == 0 => Some(ABOUT_LIVE),
            Origin::Level(number) => Some(World::LEVELS.idea(number)),
            _ => new_rule,
        };
        lesson.map(str::to_owned)
    }

    fn moved(
        &mut self,
        run: &Run<World>,
        event: Option<Event>,
        cx: &mut Context,
    ) -> Option<String> {
        let event = event?;
        let cues = match event.ending {
            Some(Ending::Home) => [Some(Cue::Hooray), None],
            Some(Ending::Trapped) => [Some(Cue::Trap), None],
            Some(Ending::Eaten(_)) => [Some(Cue::Wake), None],
            None => [event.woke.then_some(Cue::Wake), event.ate.then_some(Cue::Cheese)],
        };
        cues.into_iter().flatten().for_each(|cue| cx.sound(cue));
        let is_last = event.ate && event.ending.is_none() && run.now().cheese_left() == 0;
        is_last.then(|| "That was the last cheese: run home!".to_owned())
    }

    fn animation(&self, world: &World, _: bool) -> Animation {
        let frames = if world.is_over() { ENDING_FRAMES as u32 } else { 0 };
        Animation { frame_time: Duration::from_millis(200), frames }
    }

    fn layout(&self, _: &World, message_rows: u16, area: Rect, cx: &Context) -> PuzzleLayout {
        PuzzleLayout::new(&BOARD_SHEETS, CELLS, message_rows, area, cx.capabilities())
    }

    fn draw_board(&self, frame: &mut Surface, scene: &Scene<World>, layout: &PuzzleLayout) {
        let &Scene { run, facing, hint, selected_cat, .. } = scene;
        let ending_frame = scene.animation_frame.unwrap_or(ENDING_FRAMES);
        let board = WorldBoard {
            world: run.now(),
            grid: layout.grid,
            facing,
            hint,
            selected_cat,
            ending_frame,
        };
        frame.render_widget(board, layout.board);
    }

    fn facts(scene: &Scene<World>, width: u16) -> Vec<Line<'static>> {
        let (run, world) = (scene.run, scene.run.now());
        // This counts the last step, home or on to a trap, as par does. `World::beat` does not.
        let mut facts = vec![
            cheese_fact(world.points(), world.cheese_left(), width),
            fact("Beat", Span::styled(run.moves_made().to_string(), theme::STRONG)),
        ];
        if run.pace == Pace::Live {
            facts.push(fact("Clock", if scene.is_clock_running { "running" } else { "stopped" }));
        }
        facts
    }

    fn cat_strips<'a>(scene: &Scene<'a, World>) -> CatStrips<'a> {
        let world = scene.run.now();
        CatStrips { cats: world.cats(), beat: world.beat(), selected: scene.selected_cat }
    }

    fn new_deal(&self, run: &Run<World>, cx: &Context) -> Destination {
        match run.origin {
            Origin::Dealt { recipe, .. } => Destination::play(Run {
                pace: run.pace,
                ..Run::<World>::dealt(recipe, cx.fresh_seed())
            }),
            _ => Destination::game::<World>(WorldSetup::Deal(None)),
        }
    }

    fn side_trip(run: &Run<World>) -> Option<NextAction> {
        matches!(run.origin, Origin::Level(LAST_BASIC_LESSON..)).then(|| NextAction {
            input: Input::Key(Key::Tab),
            action: "the Night",
            destination: Destination::game::<Night>(NightSetup::FloorPlan(None)),
        })
    }
}
