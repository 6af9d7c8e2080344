//! The enemies of a generated level, and the bullets and stars that go with them.

use super::draft::{Draft, SIZE};
use super::grade::Grade;
use crate::game::{Axis, EnemyKind, LevelData, StarScores, Tank, WallKind};
use crate::math::{Rect, Rng, Vec2};

/// No enemy starts nearer to the player than this, in pixels.
const DISTANCE: i32 = 420;
/// How many places it tries.
const TRIES: usize = 60;

/// What the generator knows of a kind of enemy.
#[derive(Clone, Copy)]
struct Candidate {
    kind: EnemyKind,
    /// The easiest grade that has it.
    from_grade: u32,
    /// How much it adds to a level's difficulty, where a patrol counts 2.
    strength: i32,
    score: u32,
}

const fn candidate(kind: EnemyKind, from_grade: u32, strength: i32, score: u32) -> Candidate {
    Candidate { kind, from_grade, strength, score }
}

const CANDIDATES: [Candidate; 10] = [
    candidate(EnemyKind::Patrol, 1, 2, 100),
    candidate(EnemyKind::Sentry, 1, 2, 100),
    candidate(EnemyKind::Hunter, 3, 3, 100),
    candidate(EnemyKind::Heavy, 3, 3, 300),
    candidate(EnemyKind::Miner, 4, 2, 100),
    candidate(EnemyKind::Dodger, 4, 3, 200),
    candidate(EnemyKind::Rocket, 5, 3, 200),
    candidate(EnemyKind::Shield, 5, 3, 200),
    candidate(EnemyKind::Sniper, 6, 4, 200),
    candidate(EnemyKind::Mortar, 6, 4, 200),
];

/// Places a few kinds of enemy, of about this `strength` in all. Where the level's symmetry leaves
/// room, they come in pairs.
pub fn place(draft: &mut Draft, grade: Grade, mut strength: i32, rng: &mut Rng) {
    let mut kinds =
        Vec::from_iter(CANDIDATES.into_iter().filter(|it| it.from_grade <= grade.number()));
    rng.shuffle(&mut kinds);
    kinds.truncate(2 + grade.number() as usize / 4);
    for Candidate { kind, strength: each, score, .. } in kinds.into_iter().cycle().take(TRIES) {
        let Some(at) =
            draft.find_room(Rect::new(300, 50, SIZE.x - 40, SIZE.y - 50), Tank::SIDE, rng)
        else {
            continue;
        };
        for hull in draft.reflected(&[Rect::around(at, Tank::SIDE / 2)]).into_iter().rev().take(2) {
            let is_far = (hull.center() - draft.level.player.at).length() > DISTANCE;
            if strength > 0 && is_far && draft.has_room(hull, 20) {
                draft.enemy(kind, hull.center(), longer_way(&draft.level, hull), score, rng);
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
pub fn set_bullets_and_stars(level: &mut LevelData, grade: Grade) {
    let hits: u32 = level.enemies.iter().map(|enemy| u32::from(enemy.kind.health())).sum();
    let has_crates = level.walls.iter().any(|wall| wall.kind == WallKind::Crate);
    level.player.bullets = 3 + hits * (32 - grade.number()) / 12 + 2 * u32::from(has_crates);

    let total = level.total_score();
    let two = total.saturating_sub(100);
    let one = (total * (45 + 3 * grade.number()) / 100 / 100 * 100).min(two.saturating_sub(100));
    level.stars = StarScores([one, two, total]);
}
