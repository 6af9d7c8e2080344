//! Questions about a run, for its own steps and for pictures, bots and records.

use super::{Bullet, Ending, Game, Obstacles, OpTank, Player, Side, Tank, Walls};
use crate::math::{Rect, Ticks};
use crate::seat::Seat;

impl Game {
    /// The hull of each living player.
    pub(super) fn player_hulls(&self) -> impl Iterator<Item = Rect> {
        self.players.iter().filter(|player| player.is_alive()).map(|player| player.tank.hull())
    }

    /// The hull of each living enemy.
    pub(super) fn enemy_hulls(&self) -> impl Iterator<Item = Rect> {
        self.enemies.iter().filter(|enemy| enemy.is_alive()).map(|enemy| enemy.tank.hull())
    }

    /// The hulls of all living tanks but that of the player at `index`.
    pub(super) fn hulls_except_player(&self, index: usize) -> Vec<Rect> {
        let partners = self.players.iter().filter(|it| it.is_alive() && it.seat.index() != index);
        partners.map(|partner| partner.tank.hull()).chain(self.enemy_hulls()).collect()
    }

    /// Takes back the ending and every player's destruction, so that ticks go on. A bot asks this
    /// of a copy, to see where its bullets will land.
    pub fn revive(&mut self) {
        self.ending = None;
        self.players.iter_mut().for_each(|player| player.fate = None);
    }

    /// The walls.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// The players in the order of their seats, destroyed ones too.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The first player's tank: the original's green one.
    pub fn player(&self) -> &Tank {
        &self.players[Seat::FIRST.index()].tank
    }

    /// The grey tanks in the level's order, destroyed ones too.
    pub fn enemies(&self) -> &[OpTank] {
        &self.enemies
    }

    /// One side's bullets in flight.
    pub fn bullets(&self, side: Side) -> &[Bullet] {
        match side {
            Side::Player => &self.player_bullets,
            Side::Enemy => &self.enemy_bullets,
        }
    }

    /// The bullets that the player has not fired yet.
    pub fn bullets_left(&self) -> u32 {
        self.bullets_left
    }

    /// Whether the player has fired down to the last two bullets, and should be warned.
    pub fn is_low_on_bullets(&self) -> bool {
        self.shots > 0 && self.bullets_left <= 2
    }

    /// The bullets that the player has fired.
    pub fn shots(&self) -> u32 {
        self.shots
    }

    /// Those of them that have done nothing so far.
    pub fn wasted_shots(&self) -> u32 {
        self.misses + self.player_bullets.iter().filter(|it| !it.has_pierced).count() as u32
    }

    /// Whether its level is a puzzle.
    pub fn is_puzzle(&self) -> bool {
        self.added.is_puzzle
    }

    /// The score so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// How the run ended; `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The numbers that describe this state, for a replay's checksum.
    pub fn checksum_values(&self) -> Vec<i32> {
        let mut values: Vec<i32> =
            self.players.iter().flat_map(|player| [player.tank.at.x, player.tank.at.y]).collect();
        values.push(self.bullets_left as i32);
        for OpTank { tank, health, .. } in &self.enemies {
            values.extend([tank.at.x, tank.at.y, tank.turret.steps(), i32::from(*health)]);
        }
        for bullet in self.player_bullets.iter().chain(&self.enemy_bullets) {
            values.extend([bullet.at.x, bullet.at.y, i32::from(bullet.bounces_left)]);
        }
        values.push(self.walls.standing().count() as i32);
        values
    }
}

impl Obstacles<'_> {
    /// Whether a tank could stand at `hull`.
    pub fn has_room_for(self, hull: Rect) -> bool {
        self.walls.has_room_for(hull) && !self.tanks.iter().any(|tank| tank.overlaps(hull))
    }
}
