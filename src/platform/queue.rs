//! Takes events off SDL's queue.
//!
//! The `sdl2` crate's own calls panic on some events of sdl2-compat, which is the SDL2 of today's
//! Linux and macOS. So each event is taken raw, and made safe for the crate to read.
#![allow(unsafe_code)]

use sdl2::EventPump;
use sdl2::event::{Event, EventType};
use sdl2::sys::{self, SDL_Event, SDL_GameControllerButton};
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::time::Duration;

/// What SDL takes as "for ever".
const NO_TIMEOUT: i32 = -1;

/// Sleeps until there is an event or the `time` is up, and takes all that there are.
pub fn wait_for_events(pump: &mut EventPump, time: Option<Duration>) -> Vec<Event> {
    let mut millis = time.map_or(NO_TIMEOUT, |time| time.as_micros().div_ceil(1000) as i32);
    let mut events = Vec::new();
    while let Some(raw) = next_raw(pump, millis) {
        millis = 0;
        let Some(event) = readable(raw) else { continue };
        // A gaming mouse reports a thousand times a second; of a run of moves only the last matters.
        if let (Some(Event::MouseMotion { .. }), Event::MouseMotion { .. }) =
            (events.last(), &event)
        {
            events.pop();
        }
        events.push(event);
    }
    events
}

fn next_raw(_: &mut EventPump, millis: i32) -> Option<SDL_Event> {
    let mut raw = MaybeUninit::uninit();
    // SAFETY: the pump shows that events are running, and SDL fills `raw` when it returns 1.
    unsafe { (sys::SDL_WaitEventTimeout(raw.as_mut_ptr(), millis) == 1).then(|| raw.assume_init()) }
}

/// `raw` as the crate's event, unless it is of a gamepad's button that the crate does not know.
fn readable(mut raw: SDL_Event) -> Option<Event> {
    const KNOWN_BUTTONS: u8 = SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as u8;
    // SAFETY: every event begins with its type, which says what the rest of the union holds.
    unsafe {
        match EventType::try_from(raw.type_) {
            Ok(EventType::TextInput) => keep_whole_characters(&mut raw.text.text),
            Ok(EventType::TextEditing) => keep_whole_characters(&mut raw.edit.text),
            Ok(EventType::ControllerButtonDown | EventType::ControllerButtonUp)
                if raw.cbutton.button >= KNOWN_BUTTONS =>
            {
                return None;
            }
            _ => {}
        }
    }
    Some(Event::from_ll(raw))
}

/// sdl2-compat cuts a text at 31 bytes, even inside a character. This ends it before that one.
fn keep_whole_characters(text: &mut [c_char; 32]) {
    if let Err(error) = str::from_utf8(&text.map(|byte| byte as u8)) {
        text[error.valid_up_to()] = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_cut_inside_a_character_keeps_the_whole_ones() {
        let mut text = [0; 32];
        for (slot, byte) in text[..31].iter_mut().zip("我的第一个坦克大战关卡".bytes()) {
            *slot = byte as c_char;
        }
        let type_ = EventType::TextInput as u32;
        let raw =
            SDL_Event { text: sys::SDL_TextInputEvent { type_, timestamp: 0, windowID: 0, text } };
        let Some(Event::TextInput { text, .. }) = readable(raw) else { panic!() };
        assert_eq!(text, "我的第一个坦克大战关");
    }
}
