//! The Haunted House's options.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use color_eyre::eyre::Result;

use super::level;
use crate::content::gallery::Gallery;
use crate::play::games::house::{Doorstep, HouseSetup};
use crate::play::start::Start;
use crate::rules::house::{House, MAX_NAME_WIDTH, Visit};
use crate::rules::level_file::LevelError;
use crate::text;

#[derive(Args)]
pub struct HouseArgs {
    /// What the house calls you
    #[arg(long, value_parser = parse_name)]
    name: Option<String>,
    /// Use the house in this file
    #[arg(long)]
    file: Option<PathBuf>,
}

impl HouseArgs {
    pub fn start(self) -> Result<Start> {
        let doorstep = match &self.file {
            None => Doorstep::built_in(self.name),
            Some(path) => {
                let (house, origin) = level::load(path, parse_house)?;
                Doorstep { house: Arc::new(house), origin, name: self.name }
            }
        };
        Ok(Start::game::<Visit>(HouseSetup::Walk(doorstep)))
    }
}

fn parse_house(source: &str) -> Result<House, LevelError> {
    let house: House = source.parse()?;
    Gallery::read(&house.source).map(|_| house)
}

fn parse_name(typed: &str) -> Result<String, &'static str> {
    Some(text::one_line(typed, MAX_NAME_WIDTH))
        .filter(|name| !name.is_empty())
        .ok_or("A name cannot be blank.")
}
