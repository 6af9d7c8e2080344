//! Moves the runs that 0.1.0 kept to where they belong today.
//!
//! It kept a run for two as the record for one, and one friend's run without a name. Their replays
//! know both things.

use super::Profile;
use crate::file_manager::{Error, Runner};
use crate::game::Stars;

impl Profile {
    /// A run whose replay cannot be read stays as it is.
    pub(super) fn refile_old_runs(&mut self) -> Result<(), Error> {
        let mut old_files = Vec::new();
        for ((runner, key), record) in self.data.runs.clone() {
            // Only stages were played by two, and those have no stars.
            let may_move = runner == Runner::UnnamedFriend
                || (runner == Runner::Own && record.stars == Stars::NONE);
            if !may_move {
                continue;
            }
            let Ok(replay) = self.kept_run(&runner, key) else { continue };
            let new_key = replay.record_key().unwrap_or(key);
            let new_runner = match runner {
                Runner::UnnamedFriend => Runner::Friend(replay.author.clone()),
                _ if new_key == key => continue,
                _ => Runner::Own,
            };
            if runner == Runner::Own && self.data.record(key) == Some(record) {
                self.data.records.remove(&key);
                self.data.improve(new_key, record);
            }
            self.keep_run(new_runner, &replay, record);
            old_files.push(self.run_path(&runner, key));
            self.data.runs.remove(&(runner, key));
        }
        if old_files.is_empty() {
            return Ok(());
        }
        // The old files go last, so that a crash in between loses nothing.
        self.put()?;
        old_files.into_iter().for_each(|file| self.disk.remove(file));
        self.disk.flush()
    }
}
