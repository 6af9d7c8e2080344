//! What the leader of a room decides, and how that travels if they are not at the host.

use super::{ComputerId, RoomCode, Rotation};
use crate::run::Setup;
use crate::seat::{Seat, Strength};
use serde::{Deserialize, Serialize};

/// What the leader wants.
#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Show everyone what is to be played.
    Offer(#[serde(with = "setup_as_text")] Setup),
    /// Play this, if those in the seats can. A game that is under way is given up.
    Start(#[serde(with = "setup_as_text")] Setup),
    /// Give up the game.
    Stop,
    /// Put a bot into the next free seat, or change the one in this seat.
    Bot(Seat, Strength),
    /// Take the bot out of this seat.
    RemoveBot(Seat),
    /// Send this computer away. A game that is under way goes on without it.
    Remove(ComputerId),
    /// Move those at this computer from their seats to the bench, or the other way.
    Move(ComputerId),
    /// Change the seats after each game in this way.
    Rotate(Rotation),
    /// Ask this code from now on. This order cannot travel, so only whoever opened the room gives it.
    #[serde(skip)]
    Code(RoomCode),
}

/// A setup travels in the words of a replay, and is checked like a level that is pasted.
pub(super) mod setup_as_text {
    use crate::file_manager::format::{parse_setup, write_setup};
    use crate::run::Setup;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(setup: &Setup, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&write_setup(setup))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Setup, D::Error> {
        let setup = parse_setup(&String::deserialize(from)?).ok();
        setup.filter(is_for_a_room).ok_or(Error::custom("no game for a room"))
    }

    fn is_for_a_room(setup: &Setup) -> bool {
        match setup {
            Setup::Level(level) => level.faults().is_empty(),
            Setup::Match(data) => data.venue.levels().iter().all(|level| level.faults().is_empty()),
            Setup::Arcade(..) | Setup::Qt(..) => false,
        }
    }
}
