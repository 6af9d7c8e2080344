//! For the picture of a game over a network, which runs ahead on guesses. The original has none.

use super::{Game, Tank, TankId};
use crate::math::Vec2;

impl Game {
    /// Takes back the hits, the points and the ending that the `confirmed` game does not have.
    pub fn hold_back(&mut self, confirmed: &Self) {
        for (enemy, sure) in self.enemies.iter_mut().zip(&confirmed.enemies) {
            if !enemy.is_alive() {
                enemy.tank.velocity = Vec2::ZERO;
            }
            enemy.health = sure.health;
        }
        for (player, sure) in self.players.iter_mut().zip(&confirmed.players) {
            player.fate.clone_from(&sure.fate);
        }
        (self.score, self.ending) = (confirmed.score, confirmed.ending);
    }

    /// Every tank, so that a picture can shift it from where the rules have it.
    pub fn tanks_mut(&mut self) -> impl Iterator<Item = (TankId, &mut Tank)> {
        let players = self.players.iter_mut().map(|it| (TankId::Player(it.seat), &mut it.tank));
        players.chain((0..).map(TankId::Enemy).zip(self.enemies.iter_mut().map(|it| &mut it.tank)))
    }
}
