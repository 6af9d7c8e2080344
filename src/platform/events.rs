//! SDL's keyboard, mouse and window events in our own types: Easyx's `peekmessage`.

use crate::input::{Input, Key, KeyPress, Modifiers, Pointer, PointerAction};
use crate::view::{Camera, Pos, pos};
use sdl2::Sdl;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::MouseButton;

/// What `event` is to the game, if anything. `camera` maps the screen onto the window.
pub fn translate(event: Event, camera: Camera, sdl: &Sdl) -> Option<Input> {
    // The one place where the pointer leaves the window's coordinates.
    let pointer = |action, x: i32, y: i32| {
        let Pos { x, y } = camera.point_under(pos(x as f32, y as f32));
        Input::Pointer(action, Pointer { x, y, modifiers: modifiers(sdl.keyboard().mod_state()) })
    };
    Some(match event {
        Event::KeyDown { scancode, keycode, keymod, repeat, .. } => {
            let key = Key(scancode? as u16);
            let (letter, modifiers) = (letter(key, keycode), modifiers(keymod));
            Input::KeyDown(KeyPress { key, letter, modifiers, repeat })
        }
        Event::KeyUp { scancode, .. } => Input::KeyUp(Key(scancode? as u16)),
        Event::TextInput { text, .. } => Input::Text(text),
        Event::TextEditing { text, .. } => Input::Composing(text),
        Event::MouseMotion { x, y, .. } => pointer(PointerAction::Move, x, y),
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
            pointer(PointerAction::Press, x, y)
        }
        Event::MouseButtonUp { mouse_btn: MouseButton::Left, x, y, .. } => {
            pointer(PointerAction::Release, x, y)
        }
        Event::MouseWheel { y, .. } if y != 0 => Input::Wheel(-y),
        Event::DropFile { filename, .. } => Input::Dropped(filename.into()),
        Event::Window { win_event: WindowEvent::FocusLost | WindowEvent::Minimized, .. } => {
            Input::Interrupted
        }
        Event::Quit { .. } => Input::Close,
        _ => return None,
    })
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
    }
}
