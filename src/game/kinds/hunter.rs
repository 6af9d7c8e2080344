//! The hunter finds a way to the player and closes in. It halts to fire, and waits while there is
//! no way.

use super::{PATROL, Scene, Spec, aim_on_sight};
use crate::game::{EnemyKind, Obstacles, OpTank, RouteMap, Tank, Walls};
use crate::math::{SUBPIXELS, Ticks, Vec2, per_tick};

/// It comes no nearer than this to a player that it sees.
const STAND_OFF: i32 = 150 * SUBPIXELS;
/// The spacing of its map. It finds every gap that is wider than a tank by this much.
const MAP_SPACING: i32 = 20 * SUBPIXELS;

pub(super) const HUNTER: Spec = Spec {
    speed: per_tick(90),
    reload: Ticks::from_millis(1200),
    warning: Ticks::from_millis(500),
    drive,
    route,
    aim: aim_on_sight,
    ..PATROL
};

/// The one map that all hunters drive by; `None` if none lives.
pub(in crate::game) fn routes_to_player(
    walls: &Walls,
    player: &Tank,
    enemies: &[OpTank],
) -> Option<RouteMap> {
    let alive = enemies.iter().filter(|enemy| enemy.is_alive());
    alive.clone().find(|enemy| enemy.kind == EnemyKind::Hunter)?;
    let parked = alive.filter(|enemy| !enemy.kind.drives()).map(|enemy| enemy.tank.hull());
    Some(RouteMap::new(walls, parked, MAP_SPACING, player.at))
}

fn drive(hunter: &mut OpTank, scene: Scene, obstacles: Obstacles) {
    let at = hunter.tank.at;
    let close = (scene.player.at - at).length() < STAND_OFF && scene.player_in_sight(at);
    if !close
        && hunter.warning().is_none()
        && let Some(direction) = scene.routes.and_then(|map| map.direction(at, scene.walls))
    {
        hunter.tank.steer(direction, HUNTER.speed, obstacles);
    }
}

fn route(hunter: &OpTank, scene: Scene) -> Vec<Vec2> {
    scene.routes.map(|map| map.route(hunter.tank.at, scene.walls)).unwrap_or_default()
}
