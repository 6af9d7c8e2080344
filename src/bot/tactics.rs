//! A bot for either mode. This is the one place that tells their tactics apart.

use super::classic::{self, ClassicBot};
use super::ricochet::{self, RicochetBot, Viewpoint};
use crate::classic::Stage;
use crate::math::{Rng, Ticks};
use crate::run::{Command, Level, World};
use crate::seat::Seat;

/// A way to play the first seat. A clone is taken at each point that the search may rewind to.
#[derive(Clone)]
pub(super) enum Tactics {
    Ricochet(Box<RicochetBot>),
    Classic(Box<ClassicBot>),
}

impl Tactics {
    /// One that sees and acts at once.
    pub fn of_solver(level: &Level) -> Self {
        Self::new(level, ricochet::Skill::SOLVER, classic::Skill::SOLVER)
    }

    /// One with a person's limits.
    pub fn human_like(level: &Level) -> Self {
        Self::new(level, ricochet::Skill::HUMAN, classic::Skill::HUMAN)
    }

    fn new(level: &Level, in_a_level: ricochet::Skill, in_a_stage: classic::Skill) -> Self {
        match level {
            Level::Ricochet(level) => Self::Ricochet(Box::new(RicochetBot::new(level, in_a_level))),
            Level::Classic(_) => Self::Classic(Box::new(ClassicBot::new(in_a_stage))),
        }
    }

    /// The command for the next tick of `world`. Every chance comes from `rng`.
    pub async fn command(&mut self, world: &World, rng: &mut Rng) -> Command {
        match (self, world) {
            (Self::Ricochet(bot), World::Ricochet(game)) => {
                Command::Ricochet(bot.play(Viewpoint { game, seat: Seat::FIRST }, rng).await)
            }
            (Self::Classic(bot), World::Classic(battle)) => Command::Classic(bot.play(battle, rng)),
            _ => panic!("the bot is for another mode than the world"),
        }
    }

    /// Called after a rewind: drops the plans that led to failure, so that this attempt differs.
    pub fn reconsider(&mut self, rng: &mut Rng) {
        match self {
            Self::Ricochet(bot) => bot.reconsider(rng),
            Self::Classic(bot) => bot.reconsider(rng),
        }
    }
}

/// A bot's own state in one run. The solver rewinds it together with the run.
#[derive(Clone)]
pub(super) struct Attempt {
    pub tactics: Tactics,
    progress: u32,
    /// When `progress` last rose.
    pub progress_at: Ticks,
}

impl Attempt {
    pub fn new(tactics: Tactics, start: &World) -> Self {
        Self { tactics, progress: progress(start), progress_at: Ticks::ZERO }
    }

    /// Takes note of how far `world` is, and says whether that is further than before.
    pub fn note_progress(&mut self, world: &World) -> bool {
        let has_gained = progress(world) > self.progress;
        if has_gained {
            (self.progress, self.progress_at) = (progress(world), world.ticks());
        }
        has_gained
    }

    /// Whether it has made no progress for so long that it has failed.
    pub fn has_stalled(&self, world: &World) -> bool {
        let patience = match self.tactics {
            Tactics::Ricochet(_) => Ticks::from_seconds(25),
            Tactics::Classic(_) => Ticks::from_seconds(60),
        };
        world.ticks() > self.progress_at + patience
    }
}

/// A count that rises as a run gets nearer to a win: the hits dealt, or the enemies destroyed.
fn progress(world: &World) -> u32 {
    match world {
        World::Ricochet(game) => {
            game.enemies().iter().map(|enemy| u32::from(enemy.kind.health() - enemy.health)).sum()
        }
        World::Classic(battle) => Stage::ENEMIES.saturating_sub(battle.enemies_left()),
        World::Versus(fight) => fight.wins(Seat::FIRST),
    }
}
