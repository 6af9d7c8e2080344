//! Restarting by holding a key, for a run that is too long to lose to a slip of the finger.

use super::overlays;
use crate::input::{Input, Key, PadButton};
use crate::run::Mode;
use crate::ui::Ui;
use crate::widget::App;
use crate::widget::keys;
use std::time::Duration;

const HOLD_TIME: Duration = Duration::from_millis(800);
/// After a mere tap, the reminder stays this long.
const REMINDER_TIME: Duration = Duration::from_millis(1500);

/// The restart key or button, since it was pressed.
pub struct RestartHold {
    /// `None` for the gamepad's button.
    key: Option<Key>,
    pressed: Duration,
    released: bool,
}

impl RestartHold {
    /// Begins with the input of this pass.
    pub fn begin(ui: &Ui) -> Self {
        let key = ui.input().and_then(Input::fresh_press).map(|press| press.key);
        Self { key, pressed: ui.now, released: false }
    }

    /// Shows how far it is, and says whether it has been held for long enough.
    pub fn show(&mut self, ui: &mut Ui, app: &App, mode: Mode) -> bool {
        self.released |= match ui.input() {
            Some(&Input::KeyUp(key)) => self.key == Some(key),
            Some(Input::PadUp(_, PadButton::North)) => self.key.is_none(),
            _ => false,
        };
        let age = ui.now - self.pressed;
        if age < REMINDER_TIME {
            let progress = if self.released { 0.0 } else { age.div_duration_f32(HOLD_TIME) };
            overlays::restart_reminder(ui, &keys::restart(ui, app), progress.min(1.0), mode);
        }
        !self.released && age >= HOLD_TIME
    }
}
