//! What the player is told about a write, once it has been tried.

pub enum Report {
    /// It worked. The next key dismisses this.
    Done(String),
    /// Something failed, or a file was set aside.
    Problem(String),
}
