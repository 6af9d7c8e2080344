//! Level after level on three lives: Endless and Marathon.

use super::{Chapter, Cost, EndedRun, News, Next, Recipe, RecipeKind, Series, Verdict};
use crate::file_manager::format::{parse_code, write_code};
use crate::file_manager::{Error, FileManager, GauntletKind, GauntletRun, MarathonLevels, Profile};
use crate::lang::Lang;
use crate::math::Ticks;
use crate::run::{Level, LevelKind, Outcome, Setup};
use std::ops::Range;

/// Leaving an enemy alive costs a life, and one star is enough to pass a level. Its progress is
/// saved after every run.
#[derive(Clone)]
pub struct Gauntlet {
    /// How far it has come.
    pub progress: GauntletRun,
    /// Whether it has become the player's record.
    pub is_record: bool,
    /// The times of a Marathon's record, as that stood at the start.
    pub best_splits: Vec<Ticks>,
    /// All of a Marathon's levels, or those of Endless that are made.
    levels: Vec<Level>,
}

/// The indices of a Marathon's `levels`, in a campaign of so many.
pub fn levels_of(levels: MarathonLevels, count: usize) -> Range<usize> {
    match levels {
        MarathonLevels::Chapter(index) => Chapter(index).levels(count),
        MarathonLevels::All => 0..count,
    }
}

impl Gauntlet {
    /// The one that stands at `progress`: a new run, or one that was put aside.
    pub fn new(files: &FileManager, progress: GauntletRun) -> Self {
        let (levels, best_splits) = match progress.kind {
            GauntletKind::Endless(_) => {
                let kept = progress.codes.iter().map_while(|code| parse_code(code).ok());
                let levels = kept.map(|it| it.level).take_while(|level| level.faults().is_empty());
                (levels.collect(), Vec::new())
            }
            GauntletKind::Marathon(levels) => {
                let campaign = files.library.campaign(LevelKind::Ricochet);
                let own = campaign.get(levels_of(levels, campaign.len())).unwrap_or_default();
                (own.to_vec(), files.player().challenges().splits(levels).to_vec())
            }
        };
        Self { progress, is_record: false, best_splits, levels }
    }

    /// How many levels it has passed.
    pub fn passed(&self) -> usize {
        self.progress.splits.len()
    }

    /// The level that it has come to. It cannot be played without one: Endless may still
    /// [lack](Gauntlet::level_to_make) it, and a Marathon may be finished.
    pub fn level(&self) -> Option<&Level> {
        self.levels.get(self.passed())
    }

    /// The levels to list. Endless does not give away those to come.
    pub fn known_levels(&self) -> &[Level] {
        let GauntletRun { kind, clock, splits, .. } = &self.progress;
        let has_ended_on_a_pass = self.is_over() && splits.last() == Some(clock);
        let reached = self.passed() + usize::from(!has_ended_on_a_pass);
        match kind {
            GauntletKind::Endless(_) => self.levels.get(..reached).unwrap_or(&self.levels),
            GauntletKind::Marathon(_) => &self.levels,
        }
    }

    /// Whether it has passed its last level.
    pub fn is_finished(&self) -> bool {
        matches!(self.progress.kind, GauntletKind::Marathon(_)) && self.level().is_none()
    }

    /// Whether it is finished or out of lives.
    pub fn is_over(&self) -> bool {
        self.progress.lives == 0 || self.is_finished()
    }

    /// What Endless needs to be [given](Gauntlet::add_level) next. It keeps one level ahead.
    pub fn level_to_make(&self) -> Option<Recipe> {
        let GauntletKind::Endless(seed) = self.progress.kind else { return None };
        let is_needed = !self.is_over() && self.levels.len() <= self.passed() + 1;
        is_needed.then(|| Recipe::endless(seed, self.levels.len() as u32))
    }

    /// Takes the level that it has asked for.
    pub fn add_level(&mut self, level: Level) {
        self.levels.push(level);
    }

    /// Whether `outcome` costs no life. That takes a clear, but a generated boss is seldom beaten at
    /// the first try, so there its guards are enough.
    fn keeps_the_life(&self, outcome: &Outcome) -> bool {
        let has_a_boss = self.level().and_then(RecipeKind::of_level) == Some(RecipeKind::Boss);
        outcome.is_clear() || has_a_boss && outcome.stars.count() >= 2
    }

    /// Goes on to the next level, and saves any record that this sets.
    fn pass_level(&mut self, profile: &mut Profile) -> Result<(), Error> {
        let level = &self.levels[self.passed()];
        let GauntletRun { kind, clock, splits, .. } = &mut self.progress;
        splits.push(*clock);
        let (is_record, saved) = match *kind {
            GauntletKind::Endless(seed) => profile.record_depth(splits.len() as u32, seed, level),
            GauntletKind::Marathon(levels) => profile.record_splits(levels, splits),
        };
        self.is_record = is_record;
        saved
    }

    fn put_aside(&mut self, profile: &mut Profile) -> Result<(), Error> {
        if self.is_over() {
            return profile.end_gauntlet_run(self.progress.kind);
        }
        if let GauntletKind::Endless(_) = self.progress.kind {
            self.progress.codes = self.levels.iter().map(|level| write_code(level, None)).collect();
        }
        profile.put_gauntlet_run_aside(self.progress.clone())
    }
}

impl Series for Gauntlet {
    fn setup(&self) -> Setup {
        self.level().expect("a gauntlet is played only when it has a level").clone().into()
    }

    fn number(&self) -> Option<usize> {
        Some(self.passed() + 1)
    }

    fn cost_of_leaving(&self) -> Cost {
        Cost::ALife
    }

    fn way_out(&self, lang: Lang, _: Option<&EndedRun>) -> String {
        lang.overview()
    }

    /// A new run ends the one that was put aside.
    fn open(&self, files: &mut FileManager) -> Result<(), Error> {
        let is_new = self.progress == GauntletRun::new(self.progress.kind);
        if is_new { files.profile_mut().end_gauntlet_run(self.progress.kind) } else { Ok(()) }
    }

    /// A run that was stepped is lost.
    fn record(&mut self, files: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>) {
        let (mut verdict, mut saved) = Verdict::record(files, run);
        self.progress.clock += run.outcome.ticks;
        if run.was_stepped || !self.keeps_the_life(&run.outcome) {
            self.progress.lives = self.progress.lives.saturating_sub(1);
            verdict.news = Some(News::LifeLost(self.progress.lives));
        }
        if run.is_won() {
            saved = saved.and(self.pass_level(files.profile_mut()));
        }
        (verdict, saved.and(self.put_aside(files.profile_mut())))
    }

    fn next(&self, _: &FileManager, run: &EndedRun) -> Option<Next> {
        let next = if run.is_won() { Next::Level } else { Next::Retry };
        (!self.is_over()).then(|| next(Box::new(self.clone())))
    }

    fn gauntlet(&mut self) -> Option<&mut Gauntlet> {
        Some(self)
    }
}
