//! The versions of the rules. A recorded run names one, and plays under it for ever.

use super::{EnemyKind, LevelData, PropKind, WallKind};
use crate::math::Rect;
use crate::seat::Players;

/// Which of the mended rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RulesVersion {
    /// Rules 1 and 2. They play alike; the second only has more ways to play.
    UpToTwo,
    /// Walls that touch are cover [as one wall is](super::Walls::is_exposed). Players without a
    /// bullet play on only for a box that they can really get to, and never for a gate.
    Three,
}

impl RulesVersion {
    /// The one with every mend.
    pub const NEWEST: Self = Self::Three;
}

impl LevelData {
    /// The first version of the level's file that has all that it plays with: 1, 2 or 3.
    pub fn format_of_its_play(&self) -> u32 {
        let enemies = self.enemies.iter().map(|enemy| match enemy.kind {
            kind if kind as u8 <= EnemyKind::Heavy as u8 => 1,
            kind if kind as u8 <= EnemyKind::Phantom as u8 => 2,
            _ => 3,
        });
        let walls = self.walls.iter().map(|wall| if wall.kind <= WallKind::Water { 1 } else { 2 });
        let props = self.props.iter().map(|prop| match prop.kind {
            PropKind::TurningMirror(_) | PropKind::Plate(_) => 3,
            _ => 2,
        });
        let options = if self.has_puzzle_options() {
            3
        } else if self.mines > 0 || self.intercept {
            2
        } else {
            1
        };
        enemies.chain(walls).chain(props).fold(options, u32::max)
    }

    /// Whether it plays with nothing but what the first version of the game had.
    pub fn has_first_rules(&self) -> bool {
        self.format_of_its_play() == 1
    }

    /// Whether it is a puzzle, pierces, or limits the aim line.
    pub fn has_puzzle_options(&self) -> bool {
        self.is_puzzle || self.pierce || self.aim_line.is_some()
    }

    /// The rules of a new run by so many `players`: the oldest that have every mend which can
    /// matter here, so that an older game opens as many runs as it can.
    pub fn rules_version(&self, players: Players) -> RulesVersion {
        let has_ammo = self.props.iter().any(|prop| matches!(prop.kind, PropKind::Ammo(_)));
        let has_switch = self.props.iter().any(|prop| prop.kind.channel().is_some());
        let has_gate = self.walls.iter().any(|wall| matches!(wall.kind, WallKind::Gate(_)));
        let has_blasts = self.blasts_of_players() > 0 || self.has_blasts_of_enemies();
        // A wall is cover from a blast, and keeps a partner from a rescue.
        let cover_matters = has_blasts || players > Players::One;
        if has_ammo || (has_switch && has_gate) || (cover_matters && self.has_joint()) {
            RulesVersion::Three
        } else {
            RulesVersion::UpToTwo
        }
    }

    /// Whether two walls that are cover touch without overlapping, end to end or at a corner.
    pub(crate) fn has_joint(&self) -> bool {
        let cover = self.walls.iter().filter(|wall| wall.kind.reflects());
        let cover: Vec<Rect> = cover.map(|wall| wall.rect).collect();
        let touch = |one: Rect, other: Rect| one.grown(1).overlaps(other) && !one.overlaps(other);
        (0..cover.len()).any(|index| cover[..index].iter().any(|&other| touch(cover[index], other)))
    }

    /// Its barrels.
    pub(crate) fn barrels(&self) -> u32 {
        self.props.iter().filter(|prop| prop.kind == PropKind::Barrel).count() as u32
    }

    /// The blasts that the players can set off: one for each barrel and each of their mines.
    pub(super) fn blasts_of_players(&self) -> u32 {
        self.barrels().saturating_add(self.mines)
    }

    /// Whether an enemy lays mines or lobs shells.
    pub(super) fn has_blasts_of_enemies(&self) -> bool {
        self.enemies.iter().any(|enemy| enemy.kind.makes_blasts())
    }
}
