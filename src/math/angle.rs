//! Directions as whole numbers, with a sine table that the compiler works out.

use super::Vec2;

const QUARTER: i32 = Angle::FULL_TURN / 4;
/// What 1.0 is in the sine table.
const ONE: i64 = 1 << 30;

/// The sine over a quarter turn, by its Taylor series: a float's `sin` differs between systems.
static SINE: [i64; QUARTER as usize + 1] = {
    const HALF_PI: i64 = 1_686_629_713;
    let mut table = [ONE; QUARTER as usize + 1];
    let mut index = 0;
    while index < QUARTER as usize {
        let x = HALF_PI * index as i64 / QUARTER as i64;
        let (mut term, mut sum, mut power) = (x, x, 1);
        while term != 0 {
            term = -(term * x / ONE) * x / ONE / ((power + 1) * (power + 2));
            sum += term;
            power += 2;
        }
        table[index] = sum;
        index += 1;
    }
    table
};

/// A direction in 4,096ths of a turn, clockwise from "right".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(u16);

impl Angle {
    /// The steps in a whole turn. One step moves a shot by 2 px across the usual arena.
    pub const FULL_TURN: i32 = 4096;

    /// So many steps from "right"; whole turns are dropped.
    pub const fn new(steps: i32) -> Self {
        Self(steps.rem_euclid(Self::FULL_TURN) as u16)
    }

    /// The steps in so many degrees.
    pub const fn steps_in(degrees: i32) -> i32 {
        degrees * Self::FULL_TURN / 360
    }

    /// The steps from "right", from 0 to 4,095.
    pub const fn steps(self) -> i32 {
        self.0 as i32
    }

    /// The angle nearest to the way that `step` points.
    pub fn of(step: Vec2) -> Self {
        if step == Vec2::ZERO {
            return Self::default();
        }
        // Halve the first quadrant until it is one step wide, then mirror back.
        let folded = Vec2::new(step.x.abs(), step.y.abs());
        let side = |steps| Self::new(steps).step(ONE as i32).cross(folded);
        let (mut low, mut high) = (0, QUARTER);
        while high - low > 1 {
            let middle = low.midpoint(high);
            if side(middle) > 0 { low = middle } else { high = middle }
        }
        let steps = if side(low).abs() <= side(high).abs() { low } else { high };
        let steps = if step.x < 0 { 2 * QUARTER - steps } else { steps };
        Self::new(if step.y < 0 { -steps } else { steps })
    }

    /// A step of this `length` in this direction.
    pub fn step(self, length: i32) -> Vec2 {
        Vec2::new(self.turned(QUARTER).sine_times(length), self.sine_times(length))
    }

    fn sine_times(self, length: i32) -> i32 {
        let in_half = self.steps() % (2 * QUARTER);
        let sine = SINE[in_half.min(2 * QUARTER - in_half) as usize];
        let size = ((sine * i64::from(length) + ONE / 2) / ONE) as i32;
        if self.steps() < 2 * QUARTER { size } else { -size }
    }

    /// So many steps further clockwise.
    pub const fn turned(self, steps: i32) -> Self {
        Self::new(self.steps() + steps)
    }

    /// The shorter way round to `target`, in steps; negative is anticlockwise.
    pub const fn steps_to(self, target: Self) -> i32 {
        Self::new(target.steps() - self.steps() + 2 * QUARTER).steps() - 2 * QUARTER
    }

    /// Turned towards `target` by at most `most` steps.
    pub fn turned_towards(self, target: Self, most: i32) -> Self {
        self.turned(self.steps_to(target).clamp(-most, most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_takes_the_shorter_way() {
        assert_eq!(Angle::new(10).turned_towards(Angle::new(4000), 30), Angle::new(-20));
    }
}
