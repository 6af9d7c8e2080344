//! Makes Ricochet levels from seeds. It drafts a level of the [`RecipeKind`] that is asked for, lets
//! the bots judge it (`trial`), and drafts again until one passes.
//!
//! It counts work and never time, so a seed gives the same level on every computer.

mod boss;
mod cover;
mod draft;
mod enemies;
mod fights;
mod grade;
mod kind;
mod mines_only;
mod names;
mod nook;
mod one_bullet;
mod puzzle;
mod skeleton;
mod trial;

pub use grade::Grade;
pub use kind::RecipeKind;
pub use puzzle::make as make_puzzle;

use crate::game::{LevelData, Theme};
use crate::math::{Rng, Vec2};
use crate::run::{Level, Replay};
use crate::work::pause;
use chrono::{Datelike, NaiveDate};
use draft::{Draft, Solution};
use names::Place;
use std::sync::Arc;
use trial::Flaw;

/// The arenas, in pixels: the usual, a small, a long, a squarish and a large one.
const SIZES: [Vec2; 5] = [
    LevelData::USUAL_SIZE,
    Vec2::new(1080, 600),
    Vec2::new(1480, 600),
    Vec2::new(1000, 760),
    Vec2::new(1440, 760),
];
/// A seed is given up after so many drafts, or trials of them. Most drafts find no room for some
/// part, and come to no trial.
const MOST_DRAFTS: u32 = 100_000;
const MOST_TRIALS: u32 = 300;

/// All that decides a generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The rule that it is built round.
    pub kind: RecipeKind,
    /// Any number. Seeds in a row give levels that differ in name, theme, size and shape.
    pub seed: u32,
    /// How hard it is.
    pub grade: Grade,
}

impl Recipe {
    /// An ordinary fight.
    pub const fn skirmish(seed: u32, grade: Grade) -> Self {
        Self { kind: RecipeKind::Skirmish, seed, grade }
    }

    /// The Daily level of `date`, whose seed is the number of its day.
    pub fn daily(date: NaiveDate) -> Self {
        let weekday = date.weekday().num_days_from_monday() as usize;
        let seed = (date.num_days_from_ce() - NaiveDate::MIN.num_days_from_ce()).cast_unsigned();
        let grade = Grade::nearest([4, 4, 5, 5, 6, 6, 7][weekday]);
        Self { kind: RecipeKind::of_day(date), seed, grade }
    }

    /// The level of the Endless run of this `seed` after so many have been `passed`. The kinds come
    /// in turn, and every second level is a grade harder.
    pub fn endless(seed: u32, passed: u32) -> Self {
        Self {
            kind: RecipeKind::ALL[passed as usize % RecipeKind::ALL.len()],
            seed: Rng::new(seed).below(u32::MAX / 2).wrapping_add(passed),
            grade: Grade::nearest(1 + passed.div_ceil(2)),
        }
    }

    /// Makes its level, and a run of it that earns three stars.
    pub async fn make(self) -> (Level, Replay) {
        let found = match self.search().await {
            None => self.last_resort().search().await,
            found => found,
        };
        let (draft, run) = found.expect("a test shows that every last resort passes");
        let mut data = draft.level;
        data.theme = Some(self.deal(&Theme::ALL));
        data.par = (!data.is_puzzle).then(|| trial::par_for(&run));
        names::give(&mut data, self, draft.place);
        let level = Level::from(data);
        (level.clone(), Replay { setup: level.into(), ..run })
    }

    /// The same without the run.
    pub async fn level(self) -> Level {
        self.make().await.0
    }

    /// Picks from `deck` by the seed, so that seeds in a row get its items in turn. No deck's length
    /// is a multiple of seven, so the Daily levels of one weekday get every item too.
    fn deal<T: Copy>(self, deck: &[T]) -> T {
        deck[self.seed as usize % deck.len()]
    }

    /// What is made in its place if no draft passes. Only a skirmish must keep its grade.
    fn last_resort(self) -> Self {
        let grade = if self.kind == RecipeKind::Skirmish { self.grade } else { Grade::nearest(1) };
        Self { seed: 0, grade, ..self }
    }

    /// The first draft that passes its trial, and its run.
    async fn search(self) -> Option<(Draft, Replay)> {
        let Self { seed, grade, .. } = self;
        let mut rng = Rng::new(Rng::new(seed).below(u32::MAX).wrapping_add(grade.number()));
        let (mut strength, mut trials) = (grade.strength(), 0);
        for _ in 0..MOST_DRAFTS {
            pause().await;
            let Some(draft) = self.draft(strength, &mut rng).await else { continue };
            match trial::judge(&draft, self).await {
                Ok(run) => return Some((draft, run)),
                Err(Flaw::TooEasy) => strength = (strength + 2).min(2 * grade.strength()),
                Err(Flaw::TooHard) => strength = (strength - 2).max(grade.strength() / 2 + 2),
                Err(Flaw::Unfair) => {}
            }
            trials += 1;
            if trials == MOST_TRIALS {
                break;
            }
        }
        None
    }

    /// A level that nobody has tried yet, whose enemies have about this `strength` in all. `None` if
    /// some part of it has found no room.
    async fn draft(self, strength: i32, rng: &mut Rng) -> Option<Draft> {
        let mut draft = Draft::new(self.deal(&SIZES), rng);
        match self.kind {
            RecipeKind::Skirmish => fights::skirmish(&mut draft, self, strength, rng)?,
            RecipeKind::NineBounces => fights::nine_bounces(&mut draft, self, strength, rng)?,
            RecipeKind::OneBullet => one_bullet::draft(&mut draft, self, rng)?,
            RecipeKind::Siege => fights::siege(&mut draft, self, strength, rng)?,
            RecipeKind::MinesOnly => mines_only::draft(&mut draft, self, rng)?,
            RecipeKind::Boss => boss::draft(&mut draft, self, strength, rng)?,
            RecipeKind::Puzzle => {
                let week = self.seed / 7;
                let (level, run) = puzzle::make(rng.below(u32::MAX), self.grade, week).await;
                draft.level = Arc::unwrap_or_clone(level.arena()?);
                (draft.place, draft.solution) = (Place::Riddle, Solution::Run(run));
                return Some(draft);
            }
        }
        draft.level.stars = enemies::stars_for(&draft.level);
        Some(draft)
    }
}
