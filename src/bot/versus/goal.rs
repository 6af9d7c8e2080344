//! Where to drive.

use super::Situation;
use crate::bot::dodge::ground_to_avoid;
use crate::game::{RouteMap, Tank};
use crate::math::{Rng, SUBPIXELS, Ticks, Vec2};
use crate::versus::Round;
use std::sync::Arc;

const SPACING: i32 = 20 * SUBPIXELS;
/// How long it keeps to a goal.
const LASTS: Ticks = Ticks::from_millis(500);
/// It fetches a pick-up that is no further than this.
const DETOUR: i32 = 520 * SUBPIXELS;
/// An opponent in sight is too near to dodge within this, so it circles instead of closing in.
const STAND_OFF: i32 = 260 * SUBPIXELS;
/// It makes for the middle this long before the arena closes in.
const FORETHOUGHT: Ticks = Ticks::from_millis(1000);

#[derive(Clone)]
pub(super) struct Goal {
    pub map: Arc<RouteMap>,
    pub expires: Ticks,
    /// The length of the way to the nearest opponent, if there is one.
    pub to_opponent: Option<i32>,
}

impl Goal {
    pub fn choose(Situation { now, round, me, opponents, .. }: Situation, rng: &mut Rng) -> Self {
        let (here, walls) = (me.tank.at, round.walls());

        let mines = round.mines().iter().filter(|mine| round.team_of(mine.owner) != Some(me.team));
        let mines = mines.filter_map(|mine| ground_to_avoid(mine, &me.tank));
        let ways_to =
            |goal: Vec2| RouteMap::new(walls, mines.clone(), Tank::SIDE, SPACING, &[goal]);
        let from_here = ways_to(here);
        let nearest = |places: &mut dyn Iterator<Item = Vec2>| {
            places.filter_map(|at| Some((from_here.distance(at)?, at))).min()
        };

        let opponent = nearest(&mut opponents.iter().map(|tank| tank.at));
        let pick_up =
            nearest(&mut round.pick_ups().iter().map(|it| it.at)).filter(|&(way, _)| way < DETOUR);
        let is_close = |at: Vec2| (at - here).length() < STAND_OFF && walls.is_exposed(here, at);
        let best_place = |cost: &mut dyn FnMut(Vec2, u16) -> i32| {
            from_here.places().min_by_key(|&(at, steps)| cost(at, steps)).map(|it| it.0)
        };
        let goal = match (opponent, pick_up) {
            _ if round.fought() + FORETHOUGHT > Round::CLOSING => {
                best_place(&mut |at, _| (at - walls.arena().center()).length())
            }
            (Some((_, at)), _) if is_close(at) => best_place(&mut |place, steps| {
                let off = ((place - at).length() - STAND_OFF).abs();
                off + (i32::from(steps) - 5).abs() * SPACING + rng.between(0, 3 * SPACING)
            }),
            (_, Some((_, at))) | (Some((_, at)), None) => Some(at),
            (None, None) if opponents.is_empty() => None,
            // Water or crates lie between, so it roams for a shot.
            (None, None) => {
                best_place(&mut |_, steps| (i32::from(steps) - 8).abs() * 20 + rng.between(0, 100))
            }
        };
        Self {
            map: Arc::new(ways_to(goal.unwrap_or(here))),
            expires: now + LASTS,
            to_opponent: opponent.map(|it| it.0),
        }
    }
}
