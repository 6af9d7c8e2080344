//! The six power-ups that flashing enemies drop. The Qt game has none; the arcade game has these.

use super::{Battle, Event, EventKind, FORT, Kit, PLAYER_SPAWNS, Tile, Tiles, block, cells_under};
use crate::math::{Ticks, Vec2};

const SCORE: u32 = 500;
const LIFETIME: Ticks = Ticks::from_millis(20_000);
const HELMET: Ticks = Ticks::from_millis(10_000);
const CLOCK: Ticks = Ticks::from_millis(8000);
const SHOVEL: Ticks = Ticks::from_millis(20_000);

/// What a power-up does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PowerUpKind {
    /// A faster bullet, then two bullets, then bullets that break steel.
    Star,
    /// A shield for a while.
    Helmet,
    /// Enemies stand still and hold their fire for a while.
    Clock,
    /// The wall round the base is steel for a while, and then whole bricks.
    Shovel,
    /// Destroys every enemy on the field.
    Grenade,
    /// One more life.
    Life,
}

impl PowerUpKind {
    /// All six.
    pub const ALL: [Self; 6] =
        [Self::Star, Self::Helmet, Self::Clock, Self::Shovel, Self::Grenade, Self::Life];
}

/// A power-up that lies on the field. A new one replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PowerUp {
    /// What it does.
    pub kind: PowerUpKind,
    /// The block.
    pub cell: Vec2,
    /// How much longer it lies there.
    pub time_left: Ticks,
}

impl Battle {
    /// Drops one on open ground that a player can get to.
    pub(super) fn drop_power_up(&mut self, events: &mut Vec<Event>) {
        let reach = self.tiles.distances_to(PLAYER_SPAWNS.into_iter().take(self.players.len()));
        // Never empty, because nothing can be built on a spawn point.
        let places: Vec<Vec2> = Tiles::cells()
            .filter(|&cell| reach.distance(cell).is_some() && self.tiles.has_room(block(cell)))
            .collect();
        let cell = self.rng.pick(&places);
        let kind = self.rng.pick(&PowerUpKind::ALL);
        self.power_up = Some(PowerUp { kind, cell, time_left: LIFETIME });
        events.push(EventKind::PowerUpDropped.at(block(cell).center()));
    }

    pub(super) fn take_power_up(&mut self, events: &mut Vec<Event>) {
        let Some(PowerUp { kind, cell, .. }) = self.power_up else { return };
        let mut tanks = self.players.iter().map(|player| player.tank);
        let taker = tanks.position(|tank| tank.is_some_and(|t| t.hit_box().overlaps(block(cell))));
        let Some(index) = taker else { return };
        self.power_up = None;
        events.push(EventKind::PowerUpTaken { score: SCORE }.at(block(cell).center()));
        let player = &mut self.players[index];
        player.score += SCORE;
        match kind {
            PowerUpKind::Star => player.stars = Kit::MOST_STARS.min(player.stars + 1),
            PowerUpKind::Helmet => player.shield = HELMET,
            PowerUpKind::Clock => self.freeze = CLOCK,
            PowerUpKind::Shovel => {
                self.shovel = SHOVEL;
                self.build_fort([Tile::Steel; FORT.len()]);
            }
            PowerUpKind::Grenade => {
                while !self.enemies.is_empty() {
                    self.destroy_enemy(0, index, events);
                }
            }
            PowerUpKind::Life => player.lives = player.lives.saturating_add(1),
        }
    }

    pub(super) fn wear_off_power_ups(&mut self) {
        self.freeze.count_down();
        if let Some(power_up) = &mut self.power_up {
            power_up.time_left.count_down();
        }
        self.power_up.take_if(|power_up| power_up.time_left.is_zero());
        let had_shovel = !self.shovel.is_zero();
        self.shovel.count_down();
        if had_shovel && self.shovel.is_zero() {
            // A stage's own steel or water is better than bricks, so it comes back.
            self.build_fort(self.fort.map(|own| if own.stops_tanks() { own } else { Tile::Brick }));
        }
    }

    /// Builds the wall round the base, but not on top of a tank.
    fn build_fort(&mut self, wall: [Tile; FORT.len()]) {
        for (cell, tile) in FORT.into_iter().zip(wall) {
            if !self.tanks().flat_map(|tank| cells_under(tank.hit_box())).any(|c| c == cell) {
                self.tiles.set(cell, tile);
            }
        }
        self.find_routes_to_base();
    }
}
