//! What the current player has achieved: records, open levels, and the runs that are kept.

use super::format;
use super::player_data::Runner;
use super::{Error, FileManager, Record, disk};
use crate::run::{Fingerprint, Level, Mode, Outcome, Replay};
use std::path::PathBuf;

impl FileManager {
    /// How many levels of a campaign are open, from its first. A star opens the next two levels,
    /// a won stage the next one, and none ever locks again.
    pub fn open_levels(&self, mode: Mode) -> usize {
        let (player, levels) = (self.player(), self.campaign(mode));
        let ahead = match mode {
            Mode::Ricochet => 2,
            Mode::Classic => 1,
        };
        let is_won = |level: &Level| player.record(level.fingerprint()).is_some_and(|r| r.won);
        let earned = levels.iter().rposition(is_won).map_or(1, |last| last + 1 + ahead);
        earned.max(player.reached[mode as usize]).min(levels.len())
    }

    /// Takes in an ended run of `level`, keeping its `replay` if it is the best so far.
    ///
    /// Says whether it is a new record, which holds in memory even if saving it failed.
    pub fn record_run(
        &mut self,
        level: &Level,
        outcome: &Outcome,
        replay: Option<Replay>,
    ) -> (bool, Result<(), Error>) {
        let (fingerprint, record) = (level.fingerprint(), Record::from(outcome));
        let is_record = record.beats(self.player().records.get(&fingerprint));
        let is_kept = replay.is_some_and(|replay| self.keep_run(Runner::Own, &replay, record));
        if !is_record && !is_kept {
            return (false, Ok(()));
        }
        self.data().improve(fingerprint, record);
        let open = self.open_levels(level.mode());
        let reached = &mut self.data().reached[level.mode() as usize];
        *reached = open.max(*reached);
        (is_record, self.save_player())
    }

    /// Keeps `total` if it is the best of any game of Classic.
    pub fn record_classic_total(&mut self, total: u32) -> Result<(), Error> {
        self.data().classic_total = total.max(self.player().classic_total);
        self.save_player()
    }

    /// Makes a friend's run the one to beat in its level, unless the one there is as good.
    /// `outcome` is what playing it again gave. It never becomes the player's own record.
    pub fn keep_rival(&mut self, replay: &Replay, outcome: &Outcome) -> Result<(), Error> {
        self.keep_run(Runner::Rival, replay, outcome.into());
        self.save_player()
    }

    /// The player's best run of a level, if [one is kept](super::PlayerData::has_replay).
    pub fn best_replay(&self, level: Fingerprint) -> Result<Replay, Error> {
        self.kept_run(Runner::Own, level)
    }

    /// The friend's run to beat in a level, if [there is one](super::PlayerData::rival).
    pub fn rival_replay(&self, level: Fingerprint) -> Result<Replay, Error> {
        self.kept_run(Runner::Rival, level)
    }

    /// Hands the guest's runs to the player who has just registered.
    pub(super) fn put_guest_runs(&mut self) {
        for ((runner, level), text) in std::mem::take(&mut self.guest_runs) {
            self.disk.put(self.run_path(runner, level), text);
        }
    }

    fn keep_run(&mut self, runner: Runner, replay: &Replay, record: Record) -> bool {
        let key = (runner, replay.level.fingerprint());
        // A kept run that has been damaged or removed gives way to any other.
        let best = self.player().runs.get(&key).filter(|_| self.kept_run(runner, key.1).is_ok());
        let is_better = record.beats(best);
        if is_better {
            self.data().runs.insert(key, record);
            let text = format::write_replay(replay);
            if self.is_guest() {
                self.guest_runs.insert(key, text);
            } else {
                self.disk.put(self.run_path(runner, key.1), text);
            }
        }
        is_better
    }

    fn kept_run(&self, runner: Runner, level: Fingerprint) -> Result<Replay, Error> {
        self.player().runs.get(&(runner, level)).ok_or(Error::Gone)?;
        let path = self.run_path(runner, level);
        let guests = self.guest_runs.get(&(runner, level)).filter(|_| self.is_guest());
        match guests.map(String::as_str).or(self.disk.waiting_text(&path)) {
            Some(text) => format::parse_replay(text).map_err(Error::Format),
            None => disk::parse(&path, format::parse_replay).map_err(Error::File),
        }
    }

    fn run_path(&self, runner: Runner, level: Fingerprint) -> PathBuf {
        let folder = match runner {
            Runner::Own => "replays",
            Runner::Rival => "rivals",
        };
        self.profile().folder(&self.disk).join(folder).join(format!("{level}.replay"))
    }
}
