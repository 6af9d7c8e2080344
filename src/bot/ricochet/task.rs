//! What the bot does in a level with objects, besides shooting at enemies: fetching bullets,
//! striking a switch or a barrel, and laying a mine.

use super::plan::{FiringPlace, firing_places, map_to};
use super::props::{SwitchStates, shot_at, switch_states, switches, victims};
use super::{Skill, Viewpoint};
use crate::bot::aiming::sweep;
use crate::bot::blasts::{SAFE, barrels, chain, is_safe};
use crate::game::{Armour, Bullet, Channel, EnemyKind, OpTank, PLAYER_SPEED, RouteMap, Shot, Wall};
use crate::math::{Angle, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use crate::work::pause;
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
pub(super) enum Action {
    /// Just get there: to a box of bullets, or away from a mine.
    Go,
    /// Shoot this switch or barrel from there, at about this angle.
    Strike(Wall, Angle),
    /// The same for a barrel, once it would hit an enemy.
    Ambush(Wall, Angle),
    LayMine,
}

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub action: Action,
    pub expires: Ticks,
    pub map: Arc<RouteMap>,
}

/// What one choice of a task goes by.
pub(super) struct Situation<'a> {
    pub game: Viewpoint<'a>,
    pub skill: Skill,
    /// The settings of the switches that it has been through.
    pub tried: &'a BTreeSet<SwitchStates>,
    /// Whether it has found no way to shoot an enemy.
    pub is_stuck: bool,
}

impl Situation<'_> {
    /// The switches in groups, the most promising first: those that lower a field, those that lead to
    /// a state that it has not tried, and all.
    fn promising_switches(&self) -> [Vec<Wall>; 3] {
        let walls = self.game.walls();
        let lowers_a_field = |channel| {
            !walls.is_flipped(channel)
                && self.game.living_enemies().any(|enemy| enemy.armour() == Armour::Field(channel))
        };
        let is_untried = |channel: Channel| {
            let mut after = switch_states(walls);
            after[channel.index()] = !after[channel.index()];
            !self.tried.contains(&after)
        };
        [switches(walls, lowers_a_field), switches(walls, is_untried), switches(walls, |_| true)]
    }
}

impl Task {
    fn to(game: Viewpoint, action: Action, place: Vec2, wait: Ticks) -> Self {
        let map = map_to(game, game.walls(), place);
        let drive = Ticks((map.distance(game.player().at).unwrap_or(0) / PLAYER_SPEED) as u32);
        Self { action, expires: game.ticks() + drive + wait, map: Arc::new(map) }
    }

    /// The most useful one, if any is.
    pub async fn choose(situation: &Situation<'_>, rng: &mut Rng) -> Option<Self> {
        let Situation { game, is_stuck, .. } = *situation;
        let ways = map_to(game, game.walls(), game.player().at);
        if (is_stuck || game.bullets_left() < 2)
            && let Some(task) = Self::fetch(game, &ways)
        {
            return Some(task);
        }
        if game.bullets_left() == 0 {
            return Self::mine(situation, &ways, rng).await;
        }
        // While it has an enemy to shoot at, a barrel must do better than a bullet.
        let fewest_victims = if is_stuck { 1 } else { 2 };
        let mut deadly = Vec::new();
        for barrel in Vec::from_iter(barrels(game.walls())) {
            pause().await;
            deadly.extend((victims(game, barrel, 0) >= fewest_victims).then_some(barrel));
        }
        if let Some(task) = Self::strike(situation, &ways, &deadly, Action::Ambush, rng).await {
            // Now and then it passes one up, so that the solver's attempts differ.
            let takes_it = rng.chance(90);
            if takes_it {
                return Some(task);
            }
        }
        if is_stuck { Self::try_anything(situation, &ways, rng).await } else { None }
    }

    /// Anything that may change a level in which it can shoot nobody.
    async fn try_anything(
        situation: &Situation<'_>,
        ways: &RouteMap,
        rng: &mut Rng,
    ) -> Option<Self> {
        let tries_a_mine_first = rng.chance(50);
        if tries_a_mine_first && let Some(task) = Self::mine(situation, ways, rng).await {
            return Some(task);
        }
        for switches in situation.promising_switches() {
            if let Some(task) = Self::strike(situation, ways, &switches, Action::Strike, rng).await
            {
                return Some(task);
            }
        }
        let may_come_by = situation.game.living_enemies().any(|enemy| enemy.kind.drives());
        let action = if may_come_by && rng.chance(90) { Action::Ambush } else { Action::Strike };
        let barrels = Vec::from_iter(barrels(situation.game.walls()));
        match Self::strike(situation, ways, &barrels, action, rng).await {
            None => Self::mine(situation, ways, rng).await,
            task => task,
        }
    }

    fn fetch(game: Viewpoint, ways: &RouteMap) -> Option<Self> {
        let boxes = game.ammo().iter().map(|prop| prop.at.to_subpixels());
        let (_, nearest) = boxes.filter_map(|at| Some((ways.distance(at)?, at))).min()?;
        Some(Self::to(game, Action::Go, nearest, Ticks::from_millis(200)))
    }

    /// The cheapest place to shoot one of `props` from.
    async fn strike(
        &Situation { game, skill, .. }: &Situation<'_>,
        ways: &RouteMap,
        props: &[Wall],
        action: fn(Wall, Angle) -> Action,
        rng: &mut Rng,
    ) -> Option<Self> {
        /// It thinks about so many at once.
        const MOST: usize = 6;
        let mut props = props.to_vec();
        rng.shuffle(&mut props);
        let chaser =
            game.living_enemies().find(|enemy| is_chaser(enemy)).map(|enemy| enemy.tank.at);
        let mut best: Option<(i32, Wall, FiringPlace)> = None;
        for prop in props.into_iter().take(MOST) {
            let (middle, blasts) = (prop.rect.center(), chain(game.walls(), prop));
            let bias =
                rng.between(0, 200 * SUBPIXELS) + chaser.map_or(0, |at| (at - middle).length());
            for aim in sweep(skill.sweep, rng) {
                pause().await;
                let outside = prop.rect.grown(Bullet::RADIUS + 2);
                let from = outside.nearest(middle + aim.step(prop.rect.size().x));
                if game.walls().stops_bullet_at(from) {
                    continue;
                }
                let noise = rng.between(0, 60 * SUBPIXELS);
                let consider = |place: FiringPlace| {
                    if let Some(drive) = ways.distance(place.at)
                        && is_safe(&blasts, place.at)
                    {
                        let is_on_the_wrong_side =
                            chaser.is_some_and(|at| (at - middle).dot(place.at - middle) > 0);
                        let risk = if is_on_the_wrong_side { WRONG_SIDE } else { 0 };
                        let cost = drive + place.shot_cost * skill.closeness + bias + noise + risk;
                        if best.is_none_or(|(least, ..)| cost < least) {
                            best = Some((cost, prop, place));
                        }
                    }
                };
                let shot = Shot { from, ..game.shot(aim) };
                firing_places(game, game.walls(), shot, None, skill.range, consider);
            }
        }
        best.map(|(_, prop, place)| Self::to(game, action(prop, place.aim), place.at, WAIT))
    }

    /// The nearest place where a mine would catch an enemy. It lays one at a time, and only when stuck.
    async fn mine(
        &Situation { game, is_stuck, .. }: &Situation<'_>,
        ways: &RouteMap,
        rng: &mut Rng,
    ) -> Option<Self> {
        let has_one_out = game.mines().iter().any(|mine| mine.owner == game.tank_id());
        if !is_stuck || has_one_out || !game.can_lay_mine(game.seat) {
            return None;
        }
        let targets = game.living_enemies().filter(|enemy| enemy.feels_blasts()).map(|enemy| {
            let [one_end, other_end] = game.lane_of(enemy).unwrap_or([enemy.tank.at; 2]);
            // One that drives by must come near enough to trip it.
            let reach = if is_chaser(enemy) {
                MINE_AHEAD
            } else if enemy.kind.drives() {
                MINE_NEAR * 2 / 3
            } else {
                MINE_NEAR
            };
            (Rect::between(one_end, other_end), reach, rng.between(0, 20))
        });
        let targets: Vec<_> = targets.collect();
        let cost = |(at, steps): (Vec2, u16)| {
            let catches = |&&(lane, reach, _): &&(Rect, i32, i32)| {
                (lane.nearest(at) - at).length() < reach
                    && game.walls().is_exposed(at, lane.nearest(at))
            };
            targets.iter().find(catches).map(|&(.., noise)| (i32::from(steps) + noise, at))
        };
        let mut costs = Vec::new();
        for place in ways.places() {
            pause().await;
            costs.extend(cost(place));
        }
        costs.into_iter().min().map(|(_, at)| Self::to(game, Action::LayMine, at, WAIT))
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
        Some(Self::to(game, Action::Go, place, Ticks::from_millis(1200)))
    }

    /// The aim that does its action from here, and how long that bullet flies.
    pub fn shot(&self, game: Viewpoint) -> Option<(Angle, Ticks)> {
        let (Action::Strike(prop, planned) | Action::Ambush(prop, planned)) = self.action else {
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
        (matches!(self.action, Action::Strike(..)) || victims(game, prop, flight.0 as i32) > 0)
            .then_some((aim, flight))
    }
}

fn is_chaser(enemy: &OpTank) -> bool {
    matches!(enemy.kind, EnemyKind::Hunter | EnemyKind::Juggernaut)
}
