//! What a move of the Night would do, for a player who looks before making it.

use super::night::culprit;
use crate::rules::night::{BeatEvent, Ending, Event, Move, Mover, Night};

/// "If you go left: you slide 3; the broom goes up, then left."
pub fn forecast(action: Move, event: &Event, after: &Night) -> String {
    let mut clauses: Vec<String> = Vec::new();
    let mut last_mover = None;
    for &beat_event in &event.beat_events {
        let clause = match beat_event {
            BeatEvent::Moved(movement) | BeatEvent::Pulled(movement) => {
                let cells = movement.from.distance(movement.to);
                let way = movement.direction.name();
                let is_same_mover = last_mover.replace(movement.who) == Some(movement.who);
                match (movement.who, clauses.last_mut()) {
                    (Mover::Mouse, _) if cells == 1 => continue,
                    (Mover::Mouse, _) => format!("you slide {cells}"),
                    (_, Some(clause)) if is_same_mover => {
                        *clause += &format!(", then {way}");
                        continue;
                    }
                    (who, _) if cells == 1 => format!("the {} goes {way}", name(who)),
                    (who, _) => format!("the {} slides {cells} {way}", name(who)),
                }
            }
            BeatEvent::Turned(..) => "the mirror turns".to_owned(),
            BeatEvent::Wrapped { .. } => "you come in at the far edge".to_owned(),
            BeatEvent::Swapped { .. } => "you and the doll swap".to_owned(),
            BeatEvent::Took(_, item) => format!("you take the {}", item.long_name()),
            BeatEvent::Ate(_) => "you eat".to_owned(),
            BeatEvent::HoleOpened => "the hole opens".to_owned(),
            BeatEvent::Woke(_) => "a cat wakes".to_owned(),
            BeatEvent::TrapSprung(_, Mover::Mouse) | BeatEvent::Left(..) => continue,
            BeatEvent::TrapSprung(..) => "a trap takes it".to_owned(),
        };
        clauses.push(clause);
    }
    clauses.dedup();
    clauses.extend(event.ending.map(|ending| match ending {
        Ending::Home => "you are safe".to_owned(),
        loss => format!("{} catches you", culprit(loss, after)),
    }));
    if clauses.is_empty() {
        clauses.push("nothing else moves".to_owned());
    }
    format!("{}: {}.", condition(action), clauses.join("; "))
}

fn condition(action: Move) -> String {
    match action {
        Move::Step(direction) => format!("If you go {}", direction.name()),
        Move::Wait => "If you wait".to_owned(),
    }
}

fn name(mover: Mover) -> &'static str {
    match mover {
        Mover::Mouse => "mouse",
        Mover::Crate => "crate",
        Mover::Doll => "doll",
        Mover::Broom => "broom",
        Mover::Ghost => "ghost",
    }
}
