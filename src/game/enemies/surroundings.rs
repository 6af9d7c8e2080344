//! What an enemy knows of the game.

use crate::game::partners::nearest_player;
use crate::game::{Bullet, Contact, Game, Mine, OpTank, Player, RouteMap, Tank, Walls, trace};
use crate::math::{Ray, Rect, Vec2};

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
    /// The player whom an enemy at `from` goes for.
    pub fn player(self, from: Vec2) -> &'a Tank {
        nearest_player(self.players, from)
    }

    /// What a bullet would meet on the straight line from `from` to that player.
    pub fn line_to_player(self, from: Vec2) -> Contact {
        trace(self.walls, from, self.player(from).at - from, 1, 0).legs()[0].contact
    }

    /// Whether it would meet nothing there. This is quicker than asking what it meets first.
    pub fn player_in_sight(self, from: Vec2) -> bool {
        let (walls, step) = (self.walls, self.player(from).at - from);
        let ray = Ray::new(from, step);
        let is_met = |wall: Rect| ray.time_to(wall.grown(Bullet::RADIUS)) != Ray::NEVER;
        walls.part_to_edge(from, step).is_none()
            && !walls.trees.stopping_bullets.any(is_met)
            && walls.deflection(from, step, step).is_none()
    }
}

impl Game {
    /// The enemy at `index`, to change, and what it knows.
    pub(super) fn enemy_in_surroundings(
        &mut self,
        index: usize,
    ) -> (&mut OpTank, Surroundings<'_>) {
        let around = Surroundings {
            walls: &self.walls,
            players: &self.players,
            player_bullets: &self.player_bullets,
            mines: &self.added.mines,
            routes: self.added.routes.as_deref(),
        };
        (&mut self.enemies[index], around)
    }
}
