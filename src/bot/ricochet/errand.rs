//! What the bot does in a level with objects, besides shooting at enemies: fetching bullets,
//! striking a switch or a barrel, and laying a mine.

use super::aim::Target;
use super::plan::{Vantage, map_to, vantages};
use super::{Skill, Viewpoint, sweep};
use crate::game::{
    Armour, Blast, Bullet, Channel, Contact, Direction, EnemyKind, OpTank, PLAYER_BULLET_SPEED,
    PLAYER_SPEED, PropKind, RouteMap, Shot, Tank, TankId, Wall, Walls,
};
use crate::math::{Angle, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use std::sync::Arc;

/// How long it waits at its place for the moment to act.
const WAIT: Ticks = Ticks::from_millis(3000);
/// It keeps so far from any blast of its own.
const SAFE: i32 = Blast::REACH + 50 * SUBPIXELS;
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
    /// The settings of the switches that it has been through, a bit for each.
    pub seen: u16,
    /// Whether it has found no way to shoot an enemy.
    pub is_stuck: bool,
}

/// Which channels are flipped, as a number.
pub(super) fn setting(walls: &Walls) -> usize {
    Channel::ALL
        .into_iter()
        .map(|channel| usize::from(walls.is_flipped(channel)) << channel.index())
        .sum()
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
        let (has_bullets, barrels) = (
            game.bullets_left() > 0,
            Vec::from_iter(props(game.walls(), |it| it == PropKind::Barrel)),
        );
        let fetch = Self::fetch(game, &ways).filter(|_| is_stuck || game.bullets_left() < 2);
        let wants_mines = is_stuck
            && game.can_lay_mine(game.seat)
            && game.mines().iter().all(|mine| mine.owner != game.tank_id());
        let mine = |rng: &mut Rng| wants_mines.then(|| Self::mine(game, &ways, rng)).flatten();
        if fetch.is_some() || !has_bullets {
            return fetch.or_else(|| mine(rng));
        }
        let deadly = Vec::from_iter(
            barrels
                .iter()
                .copied()
                .filter(|&barrel| victims(game, barrel, 0) > usize::from(!is_stuck)),
        );
        let ambush = |barrels: &[Wall], rng: &mut Rng| {
            Self::strike(outlook, &ways, barrels, Task::Ambush, rng)
        };
        if let Some(errand) = ambush(&deadly, rng).filter(|_| rng.chance(90)) {
            return Some(errand);
        }
        let strike =
            |props: &[Wall], rng: &mut Rng| Self::strike(outlook, &ways, props, Task::Strike, rng);
        let switches = Vec::from_iter(props(game.walls(), |it| matches!(it, PropKind::Switch(_))));
        match is_stuck {
            false => None,
            true if rng.chance(50)
                && let Some(errand) = mine(rng) =>
            {
                Some(errand)
            }
            true => promising(outlook, &switches)
                .into_iter()
                .find_map(|switches| strike(&switches, rng))
                .or_else(|| {
                    if living(game).any(|it| it.kind.drives()) && rng.chance(90) {
                        ambush(&barrels, rng)
                    } else {
                        strike(&barrels, rng)
                    }
                })
                .or_else(|| mine(rng)),
        }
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
        let chaser = living(game).find(|enemy| is_chaser(enemy)).map(|enemy| enemy.tank.at);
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

    /// The nearest place where a mine would catch an enemy.
    fn mine(game: Viewpoint, ways: &RouteMap, rng: &mut Rng) -> Option<Self> {
        let marks = living(game).filter(|enemy| enemy.feels_blasts()).map(|enemy| {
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
        let (here, chaser) = (game.player().at, living(game).find(|enemy| is_chaser(enemy)));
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
        let mut hits = Vec::from_iter(
            (-8..=8)
                .map(|step| planned.turned(8 * step))
                .filter_map(|aim| shot_at(game, prop, aim)),
        );
        // The middle one has most room for error.
        let (aim, flight) = shot_at(game, prop, straight)
            .or_else(|| (!hits.is_empty()).then(|| hits.remove(hits.len() / 2)))?;
        (matches!(self.task, Task::Strike(..)) || victims(game, prop, flight.0 as i32) > 0)
            .then_some((aim, flight))
    }
}

/// A straight shot at a barrel that would hit an enemy now, whatever the errand.
pub(super) fn snap_shot(game: Viewpoint, range: i32) -> Option<(Angle, Ticks)> {
    let here = game.player().at;
    props(game.walls(), |it| it == PropKind::Barrel)
        .filter(|it| (it.rect.center() - here).length() < range)
        .find_map(|barrel| {
            shot_at(game, barrel, Angle::of(barrel.rect.center() - here))
                .filter(|(_, flight)| victims(game, barrel, flight.0 as i32) > 0)
        })
}

/// `aim` and its time of flight, if it strikes `prop` and that does the player no harm.
fn shot_at(game: Viewpoint, prop: Wall, aim: Angle) -> Option<(Angle, Ticks)> {
    let path = game.shot(aim).path(game.walls(), 500);
    let is_good = path.end() == Contact::Soft(prop.id)
        && living(game).all(|enemy| path.distance_to(enemy.tank.hull()).is_none())
        && is_safe(&chain(game.walls(), prop), game.player().at);
    let length: i32 = path.legs().iter().map(|leg| leg.step().length()).sum();
    is_good.then_some((aim, Ticks((length / PLAYER_BULLET_SPEED) as u32)))
}

fn living<'a>(game: Viewpoint<'a>) -> impl Iterator<Item = &'a OpTank> {
    game.game.enemies().iter().filter(|enemy| enemy.is_alive())
}

fn is_chaser(enemy: &OpTank) -> bool {
    matches!(enemy.kind, EnemyKind::Hunter | EnemyKind::Juggernaut)
}

fn props(walls: &Walls, is_wanted: fn(PropKind) -> bool) -> impl Iterator<Item = Wall> {
    walls.standing().filter(move |wall| wall.prop.is_some_and(is_wanted))
}

/// `switches` in groups, the most promising first: those that lower a field, those that lead to a
/// new setting, and all.
fn promising(&Outlook { game, seen, .. }: &Outlook, switches: &[Wall]) -> [Vec<Wall>; 3] {
    let those = |is_wanted: &dyn Fn(Channel) -> bool| {
        switches
            .iter()
            .copied()
            .filter(|it| matches!(it.prop, Some(PropKind::Switch(channel)) if is_wanted(channel)))
            .collect()
    };
    [
        those(&|channel| {
            !game.walls().is_flipped(channel)
                && living(game).any(|it| it.armour() == Armour::Field(channel))
        }),
        those(&|channel| seen & 1 << (setting(game.walls()) ^ 1 << channel.index()) == 0),
        switches.to_vec(),
    ]
}

/// The blasts that follow if `prop` is struck; none if it is no barrel.
fn chain(walls: &Walls, prop: Wall) -> Vec<Blast> {
    let blast = |barrel: Wall| Blast {
        by: TankId::Enemy(0),
        at: barrel.rect.center(),
        reach: Blast::REACH,
    };
    let mut blasts = Vec::from_iter((prop.prop == Some(PropKind::Barrel)).then(|| blast(prop)));
    let mut others =
        Vec::from_iter(props(walls, |it| it == PropKind::Barrel).filter(|it| it.id != prop.id));
    let mut next = 0;
    while let Some(&earlier) = blasts.get(next) {
        blasts.extend(others.extract_if(.., |barrel| earlier.wrecks(walls, *barrel)).map(blast));
        next += 1;
    }
    blasts
}

fn is_safe(blasts: &[Blast], at: Vec2) -> bool {
    blasts.iter().all(|blast| (blast.at - at).length() > SAFE)
}

/// How many enemies the chain from `barrel` would hit, if it were struck after so many `ticks`.
fn victims(game: Viewpoint, barrel: Wall, ticks: i32) -> usize {
    let blasts = chain(game.walls(), barrel);
    let is_hit = |&(index, enemy): &(usize, &OpTank)| {
        let then = Tank { at: Target::new(game, index).after(ticks + 8), ..enemy.tank };
        blasts.iter().any(|blast| blast.hits(game.walls(), &then))
    };
    game.enemies()
        .iter()
        .enumerate()
        .filter(|(_, enemy)| enemy.is_alive() && enemy.feels_blasts())
        .filter(is_hit)
        .count()
}
