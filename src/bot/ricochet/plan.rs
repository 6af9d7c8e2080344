//! Choosing an enemy, and a place to shoot it from.
//!
//! A bullet's path is the same backwards, so the places from which an enemy can be hit are those
//! that shots from the enemy would pass.

use super::aim::{BOUNCE_COST, CRATE_COST, DODGER_RANGE, Target, crates_on};
use super::{Skill, Viewpoint};
use crate::bot::aiming::sweep;
use crate::bot::dodge::ground_to_avoid;
use crate::game::{
    Armour, Contact, Direction, EnemyKind, PLAYER_BULLET_SPEED, PLAYER_SPEED, RouteMap, Shot, Side,
    WallKind, Walls,
};
use crate::math::{Angle, Fraction, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use crate::work::pause;
use std::sync::Arc;

/// The spacing of the bot's maps. With the easing round corners, it finds nearly every gap.
const MAP_SPACING: i32 = 10 * SUBPIXELS;
/// The distance between the places that it considers along a shot.
const STRIDE: i32 = 20 * SUBPIXELS;
/// It would rather not be nearer to an enemy than this, since it could not dodge.
const SAFE_DISTANCE: i32 = 260 * SUBPIXELS;
/// The cost of a place that it can reach only by breaking crates.
const DIGGING_COST: i32 = 2 * CRATE_COST;
/// How long it waits for a shot at its place before it thinks again.
const WAIT: Ticks = Ticks::from_millis(1600);
/// The most ticks that it would wait for a moving enemy to come into view.
const LONGEST_AMBUSH: i32 = 400;
/// Driving at a hunter costs so many times the usual, since it will come by itself.
const HUNTER_RELUCTANCE: i32 = 4;
/// How long a plan against a hunter is good for.
const HUNTER_PLAN: Ticks = Ticks::from_millis(1000);
/// It looks so many places along its route for a crate that blocks it.
const DIG_AHEAD: usize = 14;

/// Where to go, and why.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub enemy: usize,
    /// About where to aim once there.
    pub aim: Angle,
    /// The cost of the shot from there.
    pub shot_cost: i32,
    pub expires: Ticks,
    /// The walls that the map goes round. They lack the crates if the way leads through some.
    walls: Walls,
    map: Arc<RouteMap>,
}

/// A place from which a shot hits.
#[derive(Clone, Copy)]
pub(super) struct FiringPlace {
    pub at: Vec2,
    pub aim: Angle,
    pub shot_cost: i32,
}

impl Plan {
    /// The cheapest way to hit one of `targets`, give or take `noise`. `without_crates` is the level's walls
    /// without the crates.
    pub async fn choose(
        game: Viewpoint<'_>,
        without_crates: &Walls,
        targets: &[Target],
        skill: Skill,
        noise: i32,
        rng: &mut Rng,
    ) -> Option<Self> {
        let here = game.player().at;
        let open = map_to(game, game.walls(), here);
        let has_crates = game.walls().standing().any(|wall| wall.kind == WallKind::Crate);
        let dug = has_crates.then(|| map_to(game, without_crates, here));
        let mut best: Option<(i32, &Target, FiringPlace, i32)> = None;
        for target in targets {
            let bias = rng.between(0, noise);
            let (longest_wait, reluctance) = match target.kind {
                EnemyKind::Hunter => (0, HUNTER_RELUCTANCE),
                _ => (LONGEST_AMBUSH, 1),
            };
            for aim in sweep(skill.sweep, rng) {
                pause().await;
                // A moving enemy may be exposed on only a part of its lane, and worth waiting for.
                let wait = rng.between(0, longest_wait);
                let from = target.after(wait);
                let arrives = if target.kind.drives() { wait * PLAYER_SPEED } else { 0 };
                let bias = bias + rng.between(0, noise);
                let shot = Shot { from, ..game.shot(aim) };
                firing_places(game, without_crates, shot, Some(target), skill.range, |place| {
                    let digging = || Some(dug.as_ref()?.distance(place.at)? + DIGGING_COST);
                    if let Some(drive) = open.distance(place.at).or_else(digging) {
                        let drive = drive.max(arrives);
                        let cost = drive * reluctance + place.shot_cost * skill.closeness + bias;
                        if best.is_none_or(|(least, ..)| cost < least) {
                            best = Some((cost, target, place, drive));
                        }
                    }
                });
            }
        }
        let (_, target, FiringPlace { at, aim, shot_cost }, drive) = best?;
        let walls = if open.distance(at).is_some() { game.walls() } else { without_crates };
        let lasts = match target.kind {
            EnemyKind::Hunter => HUNTER_PLAN,
            _ => Ticks((drive / PLAYER_SPEED) as u32) + WAIT,
        };
        let (map, expires) = (Arc::new(map_to(game, walls, at)), game.ticks() + lasts);
        Some(Self { enemy: target.enemy, aim, shot_cost, expires, walls: walls.clone(), map })
    }

    /// The way to drive from `at`; `None` once there.
    pub fn direction(&self, at: Vec2) -> Option<Direction> {
        self.map.direction(at, &self.walls)
    }

    /// The aim at a crate that blocks the way just ahead, if one is in the line of fire.
    pub fn crate_ahead(&self, game: Viewpoint) -> Option<Angle> {
        let here = game.player().at;
        let hull_at = |at| Rect::around(at, game.player().side / 2 * SUBPIXELS);
        let route = self.map.route(here, &self.walls);
        let mut hulls = route.into_iter().take(DIG_AHEAD).map(hull_at);
        let block = hulls.find_map(|hull| game.walls().overlapping(hull))?;
        let aim = Angle::of(block.rect.center() - here);
        let path = Shot { bounces: 0, ..game.shot(aim) }.path(game.walls(), DIG_AHEAD as i32 * 2);
        (path.end() == Contact::Crate(block.id)).then_some(aim)
    }
}

pub(super) fn map_to(game: Viewpoint, walls: &Walls, goal: Vec2) -> RouteMap {
    let parked = game.living_enemies().filter(|enemy| !enemy.kind.drives());
    let standing = game.partners().filter(|tank| tank.velocity == Vec2::ZERO);
    let hulls = parked.map(|enemy| &enemy.tank).chain(standing).map(|tank| tank.hull());

    let mines = game.mines().iter().filter(|mine| mine.owner.side() == Side::Enemy);
    let hulls = hulls.chain(mines.filter_map(|mine| ground_to_avoid(mine, game.player())));
    RouteMap::new(walls, hulls, game.player().side, MAP_SPACING, &[goal])
}

/// Gives `visit` each place along `shot`, which leaves the `target`, or else a prop.
pub(super) fn firing_places(
    game: Viewpoint,
    without_crates: &Walls,
    shot: Shot,
    target: Option<&Target>,
    range: i32,
    mut visit: impl FnMut(FiringPlace),
) {
    let path = shot.path(without_crates, range / PLAYER_BULLET_SPEED);
    let crates = crates_on(&path, game.walls());
    let (is_dodger, armour) =
        target.map_or((false, Armour::None), |it| (it.kind == EnemyKind::Dodger, it.armour));
    let mut flown = 0;
    for (bounces, leg) in (0..).zip(path.legs()) {
        let (from, step) = (leg.from, leg.step());
        let (length, aim) = (step.length(), Angle::of(-step));
        for along in (STRIDE..length).step_by(STRIDE as usize) {
            let distance = flown + along;
            if is_dodger && bounces == 0 && distance > DODGER_RANGE - STRIDE {
                break;
            }
            let risk = if bounces == 0 { 2 * (SAFE_DISTANCE - distance).max(0) } else { 0 };
            let in_the_way = crates.iter().filter(|&&at| at < distance).count() as i32;
            let shot_cost = distance + bounces * BOUNCE_COST + in_the_way * CRATE_COST + risk;
            let at = from + step.part(Fraction::new(along, length));
            // A shield will have turned to face this place.
            let legs = &path.legs()[..=bounces as usize];
            if armour == Armour::None
                || !armour.would_stop(
                    game.walls(),
                    legs,
                    Angle::of(at - shot.from),
                    shot.aim.step(STRIDE),
                )
            {
                visit(FiringPlace { at, aim, shot_cost });
            }
        }
        flown += length;
    }
}
