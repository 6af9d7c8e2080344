//! The enemies of a generated level, and the bullets and stars that go with them.

use super::grade::Grade;
use super::site::{SIZE, Site};
use crate::game::{Axis, EnemyKind, LevelData, StarScores, Tank, WallKind};
use crate::math::{Rect, Rng, Vec2};

/// No enemy starts nearer to the player than this, in pixels.
const DISTANCE: i32 = 420;
/// How many places it tries.
const TRIES: usize = 60;

/// What the generator knows of a kind of enemy.
#[derive(Clone, Copy)]
struct Recruit {
    kind: EnemyKind,
    from_grade: u32,
    strength: i32,
    score: u32,
}

const fn recruit(kind: EnemyKind, from_grade: u32, strength: i32, score: u32) -> Recruit {
    Recruit { kind, from_grade, strength, score }
}

const RECRUITS: [Recruit; 10] = [
    recruit(EnemyKind::Patrol, 1, 2, 100),
    recruit(EnemyKind::Sentry, 1, 2, 100),
    recruit(EnemyKind::Hunter, 3, 3, 100),
    recruit(EnemyKind::Heavy, 3, 3, 300),
    recruit(EnemyKind::Miner, 4, 2, 100),
    recruit(EnemyKind::Dodger, 4, 3, 200),
    recruit(EnemyKind::Rocket, 5, 3, 200),
    recruit(EnemyKind::Shield, 5, 3, 200),
    recruit(EnemyKind::Sniper, 6, 4, 200),
    recruit(EnemyKind::Mortar, 6, 4, 200),
];

/// Posts a few kinds of enemy, of about this `strength` in all. Where the level's symmetry leaves
/// room, they come in pairs.
pub fn post(site: &mut Site, grade: Grade, mut strength: i32, rng: &mut Rng) {
    let mut roster =
        Vec::from_iter(RECRUITS.into_iter().filter(|it| it.from_grade <= grade.number()));
    rng.shuffle(&mut roster);
    roster.truncate(2 + grade.number() as usize / 4);
    for Recruit { kind, strength: each, score, .. } in roster.into_iter().cycle().take(TRIES) {
        let Some(at) =
            site.find_room(Rect::new(300, 50, SIZE.x - 40, SIZE.y - 50), Tank::SIDE, rng)
        else {
            continue;
        };
        for hull in site.reflected(&[Rect::around(at, Tank::SIDE / 2)]).into_iter().rev().take(2) {
            let is_far = (hull.center() - site.level.player.at).length() > DISTANCE;
            if strength > 0 && is_far && site.has_room(hull, 20) {
                site.enemy(kind, hull.center(), longer_way(&site.level, hull), score, rng);
                strength -= each;
            }
        }
    }
}

/// The axis along which `hull` has more room to drive.
fn longer_way(level: &LevelData, hull: Rect) -> Axis {
    let is_free = |rect: Rect| {
        level.arena().encloses(rect) && level.wall_boxes().all(|(_, wall)| !wall.overlaps(rect))
    };
    let room =
        |step: Vec2| (1..12).take_while(|&count| is_free(hull.moved(step * (20 * count)))).count();
    let [across, down] = Axis::ALL.map(|axis| room(axis.step()) + room(-axis.step()));
    if across > down { Axis::Horizontal } else { Axis::Vertical }
}

/// The harder the grade, the fewer bullets are spare, and the more the first star takes.
pub fn supply(level: &mut LevelData, grade: Grade) {
    let hits: u32 = level.enemies.iter().map(|enemy| u32::from(enemy.kind.health())).sum();
    let has_crates = level.walls.iter().any(|wall| wall.kind == WallKind::Crate);
    level.player.bullets = 3 + hits * (32 - grade.number()) / 12 + 2 * u32::from(has_crates);

    let total = level.total_score();
    let two = total.saturating_sub(100);
    let one = (total * (45 + 3 * grade.number()) / 100 / 100 * 100).min(two.saturating_sub(100));
    level.stars = StarScores([one, two, total]);
}
