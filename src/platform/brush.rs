//! Turns shapes into stamps: rounds them to real pixels, and finds or draws their pictures.

use super::Result;
use super::fonts::Fonts;
use super::smooth::smooth;
use super::sprites::{Sprite, SpriteKey, Sprites};
use super::stamp::{Ink, Stamp};
use crate::math::{Rect, Vec2};
use crate::view::{Align, Area, Color, Figure, MIDDLE, Measure, Part, Pos, Pose, Shape, Style};
use sdl2::render::TextureCreator;
use std::rc::Rc;

/// Knows the size of a real pixel, and keeps the pictures of figures and texts at that size.
pub struct Brush<'t, C> {
    sprites: Sprites<'t, C>,
    pub fonts: Fonts<'t>,
}

/// The stamps of a picture so far.
struct StampList<'t> {
    stamps: Vec<Stamp<'t>>,
    /// What further stamps are confined to, unless that is nothing.
    clip: Option<Rect>,
}

impl<'t> StampList<'t> {
    fn add(&mut self, rect: Rect, ink: Ink<'t>) {
        if let Some(rect) = self.clip.and_then(|clip| rect.intersection(clip)) {
            self.stamps.push(Stamp { rect, ink });
        }
    }

    /// Adds all of `sprite`, with its origin `at` a pixel.
    fn add_sprite(&mut self, sprite: Rc<Sprite<'t>>, at: Vec2, opacity: u8) {
        let rect = sprite.bounds.moved(at);
        self.add(rect, Ink::Sprite { sprite, corner: rect.top_left(), opacity });
    }
}

impl<'t, C> Brush<'t, C> {
    pub fn new(creator: &'t TextureCreator<C>, fonts: Fonts<'t>) -> Self {
        Self { sprites: Sprites::new(creator, fonts.scale()), fonts }
    }

    /// The real pixel at a logical point.
    pub fn pixel(&self, point: Pos) -> Vec2 {
        let Pos { x, y } = point * self.fonts.scale();
        Vec2::new(x.round() as i32, y.round() as i32)
    }

    /// The real pixels of a logical box: at least one each way.
    pub fn pixels(&self, area: Area) -> Rect {
        let (min, max) = (self.pixel(area.top_left()), self.pixel(area.bottom_right()));
        Rect::new(min.x, min.y, max.x.max(min.x + 1), max.y.max(min.y + 1))
    }

    /// The real pixels of a picture of this logical `size`, from its own corner.
    pub fn extent(&self, size: Pos) -> Rect {
        self.pixels(Area::between(MIDDLE, size))
    }

    /// The stamps that `shapes` make on a picture of this `extent`, bottom first.
    pub fn stamps(&mut self, shapes: &[Shape], extent: Rect) -> Result<Vec<Stamp<'t>>> {
        let mut all = StampList { stamps: Vec::with_capacity(shapes.len()), clip: Some(extent) };
        let list = &mut all;
        for shape in shapes {
            match *shape {
                Shape::Block(area, radius, color) => {
                    self.rounded(list, area, radius, None, color)?
                }
                Shape::Outline(area, radius, width, color) => {
                    self.rounded(list, area, radius, Some(width), color)?;
                }
                Shape::Line(from, to, color) => {
                    let (from, to) = (self.pixel(from), self.pixel(to));
                    // Smoothing reaches a pixel aside.
                    list.add(Rect::between(from, to).grown(2), Ink::Line(from, to, color));
                }
                Shape::Polygon(ref points, color) => {
                    let corners = points.iter().map(|&point| Pos::of_pixels(self.pixel(point)));
                    let ink = Ink::Polygon(Part::Polygon(corners.collect()), color);
                    list.add(self.pixels(shape.bounds()).grown(2), ink);
                }
                Shape::Figure(ref figure, pose) => self.figure(list, figure, pose)?,
                Shape::Text(ref text, area, style) => self.text(list, text, area, style)?,
                Shape::Layer(ref layer, _) | Shape::Faded(ref layer, _) => {
                    let corner = self.pixel(shape.bounds().top_left());
                    let rect = self.extent(layer.size()).moved(corner);
                    list.add(rect, Ink::Layer { id: layer.id(), corner });
                }
                Shape::Clip(area) => list.clip = self.pixels(area).intersection(extent),
            }
        }
        Ok(all.stamps)
    }

    fn figure(&mut self, list: &mut StampList<'t>, figure: &Figure, pose: Pose) -> Result<()> {
        let scale = pose.scale * self.fonts.scale();
        let key = SpriteKey::Figure {
            digest: figure.digest(),
            angle: pose.angle.to_bits(),
            scale: scale.to_bits(),
        };
        let sprite = self.sprites.get(key, || smooth(figure, pose.angle, scale))?;
        list.add_sprite(sprite, self.pixel(pose.at), (pose.opacity * 255.0) as u8);
        Ok(())
    }

    fn text(
        &mut self,
        list: &mut StampList<'t>,
        text: &str,
        area: Area,
        style: Style,
    ) -> Result<()> {
        if self.fonts.width(text, style.size) == 0.0 {
            return Ok(());
        }
        let room = self.pixels(area);
        let [red, green, blue, opacity] = style.color.0;
        let solid = Style { color: Color([red, green, blue, 255]), ..style };
        let key = SpriteKey::Text {
            text: text.to_owned(),
            size: style.size.to_bits(),
            color: solid.color,
            outline: style.outline,
        };
        let sprite = self.sprites.get(key, || Ok((self.fonts.render(text, solid)?, Vec2::ZERO)))?;
        let spare = room.size() - sprite.bounds.size();
        let indent = match style.align {
            Align::Left => 0,
            Align::Center => spare.x / 2,
            Align::Right => spare.x,
        };
        list.add_sprite(sprite, room.top_left() + Vec2::new(indent, spare.y / 2), opacity);
        Ok(())
    }

    /// A box of any size from pieces: the quarters of one kept circle, and plain fills between them.
    /// With a `line` width, only its outline.
    fn rounded(
        &mut self,
        list: &mut StampList<'t>,
        area: Area,
        radius: f32,
        line: Option<f32>,
        color: Color,
    ) -> Result<()> {
        let rect = self.pixels(area);
        let real = |length: f32| (length * self.fonts.scale()).round() as i32;
        let Rect { left, top, right, bottom } = rect;
        let r = real(radius).min(rect.size().x / 2).min(rect.size().y / 2);
        let line = line.map(|width| real(width).max(1));
        let mut fill = |left, top, right, bottom| {
            list.add(Rect::new(left, top, right, bottom), Ink::Fill(color));
        };
        let thickness = line.unwrap_or(r);
        fill(left + r, top, right - r, top + thickness);
        fill(left + r, bottom - thickness, right - r, bottom);
        if line.is_some() {
            fill(left, top + r, left + thickness, bottom - r);
            fill(right - thickness, top + r, right, bottom - r);
        } else {
            fill(left, top + r, right, bottom - r);
        }
        if r > 0 { self.corners(list, rect, r, line, color) } else { Ok(()) }
    }

    fn corners(
        &mut self,
        list: &mut StampList<'t>,
        rect: Rect,
        radius: i32,
        line: Option<i32>,
        color: Color,
    ) -> Result<()> {
        let [red, green, blue, opacity] = color.0;
        let (solid, r) = (Color([red, green, blue, 255]), radius as f32);
        let circle = || match line {
            None => Figure::new().disc(MIDDLE, r, solid),
            Some(width) => Figure::new().ring(MIDDLE, r, r.min(width as f32), solid),
        };
        let key = SpriteKey::Circle { radius, line, color: solid };
        let sprite = self.sprites.get(key, || smooth(&circle(), 0.0, 1.0))?;
        let core = rect.grown(-radius);
        for (x, outer_x) in [(core.left, rect.left), (core.right, rect.right)] {
            for (y, outer_y) in [(core.top, rect.top), (core.bottom, rect.bottom)] {
                let center = Vec2::new(x, y);
                let corner = center + sprite.bounds.top_left();
                let ink = Ink::Sprite { sprite: Rc::clone(&sprite), corner, opacity };
                list.add(Rect::between(center, Vec2::new(outer_x, outer_y)), ink);
            }
        }
        Ok(())
    }
}
