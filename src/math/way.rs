//! Whether a point can get somewhere among boxes. It needs no grid, so it misses no gap.
//!
//! The room is cut into upright strips at every side of an obstacle. The free parts of a strip are
//! boxes, and a flood passes from one to those beside it in the next strips.

use super::{Rect, Vec2};

/// Whether a point can move from one of `starts` into one of `goals`, within `room` and outside
/// all `obstacles`. It cannot pass between two that touch.
pub fn has_way(room: Rect, mut obstacles: Vec<Rect>, starts: &[Vec2], goals: &[Rect]) -> bool {
    obstacles.retain(|obstacle| obstacle.overlaps(room));
    obstacles.sort_by_key(|obstacle| obstacle.top);
    let sides = obstacles.iter().chain([&room]).flat_map(|rect| [rect.left, rect.right]);
    let mut cuts: Vec<i32> = sides.filter(|x| (room.left..=room.right).contains(x)).collect();
    cuts.sort_unstable();
    cuts.dedup();

    // The parts of each strip that the flood has not come to.
    let mut dry: Vec<Vec<Rect>> = Vec::new();
    let mut frontier: Vec<(usize, Rect)> = Vec::new();
    for (strip, sides) in cuts.windows(2).enumerate() {
        let mut parts = free_parts(Rect { left: sides[0], right: sides[1], ..room }, &obstacles);
        let has_start = |part: &mut Rect| starts.iter().any(|&at| part.nearest(at) == at);
        frontier.extend(parts.extract_if(.., has_start).map(|part| (strip, part)));
        dry.push(parts);
    }
    while let Some((strip, part)) = frontier.pop() {
        if goals.iter().any(|goal| goal.overlaps(part)) {
            return true;
        }
        let neighbours = [strip.checked_sub(1), Some(strip + 1).filter(|&next| next < dry.len())];
        for next in neighbours.into_iter().flatten() {
            let is_beside = |other: &mut Rect| other.top < part.bottom && part.top < other.bottom;
            frontier.extend(dry[next].extract_if(.., is_beside).map(|other| (next, other)));
        }
    }
    false
}

/// What `obstacles`, which are sorted by their tops, leave of `strip`.
fn free_parts(strip: Rect, obstacles: &[Rect]) -> Vec<Rect> {
    let mut parts = Vec::new();
    let mut top = strip.top;
    for obstacle in obstacles.iter().filter(|obstacle| obstacle.overlaps(strip)) {
        if obstacle.top > top {
            parts.push(Rect { top, bottom: obstacle.top, ..strip });
        }
        top = top.max(obstacle.bottom);
    }
    if top < strip.bottom {
        parts.push(Rect { top, ..strip });
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{DistanceMap, Rng};

    #[test]
    fn it_agrees_with_a_search_of_every_cell() {
        const SIDE: i32 = 12;
        let (mut rng, mut found) = (Rng::new(1), 0);
        // A cell is two units wide, so that its middle is a whole point.
        let middle = |cell: Vec2| cell * 2 + Vec2::new(1, 1);
        for _ in 0..2000 {
            let mut cell = || Vec2::new(rng.between(0, SIDE - 1), rng.between(0, SIDE - 1));
            let (start, goal) = (cell(), cell());
            let corners = [(); 12].map(|()| (cell(), cell()));
            let mut obstacles = corners
                .map(|(at, size)| {
                    let size = Vec2::new(size.x % 4 + 1, size.y % 4 + 1);
                    Rect::between(at * 2, (at + size) * 2)
                })
                .to_vec();
            obstacles.retain(|obstacle| !obstacle.contains(middle(start)));
            let is_open = |cell| obstacles.iter().all(|obstacle| !obstacle.contains(middle(cell)));
            let expected = DistanceMap::search(Vec2::new(SIDE, SIDE), [start], is_open);
            let room = Rect::new(0, 0, 2 * SIDE, 2 * SIDE);
            let is_found = has_way(
                room,
                obstacles.clone(),
                &[middle(start)],
                &[Rect::around(middle(goal), 1)],
            );
            assert_eq!(is_found, expected.distance(goal).is_some(), "{obstacles:?}");
            found += u32::from(is_found);
        }
        assert!((400..1600).contains(&found), "{found}");
    }
}
