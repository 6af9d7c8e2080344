//! What is saved about one player: the original's `Player_Data`.
//!
//! This file has their records. Their levels, clears, and Versus and Arcade results are in
//! `custom.rs`, `clears.rs` and `together.rs`.

use super::{ArcadeRun, ArcadeScore, Challenges, Clears, Custom, Password, Record, VersusRecord};
use crate::classic::Rules;
use crate::run::{Author, Fingerprint, Level, LevelKind, Sight};
use crate::seat::Players;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// A player keeps so many of their best Arcade runs, for each number of players.
const KEPT_SCORES: usize = 10;

/// The number in a player file's name: the original's `file_id`. None is ever used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// The guest's.
    pub const GUEST: Self = Self(0);
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whose run of a level is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Runner {
    /// The player's best without assists.
    Own,
    /// Their best with them.
    Assisted,
    /// The best that this friend has sent.
    Friend(Author),
    /// The one friend's run that version 1 of the file keeps. Only its replay has the name.
    UnnamedFriend,
}

impl Runner {
    /// The one that the player's own run with this `record` is kept as.
    pub const fn of_own(record: Record) -> Self {
        if record.is_assisted { Self::Assisted } else { Self::Own }
    }
}

/// How to know the original's file that a player came from, when it is imported again.
#[derive(Clone, Debug)]
pub(in crate::file_manager) struct ImportOrigin {
    /// A hash of the name and of where the file lay.
    pub place: u64,
    /// A hash of the name, the scores and the codes.
    pub content: u64,
    /// The password that it had.
    pub password: Option<Password>,
}

/// All that a player file holds. A [`Profile`](crate::file_manager::Profile) changes it and saves it.
#[derive(Clone, Debug, Default)]
pub struct PlayerData {
    pub(in crate::file_manager) id: PlayerId,
    pub(in crate::file_manager) name: String,
    pub(in crate::file_manager) password: Option<Password>,
    pub(in crate::file_manager) records: BTreeMap<Fingerprint, Record>,
    /// Kept apart, so that an assisted run adds its stars and takes nothing from one without assists.
    pub(in crate::file_manager) assisted_records: BTreeMap<Fingerprint, Record>,
    pub(in crate::file_manager) customs: Vec<Custom>,
    /// How each kept replay comes out, so that comparing runs plays none of them.
    pub(in crate::file_manager) runs: BTreeMap<(Runner, Fingerprint), Record>,
    /// What clears have shown beyond their levels' records.
    pub(in crate::file_manager) clears: BTreeMap<Fingerprint, Clears>,
    /// What they have been introduced to in play.
    pub(in crate::file_manager) met: Vec<Sight>,
    /// The campaign that was played last.
    pub(in crate::file_manager) last_mode: LevelKind,
    /// How many levels and stages of the campaigns have been open.
    pub(in crate::file_manager) reached: [usize; 2],
    /// The best total of a game of Classic, under each of the rules, for one player and for two.
    pub(in crate::file_manager) classic_totals: BTreeMap<(Rules, Players), u32>,
    pub(in crate::file_manager) versus: VersusRecord,
    pub(in crate::file_manager) arcade_runs: BTreeMap<Players, ArcadeRun>,
    pub(in crate::file_manager) arcade_scores: BTreeMap<Players, Vec<ArcadeScore>>,
    pub(in crate::file_manager) challenges: Challenges,
    /// The original's scores whose levels are not known.
    pub(in crate::file_manager) unattached: Vec<i64>,
    pub(in crate::file_manager) origin: Option<ImportOrigin>,
    /// A hash of each of the original's codes that has come in, deleted since or not.
    pub(in crate::file_manager) origin_codes: BTreeSet<u64>,
    /// The last [`CustomId`](super::CustomId) that was given out. It is not saved.
    pub(super) customs_made: usize,
}

impl PlayerData {
    /// The player's id.
    pub fn id(&self) -> PlayerId {
        self.id
    }

    /// The player's name; a guest's is empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether logging in takes a password.
    pub fn has_password(&self) -> bool {
        self.password.is_some()
    }

    /// The player's best result in a level. It is an assisted one only if that has earned more.
    pub fn record(&self, level: Fingerprint) -> Option<Record> {
        self.records(level)
            .reduce(|own, assisted| if assisted.earns_more_than(&own) { assisted } else { own })
    }

    /// Their best without assists and their best with them, as far as they have those.
    pub fn records(&self, level: Fingerprint) -> impl Iterator<Item = Record> + use<> {
        [&self.records, &self.assisted_records]
            .map(|all| all.get(&level).copied())
            .into_iter()
            .flatten()
    }

    /// Every record with its level, those without assists first.
    pub(in crate::file_manager) fn all_records(
        &self,
    ) -> impl Iterator<Item = (Fingerprint, Record)> {
        self.records.iter().chain(&self.assisted_records).map(|(&level, &record)| (level, record))
    }

    /// Each level that they have a record in.
    pub fn played_levels(&self) -> BTreeSet<Fingerprint> {
        self.all_records().map(|(level, _)| level).collect()
    }

    /// Whether they have won `level`, however many played and under whichever rules.
    pub fn has_won(&self, level: &Level) -> bool {
        level.kind().rules().iter().any(|&rules| self.has_won_under(level, rules))
    }

    /// Whether they have won `level` under these `rules`, however many played.
    pub fn has_won_under(&self, level: &Level, rules: Rules) -> bool {
        let (key, most) = (level.fingerprint().under(rules), level.kind().mode().most_players());
        let parties = Players::ALL.into_iter().filter(|&players| players <= most);
        parties.filter_map(|players| self.record(key.played_by(players))).any(|record| record.won)
    }

    /// Each friend whose run of a level has come in, and its result.
    pub fn friends(&self, level: Fingerprint) -> impl Iterator<Item = (&Author, Record)> {
        self.runs.iter().filter_map(move |((runner, key), &record)| match runner {
            Runner::Friend(author) if *key == level => Some((author, record)),
            _ => None,
        })
    }

    /// Whether the player's best run of a level is kept as a replay.
    pub fn has_replay(&self, level: Fingerprint) -> bool {
        self.has_run(self.best_runner(level), level)
    }

    /// Whether the run of this `runner` in a level is kept as a replay.
    pub fn has_run(&self, runner: Runner, level: Fingerprint) -> bool {
        self.runs.contains_key(&(runner, level))
    }

    /// Whose run goes with their [record](Self::record).
    pub fn best_runner(&self, level: Fingerprint) -> Runner {
        self.record(level).map_or(Runner::Own, Runner::of_own)
    }

    /// Whether a level's card has introduced `sight` to them.
    pub fn has_seen(&self, sight: Sight) -> bool {
        self.met.contains(&sight)
    }

    pub(in crate::file_manager) fn meet(&mut self, sights: &[Sight]) {
        self.met = Sight::all().filter(|it| self.has_seen(*it) || sights.contains(it)).collect();
    }

    /// How many levels of the campaign of `kind` have been open.
    pub fn reached(&self, kind: LevelKind) -> usize {
        self.reached[kind as usize]
    }

    /// Takes note that so many are `open`. No level ever locks again.
    pub(in crate::file_manager) fn reach(&mut self, kind: LevelKind, open: usize) {
        self.reached[kind as usize] = self.reached(kind).max(open);
    }

    /// Whether the player came from a file of the original.
    pub fn is_imported(&self) -> bool {
        self.origin.is_some()
    }

    /// The best total of a game of Classic under these `rules`, for so many `players`.
    pub fn classic_total(&self, rules: Rules, players: Players) -> u32 {
        self.classic_totals.get(&(rules, players)).copied().unwrap_or(0)
    }

    /// Whether they have done nothing yet that could be continued.
    pub fn is_new(&self) -> bool {
        self.records.is_empty()
            && self.assisted_records.is_empty()
            && self.last_mode == LevelKind::default()
    }

    /// The mode whose campaign was played last.
    pub fn last_mode(&self) -> LevelKind {
        self.last_mode
    }

    /// Their records in the challenges.
    pub fn challenges(&self) -> &Challenges {
        &self.challenges
    }

    /// Makes `record` the level's, unless the one there is as good, and says whether it did.
    pub(in crate::file_manager) fn improve(&mut self, level: Fingerprint, record: Record) -> bool {
        let records =
            if record.is_assisted { &mut self.assisted_records } else { &mut self.records };
        let is_better = record.beats(records.get(&level));
        if is_better {
            records.insert(level, record);
        }
        is_better
    }

    /// Makes `total` the best of a game of Classic, unless the one there is as good.
    pub(in crate::file_manager) fn raise_total(
        &mut self,
        rules: Rules,
        players: Players,
        total: u32,
    ) {
        if total > self.classic_total(rules, players) {
            self.classic_totals.insert((rules, players), total);
        }
    }

    /// A player who has done nothing yet.
    pub(in crate::file_manager) fn new(id: PlayerId, name: String) -> Self {
        Self { id, name, ..Self::default() }
    }

    /// What the player's clears of `level` have shown, in the records that go by `key`.
    pub fn clears(&self, level: &Level, key: Fingerprint) -> Option<Clears> {
        let stored = self.clears.get(&key).copied();
        stored.into_iter().chain(self.proven_clears(level, key)).reduce(Clears::and)
    }

    /// Adds `clears` to what is known. It takes a line of the file only if the record does not
    /// prove as much.
    pub(in crate::file_manager) fn add_clears(
        &mut self,
        level: &Level,
        key: Fingerprint,
        clears: Clears,
    ) {
        let all = self.clears(level, key).map_or(clears, |known| known.and(clears));
        if Some(all) != self.proven_clears(level, key) {
            self.clears.insert(key, all);
        }
    }

    /// Keeps what a `record` in `level` proves for medals, since a better one may prove less.
    pub(in crate::file_manager) fn keep_clears_of(
        &mut self,
        level: &Level,
        key: Fingerprint,
        record: Record,
    ) {
        if let Some(clears) = Clears::of_record(level, record) {
            self.add_clears(level, key, clears);
        }
    }

    fn proven_clears(&self, level: &Level, key: Fingerprint) -> Option<Clears> {
        self.records(key).filter_map(|record| Clears::of_record(level, record)).reduce(Clears::and)
    }

    /// Their matches.
    pub fn versus(&self) -> VersusRecord {
        self.versus
    }

    /// The Arcade run of so many `players` that they have put aside.
    pub fn arcade_run(&self, players: Players) -> Option<ArcadeRun> {
        self.arcade_runs.get(&players).copied()
    }

    /// Their best Arcade runs with so many `players`.
    pub fn arcade_scores(&self, players: Players) -> &[ArcadeScore] {
        self.arcade_scores.get(&players).map_or(&[], Vec::as_slice)
    }

    pub(in crate::file_manager) fn add_arcade_score(
        &mut self,
        players: Players,
        result: ArcadeScore,
    ) {
        let scores = self.arcade_scores.entry(players).or_default();
        scores.push(result);
        scores.sort_by(|one, other| other.cmp(one));
        scores.truncate(KEPT_SCORES);
    }
}
