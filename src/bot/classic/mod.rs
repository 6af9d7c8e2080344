//! Tactics for tiles. In order of urgency: meet a bullet, take a shot, drive to a better place.

mod aim;
mod dodge;
mod line_of_fire;
mod plan;
mod sight;

use crate::classic::{self, Battle, Direction, Player, Tank};
use crate::math::{Rng, Ticks};
use plan::Plan;
use sight::{Perception, Sight};

/// It drives at random for up to this long after a rewind, or when it has been stuck as long.
const RANDOM_DRIVE: Ticks = Ticks::from_millis(600);

/// The limits of one player.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// It sees enemies and their bullets as they were this long ago, and assumes that they kept on.
    reaction: Ticks,
    /// The time between two decisions, for which it holds its keys.
    decision_gap: Ticks,
    /// The decisions in a hundred that it skips.
    lapses: u32,
    /// The least time from one shot to the next.
    shot_gap: Ticks,
}

impl Skill {
    /// The solver, which sees and acts at once.
    pub const SOLVER: Self =
        Self { reaction: Ticks::ZERO, decision_gap: Ticks(1), lapses: 0, shot_gap: Ticks::ZERO };

    /// A model of a person who knows the rules but not the stage.
    pub const HUMAN: Self = Self {
        reaction: Ticks::from_millis(300),
        decision_gap: Ticks::from_millis(100),
        lapses: 25,
        shot_gap: Ticks::from_millis(400),
    };
}

/// Plays the first player's tank.
#[derive(Clone)]
pub(super) struct ClassicBot {
    skill: Skill,
    perception: Perception,
    plan: Option<Plan>,
    /// The direction key that it holds, and for how much longer.
    held: Option<Direction>,
    hold: Ticks,
    reload: Ticks,
    /// How long it has pushed against something without firing.
    stuck: Ticks,
}

/// What there is to know for one decision.
struct Situation<'a> {
    battle: &'a Battle,
    sight: Sight,
    player: &'a Player,
    tank: Tank,
    loaded: bool,
}

const fn drive(way: Direction) -> classic::Command {
    classic::Command { drive: Some(way), fire: false, give_up: false }
}

impl Situation<'_> {
    /// Turns `way` if need be, and fires once it can.
    fn fire(&self, way: Direction) -> classic::Command {
        let drive = (way != self.tank.facing).then_some(way);
        classic::Command { drive, fire: self.loaded, give_up: false }
    }
}

impl ClassicBot {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            perception: Perception::new(skill.reaction),
            plan: None,
            held: None,
            hold: Ticks::ZERO,
            reload: Ticks::ZERO,
            stuck: Ticks::ZERO,
        }
    }

    pub fn play(&mut self, battle: &Battle, rng: &mut Rng) -> classic::Command {
        self.perception.watch(battle);
        self.reload.count_down();
        let loaded = self.reload.is_zero() && battle.can_fire(0);
        let player = &battle.players()[0];
        let Some(tank) = player.tank else { return classic::Command::default() };
        if self.held.is_some() && tank.position == tank.previous {
            self.stuck += Ticks(1);
        }
        if self.stuck > RANDOM_DRIVE {
            self.reconsider(rng);
        }
        self.hold.count_down();
        if self.hold.is_zero() {
            self.hold = self.skill.decision_gap;
            if !rng.chance(self.skill.lapses) {
                let sight = self.perception.sight(battle);
                return self.decide(&Situation { battle, sight, player, tank, loaded });
            }
        }
        classic::Command { drive: self.held, ..Default::default() }
    }

    fn decide(&mut self, now: &Situation) -> classic::Command {
        let command = now.meet_bullet().or_else(|| now.take_shot()).unwrap_or_else(|| {
            self.plan.take_if(|plan| plan.is_stale(now));
            self.plan.get_or_insert_with(|| Plan::new(now)).follow(now)
        });
        self.held = command.drive;
        if command.fire {
            (self.reload, self.stuck) = (self.skill.shot_gap, Ticks::ZERO);
        }
        command
    }

    /// Drives at random for a moment.
    pub fn reconsider(&mut self, rng: &mut Rng) {
        self.held = Direction::ALL.get(rng.below(5) as usize).copied();
        (self.hold, self.stuck) = (Ticks(rng.below(RANDOM_DRIVE.0)), Ticks::ZERO);
    }
}
