//! What lies over a run before it ends: the crosshair and the pause menu.

use super::Choice;
use crate::campaign::{Origin, Playlist};
use crate::input::{Action, Intent};
use crate::ui::{Button, Fit, Ui};
use crate::view::ricochet::BAR;
use crate::view::theme::{BODY, GOLD, HEADING, INK, MUTED, PANEL, SEAT_PAINTS, SMALL, VEIL};
use crate::view::{Area, SCREEN, pos};
use crate::widget::keys;
use crate::widget::{App, Request};

/// Says that `key` must be held to restart, over a bar that fills as it is.
pub fn restart_reminder(ui: &mut Ui, key: &str, progress: f32) {
    let text = ui.lang.hold_to_restart(key);
    let area = Area::around(pos(150.0, 36.0), ui.frame.width(&text, BODY) + 48.0, 48.0);
    let bar = area.inset(16.0, 0.0).row(38.0, 4.0);
    ui.frame.block(area, 12.0, PANEL);
    ui.frame.text(area.row(0.0, 38.0), &text, BODY.centered());
    ui.frame.block(bar, 2.0, MUTED);
    ui.frame.block(bar.column(0.0, bar.w * progress), 2.0, GOLD);
}

/// Stands in for the pointer over the arena. A gamepad needs neither.
pub fn crosshair(ui: &mut Ui, aims_by_stick: bool) {
    let Some(pointer) = ui.pointer.filter(|pointer| pointer.y > BAR.h && SCREEN.contains(*pointer))
    else {
        return;
    };
    ui.window.own_pointer = true;
    if !aims_by_stick {
        ui.frame.ring(pointer, 15.0, 5.0, INK.faded(0.8));
        ui.frame.ring(pointer, 14.0, 2.5, SEAT_PAINTS[0]);
        ui.frame.disc(pointer, 3.5, INK);
        ui.frame.disc(pointer, 2.0, SEAT_PAINTS[0]);
    }
}

/// While `inspecting`, the menu keeps out of the way.
pub fn pause(ui: &mut Ui, app: &mut App, playlist: &Playlist, inspecting: bool) -> Option<Choice> {
    let lang = ui.lang;
    if ui.wants(Intent::Back) {
        return Some(Choice::Resume);
    }
    if inspecting {
        let resume = Button::new("resume", lang.resume()).primary();
        let [resumes] = ui.buttons(SCREEN.inset(12.0, 0.0).row(10.0, 42.0), Fit::Right, [resume]);
        return resumes.then_some(Choice::Resume);
    }
    let panel = Area::around(SCREEN.center() - pos(0.0, 30.0), 380.0, 400.0);
    let row = |index: f32| panel.inset(40.0, 0.0).row(92.0 + 64.0 * index, 52.0);
    ui.frame.block(SCREEN, 0.0, VEIL);
    ui.frame.block(panel, 16.0, PANEL);
    ui.frame.text(panel.row(24.0, 48.0), &lang.paused(), HEADING.centered());
    let hint = Area::new(140.0, panel.bottom() + 20.0, 1000.0, 140.0);
    let advice = keys::hint_with_keys(ui, app, playlist.level());
    ui.frame.paragraph(hint, &advice, BODY.centered());
    let restart_key = keys::bound_to(ui, app, Action::Restart);
    ui.frame.elided(
        panel.row(352.0, 28.0).inset(12.0, 0.0),
        &lang.pause_keys(&restart_key),
        SMALL.centered(),
    );

    let resume =
        Button::new("resume", lang.resume()).primary().show(ui, row(0.0)).then_some(Choice::Resume);
    let restart = ui.button("restart", row(1.0), lang.restart()).then_some(Choice::Restart);
    if ui.button("settings", row(2.0), lang.settings()) {
        app.request(Request::Settings);
    }
    let leave =
        if playlist.origin == Origin::Test { lang.back_to_editor() } else { lang.leave_level() };
    resume.or(restart).or(ui.button("leave", row(3.0), leave).then_some(Choice::Leave))
}
