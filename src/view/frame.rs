//! A frame is a list of shapes. Views and pages add to it, the painter draws it, and tests read it.

use super::{Area, Camera, Color, Figure, Measure, Pos, Style, pos};
use crate::lang::Lang;
use std::f32::consts::TAU;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A figure turns in this many steps, so that the painter has few pictures of it to keep.
const TURN_STEPS: f32 = 128.0;

/// One thing to draw, in logical pixels.
#[derive(Clone, Debug)]
pub enum Shape {
    /// A filled box of any size, and its corner radius.
    Block(Area, f32, Color),
    /// A box's outline, which lies inside it: the corner radius, then the line's width.
    Outline(Area, f32, f32, Color),
    /// A hairline of any length.
    Line(Pos, Pos, Color),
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

/// An opaque picture of things that lie still, such as a floor with its walls and tracks.
///
/// The painter keeps the picture between frames, and draws only the shapes added since.
#[derive(Clone, Debug)]
pub struct Layer {
    id: u64,
    size: Pos,
    shapes: Rc<Vec<Shape>>,
}

impl Layer {
    /// An empty layer of this width and height.
    pub fn new(size: Pos) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), size, shapes: Rc::default() }
    }

    /// Tells it from every other layer.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Its width and height.
    pub fn size(&self) -> Pos {
        self.size
    }

    /// Its shapes, from its own top left corner.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }
}

/// Collects shapes.
pub struct Frame<'a> {
    /// The language to write in.
    pub lang: Lang,
    pub(super) measure: &'a dyn Measure,
    pub(super) camera: Camera,
    pub(super) shapes: Vec<Shape>,
}

impl<'a> Frame<'a> {
    /// An empty frame.
    pub fn new(lang: Lang, measure: &'a dyn Measure) -> Self {
        Self { lang, measure, camera: Camera::PLAIN, shapes: Vec::new() }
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

    /// Runs `draw` on `layer` instead of this frame.
    pub fn onto(&self, layer: &mut Layer, draw: impl FnOnce(&mut Self)) {
        let mut frame = Self::new(self.lang, self.measure);
        draw(&mut frame);
        if !frame.shapes.is_empty() {
            Rc::make_mut(&mut layer.shapes).extend(frame.shapes);
        }
    }

    /// Shows `layer`, unscaled, with its top left corner `at` a point.
    pub fn layer(&mut self, layer: &Layer, at: Pos) {
        self.shapes.push(Shape::Layer(layer.clone(), self.camera.point(at)));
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

    /// A hairline.
    pub fn line(&mut self, from: Pos, to: Pos, color: Color) {
        self.shapes.push(Shape::Line(self.camera.point(from), self.camera.point(to), color));
    }

    /// A figure.
    pub fn figure(&mut self, figure: Figure, pose: Pose) {
        let pose = Pose { at: self.camera.point(pose.at), ..pose.scaled(self.camera.scale) };
        self.shapes.push(Shape::Figure(figure, pose));
    }

    /// A filled circle. Its radius and opacity may change from frame to frame.
    pub fn disc(&mut self, center: Pos, radius: f32, color: Color) {
        let (solid, pose) = solid_and_pose(color, center);
        self.figure(Figure::new().disc(pos(0.0, 0.0), (radius * 2.0).round() / 2.0, solid), pose);
    }

    /// A circle's outline. Its radius and opacity may change from frame to frame.
    pub fn ring(&mut self, center: Pos, radius: f32, width: f32, color: Color) {
        let (solid, pose) = solid_and_pose(color, center);
        self.figure(Figure::new().ring(pos(0.0, 0.0), radius.round(), width, solid), pose);
    }

    /// Dots along the line through `points`, one every `gap`, leaving out the first `skip`.
    pub fn dotted(&mut self, points: &[Pos], skip: f32, gap: f32, radius: f32, color: Color) {
        self.dotted_legs(
            points.windows(2).map(|pair| [pair[0], pair[1]]),
            skip,
            gap,
            radius,
            color,
        );
    }

    /// The same along `legs`, each of which is a start and an end. They need not join.
    pub fn dotted_legs(
        &mut self,
        legs: impl IntoIterator<Item = [Pos; 2]>,
        skip: f32,
        gap: f32,
        radius: f32,
        color: Color,
    ) {
        let mut next = skip;
        for [from, to] in legs {
            let length = (to - from).length();
            while next < length {
                self.disc(from.towards(to, next / length), radius, color);
                next += gap;
            }
            next -= length;
        }
    }
}

/// Moves a colour's opacity into the pose, so that one kept picture serves every opacity.
fn solid_and_pose(color: Color, at: Pos) -> (Color, Pose) {
    let [red, green, blue, alpha] = color.0;
    (Color([red, green, blue, 255]), at.pose().faded(f32::from(alpha) / 255.0))
}
