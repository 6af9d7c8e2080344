//! What can be picked up from the ground.

use crate::math::{Rect, SUBPIXELS, Vec2};

/// What a pick-up gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PickUpKind {
    /// Three shots of three bullets each.
    Spread,
    /// One shot that strikes its whole path at once.
    Laser,
    /// One rocket that finds its way to an opponent.
    Rocket,
    /// Three mines, which the gun lays in the place of firing.
    Mines,
    /// Takes one hit.
    Shield,
}

impl PickUpKind {
    /// Every kind. The rules choose by this order, so a new kind goes last.
    pub const ALL: [Self; 5] = [Self::Spread, Self::Laser, Self::Rocket, Self::Mines, Self::Shield];
}

/// One that lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PickUp {
    /// What it gives.
    pub kind: PickUpKind,
    /// Its centre.
    pub at: Vec2,
}

impl PickUp {
    /// The square that it covers.
    pub const fn rect(self) -> Rect {
        Rect::around(self.at, 16 * SUBPIXELS)
    }
}
