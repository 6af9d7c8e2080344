//! The handles by which a selected wall is resized.

use crate::editor::level::Selection;
use crate::game::{LevelData, Object};
use crate::math::{Rect, Vec2};
use crate::ui::FINGER;
use crate::view::theme::{BLUE, WHITE};
use crate::view::{Area, Camera, Frame, Pos, pos};

/// How near to a handle the mouse grabs it, on the screen.
pub const GRAB: f32 = 8.0;
/// How far a finger's handles stand off their wall, so that a small one keeps a middle to be moved by.
const STAND_OFF: f32 = 36.0;
/// Their radius.
const KNOB: f32 = 14.0;

pub struct Handles {
    /// The index of the wall, and its box.
    pub index: usize,
    pub rect: Rect,
    /// Each as [`resized`](crate::editor::level::resized) names it, with its place on the screen.
    all: Vec<(Vec2, Pos)>,
    /// The wall on the screen.
    area: Area,
    by_touch: bool,
}

impl Handles {
    /// Those of the selected wall, if it is all that is selected. The mouse has one at each corner
    /// and on each side. A finger has only the sides', and they stay inside the `view`.
    pub fn of(
        level: &LevelData,
        selection: &Selection,
        (camera, view): (Camera, Area),
        by_touch: bool,
    ) -> Option<Self> {
        let &Object::Wall(index) = selection.first().filter(|_| selection.len() == 1)? else {
            return None;
        };
        let rect = level.walls.get(index)?.rect;
        let area = camera.area(Area::of_pixels(rect));
        let mut all = Vec::new();
        for handle in [-1, 1, 0].into_iter().flat_map(|y| [-1, 1, 0].map(|x| Vec2::new(x, y))) {
            let way = Pos::of_pixels(handle);
            let at = area.center() + pos(way.x * area.w, way.y * area.h) * 0.5;
            let is_a_side = (handle.x == 0) != (handle.y == 0);
            if !by_touch && handle != Vec2::ZERO {
                all.push((handle, at));
            } else if is_a_side && view.grown(1.0).contains(at) {
                all.push((handle, view.grown(-KNOB).nearest(at + way * STAND_OFF)));
            }
        }
        Some(Self { index, rect, all, area, by_touch })
    }

    /// The one that a press at this point of the screen grabs.
    pub fn under(&self, point: Pos) -> Option<Vec2> {
        let distance = |at: Pos| (at - point).length();
        let reach = if self.by_touch {
            (FINGER / 2.0).min(distance(self.area.center()))
        } else {
            // A small wall must keep a middle to be moved by.
            (self.area.w.min(self.area.h) / 3.0).clamp(3.0, GRAB)
        };
        let near = self.all.iter().filter(|&&(_, at)| distance(at) <= reach);
        near.min_by(|(_, a), (_, b)| distance(*a).total_cmp(&distance(*b)))
            .map(|&(handle, _)| handle)
    }

    pub fn draw(&self, frame: &mut Frame) {
        for &(_, at) in &self.all {
            if self.by_touch {
                frame.disc(at, KNOB, BLUE);
                frame.disc(at, KNOB - 4.0, WHITE);
            } else {
                frame.block(Area::around(at, 9.0, 9.0), 2.0, BLUE);
                frame.block(Area::around(at, 5.0, 5.0), 1.0, WHITE);
            }
        }
    }
}
