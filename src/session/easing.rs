//! What is drawn of a run that is ahead of the host: no kill that is not confirmed, and no jump.

use super::HostLink;
use crate::game::TankId;
use crate::math::{Angle, Fraction, SUBPIXELS, Vec2};
use crate::run::World;
use crate::seat::{Players, Seat};
use std::collections::HashMap;

/// So much of a correction is still to be made after each tick.
const KEPT: Fraction = Fraction::new(3, 4);
/// A tank that is further than this from where it was drawn has respawned, and is not eased there.
const FURTHEST: i32 = 120 * SUBPIXELS;

pub(super) struct Easing {
    pub shown: World,
    /// Where each tank was last drawn.
    places: HashMap<TankId, Vec2>,
    /// The other computers' turrets, in the tick before and in this one.
    turrets: [Option<[Angle; 2]>; Players::MOST],
}

impl Easing {
    pub fn new(start: &World) -> Self {
        Self { shown: start.clone(), places: HashMap::new(), turrets: Default::default() }
    }

    /// Moves the picture on by a tick, towards the state `ahead`.
    pub fn follow(&mut self, ahead: &World, confirmed: &World, link: &dyn HostLink) {
        let mut shown = ahead.clone();
        shown.hold_back(confirmed, &self.shown);
        shown.shift_tanks(|id, at, step| {
            let error = self.places.get(&id).map_or(Vec2::ZERO, |&last| last + step - at);
            let shift = if (SUBPIXELS..FURTHEST).contains(&error.length()) {
                error.part(KEPT)
            } else {
                Vec2::ZERO
            };
            self.places.insert(id, at + shift);
            shift
        });
        self.shown = shown;
        for (seat, turret) in Seat::ALL.into_iter().zip(&mut self.turrets) {
            *turret = link.aim(seat).map(|aim| {
                let before = turret.map_or(aim, |[_, latest]| latest);
                [before, before.turned(before.steps_to(aim) / 2)]
            });
        }
    }

    /// Where the turret of another computer's `seat` points, `blend` of the way through the tick.
    pub fn aim(&self, seat: Seat, blend: f32) -> Option<Angle> {
        self.turrets[seat.index()]
            .map(|[before, latest]| before.turned((before.steps_to(latest) as f32 * blend) as i32))
    }
}
