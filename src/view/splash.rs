//! The title picture, and the original's way of fading it in: every 40 ms, every pixel's red,
//! green and blue are worked out again.

use super::theme::{BACKGROUND, BODY, DIM, LABEL};
use super::{Area, Frame, Layer, MIDDLE, SCREEN, Shape, logo, pos, posters};
use crate::game::Theme;
use std::time::Duration;

/// The time from one step of the fade to the next.
pub const STEP: Duration = Duration::from_millis(40);
/// The steps from black to the whole picture.
pub const STEPS: u32 = 32;
/// The brightness of the whole picture.
const FULL: u16 = 256;

/// Scales every byte of `picture` by `brightness` 256ths, into `screen`.
///
/// The original calls Easyx once for each pixel. A plain loop over bytes lets the compiler do many
/// at a time.
pub fn fade(picture: &[u8], screen: &mut [u8], brightness: u16) {
    for (out, &byte) in screen.iter_mut().zip(picture) {
        *out = ((u16::from(byte) * brightness) >> 8) as u8;
    }
}

/// Shows `picture` as it is after so many `steps` of the fade.
pub fn draw(frame: &mut Frame, picture: &Layer, steps: u32) {
    let brightness = u32::from(FULL) * steps.min(STEPS) / STEPS;
    frame.shapes.push(Shape::Faded(picture.clone(), brightness as u16));
}

/// The logo beside a bank shot.
pub fn picture(frame: &Frame) -> Layer {
    let mut layer = Layer::new(SCREEN.size());
    frame.onto(&mut layer, MIDDLE, |frame| {
        let scene = Area::new(616.0, 150.0, 610.0, 360.0);
        frame.block(SCREEN, 0.0, BACKGROUND);
        frame.clipped(scene, |frame| posters::bank_shot(frame, scene, Theme::Dunes));
        frame.round_off(scene, BACKGROUND);
        logo(frame, pos(54.0, 160.0), 0.98);
        frame.text(SCREEN.row(566.0, 34.0), &frame.lang.motto(), LABEL.centered());
        let prompt = frame.pick(frame.lang.press_any_key(), frame.lang.tap_to_go_on());
        frame.text(SCREEN.row(644.0, 30.0), &prompt, BODY.colored(DIM).centered());
    });
    layer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fade_runs_from_black_to_the_picture_itself() {
        let faded = |brightness| {
            let mut screen = [9; 3];
            fade(&[0, 100, 255], &mut screen, brightness);
            screen
        };
        assert_eq!([faded(0), faded(FULL / 2), faded(FULL)], [[0; 3], [0, 50, 127], [0, 100, 255]]);
    }
}
