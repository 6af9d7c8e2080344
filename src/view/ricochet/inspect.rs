//! The F3 overlay: what the rules see, read from the running game itself.

use super::bullets::legs;
use crate::game::{Blast, Bullet, Game, Mine, PropKind, Side, Walls};
use crate::math::SUBPIXELS;
use crate::view::inspect::HitBoxPen;
use crate::view::theme::{BLACK, BLUE, RED, SMALL, WHITE, rgb};
use crate::view::{Area, Color, Frame, Pos, pos};

pub(in crate::view) const PEN: HitBoxPen =
    HitBoxPen { hit_boxes: rgb(0xd020c0), velocities: BLACK };
/// Bullets' paths are predicted for so many ticks.
const PREDICTED_TICKS: i32 = 250;

pub(super) fn draw(frame: &mut Frame, game: &Game) {
    game.walls().standing().for_each(|wall| PEN.still(frame, wall.rect));
    game.ammo().iter().for_each(|prop| PEN.still(frame, prop.rect().to_subpixels()));
    objects(frame, game.walls(), game.mines());
    for player in game.players() {
        PEN.moving(frame, player.tank.hull(), player.tank.velocity);
    }
    for enemy in game.enemies().iter().filter(|enemy| enemy.is_alive()) {
        PEN.moving(frame, enemy.tank.hull(), enemy.tank.velocity);
        let route: Vec<Pos> = game.route_of(enemy).into_iter().map(Pos::of_subpixels).collect();
        frame.dotted(&route, 0.0, 8.0, 1.5, BLUE);
        if let Some(target) = enemy.target() {
            frame.ring(Pos::of_subpixels(target), 8.0, 2.0, RED);
        }
    }
    for (side, color) in [(Side::Player, rgb(0x11662f)), (Side::Enemy, RED)] {
        game.bullets(side).iter().for_each(|flying| bullet(frame, game.walls(), flying, color));
    }
}

/// How near a tank may come to each mine, how far each barrel reaches, and where each portal leads.
pub fn objects(frame: &mut Frame, walls: &Walls, mines: &[Mine]) {
    let ring = |frame: &mut Frame, at, reach: i32| {
        frame.ring(Pos::of_subpixels(at), (reach / SUBPIXELS) as f32, 1.0, PEN.hit_boxes)
    };
    mines.iter().for_each(|mine| ring(frame, mine.at, Mine::TRIP));
    for wall in walls.standing() {
        match wall.prop {
            Some(PropKind::Barrel) => ring(frame, wall.rect.center(), Blast::REACH),
            Some(PropKind::Portal(twin)) => {
                frame.line(Pos::of_subpixels(wall.rect.center()), Pos::of_pixels(twin), BLUE)
            }
            _ => {}
        }
    }
}

/// A bullet's hit box, velocity and bounces, and its path ahead in this `color`.
pub fn bullet(frame: &mut Frame, walls: &Walls, bullet: &Bullet, color: Color) {
    for [from, to] in legs(&bullet.path_ahead(walls, PREDICTED_TICKS)) {
        frame.line(from, to, color);
    }
    PEN.moving(frame, bullet.hit_box(), bullet.velocity);
    let label = Area::around(Pos::of_subpixels(bullet.at) - pos(0.0, 18.0), 32.0, 24.0);
    frame.text(
        label,
        &bullet.bounces_left.to_string(),
        frame.pick(SMALL.colored(BLACK), SMALL.colored(WHITE).outlined()).centered(),
    );
}
