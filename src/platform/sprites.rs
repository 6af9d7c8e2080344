//! The pictures that were costly to draw, kept for as long as they are in use and there is room.

use super::{Error, Result};
use crate::view::Color;
use lru::LruCache;
use sdl2::rect::{Point, Rect};
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};
use sdl2::surface::Surface;

/// The bytes of kept pictures, in a 1280×720 window.
const BUDGET: f32 = 8e6;
/// Roughly what a picture costs besides its pixels.
const OVERHEAD: usize = 512;

/// All that decides how a picture looks. Fractions are given as their bits.
#[derive(PartialEq, Eq, Hash)]
pub enum SpriteKey {
    Figure { parts: Vec<u32>, angle: u32, scale: u32 },
    Text { text: String, size: u32, color: Color, outline: Option<Color> },
    Circle { radius: i32, line: Option<i32>, color: Color },
}

/// A kept picture, and the box that it covers from its origin.
pub struct Sprite<'t> {
    pub texture: Texture<'t>,
    pub bounds: Rect,
}

impl Sprite<'_> {
    pub fn copy<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        at: Point,
        opacity: u8,
    ) -> Result<()> {
        let mut to = self.bounds;
        to.offset(at.x, at.y);
        self.texture.set_alpha_mod(opacity);
        Ok(canvas.copy(&self.texture, None, to)?)
    }

    fn bytes(&self) -> usize {
        (self.bounds.w * self.bounds.h * 4) as usize + OVERHEAD
    }
}

pub struct Sprites<'t, C> {
    creator: &'t TextureCreator<C>,
    kept: LruCache<SpriteKey, Sprite<'t>>,
    bytes: usize,
    budget: usize,
}

impl<'t, C> Sprites<'t, C> {
    /// For a window with `scale` real pixels for each logical one.
    pub fn new(creator: &'t TextureCreator<C>, scale: f32) -> Self {
        Self {
            creator,
            kept: LruCache::unbounded(),
            bytes: 0,
            budget: (BUDGET * scale * scale) as usize,
        }
    }

    /// The picture of `key`. If it is not kept, `draw` gives its pixels and their offset.
    pub fn get(
        &mut self,
        key: SpriteKey,
        draw: impl FnOnce() -> Result<(Surface<'static>, (i32, i32))>,
    ) -> Result<&mut Sprite<'t>> {
        while self.bytes > self.budget
            && let Some((_, oldest)) = self.kept.pop_lru()
        {
            self.bytes -= oldest.bytes();
        }
        self.kept.try_get_or_insert_mut(key, || {
            let (surface, (left, top)) = draw()?;
            let mut texture =
                self.creator.create_texture_from_surface(&surface).map_err(Error::sdl)?;
            texture.set_blend_mode(BlendMode::Blend);
            let sprite =
                Sprite { texture, bounds: Rect::new(left, top, surface.width(), surface.height()) };
            self.bytes += sprite.bytes();
            Ok(sprite)
        })
    }
}
