//! The browser's names for the places on a keyboard, in our own types.

use crate::input::{Key, KeyPress, Modifiers};
use serde::Deserialize;

/// How a `KeyboardEvent.code` starts, and how our name of that key starts instead.
const OTHER_NAMES: [(&str, &str); 22] = [
    ("Key", ""),
    ("Digit", ""),
    ("Arrow", ""),
    ("NumpadSubtract", "KeypadMinus"),
    ("NumpadAdd", "KeypadPlus"),
    ("NumpadDecimal", "KeypadPeriod"),
    ("Numpad", "Keypad"),
    ("Equal", "Equals"),
    ("BracketLeft", "LeftBracket"),
    ("BracketRight", "RightBracket"),
    ("Quote", "Apostrophe"),
    ("Backquote", "Grave"),
    ("IntlBackslash", "LessThan"),
    ("IntlHash", "Hash"),
    ("ContextMenu", "Menu"),
    ("ControlLeft", "LeftCtrl"),
    ("ControlRight", "RightCtrl"),
    ("ShiftLeft", "LeftShift"),
    ("ShiftRight", "RightShift"),
    ("AltLeft", "LeftAlt"),
    ("AltRight", "RightAlt"),
    ("MetaLeft", "LeftMeta"),
];

/// The modifiers that were held with a key or a click.
#[derive(Clone, Copy, Deserialize)]
pub struct Held {
    ctrl: bool,
    shift: bool,
    alt: bool,
}

impl From<Held> for Modifiers {
    fn from(Held { ctrl, shift, alt }: Held) -> Self {
        Self { ctrl, shift, alt, keypad_navigates: false }
    }
}

/// The key at the place that a browser calls `code`.
pub fn key_at(code: &str) -> Option<Key> {
    let renamed = |(theirs, ours)| Some(format!("{ours}{}", code.strip_prefix(theirs)?));
    Key::from_name(&OTHER_NAMES.into_iter().find_map(renamed).unwrap_or_else(|| code.to_owned()))
}

/// A press of the key at `code`, which has the `meaning` of a `KeyboardEvent.key` in the user's layout.
pub fn press(code: &str, meaning: &str, held: Held, repeat: bool) -> Option<KeyPress> {
    // A keyboard on a screen has no places.
    let key = key_at(code).or_else(|| key_at(meaning))?;
    let printed = meaning.parse::<char>().ok();
    let us_letter = || key.name()?.parse().ok();
    let letter = printed.filter(char::is_ascii_alphanumeric).or_else(us_letter);
    // With NumLock off, a key of the keypad means "ArrowUp" and not "8".
    let modifiers = Modifiers { keypad_navigates: printed.is_none(), ..held.into() };
    Some(KeyPress { key, letter: letter.map(|it| it.to_ascii_lowercase()), modifiers, repeat })
}
