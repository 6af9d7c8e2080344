//! The picture of Classic.

use super::theme::{self, rgb};
use super::{Area, Camera, Effect, Effects, Frame, Looks, Pos, SCREEN, pos};
use crate::classic::{Battle, Event, Stage, TILE, Tiles};
use crate::math::SUBPIXELS;

const SIDE: f32 = (TILE / SUBPIXELS) as f32;

/// What the picture of a stage remembers from tick to tick.
#[derive(Default)]
pub struct BattleScene {
    effects: Effects,
}

impl BattleScene {
    /// Lets one tick pass, in which `events` happened.
    pub fn tick(&mut self, _: &Battle, events: impl Iterator<Item = Event>) {
        self.effects.tick();
        for event in events.filter(|event| matches!(event, Event::EnemyDestroyed { .. })) {
            self.effects.add(Effect::Explosion(48.0), Pos::of_subpixels(event.at()));
        }
    }

    /// Fills the screen with `battle`.
    pub fn draw(&mut self, frame: &mut Frame, battle: &Battle, looks: Looks) {
        frame.through(camera(SCREEN.grown(-20.0)), |frame| {
            tiles(frame, battle.tiles());
            let boxes = battle.tanks().map(|tank| tank.hit_box());
            for rect in boxes.chain(battle.bullets().iter().map(|bullet| bullet.hit_box())) {
                frame.block(Area::of_subpixels(rect), 4.0, theme::DIM);
            }
            self.effects.draw(frame, looks.blend);
        });
    }
}

/// Draws how `stage` begins, as a square as large as fits in the middle of `area`.
pub fn preview(frame: &mut Frame, stage: &Stage, area: Area) {
    frame.through(camera(area), |frame| tiles(frame, &stage.opening_tiles()));
}

fn camera(area: Area) -> Camera {
    Camera::fitting(pos(SIDE, SIDE) * Tiles::SIDE as f32, area)
}

fn tiles(frame: &mut Frame, tiles: &Tiles) {
    let colors = [0x000000, 0x3f9b4f, 0xcfe8f5, 0xb4583a, 0x3f7fc0, 0xb8bfc9].map(rgb);
    for cell in Tiles::cells() {
        let Pos { x, y } = Pos::of_pixels(cell) * SIDE;
        let tile = tiles.get(cell).unwrap_or_default();
        frame.block(Area::new(x, y, SIDE, SIDE), 0.0, colors[tile as usize]);
    }
}
