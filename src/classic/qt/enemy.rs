//! The Qt game's one kind of enemy: its `enemyMove` and `enemyShot`.
//!
//! One timer moves all of them and another makes all of them fire, so they act in step.

use crate::classic::routes::Routes;
use crate::classic::{
    Battle, Bullet, Direction, Enemy, EnemyKind, Event, Owner, Rules, Stage, TILE, Target, Tiles,
    Turning, block, bullet,
};
use crate::math::{Rng, TICK_MILLIS, Ticks, Vec2};

/// An enemy drives a tile in so many milliseconds. That is seven and a half ticks, so its driving
/// is counted in beats of half a tick.
const TILE_MILLIS: u32 = 150;
const BEATS_A_TICK: u32 = 2;
const BEATS_A_TILE: u32 = TILE_MILLIS * BEATS_A_TICK / TICK_MILLIS;
/// The time between two shots.
const VOLLEY: Ticks = Ticks::from_millis(1000);
/// The chance, in percent a tile, that an enemy with a free way ahead picks a way anew. The
/// write-up says only that directions are random, so this number is ours.
const TURN_CHANCE: u32 = 10;

/// The enemy of this `number`, as it enters at `cell`.
pub(super) fn new(cell: Vec2, number: u8, turning: Turning) -> Enemy {
    let mut enemy = Enemy::new(cell, EnemyKind::Basic, number, *Stage::PRESSURE.end());
    enemy.carrier = false;
    enemy.target = match turning {
        Turning::Random => Target::Nothing,
        Turning::Search => Target::Base,
    };
    enemy
}

/// The way to go on from a block: along its route if it has one, and else by chance. This is all
/// that the two ways of [`Turning`] differ in.
fn choose_way(enemy: &Enemy, routes: &Routes, tiles: &Tiles, rng: &mut Rng) -> Direction {
    let (cell, facing) = (enemy.tank.cell(), enemy.tank.facing);
    if let Some(way) = routes.step(enemy.target, cell, facing, tiles) {
        return way;
    }
    let is_blocked = !tiles.has_room(block(cell + facing.step()));
    if is_blocked || rng.chance(TURN_CHANCE) { rng.pick(&Direction::ALL) } else { facing }
}

/// The subpixels to drive in this `beat` of a tile. They add up to exactly one tile.
const fn stride(beat: u32) -> i32 {
    let (beat, beats) = (beat as i32, BEATS_A_TILE as i32);
    TILE * (beat + 1) / beats - TILE * beat / beats
}

impl Battle {
    /// How fast `enemy` drives under this battle's rules, in whole subpixels a tick.
    pub const fn speed_of(&self, enemy: &Enemy) -> i32 {
        match self.rules {
            Rules::Usual => enemy.kind.speed(),
            Rules::Qt(_) => TILE * TICK_MILLIS as i32 / TILE_MILLIS as i32,
        }
    }

    pub(super) fn move_enemies_in_step(&mut self) {
        let first_beat = self.ticks.0 * BEATS_A_TICK;
        for enemy in &mut self.enemies {
            enemy.tank.previous = enemy.tank.position;
            for beat in (first_beat..first_beat + BEATS_A_TICK).map(|beat| beat % BEATS_A_TILE) {
                if beat == 0 {
                    enemy.tank.facing = choose_way(enemy, &self.routes, &self.tiles, &mut self.rng);
                }
                // One that was blocked, or has only just entered, waits for the timer.
                if beat == 0 || !enemy.tank.is_on_grid() {
                    enemy.tank.advance(stride(beat), &self.tiles, &[]);
                }
            }
        }
    }

    /// Each second every enemy fires, whatever it faces, unless its one bullet is still flying.
    pub(super) fn fire_a_volley(&mut self, events: &mut Vec<Event>) {
        if !(self.ticks.0 + 1).is_multiple_of(VOLLEY.0) {
            return;
        }
        for index in 0..self.enemies.len() {
            let Enemy { tank, number, .. } = self.enemies[index];
            if self.bullets_of(Owner::Enemy(number)) == 0 {
                self.launch(Bullet::fired_by(&tank, Owner::Enemy(number), bullet::SLOW), events);
            }
        }
    }
}
