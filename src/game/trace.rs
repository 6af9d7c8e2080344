//! Where a bullet goes. Bullets, the aim line, enemies and the bot all ask [`trace`].

use super::impact::Impact;
use super::objects::Deflection;
use super::{Bullet, Contact, Leg, Path, Wall, WallKind, Walls, limits};
use crate::math::Vec2;
use arrayvec::ArrayVec;

/// Follows a bullet from `from` for so many `ticks` at `velocity`, with so many `bounces` left.
pub fn trace(walls: &Walls, from: Vec2, velocity: Vec2, ticks: i32, bounces: u8) -> Path {
    trace_on(walls, from, velocity, ticks, bounces, Bullet::PORTALS)
}

/// The same for one that can pass only so many more `portals`.
pub(super) fn trace_on(
    walls: &Walls,
    mut from: Vec2,
    mut velocity: Vec2,
    ticks: i32,
    bounces: u8,
    mut portals: u8,
) -> Path {
    let mut legs = ArrayVec::new();
    let mut bounces = bounces.min(limits::BOUNCES);
    // The part of the flight that is not on a leg yet.
    let mut rest = velocity * ticks;
    loop {
        let impact = Impact::first(walls, from, rest);
        // A mirror or a portal, if that comes before any wall.
        let deflection = walls
            .deflection(from, rest, velocity)
            .filter(|it| impact.is_none_or(|impact| it.part < impact.part));
        let (to, contact) = match (deflection, impact) {
            (Some(deflection), _) => (deflection.at, deflection.contact),
            (None, Some(impact)) => {
                (impact.at(), impact.absorber(walls).map_or(Contact::Bounce, absorbed_by))
            }
            (None, None) => (from + rest, Contact::Nothing),
        };
        let turns_left = match contact {
            Contact::Bounce | Contact::Mirror => &mut bounces,
            Contact::Portal => &mut portals,
            Contact::Nothing | Contact::Spent | Contact::Crate(_) | Contact::Soft(_) => {
                legs.push(Leg { from, to, contact });
                return Path { legs, velocity };
            }
        };
        if *turns_left == 0 {
            legs.push(Leg { from, to, contact: Contact::Spent });
            return Path { legs, velocity };
        }
        *turns_left -= 1;
        legs.push(Leg { from, to, contact });
        rest = from + rest - to;
        if let Some(Deflection { onward_from, turn, .. }) = deflection {
            (from, rest, velocity) = (onward_from, turn(rest), turn(velocity));
        } else if let Some(flip) = impact.map(|impact| impact.flip(walls)) {
            (from, rest, velocity) = (to, rest.times(flip), velocity.times(flip));
        }
    }
}

fn absorbed_by(wall: Wall) -> Contact {
    if wall.kind == WallKind::Crate { Contact::Crate(wall.id) } else { Contact::Soft(wall.id) }
}
