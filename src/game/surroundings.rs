//! What an enemy knows of the game, and the line that it means to drive there.

use super::impact::is_clear;
use super::{Bullet, Contact, Game, LevelData, Mine, OpTank, Player, RouteMap, Tank, Walls, trace};
use crate::math::Vec2;

/// All of the game that an enemy may look at.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub walls: &'a Walls,
    pub players: &'a [Player],
    pub player_bullets: &'a [Bullet],
    pub mines: &'a [Mine],
    /// The ways to the players, while a hunter lives.
    pub routes: Option<&'a RouteMap>,
}

impl<'a> Surroundings<'a> {
    /// The player whom an enemy at `from` goes for: the nearest that lives.
    pub fn player(self, from: Vec2) -> &'a Tank {
        let rank = |player: &&Player| {
            let line = player.tank.at - from;
            (!player.is_alive(), line.dot(line))
        };
        &self.players.iter().min_by_key(rank).expect("a game has a player").tank
    }

    /// What a bullet would meet on the straight line from `from` to that player.
    pub fn line_to_player(self, from: Vec2) -> Contact {
        trace(self.walls, from, self.player(from).at - from, 1, 0).legs()[0].contact
    }

    pub fn player_in_sight(self, from: Vec2) -> bool {
        is_clear(self.walls, from, self.player(from).at - from)
    }
}

impl Game {
    /// What the enemies know, beside the enemies to change.
    pub(super) fn surroundings_and_enemies(&mut self) -> (Surroundings<'_>, &mut [OpTank]) {
        let Self { walls, players, player_bullets, mines, routes, enemies, .. } = self;
        (Surroundings { walls, players, player_bullets, mines, routes: routes.as_deref() }, enemies)
    }

    /// The line that `enemy` means to drive, in subpixels; empty if it stands still.
    pub fn route_of(&self, enemy: &OpTank) -> Vec<Vec2> {
        let Self { walls, players, player_bullets, mines, routes, .. } = self;
        enemy.route(Surroundings {
            walls,
            players,
            player_bullets,
            mines,
            routes: routes.as_deref(),
        })
    }
}

impl LevelData {
    /// For each enemy, the line that it will set out to drive, in subpixels. A draft may ask too,
    /// and gets no lines while the size of its arena is at fault.
    pub fn enemy_routes(&self) -> Vec<Vec<Vec2>> {
        if !self.size_fits() {
            return vec![Vec::new(); self.enemies.len()];
        }
        let game = Game::new(self);
        game.enemies.iter().map(|enemy| game.route_of(enemy)).collect()
    }
}
