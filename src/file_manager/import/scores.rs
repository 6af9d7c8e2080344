//! Which level each of a player's scores is for.
//!
//! The original keeps scores in the order of its levels and nothing more, so one level too few or
//! too many would hand every later score to its neighbour. Scores are attached only without doubt.

use super::ledger::level_key;
use super::scan::Scan;
use crate::file_manager::foreign::{Foreign, ForeignProblem};
use crate::file_manager::format::PackSource;
use crate::file_manager::{
    Contents, FileCause, Library, PackFolder, PlayerData, Record, Runner, names,
};
use crate::game::Stars;
use crate::run::Level;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A folder's levels of the original in order, and its files that may be further ones.
pub(super) struct FolderLevels {
    levels: Vec<(PathBuf, Level)>,
    unreadable: Vec<PathBuf>,
    /// Whether an earlier release imported them, and no file has had its name changed since. Only
    /// that tells a level that was lost from one that was put in later.
    is_as_first_imported: bool,
}

/// Why some scores cannot be attached.
pub(super) enum Doubt<'a> {
    /// This file may be one of their levels.
    Unreadable(&'a Path),
    /// The file with this number is missing from a row of levels.
    Missing(u64),
    /// They do not fit the levels, of which there are so many.
    Mismatch(usize),
}

impl FolderLevels {
    pub fn of(scan: &Scan, library: &Library) -> Self {
        let (mut levels, mut met, mut of_players) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
        for (file, contents) in &scan.files {
            match contents {
                Contents::Foreign(Foreign::Player(_)) => {
                    of_players.insert(names::series(file));
                }
                Contents::Foreign(Foreign::Levels(found)) => {
                    // A code in a file, or a backup of a level file, is no further level.
                    let new =
                        found.iter().filter(|it| !it.unchecked && met.insert(level_key(&it.level)));
                    levels.extend(new.map(|found| (file.clone(), found.level.clone())));
                }
                _ => {}
            }
        }
        let of_levels: BTreeSet<_> = levels.iter().map(|(file, _)| names::series(file)).collect();
        let unreadable = scan.skipped.iter().filter(|error| {
            use ForeignProblem::{Archive, IsBackup, Json, OtherGrid};
            let series = names::series(&error.path);
            let is_something_else = of_players.contains(&series)
                || matches!(
                    error.cause,
                    FileCause::Foreign(_, Archive | Json | OtherGrid(..) | IsBackup)
                );
            of_levels.contains(&series) || !is_something_else
        });
        Self {
            unreadable: unreadable.map(|error| error.path.clone()).collect(),
            is_as_first_imported: library.packs().any(|(_, pack)| has_the_names_of(pack, &levels)),
            levels,
        }
    }

    pub fn count(&self) -> usize {
        self.levels.len()
    }

    /// The level of each of `scores`.
    pub fn levels_for(&self, scores: &[i64]) -> Result<impl Iterator<Item = &Level>, Doubt<'_>> {
        let mismatch = Doubt::Mismatch(self.levels.len());
        let Some(played) = self.levels.get(..scores.len()) else {
            return Err(self.unreadable.first().map_or(mismatch, |file| Doubt::Unreadable(file)));
        };
        let is_numbered = first_of_a_row(played).is_some();
        if let Some((last, _)) = played.last() {
            let may_be_among_them = |file: &&PathBuf| {
                names::path_order(file) < names::path_order(last)
                    && (!is_numbered || names::series(file) == names::series(last))
            };
            if let Some(file) = self.unreadable.iter().find(may_be_among_them) {
                return Err(Doubt::Unreadable(file));
            }
        }
        if let Some(number) = missing_number(played) {
            return Err(Doubt::Missing(number));
        }
        let can_be_scored =
            played.iter().zip(scores).all(|((_, level), &score)| can_score(level, score));
        let fits = if scores.len() == self.levels.len() {
            is_numbered || can_be_scored
        } else {
            // Levels that were added since the player was saved can only be the last of one row.
            first_of_a_row(&self.levels) == Some(1) && can_be_scored
        };
        if fits { Ok(played.iter().map(|(_, level)| level)) } else { Err(mismatch) }
    }

    /// 0.1.0 went on past a level that it could not read, and so gave each later score to the next
    /// level. If that is how the `scores` of `player` lie, this takes them off those levels, and says so.
    pub fn mend_shifted(&self, player: &mut PlayerData, scores: &[i64]) -> bool {
        if !self.is_as_first_imported {
            return false;
        }
        // A record that was played for has an effort.
        let imported = |(place, (_, level)): (usize, &(PathBuf, Level))| {
            let record = player.records(level.fingerprint()).find(|it| it.effort.is_none())?;
            Some((place, i64::from(record.score)))
        };
        let held: Vec<(usize, i64)> = self.levels.iter().enumerate().filter_map(imported).collect();
        let lie_as_the_files = held.iter().all(|(place, score)| scores.get(*place) == Some(score));
        let mut rest = scores.iter();
        let lie_in_order = held.iter().all(|(_, held)| rest.any(|score| score == held));
        let first_wrong = match self.levels_for(scores) {
            // The lost level has come back among them.
            Ok(_) if lie_in_order && !lie_as_the_files => 0,
            // It is still lost, so the scores after it must wait.
            Err(doubt) if lie_as_the_files && scores.len() == self.count() => self.before(&doubt),
            _ => return false,
        };
        let wrong: Vec<_> = held.iter().filter(|&&(place, _)| place >= first_wrong).collect();
        for (place, _) in &wrong {
            let level = self.levels[*place].1.fingerprint();
            player.records.remove(&level);
            if let Some(&own_run) = player.runs.get(&(Runner::Own, level)) {
                player.improve(level, own_run);
            }
            player.unattached = scores.to_vec();
        }
        !wrong.is_empty()
    }

    /// How many levels come before the one that is in `doubt`.
    fn before(&self, doubt: &Doubt) -> usize {
        let is_before = |file: &Path| match *doubt {
            Doubt::Unreadable(lost) => names::path_order(file) < names::path_order(lost),
            Doubt::Missing(lost) => names::numbers_in(&names::stem(file)).pop() < Some(lost),
            Doubt::Mismatch(_) => true,
        };
        self.levels.iter().take_while(|(file, _)| is_before(file)).count()
    }
}

impl PlayerData {
    /// Makes `score` the record of `level`, unless there is a better one. 0 or less is "not played".
    pub(super) fn attach(&mut self, level: &Level, score: i64) {
        if let (Some(star_scores), 1..) = (level.star_scores(), score) {
            let score = u32::try_from(score).unwrap_or(u32::MAX);
            let stars = star_scores.stars_for(score);
            let record = Record {
                won: stars > Stars::NONE,
                score,
                stars,
                effort: None,
                is_assisted: false,
                is_carried: false,
            };
            self.improve(level.fingerprint(), record);
        }
    }
}

/// Whether `pack` has some of `levels`, each in a file that is called after its own, as an earlier
/// release wrote them.
fn has_the_names_of(pack: &PackFolder, levels: &[(PathBuf, Level)]) -> bool {
    if pack.source() != PackSource::Folder(None) {
        return false;
    }
    let fingerprints = pack.pack.levels.iter().map(Level::fingerprint);
    let copies: BTreeMap<_, _> = fingerprints.zip(&pack.level_files).collect();
    let is_called_alike = |(file, level): &(PathBuf, Level)| {
        let copy = names::stem(copies.get(&level.fingerprint())?) + "-";
        Some(copy.starts_with(&(names::safe(&names::stem(file), "level") + "-")))
    };
    let shared: Vec<bool> = levels.iter().filter_map(is_called_alike).collect();
    !shared.is_empty() && !shared.contains(&false)
}

/// The number of each file, if they are all of one series, such as `level1`, `level2`, `level5`.
fn numbers(levels: &[(PathBuf, Level)]) -> Option<Vec<u64>> {
    let series = names::series(&levels.first()?.0);
    let number = |file: &Path| {
        names::numbers_in(&names::stem(file)).pop().filter(|_| names::series(file) == series)
    };
    levels.iter().map(|(file, _)| number(file)).collect()
}

/// The first number, 0 or 1, if the files are numbered without a gap.
fn first_of_a_row(levels: &[(PathBuf, Level)]) -> Option<u64> {
    let numbers = numbers(levels)?;
    let first = *numbers.first().filter(|&&first| first <= 1)?;
    (first..).zip(numbers).all(|(expected, number)| number == expected).then_some(first)
}

/// A number that is missing from a row. Where most are missing, the numbers are mere names.
fn missing_number(levels: &[(PathBuf, Level)]) -> Option<u64> {
    let present: BTreeSet<u64> = numbers(levels)?.into_iter().collect();
    let last = *present.last().filter(|&&last| last < 2 * present.len() as u64)?;
    (1..last).find(|number| !present.contains(number))
}

fn can_score(level: &Level, score: i64) -> bool {
    matches!(level, Level::Ricochet(level) if score <= level.total_score().into())
}
