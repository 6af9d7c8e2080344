//! What lies over a run before it ends: the crosshair and the pause menu.

use super::{Choice, Restart};
use crate::input::Intent;
use crate::lang::Lang;
use crate::run::Mode;
use crate::seat::Seat;
use crate::ui::{Button, Fit, Ui};
use crate::view::ricochet::BAR;
use crate::view::theme::{BODY, GOLD, HEADING, INK, MUTED, PANEL, SEAT_PAINTS, SMALL, VEIL};
use crate::view::{Area, SCREEN, pos};
use crate::widget::keys;
use crate::widget::party::Role;
use crate::widget::{App, Request};

/// Says that `key` must be held to restart, over a bar that fills as it is.
pub fn restart_reminder(ui: &mut Ui, key: &str, progress: f32, mode: Mode) {
    let text = ui.lang.hold_to_restart(key);
    // An arena has a bar where a stage has a free corner.
    let top = if mode.has_turrets() { BAR.h } else { 0.0 };
    let area = Area::around(pos(150.0, top + 36.0), ui.frame.width(&text, BODY) + 48.0, 48.0);
    let bar = area.inset(16.0, 0.0).row(38.0, 4.0);
    ui.frame.block(area, 12.0, PANEL);
    ui.frame.text(area.row(0.0, 38.0), &text, BODY.centered());
    ui.frame.block(bar, 2.0, MUTED);
    ui.frame.block(bar.column(0.0, bar.w * progress), 2.0, GOLD);
}

/// Stands in for the pointer over the arena, for the `seat` that aims with it. Others need neither.
pub fn crosshair(ui: &mut Ui, seat: Option<Seat>) {
    let Some(pointer) = ui.pointer.filter(|pointer| pointer.y > BAR.h && SCREEN.contains(*pointer))
    else {
        return;
    };
    ui.window.own_pointer = true;
    if let Some(paint) = seat.map(|seat| SEAT_PAINTS[seat.index()]) {
        ui.frame.ring(pointer, 15.0, 5.0, INK.faded(0.8));
        ui.frame.ring(pointer, 14.0, 2.5, paint);
        ui.frame.disc(pointer, 3.5, INK);
        ui.frame.disc(pointer, 2.0, paint);
    }
}

/// The words of the pause menu that depend on the run.
pub struct PauseMenu {
    pub hint: String,
    /// The label of the way out.
    pub leave: String,
    pub title: String,
}

impl PauseMenu {
    pub fn new(lang: Lang, hint: String, leave: String) -> Self {
        Self { hint, leave, title: lang.paused() }
    }

    /// In a room, nothing is paused.
    pub fn for_role(self, lang: Lang, role: Role) -> Self {
        let leave = match role {
            Role::Alone => return self,
            Role::Host => lang.end_the_game(),
            Role::Joiner => lang.leave_the_room(),
        };
        Self { leave, title: lang.game_goes_on(), ..self }
    }
}

/// The buttons after a game in a room. The host's `again` plays it again, and perhaps it `has_next`.
pub fn room_buttons(
    ui: &mut Ui,
    row: Area,
    role: Role,
    again: String,
    has_next: bool,
) -> Option<Choice> {
    let lang = ui.lang;
    let mut buttons =
        vec![Button::new("leave", lang.back_to_the_room()).primary_if(role == Role::Joiner)];
    if role == Role::Host {
        buttons.push(Button::new("again", again).primary_if(!has_next));
        buttons.extend(has_next.then(|| Button::new("onward", lang.next_level()).primary()));
    }
    ui.button_list(row, Fit::Fill, buttons)
        .map(|index| [Choice::Leave, Choice::Restart, Choice::Next][index])
}

/// While `inspecting`, the menu keeps out of the way.
pub fn pause(
    ui: &mut Ui,
    app: &mut App,
    menu: PauseMenu,
    restart: Restart,
    inspecting: bool,
) -> Option<Choice> {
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
    ui.frame.text(panel.row(24.0, 48.0), &menu.title, HEADING.centered());
    ui.frame.paragraph(
        Area::new(140.0, panel.bottom() + 20.0, 1000.0, 140.0),
        &menu.hint,
        BODY.centered(),
    );
    let may_restart = restart != Restart::Never;
    if may_restart {
        let (key, is_held) = (keys::restart(ui, app), restart == Restart::WhenHeld);
        let how = if is_held { lang.hold_to_restart(&key) } else { lang.key_restarts(&key) };
        let words = if app.holds_a_gamepad() { how } else { lang.pause_keys(&how) };
        ui.frame.elided(panel.row(352.0, 28.0).inset(12.0, 0.0), &words, SMALL.centered());
    }

    let resumes = Button::new("resume", lang.resume()).primary().show(ui, row(0.0));
    let restarts = Button::new("restart", lang.restart()).enabled(may_restart).show(ui, row(1.0));
    if ui.button("settings", row(2.0), lang.settings()) {
        app.request(Request::Settings);
    }
    let leaves = ui.button("leave", row(3.0), menu.leave);
    [(resumes, Choice::Resume), (restarts, Choice::Restart), (leaves, Choice::Leave)]
        .into_iter()
        .find_map(|(is, choice)| is.then_some(choice))
}
