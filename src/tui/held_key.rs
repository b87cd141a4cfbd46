//! Tells a key that may be held from one that was pressed again. Terminals report no release.

use jiff::{SignedDuration, Timestamp};

/// These are a little over the slowest that keyboards are usually set to.
const FIRST_REPEAT: SignedDuration = SignedDuration::from_millis(2100);
const LATER_REPEAT: SignedDuration = SignedDuration::from_millis(600);

#[derive(Default)]
pub struct HeldKey {
    /// When it last came, and how long after that it could come again by itself.
    last: Option<(Timestamp, SignedDuration)>,
}

impl HeldKey {
    /// Returns whether this may be a repeat.
    pub fn press(&mut self, now: Timestamp) -> bool {
        let is_repeat = self.last.is_some_and(|(then, gap)| now.duration_since(then).abs() < gap);
        self.last = Some((now, if is_repeat { LATER_REPEAT } else { FIRST_REPEAT }));
        is_repeat
    }

    /// Any other key or a click shows that the player has let go.
    pub fn release(&mut self) {
        self.last = None;
    }
}
