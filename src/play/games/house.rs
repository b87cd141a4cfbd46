//! Haunted House in play.

use std::convert::Infallible;
use std::sync::Arc;

use super::{AnyRun, AnySetup, GameId, Listed};
use crate::play::origin::Origin;
use crate::play::playable::{Playable, StartError, StartFields};
use crate::play::run::Run;
use crate::rules::Game;
use crate::rules::house::{Choice, House, Visit};

pub enum HouseSetup {
    Walk(VisitSetup),
    Journal,
}

/// A house to play, and the player's name if it is known.
#[derive(Clone)]
pub struct VisitSetup {
    pub house: Arc<House>,
    pub origin: Origin<Visit>,
    pub name: Option<String>,
}

impl VisitSetup {
    pub fn built_in(name: Option<String>) -> Self {
        Self { house: House::built_in(), origin: Origin::BuiltIn, name }
    }

    pub fn run(&self, name: &str) -> Run<Visit> {
        Run::new(Visit::new(self.house.clone(), name), self.origin.clone())
    }
}

impl Listed for Visit {
    fn any_run(run: Run<Self>) -> AnyRun {
        AnyRun::House(run)
    }

    fn any_setup(setup: HouseSetup) -> AnySetup {
        AnySetup::House(setup)
    }
}

impl Playable for Visit {
    const ID: GameId = GameId::House;

    type Recipe = Infallible;
    type Setup = HouseSetup;

    fn write_start(&self) -> StartFields {
        let level = (!self.house.is_built_in()).then(|| self.house.source.clone());
        StartFields { level, steps: None, name: Some(self.name().to_owned()) }
    }

    fn read_start(fields: StartFields) -> Result<Self, StartError> {
        let house = match fields.level {
            Some(_) => Arc::new(fields.level(str::parse)?),
            None => House::built_in(),
        };
        let name = fields.name.filter(|name| !name.trim().is_empty());
        Ok(Self::new(house, &name.ok_or(StartError::Missing("name"))?))
    }

    fn write_moves(&self, moves: &[Choice]) -> Vec<String> {
        let mut visit = self.clone();
        let option_name = |&choice| {
            let words = visit.options().iter().find(|(option, _)| *option == choice)?.1.to_owned();
            visit.play(choice).ok().map(|_| words)
        };
        moves.iter().map_while(option_name).collect()
    }

    fn read_moves(&self, line: &str) -> Result<Vec<Choice>, String> {
        self.choose_recorded(line).map(|choice| vec![choice]).map_err(|refusal| refusal.to_string())
    }
}
