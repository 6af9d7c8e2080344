//! An enemy: the original's `optank`. It drives to and fro, and fires roughly at the player.
//!
//! This file is the whole of that enemy, the patrol. Each file in `kinds/` changes a few lines of
//! [`PATROL`].

use super::kinds::{Scene, Spec};
use super::{EnemyData, EnemyKind, Game, Obstacles, Shot, Tank, limits};
use crate::math::{Angle, Rng, Ticks, Vec2, per_tick};

/// Nobody fires at the player before this.
pub const CEASEFIRE: Ticks = Ticks::from_millis(1500);
/// The most that a patrol's shot strays from the player, either way.
const SPREAD: i32 = Angle::steps_in(12);
/// The time between the shots of a burst.
const BURST_GAP: Ticks = Ticks::from_millis(180);

/// The original's enemy.
pub(super) const PATROL: Spec = Spec {
    health: 1,
    speed: per_tick(80),
    turret_speed: Angle::steps_in(4),
    reload: Ticks::from_millis(1600),
    warning: Ticks::from_millis(400),
    burst: 1,
    bullet_speed: per_tick(230),
    most_bounces: limits::BOUNCES,
    drive: |enemy, _, obstacles| enemy.drive_to_and_fro(obstacles),
    route: OpTank::lane,
    aim: OpTank::aim_roughly,
};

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
    /// Decides all of its chances.
    pub(super) rng: Rng,
    /// The point that it last chose to shoot at.
    pub(super) target: Vec2,
    gun: Gun,
    bounces: u8,
}

/// The way to a shot, which the player can watch.
#[derive(Clone, Copy, Debug)]
enum Gun {
    Reloading(Ticks),
    Seeking,
    Turning(Angle),
    Warning { left: Ticks, shots: u8 },
}

impl OpTank {
    /// The enemy at its start, in a level whose bullets have so many `bounces`.
    pub(super) fn new(data: &EnemyData, bounces: u8) -> Self {
        let (spec, mut rng) = (data.kind.spec(), Rng::new(data.seed));
        Self {
            tank: Tank::new(data.at, data.dir),
            kind: data.kind,
            score: data.score,
            health: spec.health,
            gun: Gun::Reloading(CEASEFIRE + Ticks(rng.below(spec.reload.0))),
            rng,
            target: Vec2::ZERO,
            bounces: bounces.min(spec.most_bounces),
        }
    }

    /// Whether it still fights.
    pub const fn is_alive(&self) -> bool {
        self.health > 0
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

    /// The line that it means to drive in `game`, in subpixels; empty if it stands still.
    pub fn route(&self, game: &Game) -> Vec<Vec2> {
        (self.kind.spec().route)(self, game.scene())
    }

    /// Drives for one tick.
    pub(super) fn drive(&mut self, scene: Scene, obstacles: Obstacles) {
        self.tank.velocity = Vec2::ZERO;
        (self.kind.spec().drive)(self, scene, obstacles);
    }

    /// Works the gun for one tick.
    pub(super) fn fire(&mut self, scene: Scene) -> Option<Shot> {
        let spec = self.kind.spec();
        match &mut self.gun {
            Gun::Reloading(left) => {
                if left.count_down() {
                    self.gun = Gun::Seeking;
                }
            }
            Gun::Seeking => self.gun = (spec.aim)(self, scene).map_or(Gun::Seeking, Gun::Turning),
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

    /// The shot that it would fire from here at `aim`.
    pub(super) fn shot(&self, aim: Angle) -> Shot {
        let speed = self.kind.spec().bullet_speed;
        Shot { from: self.tank.at, aim, speed, bounces: self.bounces }
    }

    /// Turns the turret for one tick, and says whether it now points at `aim`.
    pub(super) fn turn_turret(&mut self, aim: Angle) -> bool {
        self.tank.turret = self.tank.turret.turned_towards(aim, self.kind.spec().turret_speed);
        self.tank.turret == aim
    }

    /// Drives straight on, and turns back at whatever stops it.
    pub(super) fn drive_to_and_fro(&mut self, obstacles: Obstacles) {
        self.tank.drive(self.tank.heading, self.kind.spec().speed, obstacles);
        if self.tank.velocity == Vec2::ZERO {
            self.tank.heading = self.tank.heading.opposite();
        }
    }

    /// The two places where a wall turns it back.
    fn lane(&self, scene: Scene) -> Vec<Vec2> {
        let obstacles = Obstacles { walls: scene.walls, tanks: &[] };
        let far = self.tank.heading.angle().step(scene.walls.arena().size().length());
        [-far, far].map(|step| self.tank.at + obstacles.limit(self.tank.hull(), step)).to_vec()
    }

    /// Aims near the player, whatever lies between.
    fn aim_roughly(&mut self, scene: Scene) -> Option<Angle> {
        self.target = scene.player.at;
        Some(Angle::of(self.target - self.tank.at).turned(self.rng.between(-SPREAD, SPREAD)))
    }
}
