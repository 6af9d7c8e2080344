//! Painting without a window, for pictures that are saved, tests and benchmarks.

use super::fonts::FontFile;
use super::layers::OPAQUE;
use super::painter::Painter;
use super::{Error, IS_FOR_A_BROWSER, Result};
use crate::math::Rect;
#[cfg(feature = "window")]
use crate::view::FONT;
use crate::view::{Easel, Measure, Shape};
use sdl2::pixels::PixelFormatEnum::{BGR24, RGB24};
use sdl2::render::{Canvas, TextureCreator};
use sdl2::surface::{Surface, SurfaceContext};
use sdl2::ttf::Sdl2TtfContext;

type SurfacePainter<'t> = Painter<'t, Surface<'static>>;

self_cell::self_cell!(
    /// A painter together with all that it borrows.
    struct OwnedPainter {
        owner: (TextureCreator<SurfaceContext<'static>>, Sdl2TtfContext),
        #[not_covariant]
        dependent: SurfacePainter,
    }
);

/// A painter and the picture that it paints on.
pub struct Offscreen {
    painter: OwnedPainter,
    /// The picture.
    pub canvas: Canvas<Surface<'static>>,
}

impl Offscreen {
    /// Runs `work` with a picture of this `size` in pixels.
    #[cfg(feature = "window")]
    pub fn with<R>(size: (u32, u32), work: impl FnOnce(&mut Self) -> R) -> Result<R> {
        use std::sync::{Mutex, PoisonError};
        // SDL2_gfx and SDL2_ttf keep global state, and tests run on several threads.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(work(&mut Self::new(size, FONT)?))
    }

    /// One of this `size`, for the thread that does all the painting.
    #[cfg(feature = "window")]
    pub fn easel(size: (u32, u32)) -> std::result::Result<Box<dyn Easel>, String> {
        Self::easel_with_font(size, FONT)
    }

    pub(super) fn easel_with_font(
        size: (u32, u32),
        font: &'static [u8],
    ) -> std::result::Result<Box<dyn Easel>, String> {
        Ok(Box::new(Self::new(size, font).map_err(Error::into_cause)?))
    }

    fn new(size: (u32, u32), bytes: &'static [u8]) -> Result<Self> {
        let canvas = Surface::new(size.0, size.1, OPAQUE)?.into_canvas()?;
        let tools = (canvas.texture_creator(), sdl2::ttf::init()?);
        let painter = OwnedPainter::try_new(tools, |(creator, ttf)| {
            Painter::new(creator, FontFile { ttf, bytes }, size)
        })?;
        Ok(Self { painter, canvas })
    }

    /// Measures text in the real font.
    pub fn measure(&self) -> &dyn Measure {
        self
    }

    /// Paints a frame over the last one, and gives the boxes of pixels that it had to touch.
    pub fn paint(&mut self, shapes: &[Shape]) -> Result<Vec<Rect>> {
        let touched = self
            .painter
            .with_dependent_mut(|_, painter| painter.paint(&mut self.canvas, shapes))?;
        self.canvas.present();
        Ok(touched)
    }

    /// Makes the next frame be painted whole.
    pub fn forget_last_frame(&mut self) {
        self.painter.with_dependent_mut(|_, painter| painter.forget_last_frame());
    }

    /// The picture's red, green and blue bytes, row by row.
    pub fn pixels(&self) -> Result<Vec<u8>> {
        Ok(self.canvas.read_pixels(None, if IS_FOR_A_BROWSER { BGR24 } else { RGB24 })?)
    }
}

impl Measure for Offscreen {
    fn width(&self, text: &str, size: f32) -> f32 {
        self.painter.with_dependent(|_, painter| painter.measure().width(text, size))
    }
}

impl Easel for Offscreen {
    fn pixels_of(&mut self, shapes: &[Shape]) -> std::result::Result<Vec<u8>, String> {
        self.paint(shapes).and_then(|_| self.pixels()).map_err(Error::into_cause)
    }
}
