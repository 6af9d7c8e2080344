//! What the pages for playing together remember.

use super::PlayerId;
use crate::input::Device;
use crate::run::Fingerprint;
use crate::seat::Who;
use crate::versus::{MatchData, PickUpKind, Team};

/// One seat that is taken, as this computer knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Settings hold no names, so there every person is a guest.
    pub who: Who,
    /// The saved player whom a person plays as. The first seat is always that of whoever is logged in.
    pub player: Option<PlayerId>,
    /// What a person at this computer plays with, if they have a device of their own.
    pub device: Option<Device>,
    /// Their side, in a match of teams.
    pub team: Team,
}

impl Member {
    /// Who has the first seat until anything else is chosen.
    pub const FIRST: Self = Self::guest_with(Device::Mouse);

    /// A bot, or a person without a device of their own here.
    pub const fn new(who: Who) -> Self {
        Self { who, player: None, device: None, team: Team::BOTH[0] }
    }

    /// A person who has just joined with `device`.
    pub const fn guest_with(device: Device) -> Self {
        Self { who: Who::GUEST, player: None, device: Some(device), team: Team::BOTH[0] }
    }
}

/// Where a match is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaChoice {
    /// In a new maze each round.
    Mazes,
    /// The same, with objects.
    MazesWithObjects,
    /// In each of the game's own arenas in turn.
    AllArenas,
    /// In one of those, or in any level.
    Level(Fingerprint),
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
    /// Where they are fought.
    pub arena: ArenaChoice,
    /// Whether those who are behind get shields.
    pub handicap: bool,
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
            arena: ArenaChoice::Mazes,
            handicap: false,
            pick_ups,
        }
    }
}
