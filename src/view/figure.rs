//! A small picture put together from circles, rounded boxes, lines and polygons, as the original
//! builds its tanks. The painter draws each distinct figure once, smoothly, and then copies it.

use super::{Area, Color, Pos, pos};
use std::f32::consts::TAU;

/// One piece of a figure, in the figure's own coordinates.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// A filled circle: its centre and radius.
    Disc(Pos, f32),
    /// A filled box and its corner radius.
    Block(Area, f32),
    /// A line with round ends: from, to and width.
    Line(Pos, Pos, f32),
    /// A filled polygon.
    Polygon(Vec<Pos>),
}

/// Parts in the order that they are painted, about the origin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure(Vec<(Part, Color)>);

impl Figure {
    /// A figure with nothing in it yet.
    pub fn new() -> Self {
        // Figures are made afresh in each frame, and most then never have to grow.
        Self(Vec::with_capacity(16))
    }

    /// The parts, bottom first.
    pub fn parts(&self) -> &[(Part, Color)] {
        &self.0
    }

    /// A number that tells it from every other figure, but for a chance of about one in 2⁶⁴.
    pub fn digest(&self) -> u64 {
        let mut digest = 0u64;
        let mut stir = |high: u32, low: u32| {
            let mixed = digest ^ (u64::from(high) << 32 | u64::from(low));
            let product = u128::from(mixed) * 0x9e37_79b9_7f4a_7c15;
            digest = (product >> 64) as u64 ^ product as u64;
        };
        for (part, color) in &self.0 {
            let mut add = |kind: u32, points: &[Pos], size: f32| {
                stir(kind, points.len() as u32);
                stir(u32::from_le_bytes(color.0), size.to_bits());
                points.iter().for_each(|point| stir(point.x.to_bits(), point.y.to_bits()));
            };
            match part {
                Part::Disc(center, radius) => add(0, &[*center], *radius),
                Part::Block(area, radius) => {
                    add(1, &[area.top_left(), area.bottom_right()], *radius)
                }
                Part::Line(from, to, width) => add(2, &[*from, *to], *width),
                Part::Polygon(points) => add(3, points, 0.0),
            }
        }
        digest
    }

    /// The smallest box that holds it, once it is turned by `angle` radians and scaled.
    pub fn bounds(&self, angle: f32, scale: f32) -> Area {
        let boxes = self.0.iter().map(|(part, _)| part.placed(angle, scale).bounds());
        Area::enclosing(boxes.flat_map(|area| [area.top_left(), area.bottom_right()]))
    }

    /// The same, so many times as large.
    pub fn scaled(self, scale: f32) -> Self {
        Self(self.0.into_iter().map(|(part, color)| (part.placed(0.0, scale), color)).collect())
    }

    /// Adds a filled circle.
    pub fn disc(self, center: Pos, radius: f32, color: Color) -> Self {
        self.with(Part::Disc(center, radius), color)
    }

    /// Adds a filled box with rounded corners.
    pub fn block(self, area: Area, radius: f32, color: Color) -> Self {
        self.with(Part::Block(area, radius), color)
    }

    /// Adds a line with round ends.
    pub fn line(self, from: Pos, to: Pos, width: f32, color: Color) -> Self {
        self.with(Part::Line(from, to, width), color)
    }

    /// Adds a filled polygon.
    pub fn polygon(self, points: impl IntoIterator<Item = Pos>, color: Color) -> Self {
        self.with(Part::Polygon(points.into_iter().collect()), color)
    }

    /// Adds lines through `points`.
    pub fn path(self, points: &[Pos], width: f32, color: Color) -> Self {
        points.windows(2).fold(self, |figure, leg| figure.line(leg[0], leg[1], width, color))
    }

    /// Adds light that is strongest at `center`, and gone at `radius`.
    pub fn glow(self, center: Pos, radius: f32, color: Color) -> Self {
        const RINGS: u8 = 7;
        (0..RINGS).map(f32::from).fold(self, |figure, ring| {
            figure.disc(center, radius * (1.0 - 0.1 * ring), color.faded(0.04 + 0.015 * ring))
        })
    }

    /// Adds a circle's outline, which lies inside `radius`.
    pub fn ring(self, center: Pos, radius: f32, width: f32, color: Color) -> Self {
        const SIDES: u8 = 40;
        let circle = |radius| {
            (0..=SIDES).map(move |i| center + Pos::polar(TAU * f32::from(i) / SIDES as f32, radius))
        };
        self.polygon(circle(radius).chain(circle(radius - width).rev()), color)
    }

    /// Adds a star of so many `points`, the first of them upwards.
    pub fn star(self, center: Pos, points: u8, outer: f32, inner: f32, color: Color) -> Self {
        let corner = |index: u8| {
            let radius = if index.is_multiple_of(2) { outer } else { inner };
            center + pos(0.0, -radius).turned(TAU * f32::from(index) / f32::from(2 * points))
        };
        self.polygon((0..2 * points).map(corner), color)
    }

    /// Adds all of `other` on top.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn with(mut self, part: Part, color: Color) -> Self {
        self.0.push((part, color));
        self
    }
}

impl Part {
    /// The same part, turned clockwise by `angle` radians and then scaled.
    pub fn placed(&self, angle: f32, scale: f32) -> Self {
        let place = |point: Pos| point.turned(angle) * scale;
        match *self {
            Self::Disc(center, radius) => Self::Disc(place(center), radius * scale),
            Self::Line(from, to, width) => Self::Line(place(from), place(to), width * scale),
            Self::Polygon(ref points) => Self::Polygon(points.iter().copied().map(place).collect()),
            Self::Block(area, radius) if angle == 0.0 => Self::Block(
                Area::between(area.top_left() * scale, area.bottom_right() * scale),
                radius * scale,
            ),
            // SDL2_gfx has upright boxes only.
            Self::Block(area, radius) => Self::Polygon(outline(area, radius).map(place).collect()),
        }
    }

    /// The smallest box that holds it.
    pub fn bounds(&self) -> Area {
        match *self {
            Self::Disc(center, radius) => Area::around(center, 0.0, 0.0).grown(radius),
            Self::Block(area, _) => area,
            Self::Line(from, to, width) => Area::between(from, to).grown(width / 2.0),
            Self::Polygon(ref points) => Area::enclosing(points.iter().copied()),
        }
    }
}

/// Each pair of numbers as a point.
pub(super) fn points<const N: usize>(pairs: [(f32, f32); N]) -> [Pos; N] {
    pairs.map(|(x, y)| pos(x, y))
}

/// The outline whose lower half runs through `half`.
pub(super) fn mirrored(half: &[(f32, f32)]) -> Vec<Pos> {
    let upper = half.iter().rev().map(|&(x, y)| pos(x, -y));
    half.iter().map(|&(x, y)| pos(x, y)).chain(upper).collect()
}

/// The corners of a polygon with so many equal `sides`, one of which faces right.
pub(super) fn regular_polygon(sides: u8, radius: f32) -> Vec<Pos> {
    let angle = |corner: u8| (f32::from(corner) + 0.5) * TAU / f32::from(sides);
    (0..sides).map(|corner| Pos::polar(angle(corner), radius)).collect()
}

/// Points round a rounded box.
fn outline(area: Area, radius: f32) -> impl Iterator<Item = Pos> {
    let core = area.grown(-radius);
    let corners = [
        core.bottom_right(),
        pos(core.x, core.bottom()),
        core.top_left(),
        pos(core.right(), core.y),
    ];
    (0u8..).zip(corners).flat_map(move |(quarter, corner)| {
        (0..=4).map(move |i| corner + Pos::polar(f32::from(quarter * 4 + i) * TAU / 16.0, radius))
    })
}
