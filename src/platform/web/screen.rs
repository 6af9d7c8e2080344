//! The page's canvas. SDL paints in memory, and the pixels that have changed are handed to the page.

use super::bridge::{Lent, tell};
use crate::math::Rect;
use crate::platform::Result;
use crate::platform::fonts::{FontFile, Fonts};
use crate::platform::layers::OPAQUE;
use crate::platform::painter::Painter;
use crate::view::{SCREEN, Shape};
use sdl2::render::{Canvas, TextureCreator};
use sdl2::surface::{Surface, SurfaceContext};

/// The most pixels that are painted. The browser stretches them over a larger display.
const LARGEST: (u32, u32) = (1920, 1080);
/// Any narrower and nothing could be read.
const NARROWEST: u32 = 320;

/// There is one, and it lasts as long as the page.
pub struct Screen {
    /// As large as it can ever need to be. The picture lies in its top left corner.
    canvas: Canvas<Surface<'static>>,
    creator: &'static TextureCreator<SurfaceContext<'static>>,
    painter: Painter<'static, Surface<'static>>,
    font: FontFile<'static>,
    size: (u32, u32),
    /// A part of the picture, as a browser takes it.
    rgba: Vec<u8>,
}

impl Screen {
    /// A screen that is `width` real pixels wide, and writes with the font in these `bytes`.
    pub fn new(width: f32, bytes: Vec<u8>) -> Result<Self> {
        let canvas = Surface::new(LARGEST.0, LARGEST.1, OPAQUE)?.into_canvas()?;
        let creator = Box::leak(Box::new(canvas.texture_creator()));
        let font = FontFile { ttf: Box::leak(Box::new(sdl2::ttf::init()?)), bytes: bytes.leak() };
        let size = size_for(width);
        let painter = Painter::new(creator, font, size)?;
        Ok(Self { canvas, creator, painter, font, size, rgba: Vec::new() })
    }

    pub fn fonts(&self) -> &Fonts<'static> {
        self.painter.measure()
    }

    pub fn set_width(&mut self, width: f32) -> Result<()> {
        self.size = size_for(width);
        self.start_afresh()
    }

    pub fn set_font(&mut self, bytes: Vec<u8>) -> Result<()> {
        self.font.bytes = bytes.leak();
        self.start_afresh()
    }

    fn start_afresh(&mut self) -> Result<()> {
        self.painter = Painter::new(self.creator, self.font, self.size)?;
        Ok(())
    }

    /// Paints a frame, and shows it.
    pub fn show(&mut self, shapes: &[Shape]) -> Result<()> {
        let changed = self.painter.paint(&mut self.canvas, shapes)?;
        self.canvas.present();
        let mut places = Vec::new();
        self.rgba.clear();
        for rect in changed {
            self.add_pixels(rect);
            places.push([rect.left, rect.top, rect.size().x, rect.size().y]);
        }
        if !places.is_empty() {
            tell(c"show", (self.size, places, Lent::from(&self.rgba[..])));
        }
        Ok(())
    }

    /// SDL's bytes are blue, green, red and a spare one. A browser's are red, green, blue and opacity.
    fn add_pixels(&mut self, rect: Rect) {
        let Self { canvas, rgba, .. } = self;
        canvas.surface().with_lock(|bytes| {
            let rows = bytes.as_chunks::<4>().0.chunks(LARGEST.0 as usize);
            for row in rows.take(rect.bottom as usize).skip(rect.top as usize) {
                let pixels = row[rect.left as usize..rect.right as usize].iter();
                rgba.extend(
                    pixels.flat_map(|&pixel| (u32::from_le_bytes(pixel) << 8 | 0xff).to_be_bytes()),
                );
            }
        });
    }
}

/// The size in real pixels that has the logical screen's shape, and about this `width`.
fn size_for(width: f32) -> (u32, u32) {
    // With a multiple of 16 the height is a whole number too.
    let width = (width as u32).clamp(NARROWEST, LARGEST.0).next_multiple_of(16);
    (width, width * SCREEN.h as u32 / SCREEN.w as u32)
}
