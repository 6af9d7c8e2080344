//! What the players choose before a match.

use super::{PickUpKind, Venue};
use crate::game::{self, LevelData, RulesVersion};
use crate::seat::{Players, Seat};
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The tanks that win together. Without teams, each tank is one by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Team(u8);

impl Team {
    /// The two of a match in teams.
    pub const BOTH: [Self; 2] = [Self(0), Self(1)];

    /// Its place in a list of teams.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// All that decides a match, but for who plays and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchData {
    /// Decides the mazes, the starts and the pick-ups.
    pub seed: u32,
    /// The rounds that it takes to win.
    pub rounds: u32,
    /// Which of [`Team::BOTH`] each seat is in; `None` for each by itself.
    pub teams: Option<[Team; Players::MOST]>,
    /// The kinds that appear, in the order of [`PickUpKind::ALL`].
    pub pick_ups: Vec<PickUpKind>,
    /// Where its rounds are fought.
    pub venue: Venue,
    /// Whether each side that has won fewer rounds than another starts a round with shields.
    pub handicap: bool,
}

/// Why a match cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// All tanks are on one side.
    NoOpponent,
    /// The arena's level has this fault.
    Level(game::Fault),
    /// The arena has no open ground that holds every tank.
    Cramped,
}

impl MatchData {
    /// The rounds that a match may take to win.
    pub const ROUNDS: RangeInclusive<u32> = 1..=1000;

    /// The team of `seat`.
    pub fn team(&self, seat: Seat) -> Team {
        self.teams.map_or(Team(seat.index() as u8), |teams| teams[seat.index()])
    }

    /// The rules of a new match: the oldest that have every mend which can matter in it. The walls
    /// of a maze overlap where they meet, so it has no joint.
    pub fn rules_version(&self) -> RulesVersion {
        let has_mines = self.pick_ups.contains(&PickUpKind::Mines);
        let needs_a_mend =
            |level: &Arc<LevelData>| (has_mines || level.barrels() > 0) && level.has_joint();
        if self.venue.levels().iter().any(needs_a_mend) {
            RulesVersion::Three
        } else {
            RulesVersion::UpToTwo
        }
    }

    /// Which of the venue's levels the round of this `number` is in. The seed picks the first.
    pub(super) fn turn_of(&self, number: u32) -> Option<usize> {
        let turn = self.seed.wrapping_add(number - 1) as usize;
        turn.checked_rem(self.venue.levels().len())
    }

    /// What keeps so many `players` from playing it, if anything.
    pub fn fault(&self, players: Players) -> Option<Fault> {
        if players.seats().all(|seat| self.team(seat) == self.team(Seat::FIRST)) {
            return Some(Fault::NoOpponent);
        }
        match self.venue.levels().iter().flat_map(|level| level.faults()).next() {
            Some(fault) => Some(Fault::Level(fault)),
            None => self.venue.arenas(players).is_none().then_some(Fault::Cramped),
        }
    }
}

impl Default for MatchData {
    fn default() -> Self {
        Self {
            seed: 1,
            rounds: 5,
            teams: None,
            pick_ups: PickUpKind::ALL.to_vec(),
            venue: Venue::Mazes,
            handicap: false,
        }
    }
}

impl Hash for MatchData {
    /// Its venue shows in the round's own walls.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.seed, self.rounds, self.teams, &self.pick_ups, self.handicap).hash(hasher);
    }
}
