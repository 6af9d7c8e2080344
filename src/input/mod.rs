//! Keys, gamepad buttons, fingers and what they are bound to, in our own types. `platform`
//! translates SDL's events into these, so that no page names SDL.

mod bindings;
mod device;
mod key;
mod stick;
mod touch;

pub use bindings::{Action, Bindings, Control};
pub use device::{Controls, Device, KeyboardHalf, Pad, Side};
pub use key::Key;
pub use stick::StickArrows;
pub use touch::{Finger, PointingFinger, Touch};

use std::collections::BTreeSet;
use std::path::PathBuf;

/// One thing that the user or the window did.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down, or repeats.
    KeyDown(KeyPress),
    /// A key came up.
    KeyUp(Key),
    /// Text was typed, or an input method finished it.
    Text(String),
    /// An input method's unfinished text changed.
    Composing(String),
    /// The pointer did something at this place on the 1280×720 screen.
    Pointer(PointerAction, Pointer),
    /// A finger did something. Unless a page takes this, the finger works the pointer as well.
    Touch(Touch),
    /// The wheel turned by so many notches; positive is down.
    Wheel(i32),
    /// A gamepad's button went down.
    PadDown(Pad, PadButton),
    /// A gamepad's button came up.
    PadUp(Pad, PadButton),
    /// A gamepad's stick moved to this x and y, each from -1 to 1; at rest it is zero.
    Stick(Pad, Stick, [f32; 2]),
    /// A gamepad was plugged in.
    PadFound(Pad),
    /// A gamepad was unplugged.
    PadLost(Pad),
    /// A gamepad was plugged in again that could be any of these lost ones, and waits to be
    /// [claimed](Pad::claimed_by). An empty set means that the doubt is over.
    PadsInDoubt(BTreeSet<Pad>),
    /// The window lost the keyboard.
    Interrupted,
    /// A file or folder was dropped on the window.
    Dropped(PathBuf),
    /// A text, such as a link, was dropped on the window.
    DroppedText(String),
    /// The user asked to close the window.
    Close,
}

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// Where it is on the keyboard, which is what driving goes by.
    pub key: Key,
    /// The lower-case letter on it in the user's layout, which is what shortcuts go by.
    pub letter: Option<char>,
    /// The keys held with it.
    pub modifiers: Modifiers,
    /// Whether it is being held, not newly pressed.
    pub repeat: bool,
}

impl KeyPress {
    /// A fresh press of `key` by itself, which types no letter.
    pub fn of(key: Key) -> Self {
        Self { key, letter: None, modifiers: Modifiers::default(), repeat: false }
    }

    /// The key that it acts as: itself, but for the keypad with NumLock off.
    pub fn meant_key(self) -> Key {
        if self.modifiers.keypad_navigates { self.key.without_num_lock() } else { self.key }
    }
}

/// The keys that change what another key or a click does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    /// Shift.
    pub shift: bool,
    /// Alt.
    pub alt: bool,
    /// NumLock is off, so the keypad is arrows, Home and End.
    pub keypad_navigates: bool,
}

/// The pointer's place, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
    /// The keys held.
    pub modifiers: Modifiers,
}

/// What the pointer or a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerAction {
    /// It moved.
    Move,
    /// The left button went down, or the finger landed.
    Press,
    /// The left button came up, or the finger lifted.
    Release,
}

/// A gamepad's buttons, by where they lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// The lower face button: confirms, and fires.
    South,
    /// The right face button: goes back.
    East,
    /// The upper face button: restarts.
    North,
    /// The left face button: rewinds.
    West,
    /// Pauses.
    Start,
    /// The left shoulder: the tab before, and lays a mine.
    LeftShoulder,
    /// The right shoulder: the next tab, and fires.
    RightShoulder,
    /// The right trigger: fires.
    Trigger,
    /// The direction pad.
    Arrow(Arrow),
}

impl PadButton {
    /// What it does to a tank.
    const fn control(self) -> Option<Control> {
        match self {
            Self::Arrow(arrow) => Some(Control::Drive(arrow)),
            Self::South | Self::RightShoulder | Self::Trigger => Some(Control::Fire),
            Self::LeftShoulder => Some(Control::Mine),
            Self::East | Self::North | Self::West | Self::Start => None,
        }
    }
}

/// A gamepad's sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    /// Drives.
    Left,
    /// Aims.
    Right,
}

/// The four ways on a direction pad or the arrow keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    /// ↑
    Up,
    /// ↓
    Down,
    /// ←
    Left,
    /// →
    Right,
}

impl Arrow {
    /// As it is written.
    pub const fn sign(self) -> char {
        ['↑', '↓', '←', '→'][self as usize]
    }

    /// One unit this way, as x and y.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

/// What a key or a gamepad's button means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Move the focus this way.
    Move(Arrow),
    /// Focus the next control.
    Next,
    /// Focus the control before.
    Previous,
    /// Press the focused control.
    Confirm,
    /// Leave the page or dialog.
    Back,
    /// Turn so many pages on.
    Turn(i32),
}

impl Input {
    /// What this input means in a menu, if anything.
    pub fn intent(&self) -> Option<Intent> {
        Some(match *self {
            Self::KeyDown(press @ KeyPress { modifiers, repeat, .. }) => match press.meant_key() {
                Key::TAB if modifiers.shift => Intent::Previous,
                Key::TAB => Intent::Next,
                Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE if !repeat => Intent::Confirm,
                Key::ESCAPE if !repeat => Intent::Back,
                Key::PAGE_UP => Intent::Turn(-1),
                Key::PAGE_DOWN => Intent::Turn(1),
                key => Intent::Move(key.arrow()?),
            },
            Self::PadDown(_, button) => match button {
                PadButton::Arrow(arrow) => Intent::Move(arrow),
                PadButton::South => Intent::Confirm,
                PadButton::East | PadButton::Start => Intent::Back,
                PadButton::LeftShoulder => Intent::Turn(-1),
                PadButton::RightShoulder => Intent::Turn(1),
                PadButton::North | PadButton::West | PadButton::Trigger => return None,
            },
            Self::Wheel(notches) => Intent::Turn(notches.signum()),
            _ => return None,
        })
    }

    /// The press, if a key newly went down.
    pub fn fresh_press(&self) -> Option<KeyPress> {
        match *self {
            Self::KeyDown(press) if !press.repeat => Some(press),
            _ => None,
        }
    }

    /// What the key that newly went down acts as, if one did.
    pub fn fresh_key(&self) -> Option<Key> {
        self.fresh_press().map(KeyPress::meant_key)
    }

    /// What the key that went down or repeats acts as, if one did.
    pub fn held_key(&self) -> Option<Key> {
        if let Self::KeyDown(press) = self { Some(press.meant_key()) } else { None }
    }

    /// The letter that was pressed without Ctrl, if one was.
    pub fn letter(&self) -> Option<char> {
        match self {
            Self::KeyDown(press) if !press.modifiers.ctrl && !press.repeat => press.letter,
            _ => None,
        }
    }

    /// The letter that was pressed with Ctrl, if one was.
    pub fn shortcut(&self) -> Option<char> {
        match self {
            // Windows reports AltGr, which types letters, as Ctrl and Alt together.
            Self::KeyDown(press) if press.modifiers.ctrl && !press.modifiers.alt => press.letter,
            _ => None,
        }
    }
}
