//! Levels at every limit, built to be as slow as a level can be.

use tank_battle::game::{
    Axis, EnemyData, EnemyKind, Gate, LevelData, Prop, PropKind, WallData, WallKind, limits,
};
use tank_battle::math::{Rect, Rng, Vec2};

/// How the walls of a [`hostile`] level lie.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// In two piles, on either side of a corridor.
    Piles,
    /// As single pixels everywhere, so that shots fly far and pass many.
    Specks,
    /// As long, thin walls that overlap along twenty lines.
    Lanes,
    /// As thin walls along the four edges, so that bullets fly for long and gather.
    Frames,
}

/// The largest level, built to be slow. The player is sealed in among the enemies, who never stop
/// looking for a shot. A third of the walls are crates, which makes ties.
pub fn hostile(layout: Layout, kind: EnemyKind) -> LevelData {
    let mut rng = Rng::new(1);
    let mut level =
        LevelData { size: limits::ARENA, bounces: limits::BOUNCES, ..Default::default() };
    (level.player.at, level.player.bullets) = (Vec2::new(1260, 290), limits::BULLETS);
    let cell = Rect::around(level.player.at, 30);
    for (x, y) in [(-61, 0), (61, 0), (0, -61), (0, 61)] {
        let (a, b) = (cell.grown(1), cell.moved(Vec2::new(x, y)).grown(1));
        let rect = Rect::new(
            a.left.max(b.left),
            a.top.max(b.top),
            a.right.min(b.right),
            a.bottom.min(b.bottom),
        );
        level.walls.push(WallData { rect, kind: WallKind::Solid });
    }
    while level.walls.len() < limits::WALLS {
        let rect = hostile_wall(layout, &mut rng);
        let kind = if rng.chance(33) { WallKind::Crate } else { WallKind::Solid };
        level.walls.extend((!rect.overlaps(cell)).then_some(WallData { rect, kind }));
    }
    while level.enemies.len() < limits::ENEMIES {
        let at = Vec2::new(rng.between(500, 2000), rng.between(170, 900));
        let hull = Rect::around(at, kind.side() / 2);
        if level.wall_boxes().chain(level.tank_boxes()).all(|(_, rect)| !rect.overlaps(hull)) {
            let (dir, seed) = (Axis::ALL[level.enemies.len() % 2], rng.below(u32::MAX));
            level.enemies.push(EnemyData { dir, at, seed, score: 100, kind });
        }
    }
    assert_eq!(level.faults(), []);
    level
}

/// The level of specks, with all the objects that a level may have, and gates in the place of crates.
/// The player is free, and has one bullet.
pub fn hostile_objects(kind: EnemyKind) -> LevelData {
    let (mut level, mut rng) = (hostile(Layout::Specks, kind), Rng::new(2));
    level.walls.drain(..4);
    for wall in level.walls.iter_mut().filter(|wall| wall.kind == WallKind::Crate) {
        wall.kind = WallKind::Gate(Gate::FIRST);
    }
    (level.player.bullets, level.intercept) = (1, true);
    while level.props.len() < limits::PROPS {
        let mut place = || Vec2::new(rng.between(100, 2400), rng.between(100, 1300));
        let kind = match PropKind::ALL[level.props.len() % PropKind::ALL.len()] {
            PropKind::Portal(_) => PropKind::Portal(place()),
            kind => kind,
        };
        level.props.push(Prop { at: place(), kind });
        if !level.faults().is_empty() {
            level.props.pop();
        }
    }
    level
}

fn hostile_wall(layout: Layout, rng: &mut Rng) -> Rect {
    let Vec2 { x: width, y: height } = limits::ARENA;
    let (x, y, little) = (rng.between(0, width), rng.between(0, height), rng.between(0, 60));
    match (layout, rng.below(4)) {
        (Layout::Piles, 0 | 1) => Rect::new(x / 12, y / 12, width - little, 150),
        (Layout::Piles, _) => Rect::new(x / 12, 450, width - little, height - y / 2),
        (Layout::Specks, _) => Rect::new(x, y, x + 1, y + 1),
        (Layout::Lanes, thickness) => {
            let (left, top) = (x / 2, 200 + y % 20 * 60);
            Rect::new(left, top, left + 300 + 12 * little, top + 1 + thickness as i32)
        }
        (Layout::Frames, 0) => Rect::new(little, 0, little + 1, height),
        (Layout::Frames, 1) => Rect::new(0, little, width, little + 1),
        (Layout::Frames, 2) => Rect::new(width - little - 1, 0, width - little, height),
        (Layout::Frames, _) => Rect::new(0, height - little - 1, width, height - little),
    }
}
