//! The lines, labels and messages that are drawn over a run, to show what a program is thinking.

use super::theme::{BLUE, DIM, GOLD, GREEN, INK, RADIUS, RED, SMALL, TEXT, VEIL, WHITE};
use super::{Area, Camera, Color, Edge, Frame, Pos};
use crate::math::{Rect, Ticks, Vec2};
use crate::run::{Mark, Notes, Pen};

/// The width of a line on the screen, and of the dark edge that shows it on any floor.
const LINE: f32 = 2.0;
const EDGE: f32 = 4.0;
/// So many messages are shown at most, each for so long, and with so much room round them.
const MESSAGES: usize = 10;
const MESSAGE_STAYS: Ticks = Ticks::from_seconds(3);
const MARGIN: f32 = 8.0;

/// Draws as much of `marks` as lies in `arena`, which is in pixels and seen through `camera`.
pub fn draw_marks<'a>(
    frame: &mut Frame,
    marks: impl IntoIterator<Item = &'a Mark>,
    (arena, camera): (Rect, Camera),
) {
    let on_screen = |point: Vec2| camera.point(Pos::of_pixels(point));
    for mark in marks {
        match mark {
            Mark::Line(from, to, pen) => {
                if let Some(ends) = part_within(arena, *from, *to) {
                    let [from, to] = ends.map(on_screen);
                    frame.band(from, to, EDGE, INK.faded(0.5));
                    frame.band(from, to, LINE, color(*pen));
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

/// Draws the latest that had been said by the tick `now`, in the bottom left corner of `room`.
pub fn draw_messages(frame: &mut Frame, notes: &Notes, now: Ticks, room: Area) {
    let latest = notes.messages_back_from(now).take(MESSAGES);
    let fresh = latest.take_while(|&&(tick, _)| tick + MESSAGE_STAYS > now);
    let lines = Vec::from_iter(fresh.map(|(tick, text)| (*tick, format!("{}  {text}", tick.0))));
    let widths = lines.iter().map(|(_, line)| frame.width(line, SMALL) + 1.0);
    let Some(widest) = widths.reduce(f32::max) else { return };
    let (room, height) = (room.inset(2.0 * MARGIN, 2.0 * MARGIN), frame.line_height(SMALL));
    let panel =
        room.strip(Edge::Bottom, 0.0, height * lines.len() as f32).column(0.0, widest.min(room.w));
    frame.block(panel.inset(-MARGIN, -MARGIN), RADIUS, VEIL);
    for (row, (tick, line)) in lines.iter().rev().enumerate() {
        let style = SMALL.colored(if *tick == lines[0].0 { TEXT } else { DIM });
        frame.elided(panel.row(height * row as f32, height), line, style);
    }
}

const fn color(pen: Pen) -> Color {
    match pen {
        Pen::White => WHITE,
        Pen::Red => RED,
        Pen::Green => GREEN,
        Pen::Blue => BLUE,
        Pen::Yellow => GOLD,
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
