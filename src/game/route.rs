//! The way for a tank round the walls to one place. Hunters and the bots drive by it.

use super::{Direction, Walls};
use crate::math::{DistanceMap, Rect, SUBPIXELS, Vec2};

/// A tank this near to a line of the grid is on it. Steering eases it past the rest.
const SLACK: i32 = 2 * SUBPIXELS;

/// A grid of the places where a tank can stand, each with its distance from a goal.
#[derive(Debug, Hash)]
pub struct RouteMap {
    /// From the tank's centre to its side.
    half_tank: i32,
    spacing: i32,
    distances: DistanceMap,
}

impl RouteMap {
    /// The ways to the nearest of `goals` round the walls and the `parked` hulls, for a tank of
    /// this `side` in pixels, on a grid of this `spacing`.
    pub fn new(
        walls: &Walls,
        parked: impl IntoIterator<Item = Rect>,
        side: i32,
        spacing: i32,
        goals: &[Vec2],
    ) -> Self {
        let half_tank = side / 2 * SUBPIXELS;
        let room = walls.arena().grown(-half_tank);
        let size = Vec2::new(room.right / spacing + 1, room.bottom / spacing + 1);
        let mut blocked = vec![false; (size.x * size.y) as usize];
        // The lines of the grid that lie strictly between `low` and `high`.
        let between = |low: i32, high: i32, lines: i32| {
            let line = |at: i32| (at.div_euclid(spacing) + 1).clamp(0, lines) as usize;
            line(low)..line(high - 1)
        };
        for block in walls.standing().map(|wall| wall.rect).chain(parked) {
            let Rect { left, top, right, bottom } = block.grown(half_tank);
            for row in between(top, bottom, size.y) {
                if let Some(cells) =
                    blocked[row * size.x as usize..].get_mut(between(left, right, size.x))
                {
                    cells.fill(true);
                }
            }
        }
        let open = |cell: Vec2| {
            let place = Rect::around(cell * spacing, 0);
            room.encloses(place) && !blocked[(cell.y * size.x + cell.x) as usize]
        };
        let nearest_open = |&goal: &Vec2| {
            let corner = Vec2::new(goal.x / spacing, goal.y / spacing);
            let around = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| corner + Vec2::new(x, y));
            let around = around.into_iter().filter(|&cell| open(cell));
            around.min_by_key(|&cell| (cell * spacing - goal).length())
        };
        let distances = DistanceMap::search(size, goals.iter().filter_map(nearest_open), open);
        Self { half_tank, spacing, distances }
    }

    /// Every place that has a way to a goal, with the steps of that way.
    pub fn places(&self) -> impl Iterator<Item = (Vec2, u16)> {
        self.distances.reached().map(|(cell, steps)| (cell * self.spacing, steps))
    }

    /// The length of the way from the grid's nearest place to `at`; `None` if there is no way.
    pub fn distance(&self, at: Vec2) -> Option<i32> {
        Some(i32::from(self.distances.distance(self.cell_at(at))?) * self.spacing)
    }

    /// The way that a tank at `at` should drive; `None` at the goal or where no way leads to it.
    pub fn direction(&self, at: Vec2, walls: &Walls) -> Option<Direction> {
        let step = self.next_place(at, walls)? - at;
        let sign = |part: i32| if part.abs() > SLACK { part.signum() } else { 0 };
        Direction::nearest(Vec2::new(sign(step.x), sign(step.y)))
    }

    /// The places from `at` to the goal; empty if there is no way.
    pub fn route(&self, at: Vec2, walls: &Walls) -> Vec<Vec2> {
        let next = |&at: &Vec2| self.next_place(at, walls).filter(|&next| next != at);
        std::iter::successors(next(&at).map(|_| at), next).collect()
    }

    /// Of the nine places round `at`, the nearest to the goal that a tank can drive straight to.
    fn next_place(&self, at: Vec2, walls: &Walls) -> Option<Vec2> {
        let middle = self.cell_at(at);
        let mut best = None;
        for cell in (0..9).map(|index| middle + Vec2::new(index % 3 - 1, index / 3 - 1)) {
            let place = cell * self.spacing;
            if let Some(distance) = self.distances.distance(cell)
                && best.is_none_or(|(least, _)| distance < least)
                && walls.has_room_for(Rect::between(at, place).grown(self.half_tank - SLACK))
            {
                best = Some((distance, place));
            }
        }
        best.map(|(_, place)| place)
    }

    fn cell_at(&self, at: Vec2) -> Vec2 {
        let nearest = |part: i32| (part + self.spacing / 2) / self.spacing;
        Vec2::new(nearest(at.x), nearest(at.y))
    }
}
