//! What a player has achieved: records, and the runs that are kept.

use super::{Profile, Record, Runner};
use crate::file_manager::{Error, files, format};
use crate::run::{Fingerprint, Level, Outcome, Replay};
use std::path::PathBuf;

impl Profile {
    /// Takes in an ended run of `level`, keeping its `replay` if it is the best so far. With it, so
    /// many levels of its mode's campaign are `open`.
    ///
    /// Says whether it is a new record, which holds in memory even if saving it failed.
    pub fn record_run(
        &mut self,
        level: &Level,
        outcome: &Outcome,
        replay: Option<Replay>,
        open: usize,
    ) -> (bool, Result<(), Error>) {
        let (fingerprint, record) = (level.fingerprint(), Record::from(outcome));
        let is_record = record.beats(self.data.records.get(&fingerprint));
        let is_kept = replay.is_some_and(|replay| self.keep_run(Runner::Own, &replay, record));
        if !is_record && !is_kept {
            return (false, Ok(()));
        }
        self.data.improve(fingerprint, record);
        let reached = &mut self.data.reached[level.mode() as usize];
        *reached = open.max(*reached);
        (is_record, self.save())
    }

    /// Keeps `total` if it is the best of any game of Classic.
    pub fn record_classic_total(&mut self, total: u32) -> Result<(), Error> {
        self.data.classic_total = total.max(self.data.classic_total);
        self.save()
    }

    /// Makes a friend's run the one to beat in its level, unless the one there is as good.
    /// `outcome` is what playing it again gave. It never becomes the player's own record.
    pub fn keep_rival(&mut self, replay: &Replay, outcome: &Outcome) -> Result<(), Error> {
        self.keep_run(Runner::Rival, replay, outcome.into());
        self.save()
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
        let path = self.run_path(runner, key.1);
        // A kept run that cannot be read gives way to any other, but is not lost.
        let is_readable = self.kept_run(runner, key.1).is_ok();
        if !record.beats(self.data.runs.get(&key).filter(|_| is_readable)) {
            return false;
        }
        self.data.runs.insert(key, record);
        let text = format::write_replay(replay);
        if self.is_guest() {
            self.guest_runs.insert(key, text);
        } else {
            if !is_readable && path.exists() {
                self.disk.set_aside(&path);
            }
            self.disk.put(path, text);
        }
        true
    }

    fn kept_run(&self, runner: Runner, level: Fingerprint) -> Result<Replay, Error> {
        self.data.runs.get(&(runner, level)).ok_or(Error::Gone)?;
        let path = self.run_path(runner, level);
        match self.guest_runs.get(&(runner, level)).cloned().or(self.disk.waiting_text(&path)) {
            Some(text) => format::parse_replay(&text).map_err(Error::Format),
            None => files::parse(&path, format::parse_replay).map_err(Error::File),
        }
    }

    fn run_path(&self, runner: Runner, level: Fingerprint) -> PathBuf {
        let folder = match runner {
            Runner::Own => "replays",
            Runner::Rival => "rivals",
        };
        self.folder().join(folder).join(format!("{level}.replay"))
    }
}
