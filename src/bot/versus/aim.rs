//! Finding a shot, for whatever the gun holds.

use super::Situation;
use super::goal::Goal;
use crate::bot::aiming::sweep;
use crate::bot::blasts::{chain, is_safe};
use crate::game::{Contact, Obstacles, PLAYER_BULLET_SPEED, Path, Shot, Tank};
use crate::math::{Angle, Fraction, Rect, Rng, SUBPIXELS, Vec2};
use crate::versus::{Laser, PickUpKind};

/// A bounce makes a shot as hard as so much more distance.
const BOUNCE_COST: i32 = 60 * SUBPIXELS;
/// It expects a tank to hold its course for no more than so many ticks.
const LONGEST_LEAD: i32 = 30;
/// It takes no shot that comes back to it within so many ticks, should it miss.
const COMES_BACK: i32 = 45;
/// It lays a mine, or lets a rocket go, when an opponent is this near by road.
const MINE_RANGE: i32 = 700 * SUBPIXELS;
const ROCKET_RANGE: i32 = 1100 * SUBPIXELS;

/// The aim to fire at now, if any is worth it.
pub(super) fn choose(situation: Situation, goal: &Goal, rng: &mut Rng) -> Option<Angle> {
    let Situation { round, me, opponents, skill, .. } = situation;
    let is_within =
        |range: i32| goal.to_opponent.is_none_or(|way| way < range) && !opponents.is_empty();
    match me.weapon {
        Some((PickUpKind::Mines, _)) => return is_within(MINE_RANGE).then_some(me.tank.turret),
        Some((PickUpKind::Rocket, _)) if is_within(ROCKET_RANGE) => {
            let room = |&aim: &Angle| {
                me.shot(aim).path(round.walls(), COMES_BACK).legs()[0].step().length()
            };
            return sweep(8, rng).max_by_key(room);
        }
        _ => {}
    }
    let targets: Vec<Rect> = opponents.iter().map(|tank| expected_hull(situation, tank)).collect();
    let straight = targets.iter().map(|hull| Angle::of(hull.center() - me.tank.at));
    let aims = straight.clone().chain(sweep(skill.sweep, rng));
    let best = aims.filter_map(|aim| Some((cost(situation, &targets, aim)?, aim.steps()))).min();
    // With no road to anyone, a crate in the way is worth a bullet.
    let breaks_a_crate = |&aim: &Angle| {
        matches!(
            Shot { bounces: 0, ..me.shot(aim) }.path(round.walls(), 100).end(),
            Contact::Crate(_)
        )
    };
    best.map(|(_, steps)| Angle::new(steps))
        .or_else(|| straight.filter(|_| goal.to_opponent.is_none()).find(breaks_a_crate))
}

/// Where `tank`, as it was seen a reaction ago, should be when a straight shot gets there.
fn expected_hull(Situation { round, me, skill, .. }: Situation, tank: &Tank) -> Rect {
    let flight = ((tank.at - me.tank.at).length() / PLAYER_BULLET_SPEED).min(LONGEST_LEAD);
    let ahead: Vec2 = tank.velocity * (flight + skill.alertness.reaction.0 as i32);
    let obstacles = Obstacles { walls: round.walls(), tanks: &[] };
    tank.hull().moved(obstacles.slide(tank.hull(), ahead.part(Fraction::new(skill.lead, 100))))
}

/// How hard the shot at `aim` is, if it should hit one of `targets` and none of its own side.
fn cost(situation: Situation, targets: &[Rect], aim: Angle) -> Option<i32> {
    let Situation { round, me, skill, .. } = situation;
    let (shot, walls) = (me.shot(aim), round.walls());
    let (path, whole) = match me.weapon {
        Some((PickUpKind::Laser, _)) => (Laser::path(shot, walls), Laser::path(shot, walls)),
        _ => (
            Shot { bounces: skill.bounces, ..shot }.path(walls, skill.range / shot.speed),
            shot.path(walls, COMES_BACK),
        ),
    };
    let direct = targets.iter().filter_map(|&hull| path.distance_to(hull.grown(-6 * SUBPIXELS)));
    let distance = direct.min().or_else(|| distance_to_a_deadly_barrel(situation, &path))?;
    let mut own_side = round
        .living()
        .filter(|it| it.team == me.team)
        .map(|it| it.tank.hull().grown(8 * SUBPIXELS));
    let is_in_the_way = |hull: Rect| {
        whole.distance_from_leg(1, hull).is_some()
            || path.distance_from_leg(1, hull).is_some_and(|own| own < distance)
    };
    // At arm's length it is kill or be killed.
    let is_point_blank = distance < path.legs()[0].step().length().min(120 * SUBPIXELS);
    let bounces = i32::from(path.bounces_within(distance));
    (is_point_blank || !own_side.any(is_in_the_way)).then_some(distance + bounces * BOUNCE_COST)
}

/// The length of `path`, if it ends at a barrel whose blasts would hit an opponent and spare its own side.
fn distance_to_a_deadly_barrel(
    Situation { round, me, opponents, .. }: Situation,
    path: &Path,
) -> Option<i32> {
    let (walls, Contact::Soft(struck)) = (round.walls(), path.end()) else { return None };
    let blasts = chain(walls, walls.get(struck));
    let mut own_side = round.living().filter(|it| it.team == me.team);
    let is_good = opponents.iter().any(|tank| blasts.iter().any(|blast| blast.hits(walls, tank)))
        && own_side.all(|it| is_safe(&blasts, it.tank.at));
    is_good.then(|| path.length())
}
