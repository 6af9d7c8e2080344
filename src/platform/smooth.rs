//! Draws a figure with SDL2_gfx, where the original calls Easyx's `fillcircle`, `fillroundrect`
//! and `line`.
//!
//! SDL2_gfx leaves stepped edges, so it draws at four times the size, and each 4×4 block is then
//! averaged into one pixel.

use super::{Result, sdl_color};
use crate::view::{Area, Color, Figure, Part, Pos};
use sdl2::gfx::primitives::DrawRenderer;
use sdl2::pixels::PixelFormatEnum::ARGB8888;
use sdl2::render::{Canvas, RenderTarget};
use sdl2::surface::Surface;

/// Drawn pixels along the side of each final one.
const FINE: usize = 4;

/// A picture of `figure`, turned and scaled, and where its top left corner is from the origin.
pub fn smooth(figure: &Figure, angle: f32, scale: f32) -> Result<(Surface<'static>, (i32, i32))> {
    let place = |(part, color): &(Part, Color)| (part.placed(angle, scale * FINE as f32), *color);
    let parts: Vec<_> = figure.parts().iter().map(place).collect();
    let corners =
        parts.iter().flat_map(|(part, _)| [part.bounds().top_left(), part.bounds().bottom_right()]);
    let bounds = Area::holding(corners.map(|corner| corner * (1.0 / FINE as f32)));
    let (left, top) = (bounds.x.floor(), bounds.y.floor());
    let width = (bounds.right().ceil() - left).max(1.0) as u32;
    let height = (bounds.bottom().ceil() - top).max(1.0) as u32;

    let canvas =
        Surface::new(width * FINE as u32, height * FINE as u32, ARGB8888)?.into_canvas()?;
    let origin = Pos { x: -left, y: -top } * FINE as f32;
    for (part, color) in &parts {
        draw_part(&canvas, part, origin, *color)?;
    }
    let mut canvas = canvas;
    canvas.present();
    let mut small = Surface::new(width, height, ARGB8888)?;
    canvas.surface().with_lock(|fine| small.with_lock_mut(|out| shrink(fine, out, width as usize)));
    Ok((small, (left as i32, top as i32)))
}

/// Draws one part with a direct SDL2_gfx call.
pub fn draw_part<T: RenderTarget>(
    canvas: &Canvas<T>,
    part: &Part,
    at: Pos,
    color: Color,
) -> Result<()> {
    let color = sdl_color(color);
    let pixel = |point: Pos| ((point.x + at.x).round() as i16, (point.y + at.y).round() as i16);
    let disc = |center, radius: f32| {
        let (x, y) = pixel(center);
        canvas.filled_circle(x, y, (radius - 0.5) as i16, color)
    };
    match *part {
        Part::Disc(center, radius) => disc(center, radius)?,
        Part::Block(area, radius) => {
            let ((left, top), (right, bottom)) =
                (pixel(area.top_left()), pixel(area.bottom_right()));
            canvas.rounded_box(left, top, right - 1, bottom - 1, radius as i16, color)?;
        }
        Part::Line(from, to, width) => {
            let ((x1, y1), (x2, y2)) = (pixel(from), pixel(to));
            canvas.thick_line(x1, y1, x2, y2, (width as u8).max(1), color)?;
            disc(from, width / 2.0)?;
            disc(to, width / 2.0)?;
        }
        Part::Polygon(ref points) => {
            let (xs, ys): (Vec<i16>, Vec<i16>) = points.iter().copied().map(pixel).unzip();
            canvas.filled_polygon(&xs, &ys, color)?;
        }
    }
    Ok(())
}

/// Averages `fine` into `out`, which is `width` pixels wide.
///
/// Drawing on a clear surface leaves each colour multiplied by its opacity, so dividing the sum of
/// colours by the sum of opacities weights them rightly, and edges do not darken.
fn shrink(fine: &[u8], out: &mut [u8], width: usize) {
    let (fine, out) = (fine.as_chunks::<4>().0, out.as_chunks_mut::<4>().0);
    for (rows, out_row) in fine.chunks(width * FINE * FINE).zip(out.chunks_mut(width)) {
        for (column, pixel) in out_row.iter_mut().enumerate() {
            let mut sums = [0u32; 4];
            for row in rows.chunks(width * FINE) {
                for sample in &row[column * FINE..][..FINE] {
                    let channels = u32::from_ne_bytes(*sample).to_le_bytes();
                    sums.iter_mut().zip(channels).for_each(|(sum, value)| *sum += u32::from(value));
                }
            }
            let [blue, green, red, alpha] = sums;
            let plain = |sum: u32| (sum * 255 / alpha.max(1)).min(255) as u8;
            let opacity = (alpha / (FINE * FINE) as u32) as u8;
            *pixel =
                u32::from_le_bytes([plain(blue), plain(green), plain(red), opacity]).to_ne_bytes();
        }
    }
}
