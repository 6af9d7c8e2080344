//! A key by its place on the keyboard, whatever is printed on it. Every button of the mouse but the
//! left one counts as a key too, and so can be bound.

use super::Arrow;

/// A key's USB usage number, which is also SDL's scancode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u16);

/// The keys' names on a US keyboard, in the order of their numbers from [`FIRST_NAMED`].
const NAMES: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 \
    Enter Escape Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash Hash \
    Semicolon Apostrophe Grave Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 \
    PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown Right Left Down Up NumLock \
    KeypadDivide KeypadMultiply KeypadMinus KeypadPlus KeypadEnter Keypad1 Keypad2 Keypad3 Keypad4 \
    Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 Keypad0 KeypadPeriod LessThan Menu";
const FIRST_NAMED: u16 = 4;
/// Likewise from [`FIRST_MODIFIER`].
const MODIFIER_NAMES: &str = "LeftCtrl LeftShift LeftAlt LeftMeta RightCtrl RightShift RightAlt";
const FIRST_MODIFIER: u16 = 224;
/// Likewise from [`Key::MOUSE_RIGHT`], which is past every key's number.
const MOUSE_NAMES: &str = "MouseRight MouseMiddle MouseBack MouseForward";

macro_rules! keys {
    ($($name:ident = $number:literal),*) => {
        impl Key {
            $(#[doc = concat!(stringify!($name), ", as on a US keyboard or a mouse.")]
            pub const $name: Self = Self($number);)*
        }
    };
}

keys! {
    A = 4, D = 7, E = 8, J = 13, M = 16, R = 21, S = 22, V = 25, W = 26, ENTER = 40, ESCAPE = 41, BACKSPACE = 42,
    TAB = 43, SPACE = 44, MINUS = 45, EQUALS = 46, COMMA = 54, PERIOD = 55, SLASH = 56, F3 = 60, F5 = 62, F6 = 63, F7 = 64,
    F11 = 68, F12 = 69, HOME = 74, PAGE_UP = 75, DELETE = 76, END = 77, PAGE_DOWN = 78, RIGHT = 79, LEFT = 80,
    DOWN = 81, UP = 82, KEYPAD_MINUS = 86, KEYPAD_PLUS = 87, KEYPAD_ENTER = 88,
    MOUSE_RIGHT = 600, MOUSE_MIDDLE = 601, MOUSE_BACK = 602, MOUSE_FORWARD = 603
}

impl Key {
    /// Its name in `settings.toml`; a rare key has none.
    pub fn name(self) -> Option<&'static str> {
        Self::named().find(|&(key, _)| key == self).map(|(_, name)| name)
    }

    /// The key of this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::named().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(key, _)| key)
    }

    /// Whether it is either Enter: the main one or the keypad's.
    pub const fn is_enter(self) -> bool {
        matches!(self, Self::ENTER | Self::KEYPAD_ENTER)
    }

    /// The way that it points, if it is an arrow key.
    pub const fn arrow(self) -> Option<Arrow> {
        match self {
            Self::UP => Some(Arrow::Up),
            Self::DOWN => Some(Arrow::Down),
            Self::LEFT => Some(Arrow::Left),
            Self::RIGHT => Some(Arrow::Right),
            _ => None,
        }
    }

    /// What it does with NumLock off, which differs only on the keypad.
    pub(super) fn without_num_lock(self) -> Self {
        match self.name() {
            Some("Keypad1") => Self::END,
            Some("Keypad2") => Self::DOWN,
            Some("Keypad3") => Self::PAGE_DOWN,
            Some("Keypad4") => Self::LEFT,
            Some("Keypad6") => Self::RIGHT,
            Some("Keypad7") => Self::HOME,
            Some("Keypad8") => Self::UP,
            Some("Keypad9") => Self::PAGE_UP,
            Some("KeypadPeriod") => Self::DELETE,
            _ => self,
        }
    }

    fn named() -> impl Iterator<Item = (Self, &'static str)> {
        let from = |first: u16, names: &'static str| (first..).map(Self).zip(names.split(' '));
        let keys = from(FIRST_NAMED, NAMES).chain(from(FIRST_MODIFIER, MODIFIER_NAMES));
        keys.chain(from(Self::MOUSE_RIGHT.0, MOUSE_NAMES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_line_up_with_the_usb_numbers() {
        assert_eq!(Key::W.name(), Some("W"));
        assert_eq!(Key::SLASH.name(), Some("Slash"));
        assert_eq!(Key::from_name("keypadenter"), Some(Key::KEYPAD_ENTER));
        assert_eq!(Key::from_name("RightShift"), Some(Key(229)));
    }
}
