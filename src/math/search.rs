//! Breadth-first search over a grid, which the Qt game's author proposed for its enemies.

use super::Vec2;
use std::collections::VecDeque;

const NEIGHBOURS: [Vec2; 4] =
    [Vec2::new(0, 1), Vec2::new(-1, 0), Vec2::new(1, 0), Vec2::new(0, -1)];

/// For each cell of a grid, how many steps it is from the nearest goal.
///
/// Searching outwards from the goals, once, gives every tank its route.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DistanceMap {
    size: Vec2,
    steps: Vec<Option<u16>>,
}

impl DistanceMap {
    /// Searches a grid of `size` cells from `goals`, through the cells that are `open`.
    pub fn search(
        size: Vec2,
        goals: impl IntoIterator<Item = Vec2>,
        open: impl Fn(Vec2) -> bool,
    ) -> Self {
        let mut map = Self { size, steps: vec![None; (size.x * size.y) as usize] };
        let mut frontier = VecDeque::new();
        for goal in goals {
            if let Some(index) = map.index(goal) {
                map.steps[index] = Some(0);
                frontier.push_back((goal, 0));
            }
        }
        while let Some((cell, steps)) = frontier.pop_front() {
            for next in NEIGHBOURS.map(|step| cell + step) {
                if let Some(index) = map.index(next)
                    && map.steps[index].is_none()
                    && open(next)
                {
                    map.steps[index] = Some(steps + 1);
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        map
    }

    /// The steps from `cell` to a goal; `None` if there is no way.
    pub fn distance(&self, cell: Vec2) -> Option<u16> {
        self.steps[self.index(cell)?]
    }

    /// Every cell that has a way to a goal, row by row, with its steps.
    pub fn reached(&self) -> impl Iterator<Item = (Vec2, u16)> {
        let cell = |index: i32| Vec2::new(index % self.size.x, index / self.size.x);
        (0..).zip(&self.steps).filter_map(move |(index, &steps)| Some((cell(index), steps?)))
    }

    /// The neighbour of `cell` that is one step nearer to a goal.
    fn next_cell(&self, cell: Vec2) -> Option<Vec2> {
        let nearer = self.distance(cell)?.checked_sub(1)?;
        NEIGHBOURS.map(|step| cell + step).into_iter().find(|&n| self.distance(n) == Some(nearer))
    }

    /// The cells from `cell` to a goal, both included.
    pub fn route(&self, cell: Vec2) -> impl Iterator<Item = Vec2> {
        std::iter::successors(self.distance(cell).map(|_| cell), |&cell| self.next_cell(cell))
    }

    fn index(&self, cell: Vec2) -> Option<usize> {
        let inside = (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y);
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_goes_round_a_wall_and_a_sealed_cell_has_none() {
        let rows = [".#.#.", ".#.#.", "...#."];
        let open = |cell: Vec2| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'.';
        let map = DistanceMap::search(Vec2::new(5, 3), [Vec2::ZERO], open);
        assert_eq!(map.route(Vec2::new(2, 0)).count(), 7);
        assert_eq!(map.distance(Vec2::new(4, 0)), None);
    }
}
