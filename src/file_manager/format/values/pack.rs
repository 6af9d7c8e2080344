//! A pack, wherever it is kept, and what changes from one edition of it to the next.

use crate::file_manager::format::{Problem, Proof};
use crate::lang::{Lang, Say, words};
use crate::run::{Fingerprint, Level};
use std::collections::{BTreeMap, BTreeSet};

/// Levels and stages that are played one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    /// What it is called. It is text, and no part of a path.
    pub name: String,
    /// Who made it; may be empty.
    pub author: String,
    /// What all of its editions share, if it was made in the game.
    pub id: Option<u64>,
    /// It rises with each change that is made in the game.
    pub edition: u32,
    /// Whether a level opens only once the one before is won.
    pub in_order: bool,
    /// One with [faults](Level::faults) is for the editor.
    pub levels: Vec<Level>,
    /// The runs that came with its levels, not yet played.
    pub proofs: BTreeMap<Fingerprint, Proof>,
}

/// One way in which an edition differs from the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The pack had this name.
    Renamed(String),
    /// It had another author.
    OtherAuthor,
    /// Whether its levels open in order from now on.
    InOrder(bool),
    /// A level is new.
    Added(Level),
    /// A level plays differently, so it has no record yet.
    Edited(Level),
    /// Only a level's words or look differ, so its records stay.
    Reworded(Level),
    /// A level is gone.
    Removed(Level),
    /// The levels come in another order.
    Reordered,
    /// It has winning runs that the other lacks.
    NewRuns,
}

impl Pack {
    /// The most levels in a pack that is made in the game, or sent.
    pub const MOST_LEVELS: usize = 1000;

    /// The run that came with `level`.
    pub fn proof(&self, level: &Level) -> Option<&Proof> {
        self.proofs.get(&level.fingerprint())
    }

    /// Adds `level` as the last, unless the pack is full.
    pub fn push(&mut self, level: Level, proof: Option<Proof>) -> Result<(), Problem> {
        if self.levels.len() >= Self::MOST_LEVELS {
            return Err(Problem::PackFull(Self::MOST_LEVELS));
        }
        self.proofs.extend(proof.map(|proof| (level.fingerprint(), proof)));
        self.levels.push(level);
        Ok(())
    }

    /// The same pack with no level in it.
    pub fn without_levels(&self) -> Self {
        Self {
            levels: Vec::new(),
            proofs: BTreeMap::new(),
            name: self.name.clone(),
            author: self.author.clone(),
            ..*self
        }
    }

    /// This pack as the first edition of a new one, with an id of its own.
    pub fn begun_anew(self) -> Self {
        Self { id: getrandom::u64().ok(), edition: 1, ..self }
    }

    /// How many levels it has, how they open, and who made it.
    pub fn summary(&self, lang: Lang) -> String {
        let order = if self.in_order { lang.opens_in_order() } else { lang.all_open() };
        let parts = [lang.level_count(self.levels.len()), order].into_iter();
        parts
            .chain((!self.author.is_empty()).then(|| lang.by_author(&self.author)))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// The fingerprints of its levels.
    pub fn fingerprints(&self) -> BTreeSet<Fingerprint> {
        self.levels.iter().map(Level::fingerprint).collect()
    }

    /// Whether the two are editions of one pack: they have an id, the same one, and one author.
    pub fn is_edition_of(&self, other: &Self) -> bool {
        self.id.is_some() && self.id == other.id && self.author == other.author
    }

    /// Whether the two differ in nothing but their runs and the number of their edition.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (&self.name, &self.author, self.id, self.in_order, &self.levels)
            == (&other.name, &other.author, other.id, other.in_order, &other.levels)
    }

    /// Takes over the runs of the `older` edition, for the levels that have none.
    pub(in crate::file_manager) fn take_runs_of(&mut self, older: &Self) {
        for (&level, proof) in &older.proofs {
            self.proofs.entry(level).or_insert_with(|| proof.clone());
        }
    }

    /// Takes over the levels of the `older` edition that it lacks, each near its old place.
    pub(in crate::file_manager) fn take_missing_levels_of(&mut self, older: &Self) {
        let own = self.fingerprints();
        for (index, level) in older.levels.iter().enumerate() {
            if !own.contains(&level.fingerprint()) {
                self.levels.insert(index.min(self.levels.len()), level.clone());
            }
        }
    }

    /// What differs from the `older` edition.
    pub fn changes_since(&self, older: &Self) -> Vec<Change> {
        let forerunners = self.forerunners(older);
        let kept: Vec<usize> = forerunners.iter().flatten().copied().collect();
        let of_level = |(level, forerunner): (&Level, &Option<usize>)| match forerunner
            .map(|index| &older.levels[index])
        {
            None => Some(Change::Added(level.clone())),
            Some(old) if old == level => None,
            Some(old) if old.fingerprint() == level.fingerprint() => {
                Some(Change::Reworded(level.clone()))
            }
            Some(_) => Some(Change::Edited(level.clone())),
        };
        let mut changes: Vec<Change> =
            self.levels.iter().zip(&forerunners).filter_map(of_level).collect();
        let still_there: BTreeSet<usize> = kept.iter().copied().collect();
        let gone =
            older.levels.iter().enumerate().filter(|(index, _)| !still_there.contains(index));
        changes.extend(gone.map(|(_, level)| Change::Removed(level.clone())));
        let has_new_runs =
            self.proofs.iter().any(|(level, proof)| older.proofs.get(level) != Some(proof));
        let of_the_whole = [
            (!kept.is_sorted()).then_some(Change::Reordered),
            (self.name != older.name).then(|| Change::Renamed(older.name.clone())),
            (self.author != older.author).then_some(Change::OtherAuthor),
            (self.in_order != older.in_order).then_some(Change::InOrder(self.in_order)),
            has_new_runs.then_some(Change::NewRuns),
        ];
        changes.extend(of_the_whole.into_iter().flatten());
        changes
    }

    /// For each level, the index of the `older` one that it was: one that plays the same, or else one
    /// of the same name.
    pub(in crate::file_manager) fn forerunners(&self, older: &Self) -> Vec<Option<usize>> {
        let mut found = vec![None; self.levels.len()];
        let keys: [fn(&Level) -> String; 2] =
            [|level| level.fingerprint().to_string(), |level| level.names().0.to_owned()];
        for key in keys {
            let taken: BTreeSet<usize> = found.iter().flatten().copied().collect();
            let mut free: BTreeMap<String, Vec<usize>> = BTreeMap::new();
            for index in (0..older.levels.len()).rev().filter(|index| !taken.contains(index)) {
                free.entry(key(&older.levels[index])).or_default().push(index);
            }
            free.remove("");
            for (level, forerunner) in self.levels.iter().zip(&mut found) {
                *forerunner = forerunner.or_else(|| free.get_mut(&key(level))?.pop());
            }
        }
        found
    }
}

impl Change {
    /// Says that the pack of this `name` was updated, and lists its `changes`, one a line.
    pub fn list(lang: Lang, name: &str, changes: &[Self]) -> String {
        let lines = changes.iter().map(|change| format!("\n  {}", change.say(lang)));
        lang.pack_updated(name) + &lines.collect::<String>()
    }
}

impl Say for Change {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Renamed(old) => lang.change_renamed(old),
            Self::OtherAuthor => lang.change_author(),
            Self::InOrder(true) => lang.change_in_order(),
            Self::InOrder(false) => lang.change_all_open(),
            Self::Added(level) => lang.change_added(&words::level_name(lang, level)),
            Self::Edited(level) => lang.change_edited(&words::level_name(lang, level)),
            Self::Reworded(level) => lang.change_reworded(&words::level_name(lang, level)),
            Self::Removed(level) => lang.change_removed(&words::level_name(lang, level)),
            Self::Reordered => lang.change_reordered(),
            Self::NewRuns => lang.change_new_runs(),
        }
    }
}
