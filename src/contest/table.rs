//! The standings of a tournament, and how sure each rank is.
//!
//! Matches are ranked by wins, and levels by stars: one star wins a level, even for a tank that is
//! then destroyed. A few games say little. So each share of wins or stars gets Wilson's 95% interval,
//! and an entrant is surely ahead of another only if their intervals do not meet.

use super::{FULL_MARKS, Score, Scores, Tournament};
use crate::lang::Lang;
use crate::program::Foul;
use std::cmp::Ordering;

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
    /// How it did in each of the tournament's levels, or against each of its opponents.
    pub cells: Vec<Cell>,
    /// Its stars in all levels.
    pub stars: u32,
    /// What it is ranked by: its stars, and full marks for each match that it won.
    pub marks: u32,
    /// Its points in all levels.
    pub points: u64,
    /// The games that it lost by a foul.
    pub fouls: u32,
    /// The first of those, with the index of its fixture.
    pub first_foul: Option<(usize, Foul)>,
}

/// How one entrant did in one level, or against one opponent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    /// The games that it played.
    pub games: u32,
    /// Those that it won.
    pub wins: u32,
    /// Its stars, and full marks for each match that it won.
    pub marks: u32,
}

impl Table {
    /// From the `scores` of those fixtures of `tournament` that were played, by their index.
    pub fn of(tournament: &Tournament, scores: &Scores) -> Self {
        let cells = vec![Cell::default(); tournament.columns(Lang::En).len()];
        let row = |entrant| Row { entrant, cells: cells.clone(), ..Row::default() };
        let mut rows: Vec<Row> = (0..tournament.entrants.len()).map(row).collect();
        for (&index, scores) in scores {
            let fixture = &tournament.fixtures[index];
            for (&entrant, score) in fixture.seats.iter().zip(scores) {
                rows[entrant].add(score.clone(), index, fixture.column);
            }
        }
        rows.truncate(tournament.ranked().len());
        Self::ranking(rows)
    }

    fn ranking(mut rows: Vec<Row>) -> Self {
        rows.sort_by(|one, other| {
            other.merit().partial_cmp(&one.merit()).unwrap_or(Ordering::Equal)
        });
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
    fn add(&mut self, score: Score, fixture: usize, column: Option<usize>) {
        self.games += 1;
        self.wins += u32::from(score.has_won);
        self.stars += score.stars;
        // Only a match is won without a star.
        let marks = if score.has_won && score.stars == 0 { FULL_MARKS } else { score.stars };
        self.marks += marks;
        if let Some(cell) = column.map(|column| &mut self.cells[column]) {
            cell.games += 1;
            cell.wins += u32::from(score.has_won);
            cell.marks += marks;
        }
        self.points += u64::from(score.points);
        if let Some(foul) = score.foul {
            self.fouls += 1;
            self.first_foul.get_or_insert((fixture, foul));
        }
    }

    /// For each game, since a tournament that is stopped has given some a game more than others.
    fn merit(&self) -> [f64; 3] {
        let sums = [f64::from(self.marks), f64::from(self.wins), self.points as f64];
        sums.map(|sum| sum / f64::from(self.games.max(1)))
    }

    fn is_surely_ahead_of(&self, other: &Self) -> bool {
        let interval = |row: &Self| row.interval(f64::from(row.marks) / f64::from(FULL_MARKS));
        interval(self)[0] > interval(other)[1]
    }

    /// Where the true share of its games lies, with 95% confidence, if it was seen in so many `wins`.
    fn interval(&self, wins: f64) -> [f64; 2] {
        let games = f64::from(self.games);
        let middle = wins + Z * Z / 2.0;
        let spread = Z * (wins * (games - wins) / games.max(1.0) + Z * Z / 4.0).sqrt();
        [middle - spread, middle + spread].map(|end| end / (games + Z * Z))
    }

    /// Where its true share of wins lies, in whole percent.
    pub fn percent_range(&self) -> [u32; 2] {
        self.interval(self.wins.into()).map(|share| (100.0 * share).round() as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(wins: &[u32], games: u32) -> Vec<Row> {
        let row = |(entrant, &wins)| Row {
            entrant,
            wins,
            marks: wins * FULL_MARKS,
            games,
            ..Row::default()
        };
        Table::ranking(wins.iter().enumerate().map(row).collect()).rows
    }

    #[test]
    fn the_intervals_are_wilsons() {
        let ranges = Vec::from_iter(table(&[10, 8, 5, 0], 10).iter().map(Row::percent_range));
        assert_eq!(ranges, [[72, 100], [49, 94], [24, 76], [0, 28]]);
    }

    /// An entrant with so many stars in each of its games. `None` is a match that it won.
    fn row_of(entrant: usize, games: &[Option<u32>]) -> Row {
        let mut row = Row { entrant, ..Row::default() };
        for &stars in games {
            let (has_won, stars) = (stars != Some(0), stars.unwrap_or(0));
            row.add(Score { has_won, stars, ..Score::default() }, 0, None);
        }
        row
    }

    #[test]
    fn levels_rank_by_the_stars_of_a_game_and_a_win_without_stars_is_worth_three() {
        let rows = vec![
            row_of(0, &[]),
            row_of(1, &[Some(1), Some(1), Some(1)]),
            row_of(2, &[Some(3), Some(1), Some(0)]),
            row_of(3, &[None, Some(2), Some(0)]),
            row_of(4, &[Some(2)]),
        ];
        let rows = Table::ranking(rows).rows;
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row.entrant)), [4, 3, 2, 1, 0]);
        assert_eq!((rows[4].percent_range(), rows[4].rank_range), ([0, 100], [1, 5]));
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
