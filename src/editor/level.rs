//! Edits on a Ricochet level. They keep to the limits, but may leave other faults.

use super::Flip;
use crate::game::{
    Axis, EnemyData, EnemyKind, LevelData, Object, Prop, PropKind, StarScores, WallData, limits,
};
use crate::math::{Rect, Vec2};
use std::collections::BTreeSet;

/// The grid that things snap to, in pixels.
pub const GRID: i32 = 20;
/// What a new enemy is worth.
const NEW_SCORE: u32 = 100;

/// Some of a level's walls and tanks.
pub type Selection = BTreeSet<Object>;

/// The nearest crossing of the grid.
pub fn snap(point: Vec2) -> Vec2 {
    let round = |value: i32| (value + GRID / 2).div_euclid(GRID) * GRID;
    Vec2::new(round(point.x), round(point.y))
}

/// Every wall and tank with the box that it covers, the topmost last.
pub fn objects(level: &LevelData) -> impl Iterator<Item = (Object, Rect)> {
    level.wall_boxes().chain(level.prop_boxes()).chain(level.tank_boxes())
}

/// All that can be selected.
pub fn everything(level: &LevelData) -> Selection {
    objects(level).map(|(object, _)| object).collect()
}

/// The topmost object at `point`, or else the nearest within `reach` of it.
pub fn object_at(level: &LevelData, point: Vec2, reach: i32) -> Option<Object> {
    // The margin lets a thin wall be picked.
    let distance = |rect: Rect| (rect.grown(3).nearest(point) - point).length();
    let near = objects(level).filter(|&(_, rect)| distance(rect) <= reach);
    near.max_by_key(|&(_, rect)| -distance(rect)).map(|(object, _)| object)
}

/// The objects that reach into `area`.
pub fn objects_in(level: &LevelData, area: Rect) -> Selection {
    objects(level).filter(|(_, rect)| rect.overlaps(area)).map(|(object, _)| object).collect()
}

/// The smallest box round `selection`.
pub fn bounds(level: &LevelData, selection: &Selection) -> Option<Rect> {
    let chosen = objects(level).filter(|(object, _)| selection.contains(object));
    chosen.map(|(_, rect)| rect).reduce(Rect::union)
}

/// The arena and the tanks that have strayed from it, as far as the largest arena reaches.
pub fn extent(level: &LevelData) -> Rect {
    let reach = Rect::between(-limits::ARENA, limits::ARENA);
    let hulls = level.tank_boxes().chain(level.prop_boxes()).map(|(_, hull)| hull);
    let hidden = level.hidden_walls().map(|index| level.walls[index].rect);
    hulls.filter(|&hull| reach.overlaps(hull)).chain(hidden).fold(level.arena(), Rect::union)
}

/// Adds a wall, unless the level is full.
pub fn add_wall(level: &mut LevelData, wall: WallData) -> Option<Object> {
    push_within(&mut level.walls, wall, limits::WALLS).map(Object::Wall)
}

/// Adds a prop, unless the level is full, and gives its objects: two for a portal.
pub fn add_prop(level: &mut LevelData, prop: Prop) -> Selection {
    let index = push_within(&mut level.props, prop, limits::PROPS);
    index.map(Object::Prop).into_iter().chain(prop.twin().and(index).map(Object::Twin)).collect()
}

/// A prop of `kind` that stands `at` a place. A portal's twin lies a little way towards the middle.
pub fn new_prop(level: &LevelData, at: Vec2, kind: PropKind) -> Prop {
    let side = if at.x < level.size.x / 2 { 1 } else { -1 };
    let twin = at + Vec2::new(side * 6 * GRID, 0);
    Prop { at, kind: if let PropKind::Portal(_) = kind { PropKind::Portal(twin) } else { kind } }
}

/// Adds a new enemy of `kind`, unless the level is full.
pub fn add_enemy(level: &mut LevelData, at: Vec2, kind: EnemyKind) -> Option<Object> {
    add_with_own_seed(level, EnemyData { dir: Axis::Vertical, at, seed: 1, score: NEW_SCORE, kind })
}

/// Gives the enemy a seed of its own, so that copies do not fire in step.
fn add_with_own_seed(level: &mut LevelData, mut enemy: EnemyData) -> Option<Object> {
    while level.enemies.iter().any(|other| other.seed == enemy.seed) {
        enemy.seed = enemy.seed.wrapping_add(1);
    }
    push_within(&mut level.enemies, enemy, limits::ENEMIES).map(Object::Enemy)
}

/// Adds `item` and gives its index, unless `list` has the `most` that it may.
fn push_within<T>(list: &mut Vec<T>, item: T, most: usize) -> Option<usize> {
    if list.len() >= most {
        return None;
    }
    list.push(item);
    Some(list.len() - 1)
}

/// Moves `selection` by as much of `step` as keeps it from leaving the arena any further.
pub fn shift(level: &mut LevelData, selection: &Selection, step: Vec2) {
    let Some(bounds) = bounds(level, selection) else { return };
    let (least, most) = (-bounds.top_left(), level.size - bounds.bottom_right());
    let x = step.x.clamp(least.x.min(0), most.x.max(0));
    let y = step.y.clamp(least.y.min(0), most.y.max(0));
    relocate(level, selection, |point| point + Vec2::new(x, y));
}

/// Moves `selection` to its mirror image across the middle of the arena.
pub fn mirror(level: &mut LevelData, selection: &Selection, flip: Flip) {
    let size = level.size;
    relocate(level, selection, |point| flip.point(point, size));
    for &object in selection {
        if let Object::Prop(index) = object
            && let PropKind::Mirror(slant) | PropKind::TurningMirror(slant) =
                &mut level.props[index].kind
        {
            *slant = slant.other();
        }
    }
}

fn relocate(level: &mut LevelData, selection: &Selection, to: impl Fn(Vec2) -> Vec2) {
    let within_limits = |value: i32| value.clamp(-limits::COORDINATE, limits::COORDINATE);
    let to = |point| Vec2::new(within_limits(to(point).x), within_limits(to(point).y));
    for &object in selection {
        match object {
            Object::Player => level.player.at = to(level.player.at),
            Object::Enemy(index) => level.enemies[index].at = to(level.enemies[index].at),
            Object::Prop(index) => level.props[index].at = to(level.props[index].at),
            Object::Twin(index) => {
                if let PropKind::Portal(twin) = &mut level.props[index].kind {
                    *twin = to(*twin);
                }
            }
            Object::Wall(index) => {
                let rect = level.walls[index].rect;
                level.walls[index].rect =
                    Rect::between(to(rect.top_left()), to(rect.bottom_right()));
            }
            _ => {}
        }
    }
}

/// `rect` with one `handle` dragged `to` a point. A handle is -1, 0 or 1 on each axis: the near
/// side, neither, or the far side. The box keeps some width and height.
pub fn resized(rect: Rect, handle: Vec2, to: Vec2) -> Rect {
    let sides = |near: i32, far: i32, handle: i32, to: i32| match handle {
        -1 if to != far => (to, far),
        1 if to != near => (near, to),
        _ => (near, far),
    };
    let (left, right) = sides(rect.left, rect.right, handle.x, to.x);
    let (top, bottom) = sides(rect.top, rect.bottom, handle.y, to.y);
    Rect::between(Vec2::new(left, top), Vec2::new(right, bottom))
}

/// Removes the walls, props and enemies of `selection`. The player stays.
pub fn delete(level: &mut LevelData, selection: &Selection) {
    keep(level, |object| !is_among(selection, object));
}

/// A level with only the walls, props and enemies of `selection`, to be pasted later.
pub fn copy(level: &LevelData, selection: &Selection) -> LevelData {
    let (walls, enemies, props) = (level.walls.clone(), level.enemies.clone(), level.props.clone());
    let mut copy = LevelData { walls, enemies, props, ..LevelData::default() };
    keep(&mut copy, |object| is_among(selection, object));
    copy
}

/// Either pit stands for a whole portal.
fn is_among(selection: &Selection, object: Object) -> bool {
    selection.contains(&object)
        || matches!(object, Object::Prop(index) if selection.contains(&Object::Twin(index)))
}

fn keep(level: &mut LevelData, wanted: impl Fn(Object) -> bool) {
    fn kept<T: Copy>(list: &[T], is_wanted: impl Fn(usize) -> bool) -> Vec<T> {
        (0..list.len()).filter(|&index| is_wanted(index)).map(|index| list[index]).collect()
    }
    level.walls = kept(&level.walls, |index| wanted(Object::Wall(index)));
    level.enemies = kept(&level.enemies, |index| wanted(Object::Enemy(index)));
    level.props = kept(&level.props, |index| wanted(Object::Prop(index)));
}

/// Adds the walls, props and enemies of `copy` where they were, and returns those that had room.
pub fn paste(level: &mut LevelData, copy: &LevelData) -> Selection {
    let mut added = Selection::new();
    for &wall in &copy.walls {
        added.extend(add_wall(level, wall));
    }
    for &enemy in &copy.enemies {
        added.extend(add_with_own_seed(level, enemy));
    }
    for &prop in &copy.props {
        added.extend(add_prop(level, prop));
    }
    added
}

/// Star scores for destroying a third of the enemies, two thirds and all, the cheapest first. They
/// differ wherever the enemies can add up to three different scores. A puzzle takes all.
pub fn suggested_stars(level: &LevelData) -> StarScores {
    let mut scores: Vec<u32> = level.enemies.iter().map(|enemy| enemy.score).collect();
    scores.retain(|&score| score > 0);
    scores.sort_unstable();
    let total = |count: usize| scores[..count].iter().fold(0u32, |sum, &s| sum.saturating_add(s));
    match scores[..] {
        [] => LevelData::default().stars,
        _ if level.is_puzzle => StarScores([total(scores.len()); 3]),
        [only] => StarScores([only; 3]),
        [cheap, dear] if cheap < dear => StarScores([cheap, dear, total(2)]),
        [each, _] => StarScores([each, total(2), total(2)]),
        _ => StarScores([1, 2, 3].map(|thirds| total((scores.len() * thirds + 1) / 3))),
    }
}
