//! The small signs that the font lacks or draws badly.

use super::figure::points;
use super::theme::{GOLD, MUTED};
use super::{Area, Color, Figure, Frame, MIDDLE, Pos, pos};
use crate::game::Stars;

/// A five-pointed star.
pub fn star(radius: f32, color: Color) -> Figure {
    Figure::new().star(MIDDLE, 5, radius, radius * 0.46, color)
}

/// Three stars in a row about `center`, gold as far as they are `earned`.
pub fn rating(frame: &mut Frame, center: Pos, radius: f32, earned: Stars) {
    for index in 0..Stars::THREE.count() {
        let color = if index < earned.count() { GOLD } else { MUTED };
        let step = pos((f32::from(index) - 1.0) * radius * 2.2, 0.0);
        frame.figure(star(radius, color), (center + step).pose());
    }
}

/// A padlock, 32 px wide.
pub fn lock(color: Color) -> Figure {
    let shackle = Figure::new().ring(pos(0.0, -8.0), 11.0, 4.0, color);
    shackle.block(Area::new(-16.0, -6.0, 32.0, 25.0), 5.0, color)
}

/// A tick mark, 18 px wide.
pub fn check(color: Color) -> Figure {
    let corner = pos(-2.0, 6.0);
    Figure::new().line(pos(-8.0, 0.0), corner, 3.5, color).line(corner, pos(8.0, -6.0), 3.5, color)
}

/// A triangle that points right: play.
pub fn play(color: Color) -> Figure {
    Figure::new().polygon([pos(-6.0, -9.0), pos(9.0, 0.0), pos(-6.0, 9.0)], color)
}

/// Two bars: pause.
pub fn pause(color: Color) -> Figure {
    let bar = Area::new(-7.0, -8.0, 5.0, 16.0);
    Figure::new().block(bar, 1.5, color).block(bar.moved(9.0, 0.0), 1.5, color)
}

/// A magnifying glass: the inspector.
pub fn magnifier(color: Color) -> Figure {
    let glass = Figure::new().ring(pos(-2.5, -2.5), 8.0, 2.5, color);
    glass.line(pos(3.0, 3.0), pos(9.0, 9.0), 3.0, color)
}

/// An angle bracket that points right if `side` is 1, and left if it is -1.
pub fn chevron(side: f32, color: Color) -> Figure {
    let (tip, tail) = (pos(3.0 * side, 0.0), -3.0 * side);
    Figure::new().line(pos(tail, -6.0), tip, 2.5, color).line(tip, pos(tail, 6.0), 2.5, color)
}

/// A bullet as the bar counts them, 10 px wide and 26 high.
pub fn bullet(tip: Color, case: Color) -> Figure {
    let tip = Figure::new().block(Area::new(-5.0, -13.0, 10.0, 20.0), 5.0, tip);
    tip.block(Area::new(-5.0, 4.0, 10.0, 9.0), 1.0, case)
}

/// A path that bounces off a wall, 24 px wide.
pub fn bounce(color: Color) -> Figure {
    let wall = Figure::new().line(pos(-7.0, -11.0), pos(7.0, -11.0), 2.5, color);
    wall.path(&[pos(-10.0, 10.0), pos(0.0, -6.0), pos(10.0, 10.0)], 2.5, color)
}

/// The sign on the medal for a clear: a flag, 18 px wide.
pub fn flag(color: Color) -> Figure {
    let pole = Figure::new().line(pos(-5.0, -8.0), pos(-5.0, 8.0), 2.2, color);
    pole.polygon([pos(-5.0, -8.5), pos(8.5, -3.5), pos(-5.0, 2.0)], color)
}

/// The sign on the medal for wasting no bullet: a target.
pub fn target(color: Color) -> Figure {
    Figure::new().ring(MIDDLE, 9.0, 2.4, color).disc(MIDDLE, 3.6, color)
}

/// The sign on the medal for time: a bolt.
pub fn bolt(color: Color) -> Figure {
    let corners = [(3.0, -10.0), (-7.0, 2.0), (-1.0, 2.0), (-3.0, 10.0), (7.0, -2.0), (1.0, -2.0)];
    Figure::new().polygon(points(corners), color)
}

/// A medal 30 px wide with a `sign` on it: of this `metal`, or only its empty place.
pub fn medal(sign: fn(Color) -> Figure, metal: Option<Color>) -> Figure {
    match metal {
        Some(metal) => {
            let disc =
                Figure::new().disc(MIDDLE, 15.0, metal.darker(0.3)).disc(MIDDLE, 13.0, metal);
            disc.and(sign(metal.darker(0.75)))
        }
        None => Figure::new().ring(MIDDLE, 15.0, 1.5, MUTED).and(sign(MUTED)),
    }
}

/// An ×.
pub fn cross(color: Color) -> Figure {
    let stroke = |side: f32| Figure::new().line(pos(-11.0, -side), pos(11.0, side), 4.0, color);
    stroke(11.0).and(stroke(-11.0))
}

/// An arrow that turns back: taking back a shot.
pub fn take_back(color: Color) -> Figure {
    let bend =
        [(-4.0, -4.0), (4.0, -4.0), (8.5, -1.5), (9.5, 2.5), (8.0, 6.5), (4.0, 8.5), (-3.0, 8.5)];
    let head = points([(-11.0, -4.0), (-3.0, -10.5), (-3.0, 2.5)]);
    Figure::new().path(&points(bend), 3.0, color).polygon(head, color)
}

/// A light bulb: a hint.
pub fn bulb(color: Color) -> Figure {
    let glass = Figure::new().disc(pos(0.0, -4.0), 8.0, color).block(
        Area::new(-4.0, 0.0, 8.0, 7.0),
        1.0,
        color,
    );
    glass.block(Area::new(-3.5, 8.5, 7.0, 3.5), 1.5, color)
}

/// Two triangles that point back.
pub fn rewind(color: Color) -> Figure {
    let triangle = |x: f32| [pos(x, 0.0), pos(x + 11.0, -8.0), pos(x + 11.0, 8.0)];
    Figure::new().polygon(triangle(-12.0), color).polygon(triangle(-1.0), color)
}
