//! An enemy: the original's `optank`, which is called a *patrol* here. It drives to and fro, and
//! fires roughly at the player.

use super::enemy_kind::Stats;
use super::{EnemyData, EnemyKind, Event, Obstacles, Shot, Tank, TankId, limits};
use crate::math::{Angle, Rng, Ticks, Vec2, per_tick};

/// Nobody fires at the player before this.
pub const CEASEFIRE: Ticks = Ticks::from_millis(1500);
/// The most that a patrol's shot strays from the player: 12° either way.
const SPREAD: i32 = Angle::steps_in(12);

/// A patrol's numbers: its `stats`. The other kinds have the same body and gun, with other numbers.
pub(super) const PATROL: Stats = Stats {
    side: Tank::SIDE,
    health: 1,
    speed: per_tick(80),
    turret_speed: Angle::steps_in(4), // In each tick.
    reload: Ticks::from_millis(1600), // Up to twice this, by chance.
    warning: Ticks::from_millis(400),
    burst: 1, // One shot after each warning.
    bullet_speed: per_tick(230),
    most_bounces: limits::BOUNCES, // As many as the level allows.
};

/// A grey tank.
#[derive(Clone, Debug, Hash)]
pub struct OpTank {
    /// Its body.
    pub tank: Tank,
    /// How it fights.
    pub kind: EnemyKind,
    /// The points for destroying it.
    pub score: u32,
    /// The hits that it can still take; none once it is destroyed.
    pub health: u8,
    /// Its place in the level's list of enemies.
    pub(super) index: usize,
    pub(super) stats: &'static Stats,
    pub(super) gun: Gun,
    /// The point that it last chose to shoot at.
    pub(super) target: Vec2,
    /// Its own random numbers, from its seed in the level.
    pub(super) rng: Rng,
    /// How often the level lets a bullet bounce.
    bounces: u8,
}

/// A gun goes through these four states in turn, again and again.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Gun {
    /// With the time until it is loaded.
    Reloading(Ticks),
    /// It waits until step 4 gives it an aim, by [`OpTank::aim_roughly_at`].
    Loaded,
    /// The turret is on its way to this aim.
    Turning(Angle),
    /// The muzzle glows. When no time is `left`, it fires. A patrol's `shots` are always 1.
    Warning { left: Ticks, shots: u8 },
}

impl OpTank {
    /// The enemy at this `index` of a level. `bounces` is how often that lets a bullet bounce.
    pub(super) fn new(index: usize, data: &EnemyData, stats: &'static Stats, bounces: u8) -> Self {
        let mut rng = Rng::new(data.seed);
        Self {
            tank: Tank::new(data.at, data.dir, stats.side),
            kind: data.kind,
            score: data.score,
            health: stats.health,
            index,
            stats,
            gun: Gun::Reloading(CEASEFIRE + Ticks(rng.below(stats.reload.0))),
            target: Vec2::ZERO,
            rng,
            bounces,
        }
    }

    /// Whether it still fights.
    pub const fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Drives straight on for one tick, and turns back at whatever stops it.
    pub(super) fn drive_to_and_fro(&mut self, obstacles: Obstacles) {
        self.tank.drive(self.tank.heading, self.stats.speed, obstacles);
        if self.tank.velocity == Vec2::ZERO {
            self.tank.heading = self.tank.heading.opposite();
        }
    }

    /// Aims near `target`, whatever lies between.
    pub(super) fn aim_roughly_at(&mut self, target: Vec2) {
        let error = self.rng.between(-SPREAD, SPREAD);
        self.target = target;
        self.gun = Gun::Turning(Angle::of(target - self.tank.at).turned(error));
    }

    /// Lets a tick pass for the gun, and gives the shot if it fires.
    pub(super) fn work_gun(&mut self) -> Option<Shot> {
        let stats = self.stats;
        match self.gun {
            Gun::Reloading(mut left) => {
                left.count_down();
                self.gun = if left.is_zero() { Gun::Loaded } else { Gun::Reloading(left) };
            }
            Gun::Loaded => {}
            Gun::Turning(aim) => {
                self.turn_turret(aim);
                if self.tank.turret == aim {
                    self.gun = Gun::Warning { left: stats.warning, shots: stats.burst };
                }
            }
            Gun::Warning { mut left, shots } => {
                left.count_down();
                if left.is_zero() {
                    self.gun = Gun::Reloading(stats.reload + Ticks(self.rng.below(stats.reload.0)));
                    return Some(self.shot(self.tank.turret));
                }
                self.gun = Gun::Warning { left, shots };
            }
        }
        None
    }

    /// Turns the turret towards `aim` for one tick.
    pub(super) fn turn_turret(&mut self, aim: Angle) {
        self.tank.turret = self.tank.turret.turned_towards(aim, self.stats.turret_speed);
    }

    /// The shot that it would fire from here at `aim`.
    pub(super) fn shot(&self, aim: Angle) -> Shot {
        let bounces = self.bounces.min(self.stats.most_bounces);
        Shot { from: self.tank.at, aim, speed: self.stats.bullet_speed, bounces }
    }

    /// Takes a hit from the tank `by`, whose bullet had bounced `bounces` times.
    pub(super) fn take_hit(&mut self, by: TankId, bounces: u8, events: &mut Vec<Event>) {
        self.health -= 1;
        let (enemy, at, score) = (self.index, self.tank.at, self.score);
        events.push(if self.is_alive() {
            Event::EnemyHit { by, enemy, at }
        } else {
            Event::EnemyDestroyed { by, enemy, at, score, bounces }
        });
    }
}
