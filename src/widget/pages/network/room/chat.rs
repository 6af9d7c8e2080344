//! A room's chat: what comes shows as a toast, and a dialog has the latest lines and the ways to answer.

use super::Room;
use crate::lang::Say;
use crate::net::{Phrase, Saying};
use crate::ui::{Button, Fit, Pass, TextBox, Ui, panel_for_typing};
use crate::view::theme::BODY;
use crate::widget::{App, Request};
use std::collections::VecDeque;

/// So many lines are kept.
const LINES: usize = 5;
const GAP: f32 = 8.0;

#[derive(Default)]
pub struct Chat {
    /// The oldest first.
    lines: VecDeque<String>,
    is_muted: bool,
    /// Whether the dialog is on show, which has the lines itself.
    is_open: bool,
}

impl Room {
    pub(super) fn hear_the_chat(&mut self, ui: &Ui, app: &mut App) {
        let Chat { lines, is_muted, is_open } = &mut self.chat;
        *is_open &= ui.pass == Pass::Covered;
        for (who, saying) in self.joiner.take_said().into_iter().filter(|_| !*is_muted) {
            let line = app.lang.has_said(&who.say(app.lang), &saying.say(app.lang));
            app.request_all((!*is_open).then(|| Request::Toast(line.clone())));
            lines.push_back(line);
            if lines.len() > LINES {
                lines.pop_front();
            }
        }
    }
}

pub struct ChatPage(TextBox);

impl Default for ChatPage {
    fn default() -> Self {
        Self(TextBox::new("line", "", Saying::LONGEST))
    }
}

impl ChatPage {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, room: &mut Room) {
        room.chat.is_open = true;
        let (lang, button, line) = (ui.lang, ui.finger(46.0), ui.frame.line_height(BODY));
        let height = 3.0 * (button + GAP) + line * LINES as f32 + GAP;
        let inner = panel_for_typing(ui, &lang.chat(), ui.pick(1000.0, 1216.0), height);
        // The box is at the top, clear of a phone's keyboard.
        let (row, send_width) = (inner.row(0.0, button), ui.pick(120.0, 160.0));
        if !app.uses_touch() {
            ui.focus.prefer(self.0.id);
        }
        let typed = self.0.show(ui, row.column(0.0, row.w - send_width - GAP));
        let sends = ui.button("send", row.column(row.w - send_width, send_width), lang.send());
        let typed = (sends || typed.submitted).then(|| Saying::Line(self.0.text().to_owned()));
        for (index, text) in room.chat.lines.iter().enumerate() {
            ui.frame.elided(inner.row(button + GAP + line * index as f32, line), text, BODY);
        }
        let offer = |(index, phrase)| {
            let saying = Saying::Phrase(phrase);
            (Button::new(("phrase", index), saying.say(lang)).sized(BODY), saying)
        };
        let phrases = Phrase::ALL.into_iter().enumerate().map(offer);
        let chosen =
            ui.button_list(inner.row(height - 2.0 * button - GAP, button), Fit::Fill, phrases);
        if let Some(saying) = chosen.or(typed.clone()) {
            if !app.uses_touch() {
                ui.focus.give_to(self.0.id);
            }
            match room.joiner.say(saying, ui.now) {
                true if typed.is_some() => self.0.set_text(""),
                true => {}
                false => app.request(Request::Toast(lang.not_so_fast())),
            }
        }
        let mute = Button::new("mute", lang.mute_the_chat()).chosen(room.chat.is_muted);
        let [mutes, closes] = ui.buttons(
            inner.row(height - button, button),
            Fit::Right,
            [mute, Button::new("close", lang.close())],
        );
        room.chat.is_muted ^= mutes;
        if closes {
            app.request(Request::Back);
        }
    }
}
