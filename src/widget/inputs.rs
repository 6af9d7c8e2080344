//! The way of an input to the page on top, and the few that are answered before it.

use super::pages::Page;
use super::screenshot::Screenshot;
use super::{Context, Request, Widget};
use crate::input::{Action, Input, Key, Modifiers, PadButton, Pointer, PointerAction, Touch};
use crate::ui::{PadKeyboard, Pass, Stroke};
use crate::view::pos;
use std::time::Duration;

impl Widget {
    /// Answers one input.
    pub fn handle(&mut self, input: &Input, context: Context) {
        (self.last_input, self.app.platform) = (context.now, context.system.platform());
        self.app.notice(input);
        if let Input::Pointer(_, pointer) = input {
            self.mouse.at = Some(pos(pointer.x, pointer.y));
        }
        let top = self.pages.len().saturating_sub(1);
        match input {
            // Every page gets this, so that a run is scored and a draft is kept. What they request
            // is dropped, since the game is closing.
            Input::Close => {
                for index in (0..=top).rev() {
                    self.pass(index, Pass::Input, Some(input), context);
                }
                self.app.take_requests();
                self.app.request(Request::Quit);
            }
            &Input::Touch(touch) => self.touch(touch, context),
            Input::PadsInDoubt(pads) => self.pads_in_doubt = pads.clone(),
            Input::Dropped(path) => {
                self.handle(&Input::Interrupted, context);
                self.app.request(Request::Open(path.clone()));
            }
            Input::DroppedText(text) => {
                self.handle(&Input::Interrupted, context);
                self.app.request(Request::Paste(text.clone()));
            }
            Input::PadDown(_, PadButton::South)
                if self.window.typing.is_some() && self.pad_keyboard.is_none() =>
            {
                self.pad_keyboard = Some(PadKeyboard::default());
            }
            Input::PadDown(..) | Input::Stick(..) if self.pad_keyboard.is_some() => {
                self.type_by_gamepad(input, context)
            }
            _ => {
                self.answer_global_keys(input);
                self.pass(top, Pass::Input, Some(input), context);
            }
        }
        self.carry_out_requests();
        self.start_any_download(context);
        (self.window.next_frame, self.window.keeps_running) =
            (Some(Duration::ZERO), self.room().is_some());
    }

    fn type_by_gamepad(&mut self, input: &Input, context: Context) {
        let intent = input.intent().or(self.stick.intent(input));
        let Some(keyboard) = &mut self.pad_keyboard else { return };
        let typed = match keyboard.answer(input, intent) {
            Stroke::Typed(typed) => Some(typed),
            Stroke::Done(last) => {
                self.pad_keyboard = None;
                last
            }
            Stroke::Nothing => None,
        };
        if let Some(typed) = typed {
            self.pass(self.pages.len().saturating_sub(1), Pass::Input, Some(&typed), context);
        }
    }

    /// Offers `touch` to the page on top, and then what the pointer does for it.
    fn touch(&mut self, touch: Touch, context: Context) {
        let offer = |widget: &mut Self, input: Input| {
            let top = widget.pages.len().saturating_sub(1);
            widget.pass(top, Pass::Input, Some(&input), context).is_taken
        };
        let is_taken = offer(self, Input::Touch(touch));
        for &action in self.finger.follow(touch, is_taken) {
            let Touch { x, y, .. } = touch;
            self.mouse.at = Some(pos(x, y));
            offer(self, Input::Pointer(action, Pointer { x, y, modifiers: Modifiers::default() }));
            // A finger that has lifted hovers over nothing.
            self.mouse.at.take_if(|_| action == PointerAction::Release);
        }
    }

    /// Opens the `fragment` of a link that arrives while the game runs, as [`super::Start::Link`] does.
    pub fn open_link(&mut self, fragment: &str, context: Context) {
        if !fragment.is_empty() {
            self.app.request(Request::Link(fragment.to_owned()));
            self.handle(&Input::Interrupted, context);
        }
    }

    /// Full screen, the screenshot and mute work on every page.
    fn answer_global_keys(&mut self, input: &Input) {
        let Some(press) = input.fresh_press().filter(|_| !self.window.binding_key) else { return };
        // A key such as Enter keeps its job in the menus, and mutes only in play.
        let is_free = input.intent().is_none()
            || self.pages.last().is_some_and(|(page, _)| {
                page.run().is_some() && !matches!(page, Page::Viewer(_) | Page::Spectator(_))
            });
        let action = self.app.files.settings.bindings.action(press);
        let mutes = is_free && action == Some(Action::Mute);
        if press.key == Key::F11 {
            self.app.change_settings(|settings| settings.full_screen = !settings.full_screen);
        } else if press.key == Key::F12 && action.is_none() {
            self.screenshot = Screenshot::Wanted;
        } else if mutes && self.window.typing.is_none() && input.shortcut().is_none() {
            self.app.change_settings(|settings| settings.muted = !settings.muted);
            let (lang, is_muted) = (self.app.lang, self.app.files.settings.muted);
            self.toast.show(if is_muted { lang.sound_off() } else { lang.sound_on() });
        }
    }
}
