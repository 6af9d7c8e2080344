//! Paints a frame into a back texture and then copies that to the canvas: the original's double
//! buffering with `BeginBatchDraw` and `FlushBatchDraw`.
//!
//! The original paints every pixel of every frame. Here the back texture still holds the last frame,
//! so only what differs from that is painted again.

use super::Result;
use super::brush::Brush;
use super::damage::Damage;
use super::fonts::{FontFile, Fonts};
use super::layers::{Layers, draw_on, target};
use super::stamp::{LayerPictures, Stamp, copy, fill};
use crate::math::{Rect, Vec2};
use crate::view::theme::BACKGROUND;
use crate::view::{Area, Camera, SCREEN, Shape, pos};
use sdl2::render::{Canvas, RenderTarget, Texture, TextureCreator};
use sdl2::sys::SDL_RendererFlags::SDL_RENDERER_SOFTWARE;

/// Paints frames at one size. A window that changes its size or loses its textures gets a new one.
pub struct Painter<'t, T: RenderTarget> {
    brush: Brush<'t, T::Context>,
    layers: Layers<'t, T::Context>,
    creator: &'t TextureCreator<T::Context>,
    /// Made by the first frame, so that a painter can be had while the graphics card cannot.
    back: Option<Texture<'t>>,
    /// What the back texture and the canvas both show, if that is known.
    last_frame: Option<Vec<Stamp<'t>>>,
    /// All the canvas's real pixels.
    whole: Rect,
    /// Maps the logical screen onto those.
    camera: Camera,
}

impl<'t, T: RenderTarget> Painter<'t, T> {
    /// A painter for a canvas of this `size` in real pixels.
    pub fn new(
        creator: &'t TextureCreator<T::Context>,
        font: FontFile<'t>,
        size: (u32, u32),
    ) -> Result<Self> {
        let whole = Rect::new(0, 0, size.0.max(1) as i32, size.1.max(1) as i32);
        let Camera { origin, scale } = Camera::fitting(SCREEN.size(), Area::of_pixels(whole));
        let camera = Camera { origin: pos(origin.x.floor(), origin.y.floor()), scale };
        let brush = Brush::new(creator, Fonts::new(font, scale)?);
        let layers = Layers::new(creator);
        Ok(Self { brush, layers, creator, back: None, last_frame: None, whole, camera })
    }

    /// Measures text as this painter will draw it.
    pub fn measure(&self) -> &Fonts<'t> {
        &self.brush.fonts
    }

    /// Maps the logical screen onto the canvas's real pixels.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Makes the next frame be painted whole, for a canvas that may have lost its picture.
    pub fn forget_last_frame(&mut self) {
        self.last_frame = None;
    }

    /// Paints `shapes`, and gives the boxes of the canvas that are to be presented.
    pub fn paint(&mut self, canvas: &mut Canvas<T>, shapes: &[Shape]) -> Result<Vec<Rect>> {
        let changed_layers = self.layers.update(canvas, &mut self.brush, shapes)?;
        let last_frame = self.last_frame.take();
        // A fade's own texture is a back buffer already, and saves copying the whole screen.
        if let [Shape::Faded(layer, _)] = shapes
            && let Some(picture) = self.layers.picture(layer.id())
        {
            return self.show_whole(canvas, picture);
        }
        let screen = self.brush.pixels(SCREEN);
        let stamps = self.brush.stamps(shapes, screen)?;
        let mut damage = Damage::none(screen);
        match &last_frame {
            Some(before) => damage.add_difference(before, &stamps),
            None => damage.add(screen),
        }
        for rect in changed_layers.into_iter().filter_map(|rect| rect.intersection(screen)) {
            damage.add(rect);
        }
        damage.join_across(&stamps);
        let boxes = damage.into_boxes();
        let mut back = match self.back.take() {
            Some(back) => back,
            // Where rows are a multiple of 16 bytes, SDL copies past the processor's cache, and what
            // is painted on the copy then has to wait for it. An odd width avoids that.
            None => target(self.creator, Rect { right: screen.right | 1, ..screen })?,
        };
        draw_on(canvas, &mut back, |canvas| {
            boxes.iter().try_for_each(|&rect| repaint(canvas, &self.layers, &stamps, rect))
        })?;
        let shown = if last_frame.is_some() && (boxes.is_empty() || keeps_its_picture(canvas)) {
            self.show_parts(canvas, &back, &boxes)?
        } else {
            self.show_whole(canvas, &back)?
        };
        (self.back, self.last_frame) = (Some(back), Some(stamps));
        Ok(shown)
    }

    /// Where the screen's top left pixel is on the canvas.
    fn corner(&self) -> Vec2 {
        Vec2::new(self.camera.origin.x as i32, self.camera.origin.y as i32)
    }

    fn show_parts(
        &self,
        canvas: &mut Canvas<T>,
        back: &Texture,
        boxes: &[Rect],
    ) -> Result<Vec<Rect>> {
        let corner = self.corner();
        let parts: Vec<Rect> = boxes.iter().map(|rect| rect.moved(corner)).collect();
        parts.iter().try_for_each(|&part| copy(canvas, back, corner, part))?;
        Ok(parts)
    }

    /// Copies `picture`, and fills the bars that a window of another shape has round it.
    fn show_whole(&self, canvas: &mut Canvas<T>, picture: &Texture) -> Result<Vec<Rect>> {
        let (whole, screen) = (self.whole, self.brush.pixels(SCREEN).moved(self.corner()));
        let bars = [
            Rect { right: screen.left, ..whole },
            Rect { bottom: screen.top, ..whole },
            Rect { left: screen.right, ..whole },
            Rect { top: screen.bottom, ..whole },
        ];
        for bar in bars.into_iter().filter_map(|bar| bar.intersection(whole)) {
            fill(canvas, bar, BACKGROUND)?;
        }
        copy(canvas, picture, self.corner(), screen)?;
        Ok(vec![whole])
    }
}

/// Whether `canvas` still holds a frame after presenting it. A graphics card swaps its buffers.
pub fn keeps_its_picture<T: RenderTarget>(canvas: &Canvas<T>) -> bool {
    canvas.info().flags & SDL_RENDERER_SOFTWARE as u32 != 0
}

/// Paints `rect` from the bottom up, but for what lies hidden.
fn repaint<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    layers: &Layers<T::Context>,
    stamps: &[Stamp],
    rect: Rect,
) -> Result<()> {
    let lowest_seen = stamps.iter().rposition(|stamp| stamp.hides(rect));
    if lowest_seen.is_none() {
        fill(canvas, rect, BACKGROUND)?;
    }
    stamps[lowest_seen.unwrap_or(0)..]
        .iter()
        .try_for_each(|stamp| stamp.paint(canvas, layers, rect))
}
