//! The Haunted House's options.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use color_eyre::eyre::Result;

use super::game::{CliGame, Options};
use super::level;
use crate::content::gallery::Gallery;
use crate::play::games::house::{HouseSetup, VisitSetup};
use crate::play::origin::Origin;
use crate::rules::house::{House, MAX_NAME_WIDTH, Visit};
use crate::rules::level_file::{LevelError, Notice};
use crate::text;

/// Play Haunted House: walk to one of 17 endings
#[derive(Args)]
pub struct HouseArgs {
    /// What the house calls you
    #[arg(long, value_parser = parse_name)]
    name: Option<String>,
    /// Use the house in this file, or with - on stdin
    #[arg(long)]
    file: Option<PathBuf>,
}

impl CliGame for Visit {
    type Args = HouseArgs;

    fn setup_from(args: &HouseArgs, notices: &mut Vec<String>) -> Result<HouseSetup> {
        let name = args.name.clone();
        let Some(path) = &args.file else {
            return Ok(HouseSetup::Walk(VisitSetup::built_in(name)));
        };
        let house = level::read_file(path, notices, parse_house)?;
        let origin = Origin::File(path.display().to_string());
        Ok(HouseSetup::Walk(VisitSetup { house: Arc::new(house), origin, name }))
    }

    fn options(args: &HouseArgs) -> Options<'_> {
        Options { file: args.file.as_deref(), ..Options::default() }
    }
}

fn parse_house(source: &str) -> Result<(House, Vec<Notice>), LevelError> {
    let house: House = source.parse()?;
    Gallery::read(&house.source)?;
    Ok((house, Vec::from_iter(Notice::bad_bytes(source))))
}

fn parse_name(typed: &str) -> Result<String, &'static str> {
    Some(text::one_line(typed, MAX_NAME_WIDTH))
        .filter(|name| !name.is_empty())
        .ok_or("A name cannot be blank.")
}
