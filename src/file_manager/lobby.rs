//! What the pages for playing together remember.

use super::PlayerId;
use crate::input::Device;
use crate::run::Fingerprint;
use crate::seat::Strength;
use crate::versus::{MatchData, PickUpKind, Team};

/// What plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// A person with this device, as this saved player or else as a guest. The first seat is always
    /// that of whoever is logged in.
    Person(Device, Option<PlayerId>),
    /// A bot.
    Bot(Strength),
}

/// One seat that is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// By whom.
    pub driver: Driver,
    /// Their side, in a match of teams.
    pub team: Team,
}

impl Member {
    /// Who has the first seat until anything else is chosen.
    pub const FIRST: Self =
        Self { driver: Driver::Person(Device::Mouse, None), team: Team::BOTH[0] };

    /// What they play with, if they are a person.
    pub const fn device(self) -> Option<Device> {
        if let Driver::Person(device, _) = self.driver { Some(device) } else { None }
    }
}

/// The choices for Versus and co-op.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lobby {
    /// The seats of a match. The first is a person's.
    pub versus_seats: Vec<Member>,
    /// Those of co-op, likewise.
    pub coop_seats: Vec<Member>,
    /// Whether a match is between two teams.
    pub teams: bool,
    /// The rounds that it takes to win.
    pub rounds: u32,
    /// The level that is the arena; `None` for mazes.
    pub arena: Option<Fingerprint>,
    /// The kinds that appear.
    pub pick_ups: Vec<PickUpKind>,
}

impl Default for Lobby {
    fn default() -> Self {
        let MatchData { rounds, pick_ups, .. } = MatchData::default();
        Self {
            versus_seats: vec![Member::FIRST],
            coop_seats: vec![Member::FIRST],
            teams: false,
            rounds,
            arena: None,
            pick_ups,
        }
    }
}
