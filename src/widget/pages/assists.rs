//! Help for slow hands: a lower speed, rewinding, and playing with one hand.

use crate::file_manager::Settings;
use crate::input::Controls;
use crate::ui::{Button, Ui, choice, chooser, panel};
use crate::view::theme::{BODY, DIM, LABEL, SMALL};
use crate::view::{Area, Edge};
use crate::widget::{App, Request, keys};

const SPEED_STEP: i8 = 10;

pub fn show(ui: &mut Ui, app: &mut App) {
    let (lang, &Settings { speed, rewind, mut controls, .. }) = (ui.lang, &*app.files.settings);
    let (width, height, pitch) = ui.pick((800.0, 420.0, 84.0), (1200.0, 590.0, 130.0));
    let inner = panel(ui, &lang.assists(), width, height);
    // Writes the row at this index, and gives the place for its control.
    let row = |ui: &mut Ui, index: f32, label: String, note: String| -> Area {
        let row = inner.row(pitch * index, ui.finger(46.0));
        ui.frame.text(row.column(0.0, 180.0), &label, LABEL);
        ui.frame.elided(row.row(row.h + 2.0, 30.0).column(190.0, row.w - 190.0), &note, SMALL);
        row.column(190.0, ui.pick(260.0, 400.0))
    };

    let place = row(ui, 0.0, lang.speed(), String::new());
    if let Some(side) = chooser(ui, "speed", place, &format!("{speed}%")) {
        let speed = speed.saturating_add_signed(side as i8 * SPEED_STEP);
        app.change_settings(|settings| {
            settings.speed = speed.clamp(Settings::SLOWEST, Settings::FULL_SPEED)
        });
    }

    let how = if app.has_no_keys_in_hand() {
        lang.hold_the_button_to_rewind()
    } else {
        lang.hold_to_rewind(&keys::rewind(ui, app))
    };
    let place = row(ui, 1.0, lang.rewind(), how);
    if Button::new("rewind", if rewind { lang.on() } else { lang.off() })
        .sized(BODY)
        .chosen(rewind)
        .show(ui, place)
    {
        app.change_settings(|settings| settings.rewind = !rewind);
    }

    if !app.uses_touch() {
        let (name, how) = match controls {
            Controls::Both => (lang.mouse_and_keys(), lang.by_mouse_and_keys()),
            Controls::Mouse => (lang.mouse_alone(), lang.by_the_mouse_alone()),
            Controls::Keys => (lang.keys_alone(), lang.by_the_keys_alone()),
        };
        let (place, all) = (
            row(ui, 2.0, lang.play_with(), how),
            [Controls::Both, Controls::Mouse, Controls::Keys],
        );
        if choice(ui, "controls", place, &name, &all, &mut controls) {
            app.change_settings(|settings| settings.controls = controls);
        }
    }

    ui.frame.paragraph(
        inner.row(pitch * 3.0 + 8.0, 108.0),
        &lang.assists_note(),
        BODY.colored(DIM),
    );
    let last_row = inner.strip(Edge::Bottom, 0.0, ui.finger(52.0));
    if Button::new("close", lang.close()).primary().show_at_right(ui, last_row) {
        app.request(Request::Back);
    }
}
