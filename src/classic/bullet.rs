//! Bullets and what they hit: the Qt game's `Bullet` and `collisionCheck`.

use super::{
    BASE, Battle, Direction, Event, EventKind, Owner, TILE, Tank, Tile, block, cells_under,
};
use crate::math::{Rect, Vec2};

/// Half a bullet's side, in subpixels. It flies along a grid line, so it meets two tiles at once.
const HALF_SIDE: i32 = TILE / 6;
/// A bullet's usual speed in subpixels a tick: a tile in 60 ms.
pub(super) const SLOW: i32 = TILE / 3;
/// A fast bullet's speed. At half a tile a tick, none can reach through a wall.
pub(super) const FAST: i32 = TILE / 2;

/// A bullet in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bullet {
    /// The centre, in subpixels.
    pub position: Vec2,
    /// The centre one tick ago.
    pub previous: Vec2,
    /// The way that it flies.
    pub direction: Direction,
    /// Subpixels a tick.
    pub speed: i32,
    /// Who fired it.
    pub owner: Owner,
    /// Whether it removes steel as others remove bricks.
    pub breaks_steel: bool,
}

impl Bullet {
    /// A bullet just inside the front of `tank`, so that it hits whatever the tank touches.
    pub(super) fn fired_by(tank: &Tank, owner: Owner, speed: i32) -> Self {
        let position = tank.position + tank.facing.step() * (TILE - HALF_SIDE);
        let direction = tank.facing;
        Self { position, previous: position, direction, speed, owner, breaks_steel: false }
    }

    /// The box that hits things.
    pub const fn hit_box(&self) -> Rect {
        Rect::around(self.position, HALF_SIDE)
    }

    /// All that it covered in this tick. Two bullets that meet head-on are too fast to overlap.
    fn swept_box(&self) -> Rect {
        self.hit_box().union(Rect::around(self.previous, HALF_SIDE))
    }
}

impl Battle {
    pub(super) fn launch(&mut self, bullet: Bullet, events: &mut Vec<Event>) {
        events.push(EventKind::Fired(bullet.owner, bullet.direction).at(bullet.position));
        self.bullets.push(bullet);
    }

    pub(super) fn bullets_of(&self, owner: Owner) -> usize {
        self.bullets.iter().filter(|bullet| bullet.owner == owner).count()
    }

    pub(super) fn move_bullets(&mut self) {
        for bullet in &mut self.bullets {
            bullet.previous = bullet.position;
            bullet.position += bullet.direction.step() * bullet.speed;
        }
    }

    pub(super) fn cancel_bullets(&mut self, events: &mut Vec<Event>) {
        while let Some((first, second)) = self.meeting_bullets() {
            let (b, a) = (self.bullets.remove(second), self.bullets.remove(first));
            let at = Rect::between(a.position, b.position).center();
            events.push(EventKind::BulletsCancelled.at(at));
        }
    }

    fn meeting_bullets(&self) -> Option<(usize, usize)> {
        let meet = |a: &Bullet, b: &Bullet| {
            a.owner.is_player() != b.owner.is_player() && a.swept_box().overlaps(b.swept_box())
        };
        (1..self.bullets.len()).find_map(|second| {
            let first = self.bullets[..second].iter().position(|a| meet(a, &self.bullets[second]));
            Some((first?, second))
        })
    }

    /// Each bullet is spent on a tank of the other side, or else on what stands on the ground.
    pub(super) fn land_bullets(&mut self, events: &mut Vec<Event>) {
        for bullet in std::mem::take(&mut self.bullets) {
            match (bullet.owner, self.tank_met_by(&bullet)) {
                (Owner::Player(player), Some(enemy)) => {
                    self.hit_enemy(enemy, &bullet, player, events)
                }
                (Owner::Enemy(_), Some(player)) => self.hit_player(player, &bullet, events),
                (_, None) if self.is_stopped_by_ground(&bullet) => self.hit_ground(&bullet, events),
                (_, None) => self.bullets.push(bullet),
            }
        }
    }

    /// The index of the tank that `bullet` overlaps, in the other side's list.
    fn tank_met_by(&self, bullet: &Bullet) -> Option<usize> {
        let is_met = |tank: Tank| tank.hit_box().overlaps(bullet.hit_box());
        match bullet.owner {
            Owner::Player(_) => self.enemies.iter().position(|enemy| is_met(enemy.tank)),
            Owner::Enemy(_) => {
                self.players.iter().position(|player| player.tank.is_some_and(is_met))
            }
        }
    }

    /// Whether `bullet` has met a wall, the base or the edge of the map.
    fn is_stopped_by_ground(&self, bullet: &Bullet) -> bool {
        let stops = |cell| self.tiles.get(cell).is_none_or(Tile::stops_bullets);
        cells_under(bullet.hit_box()).any(stops) || self.meets_base(bullet)
    }

    fn meets_base(&self, bullet: &Bullet) -> bool {
        !self.is_base_hit && bullet.hit_box().overlaps(block(BASE))
    }

    fn hit_ground(&mut self, bullet: &Bullet, events: &mut Vec<Event>) {
        let at = bullet.position;
        let mut stopped = None;
        for cell in cells_under(bullet.hit_box()) {
            let middle = cell * TILE + Vec2::new(TILE / 2, TILE / 2);
            match self.tiles.get(cell) {
                Some(Tile::Brick) => {
                    self.tiles.set(cell, Tile::Empty);
                    events.push(EventKind::BrickBroken.at(middle));
                }
                Some(Tile::Steel) if bullet.breaks_steel => {
                    self.tiles.set(cell, Tile::Empty);
                    self.find_routes_to_base();
                    events.push(EventKind::SteelBroken.at(middle));
                }
                Some(Tile::Steel) => stopped = Some(EventKind::SteelHit.at(at)),
                None => stopped = Some(EventKind::EdgeHit.at(at)),
                Some(_) => {}
            }
        }
        events.extend(stopped);
        if self.meets_base(bullet) {
            self.is_base_hit = true;
            events.push(EventKind::BaseDestroyed.at(block(BASE).center()));
        }
    }
}
