//! Answer 1: each axis is reflected by itself, so a corner needs no case of its own.

use tank_battle::math::{Rect, Vec2};

pub fn fly(at: Vec2, velocity: Vec2, room: Rect) -> (Vec2, Vec2) {
    let (x, speed_x) = along_one_axis(at.x, velocity.x, room.left, room.right);
    let (y, speed_y) = along_one_axis(at.y, velocity.y, room.top, room.bottom);
    (Vec2::new(x, y), Vec2::new(speed_x, speed_y))
}

/// What would lie beyond an edge is folded back, so a bounce costs no distance.
fn along_one_axis(at: i32, speed: i32, low: i32, high: i32) -> (i32, i32) {
    let ahead = at + speed;
    if ahead < low {
        (2 * low - ahead, -speed)
    } else if ahead > high {
        (2 * high - ahead, -speed)
    } else {
        (ahead, speed)
    }
}
