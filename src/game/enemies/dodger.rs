//! The dodger is a patrol that watches the player's barrel and steps out of a straight shot. It
//! loses sight of a bullet that has bounced, and is too slow for one from close by.

use super::{LIKE_A_PATROL, Spec, Surroundings};
use crate::game::{Bullet, Direction, Obstacles, OpTank, Tank, Walls, trace};
use crate::math::{Angle, Rect, SUBPIXELS, Vec2, per_tick};

/// It notices a bullet that has flown this far.
const REACTION: i32 = 100 * SUBPIXELS;
/// It minds a bullet that will arrive within so many ticks.
const LOOKOUT: i32 = 40;
const SIDESTEP_SPEED: i32 = per_tick(170);
/// It steps aside until a bullet will miss by this much, and waits while one passes within twice
/// that.
const CLEARANCE: i32 = 6 * SUBPIXELS;

pub(super) const DODGER: Spec = Spec { drive, ..LIKE_A_PATROL };

fn drive(dodger: &mut OpTank, around: Surroundings, obstacles: Obstacles) {
    let tank = &mut dodger.tank;
    let threat = |margin| {
        let zone = tank.hull().grown(margin);
        around.player_bullets.iter().find(|bullet| is_seen_coming(bullet, zone, around.walls))
    };
    if threat(2 * CLEARANCE).is_none() {
        dodger.drive_to_and_fro(obstacles);
    } else if let Some(side) = threat(CLEARANCE).and_then(|it| way_out(tank, it, obstacles)) {
        // It keeps its heading, so that it goes back to patrolling the same way.
        let heading = tank.heading;
        tank.drive(side, SIDESTEP_SPEED, obstacles);
        tank.heading = heading;
    }
}

fn is_seen_coming(bullet: &Bullet, zone: Rect, walls: &Walls) -> bool {
    // The cheap test comes first: most bullets are nowhere near.
    zone.grown(Bullet::RADIUS).entry(bullet.at, bullet.velocity * LOOKOUT).is_some()
        && bullet.bounces_made() == 0
        && (bullet.at - bullet.shot.from).length() >= REACTION
        && trace(walls, bullet.at, bullet.velocity, LOOKOUT, 0).distance_to(zone).is_some()
}

/// The nearer side of the bullet's line that has room for the tank.
fn way_out(tank: &Tank, bullet: &Bullet, obstacles: Obstacles) -> Option<Direction> {
    let right = Direction::nearest(bullet.shot.aim.turned(Angle::FULL_TURN / 4).step(SUBPIXELS))?;
    let off_line =
        (bullet.velocity.cross(tank.at - bullet.at) / i64::from(bullet.shot.speed)) as i32;
    // A square is wider to a bullet that comes at a slant.
    let Vec2 { x, y } = bullet.shot.aim.step(tank.side / 2 * SUBPIXELS + Bullet::RADIUS);
    let width = x.abs() + y.abs();
    let mut sides = [(right, width - off_line), (right.opposite(), width + off_line)];
    sides.sort_by_key(|&(_, distance)| distance);
    let has_room = |&(side, distance): &(Direction, i32)| {
        obstacles.has_room_for(tank.hull().moved(side.angle().step(distance.max(0))))
    };
    sides.into_iter().find(has_room).map(|(side, _)| side)
}
