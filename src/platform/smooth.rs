//! Draws a figure with SDL2_gfx, where the original calls Easyx's `fillcircle`, `fillroundrect`
//! and `line`.
//!
//! SDL2_gfx leaves stepped edges, so it draws at four times the size, and each 4×4 block is then
//! averaged into one pixel. A large figure makes do with twice the size.

use super::{Result, sdl_color};
use crate::math::Vec2;
use crate::view::{Area, Color, Figure, Part, Pos};
use sdl2::gfx::primitives::DrawRenderer;
use sdl2::pixels::PixelFormatEnum::ARGB8888;
use sdl2::render::{Canvas, RenderTarget};
use sdl2::surface::Surface;

/// A figure of more pixels than this is large.
const LARGE: f32 = 64.0 * 64.0;

/// A picture of `figure`, turned and scaled, and where its top left corner is from the origin.
pub fn smooth(figure: &Figure, angle: f32, scale: f32) -> Result<(Surface<'static>, Vec2)> {
    let bounds = figure.bounds(angle, scale);
    if bounds.w * bounds.h > LARGE {
        draw::<2>(figure, angle, scale, bounds)
    } else {
        draw::<4>(figure, angle, scale, bounds)
    }
}

/// `FINE` is the number of drawn pixels along the side of each final one.
fn draw<const FINE: usize>(
    figure: &Figure,
    angle: f32,
    scale: f32,
    bounds: Area,
) -> Result<(Surface<'static>, Vec2)> {
    let (left, top) = (bounds.x.floor(), bounds.y.floor());
    let width = (bounds.right().ceil() - left).max(1.0) as u32;
    let height = (bounds.bottom().ceil() - top).max(1.0) as u32;

    let mut canvas =
        Surface::new(width * FINE as u32, height * FINE as u32, ARGB8888)?.into_canvas()?;
    let origin = Pos { x: -left, y: -top } * FINE as f32;
    for (part, color) in figure.parts() {
        draw_part(&canvas, &part.placed(angle, scale * FINE as f32), origin, *color)?;
    }
    canvas.present();

    let mut small = Surface::new(width, height, ARGB8888)?;
    canvas
        .surface()
        .with_lock(|fine| small.with_lock_mut(|out| shrink::<FINE>(fine, out, width as usize)));
    Ok((small, Vec2::new(left as i32, top as i32)))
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
            // SDL2_gfx leaves out the middle of a box whose corners meet.
            let radius = radius.min(area.w.min(area.h) / 2.0 - 2.0).max(0.0);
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
fn shrink<const FINE: usize>(fine: &[u8], out: &mut [u8], width: usize) {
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
