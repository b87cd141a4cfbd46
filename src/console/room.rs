//! Cheese Eater in the console. Scripts match the plain transcript to the byte.

use std::io::{self, IsTerminal, Write};

use color_eyre::eyre::Result;

use super::Console;
use super::orders::{EXTRA_WORDS, Order};
use crate::rules::Game;
use crate::rules::room::{self, Event, RoomGame};
use crate::rules::world::Move;
use crate::run::{self, AnyRun, Run};
use crate::start::RoomStart;
use crate::words::{self, Hint, describe};

impl Console {
    pub(super) fn start_room(
        &mut self,
        RoomStart { room, origin, steps }: RoomStart,
    ) -> Result<()> {
        if !self.describe && self.is_interactive && io::stderr().is_terminal() {
            // The transcript has no place for the seed.
            writeln!(io::stderr(), "({})", origin.label())?;
        }
        self.welcome_to_room()?;
        if self.describe {
            self.say(format!(
                "This is {}{}.",
                origin.label(),
                words::par_clause(room::par(&room))
            ))?;
        }
        match if steps.is_some() { steps } else { self.ask_steps()? } {
            Some(steps) => self.room(Run::new(RoomGame::new(room, steps), origin)),
            None => self.thank(),
        }
    }

    pub(super) fn welcome_to_room(&mut self) -> Result<()> {
        self.say("Welcome to the Cheese Eater simulation.")?;
        if self.describe {
            return self.say_all([
                "Move with up, down, left and right. A number after one repeats it.",
                EXTRA_WORDS,
            ]);
        }
        self.say("=".repeat(39))
    }

    fn ask_steps(&mut self) -> Result<Option<usize>> {
        loop {
            self.prompt("Enter the number of steps for this simulation to run: ")?;
            match self.read_line()?.as_deref().map(run::parse_steps).transpose() {
                Ok(Some(steps)) => return Ok(Some(steps)),
                Ok(None) => return self.say("").map(|()| None),
                Err(complaint) => self.say(words::warning(complaint))?,
            }
        }
    }

    pub(super) fn room(&mut self, mut run: Run<RoomGame>) -> Result<()> {
        self.take_turns(&mut run, AnyRun::Room, Self::room_turn)?;
        if self.describe {
            let start = run.history.start();
            let best = room::solve(start.room(), start.steps_left());
            self.say(words::room_lesson(&run, &best, room::par(start.room())))?;
        }
        self.thank()
    }

    fn thank(&mut self) -> Result<()> {
        if !self.describe {
            self.say("=".repeat(50))?;
        }
        self.say("Thank you for running the Cheese Eater simulation.")
    }

    fn room_turn(&mut self, run: &mut Run<RoomGame>) -> Result<bool> {
        // Nobody wants to hear an empty room described until the steps run out.
        let is_over = run.now().is_over() || (self.describe && run.now().is_cleared());
        if is_over || self.wants_board() {
            self.show_room(run.now(), is_over)?;
        }
        if is_over {
            return Ok(false);
        }
        match self.next_order()? {
            None | Some(Order::Quit) => return self.say("").map(|()| false),
            Some(Order::Play(Move::Step(way))) => match run.history.play(way) {
                Ok(Event::Ate) if self.describe => self.say("You eat cheese.")?,
                Ok(_) => {}
                Err(refusal) => self.say(words::warning(refusal))?,
            },
            Some(Order::Play(wait)) => self.say(words::unknown_move(&wait.key().to_string()))?,
            Some(other) => self.assist(other, run, describe::room_overview, Hint::for_room)?,
        }
        Ok(true)
    }

    fn show_room(&mut self, game: &RoomGame, is_over: bool) -> Result<()> {
        self.say_all(["", &words::cheese_count(game)])?;
        match (self.describe, is_over) {
            (false, _) => self.prompt(&game.room().print_room())?,
            (true, false) => self.say_all(describe::room(game))?,
            (true, true) => {}
        }
        match (self.describe, is_over) {
            (_, true) => Ok(()),
            (true, _) => self.prompt("Your move: "),
            (false, _) => self.prompt("Enter the next step you'd like the mouse to take (WASD): "),
        }
    }
}
