//! How hard a level is, judged by how often a bot with human limits wins it.

use super::tactics::{Attempt, Tactics};
use crate::classic::Rules;
use crate::game::Stars;
use crate::math::Rng;
use crate::run::{Command, Level, Setup, World};
use crate::seat::Players;
use crate::work::pause;

/// How the human-like bot fared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// The runs that it played.
    pub runs: u32,
    /// Those with a star, or that won the stage.
    pub wins: u32,
    /// Those with three stars, or that won the stage.
    pub perfect: u32,
    /// The indices of a level's enemies that no run hit. Empty for a stage.
    pub never_hit: Vec<usize>,
}

/// The rate of perfect runs in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// At least 80% of the bot's runs are perfect.
    Easy,
    /// At least 50%.
    Medium,
    /// At least 20%.
    Hard,
    /// Fewer.
    Brutal,
}

impl Estimate {
    /// The share of the runs that it won, from 0 to 100.
    pub fn win_percent(&self) -> u32 {
        self.percent(self.wins)
    }

    /// The share of them that were perfect.
    pub fn perfect_percent(&self) -> u32 {
        self.percent(self.perfect)
    }

    fn percent(&self, count: u32) -> u32 {
        (u64::from(count) * 100 / u64::from(self.runs.max(1))) as u32
    }

    /// How hard it is to do all that the level asks. One star may be easy where three are out of reach.
    pub fn difficulty(&self) -> Difficulty {
        match self.perfect_percent() {
            80.. => Difficulty::Easy,
            50.. => Difficulty::Medium,
            20.. => Difficulty::Hard,
            _ => Difficulty::Brutal,
        }
    }
}

/// Lets the human-like bot play `level`, which has no [faults](Level::faults), so many times, each
/// run with its number as the seed.
pub async fn estimate(level: &Level, runs: u32) -> Estimate {
    let never_hit = unhurt_enemies(&World::new(level, Players::One));
    let mut estimate = Estimate { runs, wins: 0, perfect: 0, never_hit };
    for seed in 0..runs {
        pause().await;
        let end = human_like_run(level, Rules::Usual, seed).await;
        let (outcome, unhurt) =
            (end.outcome().expect("a run is played to its end"), unhurt_enemies(&end));
        estimate.never_hit.retain(|enemy| unhurt.contains(enemy));
        estimate.wins += u32::from(outcome.won());
        estimate.perfect += u32::from(outcome.is_perfect());
    }
    estimate
}

/// How the run with this `seed` ends, when the human-like bot plays `level` under these `rules`. It
/// does not rewind, and gives up when it has long got nowhere.
pub async fn human_like_run(level: &Level, rules: Rules, seed: u32) -> World {
    play_until(level, rules, seed, |_| false).await
}

/// Whether the run with this `seed` earns a star in `level`. It is played only as far as that.
pub async fn earns_a_star(level: &Level, seed: u32) -> bool {
    let has_a_star =
        |world: &World| matches!(world, World::Ricochet(game) if game.stars() > Stars::NONE);
    has_a_star(&play_until(level, Rules::Usual, seed, has_a_star).await)
}

async fn play_until(level: &Level, rules: Rules, seed: u32, is_done: fn(&World) -> bool) -> World {
    let mut world = World::of(&Setup::under(level, rules), Players::One);
    pause().await;
    let (mut attempt, mut rng) = (Attempt::new(Tactics::human_like(level), &world), Rng::new(seed));
    while world.outcome().is_none() && !is_done(&world) {
        pause().await;
        let command = if attempt.has_stalled(&world) {
            Command::give_up(world.mode())
        } else {
            attempt.tactics.command(&world, &mut rng).await
        };
        world.tick(command);
        attempt.note_progress(&world);
    }
    world
}

fn unhurt_enemies(world: &World) -> Vec<usize> {
    let enemies = if let World::Ricochet(game) = world { game.enemies() } else { &[] };
    (0..enemies.len())
        .filter(|&index| enemies[index].health == enemies[index].kind.health())
        .collect()
}
