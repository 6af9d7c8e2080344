//! Exercise 5: hitting what you cannot see.

use tank_battle::game::Game;
use tank_battle::math::Angle;

/// The way to fire the player's one bullet so that it destroys the one enemy, which stands still.
///
/// This one aims straight at it, whatever is in between.
pub fn aim(game: &Game) -> Angle {
    Angle::of(game.enemies()[0].tank.at - game.player().at)
}
