//! A boss, the means to hurt it, and guards who are worth the first two stars.

use super::draft::{Draft, TRIES, Transform, on_grid, ring};
use super::names::{self, Place};
use super::skeleton::Skeleton::{Cross, Lanes, Pillars, Rooms, Spiral, Steps, Town};
use super::{Recipe, cover, enemies};
use crate::game::EnemyKind::{Juggernaut, Patrol, Phantom, Prism, Sentry, Warden};
use crate::game::{Channel, EnemyKind, PropKind, Slant, WallKind};
use crate::math::{Angle, Fraction, Rect, Rng, Vec2};

const SCORE: u32 = 1000;
/// A boss starts no nearer to the player than this, in pixels.
const DISTANCE: i32 = 560;
/// The ground that a boss stands on, and that one drifts along.
const SPOT: Rect = Rect::around(Vec2::ZERO, 60);
const BEAT: Rect = Rect::new(-150, -60, 150, 60);
const MOAT: i32 = 30;
/// With fewer beside the moat, there is nothing to hide behind.
const FEWEST_WALLS: usize = 3;

pub fn draft(draft: &mut Draft, recipe: Recipe, strength: i32, rng: &mut Rng) -> Option<()> {
    let boss = recipe.deal(&[Juggernaut, Prism, Warden, Phantom]);
    draft.level.bounces = rng.pick(&[1, 2, 3]);
    draft.start_at_an_edge(rng)?;
    let lair = lair(draft, boss, rng)?;
    match boss {
        Prism => mirrors(draft, lair, rng)?,
        Phantom => portals(draft, lair, rng)?,
        Warden => switches(draft, rng)?,
        _ => barrels(draft, lair, rng)?,
    }
    let moat = draft.level.walls.len();
    // The Juggernaut knows no way round a long wall.
    if boss != Juggernaut {
        rng.pick(&[Rooms, Lanes, Pillars, Steps, Cross, Town, Spiral]).build(draft, rng);
    }
    draft.place = Place::Lair;
    names::hint_at_boss(&mut draft.level, boss);
    cover::scatter(draft, 3, recipe.grade, rng);
    enemies::place(draft, &[Patrol, Sentry], (strength / 2).max(6), rng);
    // The Warden's switches take as many bullets as it does.
    let spare = if boss == Warden { 20 } else { 10 };
    draft.level.player.bullets = spare + enemies::bullets_for(&draft.level, recipe.grade);
    (draft.level.walls.len() >= moat + FEWEST_WALLS).then_some(())
}

/// Puts `boss` far from the player, and a moat round any that does not give chase.
fn lair(draft: &mut Draft, boss: EnemyKind, rng: &mut Rng) -> Option<Transform> {
    let ground = if matches!(boss, Prism | Phantom) { BEAT } else { SPOT };
    let is_fit = |lair: &Transform| {
        (lair.origin - draft.level.player.at).length() > DISTANCE
            && draft.has_room(lair.rect(ground.grown(MOAT + 70)), 0)
    };
    let anywhere = |_| Transform::any(on_grid(draft.inside(160), rng), rng);
    let lair = (0..TRIES).map(anywhere).find(is_fit)?;
    if boss != Juggernaut {
        draft.build(&ring(ground, MOAT).map(|rect| (rect, WallKind::Water)), lair);
    }
    draft.enemy(boss, lair.origin, lair.axis(), SCORE, rng);
    draft.reserved.push(lair.rect(ground));
    Some(lair)
}

/// Heaps of barrels line the Juggernaut's way to the player, and more lie about. Each barrel of a
/// heap is a hit.
fn barrels(draft: &mut Draft, lair: Transform, rng: &mut Rng) -> Option<()> {
    const HEAP: [Vec2; 3] = [Vec2::new(-20, -20), Vec2::new(20, -20), Vec2::new(-20, 20)];
    draft.level.mines = 6;
    let way = draft.level.player.at - lair.origin;
    let aside = Angle::of(way).turned(Angle::FULL_TURN / 4).step(115);
    let on_the_way = [(30, 1), (42, -1), (58, 1), (70, -1)]
        .map(|(percent, side)| lair.origin + way.part(Fraction::new(percent, 100)) + aside * side);
    let elsewhere = [(); 3].map(|()| on_grid(draft.inside(80), rng));
    for at in on_the_way.into_iter().chain(elsewhere) {
        if draft.has_room(Rect::around(at, 40), 40) {
            let heap = Transform::any(at, rng);
            HEAP.into_iter().for_each(|at| draft.prop(PropKind::Barrel, heap.point(at)));
        }
    }
    (draft.level.props.len() >= 5 * HEAP.len()).then_some(())
}

/// A mirror at each end of the Prism's beat, and some beside it.
fn mirrors(draft: &mut Draft, lair: Transform, rng: &mut Rng) -> Option<()> {
    for (x, y) in [(-230, 0), (230, 0), (-90, 150), (90, -150), (110, 170), (-110, -170)] {
        let (kind, at) = (PropKind::Mirror(rng.pick(&Slant::ALL)), lair.point(Vec2::new(x, y)));
        if draft.has_room(Rect::around(at, kind.side() / 2), 10) {
            draft.prop(kind, at);
        }
    }
    (draft.level.props.len() >= 4).then_some(())
}

/// The Warden's switches lie between the player and the middle, where each can be struck from
/// near the last.
fn switches(draft: &mut Draft, rng: &mut Rng) -> Option<()> {
    let area = Rect::between(draft.level.player.at, draft.middle()).grown(140);
    Channel::ALL[..3].iter().try_for_each(|&it| draft.prop_in(PropKind::Switch(it), area, rng))
}

/// Three portals, each of which leads from the open to the Phantom's moat.
fn portals(draft: &mut Draft, lair: Transform, rng: &mut Rng) -> Option<()> {
    let mut exits = [(-205, 0), (205, 0), (-70, 115), (70, -115)];
    rng.shuffle(&mut exits);
    draft.reserved.push(lair.rect(BEAT.grown(140)));
    exits[..3].iter().try_for_each(|&(x, y)| {
        draft.prop_in(PropKind::Portal(lair.point(Vec2::new(x, y))), draft.inside(110), rng)
    })
}
