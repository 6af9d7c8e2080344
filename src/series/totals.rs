//! What a player has done in a list of levels, added up.

use super::Medal;
use crate::file_manager::PlayerData;
use crate::game::Stars;
use crate::run::Level;
use crate::seat::Players;

/// So many, out of the most that there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// Those that the player has.
    pub earned: usize,
    /// All that there are.
    pub most: usize,
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} / {}", self.earned, self.most)
    }
}

/// The stars that `player` has in `levels`, in runs of so many `players`.
pub fn stars_in(player: &PlayerData, levels: &[Level], players: Players) -> Count {
    let rated = levels.iter().filter(|level| level.kind().has_stars());
    let records =
        rated.clone().filter_map(|level| player.record(level.fingerprint().played_by(players)));
    let earned = records.map(|record| usize::from(record.stars.count())).sum();
    Count { earned, most: rated.count() * usize::from(Stars::THREE.count()) }
}

/// Those of `levels` that `player` has won, alone or not.
pub fn wins_in(player: &PlayerData, levels: &[Level]) -> Count {
    Count {
        earned: levels.iter().filter(|level| player.has_won(level)).count(),
        most: levels.len(),
    }
}

/// The medals that `player` has in `levels`, in runs of so many `players`.
pub fn medals_in(player: &PlayerData, levels: &[Level], players: Players) -> Count {
    Count {
        earned: levels.iter().map(|level| Medal::earned(player, level, players).len()).sum(),
        most: levels.iter().map(|level| Medal::all_of(level).len()).sum(),
    }
}
