//! Paints a frame into a back texture and then shows it whole: the original's double buffering
//! with `BeginBatchDraw` and `FlushBatchDraw`.

use super::brush::Brush;
use super::fonts::Fonts;
use super::{Error, Result, sdl_color};
use crate::view::theme::BACKGROUND;
use crate::view::{Area, Camera, Layer, Measure, SCREEN, Shape, pos, splash};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};
use sdl2::ttf::Sdl2TtfContext;
use std::collections::HashMap;

/// Four bytes a pixel and no opacity, as windows have, so that a copy converts nothing.
pub const OPAQUE: PixelFormatEnum = PixelFormatEnum::RGB888;

/// A layer's picture so far.
struct Painted<'t> {
    texture: Texture<'t>,
    shapes_drawn: usize,
    /// For a layer that fades: its pixels, and the texture that they are scaled into.
    fade: Option<(Vec<u8>, Texture<'t>)>,
}

/// Paints frames at one size. A window that changes its size gets a new painter.
pub struct Painter<'t, T: RenderTarget> {
    creator: &'t TextureCreator<T::Context>,
    brush: Brush<'t, T>,
    back: Texture<'t>,
    layers: HashMap<u64, Painted<'t>>,
    /// Maps the logical screen onto the canvas's real pixels.
    camera: Camera,
}

impl<'t, T: RenderTarget> Painter<'t, T> {
    /// A painter for a canvas of this `size` in real pixels.
    pub fn new(
        creator: &'t TextureCreator<T::Context>,
        ttf: &'t Sdl2TtfContext,
        size: (u32, u32),
    ) -> Result<Self> {
        let whole = Area::new(0.0, 0.0, size.0.max(1) as f32, size.1.max(1) as f32);
        let Camera { origin, scale } = Camera::fitting(SCREEN.bottom_right(), whole);
        let camera = Camera { origin: pos(origin.x.floor(), origin.y.floor()), scale };
        let brush = Brush::new(creator, Fonts::new(ttf, scale));
        let back = target(creator, brush.pixels(SCREEN))?;
        Ok(Self { creator, brush, back, layers: HashMap::new(), camera })
    }

    /// Measures text as this painter will draw it.
    pub fn measure(&self) -> &dyn Measure {
        &self.brush.fonts
    }

    /// Maps the logical screen onto the canvas's real pixels.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Paints `shapes` and presents them.
    pub fn paint(&mut self, canvas: &mut Canvas<T>, shapes: &[Shape]) -> Result<()> {
        self.update_layers(canvas, shapes)?;
        // A fade's own texture is a back buffer already, and saves copying the whole screen.
        let picture = match shapes {
            [Shape::Faded(layer, _)] => self.layers[&layer.id()].picture(),
            _ => self.draw_on_back(canvas, shapes).map(|()| &self.back)?,
        };
        let mut screen = self.brush.pixels(SCREEN);
        screen.offset(self.camera.origin.x as i32, self.camera.origin.y as i32);
        fill_margins(canvas, screen)?;
        canvas.copy(picture, None, screen)?;
        canvas.present();
        Ok(())
    }

    fn draw_on_back(&mut self, canvas: &mut Canvas<T>, shapes: &[Shape]) -> Result<()> {
        let (brush, layers) = (&mut self.brush, &self.layers);
        draw_on(canvas, &mut self.back, |canvas| {
            if !matches!(shapes.first(), Some(first @ Shape::Layer(..)) if first.bounds() == SCREEN)
            {
                canvas.set_draw_color(sdl_color(BACKGROUND));
                canvas.clear();
            }
            shapes.iter().try_for_each(|shape| match shape {
                Shape::Layer(layer, at) => {
                    let mut to = brush.pixels(Area::between(pos(0.0, 0.0), layer.size()));
                    to.reposition(brush.pixel(*at));
                    Ok(canvas.copy(layers[&layer.id()].picture(), None, to)?)
                }
                Shape::Faded(layer, _) => {
                    Ok(canvas.copy(layers[&layer.id()].picture(), None, None)?)
                }
                _ => brush.draw(canvas, shape),
            })
        })
    }

    /// Brings the frame's layers up to date, and forgets all others.
    fn update_layers(&mut self, canvas: &mut Canvas<T>, shapes: &[Shape]) -> Result<()> {
        let layers = shapes.iter().filter_map(|shape| match shape {
            Shape::Layer(layer, _) => Some((layer, None)),
            Shape::Faded(layer, brightness) => Some((layer, Some(*brightness))),
            _ => None,
        });
        let layers: Vec<_> = layers.collect();
        self.layers.retain(|&id, _| layers.iter().any(|(layer, _)| layer.id() == id));
        for (layer, brightness) in layers {
            let mut painted = self.catch_up(canvas, layer)?;
            if let Some(brightness) = brightness {
                painted.fade(canvas, self.creator, brightness)?;
            }
            self.layers.insert(layer.id(), painted);
        }
        Ok(())
    }

    fn catch_up(&mut self, canvas: &mut Canvas<T>, layer: &Layer) -> Result<Painted<'t>> {
        let mut painted = match self.layers.remove(&layer.id()) {
            Some(painted) => painted,
            None => {
                let size = self.brush.pixels(Area::between(pos(0.0, 0.0), layer.size()));
                Painted { texture: target(self.creator, size)?, shapes_drawn: 0, fade: None }
            }
        };
        let new = layer.shapes().get(painted.shapes_drawn..).unwrap_or_default();
        if !new.is_empty() {
            draw_on(canvas, &mut painted.texture, |canvas| {
                new.iter().try_for_each(|shape| self.brush.draw(canvas, shape))
            })?;
            painted.shapes_drawn = layer.shapes().len();
        }
        Ok(painted)
    }
}

impl<'t> Painted<'t> {
    fn picture(&self) -> &Texture<'t> {
        self.fade.as_ref().map_or(&self.texture, |(_, faded)| faded)
    }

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

fn target<C>(creator: &TextureCreator<C>, size: Rect) -> Result<Texture<'_>> {
    creator.create_texture_target(OPAQUE, size.width(), size.height()).map_err(Error::sdl)
}

/// Fills the bars that a window of another shape has beside the `screen`, or above and below it.
fn fill_margins<T: RenderTarget>(canvas: &mut Canvas<T>, screen: Rect) -> Result<()> {
    let (width, height) = canvas.output_size()?;
    let (right, bottom) = (screen.right() as u32, screen.bottom() as u32);
    canvas.set_blend_mode(BlendMode::None);
    canvas.set_draw_color(sdl_color(BACKGROUND));
    for (x, y, w, h) in [
        (0, 0, screen.x as u32, height),
        (0, 0, width, screen.y as u32),
        (screen.right(), 0, width.saturating_sub(right), height),
        (0, screen.bottom(), width, height.saturating_sub(bottom)),
    ] {
        if w > 0 && h > 0 {
            canvas.fill_rect(Rect::new(x, y, w, h))?;
        }
    }
    Ok(())
}

/// Runs `draw` with `texture` as the canvas's target.
fn draw_on<T: RenderTarget, R>(
    canvas: &mut Canvas<T>,
    texture: &mut Texture,
    draw: impl FnOnce(&mut Canvas<T>) -> Result<R>,
) -> Result<R> {
    let mut result = Err(Error::sdl("the target was not drawn on"));
    canvas.with_texture_canvas(texture, |canvas| result = draw(canvas)).map_err(Error::sdl)?;
    result
}
