//! SDL's keyboard, mouse, touch and window events in our own types: Easyx's `peekmessage`.

use crate::input::{Finger, Input, Key, KeyPress, Modifiers, Pointer, PointerAction, Touch};
use crate::view::{Camera, Pos, SCREEN, pos};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::MouseButton;
use sdl2::sys;

/// Translates events, and remembers what later ones do not repeat.
#[derive(Default)]
pub struct Translator {
    /// As of the last key. Asking the crate instead would panic on a modifier that it does not know.
    modifiers: Modifiers,
    /// Where the pointer last was on the screen, once it has been over the window.
    pointer: Option<Pos>,
}

impl Translator {
    /// What `event` is to the game, if anything. `camera` maps the screen onto the window.
    pub fn translate(&mut self, event: Event, camera: Camera) -> Option<Input> {
        Some(match event {
            Event::KeyDown { scancode, keycode, keymod, repeat, .. } => {
                self.modifiers = modifiers(keymod);
                let key = Key(scancode? as u16);
                let letter = letter(key, keycode);
                Input::KeyDown(KeyPress { key, letter, modifiers: self.modifiers, repeat })
            }
            Event::KeyUp { scancode, keymod, .. } => {
                self.modifiers = modifiers(keymod);
                Input::KeyUp(Key(scancode? as u16))
            }
            Event::TextInput { text, .. } => Input::Text(text),
            Event::TextEditing { text, .. } => Input::Composing(text),
            Event::MouseMotion { x, y, .. } => self.point(PointerAction::Move, (x, y), camera),
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                self.point(PointerAction::Press, (x, y), camera)
            }
            Event::MouseButtonUp { mouse_btn: MouseButton::Left, x, y, .. } => {
                self.point(PointerAction::Release, (x, y), camera)
            }
            Event::MouseButtonDown { mouse_btn, .. } => {
                Input::KeyDown(KeyPress::of(key_of(mouse_btn)?))
            }
            Event::MouseButtonUp { mouse_btn, .. } => Input::KeyUp(key_of(mouse_btn)?),
            Event::MouseWheel { y, .. } if y != 0 => Input::Wheel(-y),
            Event::FingerDown { touch_id, finger_id, x, y, .. }
            | Event::FingerMotion { touch_id, finger_id, x, y, .. }
            | Event::FingerUp { touch_id, finger_id, x, y, .. }
                if is_a_screen(touch_id) =>
            {
                let action = match event {
                    Event::FingerDown { .. } => PointerAction::Press,
                    Event::FingerUp { .. } => PointerAction::Release,
                    _ => PointerAction::Move,
                };
                let Pos { x, y } = finger_place(pos(x, y), camera);
                Input::Touch(Touch { finger: Finger(finger_id), action, x, y })
            }
            Event::DropFile { filename, .. } => Input::Dropped(filename.into()),
            Event::DropText { filename: text, .. } => Input::DroppedText(text),
            Event::Window {
                win_event: WindowEvent::FocusLost | WindowEvent::Minimized, ..
            } => Input::Interrupted,
            Event::Quit { .. } => Input::Close,
            _ => return None,
        })
    }

    /// The move that a resting pointer, now at `place`, makes when the window changes under it.
    pub fn window_changed(&mut self, place: (i32, i32), camera: Camera) -> Option<Input> {
        let before = self.pointer?;
        let moved = self.point(PointerAction::Move, place, camera);
        (self.pointer != Some(before)).then_some(moved)
    }

    /// The one place where the pointer leaves the window's coordinates.
    fn point(&mut self, action: PointerAction, (x, y): (i32, i32), camera: Camera) -> Input {
        let at = camera.point_under(pos(x as f32, y as f32));
        self.pointer = Some(at);
        Input::Pointer(action, Pointer { x: at.x, y: at.y, modifiers: self.modifiers })
    }
}

fn key_of(button: MouseButton) -> Option<Key> {
    match button {
        MouseButton::Right => Some(Key::MOUSE_RIGHT),
        MouseButton::Middle => Some(Key::MOUSE_MIDDLE),
        MouseButton::X1 => Some(Key::MOUSE_BACK),
        MouseButton::X2 => Some(Key::MOUSE_FORWARD),
        MouseButton::Left | MouseButton::Unknown => None,
    }
}

/// Where a finger is on the screen. SDL gives it as a `part` of the window, in whose middle that lies.
fn finger_place(part: Pos, camera: Camera) -> Pos {
    let window = camera.point(SCREEN.center()) * 2.0;
    camera.point_under(pos(part.x * window.x, part.y * window.y))
}

/// A Mac reports the fingers on its trackpad too, which only move the mouse.
#[allow(unsafe_code)]
fn is_a_screen(device: sys::SDL_TouchID) -> bool {
    // SAFETY: SDL looks the number up among its devices, and answers "invalid" if it is none.
    let kind = unsafe { sys::SDL_GetTouchDeviceType(device) };
    kind == sys::SDL_TouchDeviceType::SDL_TOUCH_DEVICE_DIRECT
}

/// The character on a key. A layout without Latin letters goes by the key's US name.
fn letter(key: Key, keycode: Option<Keycode>) -> Option<char> {
    let printed = char::from_u32(keycode?.into_i32().try_into().ok()?)?;
    let us_letter = || Some(key.name()?.parse::<char>().ok()?.to_ascii_lowercase());
    if printed.is_ascii_alphanumeric() { Some(printed) } else { us_letter() }
}

fn modifiers(held: Mod) -> Modifiers {
    Modifiers {
        ctrl: held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD),
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
        alt: held.intersects(Mod::LALTMOD | Mod::RALTMOD),
        // A Mac has no NumLock, and its keypad always types.
        keypad_navigates: !held.contains(Mod::NUMMOD) && !cfg!(target_os = "macos"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Area;

    #[test]
    fn a_finger_in_the_bar_of_a_wide_window_is_beside_the_screen() {
        let camera = Camera::fitting(SCREEN.size(), Area::new(0.0, 0.0, 840.0, 360.0));
        assert_eq!(finger_place(pos(0.5, 0.5), camera), SCREEN.center());
        assert_eq!(finger_place(pos(0.0, 1.0), camera), pos(-200.0, 720.0));
    }
}
