//! The pictures that were costly to draw, kept for as long as they are in use and there is room.

use super::{Error, Result};
use crate::math::{Rect, Vec2};
use crate::view::Color;
use lru::LruCache;
use sdl2::render::{BlendMode, Texture, TextureCreator};
use sdl2::surface::Surface;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// The bytes of kept pictures, in a 1280×720 window.
const BUDGET: f32 = 8e6;
/// Roughly what a picture costs besides its pixels.
const OVERHEAD: usize = 512;

/// All that decides how a picture looks. Fractions are given as their bits.
#[derive(PartialEq, Eq, Hash)]
pub enum SpriteKey {
    Figure { digest: u64, angle: u32, scale: u32 },
    Text { text: String, size: u32, color: Color, outline: Option<Color> },
    Circle { radius: i32, line: Option<i32>, color: Color },
}

/// A kept picture, and the box that it covers from its origin.
pub struct Sprite<'t> {
    texture: RefCell<Texture<'t>>,
    pub bounds: Rect,
}

impl<'t> Sprite<'t> {
    /// Its texture, set to be copied at this `opacity`.
    pub fn texture_at(&self, opacity: u8) -> Ref<'_, Texture<'t>> {
        self.texture.borrow_mut().set_alpha_mod(opacity);
        self.texture.borrow()
    }

    fn bytes(&self) -> usize {
        (self.bounds.size().x * self.bounds.size().y * 4) as usize + OVERHEAD
    }
}

/// Each picture is kept once, so a sprite equals only itself.
impl PartialEq for Sprite<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub struct Sprites<'t, C> {
    creator: &'t TextureCreator<C>,
    kept: LruCache<SpriteKey, Rc<Sprite<'t>>>,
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
        draw: impl FnOnce() -> Result<(Surface<'static>, Vec2)>,
    ) -> Result<Rc<Sprite<'t>>> {
        while self.bytes > self.budget
            && let Some((_, oldest)) = self.kept.pop_lru()
        {
            self.bytes -= oldest.bytes();
        }
        let sprite = self.kept.try_get_or_insert(key, || {
            let (surface, corner) = draw()?;
            let mut texture =
                self.creator.create_texture_from_surface(&surface).map_err(Error::sdl)?;
            texture.set_blend_mode(BlendMode::Blend);
            let size = Vec2::new(surface.width() as i32, surface.height() as i32);
            let sprite =
                Sprite { texture: texture.into(), bounds: Rect::between(corner, corner + size) };
            self.bytes += sprite.bytes();
            Ok(Rc::new(sprite))
        });
        sprite.cloned()
    }
}
