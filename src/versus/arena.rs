//! The walls of one round, and where its tanks start.

use crate::game::{LevelData, RouteMap, Tank, Walls};
use crate::math::{Rect, Rng, SUBPIXELS, Vec2};
use crate::seat::Players;
use std::iter::empty;

/// The spacing of the places that a tank may start at, or a pick-up lie on.
const SPACING: i32 = 20 * SUBPIXELS;

/// In subpixels.
#[derive(Clone, Debug, Hash)]
pub struct Arena {
    /// All of them stand.
    pub walls: Walls,
    /// One for each tank. Neighbours in the list are partners in a match of teams.
    pub starts: Vec<Vec2>,
}

impl Arena {
    /// The walls of `level`, with the starts as far from each other as can be. They are on the
    /// largest open ground that any of its tanks stands on. `None` if that has too little room.
    pub fn of_level(level: &LevelData, players: Players) -> Option<Self> {
        let walls = walls_without_tanks(level);
        let mut grounds: Vec<RouteMap> = Vec::new();
        for at in level.tank_boxes().map(|(_, hull)| hull.center().to_subpixels()) {
            if grounds.iter().all(|ground| ground.distance(at).is_none()) {
                grounds.push(ways_to(&walls, &[at]));
            }
        }
        let largest = grounds.iter().max_by_key(|ground| ground.places().count())?;
        let furthest = |ways: &RouteMap| Some(ways.places().max_by_key(|&(_, steps)| steps)?.0);
        let mut starts = vec![furthest(largest)?];
        while starts.len() < players.count() {
            let next = furthest(&ways_to(&walls, &starts))?;
            let room = Rect::around(next, 2 * Tank::SIDE * SUBPIXELS);
            if starts.iter().any(|&start| room.contains(start)) {
                return None;
            }
            starts.push(next);
        }
        // The first two are furthest apart, and so must not be partners.
        if let [_, second, third, ..] = &mut starts[..] {
            std::mem::swap(second, third);
        }
        Some(Self { walls, starts })
    }

    /// The walls of `level`, whose first four tanks mark the starts, in order round the arena.
    /// `None` if it has fewer.
    pub fn made_as(level: &LevelData) -> Option<Self> {
        let marks = level.tank_boxes().map(|(_, hull)| hull.center().to_subpixels());
        let starts = Vec::from_iter(marks.take(Players::MOST));
        (starts.len() == Players::MOST).then(|| Self { walls: walls_without_tanks(level), starts })
    }

    /// Such an arena, with its starts drawn for so many `players`. Two start opposite each other.
    pub(super) fn with_starts_for(&self, players: Players, rng: &mut Rng) -> Self {
        let gap = if players == Players::Two { 2 } else { 1 };
        let round_the_arena = self.starts.iter().copied().cycle();
        let first = rng.below(Players::MOST as u32) as usize;
        let starts = round_the_arena.skip(first).step_by(gap).take(players.count()).collect();
        Self { walls: self.walls.clone(), starts }
    }
}

/// The level's own tanks are not in a match, and so hold no plate down.
fn walls_without_tanks(level: &LevelData) -> Walls {
    let mut walls = Walls::new(level);
    walls.work_moving_parts(empty(), empty(), empty(), &mut Vec::new());
    walls
}

/// The ways for a tank to the nearest of `goals`.
pub(super) fn ways_to(walls: &Walls, goals: &[Vec2]) -> RouteMap {
    RouteMap::new(walls, [], Tank::SIDE, SPACING, goals)
}
