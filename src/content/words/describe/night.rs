//! A board of the Night in sentences.

use super::Describe;
use super::phrases::{self, move_name, place};
use crate::content::pieces::night::{CARRYING_RULE, HOLE_RULE, pieces_on};
use crate::content::sprites::Sprite;
use crate::content::words::cats;
use crate::content::words::night::culprit;
use crate::rules::Game;
use crate::rules::grid::{Direction, Position};
use crate::rules::item::Item;
use crate::rules::night::{BeatEvent, Ending, Event, Ground, Move, Mover, Night, Solid, Tilt};
use crate::rules::world::Cat;
use crate::text::{self, count};

impl Describe for Night {
    const RULES_OF_EVERY_DEAL: &[&str] = &[HOLE_RULE];

    fn rule_sentences(&self) -> Vec<&'static str> {
        let pieces = pieces_on(self).map(|kind| kind.piece);
        // The hole's rule tells of the cheese, and a barrel speaks for itself.
        let pieces =
            pieces.filter(|piece| !matches!(piece.sprite, Some(Sprite::Cheese | Sprite::Barrel)));
        let mut rules: Vec<_> = pieces.map(|piece| piece.rule).collect();
        if !self.items().is_empty() {
            rules.insert(self.items().len(), CARRYING_RULE);
        }
        rules
    }

    fn overview(&self) -> Vec<String> {
        overview(self)
    }

    fn status(&self) -> Vec<String> {
        self.carried().map(carrying).into_iter().chain(status(self)).collect()
    }

    fn surroundings(&self) -> Vec<String> {
        surroundings(self)
    }

    fn news(&self, before: &Self, events: &[Event]) -> Vec<String> {
        news(before, events, self)
    }
}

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

pub fn losing_moves(board: &Night) -> Option<String> {
    phrases::losing_moves(|action| Some(culprit(board.loss_by(action)?, board)))
}

/// What has changed in a line, and which moves now lose in another. With no events, as after an
/// undo, the change is read from the two boards.
fn news(before: &Night, events: &[Event], now: &Night) -> Vec<String> {
    let mut told = if events.is_empty() { differences(before, now) } else { outcome(events) };
    if now.is_over() {
        return Vec::from_iter((!told.is_empty()).then(|| told.join(" ")));
    }
    if (1..before.cheese_left()).contains(&now.cheese_left()) {
        told.push(format!("{} cheese left.", now.cheese_left()));
    }
    told.extend(shut_hole(now));
    for &cat in now.cats() {
        told.extend(cats::change(&cat_name(cat, now), cat, before.beat(), now.beat()));
    }
    let told = if told.is_empty() { "Nothing moves.".to_owned() } else { told.join(" ") };
    [told].into_iter().chain(losing_moves(now)).collect()
}

/// The events of several beats, without those that a later one makes stale.
fn outcome(events: &[Event]) -> Vec<String> {
    let replaces = |later: &BeatEvent, event: &BeatEvent| match (event, later) {
        (BeatEvent::Moved(first), BeatEvent::Moved(next)) => {
            first.who == next.who && (first.who != Mover::Crate || first.to == next.from)
        }
        (BeatEvent::Pulled(first), BeatEvent::Pulled(next)) => first.to == next.from,
        (BeatEvent::Turned(first, _), BeatEvent::Turned(next, _)) => first == next,
        (BeatEvent::Ate(_), BeatEvent::Ate(_)) => true,
        _ => false,
    };
    let all: Vec<_> = events.iter().flat_map(|event| &event.beat_events).collect();
    let fresh = (1..)
        .zip(&all)
        .filter(|&(next, event)| !all[next..].iter().any(|later| replaces(later, event)));
    fresh.filter_map(|(_, &&event)| tell(event)).collect()
}

fn differences(before: &Night, now: &Night) -> Vec<String> {
    let mut told = vec![format!("Beat {}. You are at {}.", now.beat(), place(now.mouse()))];
    for at in now.positions().filter(|&at| at != now.mouse()) {
        let old = layers(before, at);
        let new = layers(now, at).into_iter().filter(|layer| !old.contains(layer));
        told.extend(new.map(|layer| format!("{} at {}.", text::capitalized(&layer), place(at))));
    }
    if before.carried() != now.carried() {
        let item = now.carried().map(|item| format!("the {}", item.long_name()));
        told.push(format!("You carry {}.", item.as_deref().unwrap_or("nothing")));
    }
    told
}

fn shut_hole(board: &Night) -> Option<String> {
    let is_on_it = board.ground(board.mouse()) == Ground::Hole && !board.is_hole_open();
    is_on_it.then(|| "You stand on the shut hole.".to_owned())
}

fn cat_name(cat: Cat, board: &Night) -> String {
    culprit(Ending::Eaten(cat), board)
}

/// Where the mouse and its goals are, and what each move would come to.
fn surroundings(board: &Night) -> Vec<String> {
    let mut lines = vec![format!("You are at {}.", place(board.mouse()))];
    lines.extend(shut_hole(board));
    lines.extend(whereabouts(board, &["Cheese", "Hole", "Crate", "Doll", "Broom"]));
    for at in board.positions() {
        if let Ground::Item(item) = board.ground(at) {
            lines.push(format!("The {} lies at {}.", item.long_name(), place(at)));
        }
    }
    lines.extend(Move::ALL.map(|action| {
        let result = match board.clone().play(action) {
            Err(refusal) => refusal.to_string(),
            Ok(event) => {
                let verdict = match event.ending {
                    None => "Safe.".to_owned(),
                    Some(Ending::Home) => "Wins.".to_owned(),
                    Some(loss) => format!("Loses to {}.", culprit(loss, board)),
                };
                [vec![verdict], outcome(&[event])].concat().join(" ")
            }
        };
        format!("{}: {result}", move_name(action))
    }));
    lines
}

fn overview(board: &Night) -> Vec<String> {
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
        lines
            .extend((cat.nap > 0).then(|| cats::outlook(&cat_name(cat, board), cat, board.beat())));
    }
    lines
}

fn tell(beat_event: BeatEvent) -> Option<String> {
    let who = |mover| match mover {
        Mover::Mouse => "You",
        Mover::Crate => "A crate",
        Mover::Doll => "The doll",
        Mover::Broom => "The broom",
        Mover::Ghost => "The ghost",
    };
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
        Solid::Cat(cat) => cat_name(cat, board),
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
