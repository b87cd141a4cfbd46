//! The Night's campaign: which boards are in which room, what opens them, and what follows a win.

mod aim;
mod progress;
mod rooms;
mod sequel;
mod way_home;

pub use progress::{CampaignProgress, Dawn, Lock};
pub use rooms::{Act, CAMPAIGN, NightRoom};
pub use sequel::{Sequel, Tale};
pub use way_home::{Crossing, Entrance, WAY_HOME, is_on_way_home};
