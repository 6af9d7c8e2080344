//! The layout of a map: where the base and the spawn points are, and what each tile stops.
//!
//! A *cell* is a column and a row. A *block* is the 2×2 tiles that a tank, the base or a power-up
//! covers, and goes by its top left cell. Everything that moves is placed in subpixels.

use super::{Stage, Tile, Tiles};
use crate::math::{DistanceMap, Rect, SUBPIXELS, Vec2};

/// The side of a tile in subpixels.
pub const TILE: i32 = 24 * SUBPIXELS;
/// The block of the base.
pub const BASE: Vec2 = Vec2::new(12, 24);
/// The blocks at which enemies enter, in turn.
pub const ENEMY_SPAWNS: [Vec2; 3] = [Vec2::new(0, 0), Vec2::new(12, 0), Vec2::new(24, 0)];
/// The blocks at which the first and the second player enter.
pub const PLAYER_SPAWNS: [Vec2; 2] = [Vec2::new(9, 24), Vec2::new(15, 24)];
/// The cells of the wall round the base.
pub const FORT: [Vec2; 8] = [
    Vec2::new(11, 25),
    Vec2::new(11, 24),
    Vec2::new(11, 23),
    Vec2::new(12, 23),
    Vec2::new(13, 23),
    Vec2::new(14, 23),
    Vec2::new(14, 24),
    Vec2::new(14, 25),
];

/// The box, in subpixels, of the block whose top left cell is `cell`.
pub const fn block(cell: Vec2) -> Rect {
    Rect::around(Vec2::new((cell.x + 1) * TILE, (cell.y + 1) * TILE), TILE)
}

/// The cells that a box in subpixels overlaps, on the map or off it.
pub fn cells_under(area: Rect) -> impl Iterator<Item = Vec2> {
    let span = |low: i32, high: i32| low.div_euclid(TILE)..(high - 1).div_euclid(TILE) + 1;
    span(area.top, area.bottom)
        .flat_map(move |y| span(area.left, area.right).map(move |x| Vec2::new(x, y)))
}

impl Tile {
    /// Whether a tank cannot drive onto it.
    pub const fn stops_tanks(self) -> bool {
        matches!(self, Self::Brick | Self::Water | Self::Steel)
    }

    /// Whether a bullet cannot fly over it.
    pub const fn stops_bullets(self) -> bool {
        matches!(self, Self::Brick | Self::Steel)
    }
}

impl Tiles {
    /// Whether a tank may stand in `area`: on the map, off the base and clear of walls and water.
    pub fn has_room(&self, area: Rect) -> bool {
        !area.overlaps(block(BASE))
            && cells_under(area).all(|cell| self.get(cell).is_some_and(|tile| !tile.stops_tanks()))
    }

    /// Whether all of `area` lies under grass.
    pub fn hides(&self, area: Rect) -> bool {
        cells_under(area).all(|cell| self.get(cell) == Some(Tile::Grass))
    }

    /// The steps from each block to the nearest of `goals`, for a tank that shoots its way.
    pub(super) fn distances_to(&self, goals: impl IntoIterator<Item = Vec2>) -> DistanceMap {
        let side = Self::SIDE as i32 - 1;
        DistanceMap::search(Vec2::new(side, side), goals, |cell| self.can_be_cleared(cell))
    }

    /// Whether a tank could stand on the block at `cell` once its bricks are shot away.
    pub fn can_be_cleared(&self, cell: Vec2) -> bool {
        [Vec2::ZERO, Vec2::new(1, 0), Vec2::new(0, 1), Vec2::new(1, 1)]
            .iter()
            .all(|&step| !matches!(self.get(cell + step), None | Some(Tile::Water | Tile::Steel)))
    }
}

impl Stage {
    /// The map as a battle begins: nothing solid lies under the base or a spawn point.
    pub fn opening_tiles(&self) -> Tiles {
        let mut tiles = self.tiles.clone();
        for cell in spawn_points().chain([BASE]).map(block).flat_map(cells_under) {
            if tiles.get(cell).is_some_and(Tile::stops_tanks) {
                tiles.set(cell, Tile::Empty);
            }
        }
        tiles
    }

    /// The spawn points, enemies' and players', that steel or water cuts off from the base.
    /// Such a stage may be played, but perhaps not won.
    pub fn sealed_spawns(&self) -> Vec<Vec2> {
        let to_base = self.opening_tiles().distances_to([BASE]);
        spawn_points().filter(|&cell| to_base.distance(cell).is_none()).collect()
    }
}

fn spawn_points() -> impl Iterator<Item = Vec2> {
    ENEMY_SPAWNS.into_iter().chain(PLAYER_SPAWNS)
}
