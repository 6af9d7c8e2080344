//! Who plays what in a tournament, and playing it on several cores.

use super::{Bout, Entrant, Finished, Terms, reseeded};
use crate::game::Stars;
use crate::lang::Lang;
use crate::program::{Breakdown, Foul};
use crate::run::{Level, Mode, Setup};
use crate::seat::Seat;
use crate::versus::MatchData;
use std::collections::{BTreeMap, VecDeque};
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// What a game is worth at best: a level with every star, a won stage or a won match.
pub const FULL_MARKS: u32 = Stars::THREE.count() as u32;

/// Games to be played. Each depends only on its own seed, so their order makes no difference.
pub struct Tournament {
    /// Who takes part.
    pub entrants: Vec<Entrant>,
    /// Every game. All entrants take turns, so that the first games alone make a fair table too.
    pub fixtures: Vec<Fixture>,
    /// What each is measured on.
    pub trial: Trial,
}

/// What the entrants of a tournament are measured on.
pub enum Trial {
    /// Matches against each other.
    EachOther,
    /// These levels, which each plays alone.
    Levels(Vec<Level>),
    /// Matches against the last so many entrants, who get no rank themselves.
    Opponents(usize),
}

/// One game of a tournament.
pub struct Fixture {
    /// What is played.
    pub setup: Setup,
    /// The seed that it was made with.
    pub seed: u32,
    /// Who has each seat, as an index of the entrants.
    pub seats: Vec<usize>,
    /// Which of the levels or of the opponents it is.
    pub column: Option<usize>,
}

/// The scores of each game that has been played, by the index of its fixture.
pub type Scores = BTreeMap<usize, Vec<Score>>;

/// What one seat made of one game.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Score {
    /// Whether it won.
    pub has_won: bool,
    /// The stars of a level. A won stage has them all.
    pub stars: u32,
    /// The points of a level or a stage.
    pub points: u32,
    /// How the game ended, in English and in Chinese.
    pub ending: [String; 2],
    /// Why it was put out, if it was.
    pub foul: Option<Foul>,
}

impl Score {
    /// That of each seat of a `finished` game.
    pub fn of_each(finished: &Finished) -> Vec<Self> {
        let (stars, points) =
            finished.outcome().map_or((0, 0), |it| (it.stars.count().into(), it.score));
        let is_a_stage = finished.run.setup().mode() == Mode::Classic;
        let score = |seat: Seat| Self {
            has_won: finished.has_won(seat),
            stars: if is_a_stage && finished.has_won(seat) { FULL_MARKS } else { stars },
            points,
            ending: [Lang::En, Lang::Zh].map(|lang| finished.ending_words(lang)),
            foul: finished.fouls[seat.index()].clone(),
        };
        finished.run.players().seats().map(score).collect()
    }
}

impl Fixture {
    /// The match of this number, from 0, between `one` and `other`. Each seed is played from both seats.
    fn of_a_match(data: &MatchData, [one, other]: [usize; 2], game: u32) -> Self {
        let seed = data.seed.wrapping_add(game / 2);
        Self {
            setup: MatchData { seed, ..data.clone() }.into(),
            seed,
            seats: if game.is_multiple_of(2) { vec![one, other] } else { vec![other, one] },
            column: None,
        }
    }
}

impl Tournament {
    /// Everyone plays so many `games` against everyone.
    pub fn round_robin(entrants: Vec<Entrant>, data: &MatchData, games: u32) -> Self {
        let count = entrants.len();
        let at_distance = |gap| (gap..count).map(move |other| [other - gap, other]);
        let pairs = Vec::from_iter((1..count).flat_map(at_distance));
        let round = |game| pairs.iter().map(move |&pair| Fixture::of_a_match(data, pair, game));
        Self { fixtures: (0..games).flat_map(round).collect(), entrants, trial: Trial::EachOther }
    }

    /// Everyone plays so many `games` against each of the `opponents`.
    pub fn against(
        mut entrants: Vec<Entrant>,
        opponents: &[Entrant],
        data: &MatchData,
        games: u32,
    ) -> Self {
        let (ranked, mut fixtures) = (entrants.len(), Vec::new());
        for column in 0..opponents.len() {
            for game in 0..games {
                fixtures.extend((0..ranked).map(|entrant| Fixture {
                    column: Some(column),
                    ..Fixture::of_a_match(data, [entrant, ranked + column], game)
                }));
            }
        }
        entrants.extend_from_slice(opponents);
        Self { entrants, fixtures, trial: Trial::Opponents(opponents.len()) }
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
                    column: Some(index),
                }));
            }
        }
        Self { entrants, fixtures, trial: Trial::Levels(levels) }
    }

    /// The entrants who get a rank.
    pub fn ranked(&self) -> &[Entrant] {
        let opponents = if let Trial::Opponents(count) = self.trial { count } else { 0 };
        &self.entrants[..self.entrants.len() - opponents]
    }

    /// Whether it is of levels, and not of matches.
    pub const fn has_levels(&self) -> bool {
        matches!(self.trial, Trial::Levels(_))
    }

    /// The name in `lang` of each level or opponent.
    pub fn columns(&self, lang: Lang) -> Vec<String> {
        match &self.trial {
            Trial::Levels(levels) => {
                levels.iter().map(|it| lang.pick(it.names()).to_owned()).collect()
            }
            _ => self.entrants[self.ranked().len()..].iter().map(Entrant::printed_name).collect(),
        }
    }

    /// Plays the fixtures of these `indices`, so many `jobs` at once. `on_game` gets each index
    /// with how its game came out.
    ///
    /// A job that the computer fails, as by too many open files or too little memory, leaves its
    /// game to the others. Only a game that fails when it is played alone ends the tournament.
    pub fn play(
        &self,
        indices: Vec<usize>,
        terms: Terms,
        jobs: NonZero<usize>,
        on_game: impl Fn(usize, Finished) + Sync,
    ) -> Result<(), Breakdown> {
        let threads = jobs.get().min(indices.len());
        let unplayed = Mutex::new(VecDeque::from(indices));
        let queue = || unplayed.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || queue().pop_front();
        let had_a_kill =
            |game: &Finished| game.fouls.iter().flatten().any(|it| it.offence.is_a_kill());
        let job = || {
            while let Some(index) = next() {
                match self.play_one(&self.fixtures[index], terms) {
                    Ok(game) if !had_a_kill(&game) => on_game(index, game),
                    _ => return queue().push_front(index),
                }
            }
        };
        if threads > 1 {
            thread::scope(|scope| {
                for _ in 0..threads {
                    thread::Builder::new().spawn_scoped(scope, job).ok();
                }
            });
        }
        while let Some(index) = next() {
            on_game(index, self.play_one(&self.fixtures[index], terms)?);
        }
        Ok(())
    }

    fn play_one(&self, fixture: &Fixture, terms: Terms) -> Result<Finished, Breakdown> {
        let entrants = Vec::from_iter(fixture.seats.iter().map(|&index| &self.entrants[index]));
        let mut bout = Bout::start(&fixture.setup, &entrants, terms)?;
        // With at most two seats, a foul decides the game.
        while !bout.is_over() && bout.fouls().all(|foul| foul.is_none()) {
            bout.tick()?;
        }
        Ok(bout.finish())
    }
}
