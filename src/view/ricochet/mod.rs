//! The picture of Ricochet.

mod boss_show;
mod bosses;
pub(super) mod bullets;
mod field;
mod footprint;
mod ground;
mod ground_layer;
mod hud;
pub(super) mod inspect;
pub mod objects;
mod scene;
mod scenery;
mod sketch;
mod tanks;

pub use super::shot::BulletLook;
pub use ground::Ground;
pub use hud::BAR;
pub use scene::ArenaScene;
pub use scenery::Scenery;
pub use sketch::Sketch;
pub use tanks::{Model, TankPicture};

pub(super) use bullets::aim_dot;
pub(super) use field::Field;

use super::{Area, Camera, Frame, Pos, radians};
use crate::game::{Axis, LevelData, Theme, WallData, WallKind, Walls};
use crate::math::{Angle, Rect, Vec2};

/// Fills `area` with how `level` begins, as large as fits. It must be all of a layer.
pub fn preview(frame: &mut Frame, level: &LevelData, area: Area, theme: Theme) -> Camera {
    let camera = Camera::fitting(Pos::of_pixels(level.size), area);
    frame.through(camera, |frame| {
        let ground = Ground::of(level, theme);
        ground.draw(frame, camera.area_under(area));
        ground.ripples(frame, &ground.ripple_places(), 0.0);
        things_at_start(frame, level);
    });
    camera
}

/// Draws the objects and the tanks of `level` as it begins.
pub fn things_at_start(frame: &mut Frame, level: &LevelData) {
    let walls = (!level.has_first_rules()).then(|| {
        // Sorting the other walls for the rules' searches would take longer than drawing them.
        let mut gates_and_props = level.clone();
        gates_and_props.walls.retain(|wall| matches!(wall.kind, WallKind::Gate(_)));
        Walls::new(&gates_and_props)
    });
    walls.iter().for_each(|walls| objects::of_walls(frame, walls));
    objects::boxes(frame, &level.props);
    let mut tank = |model, at: Vec2, dir: Axis| {
        let heading = radians(Angle::of(dir.step()));
        TankPicture::new(model, Pos::of_pixels(at), heading).draw(frame);
    };
    level.enemies.iter().for_each(|enemy| tank(Model::Enemy(enemy.kind), enemy.at, enemy.dir));
    tank(Model::PLAYER, level.player.at, level.player.dir);
    walls.iter().for_each(|walls| objects::signs_of_plates(frame, walls));
}

/// Draws one wall of this `kind` in the middle of `area`: a sample for a palette.
pub fn swatch(frame: &mut Frame, kind: WallKind, theme: Theme, area: Area) {
    let rect = Rect::new(0, 0, 60, 60);
    let ground = Ground::new(theme, rect, vec![WallData { rect, kind }]);
    frame.through(Camera::fitting(Pos::of_pixels(rect.size()), area), |frame| {
        ground.draw_walls(frame);
        if let WallKind::Gate(gate) = kind {
            let bar = Area::of_pixels(rect).inset(0.0, 14.0);
            objects::gate(frame, bar, gate.channel, !gate.starts_open);
        }
        ground.ripples(frame, &ground.ripple_places(), 0.0);
    });
}
