//! The parts that screens are drawn with. Each is given its data, and imports no screen.

pub mod browser;
pub mod card;
pub mod cat_strips;
mod cells;
pub mod chooser;
pub mod facts;
pub mod floor_plans;
pub mod gaze;
pub mod header;
pub mod junction;
pub mod key_line;
pub mod legend;
pub mod messages;
pub mod night;
pub mod notices;
pub mod palette;
pub mod picture;
pub mod preview;
pub mod room;
pub mod speech;
pub mod split;
pub mod text;
pub mod text_field;
pub mod tiles;
pub mod too_small;
pub mod trail;
pub mod world;
