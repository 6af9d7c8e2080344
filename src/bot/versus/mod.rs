//! The tactics of Versus: close in on an opponent or fetch a pick-up (`goal`), keep out of the way
//! of all that kills (`threats`), and fire when a shot looks good (`aim`).

mod aim;
mod goal;
mod skill;
mod threats;

use super::aiming::with_error;
use super::dodge::{Evasion, TankState};
use crate::game::{Command, Obstacles, Tank};
use crate::math::{Angle, Rect, Rng, Ticks};
use crate::seat::{Seat, Strength};
use crate::versus::{Fighter, Match, Round};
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

/// A bot at the controls of a tank of Versus.
#[derive(Clone)]
pub(super) struct VersusBot {
    strength: Strength,
    evasion: Evasion,
    /// The opponents on each of the latest ticks, the oldest first.
    sightings: VecDeque<Vec<Tank>>,
    goal: Option<Goal>,
    next_look: Ticks,
}

impl VersusBot {
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            evasion: Evasion::default(),
            sightings: VecDeque::new(),
            goal: None,
            next_look: Ticks::ZERO,
        }
    }

    pub fn play(&mut self, fight: &Match, seat: Seat, rng: &mut Rng) -> Command {
        let (now, round, skill) = (fight.ticks(), fight.round(), Skill::of(self.strength));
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
        let others = round.living().filter(|it| it.seat != seat);
        let tanks: Vec<Rect> = others.map(|it| it.tank.hull()).collect();
        let state = TankState {
            now,
            tank: &me.tank,
            obstacles: Obstacles { walls: round.walls(), tanks: &tanks },
        };
        self.evasion.watch(now, skill.alertness, rng, || threats::all(situation));
        let drive = self.evasion.drive(state, |at| goal.map.direction(at, round.walls()));
        let shot = self.shoot(situation, &goal, rng);
        self.goal = Some(goal);
        Command { drive, shot, mine: false, give_up: false }
    }

    fn shoot(&mut self, situation: Situation, goal: &Goal, rng: &mut Rng) -> Option<Angle> {
        let Situation { now, round, me, skill, .. } = situation;
        if now < self.next_look || !round.can_fire(me.seat) {
            return None;
        }
        self.next_look = now + LOOK_GAP;
        let aim = aim::choose(situation, goal, rng)?;
        self.next_look = now + skill.shot_gap;
        Some(with_error(aim, skill.aim_error, rng))
    }
}
