//! Crowded levels for the benchmarks.

use tank_battle::game::{Axis, EnemyData, EnemyKind, LevelData, WallData, WallKind, limits};
use tank_battle::math::{Rect, Rng, Vec2};

/// Tanks and walls are scattered over squares of this side, in pixels, one to a square.
const SQUARE: i32 = 40;

/// A level with so many enemies, of these `kinds` in turn, and so many walls.
pub fn scattered(size: Vec2, kinds: &[EnemyKind], enemies: usize, walls: usize) -> LevelData {
    let mut rng = Rng::new(1);
    // Every third row and column is kept free of walls, so that hunters have a way.
    let squares = (0..size.x / SQUARE).flat_map(|x| (0..size.y / SQUARE).map(move |y| (x, y)));
    let (mut streets, mut plots): (Vec<_>, Vec<_>) =
        squares.partition(|(x, y)| x % 3 == 0 || y % 4 == 0);
    let mut take = |squares: &mut Vec<(i32, i32)>| {
        let (x, y) = squares.swap_remove(rng.below(squares.len() as u32) as usize);
        Vec2::new(x, y) * SQUARE + Vec2::new(SQUARE / 2, SQUARE / 2)
    };
    let mut level = LevelData { size, ..LevelData::default() };
    (level.player.at, level.player.bullets) = (take(&mut streets), limits::BULLETS);
    for (seed, &kind) in (0..).zip(kinds.iter().cycle().take(enemies)) {
        let (dir, at) = (Axis::ALL[seed as usize / kinds.len() % 2], take(&mut streets));
        level.enemies.push(EnemyData { dir, at, seed, score: 100, kind });
    }
    for &kind in WallKind::ALL.iter().cycle().take(walls) {
        level.walls.push(WallData { rect: Rect::around(take(&mut plots), SQUARE / 2), kind });
    }
    assert_eq!(level.faults(), []);
    level
}
