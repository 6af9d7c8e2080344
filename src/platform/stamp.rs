//! What a shape comes to in real pixels. Equal stamps paint equal pixels, and a stamp can be painted
//! a part at a time: that is what lets the painter repaint only what has changed.

use super::smooth::draw_part;
use super::sprites::Sprite;
use super::{Result, sdl_color, sdl_rect};
use crate::math::{Rect, Vec2};
use crate::view::{Color, MIDDLE, Part};
use sdl2::gfx::primitives::DrawRenderer;
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture};
use std::rc::Rc;

/// Some ink, and the pixels that it is confined to.
#[derive(PartialEq)]
pub struct Stamp<'t> {
    pub rect: Rect,
    pub ink: Ink<'t>,
}

/// What a stamp is painted with. A picture's `corner` is where its top left pixel goes.
#[derive(PartialEq)]
pub enum Ink<'t> {
    Fill(Color),
    Sprite { sprite: Rc<Sprite<'t>>, corner: Vec2, opacity: u8 },
    Layer { id: u64, corner: Vec2 },
    Line(Vec2, Vec2, Color),
    Polygon(Part, Color),
}

/// Where the pictures that [`Ink::Layer`] names are kept.
pub trait LayerPictures {
    /// The picture of the layer with this `id`, if the latest frame has it.
    fn picture(&self, id: u64) -> Option<&Texture<'_>>;
}

impl Stamp<'_> {
    /// Whether nothing that lies under it shows anywhere in `rect`.
    pub fn hides(&self, rect: Rect) -> bool {
        matches!(self.ink, Ink::Layer { .. } | Ink::Fill(Color([.., 255])))
            && self.rect.encloses(rect)
    }

    /// Paints as much of it as lies in `rect`.
    pub fn paint<T: RenderTarget>(
        &self,
        canvas: &mut Canvas<T>,
        layers: &impl LayerPictures,
        rect: Rect,
    ) -> Result<()> {
        let Some(part) = self.rect.intersection(rect) else { return Ok(()) };
        match self.ink {
            Ink::Fill(color) => fill(canvas, part, color),
            Ink::Sprite { ref sprite, corner, opacity } => {
                copy(canvas, &sprite.texture_at(opacity), corner, part)
            }
            Ink::Layer { id, corner } => match layers.picture(id) {
                Some(picture) => copy(canvas, picture, corner, part),
                None => Ok(()),
            },
            Ink::Line(from, to, color) => clipped(canvas, part, |canvas| {
                let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(|value| value as i16);
                Ok(canvas.aa_line(x1, y1, x2, y2, sdl_color(color))?)
            }),
            Ink::Polygon(ref polygon, color) => {
                clipped(canvas, part, |canvas| draw_part(canvas, polygon, MIDDLE, color))
            }
        }
    }
}

pub fn fill<T: RenderTarget>(canvas: &mut Canvas<T>, rect: Rect, color: Color) -> Result<()> {
    canvas.set_blend_mode(if color.0[3] == 255 { BlendMode::None } else { BlendMode::Blend });
    canvas.set_draw_color(sdl_color(color));
    Ok(canvas.fill_rect(sdl_rect(rect))?)
}

/// Copies what lands in `rect` of a `picture` whose top left pixel goes to `corner`.
pub fn copy<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    picture: &Texture,
    corner: Vec2,
    rect: Rect,
) -> Result<()> {
    Ok(canvas.copy(picture, sdl_rect(rect.moved(-corner)), sdl_rect(rect))?)
}

fn clipped<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    rect: Rect,
    draw: impl FnOnce(&Canvas<T>) -> Result<()>,
) -> Result<()> {
    canvas.set_clip_rect(sdl_rect(rect));
    let result = draw(canvas);
    canvas.set_clip_rect(None);
    result
}
