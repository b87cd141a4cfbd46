//! A board of the Night in sentences.

use super::phrases::{move_name, place};
use crate::content::words::cats;
use crate::content::words::night::culprit;
use crate::rules::Game;
use crate::rules::grid::{Direction, Position};
use crate::rules::item::Item;
use crate::rules::night::{BeatEvent, Ending, Event, Ground, Move, Mover, Night, Solid, Tilt};
use crate::text::{self, count};

pub fn carrying(item: Item) -> String {
    format!("Carrying: {item}")
}

/// The beat, the cheese, the cats, and the ghost's countdown.
pub fn status(board: &Night) -> Vec<String> {
    let cheese = match board.cheese_left() {
        0 => "The hole is open".to_owned(),
        left => format!("{left} cheese left"),
    };
    let cats = board.cats().iter().enumerate().map(|(index, &cat)| {
        let (letter, at) = (cats::letter(index), place(cat.cell.position()));
        format!("Cat {letter} at {at}: {}.", cats::state(cat, board.beat()))
    });
    let ghost = board.ghost().filter(|_| !board.is_over()).map(|at| match board.next_drift() {
        Some(drift) => {
            format!("The ghost at {} drifts in {}.", place(at), count(drift.beats, "beat"))
        }
        None => format!("The ghost at {} stands still, and is solid.", place(at)),
    });
    [format!("Beat {}. {cheese}.", board.beat())].into_iter().chain(cats).chain(ghost).collect()
}

/// "Moves that lose at once: up (a trap) and wait (cat A)."
pub fn losing_moves(board: &Night) -> String {
    let losses = Move::ALL.into_iter().filter_map(|action| {
        let loss = board.loss_by(action)?;
        Some(format!("{} ({})", move_name(action).to_lowercase(), culprit(loss, board)))
    });
    let losses = Some(text::list(losses, "and")).filter(|list| !list.is_empty());
    format!("Moves that lose at once: {}.", losses.as_deref().unwrap_or("none"))
}

/// Where the mouse and its goals are, and what each move would come to.
pub fn surroundings(board: &Night) -> Vec<String> {
    let mut lines = vec![format!("You are at {}.", place(board.mouse()))];
    lines.extend(whereabouts(board, &["Cheese", "Hole", "Crate", "Doll", "Broom"]));
    for at in board.positions() {
        if let Ground::Item(item) = board.ground(at) {
            lines.push(format!("The {} lies at {}.", item.long_name(), place(at)));
        }
    }
    lines.extend(Move::ALL.map(|action| {
        let outcome = match board.clone().play(action) {
            Err(refusal) => refusal.to_string(),
            Ok(event) => {
                let verdict = match event.ending {
                    None => "Safe.".to_owned(),
                    Some(Ending::Home) => "Wins.".to_owned(),
                    Some(loss) => format!("Loses to {}.", culprit(loss, board)),
                };
                [vec![verdict], beat_events(&event)].concat().join(" ")
            }
        };
        format!("{}: {outcome}", move_name(action))
    }));
    lines
}

pub fn overview(board: &Night) -> Vec<String> {
    let (rows, columns) = (count(board.height(), "row"), count(board.width(), "column"));
    let mut lines = vec![format!("The board has {rows} and {columns}, counted from the top left.")];
    for y in 0..board.height() {
        let cells = (0..board.width()).map(|x| name(board, Position { x, y }));
        lines.push(format!("Row {}: {}.", y + 1, cells.collect::<Vec<_>>().join(", ")));
    }
    for (index, &cat) in board.cats().iter().enumerate() {
        for (direction, beam) in Direction::ALL.into_iter().zip(board.gaze(cat)) {
            let bends = beam.iter().filter(|gaze_cell| gaze_cell.entering != gaze_cell.leaving);
            let bends: String = bends
                .map(|bend| format!(", turns {} at {}", bend.leaving.name(), place(bend.at)))
                .collect();
            lines.extend(beam.last().map(|end| {
                format!(
                    "Cat {} looks {}{bends}, as far as {}.",
                    cats::letter(index),
                    direction.name(),
                    place(end.at)
                )
            }));
        }
        lines.push(cats::outlook(index, cat, board.beat()));
    }
    lines
}

/// What happened in a beat, in order.
pub fn beat_events(event: &Event) -> Vec<String> {
    let who = |mover| match mover {
        Mover::Mouse => "You",
        Mover::Crate => "A crate",
        Mover::Doll => "The doll",
        Mover::Broom => "The broom",
        Mover::Ghost => "The ghost",
    };
    let tell = |&beat_event: &BeatEvent| {
        Some(match beat_event {
            BeatEvent::Turned(_, tilt) => format!("The mirror turns to {}.", slant(tilt)),
            BeatEvent::Moved(movement) => {
                let verb = if movement.from.distance(movement.to) > 1 { "slide" } else { "move" };
                let ending = if movement.who == Mover::Mouse { "" } else { "s" };
                format!("{} {verb}{ending} to {}.", who(movement.who), place(movement.to))
            }
            BeatEvent::Wrapped { to, .. } => {
                format!("You step off the edge and come in at {}.", place(to))
            }
            BeatEvent::Swapped { mouse, .. } => {
                format!("You swap with the doll, and are at {}.", place(mouse))
            }
            BeatEvent::Pulled(movement) => format!("You pull a crate to {}.", place(movement.to)),
            BeatEvent::Took(_, item) => format!("You take the {}.", item.long_name()),
            BeatEvent::Left(_, item) => format!("You leave the {}.", item.long_name()),
            BeatEvent::Ate(_) => "You eat cheese.".to_owned(),
            BeatEvent::HoleOpened => "The hole opens.".to_owned(),
            BeatEvent::TrapSprung(_, Mover::Mouse) | BeatEvent::Woke(_) => return None,
            BeatEvent::TrapSprung(_, mover) => {
                format!("{} springs the trap, and both are gone.", who(mover))
            }
        })
    };
    event.beat_events.iter().filter_map(tell).collect()
}

fn whereabouts(board: &Night, kinds: &[&str]) -> Vec<String> {
    let list = |kind: &&str| {
        let places =
            board.positions().filter(|&at| layers(board, at).contains(&kind.to_lowercase()));
        let places: Vec<_> = places.map(place).collect();
        (!places.is_empty()).then(|| format!("{kind} at {}.", places.join("; ")))
    };
    kinds.iter().filter_map(list).collect()
}

/// "ghost on crate on wet floor"
fn name(board: &Night, at: Position) -> String {
    let layers = layers(board, at);
    if layers.is_empty() { "floor".to_owned() } else { layers.join(" on ") }
}

/// Everything in a cell, from the top down.
pub fn layers(board: &Night, at: Position) -> Vec<String> {
    let solid = board.solid(at).map(|solid| match solid {
        Solid::Barrel => "barrel".to_owned(),
        Solid::Cat(cat) => culprit(Ending::Eaten(cat), board),
        Solid::Mirror(tilt) => format!("mirror (set to {})", slant(tilt)),
        Solid::Crate => "crate".to_owned(),
        Solid::Doll => "doll".to_owned(),
        Solid::Broom => "broom".to_owned(),
    });
    let ground = match board.ground(at) {
        Ground::Floor => None,
        Ground::Wet => Some("wet floor"),
        Ground::Trap => Some("trap"),
        Ground::Cheese => Some("cheese"),
        Ground::Hole => Some("hole"),
        Ground::Item(item) => Some(item.long_name()),
    };
    let guests = [(Some(board.mouse()), "you"), (board.ghost(), "ghost")].into_iter();
    let guests = guests.filter(|&(place, _)| place == Some(at)).map(|(_, name)| name.to_owned());
    guests.chain(solid).chain(ground.map(str::to_owned)).collect()
}

fn slant(tilt: Tilt) -> &'static str {
    match tilt {
        Tilt::Slash => "bend a rightward gaze up",
        Tilt::Backslash => "bend a rightward gaze down",
    }
}
