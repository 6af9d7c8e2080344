//! The font at the window's real pixel size: Easyx's `settextstyle` and `textwidth`.

use super::{Error, Result};
use crate::view::{Measure, Style};
use lru::LruCache;
use sdl2::rect::Rect;
use sdl2::rwops::RWops;
use sdl2::surface::Surface;
use sdl2::ttf::{Font, Hinting, Sdl2TtfContext};
use std::cell::{Cell, RefCell};
use std::num::NonZeroUsize;

/// How many measured widths are kept.
const KEPT_WIDTHS: NonZeroUsize = NonZeroUsize::new(8192).unwrap();

/// The width of an outline, in the height of its letters.
const OUTLINE: f32 = 0.07;

/// Where Unicode's Chinese characters and their punctuation begin.
const FIRST_CHINESE: char = '\u{2e80}';

/// A font's file, and the library that reads it.
#[derive(Clone, Copy)]
pub struct FontFile<'ttf> {
    pub ttf: &'ttf Sdl2TtfContext,
    pub bytes: &'static [u8],
}

/// Measures and renders text.
pub struct Fonts<'ttf> {
    /// Opened once and resized, because each copy would take 200 KB.
    font: Font<'ttf, 'static>,
    /// The size that it has now, in real pixels.
    font_size: Cell<u16>,
    /// Real pixels for each logical one.
    scale: f32,
    /// Real pixels, by the text and the bits of its size.
    widths: RefCell<LruCache<(String, u32), u32>>,
    has_lacked: Cell<bool>,
}

impl<'ttf> Fonts<'ttf> {
    /// The font for a window with `scale` real pixels for each logical one.
    pub fn new(FontFile { ttf, bytes }: FontFile<'ttf>, scale: f32) -> Result<Self> {
        let font_size = Cell::new(1);
        let mut font = ttf.load_font_from_rwops(RWops::from_bytes(bytes)?, font_size.get())?;
        font.set_hinting(Hinting::Light);
        let widths = RefCell::new(LruCache::sparse(KEPT_WIDTHS));
        Ok(Self { font, font_size, scale, widths, has_lacked: Cell::new(false) })
    }

    /// Real pixels for each logical one.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Whether it has been asked to draw a character that it has not got.
    #[cfg(feature = "browser")]
    pub fn has_lacked_a_character(&self) -> bool {
        self.has_lacked.get()
    }

    /// One line of `text`, which has some width, as a picture.
    pub fn render(&self, text: &str, style: Style) -> Result<Surface<'static>> {
        let line = printable(text);
        if line.chars().any(|character| self.font.find_glyph(character).is_none()) {
            self.has_lacked.set(true);
        }
        let in_color = |color| {
            self.at(style.size).render(&line).blended(super::sdl_color(color)).map_err(Error::sdl)
        };
        let letters = in_color(style.color)?;
        let Some(outline) = style.outline else { return Ok(letters) };

        // An outline is the same letters, a step aside in each of eight directions.
        let (behind, step) =
            (in_color(outline)?, (style.size * self.scale * OUTLINE).ceil() as u32);
        let (width, height) = letters.size();
        let mut whole =
            Surface::new(width + 2 * step, height + 2 * step, letters.pixel_format_enum())?;
        let place = |x: u32, y: u32| Rect::new((x * step) as i32, (y * step) as i32, width, height);
        for index in 0..9 {
            behind.blit(None, &mut whole, place(index % 3, index / 3))?;
        }
        letters.blit(None, &mut whole, place(1, 1))?;
        Ok(whole)
    }

    /// The font at a logical `size`, until it is asked for at another.
    #[allow(unsafe_code)]
    fn at(&self, size: f32) -> &Font<'ttf, 'static> {
        // Rounding down keeps text inside boxes that were laid out for the logical size.
        let pixels = ((size * self.scale + 0.01) as u16).max(1);
        if self.font_size.replace(pixels) != pixels {
            // SAFETY: the font is open, and only this thread can reach it. An outline font takes
            // any size, so this cannot fail.
            unsafe { sdl2::sys::ttf::TTF_SetFontSize(self.font.raw(), pixels.into()) };
        }
        &self.font
    }
}

impl Measure for Fonts<'_> {
    fn width(&self, text: &str, size: f32) -> f32 {
        let measure = || self.at(size).size_of(&printable(text)).map_or(0, |(width, _)| width);
        let pixels =
            *self.widths.borrow_mut().get_or_insert((text.to_owned(), size.to_bits()), measure);
        pixels as f32 / self.scale
    }
}

/// SDL2_ttf cannot take a NUL, and draws other control characters as boxes. The font's curly
/// quotation marks are as wide as a Chinese character, which suits only a line that has some.
fn printable(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    let is_chinese = line.contains(|letter| letter >= FIRST_CHINESE);
    if is_chinese { line } else { line.replace(['“', '”'], "\"").replace(['‘', '’'], "'") }
}
