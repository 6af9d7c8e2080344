//! Check 1: in an empty arena, every tick of a flight is as the game's own.

use super::{Failure, Verdict, level};
use tank_battle::game::{Bullet, PLAYER_BULLET_SPEED, Walls, trace};
use tank_battle::math::{Angle, Rect, Vec2};

type Fly = fn(Vec2, Vec2, Rect) -> (Vec2, Vec2);

/// The game rounds the point of impact, so a place may differ by so many subpixels.
const TOLERANCE: i32 = 4;
const TICKS: u32 = 600;

pub fn check(fly: Fly) -> Verdict {
    let walls = Walls::new(&level("player 0 200 300 1\nenemy 0 600 300 1 100"));
    let room = walls.arena().grown(-Bullet::RADIUS);
    let all_round = (0..360).step_by(15).map(|degrees| {
        (room.center(), Angle::new(Angle::steps_in(degrees)).step(PLAYER_BULLET_SPEED))
    });
    let into_a_corner = (room.top_left() + Vec2::new(300, 500), Vec2::new(-1200, -1200));
    for (mut at, mut velocity) in all_round.chain([into_a_corner]) {
        for _ in 0..TICKS {
            let path = trace(&walls, at, velocity, 1, 2);
            let (place, speed) = fly(at, velocity, room);
            // A bullet that ends just on an edge may turn now or in the next tick.
            let may_differ = !room.grown(-TOLERANCE).contains(path.last());
            if (place - path.last()).length() > TOLERANCE || (speed != path.velocity && !may_differ)
            {
                return Err(Failure::new(format!(
                    "from {at:?} at {velocity:?} in {room:?}, the game's bullet comes to {:?} at \
                     {:?}, and yours to {place:?} at {speed:?}",
                    path.last(),
                    path.velocity
                )));
            }
            (at, velocity) = (path.last(), path.velocity);
        }
    }
    Ok(())
}
