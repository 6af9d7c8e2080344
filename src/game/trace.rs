//! Where a bullet goes. Bullets, the aim line, enemies and the bot all ask [`trace`].
//!
//! A bullet is treated as a point, and every wall is grown by its radius instead. Grown walls
//! overlap where they meet, so there is no seam to slip through.

use super::wall::CELL;
use super::{Bullet, Wall, WallKind, Walls, limits};
use crate::math::{Fraction, Rect, Vec2};
use arrayvec::ArrayVec;

/// A start, every bounce and an end.
const MOST_POINTS: usize = limits::BOUNCES as usize + 2;

/// A stretch of a bullet's flight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    points: ArrayVec<Vec2, MOST_POINTS>,
    /// What the bullet does at the last point.
    pub end: PathEnd,
}

/// How a stretch of flight ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathEnd {
    /// The bullet flies on, with this velocity.
    Flying(Vec2),
    /// It met a wall with no bounce left.
    Spent,
    /// It met this crate.
    Crate(Wall),
}

impl Path {
    /// The start, each bounce and the end.
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// Where it bounces.
    pub fn bounces(&self) -> &[Vec2] {
        &self.points[1..self.points.len() - 1]
    }

    /// Where it ends.
    pub fn last(&self) -> Vec2 {
        self.points[self.points.len() - 1]
    }

    /// Each straight piece, as its start and its step.
    pub fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points.windows(2).map(|pair| (pair[0], pair[1] - pair[0]))
    }

    /// How far the bullet flies before it touches `hull`, if it does.
    pub fn distance_to(&self, hull: Rect) -> Option<i32> {
        let target = hull.grown(Bullet::RADIUS);
        let (leg, last) = self
            .legs()
            .enumerate()
            .find_map(|(leg, (from, step))| Some((leg, step.part(target.entry(from, step)?))))?;
        Some(self.legs().take(leg).map(|(_, step)| step.length()).sum::<i32>() + last.length())
    }
}

/// Follows a bullet from `from` for so many `ticks` at `velocity`, with so many `bounces` left.
pub fn trace(walls: &Walls, from: Vec2, mut velocity: Vec2, ticks: i32, bounces: u8) -> Path {
    let bounces = usize::from(bounces.min(limits::BOUNCES));
    let mut points = ArrayVec::from_iter([from]);
    let (mut at, mut rest) = (from, velocity * ticks);
    let end = loop {
        let Some((part, wall)) = first_contact(walls, at, rest) else {
            points.push(at + rest);
            break PathEnd::Flying(velocity);
        };
        let flown = rest.part(part);
        at += flown;
        points.push(at);
        if let Some(wall) = wall.filter(|wall| wall.kind == WallKind::Crate) {
            break PathEnd::Crate(wall);
        }
        if points.len() - 2 == bounces {
            break PathEnd::Spent;
        }
        let mirror = mirror_at(walls, at, rest.signum());
        let reflect = |step: Vec2| Vec2::new(step.x * mirror.x, step.y * mirror.y);
        (rest, velocity) = (reflect(rest - flown), reflect(velocity));
    };
    Path { points, end }
}

/// How far along `step` a bullet first meets something, and the wall unless that is the edge.
fn first_contact(walls: &Walls, from: Vec2, step: Vec2) -> Option<(Fraction, Option<Wall>)> {
    let mut first = edge_contact(walls, from, step).map(|part| (part, None));
    // A long step is searched piece by piece, so that only the walls beside it are looked at.
    let pieces = step.x.abs().max(step.y.abs()) / CELL + 1;
    for piece in 0..pieces {
        let (start, end) = (Fraction::new(piece, pieces), Fraction::new(piece + 1, pieces));
        if first.is_some_and(|(part, _)| part < start) {
            break;
        }
        let area = Rect::between(from + step.part(start), from + step.part(end));
        for wall in in_a_bullets_way(walls, area.grown(1)) {
            if let Some(part) = wall.rect.grown(Bullet::RADIUS).entry(from, step)
                && first.is_none_or(|(nearest, _)| part < nearest)
            {
                first = Some((part, Some(wall)));
            }
        }
    }
    first
}

fn edge_contact(walls: &Walls, from: Vec2, step: Vec2) -> Option<Fraction> {
    let room = walls.arena().grown(-Bullet::RADIUS);
    let along = |from: i32, step: i32, low: i32, high: i32| {
        let stop = (from + step).max(low).min(high);
        (step != 0 && stop != from + step).then(|| Fraction::new(stop - from, step))
    };
    let x = along(from.x, step.x, room.left, room.right);
    x.into_iter().chain(along(from.y, step.y, room.top, room.bottom)).min()
}

/// Which parts of its velocity a bullet at `at` must flip (-1) or keep (1).
///
/// It feels one subpixel ahead on each axis instead of asking which side of which wall it hit,
/// so a row of walls reflects like one wall.
fn mirror_at(walls: &Walls, at: Vec2, heading: Vec2) -> Vec2 {
    let blocked = |step: Vec2| {
        let point = Rect::around(at + step, 0);
        !walls.arena().grown(-Bullet::RADIUS).encloses(point)
            || in_a_bullets_way(walls, point).next().is_some()
    };
    match (blocked(Vec2::new(heading.x, 0)), blocked(Vec2::new(0, heading.y))) {
        (true, false) => Vec2::new(-1, 1),
        (false, true) => Vec2::new(1, -1),
        // Into a corner, or onto the very tip of one.
        _ => Vec2::new(-1, -1),
    }
}

fn in_a_bullets_way(walls: &Walls, area: Rect) -> impl Iterator<Item = Wall> {
    walls.overlapping(area.grown(Bullet::RADIUS)).filter(|wall| wall.kind != WallKind::Water)
}
