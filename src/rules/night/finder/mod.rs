//! Finds candidates for the boards of the Small Hours by hill climbing. It is built only for tests
//! and for the `unstable-finder` feature. `docs/finding-boards.md` says how to use it.

mod climb;
mod cost;
mod goal;
mod lesson;
mod measure;

pub use climb::{Recipe, find};
pub use goal::Goal;
#[cfg(test)]
pub use lesson::MAX_LESSON_PAR;
pub use lesson::lessons;
#[cfg(test)]
pub use measure::{
    MAX_PIECES, MAX_WAITS, MIN_DETOUR, MIN_FIDDLER_KEYS, counted_pieces, fewest_waits,
    fiddler_keys, is_new_cheese, routes_by_item, starts_unseen,
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::item::Item;
    use crate::rules::night::{Marks, Night, Trick, needed_tricks};

    fn recipe(goal: Goal, rows: &str, required: &str) -> Recipe {
        Recipe {
            goal,
            pars: 5..=24,
            start: rows.replace(' ', "\n").parse().unwrap(),
            is_start_fixed: true,
            required: required.to_owned(),
            optional: "#".to_owned(),
            carried: None,
            steps: 150,
        }
    }

    #[test]
    fn a_climb_puts_a_missing_item_where_it_makes_a_puzzle() {
        let recipe =
            recipe(Goal::Puzzle(vec![Trick::CrateGaze]), "....@ .%.#. .$.0. ..G.. ....H", "*");
        let night = (0..10).find_map(|seed| find(&recipe, seed)).unwrap();
        assert_eq!(Marks::of(&night, &|| true).met(), 4);
        assert!(needed_tricks(&night, &|| true).unwrap().contains(&Trick::CrateGaze));
    }

    #[test]
    fn a_climb_puts_the_right_item_out_of_the_way() {
        let goal = Goal::WayHome { right: Item::Chest, wrong_starts: vec![], tricks: vec![] };
        let recipe = recipe(goal, "@..... ...... .....# ....*H", "(");
        let night = (0..10).find_map(|seed| find(&recipe, seed)).unwrap();
        let routes = routes_by_item(&night, &|| true).unwrap();
        assert!(routes[1].0 == Some(Item::Chest) && routes[1].1.len() >= routes[0].1.len() + 6);
    }

    #[test]
    fn a_walled_off_corner_is_a_lesson_for_the_window_and_not_for_the_chest() {
        let base: Night = "@H#.\n.###\n####".parse().unwrap();
        let rows: Vec<_> = lessons(&base, "=").iter().map(Night::rows).collect();
        assert!(rows.contains(&"@H#%\n=###\n####\n".to_owned()), "{rows:?}");
        assert!(lessons(&base, "(").is_empty());
    }
}
