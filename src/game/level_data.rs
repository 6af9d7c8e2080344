//! A level as it is stored, in pixels: the original's `Level_Data` and its three structs.

use super::{EnemyKind, Prop, Theme, WallKind};
use crate::math::{Rect, Ticks, Vec2};
use crate::texts::Texts;

/// One Ricochet level. It may be a draft with [`LevelData::faults`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelData {
    /// Its name, its hint and its credits.
    pub texts: Texts,
    /// Where it is set, if it says.
    pub theme: Option<Theme>,
    /// The time to clear it in for a medal, in whole seconds, if it has one.
    pub par: Option<Ticks>,
    /// The arena's width and height.
    pub size: Vec2,
    /// How often a bullet may bounce.
    pub bounces: u8,
    /// The score that each star takes.
    pub stars: StarScores,
    /// The obstacles.
    pub walls: Vec<WallData>,
    /// The green tank.
    pub player: PlayerStart,
    /// The grey tanks.
    pub enemies: Vec<EnemyData>,
    /// The barrels, mirrors, portals, switches, plates and boxes of bullets.
    pub props: Vec<Prop>,
    /// The mines that the player has.
    pub mines: u32,
    /// Whether bullets of opposite sides destroy each other.
    pub intercept: bool,
    /// Whether a player's bullet flies on through a tank that it destroys.
    pub pierce: bool,
    /// Whether shots can be taken back for free, and records go by shots and not by time.
    pub is_puzzle: bool,
    /// The most of a shot that the aim line shows, in pixels, if the level limits that.
    pub aim_line: Option<u32>,
}

impl LevelData {
    /// The arena that fills the window.
    pub const USUAL_SIZE: Vec2 = Vec2::new(1280, 660);

    /// The arena, from the origin.
    pub fn arena(&self) -> Rect {
        Rect::between(Vec2::ZERO, self.size)
    }

    /// The score for destroying every enemy.
    pub fn total_score(&self) -> u32 {
        self.enemies.iter().fold(0, |total, enemy| total.saturating_add(enemy.score))
    }
}

impl Default for LevelData {
    /// An empty arena with only the player in it, and the values that a level file may leave out.
    fn default() -> Self {
        Self {
            texts: Texts::default(),
            theme: None,
            par: None,
            size: Self::USUAL_SIZE,
            bounces: 2,
            stars: StarScores([100; 3]),
            walls: Vec::new(),
            player: PlayerStart { dir: Axis::Horizontal, at: Vec2::new(120, 320), bullets: 10 },
            enemies: Vec::new(),
            props: Vec::new(),
            mines: 0,
            intercept: false,
            pierce: false,
            is_puzzle: false,
            aim_line: None,
        }
    }
}

/// An obstacle: the original's `d_wall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallData {
    /// What it covers. It may stick out of the arena.
    pub rect: Rect,
    /// What it stops.
    pub kind: WallKind,
}

/// Where the player begins: the original's `d_player`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerStart {
    /// The way that the hull lies until the player drives.
    pub dir: Axis,
    /// The tank's centre.
    pub at: Vec2,
    /// The bullets for the whole run.
    pub bullets: u32,
}

/// Where an enemy begins and what it is worth: the original's `d_enemy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnemyData {
    /// The way that it drives.
    pub dir: Axis,
    /// The tank's centre.
    pub at: Vec2,
    /// Decides all of its chances.
    pub seed: u32,
    /// The points for destroying it.
    pub score: u32,
    /// How it fights.
    pub kind: EnemyKind,
}

/// The original's `dir`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Written as 0.
    #[default]
    Horizontal,
    /// Written as 1.
    Vertical,
}

impl Axis {
    /// Both, in the order of their numbers.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// One unit rightwards or downwards.
    pub const fn step(self) -> Vec2 {
        match self {
            Self::Horizontal => Vec2::new(1, 0),
            Self::Vertical => Vec2::new(0, 1),
        }
    }
}

/// The scores for one, two and three stars: the original's `score1`, `score2` and `score3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StarScores(pub [u32; 3]);

impl StarScores {
    /// The stars that `score` earns.
    pub fn stars_for(self, score: u32) -> Stars {
        Stars(self.0.into_iter().filter(|&needed| score >= needed).count() as u8)
    }
}

/// A rating from none to three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stars(u8);

impl Stars {
    /// A loss.
    pub const NONE: Self = Self(0);
    /// The best rating.
    pub const THREE: Self = Self(3);

    /// So many stars, if that is three or fewer.
    pub fn new(count: u8) -> Option<Self> {
        (count <= Self::THREE.0).then_some(Self(count))
    }

    /// From 0 to 3.
    pub const fn count(self) -> u8 {
        self.0
    }
}
