//! What the props, gates and mines do. The original has none, and each file here can be skipped.
//!
//! A prop that stops tanks is a [`Wall`](super::Wall) with something more: a barrel or a switch is a
//! soft wall, and a mirror's plinth or a portal's pit is water.

mod absorbing;
mod ammo;
mod among_walls;
mod barrel;
mod blast;
mod gate;
mod in_flight;
mod intercept;
mod last_bullet;
mod mine;
mod mirror;
mod pierce;
mod plate;
mod portal;
mod turning_mirror;

pub use mine::Mine;
pub use plate::Plate;

pub(super) use among_walls::{WallObjects, props_as_walls};
pub(crate) use in_flight::strike_objects;
pub(super) use in_flight::{note_objects_passed, object_ahead};
pub(super) use last_bullet::{AmmoSearch, can_fight_on};

use super::{Command, Contact, Event, Game};
use crate::math::{Fraction, Vec2};

/// A mirror or a portal in a bullet's way. Places are in subpixels.
#[derive(Clone, Copy)]
pub(super) struct Deflection {
    /// How far along the step it is, and where.
    pub part: Fraction,
    pub at: Vec2,
    pub contact: Contact,
    /// Where the bullet goes on from.
    pub onward_from: Vec2,
    /// What becomes of its direction.
    pub turn: fn(Vec2) -> Vec2,
}

impl Game {
    /// Tells the mirrors which bullets have come off them in this tick.
    pub(super) fn strike_mirrors(&mut self) {
        let bullets = self.player_bullets.iter().chain(&self.enemy_bullets);
        for path in bullets.filter(|it| it.is_mirrored).filter_map(|it| it.path.as_ref()) {
            self.walls.strike_mirrors(path);
        }
    }

    /// All that the objects do in a tick, once the bullets have landed.
    pub(super) fn work_objects(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        self.take_ammo(events);
        self.lay_mines(commands, events);
        for blast in [self.walls.burn_barrels(), self.burn_mines(), self.land_shells()].concat() {
            self.blast(blast, events);
        }
        let players = self.players.iter().filter(|it| it.is_alive()).map(|it| it.tank.hull());
        let enemies = self.enemies.iter().filter(|it| it.is_alive()).map(|it| it.tank.hull());
        let bullets = self.player_bullets.iter().chain(&self.enemy_bullets);
        // A player's wreck counts, since a partner may bring it back.
        let wrecks = self.players.iter().filter(|it| !it.is_alive()).map(|it| it.tank.hull());
        let lying = wrecks.chain(self.added.mines.iter().map(Mine::hit_box));
        self.walls.work_moving_parts(players.chain(enemies), bullets, lying, events);
    }
}
