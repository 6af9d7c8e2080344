//! The enemies of a generated level, and the bullets and stars that go with them.

use super::draft::Draft;
use super::grade::Grade;
use crate::game::{Axis, EnemyKind, LevelData, StarScores, Tank, WallKind};
use crate::math::{Rect, Rng, Vec2};

/// No enemy starts nearer to the player than this, in pixels.
const DISTANCE: i32 = 380;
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

const CANDIDATES: [Candidate; 12] = [
    candidate(EnemyKind::Target, 1, 1, 100),
    candidate(EnemyKind::Runner, 1, 1, 100),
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

/// Two to four of these `kinds`, of those that `grade` has.
pub fn some_of(kinds: &[EnemyKind], grade: Grade, rng: &mut Rng) -> Vec<EnemyKind> {
    let mut kinds = kinds.to_vec();
    kinds.retain(|&kind| {
        CANDIDATES.iter().any(|it| it.kind == kind && it.from_grade <= grade.number())
    });
    rng.shuffle(&mut kinds);
    kinds.truncate(2 + grade.number() as usize / 4);
    kinds
}

/// Places these `kinds` by turns, of about this `strength` in all. Where the level's symmetry leaves
/// room, they come in pairs.
pub fn place(draft: &mut Draft, kinds: &[EnemyKind], mut strength: i32, rng: &mut Rng) {
    let known = kinds.iter().filter_map(|&kind| CANDIDATES.iter().find(|it| it.kind == kind));
    for &Candidate { kind, strength: each, score, .. } in known.cycle().take(TRIES) {
        let Some(at) = draft.find_room(draft.inside(50), Tank::SIDE, rng) else { continue };
        let mut hulls = draft.reflected(&[Rect::around(at, Tank::SIDE / 2)]);
        hulls.retain(|hull| (hull.center() - draft.level.player.at).length() > DISTANCE);
        rng.shuffle(&mut hulls);
        for hull in hulls.into_iter().take(2) {
            if strength > 0 && draft.has_room(hull, 20) {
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

/// The bullets for all of its enemies. The harder the grade, the fewer are spare.
pub fn bullets_for(level: &LevelData, grade: Grade) -> u32 {
    let hits: u32 = level.enemies.iter().map(|enemy| u32::from(enemy.kind.health())).sum();
    let has_crates = level.walls.iter().any(|wall| wall.kind == WallKind::Crate);
    3 + hits * (32 - grade.number()) / 12 + 2 * u32::from(has_crates)
}

/// Three stars take every enemy, and two take most. The first takes a few, and never a boss.
pub fn stars_for(level: &LevelData) -> StarScores {
    let lesser = level.enemies.iter().filter(|enemy| !enemy.kind.is_boss());
    let score: u32 = lesser.map(|enemy| enemy.score).sum();
    let share = |percent: u32| (score * percent / 100 / 100 * 100).max(100);
    let total = level.total_score();
    let two = if total > score { score } else { share(75) };
    StarScores([share(25), two, total])
}
