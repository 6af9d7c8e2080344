//! The hunter finds a way to the player and closes in. It halts to fire, and waits while there is
//! no way.

use super::{LIKE_A_PATROL, PATROL, Route, Spec, Stats, Surroundings, aim_on_sight};
use crate::game::{EnemyKind, Game, Obstacles, OpTank, Player, RouteMap, Walls};
use crate::math::{SUBPIXELS, Ticks, Vec2, per_tick};
use std::sync::Arc;

/// It comes no nearer than this to a player that it sees.
const STAND_OFF: i32 = 150 * SUBPIXELS;
/// The spacing of its map. It finds every gap that is wider than a tank by this much.
const MAP_SPACING: i32 = 20 * SUBPIXELS;
/// How often that map is drawn again.
const REROUTE: Ticks = Ticks::from_millis(400);

pub(super) const HUNTER: Spec = Spec {
    stats: Stats {
        speed: per_tick(90),
        reload: Ticks::from_millis(1200),
        warning: Ticks::from_millis(500),
        ..PATROL
    },
    drive,
    route: Route::Hunt,
    aim: aim_on_sight,
    ..LIKE_A_PATROL
};

impl Game {
    pub(in crate::game) fn find_hunters_routes(&mut self) {
        if self.ticks.0.is_multiple_of(REROUTE.0) {
            self.added.routes =
                routes_to_players(&self.walls, &self.players, &self.enemies).map(Arc::new);
        }
    }
}

/// The one map that all hunters drive by; `None` if none lives.
pub(in crate::game) fn routes_to_players(
    walls: &Walls,
    players: &[Player],
    enemies: &[OpTank],
) -> Option<RouteMap> {
    let alive = enemies.iter().filter(|enemy| enemy.is_alive());
    if !alive.clone().any(|enemy| enemy.kind == EnemyKind::Hunter) {
        return None;
    }
    let parked = alive.filter(|enemy| !enemy.kind.drives()).map(|enemy| enemy.tank.hull());
    let goals: Vec<Vec2> = players.iter().filter(|it| it.is_alive()).map(|it| it.tank.at).collect();
    Some(RouteMap::new(walls, parked, HUNTER.stats.side, MAP_SPACING, &goals))
}

fn drive(hunter: &mut OpTank, around: Surroundings, obstacles: Obstacles) {
    let at = hunter.tank.at;
    let is_close = (around.player(at).at - at).length() < STAND_OFF && around.player_in_sight(at);
    if !is_close
        && hunter.warning().is_none()
        && let Some(direction) = around.routes.and_then(|map| map.direction(at, around.walls))
    {
        hunter.tank.steer(direction, HUNTER.stats.speed, obstacles);
    }
}
