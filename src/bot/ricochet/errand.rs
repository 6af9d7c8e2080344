//! What the bot does in a level with objects, besides shooting at enemies: fetching bullets,
//! striking a switch or a barrel, and laying a mine.

use super::plan::{Vantage, map_to, vantages};
use super::props::{SAFE, Setting, barrels, chain, is_safe, setting, shot_at, switches, victims};
use super::{Skill, Viewpoint};
use crate::bot::aiming::sweep;
use crate::game::{
    Armour, Bullet, Channel, Direction, EnemyKind, OpTank, PLAYER_SPEED, RouteMap, Shot, Wall,
    Walls,
};
use crate::math::{Angle, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use std::collections::BTreeSet;
use std::sync::Arc;

/// How long it waits at its place for the moment to act.
const WAIT: Ticks = Ticks::from_millis(3000);
/// It lays a mine so near to where an enemy stands or drives, or so far ahead of one that gives chase.
const MINE_NEAR: i32 = 78 * SUBPIXELS;
const MINE_AHEAD: i32 = 300 * SUBPIXELS;
/// Standing on a chaser's side of a barrel is as bad as so much more distance.
const WRONG_SIDE: i32 = 700 * SUBPIXELS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// Just get there: to a box of bullets, or away from a mine.
    Go,
    /// Shoot this switch or barrel from there, at about this angle.
    Strike(Wall, Angle),
    /// The same for a barrel, once it would hit an enemy.
    Ambush(Wall, Angle),
    LayMine,
}

#[derive(Clone, Debug)]
pub(super) struct Errand {
    pub task: Task,
    pub expires: Ticks,
    map: Arc<RouteMap>,
}

/// What one choice of an errand goes by.
pub(super) struct Outlook<'a> {
    pub game: Viewpoint<'a>,
    pub skill: Skill,
    /// The settings of the switches that it has been through.
    pub tried: &'a BTreeSet<Setting>,
    /// Whether it has found no way to shoot an enemy.
    pub is_stuck: bool,
}

impl Outlook<'_> {
    /// The switches in groups, the most promising first: those that lower a field, those that lead to
    /// a new setting, and all.
    fn promising_switches(&self) -> [Vec<Wall>; 3] {
        let walls = self.game.walls();
        let lowers_a_field = |channel| {
            !walls.is_flipped(channel)
                && self.game.living_enemies().any(|enemy| enemy.armour() == Armour::Field(channel))
        };
        let is_untried = |channel: Channel| {
            let mut after = setting(walls);
            after[channel.index()] = !after[channel.index()];
            !self.tried.contains(&after)
        };
        [switches(walls, lowers_a_field), switches(walls, is_untried), switches(walls, |_| true)]
    }
}

impl Errand {
    fn to(game: Viewpoint, task: Task, place: Vec2, wait: Ticks) -> Self {
        let map = map_to(game, game.walls(), place);
        let drive = Ticks((map.distance(game.player().at).unwrap_or(0) / PLAYER_SPEED) as u32);
        Self { task, expires: game.ticks() + drive + wait, map: Arc::new(map) }
    }

    /// The most useful one, if any is.
    pub fn choose(outlook: &Outlook, rng: &mut Rng) -> Option<Self> {
        let Outlook { game, is_stuck, .. } = *outlook;
        let ways = map_to(game, game.walls(), game.player().at);
        if (is_stuck || game.bullets_left() < 2)
            && let Some(errand) = Self::fetch(game, &ways)
        {
            return Some(errand);
        }
        if game.bullets_left() == 0 {
            return Self::mine(outlook, &ways, rng);
        }
        // While it has an enemy to shoot at, a barrel must do better than a bullet.
        let fewest_victims = if is_stuck { 1 } else { 2 };
        let is_deadly = |&barrel: &Wall| victims(game, barrel, 0) >= fewest_victims;
        let deadly = Vec::from_iter(barrels(game.walls()).filter(is_deadly));
        if let Some(errand) = Self::strike(outlook, &ways, &deadly, Task::Ambush, rng)
            && rng.chance(90)
        {
            return Some(errand);
        }
        if is_stuck { Self::way_out(outlook, &ways, rng) } else { None }
    }

    /// Anything that may change a level in which it can shoot nobody.
    fn way_out(outlook: &Outlook, ways: &RouteMap, rng: &mut Rng) -> Option<Self> {
        if rng.chance(50)
            && let Some(errand) = Self::mine(outlook, ways, rng)
        {
            return Some(errand);
        }
        for switches in outlook.promising_switches() {
            if let Some(errand) = Self::strike(outlook, ways, &switches, Task::Strike, rng) {
                return Some(errand);
            }
        }
        let may_come_by = outlook.game.living_enemies().any(|enemy| enemy.kind.drives());
        let task = if may_come_by && rng.chance(90) { Task::Ambush } else { Task::Strike };
        let barrels = Vec::from_iter(barrels(outlook.game.walls()));
        Self::strike(outlook, ways, &barrels, task, rng).or_else(|| Self::mine(outlook, ways, rng))
    }

    fn fetch(game: Viewpoint, ways: &RouteMap) -> Option<Self> {
        let boxes = game.ammo().iter().map(|prop| prop.at.to_subpixels());
        let (_, nearest) = boxes.filter_map(|at| Some((ways.distance(at)?, at))).min()?;
        Some(Self::to(game, Task::Go, nearest, Ticks::from_millis(200)))
    }

    /// The cheapest place to shoot one of `props` from.
    fn strike(
        &Outlook { game, skill, .. }: &Outlook,
        ways: &RouteMap,
        props: &[Wall],
        task: fn(Wall, Angle) -> Task,
        rng: &mut Rng,
    ) -> Option<Self> {
        /// It thinks about so many at once.
        const MOST: usize = 6;
        let mut props = props.to_vec();
        rng.shuffle(&mut props);
        let chaser =
            game.living_enemies().find(|enemy| is_chaser(enemy)).map(|enemy| enemy.tank.at);
        let mut best: Option<(i32, Wall, Vantage)> = None;
        for prop in props.into_iter().take(MOST) {
            let (middle, blasts) = (prop.rect.center(), chain(game.walls(), prop));
            let liking =
                rng.between(0, 200 * SUBPIXELS) + chaser.map_or(0, |at| (at - middle).length());
            for aim in sweep(skill.sweep, rng) {
                let from = prop
                    .rect
                    .grown(Bullet::RADIUS + 2)
                    .nearest(middle + aim.step(prop.rect.size().x));
                if game.walls().stops_bullet_at(from) {
                    continue;
                }
                let whim = rng.between(0, 60 * SUBPIXELS);
                vantages(
                    game,
                    game.walls(),
                    Shot { from, ..game.shot(aim) },
                    None,
                    skill.range,
                    |place| {
                        let Some(drive) =
                            ways.distance(place.at).filter(|_| is_safe(&blasts, place.at))
                        else {
                            return;
                        };
                        let is_on_the_wrong_side =
                            chaser.is_some_and(|at| (at - middle).dot(place.at - middle) > 0);
                        let cost = drive
                            + place.shot_cost * skill.closeness
                            + liking
                            + whim
                            + WRONG_SIDE * i32::from(is_on_the_wrong_side);
                        if best.is_none_or(|(least, ..)| cost < least) {
                            best = Some((cost, prop, place));
                        }
                    },
                );
            }
        }
        best.map(|(_, prop, place)| Self::to(game, task(prop, place.aim), place.at, WAIT))
    }

    /// The nearest place where a mine would catch an enemy. It lays one at a time, and only when stuck.
    fn mine(
        &Outlook { game, is_stuck, .. }: &Outlook,
        ways: &RouteMap,
        rng: &mut Rng,
    ) -> Option<Self> {
        let has_one_out = game.mines().iter().any(|mine| mine.owner == game.tank_id());
        if !is_stuck || has_one_out || !game.can_lay_mine(game.seat) {
            return None;
        }
        let marks = game.living_enemies().filter(|enemy| enemy.feels_blasts()).map(|enemy| {
            let route = if is_chaser(enemy) { Vec::new() } else { game.route_of(enemy) };
            let lane = route
                .first()
                .zip(route.last())
                .map_or(Rect::around(enemy.tank.at, 0), |(&a, &b)| Rect::between(a, b));
            // One that drives by must come near enough to trip it.
            let reach = if is_chaser(enemy) {
                MINE_AHEAD
            } else if enemy.kind.drives() {
                MINE_NEAR * 2 / 3
            } else {
                MINE_NEAR
            };
            (lane, reach, rng.between(0, 20))
        });
        let marks: Vec<_> = marks.collect();
        let cost = |(at, steps): (Vec2, u16)| {
            let catches = |&&(lane, reach, _): &&(Rect, i32, i32)| {
                (lane.nearest(at) - at).length() < reach
                    && game.walls().is_exposed(at, lane.nearest(at))
            };
            marks.iter().find(catches).map(|&(.., whim)| (i32::from(steps) + whim, at))
        };
        ways.places().filter_map(cost).min().map(|(_, at)| Self::to(game, Task::LayMine, at, WAIT))
    }

    /// Away from a mine that it lays where it stands, and from whoever gives chase.
    pub fn retreat(game: Viewpoint) -> Option<Self> {
        let here = game.player().at;
        let chaser = game.living_enemies().find(|enemy| is_chaser(enemy));
        let cost = |&(at, steps): &(Vec2, u16)| {
            i32::from(steps) * 20 * SUBPIXELS - chaser.map_or(0, |it| (it.tank.at - at).length())
        };
        let ways = map_to(game, game.walls(), here);
        let (place, _) = ways
            .places()
            .filter(|&(at, _)| (at - here).length() > SAFE + 40 * SUBPIXELS)
            .min_by_key(cost)?;
        Some(Self::to(game, Task::Go, place, Ticks::from_millis(1200)))
    }

    /// The way to drive from `at`; `None` once there.
    pub fn direction(&self, at: Vec2, walls: &Walls) -> Option<Direction> {
        self.map.direction(at, walls)
    }

    /// The aim that does its task from here, and how long that bullet flies.
    pub fn shot(&self, game: Viewpoint) -> Option<(Angle, Ticks)> {
        let (Task::Strike(prop, planned) | Task::Ambush(prop, planned)) = self.task else {
            return None;
        };
        let straight = Angle::of(prop.rect.center() - game.player().at);
        let hits = Vec::from_iter(
            (-8..=8)
                .map(|step| planned.turned(8 * step))
                .filter_map(|aim| shot_at(game, prop, aim)),
        );
        // The middle one has most room for error.
        let (aim, flight) = shot_at(game, prop, straight).or(hits.get(hits.len() / 2).copied())?;
        (matches!(self.task, Task::Strike(..)) || victims(game, prop, flight.0 as i32) > 0)
            .then_some((aim, flight))
    }
}

fn is_chaser(enemy: &OpTank) -> bool {
    matches!(enemy.kind, EnemyKind::Hunter | EnemyKind::Juggernaut)
}
