//! The one routine for hover, press and focus. Controls are known by the order in which a page
//! shows them, never by their labels.

use crate::input::{Arrow, Intent, PointerAction};
use crate::view::Area;

/// How a control is being used.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub hovered: bool,
    pub focused: bool,
    /// The pointer went down on it and has not come up.
    pub held: bool,
    /// It was pressed and released, or confirmed by a key.
    pub clicked: bool,
}

/// Which of one page's controls has the keyboard.
#[derive(Default)]
pub struct Focus {
    /// The controls of this pass so far; `None` for one that is switched off.
    controls: Vec<Option<Area>>,
    focused: Option<usize>,
    held: Option<usize>,
    typing: bool,
}

impl Focus {
    pub(super) fn begin_pass(&mut self) {
        self.controls.clear();
    }

    pub(super) fn end_pass(&mut self, typing: bool) {
        self.typing = typing;
        self.focused = self.focused.filter(|&index| self.area(index).is_some());
    }

    /// Whether a text box has the keyboard.
    pub fn is_typing(&self) -> bool {
        self.typing
    }

    /// Leaves no control focused, as when a page opens.
    pub fn clear(&mut self) {
        (self.focused, self.held, self.typing) = (None, None, false);
    }

    /// Takes the keyboard from every control, but lets a click that has begun finish.
    pub fn blur(&mut self) {
        self.focused = None;
    }

    /// Gives the focus to the next control that is shown, unless another has it.
    pub fn prefer_next(&mut self) {
        self.focused.get_or_insert(self.controls.len());
    }

    /// Gives the focus to the next control that is shown.
    pub fn force_next(&mut self) {
        self.focused = Some(self.controls.len());
    }

    /// Counts a control that is switched off, so that the others keep their numbers.
    pub fn skip(&mut self) {
        self.controls.push(None);
    }

    pub(super) fn add(
        &mut self,
        area: Area,
        hovered: bool,
        action: Option<PointerAction>,
    ) -> Response {
        let this = Some(self.controls.len());
        self.controls.push(Some(area));
        let mut clicked = false;
        match action {
            // A pointer that strays over a button must not interrupt typing or a drag.
            Some(PointerAction::Move) if hovered && !self.typing && self.held.is_none() => {
                self.focused = this;
            }
            Some(PointerAction::Press) if hovered => (self.focused, self.held) = (this, this),
            Some(PointerAction::Release) if self.held == this => {
                (clicked, self.held) = (hovered, None)
            }
            _ => {}
        }
        Response { hovered, focused: self.focused == this, held: self.held == this, clicked }
    }

    /// Moves the focus as an arrow or Tab asks.
    pub fn navigate(&mut self, intent: Intent) {
        let count = self.controls.len();
        let mut usable = (0..count).filter(|&index| self.area(index).is_some());
        let Some((current, from)) = self.focused.and_then(|index| Some((index, self.area(index)?)))
        else {
            self.focused =
                usable.next().filter(|_| !matches!(intent, Intent::Confirm | Intent::Turn(_)));
            return;
        };
        let next = match intent {
            Intent::Next => usable.min_by_key(|index| (index + count - current - 1) % count),
            Intent::Previous => usable.min_by_key(|index| (current + count - index - 1) % count),
            Intent::Move(arrow) => {
                let cost = |index| Some((distance(from, self.area(index)?, arrow)?, index));
                usable.filter_map(cost).min().map(|(_, index)| index)
            }
            _ => None,
        };
        self.focused = next.or(self.focused);
    }

    fn area(&self, index: usize) -> Option<Area> {
        *self.controls.get(index)?
    }
}

/// How far `to` is from `from` for an `arrow`; `None` if it does not lie that way.
fn distance(from: Area, to: Area, arrow: Arrow) -> Option<u32> {
    let (left, right) = (from.x - to.right(), to.x - from.right());
    let (up, down) = (from.y - to.bottom(), to.y - from.bottom());
    let offset = to.center() - from.center();
    let (ahead, aside, off_centre) = match arrow {
        Arrow::Left => (left, up.max(down), offset.y),
        Arrow::Right => (right, up.max(down), offset.y),
        Arrow::Up => (up, left.max(right), offset.x),
        Arrow::Down => (down, left.max(right), offset.x),
    };
    // Staying in line matters far more than being near.
    (ahead > -1.0).then(|| (ahead + 20.0 * aside.max(0.0) + off_centre.abs() / 8.0) as u32)
}
