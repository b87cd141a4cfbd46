//! Haunted House in the console.

use std::convert::Infallible;

use color_eyre::eyre::Result;

use super::Console;
use crate::map::{Chart, Zoom};
use crate::rules::Game;
use crate::rules::house::{Choice, Refusal, Visit};
use crate::run::{AnyRun, Run};
use crate::start::HouseStart;
use crate::{text, words};

const PAGE_WIDTH: usize = 79;

enum Answer {
    Choice(Choice),
    Undo,
    Redo,
    Quit,
}

impl Console {
    pub(super) fn start_house(
        &mut self,
        HouseStart { house, origin, name }: HouseStart,
    ) -> Result<()> {
        let any_name = |typed: &str| Ok::<_, Infallible>(typed.to_owned());
        match if name.is_some() { name } else { self.ask("What is your name? ", any_name)? } {
            Some(name) => self.house(Run::new(Visit::new(house, &name), origin)),
            None => Ok(()),
        }
    }

    pub(super) fn house(&mut self, mut run: Run<Visit>) -> Result<()> {
        self.say(run.now().welcome())?;
        self.map(run.now())?;
        self.take_turns(&mut run, AnyRun::House, Self::house_turn)?;
        let visit = run.now();
        if let Some(item) = visit.item() {
            self.say("")?;
            let gallery = crate::gallery::Gallery::of(&visit.house);
            if let Some(picture) = gallery.get(item.picture.as_deref()).filter(|_| !self.describe) {
                self.say_all(picture.lines.lines().map(text::printable))?;
            }
            self.say_all([visit.story(), words::backpack(visit), words::game_over(visit)])?;
        }
        self.map(visit)
    }

    fn house_turn(&mut self, run: &mut Run<Visit>) -> Result<bool> {
        let visit = run.now();
        self.say_all([String::new(), format!("{}. {}", visit.room_name(), visit.story())])?;
        for (index, option) in visit.options().into_iter().enumerate() {
            self.say(format!("  {}", words::option(index, option)))?;
        }
        match self
            .ask(&format!("What now, {}? ", visit.name()), |typed| understand(visit, typed))?
        {
            None | Some(Answer::Quit) => return Ok(false),
            Some(Answer::Choice(choice)) => drop(run.history.play(choice)?),
            Some(Answer::Undo) => self.undo(run)?,
            Some(Answer::Redo) => self.redo(run)?,
        }
        Ok(!run.now().is_over())
    }

    fn map(&mut self, visit: &Visit) -> Result<()> {
        let floors = &visit.house.floors;
        let whereabouts = format!("{}, {}", visit.room_name(), floors[visit.room().floor].name);
        if self.describe {
            return self.say(format!("You are here: {whereabouts}."));
        }
        let column =
            floors.iter().map(|floor| floor.plan.width.max(floor.name.len())).max().unwrap_or(0)
                + 2;
        let drawings: Vec<Vec<String>> = (floors.iter().enumerate())
            .map(|(number, floor)| {
                [vec![floor.name.clone()], Chart::new(visit, number, Zoom::NONE).ascii()].concat()
            })
            .collect();
        for side_by_side in drawings.chunks(((PAGE_WIDTH + 2) / column).max(1)) {
            self.say("")?;
            for y in 0..side_by_side.iter().map(Vec::len).max().unwrap_or(0) {
                let cells = side_by_side
                    .iter()
                    .map(|rows| format!("{:column$}", rows.get(y).map_or("", String::as_str)));
                self.say(cells.collect::<String>().trim_end())?;
            }
        }
        self.say(format!("@ is you: {whereabouts}."))
    }
}

/// A command gives way to an option of the same name, but not to a part of one.
fn understand(visit: &Visit, typed: &str) -> Result<Answer, Refusal> {
    let answer = text::plain_answer(typed);
    let is_option = visit.options().iter().any(|(_, words)| text::plain_answer(words) == answer);
    match answer.as_str() {
        "undo" if !is_option => Ok(Answer::Undo),
        "redo" if !is_option => Ok(Answer::Redo),
        "quit" if !is_option => Ok(Answer::Quit),
        _ => visit.choose(typed).map(Answer::Choice),
    }
}
