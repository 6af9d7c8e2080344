//! What a bullet meets besides solid walls and tanks, and what it does to that.

use super::{Deflection, Mine, portal};
use crate::game::bullet::Flight;
use crate::game::wall::Impact;
use crate::game::{Bullet, BulletState, Contact, Event, Leg, Path, PropKind, WallKind, Walls};
use crate::math::{Rect, Vec2};

/// What ends a leg of a flight, where no wall reflects it.
pub(in crate::game) enum ObjectAhead {
    /// A crate or a soft wall, on which the bullet is spent at this place.
    Absorber(Vec2, Contact),
    Deflector(Deflection),
}

/// The object that `flight` comes to before its `impact` on a wall, or that is that wall.
#[inline]
pub(in crate::game) fn object_ahead(
    flight: &Flight,
    impact: Option<Impact>,
    walls: &Walls,
) -> Option<ObjectAhead> {
    if let Some(deflection) = walls.deflection(flight.at, flight.rest, flight.velocity)
        && impact.is_none_or(|impact| deflection.part < impact.part)
    {
        return Some(ObjectAhead::Deflector(deflection));
    }
    let impact = impact?;
    let wall = impact.absorber(walls)?;
    let contact =
        if wall.kind == WallKind::Crate { Contact::Crate(wall.id) } else { Contact::Soft(wall.id) };
    Some(ObjectAhead::Absorber(impact.at(), contact))
}

impl ObjectAhead {
    /// Takes `flight` to it, and turns it if it goes on.
    pub fn meet(self, flight: &mut Flight) -> Leg {
        let Deflection { at, contact, onward_from, turn, .. } = match self {
            Self::Absorber(at, contact) => return flight.fly_to(at, contact),
            Self::Deflector(deflection) => deflection,
        };
        let turns_left = match contact {
            Contact::Portal => &mut flight.portals_left,
            _ => &mut flight.bounces_left,
        };
        if *turns_left == 0 {
            return flight.fly_to(at, Contact::Spent);
        }
        *turns_left -= 1;
        let leg = flight.fly_to(at, contact);
        flight.at = onward_from;
        flight.rest = turn(flight.rest);
        flight.velocity = turn(flight.velocity);
        leg
    }
}

/// Lets `bullet` remember the mirrors and portals on its `path`.
pub(in crate::game) fn note_objects_passed(
    bullet: &mut Bullet,
    path: &Path,
    events: &mut Vec<Event>,
) {
    for legs in path.legs().windows(2) {
        match legs[0].contact {
            Contact::Mirror(_) => bullet.is_mirrored = true,
            Contact::Portal => {
                bullet.portals_passed += 1;
                events.push(Event::Teleported { from: legs[0].to, to: legs[1].from });
            }
            _ => {}
        }
    }
}

/// Lets a bullet that has hit no tank set off a mine or a barrel, break a crate or flip a switch.
pub(crate) fn strike_objects(
    bullet: &mut Bullet,
    walls: &mut Walls,
    mines: &mut [Mine],
    events: &mut Vec<Event>,
) {
    if !bullet.is_flying() {
        return;
    }
    if let Some(mine) = mines.iter_mut().find(|mine| mine.is_struck_by(bullet)) {
        mine.set_off();
        bullet.state = BulletState::Hit;
        return;
    }
    let Some(Contact::Crate(id) | Contact::Soft(id)) = bullet.path.as_ref().map(Path::end) else {
        return;
    };
    let wall = walls.get(id);
    match wall.prop {
        Some(PropKind::Barrel) => walls.light(id, bullet.owner, events),
        Some(PropKind::Switch(channel)) => {
            walls.flip(channel);
            events.push(Event::Switched(channel, wall.rect.center()));
        }
        // Another bullet may have broken a crate in this very tick.
        _ if wall.kind == WallKind::Crate && walls.is_standing(id) => {
            walls.knock_down(id);
            events.push(Event::CrateBroken(wall.rect));
        }
        _ => return,
    }
    bullet.state = BulletState::Hit;
}

impl Bullet {
    /// The square that it covers.
    pub const fn hit_box(&self) -> Rect {
        Rect::around(self.at, Self::RADIUS)
    }
}

impl Walls {
    /// The first mirror or portal that a bullet of this `velocity` meets on a `step` from `from`.
    pub(in crate::game) fn deflection(
        &self,
        from: Vec2,
        step: Vec2,
        velocity: Vec2,
    ) -> Option<Deflection> {
        let swept = Rect::between(from, from + step).grown(2 * Bullet::RADIUS);
        let near = self.objects.deflectors.iter().filter(|wall| wall.rect.overlaps(swept));
        let met = near.filter_map(|wall| match wall.prop? {
            PropKind::Mirror(slant) | PropKind::TurningMirror(slant) => {
                slant.deflection(wall, from, step)
            }
            PropKind::Portal(twin) => {
                portal::deflection(wall.rect, twin.to_subpixels(), from, step, velocity)
            }
            _ => None,
        });
        met.min_by_key(|deflection| deflection.part)
    }
}
