//! The tactics of Versus: close in on an opponent or fetch a pick-up (`goal`), keep out of the way
//! of all that kills (`threats`), and fire when a shot looks good (`aim`). The expert finds what
//! would kill it by playing copies of the round instead (`look_ahead`).

mod aim;
mod goal;
mod look_ahead;
mod skill;
mod threats;

use super::aiming::with_error;
use super::dodge::{Evasion, Swerve, TankState};
use crate::game::{Command, Direction, Obstacles, Tank};
use crate::math::{Angle, Rect, Rng, Ticks};
use crate::seat::{Seat, Strength};
use crate::versus::{Fighter, Round};
use goal::Goal;
use skill::Skill;
use std::collections::VecDeque;

/// The time between two looks for a shot.
const LOOK_GAP: Ticks = Ticks::from_millis(100);

/// One moment of a round, as one tank has it.
#[derive(Clone, Copy)]
struct Situation<'a> {
    now: Ticks,
    round: &'a Round,
    me: &'a Fighter,
    /// The opponents as they were a reaction ago.
    opponents: &'a [Tank],
    skill: Skill,
}

/// How a bot keeps out of harm's way.
#[derive(Clone)]
enum Defence {
    /// It watches the paths of the threats.
    Watching(Evasion),
    /// It plays copies of the round, and this swerve came out best in the latest tick.
    LookingAhead(Option<Swerve>),
}

/// A bot at the controls of a tank of Versus.
#[derive(Clone)]
pub(super) struct VersusBot {
    strength: Strength,
    defence: Defence,
    /// The opponents on each of the latest ticks, the oldest first.
    sightings: VecDeque<Vec<Tank>>,
    goal: Option<Goal>,
    next_look: Ticks,
}

impl VersusBot {
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            defence: match strength {
                Strength::Expert => Defence::LookingAhead(None),
                _ => Defence::Watching(Evasion::default()),
            },
            sightings: VecDeque::new(),
            goal: None,
            next_look: Ticks::ZERO,
        }
    }

    /// It is shown the round and not the match, whose generator knows the coming pick-ups and mazes.
    pub fn play(&mut self, round: &Round, now: Ticks, seat: Seat, rng: &mut Rng) -> Command {
        let skill = Skill::of(self.strength);
        let me = &round.fighters()[seat.index()];
        if !round.is_live() || !me.is_alive() {
            *self = Self::new(self.strength);
            return Command::default();
        }
        self.sightings
            .push_back(round.living().filter(|it| it.team != me.team).map(|it| it.tank).collect());
        if self.sightings.len() <= skill.alertness.reaction.0 as usize {
            return Command::default();
        }
        let opponents = self.sightings.pop_front().unwrap_or_default();
        let situation = Situation { now, round, me, opponents: &opponents, skill };

        let goal = self
            .goal
            .take()
            .filter(|goal| now < goal.expires)
            .unwrap_or_else(|| Goal::choose(situation, rng));
        let drive = self.drive(situation, &goal, rng);
        let shot = self.shoot(situation, &goal, rng);
        self.goal = Some(goal);
        Command { drive, shot, mine: false, give_up: false }
    }

    fn drive(&mut self, situation: Situation, goal: &Goal, rng: &mut Rng) -> Option<Direction> {
        let Situation { now, round, me, skill, .. } = situation;
        match &mut self.defence {
            Defence::Watching(evasion) => {
                let others = round.living().filter(|it| it.seat != me.seat);
                let tanks: Vec<Rect> = others.map(|it| it.tank.hull()).collect();
                let obstacles = Obstacles { walls: round.walls(), tanks: &tanks };
                let state = TankState { now, tank: &me.tank, obstacles };
                evasion.watch(now, skill.alertness, rng, || threats::all(situation));
                evasion.drive(state, |at| goal.map.direction(at, round.walls()))
            }
            Defence::LookingAhead(swerve) => {
                *swerve = look_ahead::swerve(situation, goal, *swerve, rng);
                look_ahead::drive(round, goal, *swerve, now, me.tank.at)
            }
        }
    }

    fn shoot(&mut self, situation: Situation, goal: &Goal, rng: &mut Rng) -> Option<Angle> {
        let Situation { now, round, me, skill, .. } = situation;
        if now < self.next_look || !round.can_fire(me.seat) {
            return None;
        }
        self.next_look = now + LOOK_GAP;
        let aim = aim::choose(situation, goal, rng)?;
        if let Defence::LookingAhead(swerve) = self.defence
            && !look_ahead::is_safe_to_fire(situation, goal, swerve, aim)
        {
            return None;
        }
        self.next_look = now + skill.shot_gap;
        Some(with_error(aim, skill.aim_error, rng))
    }
}
