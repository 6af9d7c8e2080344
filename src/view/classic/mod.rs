//! The picture of Classic: the Qt game's `paintEvent`, with shapes in place of its image files.

mod inspect;
mod panel;
mod poster;
mod props;
mod scene;
mod tally;
mod tanks;
mod terrain;

pub(super) use poster::siege;
pub use props::{base, power_up};
pub use scene::BattleScene;
pub use tally::tally;
pub use tanks::{enemy_emblem, player_emblem};
pub use terrain::swatch;

use super::{Area, Camera, Frame, Layout, MIDDLE, Pos, SCREEN, pos};
use crate::classic::{BASE, Direction, ENEMY_SPAWNS, PLAYER_SPAWNS, Stage, TILE, Tiles, block};
use crate::math::{Rect, SUBPIXELS, Vec2};
use std::f32::consts::FRAC_PI_2;

/// The side of a tile in the map's own pixels.
const SIDE: f32 = (TILE / SUBPIXELS) as f32;
/// The whole map in those pixels.
const MAP: Pos = pos(SIDE * Tiles::SIDE as f32, SIDE * Tiles::SIDE as f32);
/// Where the map goes: 26 px a tile.
const FIELD: Area = Area::around(SCREEN.center(), 676.0, 676.0);

/// Where the map goes in each layout.
const fn field(layout: Layout) -> Area {
    match layout {
        Layout::Whole | Layout::Gutters(_) => FIELD,
        Layout::AboveBar(top) => {
            Area::around(pos(SCREEN.w / 2.0, top / 2.0), top - 33.0, top - 33.0)
        }
        Layout::BesidePanel(room) | Layout::Bare(room) => {
            Area::around(room.center(), room.h, room.h)
        }
    }
}

/// Where the base is on the whole screen, and where each tank comes in, and the cards beside them.
pub(super) fn places_to_keep_clear() -> Vec<Area> {
    let camera = Camera::fitting(MAP, FIELD);
    let cells = ENEMY_SPAWNS.into_iter().chain(PLAYER_SPAWNS).chain([BASE]);
    let sides = [SCREEN.column(0.0, FIELD.x), SCREEN.column(FIELD.right(), FIELD.x)];
    cells
        .map(|cell| camera.area(Area::of_subpixels(block(cell)).grown(SIDE)))
        .chain(sides)
        .collect()
}

/// The map in its own pixels, and what puts those on the screen.
pub(super) fn map(layout: Layout) -> (Rect, Camera) {
    (Rect::new(0, 0, MAP.x as i32, MAP.y as i32), Camera::fitting(MAP, field(layout)))
}

/// Draws how `stage` begins, as a square as large as fits in the middle of `area`.
pub fn preview(frame: &mut Frame, stage: &Stage, area: Area) -> Camera {
    let camera = Camera::fitting(MAP, area);
    frame.through(camera, |frame| {
        terrain::draw_all(frame, &stage.opening_tiles());
        frame.figure(props::base(), middle_of(BASE).pose());
        for cell in ENEMY_SPAWNS {
            frame.figure(props::twinkle(), middle_of(cell).pose().scaled(0.75));
        }
        for (player, cell) in PLAYER_SPAWNS.into_iter().enumerate() {
            let opacity = if player == 0 { 1.0 } else { 0.3 };
            let pose = middle_of(cell).pose().turned(angle_of(Direction::Up));
            frame.figure(player_emblem(player), pose.faded(opacity));
        }
    });
    camera
}

/// The middle of the 2×2 tiles whose top left one is `cell`.
fn middle_of(cell: Vec2) -> Pos {
    Pos::of_subpixels(block(cell).center())
}

/// How far to turn a figure that faces right.
fn angle_of(direction: Direction) -> f32 {
    FRAC_PI_2 * (direction as u8 as f32 - Direction::Right as u8 as f32)
}
