//! Enemy tanks and how they think: the Qt game's `Enemy`, `enemyMove` and `enemyShot`.
//!
//! Every few seconds an enemy chooses a target: it wanders, hunts the players or makes for
//! the base. Whenever it is stuck it wanders off for a moment, so no jam lasts.

use super::routes::Routes;
use super::tank::{Obstacle, tile_in};
use super::{
    BASE, Battle, Bullet, Direction, EnemyKind, Event, EventKind, Owner, Stage, Tank, Target,
    Tiles, block, bullet,
};
use crate::math::{Rect, Rng, Ticks, Vec2};

/// For so long no enemy fires along a line that leads to the base.
const GRACE: Ticks = Ticks::from_millis(15_000);
/// The enemies that flash and drop a power-up.
const CARRIERS: [u8; 3] = [4, 11, 18];

/// A new enemy wanders for [`TARGET_TIME`], and for this much more at each step below full pressure.
const CALM: Ticks = Ticks::from_millis(2000);
/// The least time that it keeps to a target, makes a detour, and reloads. Each lasts up to twice that.
const TARGET_TIME: Ticks = Ticks::from_millis(3000);
const DETOUR: Ticks = Ticks::from_millis(600);
const RELOAD: Ticks = Ticks::from_millis(700);
/// The chance, in percent, that it chooses the base: the first, plus the second times the pressure.
const BASE_CHANCE: (u32, u32) = (15, 4);
/// The chance, in percent, that it otherwise chooses the players, likewise.
const HUNT_CHANCE: (u32, u32) = (30, 5);

/// How long it pushes against an obstacle before it turns away.
const PATIENCE: Ticks = Ticks::from_millis(300);
/// The same on a route through bricks, which is long enough to reload.
const DIGGING_PATIENCE: Ticks = Ticks::from_millis(2000);
/// The chance, in percent, that a wanderer turns at a block.
const TURN_CHANCE: u32 = 10;
/// The chance, in percent a tick, that a loaded gun fires with nothing to aim at.
const STRAY_SHOT_CHANCE: u32 = 3;
/// It holds its fire this long after a turn, so that a player can see the shot coming.
const AIMING: Ticks = Ticks::from_millis(300);

impl EnemyKind {
    /// Subpixels a tick.
    pub const fn speed(self) -> i32 {
        match self {
            Self::Basic | Self::Power => const { tile_in(240) },
            Self::Fast => const { tile_in(120) },
            Self::Armour => const { tile_in(320) },
        }
    }

    /// The hits that destroy one.
    pub const fn hits(self) -> u8 {
        if matches!(self, Self::Armour) { 4 } else { 1 }
    }
}

/// An enemy on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Enemy {
    /// Its body.
    pub tank: Tank,
    /// Its kind.
    pub kind: EnemyKind,
    /// Its place in the order of entering, from 1 to 20.
    pub number: u8,
    /// The hits that it still takes to destroy it.
    pub hits_left: u8,
    /// Whether it flashes, and drops a power-up at the next hit.
    pub carrier: bool,
    /// What it is driving towards.
    pub target: Target,
    /// The time until it chooses again.
    pub(super) target_time: Ticks,
    pub(super) reload: Ticks,
    stuck: Ticks,
}

impl Stage {
    /// How long each enemy wanders before it may attack, which is what the pressure mostly decides.
    pub fn first_attack(&self) -> Ticks {
        wandering_time(self.pressure)
    }
}

fn wandering_time(pressure: u8) -> Ticks {
    TARGET_TIME + Ticks(CALM.0 * u32::from(Stage::PRESSURE.end().saturating_sub(pressure)))
}

/// From `shortest` to twice as long.
fn about(shortest: Ticks, rng: &mut Rng) -> Ticks {
    shortest + Ticks(rng.below(shortest.0))
}

impl Enemy {
    pub(super) fn new(cell: Vec2, kind: EnemyKind, number: u8, pressure: u8) -> Self {
        Self {
            tank: Tank::new(cell, Direction::Down),
            kind,
            number,
            hits_left: kind.hits(),
            carrier: CARRIERS.contains(&number),
            target: Target::Nothing,
            target_time: wandering_time(pressure),
            reload: RELOAD,
            stuck: Ticks::ZERO,
        }
    }

    fn choose_target(&mut self, pressure: u8, rng: &mut Rng) {
        let percent = |(least, each): (u32, u32)| least + each * u32::from(pressure);
        self.target = if rng.chance(percent(BASE_CHANCE)) {
            Target::Base
        } else if rng.chance(percent(HUNT_CHANCE)) {
            Target::Players
        } else {
            Target::Nothing
        };
        self.target_time = about(TARGET_TIME, rng);
    }

    /// The way to go on from a block: along its route if it has one, else straight on or at random.
    fn steer(&self, routes: &Routes, tiles: &Tiles, rng: &mut Rng) -> Direction {
        let facing = self.tank.facing;
        routes.step(self.target, self.tank.cell(), facing, tiles).unwrap_or_else(|| {
            if self.stuck.is_zero() && rng.chance(TURN_CHANCE) {
                let way = any_way(rng);
                if tiles.has_room(block(self.tank.cell() + way.step())) {
                    return way;
                }
            }
            facing
        })
    }

    fn turn(&mut self, way: Direction, others: &[Rect]) {
        if way != self.tank.facing {
            self.tank.turn(way, others);
            self.reload = self.reload.max(AIMING);
        }
    }

    fn drive(&mut self, tiles: &Tiles, others: &[Rect], rng: &mut Rng) {
        let Some(obstacle) = self.tank.advance(self.kind.speed(), tiles, others) else {
            self.stuck = Ticks::ZERO;
            return;
        };
        self.stuck += Ticks(1);
        let on_route = self.target != Target::Nothing;
        let digging = on_route && obstacle == Obstacle::Terrain;
        if self.stuck >= if digging { DIGGING_PATIENCE } else { PATIENCE } {
            if on_route {
                self.target = Target::Nothing;
                self.target_time = about(DETOUR, rng);
            }
            self.stuck = Ticks::ZERO;
            self.turn(any_way(rng), others);
        }
    }
}

/// A direction by chance, with a lean towards the bottom of the map.
fn any_way(rng: &mut Rng) -> Direction {
    use Direction::{Down, Left, Right, Up};
    const WAYS: [Direction; 8] = [Up, Left, Left, Right, Right, Down, Down, Down];
    rng.pick(&WAYS)
}

impl Battle {
    /// The blocks along which `enemy` means to drive, from its own to its target's.
    pub fn route(&self, enemy: &Enemy) -> impl Iterator<Item = Vec2> {
        let start = (enemy.tank.cell(), enemy.tank.facing);
        std::iter::successors(Some(start), |&(cell, facing)| {
            let way = self.routes.step(enemy.target, cell, facing, &self.tiles)?;
            Some((cell + way.step(), way))
        })
        .map(|(cell, _)| cell)
    }

    pub(super) fn move_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            let others = self.tanks_other_than(&self.enemies[index].tank);
            let enemy = &mut self.enemies[index];
            enemy.tank.previous = enemy.tank.position;
            if !self.freeze.is_zero() {
                continue;
            }
            enemy.target_time.count_down();
            if enemy.target_time.is_zero() {
                enemy.choose_target(self.pressure, &mut self.rng);
            }
            enemy.target = self.routes.within_reach(enemy.target, enemy.tank.cell());
            if enemy.tank.is_on_grid() {
                enemy.turn(enemy.steer(&self.routes, &self.tiles, &mut self.rng), &others);
            }
            enemy.drive(&self.tiles, &others, &mut self.rng);
        }
    }

    pub(super) fn enemies_fire(&mut self, events: &mut Vec<Event>) {
        if !self.freeze.is_zero() {
            return;
        }
        for index in 0..self.enemies.len() {
            self.enemies[index].reload.count_down();
            let enemy = self.enemies[index];
            if !self.may_fire(enemy) {
                continue;
            }
            let fires = self.has_reason_to_fire(enemy) || self.rng.chance(STRAY_SHOT_CHANCE);
            if fires {
                let speed =
                    if enemy.kind == EnemyKind::Power { bullet::FAST } else { bullet::SLOW };
                let bullet = Bullet::fired_by(&enemy.tank, Owner::Enemy(enemy.number), speed);
                self.launch(bullet, events);
                self.enemies[index].reload = about(RELOAD, &mut self.rng);
            }
        }
    }

    fn may_fire(&self, enemy: Enemy) -> bool {
        let spares_base = self.ticks < GRACE && enemy.tank.line_of_fire().overlaps(block(BASE));
        enemy.reload.is_zero() && self.bullets_of(Owner::Enemy(enemy.number)) == 0 && !spares_base
    }

    /// Whether something is in its way, or a player whom it hunts is in its line of fire.
    fn has_reason_to_fire(&self, enemy: Enemy) -> bool {
        let line = enemy.tank.line_of_fire();
        let mut players = self.players.iter().filter_map(|player| player.tank);
        !enemy.stuck.is_zero()
            || (enemy.target == Target::Players
                && players.any(|tank| line.overlaps(tank.hit_box())))
    }

    /// The enemy at `index` takes a `bullet` of `player`.
    pub(super) fn hit_enemy(
        &mut self,
        index: usize,
        bullet: &Bullet,
        player: usize,
        events: &mut Vec<Event>,
    ) {
        if self.enemies[index].carrier {
            self.enemies[index].carrier = false;
            self.drop_power_up(events);
        }
        self.enemies[index].hits_left -= 1;
        if self.enemies[index].hits_left == 0 {
            self.destroy_enemy(index, player, events);
        } else {
            events.push(EventKind::ArmourHit.at(bullet.position));
        }
    }

    pub(super) fn destroy_enemy(&mut self, index: usize, player: usize, events: &mut Vec<Event>) {
        let Enemy { tank, kind, .. } = self.enemies.remove(index);
        self.players[player].tally.0[kind as usize] += 1;
        self.players[player].score += kind.score();
        events.push(EventKind::EnemyDestroyed { score: kind.score() }.at(tank.position));
    }
}
