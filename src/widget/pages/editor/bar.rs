//! The editor's main buttons and their keys: along the top, or on the Large layout's rail.

use super::Editor;
use super::layout::{BAR, rail};
use super::rows::Drawer;
use crate::classic::Rules;
use crate::input::{Input, Intent, Key};
use crate::seat::Players;
use crate::ui::{Button, Fit, Ui};
use crate::view::theme::{LABEL, SMALL};
use crate::widget::{App, Request};

impl Editor {
    pub(super) fn undo_and_redo(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let shift = matches!(ui.input(), Some(Input::KeyDown(press)) if press.modifiers.shift);
        let mut button = |index: usize, id, label, enabled| {
            let area = ui.pick(BAR.column(616.0, 180.0).split(index, 2, 9.0), rail(5 + index));
            Button::new(id, label).sized(ui.pick(LABEL, SMALL)).enabled(enabled).show(ui, area)
        };
        let undo = button(0, "undo", lang.undo(), self.history.can_undo());
        let redo = button(1, "redo", lang.redo(), self.history.can_redo());
        // Undoing in the middle of a drag would take away what is being dragged.
        let (z, y) =
            if self.pointer_down { (false, false) } else { (ui.shortcut('z'), ui.shortcut('y')) };
        let (undo, redo) = (undo || (z && !shift), redo || y || (z && shift));
        if undo && self.history.can_undo() {
            self.history.undo();
        } else if redo && self.history.can_redo() {
            self.history.redo();
        } else if undo || redo {
            let why = if undo { lang.nothing_to_undo() } else { lang.nothing_to_redo() };
            app.request(Request::Toast(why));
        }
        if z || y {
            ui.focus.clear();
        }
    }

    /// The other buttons. Gives the way out of the editor, if one was taken.
    pub(super) fn bar(&mut self, ui: &mut Ui, app: &mut App, playable: bool) -> Option<Request> {
        let (lang, level) = (ui.lang, self.history.present.clone());
        let size = ui.pick(LABEL, SMALL);
        let label = if ui.is_large() || app.uses_touch() {
            lang.test_without_key()
        } else {
            lang.test_play()
        };
        let test = Button::new("test", label).sized(size).chosen(true).enabled(playable);
        let row = BAR.column(812.0, BAR.w - 812.0);
        let last = row.split(3, 4, 9.0);
        let buttons = [("solve", lang.solve()), ("save", lang.save()), ("share", lang.share())]
            .map(|(id, label)| Button::new(id, label).enabled(playable));
        let place = self.rows.place(Drawer::More, row.column(0.0, row.w - last.w - 9.0));
        let [solve, save, share] =
            place.map_or([false; 3], |it| ui.buttons(it, Fit::Fill, buttons));
        if let Some(area) = self.rows.place(Drawer::More, BAR.column(456.0, 160.0)) {
            ui.frame.text(area, &self.where_it_is_kept(app), SMALL);
        }
        let test = test.show(ui, ui.pick(last, rail(7)));
        let (save, test) = (save || ui.shortcut('s'), test || ui.key(Key::F5));
        if ui.focus.is_typing() && ui.wants(Intent::Back) {
            ui.focus.clear();
        }
        if self.rows.wanted.is_some() && ui.wants(Intent::Back) {
            self.rows.wanted = None;
        }
        let back = Button::new("back", lang.back()).sized(size);
        if back.show(ui, ui.pick(BAR.column(0.0, 100.0), rail(0))) || ui.wants(Intent::Back) {
            Some(Request::Back)
        } else if save && !playable {
            Some(Request::Toast(lang.mend_first()))
        } else if save {
            self.save(app);
            None
        } else if share {
            let runs = self.trials.proofs(&level).map(|trial| trial.replay.clone()).collect();
            Some(Request::Share(level, runs))
        } else if test {
            Some(Request::Test(level, Players::One))
        } else {
            solve.then_some(Request::Solve(level, Rules::Usual))
        }
    }
}
