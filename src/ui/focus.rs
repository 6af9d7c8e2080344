//! The one routine for hover, press and focus.

use crate::input::{Arrow, Intent, PointerAction};
use crate::view::Area;

/// Tells a control from the others of its page, whatever its label and place.
///
/// It is made from a name, such as `"play"`, or from a name and an index, such as `("card", 3)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    name: &'static str,
    index: usize,
    part: &'static str,
}

impl Id {
    /// One part of a control that has several, such as a number's arrow.
    pub fn part(self, part: &'static str) -> Self {
        Self { part, ..self }
    }
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        (name, 0).into()
    }
}

impl From<(&'static str, usize)> for Id {
    fn from((name, index): (&'static str, usize)) -> Self {
        Self { name, index, part: "" }
    }
}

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
    /// The controls of this pass so far, in the order of Tab.
    controls: Vec<(Id, Area)>,
    focused: Option<Id>,
    held: Option<Id>,
    typing: bool,
    /// Where the text box with the keyboard stands, if it has left its place for the top of the screen.
    pub(super) lifted: Option<Area>,
}

impl Focus {
    pub(super) fn begin_pass(&mut self) {
        self.controls.clear();
    }

    pub(super) fn end_pass(&mut self, typing: bool) {
        self.typing = typing;
        self.focused = self.focused.filter(|&id| self.place(id).is_some());
        self.held = self.held.filter(|&id| self.place(id).is_some());
    }

    /// The places of the controls that the last pass left within reach.
    pub fn places(&self) -> Vec<Area> {
        let all = || self.controls.iter().map(|&(_, area)| area).collect();
        self.lifted.map_or_else(all, |area| vec![area])
    }

    /// Whether this control has the focus.
    pub(super) fn is_on(&self, id: Id) -> bool {
        self.focused == Some(id)
    }

    /// Whether a text box has the keyboard.
    pub fn is_typing(&self) -> bool {
        self.typing
    }

    /// Leaves no control focused, as when a page opens.
    pub fn clear(&mut self) {
        self.focused = None;
        self.held = None;
        self.typing = false;
    }

    /// Takes the keyboard from every control, but lets a click that has begun finish.
    pub fn blur(&mut self) {
        self.focused = None;
    }

    /// Gives the focus to a control, unless another has it.
    pub fn prefer(&mut self, id: impl Into<Id>) {
        self.focused.get_or_insert(id.into());
    }

    /// Gives the focus to a control.
    pub fn give_to(&mut self, id: impl Into<Id>) {
        self.focused = Some(id.into());
    }

    pub(super) fn add(
        &mut self,
        id: Id,
        area: Area,
        hovered: bool,
        action: Option<PointerAction>,
    ) -> Response {
        debug_assert!(self.place(id).is_none(), "two controls have {id:?}");
        let this = Some(id);
        self.controls.push((id, area));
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
    pub(super) fn navigate(&mut self, intent: Intent) {
        let count = self.controls.len();
        let current = self.focused.and_then(|id| self.place(id));
        let next = match (intent, current) {
            (Intent::Confirm | Intent::Turn(_), _) => return,
            (_, None) => Some(0),
            (Intent::Next, Some(current)) => Some((current + 1) % count),
            (Intent::Previous, Some(current)) => Some((current + count - 1) % count),
            (Intent::Move(arrow), Some(current)) => self.nearest(self.controls[current].1, arrow),
            (_, Some(_)) => None,
        };
        if let Some(&(id, _)) = next.and_then(|place| self.controls.get(place)) {
            self.focused = Some(id);
        }
    }

    /// The place of the control that `arrow` leads to.
    fn nearest(&self, from: Area, arrow: Arrow) -> Option<usize> {
        let areas = self.controls.iter().map(|&(_, area)| area).enumerate();
        let costs = areas.filter_map(|(place, to)| Some((distance(from, to, arrow)?, place)));
        costs.min().map(|(_, place)| place)
    }

    /// Where a control is among those of this pass.
    fn place(&self, id: Id) -> Option<usize> {
        self.controls.iter().position(|&(other, _)| other == id)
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
