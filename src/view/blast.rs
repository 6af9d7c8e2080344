//! An explosion from its flash to its smoke, and the mark that it leaves.

use super::theme::{BLACK, GOLD, INK, ORANGE, WHITE, rgb};
use super::{Area, Color, Figure, Frame, MIDDLE, Pos, ease_out, pos};
use crate::math::Rng;
use std::f32::consts::TAU;

const SMOKE: Color = rgb(0x4d4541);
/// The fire from the outside in: a colour, and its part of the whole.
const FLAMES: [(Color, f32); 3] = [(rgb(0xe8402a), 1.0), (ORANGE, 0.72), (rgb(0xffe05a), 0.46)];

/// A blast of this `radius`, as `time` runs from 0 to 1.
pub(super) fn draw(frame: &mut Frame, at: Pos, radius: f32, time: f32, rng: &mut Rng) {
    flash(frame, at, radius, time / 0.35);
    smoke(frame, at, radius, time, rng);
    fire(frame, at, radius, time / 0.62, rng);
    sparks(frame, at, radius, time / 0.5, rng);
}

/// Steps of about one unit, in so many directions all round.
pub(super) fn directions(count: u8, rng: &mut Rng) -> Vec<Pos> {
    let step = |index: u8| {
        let turn = (f32::from(index) + rng.below(70) as f32 / 100.0) / f32::from(count);
        Pos::polar(turn * TAU, rng.between(70, 110) as f32 / 100.0)
    };
    (0..count).map(step).collect()
}

fn flash(frame: &mut Frame, at: Pos, radius: f32, time: f32) {
    if time < 1.0 {
        // In few steps, because the painter keeps a picture of each, and copies one that is not faded
        // several times as fast.
        let step = (time * 3.0).floor() / 3.0;
        frame.figure(Figure::new().glow(MIDDLE, radius * (1.6 - step), GOLD), at.pose());
        frame.ring(at, radius * (0.8 + step), 3.5 - 3.0 * step, WHITE);
    }
}

fn smoke(frame: &mut Frame, at: Pos, radius: f32, time: f32, rng: &mut Rng) {
    let (grown, risen) = (ease_out(time * 2.2), pos(0.0, -radius * 0.4 * time * time));
    for way in directions(6, rng) {
        let place = at + way * (radius * (0.62 * grown + 0.15 * time)) + risen;
        frame.disc(
            place,
            radius * (0.24 + 0.16 * grown),
            SMOKE.faded(0.8 * (1.0 - time).min(0.6) / 0.6),
        );
    }
}

fn fire(frame: &mut Frame, at: Pos, radius: f32, time: f32, rng: &mut Rng) {
    let reach = radius * (0.4 + 0.6 * ease_out(time * 2.5));
    let size = reach * (1.0 - time.min(1.0).powi(3));
    for (color, part) in FLAMES {
        frame.disc(at, size * part * 0.5, color);
        for way in directions(7, rng) {
            frame.disc(at + way * (reach * part * 0.52), size * part * 0.3, color);
        }
    }
    frame.disc(at, size * if time < 0.12 { 0.8 } else { 0.2 }, WHITE);
}

/// Sparks, and dark pieces of what blew up.
fn sparks(frame: &mut Frame, at: Pos, radius: f32, time: f32, rng: &mut Rng) {
    if time >= 1.0 {
        return;
    }
    let flown = radius * (0.6 + 1.2 * ease_out(time));
    for way in directions(9, rng) {
        let (tip, aside) = (at + way * flown, pos(-way.y, way.x) * 2.0);
        frame.polygon(
            [tip + aside, tip - aside, tip - way * (radius * 0.4 * (1.0 - time))],
            FLAMES[2].0,
        );
    }
    for way in directions(6, rng) {
        let side = radius * 0.17 * (1.0 - time * time);
        frame.block(
            Area::around(at + way * (flown * 0.9), side * way.length(), side * 0.7),
            0.0,
            INK,
        );
    }
}

/// What a destroyed tank leaves on the floor. It is faint and flat, because it blocks nothing.
pub(super) fn scorch() -> Figure {
    let blots = [
        (0.0, 0.0, 30.0),
        (-14.0, 8.0, 21.0),
        (15.0, -9.0, 19.0),
        (4.0, 3.0, 18.0),
        (-6.0, -6.0, 13.0),
        (20.0, 16.0, 10.0),
        (-25.0, -17.0, 7.0),
    ];
    let soot = blots.into_iter().fold(Figure::new(), |soot, (x, y, radius)| {
        soot.disc(pos(x, y), radius, BLACK.faded(0.07))
    });
    let scraps = [
        (-12.0, -3.0, 9.0),
        (5.0, 9.0, 6.0),
        (9.0, -11.0, 5.0),
        (-3.0, 18.0, 4.0),
        (24.0, 2.0, 4.0),
    ];
    scraps.into_iter().fold(soot, |soot, (x, y, length)| {
        soot.block(Area::new(x, y, length, 3.0), 0.0, BLACK.faded(0.25))
    })
}
