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
    /// Loops until `Silence`.
    Dance,
    /// Stops whatever is playing.
    Silence,
}
