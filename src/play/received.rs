//! What the codes in a message open: a level, a pack or a replay.

use std::sync::Arc;

use super::challenge::Challenge;
use super::destination::Destination;
use super::games::AnyRun;
use super::pack::{MAX_CODES, Pack};
use super::run_code;
use crate::rules::code::{self, CodeError, Sent};
use crate::rules::level_file::MAX_TITLE_WIDTH;
use crate::text;

/// In a message, this is followed by a pack's name, `", ` and the number of its codes.
pub const NAME_MARK: &str = "Mousehole pack \"";

#[derive(Clone)]
pub enum Received {
    Level(Challenge),
    Pack(Arc<Pack>),
    Run(AnyRun),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReceiveError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("There are more than {MAX_CODES} codes here, and a pack takes {MAX_CODES} at most.")]
    TooMany,
    #[error("A run's code is here with other codes. A run opens alone, so give it by itself.")]
    RunAmongOthers,
    #[error("This pack has {stated} codes, and {found} of them came. Give the rest with them.")]
    Incomplete { found: usize, stated: usize },
}

impl Received {
    /// Takes every code in the message, or none. One that comes again counts once, since a reply
    /// may quote it and a link may repeat it.
    pub fn find(message: &str) -> Result<Self, ReceiveError> {
        // A code that was copied from above a pack's heading must not upset the pack's order.
        let (above, pack) = message.split_at(message.find(NAME_MARK).unwrap_or(0));
        let reordered = format!("{pack}\n{above}");
        let mut codes = Vec::new();
        for found in code::find_all(&reordered) {
            let sent = found?;
            if !codes.contains(&sent) {
                codes.push(sent);
            }
            if codes.len() > MAX_CODES {
                return Err(ReceiveError::TooMany);
            }
        }
        let (name, stated) = heading(message).unwrap_or_default();
        if codes.len() < stated {
            return Err(ReceiveError::Incomplete { found: codes.len(), stated });
        }
        match &codes[..] {
            [Sent::Level(code)] => return Ok(Self::Level(Challenge::new(code.clone())?)),
            [Sent::Run(run)] => return Ok(Self::Run(run_code::open(run)?)),
            _ => {}
        }
        let mut levels = Vec::new();
        for (sent, number) in codes.into_iter().zip(1..) {
            let Sent::Level(code) = sent else { return Err(ReceiveError::RunAmongOthers) };
            levels.push(Challenge::new(code).map_err(|error| error.numbered(number))?.into());
        }
        let mut pack = Pack { name, levels };
        if pack.name.is_empty() {
            let title = &pack.levels[0].level.title;
            pack.name = if title.is_empty() { "Pack" } else { title }.to_owned();
        }
        Ok(Self::Pack(pack.into()))
    }

    pub fn destination(self) -> Destination {
        match self {
            Self::Level(challenge) => Destination::Code(challenge),
            Self::Pack(pack) => Destination::Codes(pack),
            Self::Run(run) => Destination::Replay(run),
        }
    }
}

/// The name and size of the pack that a message announces.
fn heading(message: &str) -> Option<(String, usize)> {
    let (name, rest) = message.split_once(NAME_MARK)?.1.split_once("\",")?;
    let size = rest.split_whitespace().next()?.parse().ok()?;
    Some((text::one_line(name, MAX_TITLE_WIDTH), size))
}
