//! How far a bullet gets on the map, and whether it endangers the base.

use crate::classic::{BASE, Direction, TILE, Tile, Tiles, block, cells_under};
use crate::math::{Rect, Vec2};

/// The base and the wall round it.
pub(super) const HOME: Rect = block(BASE).grown(TILE);

/// The flight of a bullet that meets no tank.
pub(super) struct LineOfFire {
    /// About how far it gets, in subpixels.
    pub range: i32,
    /// Whether it ends at the base or its wall.
    pub hits_home: bool,
}

impl LineOfFire {
    pub fn of(tiles: &Tiles, from: Vec2, way: Direction) -> Self {
        let mut range = 0;
        loop {
            let spot = Rect::around(from + way.step() * range, 1);
            let stops = |cell| tiles.get(cell).is_none_or(Tile::stops_bullets);
            if spot.overlaps(block(BASE)) || cells_under(spot).any(stops) {
                return Self { range, hits_home: spot.overlaps(HOME) };
            }
            range += TILE;
        }
    }
}
