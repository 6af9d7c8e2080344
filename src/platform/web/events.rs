//! What the page tells the game. `page/game.ts` has the same types.

use super::keys::{self, Held};
use crate::input::{Finger, Input, Pointer, PointerAction, Touch};
use crate::view::{Pos, SCREEN, pos};
use serde::Deserialize;
use std::path::PathBuf;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// The first event. The saves are in their folder, and the `font` is in its file.
    Start {
        size: Size,
        font: PathBuf,
        fragment: String,
    },
    /// The browser is ready for a picture.
    Frame,
    Resize(Size),
    Focus(bool),
    FullScreen(bool),
    /// The whole font has come, and is in this file.
    Font(PathBuf),
    /// The address has a new fragment.
    Link(String),
    /// The user has pasted this by the browser's own means.
    Paste(String),
    /// The user has pressed something, so sound may start.
    Gesture,
    User(UserEvent),
    Probe(super::probe::Question),
}

/// How large the canvas is.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Size {
    /// In CSS pixels.
    pub width: f32,
    /// Real pixels for each of those.
    pub density: f32,
    /// Whether it is mostly a finger that points.
    pub is_touched: bool,
}

impl Size {
    /// Below these widths the usual layout's text is hard to read, and its buttons are hard to tap.
    const READABLE: f32 = 900.0;
    const TAPPABLE: f32 = 1225.0;

    pub fn is_small(self) -> bool {
        self.width < if self.is_touched { Self::TAPPABLE } else { Self::READABLE }
    }
}

/// What becomes an [`Input`].
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum UserEvent {
    KeyDown { code: String, meaning: String, held: Held, repeat: bool },
    KeyUp { code: String },
    Text(String),
    Composing(String),
    Mouse { phase: Phase, at: Place, held: Held },
    Touch { finger: i64, phase: Phase, at: Place },
    Wheel(i32),
    Dropped(PathBuf),
    DroppedText(String),
    Interrupted,
    Close,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Down,
    Move,
    Up,
}

impl From<Phase> for PointerAction {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Down => Self::Press,
            Phase::Move => Self::Move,
            Phase::Up => Self::Release,
        }
    }
}

/// Across and down, from 0 to 1 on the canvas.
#[derive(Clone, Copy, Deserialize)]
pub struct Place(f32, f32);

impl Place {
    fn on_screen(self) -> Pos {
        pos(self.0 * SCREEN.w, self.1 * SCREEN.h)
    }
}

impl UserEvent {
    /// What it is to the game. A key that the game has no name for is nothing.
    pub fn input(self) -> Option<Input> {
        Some(match self {
            Self::KeyDown { code, meaning, held, repeat } => {
                Input::KeyDown(keys::press(&code, &meaning, held, repeat)?)
            }
            Self::KeyUp { code } => Input::KeyUp(keys::key_at(&code)?),
            Self::Text(text) => Input::Text(text),
            Self::Composing(text) => Input::Composing(text),
            Self::Mouse { phase, at, held } => {
                let Pos { x, y } = at.on_screen();
                Input::Pointer(phase.into(), Pointer { x, y, modifiers: held.into() })
            }
            Self::Touch { finger, phase, at } => {
                let Pos { x, y } = at.on_screen();
                Input::Touch(Touch { finger: Finger(finger), action: phase.into(), x, y })
            }
            Self::Wheel(notches) => Input::Wheel(notches),
            Self::Dropped(path) => Input::Dropped(path),
            Self::DroppedText(text) => Input::DroppedText(text),
            Self::Interrupted => Input::Interrupted,
            Self::Close => Input::Close,
        })
    }
}
