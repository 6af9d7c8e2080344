//! A new maze for each round.
//!
//! It is fair because it is symmetric: every start sees the same maze. All walls of a grid stand at
//! first, and are knocked out, each with its mirror images, until every cell can be reached.

use super::{Arena, Fighter};
use crate::game::{LevelData, PLAYER_BULLET_SPEED, Shot, Tank, WallData, WallKind, Walls};
use crate::math::{Angle, Rect, Rng, SUBPIXELS, Vec2};
use crate::seat::Players;

pub(super) const CELLS: Vec2 = Vec2::new(8, 5);
/// The size of a cell, and half the thickness of a wall, in pixels.
pub(super) const CELL: Vec2 =
    Vec2::new(LevelData::USUAL_SIZE.x / CELLS.x, LevelData::USUAL_SIZE.y / CELLS.y);
const HALF_WALL: i32 = 12;
/// Of the walls that could stay, so many in a hundred go as well, which makes loops.
const OPENED: u32 = 30;
const FEWEST_LOOPS: usize = 4;
/// No bullet flies for longer, in ticks.
const WHOLE_FLIGHT: i32 = 1500;

/// The wall between two cells, the lesser first.
pub(super) type Side = [Vec2; 2];

impl Arena {
    /// A maze with loops, in which no shot from a start can reach another start.
    pub fn maze(players: Players, rng: &mut Rng) -> Self {
        Self::maze_built_by(players, rng, |standing, _| Some(level_of(standing)))
    }

    /// The same, if `build` makes its level from the sides that stand. That may turn them down.
    pub(super) fn maze_built_by(
        players: Players,
        rng: &mut Rng,
        mut build: impl FnMut(&[Side], &mut Rng) -> Option<LevelData>,
    ) -> Self {
        loop {
            let standing = standing_sides(players, rng);
            // A maze without loops has one opening fewer than it has cells.
            let loops = all_sides().count() - standing.len() - (CELLS.x * CELLS.y - 1) as usize;
            if loops >= FEWEST_LOOPS
                && let Some(level) = build(&standing, rng)
            {
                let corners = images(Vec2::ZERO, players).into_iter().take(players.count());
                let starts = corners.map(|cell| middle(cell).to_subpixels()).collect();
                let arena = Self { walls: Walls::new(&level), starts };
                if !arena.has_deadly_first_shot() {
                    return arena;
                }
            }
        }
    }

    /// Whether a shot from one start can reach another. By symmetry it is enough to try the first.
    fn has_deadly_first_shot(&self) -> bool {
        let corners = images(Vec2::ZERO, Players::ALL[self.starts.len() - 1]);
        // A little larger than a tank, since a path's corners are rounded.
        let target = |&cell: &Vec2| {
            Rect::around(middle(cell).to_subpixels(), (Tank::SIDE / 2 + 2) * SUBPIXELS)
        };
        let targets: Vec<Rect> = corners[1..].iter().map(target).collect();
        // Multiplying by an odd number tries every angle once, in a scattered order. That finds a
        // wide gap sooner than going round step by step.
        (0..Angle::FULL_TURN).map(|index| Angle::new(index * 1565)).any(|aim| {
            let shot = Shot {
                from: self.starts[0],
                aim,
                speed: PLAYER_BULLET_SPEED,
                bounces: Fighter::BOUNCES,
            };
            let path = shot.path(&self.walls, WHOLE_FLIGHT);
            targets.iter().any(|&target| path.distance_to(target).is_some())
        })
    }
}

/// `cell` and the cells that must be like it: its opposite for two tanks, and else its mirror
/// images, in order round the arena.
fn images(cell: Vec2, players: Players) -> Vec<Vec2> {
    let opposite = CELLS - Vec2::new(1, 1) - cell;
    match players {
        Players::One | Players::Two => vec![cell, opposite],
        _ => vec![cell, Vec2::new(cell.x, opposite.y), opposite, Vec2::new(opposite.x, cell.y)],
    }
}

/// A side and those that must be like it, each once.
pub(super) fn with_images([cell, next]: Side, players: Players) -> Vec<Side> {
    let pairs = images(cell, players).into_iter().zip(images(next, players));
    let mut sides: Vec<Side> = pairs.map(|(one, other)| [one.min(other), one.max(other)]).collect();
    sides.sort();
    sides.dedup();
    sides
}

fn all_sides() -> impl Iterator<Item = Side> {
    let cells = (0..CELLS.x * CELLS.y).map(|index| Vec2::new(index % CELLS.x, index / CELLS.x));
    let sides =
        cells.flat_map(|cell| [[cell, cell + Vec2::new(1, 0)], [cell, cell + Vec2::new(0, 1)]]);
    sides.filter(|[_, next]| next.x < CELLS.x && next.y < CELLS.y)
}

/// Kruskal's method, with each side and its images as one.
fn standing_sides(players: Players, rng: &mut Rng) -> Vec<Side> {
    let mut groups: Vec<Vec<Side>> = all_sides().map(|side| with_images(side, players)).collect();
    groups.sort();
    groups.dedup();
    rng.shuffle(&mut groups);

    // Cells that have a way between them have the same number.
    let mut rooms: Vec<i32> = (0..CELLS.x * CELLS.y).collect();
    let rooms_of =
        |rooms: &[i32], side: Side| side.map(|cell| rooms[(cell.y * CELLS.x + cell.x) as usize]);
    let mut standing = Vec::new();
    for group in groups {
        let [one, other] = rooms_of(&rooms, group[0]);
        if one == other && !rng.chance(OPENED) {
            standing.extend(group);
            continue;
        }
        for side in group {
            let [kept, joined] = rooms_of(&rooms, side);
            rooms.iter_mut().filter(|room| **room == joined).for_each(|room| *room = kept);
        }
    }
    standing
}

/// In pixels.
fn middle(cell: Vec2) -> Vec2 {
    Vec2::new(CELL.x / 2, CELL.y / 2) + cell.times(CELL)
}

/// A level with a solid wall for each of `sides`, in their order.
pub(super) fn level_of(sides: &[Side]) -> LevelData {
    LevelData { walls: sides.iter().copied().map(wall).collect(), ..LevelData::default() }
}

fn wall([cell, next]: Side) -> WallData {
    let line = Rect::between(next.times(CELL), (cell + Vec2::new(1, 1)).times(CELL));
    WallData { rect: line.grown(HALF_WALL), kind: WallKind::Solid }
}
