//! Follows every path through a house, to find unreachable rooms and dead ends.

use std::collections::BTreeSet;

use super::model::House;

/// A room, and the room the player came from: together they decide what is on offer.
type Arrival = (usize, Option<usize>);

/// The first fault, and the number of the room that has it.
pub fn first_fault(house: &House) -> Option<(usize, String)> {
    let has_items = |room: usize| !house.rooms[room].items.is_empty();
    let arrivals = reachable(house, (house.start, None), |_| false);

    for (index, room) in house.rooms.iter().enumerate() {
        if !arrivals.iter().any(|&(reached, _)| reached == index) {
            let item_note = room
                .items
                .first()
                .map(|item| format!(", so the item \"{}\" is unreachable", item.name));
            return Some((
                index,
                format!(
                    "no walk from the start reaches \"{}\"{}",
                    room.name,
                    item_note.unwrap_or_default()
                ),
            ));
        }
    }
    let is_stranded = |&arrival: &Arrival| {
        !reachable(house, arrival, has_items).iter().any(|&(room, _)| has_items(room))
    };
    // Report the room with the fewest exits, rather than the corridor that leads to it.
    let (room, _) = arrivals
        .into_iter()
        .filter(is_stranded)
        .min_by_key(|&arrival| next_arrivals(house, arrival).count())?;
    let name = &house.rooms[room].name;
    Some((
        room,
        format!(
            "\"{name}\" is a dead end with nothing to explore: give it an item or another door"
        ),
    ))
}

fn next_arrivals(house: &House, (room, came_from): Arrival) -> impl Iterator<Item = Arrival> {
    let doors = house.rooms[room].doors.iter();
    doors.filter(move |door| Some(door.to) != came_from).map(move |door| (door.to, Some(room)))
}

/// Every arrival that can follow `start`, or those met before a room that `is_goal`.
fn reachable(house: &House, start: Arrival, is_goal: impl Fn(usize) -> bool) -> BTreeSet<Arrival> {
    let mut seen = BTreeSet::from([start]);
    let mut pending = vec![start];
    while let Some(arrival) = pending.pop().filter(|&(room, _)| !is_goal(room)) {
        pending.extend(next_arrivals(house, arrival).filter(|&next| seen.insert(next)));
    }
    seen
}
