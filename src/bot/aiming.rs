//! What the bots of Ricochet and of Versus both do with a turret.

use crate::math::{Angle, Rng};

/// So many angles, evenly round the circle. They start by chance, so that sweeps fill each other's
/// gaps.
pub(super) fn sweep(count: i32, rng: &mut Rng) -> impl Iterator<Item = Angle> + use<> {
    let (start, gap) = (rng.between(0, Angle::FULL_TURN - 1), Angle::FULL_TURN / count);
    (0..count).map(move |index| Angle::new(start + index * gap))
}

/// `aim` as an unsteady hand fires it: off by at most `error` steps, and most often by little.
pub(super) fn with_error(aim: Angle, error: i32, rng: &mut Rng) -> Angle {
    let mut half = || rng.between(-error / 2, error / 2);
    aim.turned(half() + half())
}
