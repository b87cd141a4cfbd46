//! Reads a house file.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;
use std::str::FromStr;

use serde::de::IgnoredAny;
use toml::Spanned;
use unicode_width::UnicodeWidthChar;

use super::check;
use super::entries::{DoorEntry, FloorEntry, HouseFile, ItemEntry, RoomEntry, Spot};
use super::model::{BUILT_IN, Door, House, Item, Room};
use super::plan::{self, Floor};
use crate::rules::grid::{Grid, Position};
use crate::rules::level_file::{LevelError, PastedToml};
use crate::rules::toml_reader::from_toml;
use crate::text;

const FORMAT: u32 = 1;
const MAX_FLOORS: usize = 20;
const MAX_ROOMS: usize = 200;
const MAX_OPTIONS: usize = 9;
const MAX_ALIASES: usize = 16;
// These are about what the smallest window can show.
const MAX_LABEL_WIDTH: usize = 24;
const MAX_FAREWELL_WIDTH: usize = 80;
const MAX_TEXT_WIDTH: usize = 240;
const MAX_ENDING_WIDTH: usize = 600;

impl FromStr for House {
    type Err = LevelError;

    fn from_str(source: &str) -> Result<Self, LevelError> {
        let pasted = PastedToml::new(source);
        read(&pasted.text).map_err(|error| pasted.locate(error))
    }
}

fn read(source: &str) -> Result<House, LevelError> {
    let source = &text::plain_spaces(source.to_owned());
    let file: HouseFile = from_toml(source)?;
    Reader { source, room_numbers: HashMap::new(), pictures: &file.picture }.house(&file)
}

/// Turns the file's names into numbers, and reports each fault at its place in the text.
struct Reader<'a> {
    source: &'a str,
    room_numbers: HashMap<String, usize>,
    pictures: &'a BTreeMap<String, IgnoredAny>,
}

impl Reader<'_> {
    fn error<T>(&self, at: &Spanned<T>, cause: impl Display) -> LevelError {
        LevelError::at_offset(self.source, at.span().start, cause)
    }

    fn house(&mut self, file: &HouseFile) -> Result<House, LevelError> {
        if let Some(format) = file.format.as_ref().filter(|format| *format.get_ref() != FORMAT) {
            return Err(self.error(
                format,
                format!("this Mousehole reads houses of format {FORMAT}, not {format}"),
            ));
        }
        if let Some(extra) = file.floor.get(MAX_FLOORS) {
            return Err(
                self.error(&extra.name, format!("too many floors: the most is {MAX_FLOORS}"))
            );
        }
        for (number, room) in file.room.iter().enumerate() {
            if number == MAX_ROOMS {
                return Err(
                    self.error(&room.name, format!("too many rooms: the most is {MAX_ROOMS}"))
                );
            }
            if self.room_numbers.insert(text::plain_answer(room.name.get_ref()), number).is_some() {
                return Err(
                    self.error(&room.name, format!("a second room is called \"{}\"", room.name))
                );
            }
        }
        let floors =
            file.floor.iter().map(|floor| self.floor(floor)).collect::<Result<Vec<_>, _>>()?;
        let house = House {
            source: self.source.trim_start().to_owned(),
            title: text::one_line(
                file.title.as_deref().unwrap_or("Haunted House"),
                MAX_LABEL_WIDTH,
            ),
            welcome: self
                .prose(file.welcome.as_ref(), MAX_TEXT_WIDTH)?
                .unwrap_or("Welcome, {name}.".into()),
            start: self.room_number(&file.start, "the start")?,
            rooms: file
                .room
                .iter()
                .map(|room| self.room(room, &floors))
                .collect::<Result<_, _>>()?,
            floors,
        };
        match check::first_fault(&house) {
            Some((room, cause)) => Err(self.error(&file.room[room].name, cause)),
            None => Ok(house),
        }
    }

    fn room_number(&self, name: &Spanned<String>, what: &str) -> Result<usize, LevelError> {
        let number = self.room_numbers.get(&text::plain_answer(name.get_ref())).copied();
        number.ok_or_else(|| {
            self.error(name, format!("{what} leads nowhere: there is no room called \"{name}\""))
        })
    }

    /// One printable paragraph, however it was broken into lines.
    fn prose(
        &self,
        written: Option<&Spanned<String>>,
        max_width: usize,
    ) -> Result<Option<String>, LevelError> {
        let Some(written) = written else { return Ok(None) };
        let words: Vec<_> = written.get_ref().split_whitespace().collect();
        let prose = text::printable(&words.join(" "));
        if text::clip(&prose, max_width) != prose {
            return Err(self
                .error(written, format!("this is too long: the most is {max_width} characters")));
        }
        Ok(Some(prose))
    }

    fn label(&self, name: &Spanned<String>) -> Result<String, LevelError> {
        let label = self.prose(Some(name), MAX_LABEL_WIDTH)?;
        label
            .filter(|label| !text::plain_answer(label).is_empty())
            .ok_or_else(|| self.error(name, "this name is empty"))
    }

    fn floor(&self, entry: &FloorEntry) -> Result<Floor, LevelError> {
        let drawing = entry
            .plan
            .get_ref()
            .lines()
            .filter(|row| !row.trim().is_empty())
            .collect::<Vec<_>>()
            .join("\n");
        let drawing = textwrap::dedent(&drawing);
        let rows: Vec<&str> = drawing.lines().map(str::trim_end).collect();
        let is_narrow = |c: char| c.width() == Some(1) && text::is_printable(c);
        if let Some(glyph) = rows.iter().flat_map(|row| row.chars()).find(|&c| !is_narrow(c)) {
            let cause =
                format!("this plan holds U+{:04X}, which is not one column wide", u32::from(glyph));
            return Err(self.error(&entry.plan, cause));
        }
        let (width, height) =
            (rows.iter().map(|row| row.chars().count()).max().unwrap_or(0), rows.len());
        if width == 0 || width > plan::MAX_WIDTH || height > plan::MAX_HEIGHT {
            let most = format!("{}x{}", plan::MAX_WIDTH, plan::MAX_HEIGHT);
            return Err(self.error(
                &entry.plan,
                format!("this plan is {width}x{height}: it must be from 1x1 to {most}"),
            ));
        }
        let mut plan = Grid::filled(width, height, ' ');
        for (y, row) in rows.iter().enumerate() {
            for (x, glyph) in row.chars().enumerate() {
                plan[Position { x, y }] = glyph;
            }
        }
        Ok(Floor { name: self.label(&entry.name)?, plan })
    }

    fn room(&self, entry: &RoomEntry, floors: &[Floor]) -> Result<Room, LevelError> {
        // The file counts from 1; a 0 wraps round to a number that is out of range too.
        let floor = entry.floor.get_ref().wrapping_sub(1);
        let Some(Floor { plan, .. }) = floors.get(floor) else {
            return Err(self.error(
                &entry.floor,
                format!("there is no floor {}: the house has {}", entry.floor, floors.len()),
            ));
        };
        let &Spot { row, column } = entry.spot.get_ref();
        let spot = Position { x: column.wrapping_sub(1), y: row.wrapping_sub(1) };
        if !plan.contains(spot) || plan[spot] != ' ' {
            return Err(self.error(
                &entry.spot,
                format!("row {row}, column {column} is not a blank cell of the floor's plan"),
            ));
        }
        let mut names = HashSet::new();
        for words in
            entry.doors.iter().map(|door| &door.say).chain(entry.item.iter().map(|item| &item.name))
        {
            if !names.insert(text::plain_answer(words.get_ref())) {
                return Err(self.error(words, format!("this room offers \"{words}\" twice")));
            }
            if names.len() > MAX_OPTIONS {
                return Err(self.error(
                    words,
                    format!("too many doors and items in one room: the most is {MAX_OPTIONS}"),
                ));
            }
        }
        Ok(Room {
            name: self.label(&entry.name)?,
            floor,
            spot,
            text: self.prose(entry.text.as_ref(), MAX_TEXT_WIDTH)?.unwrap_or_default(),
            picture: self.picture(entry.picture.as_ref())?,
            doors: entry.doors.iter().map(|door| self.door(door)).collect::<Result<_, _>>()?,
            items: entry.item.iter().map(|item| self.item(item)).collect::<Result<_, _>>()?,
        })
    }

    fn door(&self, entry: &DoorEntry) -> Result<Door, LevelError> {
        let say = self.label(&entry.say)?;
        let to = self.room_number(&entry.to, &format!("the door \"{say}\""))?;
        Ok(Door { say, aliases: self.aliases(&entry.aliases)?, to })
    }

    fn aliases(&self, aliases: &[Spanned<String>]) -> Result<Vec<String>, LevelError> {
        if let Some(extra) = aliases.get(MAX_ALIASES) {
            return Err(self.error(extra, format!("too many aliases: the most is {MAX_ALIASES}")));
        }
        aliases.iter().map(|alias| self.label(alias)).collect()
    }

    fn picture(&self, name: Option<&Spanned<String>>) -> Result<Option<String>, LevelError> {
        let Some(name) = name else { return Ok(None) };
        // The built-in house has its pictures in `assets/art/`.
        if !self.pictures.contains_key(name.get_ref()) && self.source.trim() != BUILT_IN.trim() {
            return Err(self.error(name, format!("there is no [picture.{name}] in this file")));
        }
        Ok(Some(name.get_ref().clone()))
    }

    fn item(&self, entry: &ItemEntry) -> Result<Item, LevelError> {
        Ok(Item {
            name: self.label(&entry.name)?,
            aliases: self.aliases(&entry.aliases)?,
            ending: self.prose(Some(&entry.ending), MAX_ENDING_WIDTH)?.unwrap_or_default(),
            farewell: self.prose(entry.farewell.as_ref(), MAX_FAREWELL_WIDTH)?.unwrap_or_default(),
            picture: self.picture(entry.picture.as_ref())?,
        })
    }
}
