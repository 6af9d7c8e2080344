//! The way through the levels: chapters, what a win opens, and what is played next.

mod chapter;
mod playlist;

pub use chapter::Chapter;
pub use playlist::{Origin, Playlist};

use crate::file_manager::{Error, FileManager, PlayerData};
use crate::game::Stars;
use crate::run::{Level, Mode, Outcome, Replay};

/// One mode's campaign, as it stands for whoever is playing.
#[derive(Clone, Copy)]
pub struct Campaign<'a> {
    mode: Mode,
    levels: &'a [Level],
    player: &'a PlayerData,
}

impl<'a> Campaign<'a> {
    /// The campaign of `mode`.
    pub fn of(files: &'a FileManager, mode: Mode) -> Self {
        Self { mode, levels: files.library.campaign(mode), player: files.player() }
    }

    /// How many levels are open, from the first. A win opens the next few, and none ever locks again.
    pub fn open_levels(self) -> usize {
        self.open_after(self.levels.iter().rposition(|level| is_won(self.player, level)))
    }

    /// The index of the first open level that is not won yet, or else of the last.
    pub fn next_to_win(self) -> usize {
        next_to_win(self.player, &self.levels[..self.open_levels()])
    }

    /// How many are open if the level at `last_won` is the last that has been won.
    fn open_after(self, last_won: Option<usize>) -> usize {
        let earned = last_won.map_or(1, |index| index + 1 + self.mode.levels_opened_by_a_win());
        earned.max(self.player.reached(self.mode)).min(self.levels.len())
    }
}

/// The index of the first of `levels` that `player` has not won, or else of the last.
pub fn next_to_win(player: &PlayerData, levels: &[Level]) -> usize {
    levels.iter().position(|level| !is_won(player, level)).unwrap_or(levels.len().saturating_sub(1))
}

/// The stars that `player` has in `levels`, and the most that there are.
pub fn stars_in(player: &PlayerData, levels: &[Level]) -> (u32, usize) {
    let rated = levels.iter().filter(|level| level.mode().has_stars());
    let records = rated.clone().filter_map(|level| player.record(level.fingerprint()));
    let earned = records.map(|record| u32::from(record.stars.count())).sum();
    (earned, rated.count() * usize::from(Stars::THREE.count()))
}

/// Takes in an ended run of `level`: its record, its `replay` if that is the best so far, and the
/// levels that it opens.
///
/// Says whether it is a new record, which holds in memory even if saving it failed.
pub fn record_run(
    files: &mut FileManager,
    level: &Level,
    outcome: &Outcome,
    replay: Option<Replay>,
) -> (bool, Result<(), Error>) {
    let (campaign, fingerprint) = (Campaign::of(files, level.mode()), level.fingerprint());
    let place = campaign.levels.iter().rposition(|other| other.fingerprint() == fingerprint);
    let open = campaign.open_levels().max(campaign.open_after(place.filter(|_| outcome.won())));
    files.profile_mut().record_run(level, outcome, replay, open)
}

fn is_won(player: &PlayerData, level: &Level) -> bool {
    player.record(level.fingerprint()).is_some_and(|record| record.won)
}
