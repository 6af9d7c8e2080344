//! Makes one of our levels from the numbers of the original's `Level_Data`.
//!
//! The original's document gives neither its window's size nor its tanks'. So the arena grows to
//! hold the level, and a tank that touches a wall moves to the nearest free spot.

use crate::file_manager::format::{self, FormatError, Place, Places, Problem, star_scores};
use crate::file_manager::{Adjustment, Found};
use crate::game::{
    Axis, EnemyData, EnemyKind, LevelData, Object, PlayerStart, Tank, WallData, WallKind, limits,
};
use crate::math::{Rect, Vec2};
use crate::run::Level;
use crate::texts::Texts;

// How many numbers each part of a level has.
const STARS: usize = 3;
const WALL: usize = 4;
const PLAYER: usize = 4;
const ENEMY: usize = 5;
/// From a tank's centre to its side, in pixels.
const HALF: i32 = Tank::SIDE / 2;

/// How many of `numbers` the level at their start takes, if they hold one.
pub(super) fn level_length(numbers: &[i64]) -> Option<usize> {
    let end_of_list = |at: usize, each: usize| {
        let count = u32::try_from(*numbers.get(at)?).ok()?;
        Some(at + 1 + count as usize * each)
    };
    let end = end_of_list(end_of_list(STARS, WALL)? + PLAYER, ENEMY)?;
    (end <= numbers.len()).then_some(end)
}

/// The level of these `numbers`, which [`level_length`] has counted and which lie on these `lines`.
pub(super) fn convert(name: &str, numbers: &[i64], lines: &[usize]) -> Result<Found, FormatError> {
    let mut numbers = Numbers { numbers, lines, read: 0 };
    let mut level = LevelData {
        texts: Texts::named(format::tidy(name, Level::LONGEST_NAME)),
        ..Default::default()
    };
    level.stars = star_scores([numbers.count()?, numbers.count()?, numbers.count()?]);
    for _ in 0..numbers.count()? {
        let rect = Rect::between(numbers.point()?, numbers.point()?);
        level.walls.push(WallData { rect, kind: WallKind::Solid });
    }
    // The document does not say how the player's `dir` counts, and it changes only the picture.
    let dir = Axis::ALL[usize::from(numbers.next(i64::MIN, i64::MAX)? == 1)];
    level.player = PlayerStart { dir, at: numbers.point()?, bullets: numbers.count()? };
    for _ in 0..numbers.count()? {
        level.enemies.push(EnemyData {
            dir: Axis::ALL[numbers.next(0, 1)? as usize],
            at: numbers.point()?,
            seed: numbers.next(i32::MIN.into(), u32::MAX.into())? as u32,
            score: numbers.count()?,
            kind: EnemyKind::Patrol,
        });
    }
    let mut adjustments = Vec::from_iter(
        (level.texts.name != format::tidy(name, usize::MAX).trim()).then_some(Adjustment::Name),
    );
    adjustments.extend(grow_arena(&mut level));
    if level.walls.len() <= limits::WALLS && level.enemies.len() <= limits::ENEMIES {
        adjustments.extend((0..=level.enemies.len()).filter_map(|tank| free(&mut level, tank)));
    }
    let places = places(&level, lines);
    Ok(Found { adjustments, places, ..Level::from(level).into() })
}

/// The line on which each object of `level` starts, if its numbers lie on these `lines`.
fn places(level: &LevelData, lines: &[usize]) -> Places {
    let player = STARS + 1 + level.walls.len() * WALL;
    let walls = (0..level.walls.len()).map(|index| (Object::Wall(index), STARS + 1 + index * WALL));
    let enemies = (0..level.enemies.len())
        .map(|index| (Object::Enemy(index), player + PLAYER + 1 + index * ENEMY));
    let others = [(Object::Level, 0), (Object::Stars, 0), (Object::Player, player)];
    let line_of =
        |(object, number): (Object, usize)| Some((Place::Object(object), *lines.get(number)?));
    walls.chain(enemies).chain(others).filter_map(line_of).collect()
}

struct Numbers<'a> {
    numbers: &'a [i64],
    lines: &'a [usize],
    read: usize,
}

impl Numbers<'_> {
    fn next(&mut self, least: i64, most: i64) -> Result<i64, FormatError> {
        let (number, line) = (self.numbers[self.read], self.lines.get(self.read).copied());
        self.read += 1;
        let wrong =
            || FormatError { line, problem: Problem::Number(number.to_string(), least, most) };
        (least..=most).contains(&number).then_some(number).ok_or_else(wrong)
    }

    fn count(&mut self) -> Result<u32, FormatError> {
        Ok(self.next(0, u32::MAX.into())? as u32)
    }

    fn point(&mut self) -> Result<Vec2, FormatError> {
        let most = i64::from(limits::COORDINATE);
        Ok(Vec2::new(self.next(-most, most)? as i32, self.next(-most, most)? as i32))
    }
}

fn grow_arena(level: &mut LevelData) -> Option<Adjustment> {
    let boxes = level.wall_boxes().chain(level.tank_boxes());
    let all = boxes.fold(level.arena(), |all, (_, rect)| all.union(rect));
    level.size = Vec2::new(all.right.min(limits::ARENA.x), all.bottom.min(limits::ARENA.y));
    (level.size != LevelData::USUAL_SIZE).then_some(Adjustment::Arena(level.size))
}

/// Moves the tank at `index` of [`LevelData::tank_boxes`], if it must and can be moved.
fn free(level: &mut LevelData, index: usize) -> Option<Adjustment> {
    let (tank, hull) = level.tank_boxes().nth(index)?;
    let mut earlier = level.wall_boxes().chain(level.tank_boxes().take(index));
    let is_free = level.arena().encloses(hull) && !earlier.any(|(_, rect)| rect.overlaps(hull));
    drop(earlier);
    // Pulling in a tank from beyond the largest arena would make it another level.
    if is_free || hull.left > level.size.x || hull.top > level.size.y {
        return None;
    }
    let others = level.wall_boxes().chain(level.tank_boxes()).filter(|&(other, _)| other != tank);
    let barred = others.map(|(_, rect)| rect.grown(HALF)).collect();
    let spot = nearest_spot(hull.center(), level.arena().grown(-HALF), barred)?;
    match tank {
        Object::Enemy(index) => level.enemies[index].at = spot,
        _ => level.player.at = spot,
    }
    Some(Adjustment::Moved(tank, spot))
}

/// The point of `room` nearest to `from` that is inside none of `barred`.
fn nearest_spot(from: Vec2, room: Rect, mut barred: Vec<Rect>) -> Option<Vec2> {
    barred.sort_by_key(|rect| rect.top);
    // The nearest point lies straight above or below `from`, or in line with the side of a box.
    let sides = barred.iter().flat_map(|rect| [rect.left, rect.right]).chain([from.x]);
    let mut columns: Vec<_> = sides.map(|x| x.clamp(room.left, room.right)).collect();
    columns.sort_by_key(|&x| (x.abs_diff(from.x), x));
    columns.dedup();
    let distance = |spot: Vec2| (spot - from).dot(spot - from);
    let mut best: Option<Vec2> = None;
    for x in columns {
        if best.is_some_and(|best| distance(best) <= distance(Vec2::new(x, from.y))) {
            break;
        }
        let in_the_way = barred.iter().filter(|rect| rect.left < x && x < rect.right);
        let mut gap_top = room.top;
        for (top, bottom) in
            in_the_way.map(|rect| (rect.top, rect.bottom)).chain([(room.bottom, 0)])
        {
            let gap_bottom = top.min(room.bottom);
            if gap_top <= gap_bottom {
                let spot = Vec2::new(x, from.y.clamp(gap_top, gap_bottom));
                best = best.into_iter().chain([spot]).min_by_key(|&spot| distance(spot));
            }
            gap_top = gap_top.max(bottom);
        }
    }
    best
}
