//! The title picture, fading in. Any key skips it.

use crate::input::{Input, PointerAction};
use crate::ui::{Pass, Ui};
use crate::view::Layer;
use crate::view::splash::{self, STEP, STEPS};
use crate::widget::{App, Request};
use std::time::Duration;

/// The whole picture stays for so many more steps.
const HOLD: u32 = 25;

#[derive(Default)]
pub struct Splash {
    /// The picture, and when it began to fade in.
    picture: Option<(Layer, Duration)>,
}

impl Splash {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let skips = |input: &Input| {
            matches!(
                input,
                Input::KeyDown(_) | Input::PadDown(..) | Input::Pointer(PointerAction::Press, _)
            )
        };
        let (picture, start) =
            self.picture.get_or_insert_with(|| (splash::picture(&ui.frame), ui.now));
        let age = ui.now - *start;
        let steps = age.div_duration_f32(STEP) as u32;
        splash::draw(&mut ui.frame, picture, steps);
        // Going on would close any dialog over this page, such as one about a dropped file.
        let is_over = steps >= STEPS + HOLD && ui.pass != Pass::Covered;
        if ui.take_if(skips) || is_over {
            app.request(Request::Begin);
        }
        let next = if steps < STEPS { steps + 1 } else { STEPS + HOLD };
        ui.wake_in((STEP * next).saturating_sub(age));
    }
}
