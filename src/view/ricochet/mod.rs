//! The picture of Ricochet.

mod bullets;
mod ground;
mod hud;
mod inspect;
mod scene;
mod tanks;

pub use bullets::{PLAYER_BULLET, bullet};
pub use ground::{Palette, ground, walls};
pub use scene::ArenaScene;
pub use tanks::{Model, TankPicture};

use super::{Area, Camera, Frame, Pos, radians};
use crate::game::{Axis, LevelData};
use crate::math::{Angle, Vec2};

/// Draws how `level` begins, as large as fits in `area`.
pub fn preview(frame: &mut Frame, level: &LevelData, area: Area, palette: Palette) {
    frame.through(Camera::fitting(Pos::of_pixels(level.size), area), |frame| {
        let walls: Vec<_> = level.walls.iter().map(|w| (Area::of_pixels(w.rect), w.kind)).collect();
        ground(frame, Area::of_pixels(level.arena()), &walls, palette);
        let mut tank = |model, at: Vec2, dir: Axis| {
            let heading = radians(Angle::of(dir.step()));
            TankPicture::new(model, Pos::of_pixels(at), heading).draw(frame);
        };
        level.enemies.iter().for_each(|enemy| tank(Model::Enemy(enemy.kind), enemy.at, enemy.dir));
        tank(Model::Player, level.player.at, level.player.dir);
    });
}
