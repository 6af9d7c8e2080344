//! The title picture, and the original's way of fading it in: every 40 ms, every pixel's red,
//! green and blue are worked out again.

use super::ricochet::{Model, Palette, TankPicture, bullet, ground};
use super::theme::{BACKGROUND, DIM, GREEN, HEADING, TITLE};
use super::{Area, Camera, Effect, Effects, Frame, Layer, Pos, SCREEN, Shape, pos};
use crate::game::{EnemyKind, Side, WallKind};
use crate::lang::Lang;
use std::time::Duration;

/// The time from one step of the fade to the next.
pub const STEP: Duration = Duration::from_millis(40);
/// The steps from black to the whole picture.
pub const STEPS: u32 = 32;
/// The brightness of the whole picture.
const FULL: u16 = 256;

/// Scales every byte of `picture` by `brightness` 256ths, into `screen`.
///
/// The original calls Easyx once for each pixel. A plain loop over bytes lets the compiler do many
/// at a time.
pub fn fade(picture: &[u8], screen: &mut [u8], brightness: u16) {
    for (out, &byte) in screen.iter_mut().zip(picture) {
        *out = ((u16::from(byte) * brightness) >> 8) as u8;
    }
}

/// Shows `picture` as it is after so many `steps` of the fade.
pub fn draw(frame: &mut Frame, picture: &Layer, steps: u32) {
    let brightness = u32::from(FULL) * steps.min(STEPS) / STEPS;
    frame.shapes.push(Shape::Faded(picture.clone(), brightness as u16));
}

/// The game's name over a bank shot.
pub fn picture(frame: &Frame) -> Layer {
    let mut layer = Layer::new(SCREEN.bottom_right());
    frame.onto(&mut layer, |frame| {
        frame.block(SCREEN, 0.0, BACKGROUND);
        let other = if frame.lang == Lang::En { Lang::Zh } else { Lang::En };
        frame.text(SCREEN.row(56.0, 110.0), &frame.lang.game_name(), TITLE.centered());
        frame.text(SCREEN.row(170.0, 44.0), &other.game_name(), HEADING.colored(GREEN).centered());
        bank_shot(frame, Area::new(160.0, 250.0, 960.0, 360.0));
        let hint = super::theme::BODY.colored(DIM).centered();
        frame.text(SCREEN.row(644.0, 30.0), &frame.lang.press_any_key(), hint);
    });
    layer
}

/// The green tank hits an enemy behind a wall by way of the arena's edge.
pub fn bank_shot(frame: &mut Frame, area: Area) {
    let arena = Area::new(0.0, 0.0, 640.0, 240.0);
    let (player, bounce, victim) = (pos(90.0, 180.0), pos(300.0, 6.0), pos(480.0, 155.0));
    frame.through(Camera::fitting(arena.bottom_right(), area), |frame| {
        let walls = [
            (Area::new(280.0, 90.0, 40.0, 150.0), WallKind::Solid),
            (Area::new(40.0, 40.0, 100.0, 30.0), WallKind::Solid),
            (Area::new(360.0, 190.0, 40.0, 40.0), WallKind::Crate),
        ];
        ground(frame, arena, &walls, Palette::default());
        frame.dotted(&[player, bounce, victim], 44.0, 14.0, 2.5, super::ricochet::PLAYER_BULLET);
        frame.figure(bullet(Side::Player), bounce.towards(victim, 0.5).pose());
        let tank = |model, at: Pos, target: Pos| TankPicture {
            turret: (target.y - at.y).atan2(target.x - at.x),
            ..TankPicture::new(model, at, 0.0)
        };
        tank(Model::Player, player, bounce).draw(frame);
        tank(Model::Enemy(EnemyKind::Sentry), pos(580.0, 56.0), player).draw(frame);
        tank(Model::Enemy(EnemyKind::Patrol), victim + pos(16.0, 14.0), player).draw(frame);
        let mut explosion = Effects::default();
        explosion.add(Effect::Explosion(40.0), victim);
        explosion.draw(frame, 7.0);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fade_runs_from_black_to_the_picture_itself() {
        let faded = |brightness| {
            let mut screen = [9; 3];
            fade(&[0, 100, 255], &mut screen, brightness);
            screen
        };
        assert_eq!([faded(0), faded(FULL / 2), faded(FULL)], [[0; 3], [0, 50, 127], [0, 100, 255]]);
    }
}
