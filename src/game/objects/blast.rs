//! What a barrel, a mine or a mortar's shell does when it goes off.

use super::{Mine, PropKind};
use crate::game::player::Fate;
use crate::game::{Event, Game, Tank, TankId, Wall, WallKind, Walls};
use crate::math::{SUBPIXELS, Vec2};

/// It is a hit on every tank of either side, breaks crates, and sets off barrels and mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blast {
    /// Who set it off.
    pub by: TankId,
    /// Its centre.
    pub at: Vec2,
    /// How far it reaches.
    pub reach: i32,
}

impl Blast {
    /// That of a barrel or a mine.
    pub const REACH: i32 = 90 * SUBPIXELS;

    /// Whether it gets to `point`. Solid walls and shut gates stop it.
    fn reaches(self, walls: &Walls, point: Vec2) -> bool {
        (point - self.at).length() <= self.reach && walls.is_exposed(self.at, point)
    }

    /// Whether it gets to the centre of `tank`, or as deep into a larger one.
    pub fn hits(self, walls: &Walls, tank: &Tank) -> bool {
        self.reaches(walls, tank.hull().grown(-Tank::SIDE / 2 * SUBPIXELS).nearest(self.at))
    }

    /// Whether it breaks `wall` or sets it off.
    pub fn wrecks(self, walls: &Walls, wall: Wall) -> bool {
        (wall.kind == WallKind::Crate || wall.prop == Some(PropKind::Barrel))
            && self.reaches(walls, wall.rect.nearest(self.at))
    }

    /// Does all that it does to anything but tanks.
    pub(crate) fn ravage(self, walls: &mut Walls, mines: &mut [Mine], events: &mut Vec<Event>) {
        events.push(Event::Blast(self));
        mines.iter_mut().filter(|mine| self.reaches(walls, mine.at)).for_each(Mine::set_off);
        for wall in Vec::from_iter(walls.standing().filter(|&wall| self.wrecks(walls, wall))) {
            if wall.kind == WallKind::Crate {
                walls.knock_down(wall.id);
                events.push(Event::CrateBroken { by: self.by, rect: wall.rect });
            } else {
                walls.light(wall.id, self.by, events);
            }
        }
    }
}

impl Game {
    pub(super) fn blast(&mut self, blast: Blast, events: &mut Vec<Event>) {
        blast.ravage(&mut self.walls, &mut self.mines, events);
        for player in
            self.players.iter_mut().filter(|it| it.is_alive() && blast.hits(&self.walls, &it.tank))
        {
            player.fate = Some(Fate::Blast(blast));
            events.push(Event::PlayerDestroyed {
                by: blast.by,
                seat: player.seat,
                at: player.tank.at,
            });
        }
        for (index, enemy) in self.enemies.iter_mut().enumerate() {
            if enemy.is_alive() && enemy.feels_blasts() && blast.hits(&self.walls, &enemy.tank) {
                events.push(enemy.take_hit(index, blast.by, 0, &mut self.walls));
            }
        }
    }
}
