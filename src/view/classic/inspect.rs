//! The F3 overlay: what the rules see, read from the running battle itself.

use super::{MAP, middle_of};
use crate::classic::{BASE, Battle, Target, block};
use crate::math::{Rect, Vec2};
use crate::view::theme::{GOLD, PINK, SMALL, WHITE, rgb};
use crate::view::{Area, Color, Frame, Pos, pos};

const HIT_BOX: Color = rgb(0xff5cf0);
/// Velocities are drawn as the distance of so many ticks.
const VELOCITY_TICKS: i32 = 12;

pub(super) fn draw(frame: &mut Frame, battle: &Battle) {
    hit_box(frame, block(BASE));
    for enemy in battle.enemies() {
        let (color, word) = match enemy.target {
            Target::Nothing => (WHITE, frame.lang.target_nothing()),
            Target::Players => (GOLD, frame.lang.target_players()),
            Target::Base => (PINK, frame.lang.target_base()),
        };
        let route: Vec<Pos> = battle.route(enemy).map(middle_of).collect();
        frame.dotted(&route, 0.0, 8.0, 2.0, color);
        if let [_, .., goal] = route[..] {
            frame.ring(goal, 10.0, 2.0, color);
        }
        let at = Pos::of_subpixels(enemy.tank.position);
        let below = if at.y < MAP.y / 2.0 { 36.0 } else { -36.0 };
        let label = Area::around(pos(at.x.clamp(32.0, MAP.x - 32.0), at.y + below), 90.0, 22.0);
        frame.text(label, &word, SMALL.colored(color).centered());
    }
    for tank in battle.tanks() {
        hit_box(frame, tank.hit_box());
        // Only the part along its heading: the rest is a snap to the grid.
        let ahead = tank.facing.step();
        velocity(frame, tank.position, ahead * ahead.dot(tank.position - tank.previous) as i32);
    }
    for bullet in battle.bullets() {
        hit_box(frame, bullet.hit_box());
        velocity(frame, bullet.position, bullet.direction.step() * bullet.speed);
    }
}

fn hit_box(frame: &mut Frame, rect: Rect) {
    frame.outline(Area::of_subpixels(rect), 0.0, 1.0, HIT_BOX);
}

fn velocity(frame: &mut Frame, at: Vec2, velocity: Vec2) {
    let tip = Pos::of_subpixels(at + velocity * VELOCITY_TICKS);
    frame.line(Pos::of_subpixels(at), tip, WHITE);
    frame.disc(tip, 2.0, WHITE);
}
