//! Staying alive: shooting a bullet down, stepping out of its way, and not driving into one.

use super::aim::along_and_across;
use super::line_of_fire::LineOfFire;
use super::{Situation, drive};
use crate::classic::{Bullet, Command, Direction, Player, TILE};
use crate::math::{Rect, Ticks, Vec2};

/// It minds the bullets that are less than this away.
const LOOKAHEAD: Ticks = Ticks::from_millis(500);
/// A bullet that passes this far from a tank's centre, in subpixels, misses it.
const CLEARANCE: i32 = TILE * 5 / 4;

impl Situation<'_> {
    /// The answer to the bullet that would hit first, if any would.
    pub fn meet_bullet(&self) -> Option<Command> {
        let bullet = self.threat_at(self.tank.position)?;
        let back = Direction::ALL.into_iter().find(|way| way.step() == -bullet.direction.step())?;
        let from = self.after_turning(back);
        let head_on = along_and_across(bullet.position - from, back).1 == 0;
        if head_on && self.loaded && !LineOfFire::of(self.battle.tiles(), from, back).hits_home {
            return Some(self.fire(back));
        }
        self.sidestep(bullet).map(drive)
    }

    /// `command`, or a wait if it would drive into the path of a bullet.
    pub fn unless_dangerous(&self, command: Command) -> Command {
        let ahead = |way: Direction| self.after_turning(way) + way.step() * (3 * Player::SPEED);
        let dangerous = command.drive.is_some_and(|way| self.threat_at(ahead(way)).is_some());
        if dangerous { Command::default() } else { command }
    }

    /// The first bullet that would hit a tank that stood at `center`.
    fn threat_at(&self, center: Vec2) -> Option<&Bullet> {
        if self.player.shield > LOOKAHEAD {
            return None;
        }
        let arrivals = self.sight.bullets.iter().filter_map(|bullet| {
            let (along, across) = along_and_across(center - bullet.position, bullet.direction);
            let arrival = along / bullet.speed;
            let range =
                || LineOfFire::of(self.battle.tiles(), bullet.position, bullet.direction).range;
            let coming = along > -TILE && across.abs() < CLEARANCE && arrival < LOOKAHEAD.0 as i32;
            (coming && along - TILE < range()).then_some((arrival, bullet))
        });
        arrivals.min_by_key(|&(arrival, _)| arrival).map(|(_, bullet)| bullet)
    }

    /// The shorter of the open ways out of the path of `bullet`.
    fn sidestep(&self, bullet: &Bullet) -> Option<Direction> {
        let sideways = |way: &Direction| way.step().dot(bullet.direction.step()) == 0;
        let exits = Direction::ALL.into_iter().filter(sideways).filter_map(|way| {
            let from = self.after_turning(way);
            let distance = CLEARANCE - along_and_across(from - bullet.position, way).0;
            let path = Rect::between(from, from + way.step() * distance).grown(TILE);
            self.battle.tiles().has_room(path).then_some((distance, way))
        });
        exits.min_by_key(|&(distance, _)| distance).map(|(_, way)| way)
    }
}
