//! A stage as it is stored: the Qt game's `map` array, and the enemies that attack it.

use crate::math::Vec2;
use crate::texts::Texts;
use std::ops::RangeInclusive;

/// What covers one cell of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Bare ground.
    #[default]
    Empty,
    /// Hides tanks.
    Grass,
    /// Makes players slide.
    Ice,
    /// Stops tanks; a bullet removes it.
    Brick,
    /// Stops tanks; bullets fly over.
    Water,
    /// Stops tanks and bullets.
    Steel,
}

impl Tile {
    /// Every tile, in the order of the Qt game's digits 0 to 5.
    pub const ALL: [Self; 6] =
        [Self::Empty, Self::Grass, Self::Ice, Self::Brick, Self::Water, Self::Steel];
}

/// The map, as rows of tiles from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tiles(pub [[Tile; Tiles::SIDE]; Tiles::SIDE]);

impl Tiles {
    /// The tiles in a row, and the rows in a map.
    pub const SIDE: usize = 26;

    /// The tile in column `cell.x` of row `cell.y`; `None` off the map.
    pub fn get(&self, cell: Vec2) -> Option<Tile> {
        let row = self.0.get(usize::try_from(cell.y).ok()?)?;
        row.get(usize::try_from(cell.x).ok()?).copied()
    }

    /// Changes a tile; does nothing off the map.
    pub fn set(&mut self, cell: Vec2, tile: Tile) {
        if self.get(cell).is_some() {
            self.0[cell.y as usize][cell.x as usize] = tile;
        }
    }

    /// Every cell of a map, row by row.
    pub fn cells() -> impl Iterator<Item = Vec2> {
        let side = Self::SIDE as i32;
        (0..side).flat_map(move |y| (0..side).map(move |x| Vec2::new(x, y)))
    }
}

/// The kinds of enemy tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EnemyKind {
    /// Slow, with slow bullets.
    Basic,
    /// Drives fast.
    Fast,
    /// Fires fast bullets.
    Power,
    /// Takes four hits.
    Armour,
}

impl EnemyKind {
    /// Every kind, cheapest first.
    pub const ALL: [Self; 4] = [Self::Basic, Self::Fast, Self::Power, Self::Armour];

    /// The points for destroying one.
    pub const fn score(self) -> u32 {
        match self {
            Self::Basic => 100,
            Self::Fast => 200,
            Self::Power => 300,
            Self::Armour => 400,
        }
    }
}

/// A number for each kind of enemy, in the order of [`EnemyKind::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mix(pub [u8; 4]);

impl Mix {
    /// The number of one kind.
    pub const fn of(self, kind: EnemyKind) -> u8 {
        self.0[kind as usize]
    }

    /// The number of all kinds together.
    pub fn total(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }
}

/// One stage of Classic. It may be a draft with [`Stage::faults`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Its name, its hint and its credits.
    pub texts: Texts,
    /// The map.
    pub tiles: Tiles,
    /// Decides every chance in the stage.
    pub seed: u32,
    /// How soon the enemies stop wandering and attack, within [`Stage::PRESSURE`].
    pub pressure: u8,
    /// The enemies, who total [`Stage::ENEMIES`].
    pub mix: Mix,
}

/// Why a stage cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The mix has this total, which is not [`Stage::ENEMIES`].
    MixTotal(u32),
    /// The pressure is outside [`Stage::PRESSURE`].
    Pressure,
}

impl Stage {
    /// The enemies in every stage.
    pub const ENEMIES: u32 = 20;
    /// The values that `pressure` may have.
    pub const PRESSURE: RangeInclusive<u8> = 1..=10;

    /// Everything that keeps this stage from being played.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        if self.mix.total() != Self::ENEMIES {
            faults.push(Fault::MixTotal(self.mix.total()));
        }
        if !Self::PRESSURE.contains(&self.pressure) {
            faults.push(Fault::Pressure);
        }
        faults
    }
}

impl Default for Stage {
    /// An empty map, with the values that a stage file may leave out.
    fn default() -> Self {
        Self {
            texts: Texts::default(),
            tiles: Tiles::default(),
            seed: 1,
            pressure: 3,
            mix: Mix([12, 4, 2, 2]),
        }
    }
}
