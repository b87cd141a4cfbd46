//! A board of the Night in sentences.

use super::phrases::{self, move_name, place, place_after};
use super::{Describe, map};
use crate::content::pieces::night::{CARRYING_RULE, HOLE_RULE, pieces_on};
use crate::content::sprites::Sprite;
use crate::content::words::cats;
use crate::content::words::night::culprit;
use crate::rules::Game;
use crate::rules::grid::Position;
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

    fn rules(&self, describe: bool) -> Vec<String> {
        let rules = pieces_on(self).map(|kind| match describe {
            true => format!("{} {}", kind.piece.rule, kind.piece.details).trim_end().to_owned(),
            false => format!("({}) {}", kind.glyphs, kind.piece.rule),
        });
        rules.chain((!self.items().is_empty()).then(|| CARRYING_RULE.to_owned())).collect()
    }

    fn sides(&self) -> (usize, usize) {
        (self.width(), self.height())
    }

    /// "ghost on crate on wet floor"
    fn name_at(&self, at: Position) -> Option<String> {
        let layers = layers(self, at);
        (!layers.is_empty()).then(|| layers.join(" on "))
    }

    fn culprit(&self, action: Move) -> Option<String> {
        Some(culprit(self.loss_by(action)?, self))
    }

    fn overview(&self) -> Vec<String> {
        let mut lines = map::all_rows(self);
        lines.extend(self.carried().map(carrying));
        lines.extend(cats::naps(self.cats(), self.beat()));
        lines.extend(ghost(self));
        lines.extend(phrases::dangers(self));
        lines
    }

    fn status(&self) -> Vec<String> {
        self.carried().map(carrying).into_iter().chain(status(self)).collect()
    }

    fn whereabouts(&self) -> Vec<String> {
        let mut lines = vec![format!("You are at {}. {}", place(self.mouse()), tally(self))];
        for kind in ["cheese", "hole"] {
            let is_here = |&at: &Position| layers(self, at).iter().any(|layer| layer == kind);
            let places: Vec<_> = self.positions().filter(is_here).map(place).collect();
            if !places.is_empty() {
                lines.push(format!("{} at {}.", text::capitalized(kind), places.join("; ")));
            }
        }
        lines.extend(self.carried().map(carrying));
        lines
    }

    fn cats_in_full(&self) -> Vec<String> {
        let in_full = |&cat: &Cat| cats::in_full(cat, self.cats(), self.beat(), gazes(self, cat));
        self.cats().iter().map(in_full).collect()
    }

    fn surroundings(&self) -> Vec<String> {
        Move::ALL.map(|action| format!("{}: {}", move_name(action), forecast(self, action))).into()
    }

    /// With no events, as after an undo, the change is read from the two boards.
    fn news(&self, before: &Self, events: &[Event]) -> Vec<String> {
        let mut told = match events {
            [] => differences(before, self),
            _ => outcome(before, events, self),
        };
        if !self.is_over() {
            if (1..before.cheese_left()).contains(&self.cheese_left()) {
                told.push(format!("{} left.", self.cheese_left()));
            }
            if self.ground(self.mouse()) == Ground::Hole {
                told.push("The hole is shut.".to_owned());
            }
            told.extend(cats::changes(self.cats(), before.beat(), self.beat()));
        }
        [told.join(" ")].into_iter().chain(phrases::dangers(self)).collect()
    }
}

pub fn carrying(item: Item) -> String {
    format!("Carrying: {item}")
}

/// The beat, the cheese, the cats, and the ghost's countdown.
pub fn status(board: &Night) -> Vec<String> {
    let cats = board.cats().iter().enumerate().map(|(index, &cat)| {
        let (letter, at) = (cats::letter(index), place(cat.cell.position()));
        format!("Cat {letter} at {at}: {}.", cats::state(cat, board.beat()))
    });
    [tally(board)].into_iter().chain(cats).chain(ghost(board)).collect()
}

fn tally(board: &Night) -> String {
    match board.cheese_left() {
        0 => format!("Beat {}. The hole is open.", board.beat()),
        left => format!("Beat {}. {left} cheese left.", board.beat()),
    }
}

fn ghost(board: &Night) -> Option<String> {
    let at = place(board.ghost().filter(|_| !board.is_over())?);
    Some(match board.next_drift() {
        Some(drift) => format!("The ghost at {at} drifts in {}.", count(drift.beats, "beat")),
        None => format!("The ghost at {at} stands still, and is solid."),
    })
}

/// "Moves that lose at once: up (a trap) and wait (cat A)."
pub fn losing_moves(board: &Night) -> String {
    let loss =
        |action| Some(format!("{} ({})", move_name(action).to_lowercase(), board.culprit(action)?));
    let losses = text::list(Move::ALL.into_iter().filter_map(loss), "and");
    format!("Moves that lose at once: {}.", if losses.is_empty() { "none" } else { &losses })
}

/// Where the mouse has come to, and the events of several beats without those that a later one
/// makes stale.
fn outcome(before: &Night, events: &[Event], now: &Night) -> Vec<String> {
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
    let step = phrases::step(before.mouse(), now.mouse());
    [step].into_iter().chain(fresh.filter_map(|(_, &&event)| tell(event))).collect()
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

/// What a move would come to.
fn forecast(board: &Night, action: Move) -> String {
    let mut after = board.clone();
    let event = match after.play(action) {
        Ok(event) => event,
        Err(refusal) => return refusal.to_string(),
    };
    let verdict = match event.ending {
        None => "Safe.".to_owned(),
        Some(Ending::Home) => "Wins.".to_owned(),
        Some(loss) => format!("Loses to {}.", culprit(loss, board)),
    };
    format!("{verdict} {}", outcome(board, &[event], &after).join(" "))
}

/// "down to row 3, then left to column 1", for each way that a cat sees anything.
fn gazes(board: &Night, cat: Cat) -> Vec<String> {
    let mut gazes = Vec::new();
    for beam in board.gaze(cat) {
        let (mut from, mut legs) = (cat.cell.position(), Vec::new());
        for leg in beam.chunk_by(|a, b| a.entering == b.entering) {
            let end = leg[leg.len() - 1].at;
            legs.push(format!("{} to {}", leg[0].entering.name(), place_after(from, end)));
            from = end;
        }
        if !legs.is_empty() {
            gazes.push(legs.join(", then "));
        }
    }
    gazes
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
            let is_slide = movement.from.distance(movement.to) > 1;
            match movement.who {
                Mover::Mouse if is_slide => "You slide.".to_owned(),
                Mover::Mouse => return None,
                mover => {
                    let verb = if is_slide { "slides" } else { "moves" };
                    format!("{} {verb} to {}.", who(mover), place(movement.to))
                }
            }
        }
        BeatEvent::Wrapped { .. } => "You come in at the far edge.".to_owned(),
        BeatEvent::Swapped { doll, .. } => {
            format!("You swap with the doll, which goes to {}.", place(doll))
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

/// Everything in a cell, from the top down.
pub fn layers(board: &Night, at: Position) -> Vec<String> {
    let solid = board.solid(at).map(|solid| match solid {
        Solid::Barrel => "barrel".to_owned(),
        Solid::Cat(cat) => cats::name(cat, board.cats()),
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
