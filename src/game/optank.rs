//! An enemy: the original's `optank`. It drives to and fro, and fires roughly at the player.

use super::{Direction, EnemyData, EnemyKind, Obstacles, Shot, Tank};
use crate::math::{Angle, Rng, Ticks, Vec2, per_tick};

/// Nobody fires at the player before this.
pub const CEASEFIRE: Ticks = Ticks::from_millis(1500);
const SPEED: i32 = per_tick(80);
const BULLET_SPEED: i32 = per_tick(230);
/// Steps of a turn a tick.
const TURRET_SPEED: i32 = Angle::steps_in(4);
/// The most that a shot strays from the player, either way.
const SPREAD: i32 = Angle::steps_in(12);
/// The pause between shots, from the least to twice that.
const RELOAD: Ticks = Ticks::from_millis(1600);
const WARNING: Ticks = Ticks::from_millis(400);

/// A grey tank.
#[derive(Clone, Debug)]
pub struct OpTank {
    /// Its body.
    pub tank: Tank,
    /// How it fights.
    pub kind: EnemyKind,
    /// The points for destroying it.
    pub score: u32,
    /// The hits that it can still take; none once it is destroyed.
    pub health: u8,
    gun: Gun,
    rng: Rng,
}

/// The way to a shot, which the player can watch.
#[derive(Clone, Copy, Debug)]
enum Gun {
    Reloading(Ticks),
    Turning(Angle),
    Warning(Ticks),
}

impl OpTank {
    pub(super) fn new(data: &EnemyData) -> Self {
        let mut rng = Rng::new(data.seed);
        let gun = Gun::Reloading(CEASEFIRE + Ticks(rng.below(RELOAD.0)));
        let tank = Tank::new(data.at, data.dir);
        Self { tank, kind: data.kind, score: data.score, health: 1, gun, rng }
    }

    /// Whether it still fights.
    pub const fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// While it warns of a shot, the ticks until that comes.
    pub const fn warning(&self) -> Option<Ticks> {
        match self.gun {
            Gun::Warning(left) => Some(left),
            _ => None,
        }
    }

    /// Drives for one tick, and turns back at whatever stops it.
    pub(super) fn drive(&mut self, obstacles: Obstacles) {
        self.tank.drive(self.tank.heading, SPEED, obstacles);
        if self.tank.velocity == Vec2::ZERO {
            let back = -self.tank.heading.angle().step(SPEED);
            self.tank.heading = Direction::nearest(back).unwrap_or(self.tank.heading);
        }
    }

    /// Works the gun for one tick.
    pub(super) fn fire(&mut self, player: &Tank, bounces: u8) -> Option<Shot> {
        match &mut self.gun {
            Gun::Reloading(left) => {
                if left.count_down() {
                    let stray = self.rng.between(-SPREAD, SPREAD);
                    self.gun = Gun::Turning(Angle::of(player.at - self.tank.at).turned(stray));
                }
            }
            Gun::Turning(aim) => {
                self.tank.turret = self.tank.turret.turned_towards(*aim, TURRET_SPEED);
                if self.tank.turret == *aim {
                    self.gun = Gun::Warning(WARNING);
                }
            }
            Gun::Warning(left) => {
                if left.count_down() {
                    self.gun = Gun::Reloading(RELOAD + Ticks(self.rng.below(RELOAD.0)));
                    let (from, aim) = (self.tank.at, self.tank.turret);
                    return Some(Shot { from, aim, speed: BULLET_SPEED, bounces });
                }
            }
        }
        None
    }
}
