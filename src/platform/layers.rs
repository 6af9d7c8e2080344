//! Keeps the picture of each layer on show as a texture, and paints on it only what has been added.

use super::brush::Brush;
use super::stamp::LayerPictures;
use super::{Error, IS_FOR_A_BROWSER, Result};
use crate::math::Rect;
use crate::view::{Layer, Shape, splash};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Canvas, RenderTarget, Texture, TextureCreator};
use std::collections::HashMap;

/// Four bytes a pixel and no opacity, as windows have, so that a copy converts nothing. A browser
/// reads the fourth byte, so there it is kept at full opacity.
pub const OPAQUE: PixelFormatEnum =
    if IS_FOR_A_BROWSER { PixelFormatEnum::ARGB8888 } else { PixelFormatEnum::RGB888 };

/// A layer's picture so far.
struct Painted<'t> {
    texture: Texture<'t>,
    shapes_drawn: usize,
    /// For a layer that fades: its pixels, and the texture that they are scaled into.
    fade: Option<(Vec<u8>, Texture<'t>)>,
}

/// The pictures of the latest frame's layers.
pub struct Layers<'t, C> {
    creator: &'t TextureCreator<C>,
    painted: HashMap<u64, Painted<'t>>,
}

impl<'t, C> Layers<'t, C> {
    pub fn new(creator: &'t TextureCreator<C>) -> Self {
        Self { creator, painted: HashMap::new() }
    }

    /// Brings the layers among `shapes` up to date, and forgets all others. Gives the pixels of the
    /// screen under which a picture has changed.
    pub fn update<T: RenderTarget<Context = C>>(
        &mut self,
        canvas: &mut Canvas<T>,
        brush: &mut Brush<'t, C>,
        shapes: &[Shape],
    ) -> Result<Vec<Rect>> {
        let layers = shapes.iter().filter_map(|shape| match shape {
            Shape::Layer(layer, _) | Shape::Faded(layer, _) => Some((layer, shape)),
            _ => None,
        });
        self.painted.retain(|&id, _| layers.clone().any(|(layer, _)| layer.id() == id));
        let mut changed = Vec::new();
        for (layer, shape) in layers {
            let (mut painted, mut added) = self.catch_up(canvas, brush, layer)?;
            if let Shape::Faded(_, brightness) = *shape {
                painted.fade(canvas, self.creator, brightness)?;
                added = vec![brush.extent(layer.size())];
            }
            let corner = brush.pixel(shape.bounds().top_left());
            changed.extend(added.into_iter().map(|rect| rect.moved(corner)));
            self.painted.insert(layer.id(), painted);
        }
        Ok(changed)
    }

    /// The picture of `layer` with all its shapes, and the pixels of it that are new.
    fn catch_up<T: RenderTarget<Context = C>>(
        &mut self,
        canvas: &mut Canvas<T>,
        brush: &mut Brush<'t, C>,
        layer: &Layer,
    ) -> Result<(Painted<'t>, Vec<Rect>)> {
        let extent = brush.extent(layer.size());
        let mut painted = match self.painted.remove(&layer.id()) {
            Some(painted) => painted,
            None => Painted { texture: target(self.creator, extent)?, shapes_drawn: 0, fade: None },
        };
        let new = layer.shapes().get(painted.shapes_drawn..).unwrap_or_default();
        if new.is_empty() {
            return Ok((painted, Vec::new()));
        }
        let stamps = brush.stamps(new, extent)?;
        draw_on(canvas, &mut painted.texture, |canvas| {
            stamps.iter().try_for_each(|stamp| stamp.paint(canvas, self, extent))
        })?;
        let added = match painted.shapes_drawn {
            0 => vec![extent],
            _ => stamps.iter().map(|stamp| stamp.rect).collect(),
        };
        painted.shapes_drawn = layer.shapes().len();
        Ok((painted, added))
    }
}

impl<C> LayerPictures for Layers<'_, C> {
    fn picture(&self, id: u64) -> Option<&Texture<'_>> {
        let Painted { texture, fade, .. } = self.painted.get(&id)?;
        Some(fade.as_ref().map_or(texture, |(_, faded)| faded))
    }
}

impl<'t> Painted<'t> {
    fn fade<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        creator: &'t TextureCreator<T::Context>,
        brightness: u16,
    ) -> Result<()> {
        let size = self.texture.query();
        let (pixels, faded) = match &mut self.fade {
            Some(fade) => fade,
            unread => {
                let pixels =
                    draw_on(canvas, &mut self.texture, |c| Ok(c.read_pixels(None, OPAQUE)?))?;
                let faded = creator.create_texture_streaming(OPAQUE, size.width, size.height);
                unread.insert((pixels, faded.map_err(Error::sdl)?))
            }
        };
        Ok(faded.with_lock(None, |screen, pitch| {
            for (from, to) in pixels.chunks(size.width as usize * 4).zip(screen.chunks_mut(pitch)) {
                splash::fade(from, to, brightness);
            }
        })?)
    }
}

/// A texture to paint on, with the pixels of `extent`.
pub fn target<C>(creator: &TextureCreator<C>, extent: Rect) -> Result<Texture<'_>> {
    let size = extent.size();
    creator.create_texture_target(OPAQUE, size.x as u32, size.y as u32).map_err(Error::sdl)
}

/// Runs `draw` with `texture` as the canvas's target.
pub fn draw_on<T: RenderTarget, R>(
    canvas: &mut Canvas<T>,
    texture: &mut Texture,
    draw: impl FnOnce(&mut Canvas<T>) -> Result<R>,
) -> Result<R> {
    let mut result = Err(Error::sdl("the target was not drawn on"));
    canvas.with_texture_canvas(texture, |canvas| result = draw(canvas)).map_err(Error::sdl)?;
    result
}
