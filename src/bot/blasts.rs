//! The blasts that a shot at a barrel would set off.

use crate::game::{Blast, Explosive, PropKind, TankId, Wall, Walls};
use crate::math::{SUBPIXELS, Vec2};

/// A bot keeps so far from any blast of its own.
pub(super) const SAFE: i32 = Blast::REACH + 50 * SUBPIXELS;

pub(super) fn barrels(walls: &Walls) -> impl Iterator<Item = Wall> {
    walls.standing().filter(|wall| wall.prop == Some(PropKind::Barrel))
}

/// The blasts that follow if `prop` is struck; none if it is no barrel.
pub(super) fn chain(walls: &Walls, prop: Wall) -> Vec<Blast> {
    let blast = |barrel: Wall| Blast {
        of: Explosive::Barrel,
        by: TankId::Enemy(0),
        at: barrel.rect.center(),
        reach: Blast::REACH,
    };
    let mut blasts = Vec::from_iter((prop.prop == Some(PropKind::Barrel)).then(|| blast(prop)));
    let mut others = Vec::from_iter(barrels(walls).filter(|it| it.id != prop.id));
    let mut next = 0;
    while let Some(&earlier) = blasts.get(next) {
        blasts.extend(others.extract_if(.., |barrel| earlier.destroys(walls, *barrel)).map(blast));
        next += 1;
    }
    blasts
}

pub(super) fn is_safe(blasts: &[Blast], at: Vec2) -> bool {
    blasts.iter().all(|blast| (blast.at - at).length() > SAFE)
}
