//! The things in a level that a player needs to be told of, the first time that they meet one.

use super::{Foe, Level};
use crate::classic;
use crate::game::{EnemyKind, PropKind, WallKind};
use std::mem::discriminant;

/// One kind of enemy or object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Classic's base.
    Base,
    /// An enemy.
    Foe(Foe),
    /// One of [`WallKind::ALL`].
    Wall(WallKind),
    /// One of [`PropKind::ALL`].
    Prop(PropKind),
    /// The player's own mines.
    Mines,
    /// Bullets that destroy the enemies'.
    Intercept,
    /// Bullets that fly on through a tank.
    Pierce,
    /// Shots that can be taken back.
    Puzzle,
}

impl Sight {
    /// Every one, in the order in which a level brings them up. A plain wall speaks for itself.
    pub fn all() -> impl Iterator<Item = Self> {
        let foes = EnemyKind::ALL
            .map(Foe::Ricochet)
            .into_iter()
            .chain(classic::EnemyKind::ALL.map(Foe::Classic));
        [Self::Base, Self::Puzzle, Self::Pierce]
            .into_iter()
            .chain(foes.map(Self::Foe))
            .chain(PropKind::ALL.map(Self::Prop))
            .chain(WallKind::ALL.map(Self::Wall).into_iter().skip(1))
            .chain([Self::Mines, Self::Intercept])
    }

    fn is_in(self, level: &Level) -> bool {
        match (self, level) {
            (Self::Base, Level::Classic(_)) => true,
            (Self::Foe(Foe::Classic(kind)), Level::Classic(stage)) => stage.mix.of(kind) > 0,
            (Self::Foe(Foe::Ricochet(kind)), Level::Ricochet(level)) => {
                level.enemies.iter().any(|enemy| enemy.kind == kind)
            }
            (Self::Wall(kind), Level::Ricochet(level)) => {
                level.walls.iter().any(|wall| discriminant(&wall.kind) == discriminant(&kind))
            }
            (Self::Prop(kind), Level::Ricochet(level)) => {
                level.props.iter().any(|prop| discriminant(&prop.kind) == discriminant(&kind))
            }
            (Self::Mines, Level::Ricochet(level)) => level.mines > 0,
            (Self::Intercept, Level::Ricochet(level)) => level.intercept,
            (Self::Pierce, Level::Ricochet(level)) => level.pierce,
            (Self::Puzzle, Level::Ricochet(level)) => level.is_puzzle,
            _ => false,
        }
    }
}

impl Level {
    /// Those that are in it.
    pub fn sights(&self) -> Vec<Sight> {
        Sight::all().filter(|sight| sight.is_in(self)).collect()
    }
}
