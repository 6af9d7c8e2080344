//! The lines and labels that a program asks to have drawn over a run, to show what it is thinking.

use super::theme::{INK, SMALL, WHITE};
use super::{Area, Camera, Color, Frame, Pos};
use crate::math::{Rect, Vec2};

/// The width of a line on the screen, and of the dark edge that shows it on any floor.
const LINE: f32 = 2.0;
const EDGE: f32 = 4.0;

/// One thing to draw. Places are in the arena's pixels, and may lie outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// From one point to another.
    Line(Vec2, Vec2, Color),
    /// One short line of text, round a point.
    Label(Vec2, String),
}

/// Draws as much of `marks` as lies in `arena`, which is in pixels and seen through `camera`.
pub fn draw_marks(frame: &mut Frame, marks: &[Mark], (arena, camera): (Rect, Camera)) {
    let on_screen = |point: Vec2| camera.point(Pos::of_pixels(point));
    for mark in marks {
        match mark {
            Mark::Line(from, to, color) => {
                if let Some(ends) = part_within(arena, *from, *to) {
                    let [from, to] = ends.map(on_screen);
                    frame.band(from, to, EDGE, INK.faded(0.5));
                    frame.band(from, to, LINE, *color);
                }
            }
            // The edge counts, as 0 0 is the obvious place for a line of status.
            Mark::Label(at, text) if arena.grown(1).contains(*at) => {
                label(frame, on_screen(*at), text, camera.area(Area::of_pixels(arena)));
            }
            Mark::Label(..) => {}
        }
    }
}

fn part_within(arena: Rect, from: Vec2, to: Vec2) -> Option<[Vec2; 2]> {
    let entry = |from: Vec2, to: Vec2| Some(from + (to - from).part(arena.entry(from, to - from)?));
    Some([entry(from, to)?, entry(to, from)?])
}

/// Near an edge of the `room` it moves in, so that all of it can be read.
fn label(frame: &mut Frame, at: Pos, text: &str, room: Area) {
    let style = SMALL.colored(WHITE).outlined().centered();
    let (width, height) = ((frame.width(text, style) + 4.0).min(room.w), frame.line_height(style));
    let center = room.inset(width / 2.0, (height / 2.0).min(room.h / 2.0)).nearest(at);
    frame.elided(Area::around(center, width, height), text, style);
}
