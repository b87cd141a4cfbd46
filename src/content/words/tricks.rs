//! The Night's tricks as players know them, their page, and the hints that name them.

use super::puzzle::{self, PuzzleWords};
use crate::content::pieces::night::item_rule;
use crate::play::nudge::{Clue, Goal, Nudge, Preview};
use crate::play::puzzle::Par;
use crate::rules::night::{Need, Trick};
use crate::rules::world::Move;
use crate::text::{self, count};

pub const PAGE_HELP: &str = "A board needs a trick if it cannot be won without it. Each board that \
    you win in the house adds the tricks it needs to this page.\n\nIn most of them one thing stops \
    another: the row is what does the stopping, and the column is what it stops.";

/// The headings of the page of tricks, in two lines each.
pub const COLUMNS: [&str; 5] =
    ["a\ngaze", "your\nslide", "crate\nslide", "the\ndoll", "the\nbroom"];

/// Each row's label and cells. The last row has nothing to do with the columns.
pub const ROWS: [(&str, [Option<Trick>; 5]); 7] = {
    use Trick::*;
    [
        (
            "A crate",
            [
                Some(CrateGaze),
                Some(CrateSlide),
                Some(CrateCrate),
                Some(CrateDoll),
                Some(CrateBroom),
            ],
        ),
        ("The doll", [Some(DollGaze), Some(DollSlide), Some(DollCrate), None, Some(DollBroom)]),
        ("The broom", [Some(BroomGaze), Some(BroomSlide), Some(BroomCrate), Some(BroomDoll), None]),
        ("Cheese", [None, None, Some(CheeseCrate), Some(CheeseDoll), Some(CheeseBroom)]),
        ("The mouse", [None, None, None, Some(MouseDoll), None]),
        ("A trap", [None, None, Some(TrapCrate), Some(TrapDoll), Some(TrapBroom)]),
        ("Four more", [Some(PastGaze), Some(PastGhost), Some(BackMirror), Some(BackCrate), None]),
    ]
};

pub struct TrickWords {
    /// At most 12 characters, to fit a cell of the page of tricks.
    pub name: &'static str,
    pub sentence: &'static str,
}

pub fn of(trick: Trick) -> TrickWords {
    let (name, sentence) = match trick {
        Trick::CrateGaze => ("Shadow Play", "A crate in a cat's gaze casts a shadow to hide in."),
        Trick::CrateSlide => ("Backstop", "Slide into a crate, and you stop where no wall is."),
        Trick::CrateCrate => ("Pile-Up", "One crate stops another partway across the wet floor."),
        Trick::CrateDoll => ("Out of Step", "A crate holds the doll back while you walk on."),
        Trick::CrateBroom => ("Barricade", "The broom cannot push, so a crate bars its way."),
        Trick::DollGaze => ("Stand-In", "Walk the doll into a gaze, and the cat sees only her."),
        Trick::DollSlide => ("Soft Landing", "Put the doll where your slide should end."),
        Trick::DollCrate => {
            ("Goalkeeper", "The doll stops a sliding crate just where you want it.")
        }
        Trick::DollBroom => ("Bodyguard", "Keep the doll between you and the broom."),
        Trick::BroomGaze => ("Dust Screen", "Lure the broom into a gaze, and it hides you."),
        Trick::BroomSlide => {
            ("Brush Brake", "While the broom hunts the doll, it can end your slide.")
        }
        Trick::BroomCrate => ("Doorstop", "Lure the broom to where it will stop a sliding crate."),
        Trick::BroomDoll => {
            ("Cutting In", "The broom gets in the doll's way, and you move on alone.")
        }
        Trick::CheeseCrate => {
            ("Cheese Wedge", "Cheese stops a sliding crate, so push before you eat.")
        }
        Trick::CheeseDoll => {
            ("Fussy Eater", "The doll will not step on cheese, so save some to stop her.")
        }
        Trick::CheeseBroom => {
            ("Cheese Fence", "The broom keeps off cheese, so it is a wall until you eat it.")
        }
        Trick::MouseDoll => {
            ("Toe to Toe", "Stand in the doll's way, and she cannot finish her move.")
        }
        Trick::TrapCrate => ("Dead Weight", "Push a crate into a trap, and both are gone."),
        Trick::TrapDoll => ("Last Dance", "Lead the doll into a trap, and both are gone."),
        Trick::TrapBroom => ("Spring Clean", "The broom never looks down, so lure it into a trap."),
        Trick::PastGaze => {
            ("Just a Blur", "A cat sees only where a slide ends, so slide through its gaze.")
        }
        Trick::PastGhost => {
            ("Cold Shiver", "The ghost cannot catch you in a slide, so slide through it.")
        }
        Trick::BackMirror => ("Turnabout", "A mirror that has done its work can be turned back."),
        Trick::BackCrate => ("Put It Back", "Sometimes a crate belongs right where one began."),
    };
    TrickWords { name, sentence }
}

/// A trick's row and column on the page.
pub fn place(trick: Trick) -> (usize, usize) {
    let column_in = |cells: &[Option<Trick>]| cells.iter().position(|&cell| cell == Some(trick));
    let mut rows = ROWS.iter().enumerate();
    rows.find_map(|(row, (_, cells))| Some((row, column_in(cells)?)))
        .expect("every trick has a cell")
}

/// A question about a trick that the player has not found.
pub fn invitation(trick: Trick) -> String {
    let question = match trick {
        Trick::PastGaze => "Could you cross a waking cat's gaze unseen?",
        Trick::PastGhost => "Could you go where the ghost is, and not be caught?",
        Trick::BackMirror => "Could a mirror have been right as it was?",
        Trick::BackCrate => "Could a crate be wanted where one began?",
        _ => {
            let (row, column) = place(trick);
            let (thing, stopped) = (ROWS[row].0.to_lowercase(), COLUMNS[column].replace('\n', " "));
            return format!("When would you want {thing} to stop {stopped}?");
        }
    };
    question.to_owned()
}

/// Those of the won boards that need a trick.
pub fn levels_needing(trick: Trick, boards: &[(usize, Vec<Trick>)]) -> Vec<usize> {
    let needing = boards.iter().filter(|(_, tricks)| tricks.contains(&trick));
    let mut levels: Vec<_> = needing.map(|&(level, _)| level).collect();
    // A board of the Way Home may have been won with several items.
    levels.dedup();
    levels
}

/// "Needed on boards 4, 5 and 19."
pub fn needed_on(levels: &[usize]) -> String {
    let boards = if levels.len() == 1 { "board" } else { "boards" };
    format!("Needed on {boards} {}.", text::list(levels.iter().map(ToString::to_string), "and"))
}

/// A trick's name in quotes, or "the window".
fn need_name(need: Need) -> String {
    match need {
        Need::Trick(trick) => format!("\"{}\"", of(trick).name),
        Need::Item(item) => format!("the {}", item.long_name()),
    }
}

fn need_sentence(need: Need) -> &'static str {
    match need {
        Need::Trick(trick) => of(trick).sentence,
        Need::Item(item) => item_rule(item),
    }
}

/// Names as many of a board's needs as fit in `width`, and counts the rest.
pub fn needs_line(needs: &[Need], width: usize) -> String {
    if needs.is_empty() {
        return "It needs no trick.".to_owned();
    }
    let naming = |named: usize| {
        let names = needs[..named].iter().copied().map(need_name);
        let rest = (named < needs.len()).then(|| format!("{} more", needs.len() - named));
        format!("It needs {}.", text::list(names.chain(rest), "and"))
    };
    (1..=needs.len())
        .rev()
        .map(naming)
        .find(|line| line.len() <= width)
        .unwrap_or_else(|| naming(1))
}

/// A hint, and what asking again would give.
pub fn nudge<G: PuzzleWords>(nudge: &Nudge, par: Par) -> String {
    match nudge {
        &Nudge::Clue(given) => format!("Hint: {} Ask again for a preview.", clue::<G>(given)),
        Nudge::Preview(preview) => {
            format!("{} Ask again for your next move.", caption::<G>(preview))
        }
        Nudge::Move(hint) => puzzle::hint::<G>(hint, par),
    }
}

pub fn clue<G: PuzzleWords>(clue: Clue) -> String {
    match clue {
        Clue::Question(level) => G::LEVELS.question(level).unwrap_or_default().to_owned(),
        Clue::Need(need) => format!("You will need {}. {}", need_name(need), need_sentence(need)),
    }
}

/// "Preview of a best route, 6 beats from now: go left to reach the next cheese."
pub fn caption<G: PuzzleWords>(preview: &Preview) -> String {
    let when = match preview.lead_up.len() {
        0 => "of your next move".to_owned(),
        moves => format!("of a best route, {} from now", count(moves, G::MOVE)),
    };
    let action = match preview.action {
        Move::Step(direction) => format!("go {}", direction.name()),
        Move::Wait => "wait".to_owned(),
    };
    let purpose = match preview.goal {
        Goal::Use(need) => format!("use {}. {}", need_name(need), need_sentence(need)),
        Goal::Cheese => "reach the next cheese.".to_owned(),
        Goal::Home => "reach the hole.".to_owned(),
    };
    format!("Preview {when}: {action} to {purpose}")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_page_lists_the_tricks_in_their_order() {
        let cells: Vec<_> = ROWS.iter().flat_map(|&(_, cells)| cells).flatten().collect();
        assert_eq!(cells, Trick::VARIANTS);
    }

    #[test]
    fn needs_that_do_not_fit_are_counted() {
        let needs = [Trick::CrateGaze, Trick::CrateSlide, Trick::BackMirror].map(Need::Trick);
        assert_eq!(
            needs_line(&needs, 58),
            r#"It needs "Shadow Play", "Backstop" and "Turnabout"."#
        );
        assert_eq!(needs_line(&needs, 40), r#"It needs "Shadow Play" and 2 more."#);
    }

    #[test]
    fn every_trick_has_a_short_name_of_its_own() {
        let names: HashSet<_> = Trick::VARIANTS.iter().map(|&trick| of(trick).name).collect();
        assert_eq!(names.len(), Trick::VARIANTS.len());
        assert!(names.iter().all(|name| name.len() <= 12));
    }
}
