//! Draws single shapes onto whatever the canvas's target is, from pictures that it keeps.

use super::fonts::Fonts;
use super::smooth::{draw_part, smooth};
use super::sprites::{SpriteKey, Sprites};
use super::{Result, sdl_color};
use crate::view::{Align, Area, Color, Figure, Measure, Part, Pos, Pose, Shape, Style, pos};
use sdl2::gfx::primitives::DrawRenderer;
use sdl2::rect::{Point, Rect};
use sdl2::render::{BlendMode, Canvas, RenderTarget, TextureCreator};

/// Draws every shape but layers, which are the painter's.
pub struct Brush<'t, T: RenderTarget> {
    sprites: Sprites<'t, T::Context>,
    pub fonts: Fonts<'t>,
}

impl<'t, T: RenderTarget> Brush<'t, T> {
    pub fn new(creator: &'t TextureCreator<T::Context>, fonts: Fonts<'t>) -> Self {
        Self { sprites: Sprites::new(creator, fonts.scale()), fonts }
    }

    /// The real pixel at a logical point.
    pub fn pixel(&self, point: Pos) -> Point {
        let Pos { x, y } = point * self.fonts.scale();
        Point::new(x.round() as i32, y.round() as i32)
    }

    /// The real pixels of a logical box: at least one each way.
    pub fn pixels(&self, area: Area) -> Rect {
        let (min, max) = (self.pixel(area.top_left()), self.pixel(area.bottom_right()));
        Rect::new(min.x, min.y, (max.x - min.x).max(1) as u32, (max.y - min.y).max(1) as u32)
    }

    pub fn draw(&mut self, canvas: &mut Canvas<T>, shape: &Shape) -> Result<()> {
        match *shape {
            Shape::Block(area, radius, color) => self.rounded(canvas, area, radius, None, color)?,
            Shape::Outline(area, radius, width, color) => {
                self.rounded(canvas, area, radius, Some(width), color)?;
            }
            Shape::Line(from, to, color) => {
                let (from, to) = (self.pixel(from), self.pixel(to));
                let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(|value| value as i16);
                canvas.aa_line(x1, y1, x2, y2, sdl_color(color))?;
            }
            Shape::Polygon(ref points, color) => {
                let scale = self.fonts.scale();
                let points = points.iter().map(|&point| point * scale).collect();
                draw_part(canvas, &Part::Polygon(points), pos(0.0, 0.0), color)?;
            }
            Shape::Figure(ref figure, pose) => self.figure(canvas, figure, pose)?,
            Shape::Text(ref text, area, style) => self.text(canvas, text, area, style)?,
            Shape::Clip(area) => canvas.set_clip_rect(self.pixels(area)),
            Shape::Layer(..) | Shape::Faded(..) => {}
        }
        Ok(())
    }

    fn figure(&mut self, canvas: &mut Canvas<T>, figure: &Figure, pose: Pose) -> Result<()> {
        let (at, scale) = (self.pixel(pose.at), pose.scale * self.fonts.scale());
        let key = SpriteKey::Figure {
            parts: figure.bits(),
            angle: pose.angle.to_bits(),
            scale: scale.to_bits(),
        };
        let sprite = self.sprites.get(key, || smooth(figure, pose.angle, scale))?;
        sprite.copy(canvas, at, (pose.opacity * 255.0) as u8)
    }

    fn text(&mut self, canvas: &mut Canvas<T>, text: &str, area: Area, style: Style) -> Result<()> {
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
        let sprite = self.sprites.get(key, || Ok((self.fonts.render(text, solid)?, (0, 0))))?;
        let spare = room.w - sprite.bounds.w;
        let indent = match style.align {
            Align::Left => 0,
            Align::Center => spare / 2,
            Align::Right => spare,
        };
        let at = room.top_left().offset(indent, (room.h - sprite.bounds.h) / 2);
        sprite.copy(canvas, at, opacity)
    }

    /// A box of any size from pieces: the quarters of one kept circle, and plain fills between them.
    /// With a `line` width, only its outline.
    fn rounded(
        &mut self,
        canvas: &mut Canvas<T>,
        area: Area,
        radius: f32,
        line: Option<f32>,
        color: Color,
    ) -> Result<()> {
        let rect = self.pixels(area);
        let real = |length: f32| (length * self.fonts.scale()).round() as i32;
        let (x, y, w, h) = (rect.x, rect.y, rect.w, rect.h);
        let r = real(radius).min(w / 2).min(h / 2);
        let line = line.map(|width| real(width).max(1));
        let fills = match line {
            None => vec![
                (x + r, y, w - 2 * r, r),
                (x, y + r, w, h - 2 * r),
                (x + r, y + h - r, w - 2 * r, r),
            ],
            Some(t) => vec![
                (x + r, y, w - 2 * r, t),
                (x + r, y + h - t, w - 2 * r, t),
                (x, y + r, t, h - 2 * r),
                (x + w - t, y + r, t, h - 2 * r),
            ],
        };
        canvas.set_blend_mode(if color.0[3] == 255 { BlendMode::None } else { BlendMode::Blend });
        canvas.set_draw_color(sdl_color(color));
        for (x, y, w, h) in fills.into_iter().filter(|&(_, _, w, h)| w > 0 && h > 0) {
            canvas.fill_rect(Rect::new(x, y, w as u32, h as u32))?;
        }
        if r > 0 { self.corners(canvas, rect, r, line, color) } else { Ok(()) }
    }

    fn corners(
        &mut self,
        canvas: &mut Canvas<T>,
        rect: Rect,
        radius: i32,
        line: Option<i32>,
        color: Color,
    ) -> Result<()> {
        let [red, green, blue, opacity] = color.0;
        let (solid, middle, r) = (Color([red, green, blue, 255]), pos(0.0, 0.0), radius as f32);
        let circle = || match line {
            None => Figure::new().disc(middle, r, solid),
            Some(width) => Figure::new().ring(middle, r, r.min(width as f32), solid),
        };
        let key = SpriteKey::Circle { radius, line, color: solid };
        let sprite = self.sprites.get(key, || smooth(&circle(), 0.0, 1.0))?;
        sprite.texture.set_alpha_mod(opacity);
        for (right, lower) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let piece = |x, y| Rect::new(x, y, radius as u32, radius as u32);
            let from = piece(
                (right - 1) * radius - sprite.bounds.x,
                (lower - 1) * radius - sprite.bounds.y,
            );
            let to = piece(rect.x + right * (rect.w - radius), rect.y + lower * (rect.h - radius));
            canvas.copy(&sprite.texture, from, to)?;
        }
        Ok(())
    }
}
