//! Space, a click and a gamepad's A both fire and press buttons. Someone who is still firing when
//! a run ends must not skip what follows unseen.

use crate::input::{Control, Input, PadButton, PointerAction};
use crate::ui::Ui;
use crate::widget::App;
use std::time::Duration;

/// A fire control presses no button until the player has stopped firing for this long.
const REST: Duration = Duration::from_millis(600);

pub struct StrayShots {
    pub last_shot: Duration,
}

impl StrayShots {
    /// Takes the input if it is such a shot. `before_the_panel`, every one is.
    pub fn ignore(&mut self, ui: &mut Ui, app: &App, before_the_panel: bool) {
        let bindings = &app.files.settings.bindings;
        let fires = |input: &Input| match input {
            Input::Pointer(PointerAction::Press, _) | Input::PadDown(_, PadButton::South) => true,
            Input::KeyDown(press) if !press.repeat => {
                matches!(bindings.control(input), Some((_, Control::Fire)))
            }
            _ => false,
        };
        if ui.input().is_some_and(fires) && (before_the_panel || ui.now < self.last_shot + REST) {
            self.last_shot = ui.now;
            ui.consume_input();
        }
    }
}
