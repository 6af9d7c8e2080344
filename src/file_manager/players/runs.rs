//! What a player has achieved: records, and the runs that are kept.
//!
//! A `Fingerprint` here is [the key of a record](Level::record_key).

use super::Profile;
use crate::classic::Rules;
use crate::file_manager::{Clears, Error, FileError, Record, Runner, files, format, names};
use crate::run::{Author, Fingerprint, Level, LevelKind, Outcome, Replay, Sight};
use crate::seat::Players;
use std::path::PathBuf;

impl Profile {
    /// Takes in an ended run of `level`, keeping its `replay` if it is the best so far. With it, so
    /// many levels of its mode's campaign are `open`.
    pub fn record_run(
        &mut self,
        level: &Level,
        outcome: &Outcome,
        replay: Option<Replay>,
        open: usize,
    ) -> Result<(), Error> {
        let key = level.record_key(outcome.rules, outcome.players);
        let record = Record::from(outcome);
        // A new record must not take with it what the old one proved.
        let earlier = self.data.clears(level, key);
        let is_record = self.data.improve(key, record);
        let is_kept =
            replay.is_some_and(|replay| self.keep_run(Runner::of_own(record), &replay, record));
        if !is_record && !is_kept && !outcome.is_clear() {
            return Ok(());
        }
        for clears in earlier.into_iter().chain(Clears::of_run(level, outcome)) {
            self.data.add_clears(level, key, clears);
        }
        self.data.reach(level.kind(), open);
        self.save()
    }

    /// The kept run of `level`, if playing it again may prove more than its figures do: that every
    /// shot which hit no enemy broke a crate.
    pub fn run_to_review(&self, level: &Level) -> Option<Replay> {
        let key = level.fingerprint();
        self.data.clears(level, key).filter(|clears| !clears.without_waste)?;
        self.best_replay(key).ok()
    }

    /// Takes in the `outcome` of playing the [run to review](Self::run_to_review). That is saved with their next change.
    pub fn take_review(&mut self, level: &Level, outcome: &Outcome) {
        if let Some(clears) = Clears::of_run(level, outcome) {
            self.data.add_clears(level, level.fingerprint(), clears);
        }
    }

    /// Keeps `total` if it is the best of any game of Classic under these `rules`, for so many
    /// `players`.
    pub fn record_classic_total(
        &mut self,
        rules: Rules,
        players: Players,
        total: u32,
    ) -> Result<(), Error> {
        self.data.raise_total(rules, players, total);
        self.save()
    }

    /// Credits them with the `sights` and the levels `reached` in each campaign that their earlier
    /// wins imply. That is saved with their next change.
    pub fn carry_over(&mut self, sights: &[Sight], reached: [usize; 2]) {
        if !sights.is_empty() {
            self.data.meet(sights);
        }
        for kind in LevelKind::ALL {
            self.data.reach(kind, reached[kind as usize]);
        }
    }

    /// Remembers that they have been introduced to `sights`.
    pub fn meet(&mut self, sights: &[Sight]) -> Result<(), Error> {
        self.data.meet(sights);
        if sights.is_empty() { Ok(()) } else { self.save() }
    }

    /// Remembers that the campaign of `kind` is the one to continue.
    pub fn set_last_mode(&mut self, kind: LevelKind) -> Result<(), Error> {
        let has_changed = std::mem::replace(&mut self.data.last_mode, kind) != kind;
        if has_changed { self.save() } else { Ok(()) }
    }

    /// Keeps a friend's run, unless they have sent one as good. `outcome` is what playing it again
    /// gave. It never becomes the player's own record.
    pub fn keep_friends_run(&mut self, replay: &Replay, outcome: &Outcome) -> Result<(), Error> {
        self.keep_run(Runner::Friend(replay.author.clone()), replay, outcome.into());
        self.save()
    }

    /// The player's best run of a level, if [one is kept](crate::file_manager::PlayerData::has_replay).
    pub fn best_replay(&self, level: Fingerprint) -> Result<Replay, Error> {
        self.kept_run(&self.data.best_runner(level), level)
    }

    /// Whether they have a run that closing the game would lose, since nothing is saved.
    pub fn has_unwritten_runs(&self) -> bool {
        !self.unwritten_runs.is_empty()
    }

    /// Keeps `replay` unless the run that is kept is as good, and says whether it did.
    pub(super) fn keep_run(&mut self, runner: Runner, replay: &Replay, record: Record) -> bool {
        let text = || format::write_replay(replay);
        replay.record_key().is_some_and(|level| self.keep_run_as((runner, level), record, text))
    }

    /// The same for a run that goes by `key`, and whose replay has this `text`.
    pub(in crate::file_manager) fn keep_run_as(
        &mut self,
        key: (Runner, Fingerprint),
        record: Record,
        text: impl FnOnce() -> String,
    ) -> bool {
        let path = self.run_path(&key.0, key.1);
        // A kept run that cannot be read gives way to any other, but is not lost.
        let is_readable = self.kept_run(&key.0, key.1).is_ok();
        if !record.beats(self.data.runs.get(&key).filter(|_| is_readable)) {
            return false;
        }
        self.data.runs.insert(key.clone(), record);
        if self.is_saved() {
            if !is_readable && path.exists() {
                self.disk.set_aside(&path);
            }
            self.disk.put(path, text());
        } else {
            self.unwritten_runs.insert(key, text());
        }
        true
    }

    /// The text of each kept run that can be found, saved or not.
    pub(in crate::file_manager) fn run_texts(&self) -> Vec<((Runner, Fingerprint), String)> {
        let with_text =
            |key: &(Runner, Fingerprint)| Some((key.clone(), self.run_text(&key.0, key.1).ok()?));
        self.data.runs.keys().filter_map(with_text).collect()
    }

    /// The run of a level that is kept for them, or for one of their friends.
    pub fn kept_run(&self, runner: &Runner, level: Fingerprint) -> Result<Replay, Error> {
        let text = self.run_text(runner, level)?;
        let unreadable = |error| Error::File(FileError::new(&self.run_path(runner, level), error));
        format::parse_replay(&text).map_err(unreadable)
    }

    fn run_text(&self, runner: &Runner, level: Fingerprint) -> Result<String, Error> {
        let (key, path) = ((runner.clone(), level), self.run_path(runner, level));
        self.data.runs.get(&key).ok_or(Error::Gone)?;
        match self.unwritten_runs.get(&key).cloned().or(self.disk.waiting_text(&path)) {
            Some(text) => Ok(text),
            None => files::parse(&path, |text| Ok(text.to_owned())).or_else(|error| {
                self.run_filed_as_typed(runner, level)
                    .as_ref()
                    .map(format::write_replay)
                    .ok_or(Error::File(error))
            }),
        }
    }

    /// 0.2.0 filed a friend's run under their name as it was typed, and not as it is
    /// [kept](format::tidy).
    fn run_filed_as_typed(&self, runner: &Runner, level: Fingerprint) -> Option<Replay> {
        let Runner::Friend(friend) = runner else { return None };
        let of_level = |file: &PathBuf| names::stem(file).starts_with(&format!("{level}-"));
        let files = files::list_folder(self.run_path(runner, level).parent()?).ok()?;
        let replays = files.into_iter().filter(of_level).filter(|it| names::is_replay_name(it));
        let mut runs = replays.filter_map(|file| files::parse(&file, format::parse_replay).ok());
        runs.find(|run| run.author == *friend)
    }

    pub(super) fn run_path(&self, runner: &Runner, level: Fingerprint) -> PathBuf {
        let (folder, friend) = match runner {
            Runner::Own => ("replays", String::new()),
            Runner::Assisted => ("replays", "-assisted".to_owned()),
            Runner::UnnamedFriend => ("rivals", String::new()),
            Runner::Friend(Author::Bot) => ("rivals", "-bot".to_owned()),
            // A name is no part of a path.
            Runner::Friend(Author::Person(name)) => {
                ("rivals", format!("-{:016x}", names::key(&[name])))
            }
        };
        self.folder().join(folder).join(format!("{level}{friend}.replay"))
    }
}

/// The `text` of a guest's own run, under the `name` that they have taken. `None` for a friend's
/// run, and where two guests played, since either could be the one.
pub(super) fn signed(runner: &Runner, text: &str, name: &str) -> Option<String> {
    if !matches!(runner, Runner::Own | Runner::Assisted) {
        return None;
    }
    let mut replay = format::parse_replay(text).ok()?;
    let seats = [&mut replay.author].into_iter().chain(&mut replay.partners);
    let mut guests = Vec::from_iter(seats.filter(|it| **it == Author::Person(String::new())));
    let [guest] = &mut guests[..] else { return None };
    **guest = Author::Person(name.to_owned());
    Some(format::write_replay(&replay))
}
