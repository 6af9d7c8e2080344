//! The F3 overlay: what the rules see, read from the running game itself.

use super::bullets::points;
use crate::game::{Bullet, Game, Side, Tank};
use crate::math::{Rect, Vec2};
use crate::view::theme::{BLACK, BLUE, RED, SMALL, rgb};
use crate::view::{Area, Color, Frame, Pos, pos};

const HIT_BOX: Color = rgb(0xd020c0);
/// Velocities are drawn as the distance of so many ticks.
const VELOCITY_TICKS: i32 = 20;
/// Bullets' paths are predicted for so many ticks.
const PREDICTED_TICKS: i32 = 250;

pub(super) fn draw(frame: &mut Frame, game: &Game) {
    game.walls().standing().for_each(|wall| hit_box(frame, wall.rect));
    tank(frame, game.player());
    for enemy in game.enemies().iter().filter(|enemy| enemy.is_alive()) {
        tank(frame, &enemy.tank);
        let route: Vec<Pos> = enemy.route(game).into_iter().map(Pos::of_subpixels).collect();
        frame.dotted(&route, 0.0, 8.0, 1.5, BLUE);
        if let Some(target) = enemy.target() {
            frame.ring(Pos::of_subpixels(target), 8.0, 2.0, RED);
        }
    }
    for (side, color) in [(Side::Player, super::PLAYER_BULLET), (Side::Enemy, RED)] {
        for bullet in game.bullets(side) {
            let path = points(&bullet.path_ahead(game.walls(), PREDICTED_TICKS));
            path.windows(2).for_each(|leg| frame.line(leg[0], leg[1], color));
            hit_box(frame, Rect::around(bullet.at, Bullet::RADIUS));
            velocity(frame, bullet.at, bullet.velocity);
            let label = Area::around(Pos::of_subpixels(bullet.at) - pos(0.0, 18.0), 24.0, 20.0);
            frame.text(label, &bullet.bounces_left.to_string(), SMALL.colored(BLACK).centered());
        }
    }
}

fn tank(frame: &mut Frame, tank: &Tank) {
    hit_box(frame, tank.hull());
    velocity(frame, tank.at, tank.velocity);
}

fn hit_box(frame: &mut Frame, rect: Rect) {
    frame.outline(Area::of_subpixels(rect), 0.0, 1.0, HIT_BOX);
}

fn velocity(frame: &mut Frame, at: Vec2, velocity: Vec2) {
    let tip = Pos::of_subpixels(at + velocity * VELOCITY_TICKS);
    frame.line(Pos::of_subpixels(at), tip, BLACK);
    frame.disc(tip, 2.0, BLACK);
}
