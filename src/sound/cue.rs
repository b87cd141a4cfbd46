//! The sounds that a screen can ask for.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Cue {
    Cheese,
    Trap,
    Wake,
    Hooray,
    Ending,
    Crate,
    Wet,
    Broom,
    Ghost,
    Mirror,
    Doll,
    Hole,
    Dawn,
    /// An item is picked up.
    Take,
    /// The mouse changes places with the doll, or steps through the window.
    Swap,
    /// Loops until `Silence`.
    Dance,
    /// Stops whatever is playing.
    Silence,
}
