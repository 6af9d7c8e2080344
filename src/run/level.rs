//! Something to play: a Ricochet level or a Classic stage.

use super::LevelKind;
use crate::classic::{self, Stage};
use crate::game::{self, LevelData};
use crate::math::{Ticks, Vec2};
use crate::versus;
use std::sync::Arc;

/// A level of either kind. Clones share the data until one is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Level {
    /// A Ricochet level.
    Ricochet(Arc<LevelData>),
    /// A Classic stage.
    Classic(Arc<Stage>),
}

/// One reason why a level, a stage or a match cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// In a level.
    Ricochet(game::Fault),
    /// In a stage.
    Classic(classic::Fault),
    /// In a match.
    Versus(versus::Fault),
}

/// Something that is likely a slip, in a level that can still be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It asks for more hits than its bullets can make.
    TooFewBullets(game::Shortage),
    /// The wall at this index lies wholly outside the arena.
    HiddenWall(usize),
    /// No switch flips the gate that is the wall at this index.
    IdleGate(usize),
    /// Steel or water cuts the spawn point at this cell off from the base.
    SealedSpawn(Vec2),
}

impl Warning {
    /// Whether the level is surely wrong, and plays only because earlier releases took it.
    pub const fn fails_check(self) -> bool {
        matches!(self, Self::TooFewBullets(_))
    }
}

/// A kind of enemy, of a level or of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foe {
    /// In a level.
    Ricochet(game::EnemyKind),
    /// In a stage.
    Classic(classic::EnemyKind),
}

impl Foe {
    /// Whether it is one of the four bosses.
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Ricochet(kind) if kind.is_boss())
    }
}

impl Level {
    /// Whether it is a level or a stage.
    pub fn kind(&self) -> LevelKind {
        match self {
            Self::Ricochet(_) => LevelKind::Ricochet,
            Self::Classic(_) => LevelKind::Classic,
        }
    }

    /// The score that each star takes, in a kind that [has stars](LevelKind::has_stars).
    pub fn star_scores(&self) -> Option<game::StarScores> {
        match self {
            Self::Ricochet(level) => Some(level.stars),
            Self::Classic(_) => None,
        }
    }

    /// Where it says that it is set.
    pub fn theme(&self) -> Option<game::Theme> {
        if let Self::Ricochet(level) = self { level.theme } else { None }
    }

    /// Sets it in `theme`, if it can have one.
    pub fn set_theme(&mut self, theme: Option<game::Theme>) {
        if let Self::Ricochet(level) = self {
            Arc::make_mut(level).theme = theme;
        }
    }

    /// What a match can be played on, which a stage cannot.
    pub fn arena(&self) -> Option<Arc<LevelData>> {
        if let Self::Ricochet(level) = self { Some(Arc::clone(level)) } else { None }
    }

    /// Whether it is a puzzle.
    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Ricochet(level) if level.is_puzzle)
    }

    /// The par time that it names.
    pub fn par(&self) -> Option<Ticks> {
        if let Self::Ricochet(level) = self { level.par } else { None }
    }

    /// The score that only a run which destroys every enemy has, if there is one.
    pub fn score_of_a_clear(&self) -> Option<u32> {
        let Self::Ricochet(level) = self else { return None };
        level.enemies.iter().all(|enemy| enemy.score > 0).then(|| level.total_score())
    }

    /// The hits that it takes to destroy every enemy, in a kind that has medals.
    pub fn hits_to_clear(&self) -> Option<u32> {
        let Self::Ricochet(level) = self else { return None };
        Some(level.enemies.iter().map(|enemy| u32::from(enemy.kind.health())).sum())
    }

    /// Everything that its author should look at, though it does not keep it from being played.
    pub fn warnings(&self) -> Vec<Warning> {
        match self {
            Self::Ricochet(level) => {
                let mut warnings = Vec::from_iter(level.shortage().map(Warning::TooFewBullets));
                warnings.extend(level.hidden_walls().map(Warning::HiddenWall));
                warnings.extend(level.idle_gates().map(Warning::IdleGate));
                warnings
            }
            Self::Classic(stage) => {
                stage.sealed_spawns().into_iter().map(Warning::SealedSpawn).collect()
            }
        }
    }

    /// Everything that keeps it from being played.
    pub fn faults(&self) -> Vec<Fault> {
        match self {
            Self::Ricochet(level) => level.faults().into_iter().map(Fault::Ricochet).collect(),
            Self::Classic(stage) => stage.faults().into_iter().map(Fault::Classic).collect(),
        }
    }
}

impl From<LevelData> for Level {
    fn from(level: LevelData) -> Self {
        Self::Ricochet(Arc::new(level))
    }
}

impl From<Stage> for Level {
    fn from(stage: Stage) -> Self {
        Self::Classic(Arc::new(stage))
    }
}
