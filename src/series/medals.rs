//! The three things that are left to do in a level once it is won.

use super::par_of;
use crate::file_manager::{Clears, PlayerData};
use crate::math::Ticks;
use crate::run::{Level, Outcome};
use crate::seat::Players;

/// Each takes a run that destroys every enemy, though not the same run for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// Every enemy was destroyed.
    Cleared,
    /// Every bullet hit an enemy or broke a crate.
    NoWaste,
    /// It took less than this par time.
    UnderPar(Ticks),
}

impl Medal {
    /// Those that `level` has. A puzzle has none.
    pub fn all_of(level: &Level) -> Vec<Self> {
        let all =
            [Self::Cleared, Self::NoWaste].into_iter().chain(par_of(level).map(Self::UnderPar));
        all.filter(|_| level.kind().has_stars() && !level.is_puzzle()).collect()
    }

    /// Those of `level` that `player` has earned, as one of so many `players`.
    pub fn earned(player: &PlayerData, level: &Level, players: Players) -> Vec<Self> {
        Self::shown_by(level, player.clears(level, level.fingerprint().played_by(players)))
    }

    /// Those that one run of `level` earns.
    pub fn earned_by(level: &Level, outcome: &Outcome) -> Vec<Self> {
        Self::shown_by(level, Clears::of_run(level, outcome))
    }

    fn shown_by(level: &Level, clears: Option<Clears>) -> Vec<Self> {
        let Some(clears) = clears else { return Vec::new() };
        Self::all_of(level).into_iter().filter(|medal| medal.is_earned_by(clears)).collect()
    }

    fn is_earned_by(self, clears: Clears) -> bool {
        match self {
            Self::Cleared => true,
            Self::NoWaste => clears.without_waste,
            Self::UnderPar(par) => clears.fastest.is_some_and(|ticks| ticks < par),
        }
    }
}
