//! The buttons of a touch screen, which stand in for the line of keys.

use crate::rules::grid::Direction;
use crate::tui::app::App;
use crate::tui::input::Input;

/// The commands that may stand at each place in the row. A place has the one that the screen lists
/// first, so a command is always in its own place or else behind the row's last button.
const PLACES: [&[Input]; 4] =
    [&[Input::Back], &[Input::Undo], &[Input::Confirm, Input::Wait], &[Input::Hint, Input::Share]];

/// A name for each place, empty where it has no button, and then the names of the rest.
pub fn names(app: &App) -> (Vec<String>, Vec<String>) {
    let mut rest = all(app);
    let mut take = |inputs: &[Input]| {
        let index = rest.iter().position(|(_, input)| inputs.contains(input))?;
        Some(rest.remove(index).0)
    };
    let row = PLACES.map(|inputs| take(inputs).unwrap_or_default());
    (row.into(), rest.into_iter().map(|(name, _)| name).collect())
}

/// The button that leads on, which stands out.
pub fn main_name(app: &App) -> Option<String> {
    all(app).into_iter().find(|(_, input)| *input == Input::Confirm).map(|(name, _)| name)
}

pub fn input_for(name: &str, app: &App) -> Option<Input> {
    let arrow = Direction::ALL.into_iter().find(|direction| direction.name() == name);
    let button = all(app).into_iter().find(|(other, _)| other == name);
    arrow.map(Input::Move).or(button.map(|(_, input)| input))
}

/// One for each of the screen's keys, but for the arrows. No two have the same name.
fn all(app: &App) -> Vec<(String, Input)> {
    let mut buttons: Vec<(String, Input)> = Vec::new();
    for hint in app.all_keys() {
        let action = hint.label.action;
        let is_new = !action.is_empty() && buttons.iter().all(|(name, _)| name != action);
        match (hint.input, &hint.parts[..]) {
            (Some(input), _) if is_new => buttons.push((action.to_owned(), input)),
            (None, [Some(less @ Input::Key(_)), None, Some(more)]) => {
                buttons.push((format!("{action} -"), less.clone()));
                buttons.push((format!("{action} +"), more.clone()));
            }
            _ => {}
        }
    }
    buttons
}
