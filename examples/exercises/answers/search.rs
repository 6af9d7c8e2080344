//! Answer 4: a queue hands out places nearest first, so the first way to a place is the shortest.

use std::collections::VecDeque;
use tank_battle::classic::{Direction, Tiles};
use tank_battle::math::Vec2;

const SIDE: usize = Tiles::SIDE - 1;

pub fn distances(tiles: &Tiles, goal: Vec2) -> [[Option<u16>; SIDE]; SIDE] {
    let mut steps = [[None; SIDE]; SIDE];
    steps[goal.y as usize][goal.x as usize] = Some(0);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((place, so_far)) = queue.pop_front() {
        for next in Direction::ALL.map(|way| place + way.step()) {
            // No place off the map can be cleared, so the indices are in range.
            if tiles.can_be_cleared(next) && steps[next.y as usize][next.x as usize].is_none() {
                steps[next.y as usize][next.x as usize] = Some(so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    steps
}
