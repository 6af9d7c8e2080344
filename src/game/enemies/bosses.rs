//! The four bosses. Each is hurt by one special sort of hit, and changes its ways with each third of its health.

use super::{
    Armour, EMPLACED, PATROL, Spec, Surroundings, Weapon, aim_on_sight, mortar, track_player,
};
use crate::game::optank::Gun;
use crate::game::{Channel, Direction, EnemyKind, Obstacles, OpTank, Walls};
use crate::math::{Angle, Ticks, per_tick};

const PHASES: u8 = 3;
type Phases = [Spec; PHASES as usize];

const BOSS: Spec = Spec {
    side: 100,
    health: 6,
    turret_speed: Angle::steps_in(3),
    warning: Ticks::from_millis(700),
    bullet_speed: per_tick(220),
    most_bounces: 1,
    aim: track_player,
    ..PATROL
};
/// One that stands its ground.
const STANDING: Spec = Spec { speed: 0, drive: EMPLACED.drive, route: EMPLACED.route, ..BOSS };

/// It grinds towards the player, and so can be led to a barrel or over a mine. It goes on to fans,
/// and then to shells.
pub(super) const JUGGERNAUT: Phases = {
    const FIRST: Spec = Spec {
        speed: per_tick(45),
        most_bounces: 0,
        armour: Armour::AllButBlasts,
        drive: pursue,
        route: EMPLACED.route,
        aim: aim_on_sight,
        ..BOSS
    };
    [
        FIRST,
        Spec { speed: per_tick(60), weapon: Weapon::Fan(1), ..FIRST },
        Spec { speed: per_tick(75), weapon: Weapon::Shell, aim: mortar::aim, ..FIRST },
    ]
};

/// It drifts to and fro, ever faster and behind ever wider fans.
pub(super) const PRISM: Phases = {
    const FIRST: Spec =
        Spec { health: 12, speed: per_tick(30), armour: Armour::AllButMirrored, ..BOSS };
    [
        FIRST,
        Spec { speed: per_tick(45), weapon: Weapon::Fan(1), ..FIRST },
        Spec {
            speed: per_tick(60),
            weapon: Weapon::Fan(2),
            most_bounces: 0,
            reload: Ticks::from_millis(2000),
            ..FIRST
        },
    ]
};

/// Its field has the colour of another channel in each phase, and each hit flips that channel back.
pub(super) const WARDEN: Phases = [
    Spec { armour: Armour::Field(Channel::ALL[0]), burst: 2, ..STANDING },
    Spec {
        armour: Armour::Field(Channel::ALL[1]),
        weapon: Weapon::Shell,
        aim: mortar::aim,
        ..STANDING
    },
    Spec { armour: Armour::Field(Channel::ALL[2]), weapon: Weapon::Fan(1), burst: 2, ..STANDING },
];

/// It fires bullets, then fans, and then rockets.
pub(super) const PHANTOM: Phases = {
    const FIRST: Spec =
        Spec { health: 12, speed: per_tick(35), armour: Armour::AllButTeleported, ..BOSS };
    [
        FIRST,
        Spec { speed: per_tick(50), weapon: Weapon::Fan(1), ..FIRST },
        Spec {
            speed: per_tick(65),
            weapon: Weapon::Rocket,
            bullet_speed: per_tick(150),
            reload: Ticks::from_millis(2000),
            ..FIRST
        },
    ]
};

fn pursue(boss: &mut OpTank, around: Surroundings, obstacles: Obstacles) {
    let line = around.player(boss.tank.at).at - boss.tank.at;
    if let Some(way) = Direction::nearest(line).filter(|_| boss.warning().is_none()) {
        let step = Angle::of(line).step(boss.spec.speed);
        boss.tank.velocity = obstacles.slide(boss.tank.hull(), step);
        (boss.tank.at, boss.tank.heading) = (boss.tank.at + boss.tank.velocity, way);
    }
}

impl EnemyKind {
    fn phases(self) -> Option<&'static Phases> {
        match self {
            Self::Juggernaut => Some(&JUGGERNAUT),
            Self::Prism => Some(&PRISM),
            Self::Warden => Some(&WARDEN),
            Self::Phantom => Some(&PHANTOM),
            _ => None,
        }
    }

    /// Whether it is a boss.
    pub fn is_boss(self) -> bool {
        self.phases().is_some()
    }

    /// What it is proof against in each of its phases; in the only one, if it is no boss.
    pub fn armours(self) -> Vec<Armour> {
        self.phases()
            .map_or(vec![self.armour()], |phases| phases.iter().map(|spec| spec.armour).collect())
    }
}

impl OpTank {
    /// What a boss does when it has been hit. It opens a new phase with an attack.
    pub(in crate::game) fn rally(&mut self, walls: &mut Walls) {
        if let Armour::Field(channel) = self.armour() {
            walls.flip(channel);
        }
        let (hits, hits_a_phase) = (self.kind.health() - self.health, self.kind.health() / PHASES);
        if let Some(phases) = self.kind.phases().filter(|_| hits.is_multiple_of(hits_a_phase))
            && let Some(spec) = phases.get(usize::from(hits / hits_a_phase))
        {
            (self.spec, self.gun) = (spec, Gun::Seeking);
        }
    }
}
