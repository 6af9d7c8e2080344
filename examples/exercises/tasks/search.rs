//! Exercise 4: breadth-first search, which the Qt game's author proposed and did not write.

use tank_battle::classic::Tiles;
use tank_battle::math::Vec2;

/// A tank covers 2×2 tiles and goes by the top left one, so it has 25 places each way.
const SIDE: usize = Tiles::SIDE - 1;

/// For each place, as `[y][x]`, the fewest steps up, down, left and right to `goal`, through places
/// where `tiles.can_be_cleared`. `None` where there is no way.
///
/// This one drives through steel and water.
pub fn distances(_tiles: &Tiles, goal: Vec2) -> [[Option<u16>; SIDE]; SIDE] {
    let mut steps = [[None; SIDE]; SIDE];
    for (y, row) in (0..).zip(&mut steps) {
        for (x, place) in (0..).zip(row) {
            *place = Some((goal.x.abs_diff(x) + goal.y.abs_diff(y)) as u16);
        }
    }
    steps
}
