//! Answer 5: there are only 4,096 angles, and the rules say where each one leads.

use tank_battle::game::Game;
use tank_battle::math::Angle;
use tank_battle::seat::Seat;

/// Long enough to cross the arena several times.
const FLIGHT_TICKS: i32 = 1000;

pub fn aim(game: &Game) -> Angle {
    let target = game.enemies()[0].tank.hull();
    // A long flight and one made tick by tick round differently, so a graze may turn out a miss.
    let middle = target.grown(-target.size().x / 4);
    let hits = (0..Angle::FULL_TURN).map(Angle::new).filter_map(|aim| {
        let path = game.player_shot(Seat::FIRST, aim).path(game.walls(), FLIGHT_TICKS);
        Some((path.distance_to(middle)?, aim))
    });
    hits.min_by_key(|&(distance, _)| distance).map(|(_, aim)| aim).unwrap_or_default()
}
