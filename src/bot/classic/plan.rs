//! Where to drive: to a power-up while the base is safe, else to a place from which to shoot the
//! most pressing enemy. Routes go round bricks, or through them where that is much shorter.

use super::line_of_fire::{HOME, LineOfFire};
use super::{Situation, drive};
use crate::classic::{BASE, Command, Direction, Enemy, TILE, Tiles, block};
use crate::math::{DistanceMap, Ticks, Vec2};

/// How long a plan serves.
const LIFETIME: Ticks = Ticks::from_millis(160);
/// It drives up to so many more tiles to avoid digging.
const LONGEST_DETOUR: u16 = 10;
/// It shoots from at most this far, in tiles between centres, or from the second where water
/// keeps it from every enemy.
const FIRING_RANGES: [i32; 2] = [6, 24];
/// An enemy within so many tiles of the base comes before any power-up.
const ALARM: i32 = 14;
/// In choosing an enemy, its distance from the base counts this many times its distance from us.
const BASE_WEIGHT: i32 = 3;
/// Where it waits for the next enemy.
const POST: Vec2 = Vec2::new(12, 14);

/// The way to the best place.
#[derive(Clone)]
pub(super) struct Plan {
    map: DistanceMap,
    made_at: Ticks,
}

/// The tiles between two cells, for a tank on open ground.
const fn tiles_between(a: Vec2, b: Vec2) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

impl Plan {
    pub fn new(now: &Situation) -> Self {
        let here = now.tank.cell();
        let from_base = |enemy: &Enemy| tiles_between(enemy.tank.cell(), BASE);
        let mut enemies: Vec<&Enemy> = now.sight.enemies.iter().collect();
        enemies.sort_by_key(|e| BASE_WEIGHT * from_base(e) + tiles_between(e.tank.cell(), here));
        let calm = enemies.iter().all(|enemy| from_base(enemy) > ALARM);
        let prize = now.battle.power_up().filter(|_| calm).map(|power_up| vec![power_up.cell]);
        let attacks = FIRING_RANGES.into_iter().flat_map(|range| {
            enemies.iter().map(move |enemy| firing_places(now.battle.tiles(), enemy, range))
        });
        let mut choices = prize.into_iter().chain(attacks);
        let map = choices
            .find_map(|goals| Some(route(now, &goals)).filter(|map| map.distance(here).is_some()))
            .unwrap_or_else(|| route(now, &[POST]));
        Self { map, made_at: now.battle.ticks() }
    }

    pub fn is_stale(&self, now: &Situation) -> bool {
        now.battle.ticks() >= self.made_at + LIFETIME
    }

    /// Drives one step along the route, or shoots the bricks that are in the way.
    pub fn follow(&self, now: &Situation) -> Command {
        let (here, tiles) = (now.tank.cell(), now.battle.tiles());
        let Some(distance) = self.map.distance(here) else { return Command::default() };
        let blocked = |way: Direction| !tiles.has_room(block(here + way.step()));
        let nearer =
            |way: &Direction| self.map.distance(here + way.step()).is_some_and(|d| d < distance);
        let ways = Direction::ALL.into_iter().filter(nearer);
        let Some(way) = ways.min_by_key(|&way| (blocked(way), way != now.tank.facing)) else {
            return now.watch_nearest_enemy();
        };
        let dig = blocked(way) && !LineOfFire::of(tiles, now.after_turning(way), way).hits_home;
        now.unless_dangerous(Command { fire: dig && now.loaded, ..drive(way) })
    }
}

impl Situation<'_> {
    /// Faces the nearest enemy, and digs towards it if it is in line.
    fn watch_nearest_enemy(&self) -> Command {
        let steps = self.sight.enemies.iter().map(|enemy| enemy.tank.cell() - self.tank.cell());
        let Some(step) = steps.min_by_key(|step| step.length()) else { return Command::default() };
        let way = Direction::ALL.into_iter().max_by_key(|way| way.step().dot(step));
        let way = way.unwrap_or(self.tank.facing);
        let line = LineOfFire::of(self.battle.tiles(), self.after_turning(way), way);
        let in_line = way.step().cross(step).abs() <= 1 && !line.hits_home;
        self.unless_dangerous(Command { fire: in_line && self.loaded, ..self.fire(way) })
    }
}

/// The blocks in line with `enemy` from which a bullet reaches it and cannot reach the base.
fn firing_places(tiles: &Tiles, enemy: &Enemy, range: i32) -> Vec<Vec2> {
    let cell = enemy.tank.cell();
    let mut places = Vec::new();
    for way in Direction::ALL {
        if !LineOfFire::of(tiles, block(cell).center(), way).hits_home {
            let in_line = (2..=range).map(|distance| (distance, cell - way.step() * distance));
            let clear = |&(distance, place): &(i32, Vec2)| {
                LineOfFire::of(tiles, block(place).center(), way).range >= distance * TILE
            };
            places.extend(in_line.filter(clear).map(|(_, place)| place));
        }
    }
    // An enemy in a tunnel or behind walls has to be dug out.
    if places.iter().all(|&place| !tiles.can_be_cleared(place)) { vec![cell] } else { places }
}

/// The way from the tank to the nearest of `goals`. It never leads through the base's wall.
fn route(now: &Situation, goals: &[Vec2]) -> DistanceMap {
    let (here, tiles) = (now.tank.cell(), now.battle.tiles());
    let search = |open: &dyn Fn(Vec2) -> bool| {
        let side = Tiles::SIDE as i32 - 1;
        DistanceMap::search(Vec2::new(side, side), goals.iter().copied().filter(|&c| open(c)), open)
    };
    let is_open = |cell| tiles.has_room(block(cell));
    let round = search(&is_open);
    let through = search(&|cell| {
        if block(cell).overlaps(HOME) { is_open(cell) } else { tiles.can_be_cleared(cell) }
    });
    match (round.distance(here), through.distance(here)) {
        (Some(long), Some(short)) if long <= short + LONGEST_DETOUR => round,
        _ => through,
    }
}
