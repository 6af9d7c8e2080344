//! A frame is a list of shapes. Views and pages add to it, the painter draws it, and tests read it.

use super::{Area, Camera, Color, Edge, Figure, Layer, MIDDLE, Pos, Style};
use crate::lang::Lang;
use std::f32::consts::TAU;

/// A figure turns in this many steps, so that the painter has few pictures of it to keep.
const TURN_STEPS: f32 = 128.0;

/// Knows how wide text is in the real font, which belongs to `platform`.
pub trait Measure {
    /// The width of one line of `text` at this `size`, in logical pixels.
    fn width(&self, text: &str, size: f32) -> f32;
}

/// Paints frames where nobody sees them, for a picture that is to be a file.
pub trait Easel: Measure {
    /// The red, green and blue bytes of `shapes`, row by row, or else why SDL has failed.
    fn pixels_of(&mut self, shapes: &[Shape]) -> Result<Vec<u8>, String>;
}

/// One thing to draw, in logical pixels.
#[derive(Clone, Debug)]
pub enum Shape {
    /// A filled box of any size, and its corner radius.
    Block(Area, f32, Color),
    /// A box's outline, which lies inside it: the corner radius, then the line's width.
    Outline(Area, f32, f32, Color),
    /// A hairline of any length.
    Line(Pos, Pos, Color),
    /// A filled polygon that is never the same twice. Its edges are not smoothed.
    Polygon(Vec<Pos>, Color),
    /// A small picture.
    Figure(Figure, Pose),
    /// One line of text, and the box that it must stay in.
    Text(String, Area, Style),
    /// Things that lie still, and where their top left corner goes.
    Layer(Layer, Pos),
    /// A layer that fills the screen, with every pixel scaled by this many 256ths.
    Faded(Layer, u16),
    /// Confines the shapes that follow to a box.
    Clip(Area),
}

impl Shape {
    /// A box that holds all that it draws.
    pub fn bounds(&self) -> Area {
        match self {
            Self::Block(area, ..)
            | Self::Outline(area, ..)
            | Self::Text(_, area, _)
            | Self::Clip(area) => *area,
            Self::Line(from, to, _) => Area::between(*from, *to),
            Self::Polygon(points, _) => Area::enclosing(points.iter().copied()),
            Self::Figure(figure, pose) => {
                figure.bounds(pose.angle, pose.scale).moved(pose.at.x, pose.at.y)
            }
            Self::Layer(layer, at) => Area::between(*at, *at + layer.size()),
            Self::Faded(..) => super::SCREEN,
        }
    }
}

/// How a figure is placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Where its origin goes.
    pub at: Pos,
    /// Clockwise, in radians.
    pub angle: f32,
    /// Its size. Each distinct one is drawn anew, so animate it in steps.
    pub scale: f32,
    /// From 0 to 1.
    pub opacity: f32,
}

impl Pos {
    /// Upright, opaque and life-size, at this point.
    pub const fn pose(self) -> Pose {
        Pose { at: self, angle: 0.0, scale: 1.0, opacity: 1.0 }
    }
}

impl Pose {
    /// Turned clockwise by so many radians.
    pub fn turned(self, angle: f32) -> Self {
        let steps = (angle / TAU * TURN_STEPS).round().rem_euclid(TURN_STEPS);
        Self { angle: steps * TAU / TURN_STEPS, ..self }
    }

    /// Larger by `factor`.
    pub const fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// With its opacity multiplied by `factor`.
    pub const fn faded(self, factor: f32) -> Self {
        Self { opacity: self.opacity * factor.clamp(0.0, 1.0), ..self }
    }
}

/// Collects shapes.
pub struct Frame<'a> {
    /// The language to write in.
    pub lang: Lang,
    /// Whether it is in the Large layout, for a small screen or for the setting Large text.
    pub is_large: bool,
    pub(super) measure: &'a dyn Measure,
    pub(super) camera: Camera,
    pub(super) shapes: Vec<Shape>,
}

impl<'a> Frame<'a> {
    /// An empty frame in the normal layout.
    pub fn new(lang: Lang, measure: &'a dyn Measure) -> Self {
        Self { lang, is_large: false, measure, camera: Camera::PLAIN, shapes: Vec::new() }
    }

    /// An empty frame in the language and the layout of this one.
    pub fn blank(&self) -> Self {
        Self { is_large: self.is_large, ..Self::new(self.lang, self.measure) }
    }

    /// Whichever of the two belongs to this frame's layout.
    pub fn pick<T>(&self, normal: T, large: T) -> T {
        if self.is_large { large } else { normal }
    }

    /// The shapes, bottom first.
    pub fn into_shapes(self) -> Vec<Shape> {
        self.shapes
    }

    /// Runs `draw` in the coordinates of `camera`.
    pub fn through(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) {
        let outer = self.camera;
        self.camera =
            Camera { origin: outer.point(camera.origin), scale: outer.scale * camera.scale };
        draw(self);
        self.camera = outer;
    }

    /// Runs `draw`, and cuts off what leaves `area`. Clips do not nest.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        self.shapes.push(Shape::Clip(self.camera.area(area)));
        draw(self);
        self.shapes.push(Shape::Clip(super::SCREEN));
    }

    /// Runs `draw`, but paints only what lies in `areas`. It cannot be clipped as well.
    pub fn patches(&mut self, areas: &[Area], draw: impl FnOnce(&mut Self)) {
        let start = self.shapes.len();
        draw(self);
        // A real pixel may be larger than ours, and a shape is rounded to those.
        let all: Vec<_> =
            self.shapes.drain(start..).map(|it| (it.bounds().grown(4.0), it)).collect();
        for &area in areas {
            let wanted = self.camera.area(area);
            let there = all.iter().filter(|(bounds, _)| bounds.overlaps(wanted));
            self.clipped(area, |frame| frame.shapes.extend(there.map(|(_, shape)| shape.clone())));
        }
    }

    /// Whether the camera is near enough for lines of a pixel or two to be worth drawing.
    pub fn shows_detail(&self) -> bool {
        self.camera.scale > 0.4
    }

    /// Lays `color` over `area`: all of it at one `edge`, and less and less towards the other.
    pub fn gradient(&mut self, area: Area, edge: Edge, color: Color) {
        let length = if matches!(edge, Edge::Left | Edge::Right) { area.w } else { area.h };
        let count = (length * self.camera.scale / 4.0).ceil();
        for index in (0..count as u16).map(f32::from) {
            let part = 1.0 - (index + 0.5) / count;
            let strength = part * part * (3.0 - 2.0 * part);
            self.block(
                area.strip(edge, length * index / count, length / count),
                0.0,
                color.faded(strength),
            );
        }
    }

    /// A polygon that changes from frame to frame.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Pos>, color: Color) {
        let points = points.into_iter().map(|point| self.camera.point(point)).collect();
        self.shapes.push(Shape::Polygon(points, color));
    }

    /// A filled box with corners of this `radius`.
    pub fn block(&mut self, area: Area, radius: f32, color: Color) {
        self.shapes.push(Shape::Block(self.camera.area(area), radius * self.camera.scale, color));
    }

    /// A box's outline.
    pub fn outline(&mut self, area: Area, radius: f32, width: f32, color: Color) {
        let scale = self.camera.scale;
        let area = self.camera.area(area);
        self.shapes.push(Shape::Outline(area, radius * scale, width * scale, color));
    }

    /// Rounds the corners of a picture at `area` by covering them with the colour `behind` it.
    pub fn round_off(&mut self, area: Area, behind: Color) {
        self.outline(area.grown(4.0), 12.0, 4.0, behind);
    }

    /// A hairline.
    pub fn line(&mut self, from: Pos, to: Pos, color: Color) {
        self.shapes.push(Shape::Line(self.camera.point(from), self.camera.point(to), color));
    }

    /// A line of any length and `width`, whose edges are not smoothed.
    pub fn band(&mut self, from: Pos, to: Pos, width: f32, color: Color) {
        let aside = half_width(from, to, width);
        self.polygon([from + aside, to + aside, to - aside, from - aside], color);
    }

    /// The same with smooth edges.
    pub fn stroke(&mut self, from: Pos, to: Pos, width: f32, color: Color) {
        let aside = half_width(from, to, width);
        self.band(from, to, width, color);
        // Hairlines are smoothed, and a polygon is not.
        self.line(from + aside, to + aside, color);
        self.line(from - aside, to - aside, color);
    }

    /// A figure.
    pub fn figure(&mut self, figure: Figure, pose: Pose) {
        let pose = Pose { at: self.camera.point(pose.at), ..pose.scaled(self.camera.scale) };
        self.shapes.push(Shape::Figure(figure, pose));
    }

    /// A filled circle. Its radius and opacity may change from frame to frame.
    pub fn disc(&mut self, center: Pos, radius: f32, color: Color) {
        let (solid, pose) = solid_and_pose(color, center);
        // The painter keeps a picture of each size, so large ones come in coarser steps.
        let step = if radius < 12.0 { 0.5 } else { 2.0 };
        if radius >= step {
            self.figure(Figure::new().disc(MIDDLE, (radius / step).round() * step, solid), pose);
        }
    }

    /// A circle's outline. Its radius and opacity may change from frame to frame.
    pub fn ring(&mut self, center: Pos, radius: f32, width: f32, color: Color) {
        let (solid, pose) = solid_and_pose(color, center);
        self.figure(Figure::new().ring(MIDDLE, radius.round(), width, solid), pose);
    }

    /// Dots along the line through `points`, one every `gap`, leaving out the first `skip`.
    pub fn dotted(&mut self, points: &[Pos], skip: f32, gap: f32, radius: f32, color: Color) {
        let (solid, pose) = solid_and_pose(color, MIDDLE);
        let dot = Figure::new().disc(pose.at, radius, solid);
        self.dotted_legs(points.array_windows().copied(), skip, gap, &dot, pose.opacity);
    }

    /// The same with any `dot`, along `legs`. Each is a start and an end, and they need not join.
    pub fn dotted_legs(
        &mut self,
        legs: impl IntoIterator<Item = [Pos; 2]>,
        skip: f32,
        gap: f32,
        dot: &Figure,
        opacity: f32,
    ) {
        let mut next = skip;
        for [from, to] in legs {
            let length = (to - from).length();
            while next < length {
                self.figure(dot.clone(), from.towards(to, next / length).pose().faded(opacity));
                next += gap;
            }
            next -= length;
        }
    }
}

/// The step from the middle of a line of this `width` to its edge.
fn half_width(from: Pos, to: Pos, width: f32) -> Pos {
    Pos::polar((to - from).angle() + TAU / 4.0, width / 2.0)
}

/// Moves a colour's opacity into the pose, so that one kept picture serves every opacity.
fn solid_and_pose(color: Color, at: Pos) -> (Color, Pose) {
    let [red, green, blue, alpha] = color.0;
    (Color([red, green, blue, 255]), at.pose().faded(f32::from(alpha) / 255.0))
}
