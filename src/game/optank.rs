//! An enemy: the original's `optank`. It drives to and fro, and fires roughly at the player.
//!
//! This file is the whole of that enemy, the patrol. Each file in `enemies/` changes a few lines of
//! [`PATROL`].

use super::enemies::{Armour, Weapon};
use super::surroundings::Surroundings;
use super::{EnemyData, EnemyKind, Event, Obstacles, Shot, Tank, TankId, Walls, limits};
use crate::math::{Angle, Rng, Ticks, Vec2, per_tick};
use std::hash::{Hash, Hasher};

/// Nobody fires at the player before this.
pub const CEASEFIRE: Ticks = Ticks::from_millis(1500);
/// The most that a patrol's shot strays from the player, either way.
const SPREAD: i32 = Angle::steps_in(12);
/// The time between the shots of a burst.
const BURST_GAP: Ticks = Ticks::from_millis(180);

/// All that sets one kind of enemy apart.
#[derive(Debug)]
pub(super) struct Spec {
    /// The side of its hull, in pixels.
    pub side: i32,
    /// The hits that destroy it.
    pub health: u8,
    /// In subpixels a tick.
    pub speed: i32,
    /// In steps of an [`Angle`] a tick.
    pub turret_speed: i32,
    /// The pause after firing, from this to twice this.
    pub reload: Ticks,
    /// The time from taking aim to firing.
    pub warning: Ticks,
    /// The shots after one warning.
    pub burst: u8,
    /// In subpixels a tick.
    pub bullet_speed: i32,
    /// Its bullets bounce no more than this, whatever the level allows.
    pub most_bounces: u8,
    /// What its gun fires, and what it is proof against.
    pub weapon: Weapon,
    pub armour: Armour,
    /// Drives for one tick.
    pub drive: fn(&mut OpTank, Surroundings, Obstacles),
    /// The line that it means to drive. Only pictures ask.
    pub route: fn(&OpTank, Surroundings) -> Vec<Vec2>,
    /// Asked every tick once the gun is loaded, until it gives the angle to fire at.
    pub aim: fn(&mut OpTank, Surroundings) -> Option<Angle>,
}

impl Hash for Spec {
    /// A spec never changes, and an enemy's kind and health say which it has.
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// The original's enemy.
pub(super) const PATROL: Spec = Spec {
    side: Tank::SIDE,
    health: 1,
    speed: per_tick(80),
    turret_speed: Angle::steps_in(4),
    reload: Ticks::from_millis(1600),
    warning: Ticks::from_millis(400),
    burst: 1,
    bullet_speed: per_tick(230),
    most_bounces: limits::BOUNCES,
    weapon: Weapon::Bullet,
    armour: Armour::None,
    drive: |enemy, _, obstacles| enemy.drive_to_and_fro(obstacles),
    route: OpTank::lane,
    aim: OpTank::aim_roughly,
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
    /// Decides all of its chances.
    pub(super) rng: Rng,
    /// The point that it last chose to shoot at.
    pub(super) target: Vec2,
    pub(super) spec: &'static Spec,
    pub(super) gun: Gun,
    bounces: u8,
}

/// The way to a shot, which the player can watch.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Gun {
    Reloading(Ticks),
    Seeking,
    Turning(Angle),
    Warning { left: Ticks, shots: u8 },
}

impl OpTank {
    /// The enemy at its start, in a level whose bullets have so many `bounces`.
    pub(super) fn new(data: &EnemyData, spec: &'static Spec, bounces: u8) -> Self {
        let mut rng = Rng::new(data.seed);
        Self {
            tank: Tank::new(data.at, data.dir, spec.side),
            spec,
            kind: data.kind,
            score: data.score,
            health: spec.health,
            gun: Gun::Reloading(CEASEFIRE + Ticks(rng.below(spec.reload.0))),
            rng,
            target: Vec2::ZERO,
            bounces,
        }
    }

    /// Whether it still fights.
    pub const fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub(super) const fn is_reloading(&self) -> bool {
        matches!(self.gun, Gun::Reloading(_))
    }

    /// While it warns of a shot, the ticks until that comes.
    pub const fn warning(&self) -> Option<Ticks> {
        match self.gun {
            Gun::Warning { left, .. } if self.is_alive() => Some(left),
            _ => None,
        }
    }

    /// While it warns of a shot, that shot as it would leave from here.
    pub fn planned_shot(&self) -> Option<Shot> {
        self.warning().map(|_| self.shot(self.tank.turret))
    }

    /// From taking aim until it fires, the point that it means to hit, in subpixels.
    pub fn target(&self) -> Option<Vec2> {
        let aiming = matches!(self.gun, Gun::Turning(_) | Gun::Warning { .. });
        (aiming && self.is_alive()).then_some(self.target)
    }

    /// The line that it means to drive in subpixels; empty if it stands still.
    pub(super) fn route(&self, around: Surroundings) -> Vec<Vec2> {
        (self.spec.route)(self, around)
    }

    /// Drives for one tick.
    pub(super) fn drive(&mut self, around: Surroundings, obstacles: Obstacles) {
        self.tank.velocity = Vec2::ZERO;
        (self.spec.drive)(self, around, obstacles);
    }

    /// Works the gun for one tick.
    pub(super) fn fire(&mut self, around: Surroundings) -> Option<Shot> {
        let spec = self.spec;
        match &mut self.gun {
            Gun::Reloading(left) => {
                if left.count_down() {
                    self.gun = Gun::Seeking;
                }
            }
            Gun::Seeking => self.gun = (spec.aim)(self, around).map_or(Gun::Seeking, Gun::Turning),
            &mut Gun::Turning(aim) => {
                if self.turn_turret(aim) {
                    self.gun = Gun::Warning { left: spec.warning, shots: spec.burst };
                }
            }
            Gun::Warning { left, shots } => {
                if left.count_down() {
                    self.gun = match *shots - 1 {
                        0 => Gun::Reloading(spec.reload + Ticks(self.rng.below(spec.reload.0))),
                        shots => Gun::Warning { left: BURST_GAP, shots },
                    };
                    return Some(self.shot(self.tank.turret));
                }
            }
        }
        None
    }

    /// Takes a hit from `by`, with a shot that had so many `bounces` behind it. It is enemy number `enemy`.
    pub(super) fn take_hit(
        &mut self,
        enemy: usize,
        by: TankId,
        bounces: u8,
        walls: &mut Walls,
    ) -> Event {
        self.health -= 1;
        self.rally(walls);
        let (at, score) = (self.tank.at, self.score);
        if self.is_alive() {
            Event::EnemyHit { by, enemy, at }
        } else {
            Event::EnemyDestroyed { by, enemy, at, score, bounces }
        }
    }

    /// The shot that it would fire from here at `aim`.
    pub(super) fn shot(&self, aim: Angle) -> Shot {
        let speed = self.spec.bullet_speed;
        Shot { from: self.tank.at, aim, speed, bounces: self.bounces.min(self.spec.most_bounces) }
    }

    /// Turns the turret for one tick, and says whether it now points at `aim`.
    pub(super) fn turn_turret(&mut self, aim: Angle) -> bool {
        self.tank.turret = self.tank.turret.turned_towards(aim, self.spec.turret_speed);
        self.tank.turret == aim
    }

    /// Drives straight on, and turns back at whatever stops it.
    pub(super) fn drive_to_and_fro(&mut self, obstacles: Obstacles) {
        self.tank.drive(self.tank.heading, self.spec.speed, obstacles);
        if self.tank.velocity == Vec2::ZERO {
            self.tank.heading = self.tank.heading.opposite();
        }
    }

    /// The two places where a wall turns it back.
    fn lane(&self, around: Surroundings) -> Vec<Vec2> {
        let obstacles = Obstacles { walls: around.walls, tanks: &[] };
        let far = self.tank.heading.angle().step(around.walls.arena().size().length());
        [-far, far].map(|step| self.tank.at + obstacles.limit(self.tank.hull(), step)).to_vec()
    }

    /// Aims near the player, whatever lies between.
    fn aim_roughly(&mut self, around: Surroundings) -> Option<Angle> {
        self.target = around.player(self.tank.at).at;
        Some(Angle::of(self.target - self.tank.at).turned(self.rng.between(-SPREAD, SPREAD)))
    }
}
