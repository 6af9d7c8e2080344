//! The props that stop tanks are kept among the walls. This is what more the walls know of them.

use super::barrel::Fuse;
use super::{Channel, PropKind, portal};
use crate::game::{Bullet, Contact, Event, LevelData, TankId, Wall, WallId, WallKind, Walls};
use crate::math::{Fraction, Rect, Vec2};
use std::sync::Arc;

/// The state of the mirrors, pits, barrels, switches and gates.
#[derive(Clone, Debug)]
pub(in crate::game) struct WallObjects {
    /// The mirrors and the pits.
    pub deflectors: Arc<[Wall]>,
    /// The barrels that burn.
    pub fuses: Vec<Fuse>,
    pub flipped: [bool; Channel::ALL.len()],
    pub has_gates_to_move: bool,
    /// How often a gate has moved or a barrel has gone.
    pub changes: u32,
}

impl WallObjects {
    pub fn new(all: &[Wall]) -> Self {
        let deflects =
            |wall: &Wall| matches!(wall.prop, Some(PropKind::Mirror(_) | PropKind::Portal(_)));
        Self {
            deflectors: all.iter().copied().filter(deflects).collect(),
            fuses: Vec::new(),
            flipped: [false; Channel::ALL.len()],
            has_gates_to_move: false,
            changes: 0,
        }
    }
}

/// Each prop of `level` that stops tanks: its square in pixels, the wall that it is like, and itself.
pub(in crate::game) fn props_as_walls(
    level: &LevelData,
) -> Vec<(Rect, WallKind, Option<PropKind>)> {
    let twins = level.props.iter().filter_map(|prop| prop.twin());
    let props = level.props.iter().copied().chain(twins);
    props.filter_map(|prop| Some((prop.rect(), prop.kind.body()?, Some(prop.kind)))).collect()
}

/// A mirror or a portal in a bullet's way. Places are in subpixels.
#[derive(Clone, Copy)]
pub(in crate::game) struct Deflection {
    /// How far along the step it is, and where.
    pub part: Fraction,
    pub at: Vec2,
    pub contact: Contact,
    /// Where the bullet goes on from.
    pub onward_from: Vec2,
    /// What becomes of its direction.
    pub turn: fn(Vec2) -> Vec2,
}

impl Walls {
    /// How often a gate has moved or a barrel has gone.
    pub fn changes(&self) -> u32 {
        self.objects.changes
    }

    /// The first mirror or portal that a bullet of this `velocity` meets on a `step` from `from`.
    pub(in crate::game) fn deflection(
        &self,
        from: Vec2,
        step: Vec2,
        velocity: Vec2,
    ) -> Option<Deflection> {
        let swept = Rect::between(from, from + step).grown(2 * Bullet::RADIUS);
        let met =
            self.objects.deflectors.iter().filter(|wall| wall.rect.overlaps(swept)).filter_map(
                |wall| match wall.prop? {
                    PropKind::Mirror(slant) => slant.deflection(wall.rect, from, step),
                    PropKind::Portal(twin) => {
                        portal::deflection(wall.rect, twin.to_subpixels(), from, step, velocity)
                    }
                    _ => None,
                },
            );
        met.min_by_key(|deflection| deflection.part)
    }

    /// What a bullet of `by` does to the soft wall that it has met, and whether that is anything.
    pub(in crate::game) fn strike(
        &mut self,
        id: WallId,
        by: TankId,
        events: &mut Vec<Event>,
    ) -> bool {
        let wall = self.get(id);
        match wall.prop {
            Some(PropKind::Barrel) => self.light(id, by, events),
            Some(PropKind::Switch(channel)) => {
                self.flip(channel);
                events.push(Event::Switched { by, channel, at: wall.rect.center() });
            }
            _ => return false,
        }
        true
    }
}
