//! Painting without a window, for `render`, tests and benchmarks.

use super::fonts::FontFile;
use super::layers::OPAQUE;
use super::painter::Painter;
use super::{Error, Result};
use crate::math::Rect;
use crate::view::{Measure, Shape};
use sdl2::pixels::PixelFormatEnum::RGB24;
use sdl2::render::Canvas;
use sdl2::surface::Surface;
use std::sync::{Mutex, PoisonError};

/// A painter and the picture that it paints on.
pub struct Offscreen<'t> {
    /// The picture.
    pub canvas: Canvas<Surface<'static>>,
    painter: Painter<'t, Surface<'static>>,
}

impl Offscreen<'_> {
    /// Runs `work` with a picture of this `size` in pixels.
    pub fn with<R>(size: (u32, u32), work: impl FnOnce(&mut Offscreen) -> R) -> Result<R> {
        // SDL2_gfx and SDL2_ttf keep global state, and tests run on several threads.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let ttf = sdl2::ttf::init()?;
        let canvas = Surface::new(size.0, size.1, OPAQUE)?.into_canvas()?;
        let creator = canvas.texture_creator();
        let painter = Painter::new(&creator, FontFile::embedded(&ttf), size)?;
        Ok(work(&mut Offscreen { canvas, painter }))
    }

    /// Measures text in the real font.
    pub fn measure(&self) -> &dyn Measure {
        self.painter.measure()
    }

    /// Paints a frame over the last one, and gives the boxes of pixels that it had to touch.
    pub fn paint(&mut self, shapes: &[Shape]) -> Result<Vec<Rect>> {
        let touched = self.painter.paint(&mut self.canvas, shapes)?;
        self.canvas.present();
        Ok(touched)
    }

    /// Makes the next frame be painted whole.
    pub fn forget_last_frame(&mut self) {
        self.painter.forget_last_frame();
    }

    /// The picture's red, green and blue bytes, row by row.
    pub fn pixels(&self) -> Result<Vec<u8>> {
        Ok(self.canvas.read_pixels(None, RGB24)?)
    }

    /// The picture as the bytes of a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let (width, height) = self.canvas.surface().size();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().map_err(Error::sdl)?;
        writer.write_image_data(&self.pixels()?).map_err(Error::sdl)?;
        writer.finish().map_err(Error::sdl)?;
        Ok(bytes)
    }
}
