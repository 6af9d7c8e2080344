//! The way in for a web page, which can reach only the room that has served it. All that it may lack
//! is the code.

use super::{Browser, wallet};
use crate::ui::{Button, Fit, Ui, panel_for_typing};
use crate::view::theme::{PINK, SMALL};
use crate::widget::{App, Request};

impl Browser {
    pub(super) fn show_in_a_page(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let Some(room) = ui.system.serving_room() else {
            let why = Request::Tell(lang.cannot_join(), lang.page_is_no_rooms());
            return app.request_all([Request::Back, why]);
        };
        let mut joins = std::mem::take(&mut self.is_invited);
        if !std::mem::replace(&mut self.has_looked_back, true) {
            self.address.set_text(&room);
            // After a reload there is no code, and none is needed.
            joins |= wallet(ui, app).ticket().is_some();
            if !joins {
                ui.focus.give_to(self.code.id);
            }
        }
        let (height, note) = (ui.finger(52.0), ui.pick(28.0, 36.0));
        let inner =
            panel_for_typing(ui, &lang.room_at(&room), ui.pick(640.0, 900.0), height + 12.0 + note);
        let (row, width) = (inner.row(0.0, height), inner.w / 2.0);
        self.code.placeholder = lang.room_code();
        let typed = self.code.show(ui, row.column(0.0, width - 12.0));
        if typed.changed {
            self.complaint.clear();
        }
        let buttons =
            [Button::new("join", lang.join()).chosen(true), Button::new("cancel", lang.cancel())];
        let [join, cancel] = ui.buttons(row.column(width, width), Fit::Fill, buttons);
        ui.frame.elided(inner.row(height + 12.0, note), &self.complaint, SMALL.colored(PINK));
        if cancel {
            app.request(Request::Back);
        } else if joins || join || typed.submitted {
            self.join(ui, app);
        }
    }
}
