//! Two fingers on the canvas. One alone is the pointer.

use crate::input::{Finger, Input, PointerAction, Touch};
use crate::ui::Ui;
use crate::view::{Area, Pos, SCREEN, pos};

/// Where two fingers were, and where they are now.
pub struct Pinch {
    pub from: [Pos; 2],
    pub to: [Pos; 2],
}

#[derive(Default)]
pub struct Fingers {
    /// Those that are down, the first to land first.
    down: Vec<(Finger, Pos)>,
    /// From the second one's landing until the last has lifted.
    are_pinching: bool,
}

impl Fingers {
    pub fn are_pinching(&self) -> bool {
        self.are_pinching
    }

    /// Takes every touch that is part of a pinch on `canvas`, and gives how that has moved.
    pub fn follow(&mut self, ui: &mut Ui, canvas: Area) -> Option<Pinch> {
        let &Input::Touch(Touch { finger, action, x, y }) = ui.input()? else { return None };
        let (at, from) = (pos(x, y), self.first_two());
        let index = self.down.iter().position(|&(other, _)| other == finger);
        match (action, index) {
            (PointerAction::Press, None) if SCREEN.contains(at) => self.down.push((finger, at)),
            (PointerAction::Release, Some(index)) => _ = self.down.remove(index),
            (_, Some(index)) => self.down[index].1 = at,
            // A thumb that rests beside the screen is neither the pointer nor half of a pinch.
            (_, None) => ui.consume_input(),
        }
        let is_on_canvas = self.down.iter().any(|&(_, at)| canvas.contains(at));
        self.are_pinching &= !self.down.is_empty();
        self.are_pinching |= self.down.len() > 1 && is_on_canvas;
        if !self.are_pinching {
            return None;
        }
        ui.consume_input();
        (action == PointerAction::Move).then_some(Pinch { from: from?, to: self.first_two()? })
    }

    fn first_two(&self) -> Option<[Pos; 2]> {
        self.down.first_chunk().map(|two| two.map(|(_, at)| at))
    }
}
