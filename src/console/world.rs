//! CheeseWorld in the console.

use color_eyre::eyre::Result;

use super::Console;
use super::orders::{EXTRA_WORDS, Order};
use crate::origin::Origin;
use crate::rules::Game;
use crate::rules::world::{self, Ending, Mode, World};
use crate::run::{AnyRun, Pace, Run};
use crate::score::Score;
use crate::words::{self, Hint, describe};
use crate::{art, levels, outside};

impl Console {
    pub(super) fn choose_mode(&mut self, seed: Option<u64>) -> Result<()> {
        match self.ask("Choose a mode (1 easy, 2 normal, 3 hard): ", str::parse::<Mode>)? {
            Some(mode) => self.world(Run::dealt(mode, seed.unwrap_or_else(outside::fresh_seed))),
            None => Ok(()),
        }
    }

    pub(super) fn world(&mut self, mut run: Run<World>) -> Result<()> {
        let par = world::par(run.now());
        self.introduce(&run, par)?;
        loop {
            self.take_turns(&mut run, |run| AnyRun::World(run, Pace::Turns), Self::world_turn)?;
            self.conclude(&run, par)?;
            let is_lost = run.now().ending().is_some_and(|ending| ending != Ending::Home);
            if !is_lost || !self.plays_on(&mut run)? {
                return Ok(());
            }
        }
    }

    fn conclude(&mut self, run: &Run<World>, par: Option<usize>) -> Result<()> {
        if let Some(Ending::Eaten(_)) = run.now().ending() {
            self.dance()?;
        }
        self.say_all(words::ending(run.now()))?;
        self.say(words::world_lesson(run, par))?;
        if !run.now().is_over() {
            return Ok(());
        }
        let score = Score::of_world(run, par);
        self.say(format!("{}.", words::stars(score)))?;
        match run.origin {
            Origin::Daily(date) => self.say(words::daily_line(date, run, par, None)),
            _ => Ok(()),
        }
    }

    fn introduce(&mut self, run: &Run<World>, par: Option<usize>) -> Result<()> {
        self.say(format!("CheeseWorld: {}{}.", run.origin.label(), words::par_clause(par)))?;
        self.say_all(Some(run.now().title()).filter(|title| !title.is_empty()))?;
        if let Origin::Level(number) = run.origin {
            self.say(levels::lesson(number))?;
        }
        self.say("Get home with all the cheese you can. Keep off traps and watched cells.")?;
        if self.describe {
            self.say_all([
                "An awake cat watches its row and column, up to a barrel or a cat.",
                "Directions go round barrels and traps, but do not mind the cats.",
                "Move with up, down, left, right and wait. A number after one repeats it.",
                EXTRA_WORDS,
            ])
        } else {
            self.say_all([
                "@ mouse, H home, % cheese, # barrel, ^ trap, 1-4 a cat that naps that long.",
                EXTRA_WORDS,
            ])
        }
    }

    fn world_turn(&mut self, run: &mut Run<World>) -> Result<bool> {
        let is_over = run.now().is_over();
        if !self.describe {
            self.say("")?;
            self.prompt(&run.now().rows())?;
        }
        if is_over {
            return Ok(false);
        }
        let (asks, is_typed) = (self.wants_board(), self.orders.is_empty());
        if asks {
            self.ask_move(run.now())?;
        }
        let order = self.next_order()?;
        if asks {
            self.end_prompt(is_typed && order.is_some())?;
        }
        match order {
            None | Some(Order::Quit) => return Ok(false),
            Some(Order::Play(action)) => match run.history.play(action) {
                Ok(event) if event.ate => self.say("You eat cheese.")?,
                Ok(_) => {}
                Err(refusal) => self.say(words::warning(refusal))?,
            },
            Some(other) => self.assist(other, run, describe::world_overview, Hint::for_world)?,
        }
        Ok(true)
    }

    fn ask_move(&mut self, world: &World) -> Result<()> {
        self.say_all(describe::world_status(world))?;
        if self.describe {
            self.say_all(describe::world(world))?;
            self.prompt("Your move: ")
        } else {
            self.say(describe::watched_cells(world))?;
            self.prompt(&format!(
                "You are on cell {}. Your move (WASD, or . to wait): ",
                world.mouse()
            ))
        }
    }

    fn dance(&mut self) -> Result<()> {
        let round = art::POSES.map(|(_, caption)| format!("{caption}.")).join(" ");
        if self.describe {
            return self.say(format!(
                "The cat eats the mouse and dances, {} times over. {round}",
                art::DANCE_ROUNDS
            ));
        }
        self.say_all(art::DANCE[art::POSES[0].0].lines.lines().map(str::trim_end))?;
        self.say_all(std::iter::repeat_n(round, art::DANCE_ROUNDS))
    }
}
