//! The four bosses. Each is hurt by one special sort of hit, and changes its ways with each third of its health.

use super::{
    Armour, EMPLACED, Gun, LIKE_A_PATROL, PATROL, Route, Spec, Stats, Surroundings, Weapon,
    aim_at_player, aim_on_sight, mortar,
};
use crate::game::{Channel, Direction, Obstacles, OpTank};
use crate::math::{Angle, Ticks, per_tick};

type Phases = [Spec; 3];

const BOSS: Stats = Stats {
    side: 100,
    health: 6,
    turret_speed: Angle::steps_in(3),
    warning: Ticks::from_millis(700),
    bullet_speed: per_tick(220),
    most_bounces: 1,
    ..PATROL
};
/// The pause after the heaviest attacks.
const LONG_RELOAD: Ticks = Ticks::from_millis(2000);

/// It grinds towards the player, and so can be led to a barrel or over a mine. It goes on to fans,
/// and then to shells.
pub(super) const JUGGERNAUT: Phases = {
    const fn phase(speed: i32, weapon: Weapon) -> Spec {
        Spec {
            stats: Stats { speed: per_tick(speed), most_bounces: 0, ..BOSS },
            weapon,
            armour: Armour::AllButBlasts,
            drive: pursue,
            route: Route::Unknown,
            aim: aim_on_sight,
        }
    }
    [
        phase(45, Weapon::Bullet),
        phase(60, Weapon::Fan(1)),
        Spec { aim: mortar::aim, ..phase(75, Weapon::Shell) },
    ]
};

/// It drifts to and fro, ever faster and behind ever wider fans.
pub(super) const PRISM: Phases = {
    const fn phase(speed: i32, weapon: Weapon, stats: Stats) -> Spec {
        drifting(Armour::AllButMirrored, speed, weapon, stats)
    }
    [
        phase(30, Weapon::Bullet, BOSS),
        phase(45, Weapon::Fan(1), BOSS),
        phase(60, Weapon::Fan(2), Stats { most_bounces: 0, reload: LONG_RELOAD, ..BOSS }),
    ]
};

/// Its field has the colour of another channel in each phase, and each hit flips that channel back.
pub(super) const WARDEN: Phases = {
    const fn phase(channel: usize, weapon: Weapon, burst: u8) -> Spec {
        Spec {
            stats: Stats { speed: 0, burst, ..BOSS },
            weapon,
            armour: Armour::Field(Channel::ALL[channel]),
            aim: aim_at_player,
            ..EMPLACED
        }
    }
    [
        phase(0, Weapon::Bullet, 2),
        Spec { aim: mortar::aim, ..phase(1, Weapon::Shell, 1) },
        phase(2, Weapon::Fan(1), 2),
    ]
};

/// It fires bullets, then fans, and then rockets.
pub(super) const PHANTOM: Phases = {
    const fn phase(speed: i32, weapon: Weapon, stats: Stats) -> Spec {
        drifting(Armour::AllButTeleported, speed, weapon, stats)
    }
    [
        phase(35, Weapon::Bullet, BOSS),
        phase(50, Weapon::Fan(1), BOSS),
        phase(
            65,
            Weapon::Rocket,
            Stats { bullet_speed: per_tick(150), reload: LONG_RELOAD, ..BOSS },
        ),
    ]
};

/// A boss of twelve hits that drives to and fro at this `speed`, in pixels a second.
const fn drifting(armour: Armour, speed: i32, weapon: Weapon, stats: Stats) -> Spec {
    let stats = Stats { health: 12, speed: per_tick(speed), ..stats };
    Spec { stats, weapon, armour, aim: aim_at_player, ..LIKE_A_PATROL }
}

fn pursue(boss: &mut OpTank, around: Surroundings, obstacles: Obstacles) {
    let line = around.player(boss.tank.at).at - boss.tank.at;
    if boss.warning().is_none()
        && let Some(way) = Direction::nearest(line)
    {
        let step = Angle::of(line).step(boss.stats.speed);
        boss.tank.velocity = obstacles.slide(boss.tank.hull(), step);
        boss.tank.at += boss.tank.velocity;
        boss.tank.heading = way;
    }
}

impl OpTank {
    /// The index of the phase that it is in.
    pub fn phase(&self) -> usize {
        self.phase_at(self.health)
    }

    /// Whether the hit that it took last has begun a phase.
    pub fn has_changed_phase(&self) -> bool {
        self.health < self.kind.health() && self.phase() != self.phase_at(self.health + 1)
    }

    fn phase_at(&self, health: u8) -> usize {
        let (phases, full) = (self.kind.phases().len(), self.kind.health());
        (usize::from(full - health) * phases / usize::from(full)).min(phases - 1)
    }

    /// To be called after each hit. A boss opens a new phase with an attack.
    pub(in crate::game) fn follow_phases(&mut self) {
        if self.has_changed_phase() {
            self.stats = &self.spec().stats;
            self.gun = Gun::Loaded;
        }
    }
}
