//! Changes to a player's records of Versus and of Arcade runs.

use super::Profile;
use crate::file_manager::{ArcadeRun, ArcadeScore, Error, VersusRecord};
use crate::run::LevelKind;
use crate::seat::Players;

impl Profile {
    /// Counts a match that was played to its end.
    pub fn record_match(&mut self, is_won: bool) -> Result<(), Error> {
        let VersusRecord { wins, matches } = self.data.versus;
        self.data.versus = VersusRecord {
            wins: wins.saturating_add(is_won.into()),
            matches: matches.saturating_add(1),
        };
        self.save()
    }

    /// Keeps `run` to go on with later. Its next stage is open from now on.
    pub fn put_arcade_run_aside(&mut self, players: Players, run: ArcadeRun) -> Result<(), Error> {
        self.data.arcade_runs.insert(players, run);
        self.data.reach(LevelKind::Classic, run.stage + 1);
        self.save()
    }

    /// Ends the run of so many `players` for good.
    pub fn end_arcade_run(&mut self, players: Players, result: ArcadeScore) -> Result<(), Error> {
        self.data.arcade_runs.remove(&players);
        if result.score > 0 {
            self.data.add_arcade_score(players, result);
        }
        self.save()
    }
}
