//! The standings of a tournament, and how sure each rank is.
//!
//! A few games say little. Each share of wins gets Wilson's 95% interval, and an entrant is surely
//! ahead of another only if their intervals do not meet.

use super::{Score, Tournament};
use crate::program::Foul;
use std::cmp::Reverse;

/// So many standard deviations either way hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// One row for each entrant, the best first. Equals keep the order in which they were entered.
pub struct Table {
    /// The rows.
    pub rows: Vec<Row>,
}

/// How one entrant did.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// An index of the tournament's entrants.
    pub entrant: usize,
    /// From 1. Equals share one.
    pub rank: usize,
    /// The best and the worst rank that more games might give it.
    pub rank_range: [usize; 2],
    /// The games that it played.
    pub games: u32,
    /// Those that it won.
    pub wins: u32,
    /// Its wins in each of the tournament's levels.
    pub wins_by_level: Vec<u32>,
    /// Its stars in all levels.
    pub stars: u32,
    /// Its points in all levels.
    pub points: u64,
    /// The games that it lost by a foul.
    pub fouls: u32,
    /// The first of those, with the index of its fixture.
    pub first_foul: Option<(usize, Foul)>,
}

impl Table {
    /// From the `scores` of each fixture of `tournament`.
    pub fn of(tournament: &Tournament, scores: Vec<Vec<Score>>) -> Self {
        let wins_by_level = vec![0; tournament.levels.len()];
        let row = |entrant| Row { entrant, wins_by_level: wins_by_level.clone(), ..Row::default() };
        let mut rows: Vec<Row> = (0..tournament.entrants.len()).map(row).collect();
        for (index, (fixture, scores)) in tournament.fixtures.iter().zip(scores).enumerate() {
            for (&entrant, score) in fixture.seats.iter().zip(scores) {
                rows[entrant].add(score, index, fixture.level);
            }
        }
        Self::ranking(rows)
    }

    fn ranking(mut rows: Vec<Row>) -> Self {
        rows.sort_by_key(|row| Reverse(row.merit()));
        let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
        let ranked = |row: &Row| Row {
            rank: 1 + count(&|other| other.merit() > row.merit()),
            rank_range: [
                1 + count(&|other| other.is_surely_ahead_of(row)),
                rows.len() - count(&|other| row.is_surely_ahead_of(other)),
            ],
            ..row.clone()
        };
        Self { rows: rows.iter().map(ranked).collect() }
    }
}

impl Row {
    fn add(&mut self, score: Score, fixture: usize, level: Option<usize>) {
        self.games += 1;
        self.wins += u32::from(score.has_won);
        if let Some(level) = level {
            self.wins_by_level[level] += u32::from(score.has_won);
        }
        self.stars += score.stars;
        self.points += u64::from(score.points);
        if let Some(foul) = score.foul {
            self.fouls += 1;
            self.first_foul.get_or_insert((fixture, foul));
        }
    }

    fn merit(&self) -> (u32, u32, u64) {
        (self.wins, self.stars, self.points)
    }

    fn is_surely_ahead_of(&self, other: &Self) -> bool {
        self.interval()[0] > other.interval()[1]
    }

    /// Where its true share of wins lies, with 95% confidence.
    fn interval(&self) -> [f64; 2] {
        let (wins, games) = (f64::from(self.wins), f64::from(self.games));
        let middle = wins + Z * Z / 2.0;
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        [middle - spread, middle + spread].map(|end| end / (games + Z * Z))
    }

    /// The same in whole percent.
    pub fn percent_range(&self) -> [u32; 2] {
        self.interval().map(|share| (100.0 * share).round() as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(wins: &[u32], games: u32) -> Vec<Row> {
        let row = |(entrant, &wins)| Row { entrant, wins, games, ..Row::default() };
        Table::ranking(wins.iter().enumerate().map(row).collect()).rows
    }

    #[test]
    fn the_intervals_are_wilsons() {
        let ranges = Vec::from_iter(table(&[10, 8, 5, 0], 10).iter().map(Row::percent_range));
        assert_eq!(ranges, [[72, 100], [49, 94], [24, 76], [0, 28]]);
    }

    #[test]
    fn a_rank_is_sure_only_after_enough_games() {
        let ranks = |rows: Vec<Row>| {
            Vec::from_iter(rows.iter().map(|row| (row.entrant, row.rank, row.rank_range)))
        };
        assert_eq!(ranks(table(&[0, 2], 2)), [(1, 1, [1, 2]), (0, 2, [1, 2])]);
        assert_eq!(
            ranks(table(&[50, 5, 95, 50], 100)),
            [(2, 1, [1, 1]), (0, 2, [2, 3]), (3, 2, [2, 3]), (1, 4, [4, 4])]
        );
    }
}
