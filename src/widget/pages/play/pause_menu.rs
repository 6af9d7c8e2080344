//! The pause menu, and all that players can choose there, by a key or on the results.

use crate::series::Restart;
use crate::ui::{Button, Ui};
use crate::view::theme::{BODY, HEADING, PANEL, SMALL, VEIL};
use crate::view::{Area, SCREEN, pos};
use crate::widget::pages::network::Role;
use crate::widget::{App, Request, keys};

/// What the players have asked for, by a key or on a panel.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    /// Stay paused, without the menu.
    Study,
    Restart,
    /// Go back a little way from the end.
    Rewind,
    Next,
    Leave,
    /// Leave, although they have been told that the whole run ends.
    EndTheRun,
    /// Say that those here are ready for a room's next game, or take that back.
    Ready,
    /// The window is closing.
    Close,
}

/// The words of the pause menu that depend on the run.
pub struct PauseMenu {
    pub hint: String,
    /// The label of the way out, at one computer.
    pub leave: String,
    /// Whether the run stands still, which in a room takes everyone's agreement.
    pub stands_still: bool,
}

impl PauseMenu {
    pub fn show(self, ui: &mut Ui, app: &mut App, role: Role, restart: Restart) -> Option<Choice> {
        let lang = ui.lang;
        let title = if self.stands_still { lang.paused() } else { lang.game_goes_on() };
        let leave = match role {
            Role::Alone => self.leave,
            Role::Leader => lang.end_the_game(),
            Role::Joiner => lang.leave_the_room(),
        };
        let (width, height, columns) = ui.pick((380.0, 464.0, 1), (1000.0, 344.0, 3));
        // The line about the keys is left out by touch.
        let height = if app.uses_touch() { height - 32.0 } else { height };
        let panel = Area::around(SCREEN.center() - pos(0.0, ui.pick(50.0, 70.0)), width, height);
        let button = ui.finger(52.0);
        let row = |index: usize| {
            let line = panel
                .inset(40.0, 0.0)
                .row(92.0 + (button + 12.0) * (index / columns) as f32, button);
            line.split(index % columns, columns, 12.0)
        };
        ui.frame.block(SCREEN, 0.0, VEIL);
        ui.frame.block(panel, 16.0, PANEL);
        ui.frame.text(panel.row(24.0, 48.0), &title, HEADING.centered());
        let below = Area::new(140.0, panel.bottom() + 20.0, 1000.0, ui.pick(140.0, 230.0));
        ui.frame.paragraph(below, &self.hint, BODY.centered());
        let may_restart = restart != Restart::Never;
        if may_restart && !app.uses_touch() {
            let (key, is_held) = (keys::restart(ui, app), restart == Restart::WhenHeld);
            let how = if is_held { lang.hold_to_restart(&key) } else { lang.key_restarts(&key) };
            let words = if app.holds_a_gamepad() { how } else { lang.pause_keys(&how) };
            let line = panel.row(panel.h - 48.0, 28.0).inset(12.0, 0.0);
            ui.frame.elided(line, &words, SMALL.centered());
        }

        let resumes = Button::new("resume", lang.resume()).primary().show(ui, row(0));
        let restarts = Button::new("restart", lang.restart()).enabled(may_restart).show(ui, row(1));
        let studies = role == Role::Alone && ui.button("study", row(2), lang.study_the_level());
        if role != Role::Alone && ui.button("chat", row(2), lang.chat()) {
            app.request(Request::Chat);
        }
        if ui.button("settings", row(3), lang.settings()) {
            app.request(Request::Settings);
        }
        let leaves = ui.button("leave", row(4), leave);
        [
            (resumes, Choice::Resume),
            (restarts, Choice::Restart),
            (studies, Choice::Study),
            (leaves, Choice::Leave),
        ]
        .into_iter()
        .find_map(|(is, choice)| is.then_some(choice))
    }
}
