//! A part of a run as a GIF.
//!
//! All frames share one palette, so that nothing flickers. Each holds only the pixels that have changed.

use super::Made;
use super::film::Film;
use crate::lang::Lang;
use crate::math::Ticks;
use crate::run::Replay;
use crate::view::{Easel, Frame, Layout};
use crate::work::pause;
use color_quant::NeuQuant;
use gif::{Encoder, Repeat};
use std::ops::Range;

pub const SIZE: (u32, u32) = (640, 360);
/// From one frame to the next: 25 a second.
const FRAME: Ticks = Ticks(2);
/// The last frame stays for so many hundredths of a second before it all begins again.
const LAST_DELAY: u16 = 80;
/// The colours are chosen from so many frames, and about so many pixels of each.
const SAMPLED_FRAMES: u32 = 16;
const SAMPLES_A_FRAME: usize = 2000;
/// The index of a pixel that stays as it was. The palette has all the others.
const UNCHANGED: u8 = 255;

type Rgb = [u8; 3];

pub async fn of(run: &Replay, part: Range<Ticks>, lang: Lang, easel: &mut dyn Easel) -> Made {
    let mut palette = Palette::of(run, part.clone(), lang, easel).await?;
    let mut encoder =
        Encoder::new(Vec::new(), SIZE.0 as u16, SIZE.1 as u16, &palette.colors.color_map_rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut film, mut shown) =
        (Film::of_run(run, lang), vec![UNCHANGED; (SIZE.0 * SIZE.1) as usize]);
    for time in (part.start.0..part.end.0).step_by(FRAME.0 as usize).map(Ticks) {
        film.play_to(time).await;
        let pixels = pixels_of(&mut film, lang, easel)?;
        let mut changes =
            Vec::from_iter(pixels.as_chunks().0.iter().map(|&color| palette.index_of(color)));
        for (new, old) in changes.iter_mut().zip(&mut shown) {
            (*new, *old) = (if new == old { UNCHANGED } else { *new }, *new);
        }
        let delay = if time + FRAME < part.end { (FRAME.millis() / 10) as u16 } else { LAST_DELAY };
        let frame =
            gif::Frame::from_indexed_pixels(SIZE.0 as u16, SIZE.1 as u16, changes, Some(UNCHANGED));
        encoder.write_frame(&gif::Frame { delay, ..frame })?;
    }
    Ok(encoder.into_inner()?)
}

pub fn pixels_of(film: &mut Film, lang: Lang, easel: &mut dyn Easel) -> Result<Vec<u8>, String> {
    let mut frame = Frame::new(lang, easel);
    film.draw(&mut frame, Layout::Whole);
    let shapes = frame.into_shapes();
    easel.pixels_of(&shapes)
}

struct Palette {
    colors: NeuQuant,
    /// The index for each colour that has been asked for, by the upper six bits of its three parts.
    known: Vec<u8>,
}

impl Palette {
    /// What moves is small and would get few colours, so it is sampled as much as all the rest.
    /// So is one pixel of each hue, or a tank that stands still would lose its paint.
    async fn of(
        run: &Replay,
        part: Range<Ticks>,
        lang: Lang,
        easel: &mut dyn Easel,
    ) -> Result<Self, String> {
        let (mut film, mut samples, mut before) = (Film::of_run(run, lang), Vec::new(), Vec::new());
        for nth in 0..SAMPLED_FRAMES {
            film.play_to(part.start + Ticks((part.end.0 - part.start.0) * nth / SAMPLED_FRAMES))
                .await;
            let all: Vec<Rgb> = pixels_of(&mut film, lang, easel)?.as_chunks().0.to_vec();
            let moved = Vec::from_iter(
                all.iter().zip(&before).filter(|(now, then)| now != then).map(|(&now, _)| now),
            );
            let mut is_seen = vec![false; 1 << 12];
            let mut hues = all.clone();
            hues.retain(|&color| !std::mem::replace(&mut is_seen[upper_bits(color, 4)], true));
            for pixels in [&all, &moved, &hues] {
                let some = pixels
                    .iter()
                    .skip(nth as usize)
                    .step_by((2 * pixels.len() / SAMPLES_A_FRAME) | 1);
                samples.extend(some.flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]));
            }
            before = all;
        }
        pause().await;
        Ok(Self {
            colors: NeuQuant::new(1, UNCHANGED.into(), &samples),
            known: vec![UNCHANGED; 1 << 18],
        })
    }

    fn index_of(&mut self, color @ [red, green, blue]: Rgb) -> u8 {
        let known = &mut self.known[upper_bits(color, 6)];
        if *known == UNCHANGED {
            *known = self.colors.index_of(&[red, green, blue, u8::MAX]) as u8;
        }
        *known
    }
}

/// One number made of so many upper `bits` of each part of `color`.
fn upper_bits(color: Rgb, bits: u32) -> usize {
    color.into_iter().fold(0, |key, part| key << bits | usize::from(part >> (u8::BITS - bits)))
}
