//! Who plays what in a tournament, and playing it on several cores.

use super::{Bout, Entrant, Terms, reseeded};
use crate::program::{Breakdown, Foul};
use crate::run::{Level, Setup};
use crate::versus::MatchData;
use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Games to be played. Each depends only on its own seed, so their order makes no difference.
pub struct Tournament {
    /// Who takes part.
    pub entrants: Vec<Entrant>,
    /// Every game. All entrants take turns, so that the first games alone make a fair table too.
    pub fixtures: Vec<Fixture>,
    /// The levels that each entrant plays alone. A round robin has none.
    pub levels: Vec<Level>,
}

/// One game of a tournament.
pub struct Fixture {
    /// What is played.
    pub setup: Setup,
    /// The seed that it was made with.
    pub seed: u32,
    /// Who has each seat, as an index of the entrants.
    pub seats: Vec<usize>,
    /// Which of the levels it is.
    pub level: Option<usize>,
}

/// What one seat made of one game.
#[derive(Clone, Debug, Default)]
pub struct Score {
    /// Whether it won.
    pub has_won: bool,
    /// The stars of a level.
    pub stars: u32,
    /// The points of a level or a stage.
    pub points: u32,
    /// Why it was put out, if it was.
    pub foul: Option<Foul>,
}

impl Score {
    fn was_killed(&self) -> bool {
        self.foul.as_ref().is_some_and(|foul| foul.offence.is_a_kill())
    }
}

impl Tournament {
    /// Everyone plays so many `games` against everyone. Each seed is played from both seats.
    pub fn round_robin(entrants: Vec<Entrant>, data: &MatchData, games: u32) -> Self {
        let count = entrants.len();
        let at_distance = |gap| (gap..count).map(move |other| (other - gap, other));
        let pairs = Vec::from_iter((1..count).flat_map(at_distance));
        let fixture = |(one, other): (usize, usize), game: u32| {
            let seed = data.seed.wrapping_add(game / 2);
            Fixture {
                setup: MatchData { seed, ..data.clone() }.into(),
                seed,
                seats: if game.is_multiple_of(2) { vec![one, other] } else { vec![other, one] },
                level: None,
            }
        };
        let fixtures = (0..games).flat_map(|game| pairs.iter().map(move |&it| fixture(it, game)));
        Self { fixtures: fixtures.collect(), entrants, levels: Vec::new() }
    }

    /// Everyone plays each of the `levels` alone, so many `games`, with the seeds from `first_seed` on.
    pub fn over_levels(
        entrants: Vec<Entrant>,
        levels: Vec<Level>,
        first_seed: u32,
        games: u32,
    ) -> Self {
        let mut fixtures = Vec::new();
        for (index, level) in levels.iter().enumerate() {
            for seed in (0..games).map(|game| first_seed.wrapping_add(game)) {
                let setup = Setup::from(reseeded(level, Some(seed)));
                fixtures.extend((0..entrants.len()).map(|entrant| Fixture {
                    setup: setup.clone(),
                    seed,
                    seats: vec![entrant],
                    level: Some(index),
                }));
            }
        }
        Self { entrants, fixtures, levels }
    }

    /// Plays so many `jobs` at once. After each game, `on_game` gets the index of its fixture and
    /// the scores of its seats.
    ///
    /// A job that the computer fails, as by too many open files or too little memory, leaves its
    /// game to the others. Only a game that fails when it is played alone ends the tournament.
    pub fn play(
        &self,
        terms: Terms,
        jobs: NonZero<usize>,
        on_game: impl Fn(usize, Vec<Score>) + Sync,
    ) -> Result<(), Breakdown> {
        let unplayed = Mutex::new(VecDeque::from_iter(0..self.fixtures.len()));
        let queue = || unplayed.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || queue().pop_front();
        let job = || {
            while let Some(index) = next() {
                match self.play_one(&self.fixtures[index], terms) {
                    Ok(scores) if !scores.iter().any(Score::was_killed) => on_game(index, scores),
                    _ => return queue().push_front(index),
                }
            }
        };
        if jobs.get() > 1 {
            thread::scope(|scope| {
                for _ in 0..jobs.get().min(self.fixtures.len()) {
                    thread::Builder::new().spawn_scoped(scope, job).ok();
                }
            });
        }
        while let Some(index) = next() {
            on_game(index, self.play_one(&self.fixtures[index], terms)?);
        }
        Ok(())
    }

    fn play_one(&self, fixture: &Fixture, terms: Terms) -> Result<Vec<Score>, Breakdown> {
        let entrants = Vec::from_iter(fixture.seats.iter().map(|&index| &self.entrants[index]));
        let mut bout = Bout::start(&fixture.setup, &entrants, terms)?;
        // With at most two seats, a foul decides the game.
        while !bout.is_over() && bout.fouls().all(|foul| foul.is_none()) {
            bout.tick()?;
        }
        let finished = bout.finish();
        let (stars, points) =
            finished.outcome().map_or((0, 0), |it| (it.stars.count().into(), it.score));
        let score = |seat| Score {
            has_won: finished.has_won(seat),
            stars,
            points,
            foul: finished.fouls[seat.index()].clone(),
        };
        Ok(finished.run.players().seats().map(score).collect())
    }
}
