//! In a level that says so, a player's bullet flies on through a tank that it destroys.

use crate::game::enemies::other_enemy_is_hit;
use crate::game::tick::first_enemy_hit;
use crate::game::{BulletState, Event, Game};

impl Game {
    /// Whether they do so here.
    pub fn pierces(&self) -> bool {
        self.added.pierces
    }

    /// Deals the hits of this tick that destroy a tank. Any other hit is left to step 7, and ends
    /// its bullet there.
    pub(in crate::game) fn pierce(&mut self, events: &mut Vec<Event>) {
        if !self.added.pierces {
            return;
        }
        for bullet in &mut self.player_bullets {
            while let Some(index) = first_enemy_hit(bullet, &self.enemies)
                && let enemy = &mut self.enemies[index]
                && enemy.health == 1
                && !enemy.is_proof_against(bullet, &self.walls)
            {
                other_enemy_is_hit(enemy, bullet, &mut self.walls, events);
                (bullet.state, bullet.has_pierced) = (BulletState::Flying, true);
            }
        }
    }
}
