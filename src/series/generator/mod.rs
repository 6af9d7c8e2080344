//! Makes Ricochet levels from seeds. It drafts a level, lets the bots judge it (`trial`), and drafts
//! again until one passes.
//!
//! It counts work and never time, so a seed gives the same level on every computer.

mod cover;
mod draft;
mod enemies;
mod grade;
mod names;
mod nook;
mod puzzle;
mod skeleton;
mod trial;

pub use grade::Grade;
pub use puzzle::make as make_puzzle;

use crate::game::{LevelData, Theme};
use crate::math::Rng;
use crate::run::Level;
use crate::work::pause;
use chrono::{Datelike, NaiveDate};
use draft::Draft;
use nook::Nook;
use skeleton::Skeleton;
use trial::Judgement;

/// All that decides a generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Any number.
    pub seed: u32,
    /// How hard it is.
    pub grade: Grade,
}

impl Recipe {
    /// The Daily level of `date`. A week runs from grade 3 on Monday to 7 at the weekend.
    pub fn daily(date: NaiveDate) -> Self {
        let seed = date
            .year()
            .cast_unsigned()
            .wrapping_mul(10_000)
            .wrapping_add(date.month() * 100 + date.day());
        Self {
            seed,
            grade: Grade::nearest(
                [3, 4, 5, 5, 6, 7, 7][date.weekday().num_days_from_monday() as usize],
            ),
        }
    }

    /// The level of the Endless run of this `seed` after so many have been `passed`. Every second is a grade harder.
    pub fn endless(seed: u32, passed: u32) -> Self {
        let seed = Rng::new(seed).below(u32::MAX).wrapping_add(passed);
        Self { seed, grade: Grade::nearest(1 + passed.div_ceil(2)) }
    }

    /// Makes its level.
    pub async fn level(self) -> Level {
        let Self { seed, grade } = self;
        let mut rng = Rng::new(Rng::new(seed).below(u32::MAX).wrapping_add(grade.number()));
        let mut strength = grade.strength();
        loop {
            pause().await;
            let level = new_draft(grade, strength, &mut rng);
            match trial::judge(&level, grade).await {
                Judgement::Fit { par } => {
                    return LevelData { par: Some(par), ..level }.into();
                }
                Judgement::TooEasy => strength = (strength + 2).min(2 * grade.strength()),
                Judgement::TooHard => strength = (strength - 2).max(grade.strength() / 2 + 2),
                Judgement::Unfair => {}
            }
        }
    }
}

/// A level that nobody has tried yet, whose enemies have about this `strength` in all.
fn new_draft(grade: Grade, strength: i32, rng: &mut Rng) -> LevelData {
    let mut draft = Draft::new(rng);
    let nooks = Nook::for_grade(grade, rng);
    for (&nook, corner) in nooks.iter().zip(nook::corners(rng)) {
        nook.build(&mut draft, corner, rng);
    }
    let skeleton = rng.pick(&Skeleton::ALL);
    skeleton.build(&mut draft, rng);
    cover::scatter(&mut draft, grade, rng);
    enemies::place(&mut draft, grade, strength, rng);

    let mut level = draft.level;
    enemies::set_bullets_and_stars(&mut level, grade);
    level.theme = Some(rng.pick(&Theme::ALL));
    names::give(&mut level, skeleton, nooks.first().copied(), rng);
    level
}
