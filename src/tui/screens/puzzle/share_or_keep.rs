//! Shares or keeps a grid game's result.

use super::stage::PuzzleStage;
use super::view::PuzzleView;
use crate::content::words::sharing;
use crate::play::challenge;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::screens::stage::Stage;

/// Before there is a result, only the level can be shared.
pub fn share_or_keep<V: PuzzleView>(
    stage: &mut PuzzleStage<V>,
    input: &Input,
    cx: &mut Context,
) -> Result<(), String> {
    let (run, par) = (stage.run(), stage.session.par());
    let is_well_fed = stage.session.is_well_fed();
    match (input, run.is_finished()) {
        (Input::Share, true) => {
            let own = stage.session.result(cx).line;
            cx.share(sharing::result_line(run, par, is_well_fed, own));
        }
        (Input::Share, false) => {
            let line = sharing::level_line(&challenge::contents_of(run.start()));
            cx.share(line.map_err(|why| why.to_string())?);
        }
        (_, true) => stage.keep(sharing::result(run, par, is_well_fed), cx),
        (_, false) => return Err("A run can be kept once it is over.".to_owned()),
    }
    Ok(())
}
