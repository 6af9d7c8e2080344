//! Levels that are played in turn, each with a record of its own: a campaign, the puzzles or a pack.

use super::{Campaign, Chapter, EndedRun, Next, Series, Verdict};
use crate::classic::Rules;
use crate::file_manager::{Error, FileManager, PackId, Shipped};
use crate::run::{Level, LevelKind, Replay, Setup};
use std::rc::Rc;

/// Whose levels they are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Campaign,
    Puzzles,
    Pack(PackId),
    /// One of My levels, an import or the command line's.
    Single,
}

/// A list of levels, and the one that is being played.
#[derive(Clone)]
pub struct Playlist {
    source: Source,
    levels: Rc<[Level]>,
    /// The place of the one that is being played.
    pub index: usize,
    /// The rules that its stages are played under.
    pub rules: Rules,
    /// The score of the levels won on the way here, which counts in Classic.
    pub carried_score: u32,
    /// Whether any of them was won with assists. Such a total is no record.
    pub was_assisted: bool,
    /// The run that came with a single level, to be raced whatever else is known.
    pub rival: Option<Rc<Replay>>,
    /// The generator's run of a single level.
    solution: Option<Rc<Replay>>,
}

impl Playlist {
    fn new(source: Source, levels: &[Level], index: usize) -> Self {
        Self {
            source,
            levels: levels.into(),
            index,
            rules: Rules::Usual,
            carried_score: 0,
            was_assisted: false,
            rival: None,
            solution: None,
        }
    }

    /// The campaign of `kind`, from its level at `index`.
    pub fn campaign(files: &FileManager, kind: LevelKind, index: usize) -> Self {
        Self::new(Source::Campaign, files.library.campaign(kind), index)
    }

    /// The puzzles, from the one at `index`.
    pub fn puzzles(files: &FileManager, index: usize) -> Self {
        Self::new(Source::Puzzles, files.library.list(Shipped::Puzzles), index)
    }

    /// Pack `id`, from its level at `index`.
    pub fn of_pack(files: &FileManager, id: PackId, index: usize) -> Self {
        Self::new(Source::Pack(id), files.library.pack(id).map_or(&[], |pack| &pack.levels), index)
    }

    /// A level that nothing follows.
    pub fn single(level: Level) -> Self {
        Self::new(Source::Single, &[level], 0)
    }

    /// The same, with a run that earns three stars in it, if one is known.
    pub fn single_with_solution(level: Level, solution: Option<Replay>) -> Self {
        Self { solution: solution.map(Rc::new), ..Self::single(level) }
    }

    /// Every level of `kind` that the player may pick, each in its list: the open ones of the
    /// campaign and of each pack, and then their own.
    pub fn all_open(files: &FileManager, kind: LevelKind) -> Vec<Self> {
        let packs = files.library.packs().map(|(id, _)| Self::of_pack(files, id, 0));
        let own = files.player().customs().iter().filter_map(|custom| custom.level().ok().cloned());
        [Self::campaign(files, kind, 0)]
            .into_iter()
            .chain(packs)
            .chain(own.map(Self::single))
            .flat_map(|list| {
                let open = list.open_levels(files).into_iter().enumerate();
                open.filter(|&(_, is_open)| is_open).map(move |(index, _)| list.at(index))
            })
            .filter(|list| list.level().kind() == kind && list.level().faults().is_empty())
            .collect()
    }

    /// The level that is being played.
    pub fn level(&self) -> &Level {
        &self.levels[self.index]
    }

    /// All of its levels.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Whether it is the puzzles.
    pub fn is_the_puzzles(&self) -> bool {
        self.source == Source::Puzzles
    }

    /// The pack, if it is one.
    pub const fn pack(&self) -> Option<PackId> {
        if let Source::Pack(id) = self.source { Some(id) } else { None }
    }

    /// The same with the points of `run` added, at the next level if there is one.
    pub(super) fn after(&self, run: &EndedRun) -> Self {
        Self {
            index: self.first_playable(self.index + 1).unwrap_or(self.index),
            carried_score: self.carried_score.saturating_add(run.outcome.score),
            was_assisted: self.was_assisted || run.outcome.is_assisted,
            ..self.clone()
        }
    }

    fn at(&self, index: usize) -> Self {
        Self { index, carried_score: 0, was_assisted: false, ..self.clone() }
    }

    fn first_playable(&self, from: usize) -> Option<usize> {
        (from..self.levels.len()).find(|&index| self.levels[index].faults().is_empty())
    }

    /// Whether each of its levels is open.
    fn open_levels(&self, files: &FileManager) -> Vec<bool> {
        match self.source {
            Source::Campaign => Campaign::of(files, self.level().kind()).open(),
            Source::Pack(id) => Self::open_in_pack(files, id),
            Source::Puzzles | Source::Single => vec![true; self.levels.len()],
        }
    }

    /// Whether each level of pack `id` is open.
    pub fn open_in_pack(files: &FileManager, id: PackId) -> Vec<bool> {
        let count = files.library.pack(id).map_or(0, |pack| pack.levels.len());
        let in_a_row = files.library.open_levels(id, files.player());
        (0..count).map(|index| index < in_a_row).collect()
    }
}

impl Series for Playlist {
    fn setup(&self) -> Setup {
        Setup::under(self.level(), self.rules)
    }

    fn number(&self) -> Option<usize> {
        (self.source != Source::Single).then_some(self.index + 1)
    }

    fn carried_score(&self) -> u32 {
        self.carried_score
    }

    fn rival(&self) -> Option<&Replay> {
        self.rival.as_deref()
    }

    fn solution(&self) -> Option<&Replay> {
        self.solution.as_deref()
    }

    /// Every generated level names a par or is a puzzle.
    fn possible_daily(&self) -> Option<&Level> {
        let could_be_generated = self.level().par().is_some() || self.level().is_puzzle();
        let is_shipped = matches!(self.source, Source::Campaign | Source::Puzzles);
        (could_be_generated && !is_shipped).then(|| self.level())
    }

    /// The main menu offers to continue the campaign that was played last.
    fn open(&self, files: &mut FileManager) -> Result<(), Error> {
        match self.source {
            Source::Campaign => files.profile_mut().set_last_mode(self.level().kind()),
            Source::Puzzles | Source::Pack(_) | Source::Single => Ok(()),
        }
    }

    fn record(&mut self, files: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>) {
        let open_before = Campaign::of(files, LevelKind::Ricochet).open();
        let (mut verdict, mut saved) = Verdict::record(files, run);
        let open = Campaign::of(files, LevelKind::Ricochet).open();
        let mut first_levels = (0..open.len()).step_by(Chapter::LEVELS);
        verdict.opened =
            first_levels.rfind(|&index| open[index] && !open_before[index]).map(Chapter::at);
        let is_a_game_of_classic =
            self.source == Source::Campaign && self.level().kind() == LevelKind::Classic;
        if is_a_game_of_classic && !run.was_stepped && !self.after(run).was_assisted {
            let (players, total) = (run.outcome.players, self.after(run).carried_score);
            saved = saved.and(files.profile_mut().record_classic_total(self.rules, players, total));
        }
        (verdict, saved)
    }

    /// A lost stage is the game's end. After a lost level the next is offered if it is open.
    fn next(&self, files: &FileManager, run: &EndedRun) -> Option<Next> {
        if self.level().kind() == LevelKind::Classic && !run.is_won() {
            let first = self.first_playable(0).filter(|&first| first < self.index)?;
            return Some(Next::FirstStage(Box::new(self.at(first))));
        }
        let after = self.after(run);
        if after.index > self.index {
            (self.open_levels(files).get(after.index) == Some(&true))
                .then(|| Next::Level(Box::new(after)))
        } else {
            (run.is_won() && self.source != Source::Single).then_some(Next::Finale(after))
        }
    }
}
