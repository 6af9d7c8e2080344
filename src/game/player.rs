//! A green tank, and where the second, third and fourth start. The original has only one.

use super::{Blast, Bullet, Obstacles, OpTank, PlayerStart, RouteMap, Tank, Walls};
use crate::math::{Rect, SUBPIXELS, Ticks, Vec2};
use crate::seat::{Players, Seat};

/// The spacing of the places that are tried for a partner.
const PLACE_SPACING: i32 = 20 * SUBPIXELS;

/// What destroyed a player.
#[derive(Clone, Debug, Hash)]
pub enum Fate {
    /// An enemy's bullet.
    Shot(Box<Bullet>),
    /// Anyone's blast.
    Blast(Blast),
}

/// One player in a run.
#[derive(Clone, Debug, Hash)]
pub struct Player {
    /// Whose commands it follows.
    pub seat: Seat,
    /// Its body.
    pub tank: Tank,
    /// What destroyed it, if anything has.
    pub fate: Option<Fate>,
    /// The time until it can fire again.
    pub(super) reload: Ticks,
    /// How long a partner has been by its wreck.
    pub rescue: Ticks,
}

impl Player {
    /// Whether it still plays.
    pub const fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    /// All `players` at their places: the first at the level's `start`, and each of the others at
    /// the nearest free place that the first could drive to. Where there is none, they share one.
    pub(super) fn line_up(
        players: Players,
        start: PlayerStart,
        walls: &Walls,
        enemies: &[OpTank],
    ) -> Vec<Self> {
        let first = Tank::new(start.at, start.dir, Tank::SIDE);
        let mut taken: Vec<Rect> = enemies.iter().map(|enemy| enemy.tank.hull()).collect();
        let mut line = Vec::new();
        for seat in players.seats() {
            let obstacles = Obstacles { walls, tanks: &taken };
            let tank = if seat == Seat::FIRST { first } else { nearest_free(first, obstacles) };
            taken.push(tank.hull());
            line.push(Self { seat, tank, fate: None, reload: Ticks::ZERO, rescue: Ticks::ZERO });
        }
        line
    }
}

/// `first`, moved to the nearest place with room for it that it could drive to.
pub(super) fn nearest_free(first: Tank, obstacles: Obstacles) -> Tank {
    let map = RouteMap::new(obstacles.walls, [], first.side, PLACE_SPACING, &[first.at]);
    let moved = |at: Vec2| Tank { at, ..first };
    let free = map.places().filter(|&(at, _)| obstacles.has_room_for(moved(at).hull()));
    free.min_by_key(|&(_, distance)| distance).map_or(first, |(at, _)| moved(at))
}
