//! The page's buttons for a touch screen: nine that are always there, and one for each other key
//! that the screen offers.

use crate::rules::grid::Direction;
use crate::tui::app::App;
use crate::tui::input::Input;

const FIXED: [(&str, Input); 9] = [
    ("up", Input::Move(Direction::Up)),
    ("left", Input::Move(Direction::Left)),
    ("down", Input::Move(Direction::Down)),
    ("right", Input::Move(Direction::Right)),
    ("wait", Input::Wait),
    ("undo", Input::Undo),
    ("hint", Input::Hint),
    ("back", Input::Back),
    ("enter", Input::Confirm),
];

/// The buttons that this screen adds, each with its name.
pub fn extra(app: &App) -> Vec<(&'static str, Input)> {
    let mut buttons = FIXED.to_vec();
    for hint in app.all_keys() {
        let (name, Some(input)) = (hint.label.action, hint.input) else { continue };
        // These buttons need no other name, whatever the screen does with them.
        let is_general = matches!(input, Input::Move(_) | Input::Confirm | Input::Back);
        if !is_general && !name.is_empty() && buttons.iter().all(|&(other, _)| other != name) {
            buttons.push((name, input));
        }
    }
    buttons.split_off(FIXED.len())
}

pub fn input_for(name: &str, app: &App) -> Option<Input> {
    let mut buttons = FIXED.into_iter().chain(extra(app));
    buttons.find(|&(other, _)| other == name).map(|(_, input)| input)
}
