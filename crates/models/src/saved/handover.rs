//! A round that another page asks the play page to begin.

use lastpeg_puzzle::Game;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handover {
    /// The problem, with any jumps that the player has already made on the other page.
    pub game: Game,
    /// When the first and the last of those jumps were made, in milliseconds since 1970.
    pub played: Option<(u64, u64)>,
    /// What to tell the player if they win this problem with no help.
    pub on_win: Option<String>,
}

impl Handover {
    /// The name under which a handover waits in the tab's storage.
    pub const NAME: &str = "play.handover";
}
