//! The page's canvas. SDL paints in memory, and the page copies the pixels that have changed.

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
}

impl Screen {
    /// A screen that is `width` real pixels wide, and writes with the font in these `bytes`.
    pub fn new(width: f32, bytes: &'static [u8]) -> Result<Self> {
        let canvas = Surface::new(LARGEST.0, LARGEST.1, OPAQUE)?.into_canvas()?;
        let creator = Box::leak(Box::new(canvas.texture_creator()));
        let font = FontFile { ttf: Box::leak(Box::new(sdl2::ttf::init()?)), bytes };
        let size = size_for(width);
        let painter = Painter::new(creator, font, size)?;
        Ok(Self { canvas, creator, painter, font, size })
    }

    pub fn fonts(&self) -> &Fonts<'static> {
        self.painter.measure()
    }

    pub fn set_width(&mut self, width: f32) -> Result<()> {
        self.size = size_for(width);
        self.start_afresh()
    }

    pub fn set_font(&mut self, bytes: &'static [u8]) -> Result<()> {
        self.font.bytes = bytes;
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
        let place = |rect: Rect| [rect.left, rect.top, rect.size().x, rect.size().y];
        let places = Vec::from_iter(changed.into_iter().map(place));
        self.canvas.surface().with_lock(|pixels| {
            tell(c"show", (self.size, places, LARGEST.0, Lent::from(pixels)));
        });
        Ok(())
    }
}

/// The size in real pixels that has the logical screen's shape, and about this `width`.
fn size_for(width: f32) -> (u32, u32) {
    // With a multiple of 16 the height is a whole number too.
    let width = (width as u32).clamp(NARROWEST, LARGEST.0).next_multiple_of(16);
    (width, width * SCREEN.h as u32 / SCREEN.w as u32)
}
