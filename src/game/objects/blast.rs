//! What a barrel, a mine or a mortar's shell does when it goes off.

use super::Mine;
use crate::game::{Blast, Event, Fate, Game, PropKind, RulesVersion, Tank, Wall, WallKind, Walls};
use crate::math::{SUBPIXELS, Vec2};

impl Blast {
    /// That of a barrel or a mine.
    pub const REACH: i32 = 90 * SUBPIXELS;

    /// Whether it gets to `point`. Solid walls and shut gates stop it.
    fn reaches(self, walls: &Walls, point: Vec2) -> bool {
        (point - self.at).length() <= self.reach && walls.is_exposed(self.at, point)
    }

    /// Whether it gets to the centre of `tank`. In a larger tank, such as a boss, any point counts
    /// that is as far from the sides as the centre of a player's is.
    pub fn hits(self, walls: &Walls, tank: &Tank) -> bool {
        self.reaches(walls, tank.hull().grown(-Tank::SIDE / 2 * SUBPIXELS).nearest(self.at))
    }

    /// Whether it breaks `wall` or sets it off.
    pub fn destroys(self, walls: &Walls, wall: Wall) -> bool {
        (wall.kind == WallKind::Crate || wall.prop == Some(PropKind::Barrel))
            && self.reaches(walls, wall.rect.nearest(self.at))
    }

    /// Reports it, breaks the crates that it reaches, and sets off the barrels and mines.
    pub(crate) fn hit_objects(
        self,
        walls: &mut Walls,
        mines: &mut [Mine],
        events: &mut Vec<Event>,
    ) {
        events.push(Event::Blast(self));
        mines.iter_mut().filter(|mine| self.reaches(walls, mine.at)).for_each(Mine::set_off);
        for wall in Vec::from_iter(walls.standing().filter(|&wall| self.destroys(walls, wall))) {
            if wall.kind == WallKind::Crate {
                walls.knock_down(wall.id);
                events.push(Event::CrateBroken(wall.rect));
            } else {
                walls.light(wall.id, self.by, events);
            }
        }
    }
}

impl Walls {
    /// Whether no cover lies between two points. Only a wall that reflects is cover, from a blast
    /// or from being seen by a rescuer or a mine.
    pub fn is_exposed(&self, from: Vec2, to: Vec2) -> bool {
        let step = to - from;
        let is_clear = |from| !self.trees.reflecting.any(|wall| wall.entry(from, step).is_some());
        // A line enters neither of two walls if it runs through their joint. But then it has no
        // room on either side, as a line that grazes one wall has.
        let aside = Vec2::new(-step.y, step.x).signum();
        match self.version {
            RulesVersion::UpToTwo => is_clear(from),
            RulesVersion::Three => {
                is_clear(from) && (is_clear(from + aside) || is_clear(from - aside))
            }
        }
    }
}

impl Game {
    pub(super) fn blast(&mut self, blast: Blast, events: &mut Vec<Event>) {
        blast.hit_objects(&mut self.walls, &mut self.added.mines, events);
        for player in &mut self.players {
            if player.is_alive() && blast.hits(&self.walls, &player.tank) {
                player.destroy(Fate::Blast(blast), self.ticks, events);
            }
        }
        for enemy in &mut self.enemies {
            if enemy.is_alive() && enemy.feels_blasts() && blast.hits(&self.walls, &enemy.tank) {
                enemy.take_hit(blast.by, 0, events);
                enemy.follow_phases();
            }
        }
    }
}
