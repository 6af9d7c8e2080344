//! The same level from another start, so that a program cannot pass by knowing the moves by heart.
//!
//! Other chances alone are not enough: most enemies drive the same way whatever their seed is, and a
//! recorded shot still hits them. So the tanks begin elsewhere, each at a place that it could have
//! driven to. The level that comes of it is an ordinary one, which its replay holds whole.

use crate::game::{Axis, EnemyKind, LevelData, Object};
use crate::math::{Rect, Rng, Vec2};
use crate::run::Level;
use std::sync::Arc;

/// The farthest that the player starts from its place along each axis, in pixels.
const PLAYER_REACH: i32 = 100;
/// The same for an enemy that drives, along its own axis.
const DRIVER_REACH: i32 = 300;

/// The first seed of a level, where there must be one and none was chosen.
pub const FIRST_SEED: u32 = 1;

/// `level` with the same walls and objects, and the starts and chances that come from `seed`.
pub fn reseeded(level: &Level, seed: Option<u32>) -> Level {
    let mut level = level.clone();
    let Some(mut rng) = seed.map(Rng::new) else { return level };
    let mut next = || rng.below(1_000_000);
    match &mut level {
        Level::Ricochet(level) => {
            let level = Arc::make_mut(level);
            level.enemies.iter_mut().for_each(|enemy| enemy.seed = next());
            move_the_tanks(level, &mut rng);
        }
        // A stage's seed decides which enemies come, and every turn that they take.
        Level::Classic(stage) => Arc::make_mut(stage).seed = next(),
    }
    level
}

fn move_the_tanks(level: &mut LevelData, rng: &mut Rng) {
    for index in 0..level.enemies.len() {
        let enemy = level.enemies[index];
        // A puzzle's idea rests on where its targets are.
        if !stands_still(enemy.kind) && !level.is_puzzle {
            let step = drive(level, Object::Enemy(index), enemy.dir, DRIVER_REACH, rng);
            level.enemies[index].at += step;
        }
    }
    for axis in Axis::ALL {
        let step = drive(level, Object::Player, axis, PLAYER_REACH, rng);
        level.player.at += step;
    }
}

/// Such an enemy may have been put at the one spot that a bank shot or a blast reaches.
const fn stands_still(kind: EnemyKind) -> bool {
    use EnemyKind::{Mortar, Sentry, Shield, Sniper, Warden};
    matches!(kind, Sentry | Sniper | Shield | Mortar | Warden)
}

/// A step of `tank` along `axis` that passes through nothing, and is no longer than `reach`.
fn drive(level: &LevelData, tank: Object, axis: Axis, reach: i32, rng: &mut Rng) -> Vec2 {
    let Some((_, hull)) = level.tank_boxes().find(|&(it, _)| it == tank) else { return Vec2::ZERO };
    let things = level.wall_boxes().chain(level.prop_boxes()).chain(level.tank_boxes());
    let lane = hull.moved(axis.step() * -reach).union(hull.moved(axis.step() * reach));
    let in_the_lane = things.filter(|&(it, rect)| it != tank && rect.overlaps(lane));
    let in_the_lane: Vec<Rect> = in_the_lane.map(|(_, rect)| rect).collect();
    let is_free = |step: &Vec2| {
        let hull = hull.moved(*step);
        level.arena().encloses(hull) && !in_the_lane.iter().any(|rect| rect.overlaps(hull))
    };
    let steps =
        |way: i32| (1..=reach).map(move |far| axis.step() * (way * far)).take_while(is_free);
    let mut steps = Vec::from_iter(steps(-1).chain(steps(1)));
    // After a short step, a recorded shot would still hit.
    steps.sort_by_key(|step| step.length());
    let farther_half = &steps[steps.len() / 2..];
    if farther_half.is_empty() { Vec2::ZERO } else { rng.pick(farther_half) }
}
