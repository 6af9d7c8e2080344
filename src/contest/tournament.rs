//! Who plays what in a tournament, and playing it on several cores.

use super::{Bout, Entrant, Seeds, Terms, reseeded};
use crate::program::Foul;
use crate::run::{Level, Setup};
use crate::versus::MatchData;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Games to be played. Each depends only on its own seed, so their order makes no difference.
pub struct Tournament {
    /// Who takes part.
    pub entrants: Vec<Entrant>,
    /// Every game.
    pub fixtures: Vec<Fixture>,
    /// The levels that each entrant plays alone. A round robin has none.
    pub levels: Vec<Level>,
}

/// One game of a tournament.
pub struct Fixture {
    /// What is played.
    pub setup: Setup,
    /// The seed that it was made with, if any.
    pub seed: Option<u32>,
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

impl Tournament {
    /// Everyone plays so many `games` against everyone. Each seed is played from both seats.
    pub fn round_robin(entrants: Vec<Entrant>, data: &MatchData, games: u32) -> Self {
        let count = entrants.len();
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
        let fixture = |(one, other): (usize, usize), game: u32| {
            let seed = data.seed.wrapping_add(game / 2);
            Fixture {
                setup: MatchData { seed, ..data.clone() }.into(),
                seed: Some(seed),
                seats: if game.is_multiple_of(2) { vec![one, other] } else { vec![other, one] },
                level: None,
            }
        };
        let fixtures = pairs.flat_map(|pair| (0..games).map(move |game| fixture(pair, game)));
        Self { fixtures: fixtures.collect(), entrants, levels: Vec::new() }
    }

    /// Everyone plays each of the `levels` alone, with each of the same `seeds`.
    pub fn over_levels(entrants: Vec<Entrant>, levels: Vec<Level>, seeds: Seeds) -> Self {
        let mut fixtures = Vec::new();
        for (index, level) in levels.iter().enumerate() {
            for seed in seeds.each() {
                let setup = Setup::from(reseeded(level, seed));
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

    /// Plays so many `jobs` at once, and calls `on_game` after each. Gives the scores of each
    /// fixture's seats, in the order of the fixtures.
    pub fn play(
        &self,
        terms: Terms,
        jobs: NonZero<usize>,
        on_game: impl Fn() + Sync,
    ) -> Vec<Vec<Score>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut played = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(fixture) = self.fixtures.get(index) else { return played };
                played.push((index, self.play_one(fixture, terms)));
                on_game();
            }
        };
        let mut played: Vec<_> = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (1..jobs.get().min(self.fixtures.len()))
                .flat_map(|_| thread::Builder::new().spawn_scoped(scope, work))
                .collect();
            let own = work();
            let theirs = helpers.into_iter().flat_map(|helper| {
                helper.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
            });
            theirs.chain(own).collect()
        });
        played.sort_by_key(|&(index, _)| index);
        played.into_iter().map(|(_, scores)| scores).collect()
    }

    fn play_one(&self, fixture: &Fixture, terms: Terms) -> Vec<Score> {
        let entrants = Vec::from_iter(fixture.seats.iter().map(|&index| &self.entrants[index]));
        let mut bout = Bout::start(&fixture.setup, &entrants, terms);
        // With at most two seats, a foul decides the game.
        while !bout.is_over() && bout.fouls().all(|foul| foul.is_none()) {
            bout.tick();
        }
        let finished = bout.finish();
        let (stars, points) =
            finished.outcome().map_or((0, 0), |it| (it.stars.count().into(), it.score));
        let seats = finished.run.players().seats();
        seats
            .map(|seat| Score {
                has_won: finished.has_won(seat),
                stars,
                points,
                foul: finished.fouls[seat.index()].clone(),
            })
            .collect()
    }
}
