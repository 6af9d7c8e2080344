//! Restarting by holding a key, for a run that is too long to lose to a slip of the finger.

use crate::input::{Input, Key, PadButton};
use crate::run::Mode;
use crate::ui::Ui;
use crate::view::ricochet::BAR;
use crate::view::theme::{BODY, GOLD, MUTED, PANEL};
use crate::view::{Area, pos};
use crate::widget::{App, keys};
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
            draw_reminder(ui, &keys::restart(ui, app), progress.min(1.0), mode);
        }
        !self.released && age >= HOLD_TIME
    }
}

/// Says that `key` must be held to restart, over a bar that fills as it is.
fn draw_reminder(ui: &mut Ui, key: &str, progress: f32, mode: Mode) {
    let text = ui.lang.hold_to_restart(key);
    // An arena has a bar where a stage has a free corner.
    let top = if mode.has_turrets() { BAR.h } else { 0.0 };
    let width = ui.frame.width(&text, BODY) + 48.0;
    let area = Area::around(pos((width / 2.0).max(150.0), top + 36.0), width, 48.0);
    let bar = area.inset(16.0, 0.0).row(38.0, 4.0);
    ui.frame.block(area, 12.0, PANEL);
    ui.frame.text(area.row(0.0, 38.0), &text, BODY.centered());
    ui.frame.block(bar, 2.0, MUTED);
    ui.frame.block(bar.column(0.0, bar.w * progress), 2.0, GOLD);
}
