//! The list of games. Each layer that has code for every game writes that code from this list.

/// Hands the list to the macro `$write`.
///
/// The order is the menu's. A game's name, in lower case, is its command. A game on a grid also
/// names its [`Kind`] of level, and the number that stands for that in a code.
macro_rules! list_of_games {
    ($write:ident) => {
        $write! {
            World: crate::rules::world::World => Kind::World = 1,
            Night: crate::rules::night::Night => Kind::Night = 2,
            Room: crate::rules::room::RoomGame => Kind::Room = 0,
            House: crate::rules::house::Visit,
        }
    };
}
pub(crate) use list_of_games;

macro_rules! write_kinds {
    ($($name:ident: $game:ty $(=> Kind::$kind:ident = $number:literal)?,)*) => {
        /// The games that are played on a grid.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::VariantArray)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum Kind { $($($kind = $number,)?)* }
    };
}
list_of_games!(write_kinds);
