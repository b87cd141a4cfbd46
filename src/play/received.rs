//! What the codes in a message open: a level, a pack or a replay.

use std::sync::Arc;

use super::challenge::Challenge;
use super::destination::Destination;
use super::games::AnyRun;
use super::heading::Heading;
use super::pack::{MAX_CODES, Pack};
use super::run_code;
use crate::rules::code::{self, CodeError, Sent};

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
        let (heading, rest) = Heading::take_from(message).unzip();
        let (name, stated) = heading.map_or((String::new(), 0), |head| (head.name, head.size));
        let mut codes = Vec::new();
        for found in code::find_all(rest.as_deref().unwrap_or(message)) {
            let sent = match found {
                Err(CodeError::Missing) if stated > 0 => break,
                found => found?,
            };
            if !codes.contains(&sent) {
                codes.push(sent);
            }
            if codes.len() > MAX_CODES {
                return Err(ReceiveError::TooMany);
            }
        }
        if codes.len() < stated {
            return Err(ReceiveError::Incomplete { found: codes.len(), stated });
        }
        match &codes[..] {
            [Sent::Level(code)] if name.is_empty() => {
                return Ok(Self::Level(Challenge::new(code.clone())?));
            }
            [Sent::Run(run)] => return Ok(Self::Run(run_code::open(run)?)),
            _ => {}
        }
        let mut levels = Vec::new();
        for (sent, number) in codes.into_iter().zip(1..) {
            let Sent::Level(code) = sent else { return Err(ReceiveError::RunAmongOthers) };
            levels.push(Challenge::new(code).map_err(|error| error.numbered(number))?.into());
        }
        let pack = match name.is_empty() {
            true => Pack::unnamed(levels),
            false => Pack { name, is_named: true, levels, fault: None },
        };
        Ok(Self::Pack(pack.into()))
    }

    /// Whether this holds a code or a pack's heading, whole or not.
    pub fn is_in(text: &str) -> bool {
        !matches!(Self::find(text), Err(ReceiveError::Code(CodeError::Missing)))
    }

    pub fn destination(self) -> Destination {
        match self {
            Self::Level(challenge) => Destination::Code(challenge),
            Self::Pack(pack) => Destination::Codes(pack),
            Self::Run(run) => Destination::Replay(run),
        }
    }
}
