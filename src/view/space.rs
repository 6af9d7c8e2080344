//! Places on the screen, in logical pixels: the screen is 1280×720 whatever the window's size.

use crate::math::{Angle, Rect, SUBPIXELS, Vec2};
use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

/// The whole screen.
pub const SCREEN: Area = Area::new(0.0, 0.0, 1280.0, 720.0);

/// The point that a figure is built about.
pub const MIDDLE: Pos = pos(0.0, 0.0);

/// One side of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// ←
    Left,
    /// ↑
    Top,
    /// →
    Right,
    /// ↓
    Bottom,
}

impl Edge {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];
}

/// A point, or a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pos {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

/// The point at `x`, `y`.
pub const fn pos(x: f32, y: f32) -> Pos {
    Pos { x, y }
}

/// An angle of the rules, in radians.
pub fn radians(angle: Angle) -> f32 {
    angle.steps() as f32 * TAU / Angle::FULL_TURN as f32
}

/// Runs from 0 to 1 as `time` does, quickly at first.
pub fn ease_out(time: f32) -> f32 {
    1.0 - (1.0 - time.clamp(0.0, 1.0)).powi(3)
}

impl Pos {
    /// A point of a level, which is in pixels.
    pub const fn of_pixels(point: Vec2) -> Self {
        pos(point.x as f32, point.y as f32)
    }

    /// A point of the rules, which is in subpixels.
    pub fn of_subpixels(point: Vec2) -> Self {
        Self::of_pixels(point) * (1.0 / SUBPIXELS as f32)
    }

    /// The nearest point of the rules.
    pub fn to_subpixels(self) -> Vec2 {
        let Self { x, y } = self * SUBPIXELS as f32;
        Vec2::new(x.round() as i32, y.round() as i32)
    }

    /// A step of `length`, so many radians clockwise from "right".
    pub fn polar(angle: f32, length: f32) -> Self {
        pos(length, 0.0).turned(angle)
    }

    /// Turned clockwise about the origin by so many radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        pos(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The way that it points, in radians clockwise from "right".
    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The point that is `part` of the way to `other`.
    pub fn towards(self, other: Self, part: f32) -> Self {
        self + (other - self) * part
    }
}

impl Add for Pos {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        pos(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        pos(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Pos {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        pos(self.x * factor, self.y * factor)
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The left side.
    pub x: f32,
    /// The top side.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

impl Area {
    /// The box with its top left corner at `x`, `y`.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// The box with its middle at `center`.
    pub const fn around(center: Pos, w: f32, h: f32) -> Self {
        Self::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    /// The box between any two opposite corners.
    pub fn between(a: Pos, b: Pos) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    /// The smallest box that holds all `points`.
    pub fn enclosing(mut points: impl Iterator<Item = Pos>) -> Self {
        let first = points.next().unwrap_or_default();
        let (mut least, mut most) = (first, first);
        for point in points {
            least = pos(least.x.min(point.x), least.y.min(point.y));
            most = pos(most.x.max(point.x), most.y.max(point.y));
        }
        Self::between(least, most)
    }

    /// A box of a level, which is in pixels.
    pub fn of_pixels(rect: Rect) -> Self {
        Self::between(Pos::of_pixels(rect.top_left()), Pos::of_pixels(rect.bottom_right()))
    }

    /// A box of the rules, which is in subpixels.
    pub fn of_subpixels(rect: Rect) -> Self {
        Self::between(Pos::of_subpixels(rect.top_left()), Pos::of_subpixels(rect.bottom_right()))
    }

    /// The right side.
    pub const fn right(self) -> f32 {
        self.x + self.w
    }

    /// The bottom side.
    pub const fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The top left corner.
    pub const fn top_left(self) -> Pos {
        pos(self.x, self.y)
    }

    /// The bottom right corner.
    pub const fn bottom_right(self) -> Pos {
        pos(self.right(), self.bottom())
    }

    /// The middle.
    pub const fn center(self) -> Pos {
        pos(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// Whether `point` is in it.
    pub fn contains(self, point: Pos) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `dx` at the left and right and `dy` at the top and bottom.
    pub const fn inset(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2.0 * dx, self.h - 2.0 * dy)
    }

    /// Larger by `margin` on every side.
    pub const fn grown(self, margin: f32) -> Self {
        self.inset(-margin, -margin)
    }

    /// The same box, a step further.
    pub const fn moved(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// The part that it shares with `other`, which has no size if there is none.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// Whether the two share more than an outline.
    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.within(other);
        shared.w > 0.0 && shared.h > 0.0
    }

    /// The point of it that is nearest to `point`.
    pub fn nearest(self, point: Pos) -> Pos {
        pos(point.x.min(self.right()).max(self.x), point.y.min(self.bottom()).max(self.y))
    }

    /// The width and the height.
    pub const fn size(self) -> Pos {
        pos(self.w, self.h)
    }

    /// A strip along one `edge`, so far `inwards` from it.
    pub const fn strip(self, edge: Edge, inwards: f32, width: f32) -> Self {
        match edge {
            Edge::Left => self.column(inwards, width),
            Edge::Top => self.row(inwards, width),
            Edge::Right => self.column(self.w - inwards - width, width),
            Edge::Bottom => self.row(self.h - inwards - width, width),
        }
    }

    /// A strip of its full width, `down` from its top.
    pub const fn row(self, down: f32, h: f32) -> Self {
        Self::new(self.x, self.y + down, self.w, h)
    }

    /// A strip of its full height, `across` from its left.
    pub const fn column(self, across: f32, w: f32) -> Self {
        Self::new(self.x + across, self.y, w, self.h)
    }

    /// The `index`th of `count` equal columns with a `gap` between them.
    pub const fn split(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.w + gap) / count as f32;
        self.column(pitch * index as f32, pitch - gap)
    }

    /// The `index`th cell, counted row by row, of so many columns and rows with a `gap` between them.
    pub const fn cell(self, index: usize, (columns, rows): (usize, usize), gap: f32) -> Self {
        let pitch = (self.h + gap) / rows as f32;
        self.row(pitch * (index / columns) as f32, pitch - gap).split(index % columns, columns, gap)
    }
}

/// Maps a drawing's own coordinates onto the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the drawing's origin lands.
    pub origin: Pos,
    /// Screen pixels for each of the drawing's.
    pub scale: f32,
}

impl Camera {
    /// Changes nothing.
    pub const PLAIN: Self = Self { origin: pos(0.0, 0.0), scale: 1.0 };

    /// Shows a drawing of `size` as large as fits in the middle of `area`.
    pub fn fitting(size: Pos, area: Area) -> Self {
        let scale = (area.w / size.x.max(1.0)).min(area.h / size.y.max(1.0));
        Self { origin: area.center() - size * (scale / 2.0), scale }
    }

    /// Shows a drawing of `size` just large enough to fill `area`, which cuts off the rest.
    pub fn filling(size: Pos, area: Area) -> Self {
        let scale = (area.w / size.x.max(1.0)).max(area.h / size.y.max(1.0));
        Self { origin: area.center() - size * (scale / 2.0), scale }
    }

    /// Where a point of the drawing lands.
    pub fn point(self, point: Pos) -> Pos {
        self.origin + point * self.scale
    }

    /// Where a box of the drawing lands.
    pub fn area(self, area: Area) -> Area {
        let Pos { x, y } = self.point(area.top_left());
        Area::new(x, y, area.w * self.scale, area.h * self.scale)
    }

    /// The box of the drawing that lands on `area`.
    pub fn area_under(self, area: Area) -> Area {
        Area::between(self.point_under(area.top_left()), self.point_under(area.bottom_right()))
    }

    /// The point of the drawing that lands at `point`.
    pub fn point_under(self, point: Pos) -> Pos {
        (point - self.origin) * (1.0 / self.scale)
    }
}
