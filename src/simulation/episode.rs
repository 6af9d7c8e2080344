//! One run from its seed to its end, which is cheap to copy however long it has gone on.

use super::Task;
use super::action::Action;
use crate::bot::Bot;
use crate::contest::reseeded;
use crate::math::{Rng, Ticks};
use crate::run::{Author, Commands, Recording, Replay, Setup, World};
use crate::seat::{Players, Seat};
use arrayvec::ArrayVec;
use rpds::ListSync;

/// A reward of 1 is so many points: those of a usual enemy.
const POINTS_A_REWARD: f32 = 100.0;

#[derive(Clone)]
pub struct Episode {
    seed: u32,
    /// Gives the seeds of the episodes that follow.
    seeds: Rng,
    setup: Setup,
    world: World,
    /// One for each of the task's opponents.
    bots: Vec<Bot>,
    /// The latest first. Saved states share what they have in common.
    commands: ListSync<Commands>,
    /// What the latest step has brought each of the program's seats.
    rewards: [f32; Players::MOST],
}

/// How an episode stands for one seat.
pub struct Standing {
    pub reward: f32,
    pub seed: u32,
    pub ticks: Ticks,
    /// The points, or in a match the rounds won.
    pub score: u32,
    pub stars: u32,
    /// Whether the rules have ended it.
    pub is_terminated: bool,
    /// Whether it has been cut off.
    pub is_truncated: bool,
    pub has_won: bool,
    /// Whether no enemy is left. One star wins a level without that.
    pub is_cleared: bool,
}

impl Episode {
    /// The game that `bot` or `match` plays with this `seed`.
    pub fn new(task: &Task, seed: u32) -> Self {
        let setup = match &task.setup {
            Setup::Level(level) => reseeded(level, Some(seed)).into(),
            other => other.with_seed(seed),
        };
        let opponents = task.players.seats().skip(task.seats().count()).zip(&task.opponents);
        Self {
            seed,
            seeds: Rng::new(seed),
            world: World::of(&setup, task.players),
            bots: opponents.flat_map(|(seat, &it)| Bot::new(&setup, seat, it)).collect(),
            setup,
            commands: ListSync::new_sync(),
            rewards: [0.0; _],
        }
    }

    /// The one that follows. One generator goes on through all, so their seeds do not come round again.
    pub fn next(&self, task: &Task) -> Self {
        let mut seeds = self.seeds.clone();
        let next = Self::new(task, seeds.below(u32::MAX));
        Self { seeds, ..next }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn is_over(&self, task: &Task) -> bool {
        self.world.outcome().is_some() || self.world.ticks() >= task.longest
    }

    /// Plays one step, with one of the `actions` for each of the program's seats.
    pub fn step(&mut self, task: &Task, actions: &[Action]) {
        let before: ArrayVec<f32, { Players::MOST }> =
            task.seats().map(|it| self.merit(it)).collect();
        let mut actions: ArrayVec<Action, { Players::MOST }> = actions.iter().copied().collect();
        let first_bot = actions.len();
        for _ in 0..task.step.0 {
            if self.is_over(task) {
                break;
            }
            let commands =
                Commands::of_each(task.players, |seat| match actions.get_mut(seat.index()) {
                    Some(action) => action.next_command(task.controls, &self.world, seat),
                    None => self.bots[seat.index() - first_bot].command(&self.world),
                });
            self.world.tick(commands);
            self.commands.push_front_mut(commands);
        }
        for (seat, before) in task.seats().zip(before) {
            self.rewards[seat.index()] = self.merit(seat) - before;
        }
    }

    /// The sum of all rewards so far: the points, or the rounds won less those that others have won.
    fn merit(&self, seat: Seat) -> f32 {
        let Some(fight) = self.world.versus() else {
            return self.world.score() as f32 / POINTS_A_REWARD;
        };
        let others = fight.players().seats().filter(|&other| other != seat);
        fight.wins(seat) as f32 - others.map(|other| fight.wins(other)).sum::<u32>() as f32
    }

    pub fn standing(&self, task: &Task, seat: Seat) -> Standing {
        let outcome = self.world.outcome();
        let stars = if let World::Ricochet(game) = &self.world { game.stars().count() } else { 0 };
        let is_terminated = outcome.is_some();
        let is_truncated = !is_terminated && self.is_over(task);
        let (score, has_won, is_cleared) = match self.world.versus() {
            Some(fight) => {
                let has_won = fight.winners().any(|winner| winner == seat);
                (fight.wins(seat), has_won, has_won)
            }
            None => (
                self.world.score(),
                outcome.map_or(is_truncated && stars > 0, |outcome| outcome.won()),
                outcome.is_some_and(|outcome| outcome.is_clear()),
            ),
        };
        let (reward, seed, ticks) = (self.rewards[seat.index()], self.seed, self.world.ticks());
        let stars = stars.into();
        Standing {
            reward,
            seed,
            ticks,
            score,
            stars,
            is_terminated,
            is_truncated,
            has_won,
            is_cleared,
        }
    }

    /// The run so far. If the rules have not ended it, it gives up there.
    pub fn replay(&self, task: &Task) -> Replay {
        let mut commands = Vec::from_iter(self.commands.iter().copied());
        commands.reverse();
        if self.world.outcome().is_none() {
            commands.push(Commands::give_up(self.setup.mode(), task.players));
        }
        Replay {
            version: self.setup.rules_version(task.players),
            setup: self.setup.clone(),
            author: Author::Bot,
            partners: vec![Author::Bot; task.players.count() - 1],
            recording: Recording { players: task.players, commands },
            is_assisted: false,
        }
    }
}
