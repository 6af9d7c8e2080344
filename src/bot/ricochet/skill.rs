//! What sets the solver apart from the human-like bot. Both play by the same tactics.

use crate::bot::dodge::Alertness;
use crate::math::{Angle, SUBPIXELS, Ticks};

/// The limits of one player.
#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct Skill {
    pub alertness: Alertness,
    /// Whether it knows where an enemy's bullet will bounce to, and tries each of its own shots in
    /// a copy of the game first.
    pub foresight: bool,
    /// The most that a shot strays either way, in steps of an [`Angle`]. Small errors are likelier.
    pub aim_error: i32,
    /// The most that it misjudges a target's speed, in percent.
    pub speed_error: i32,
    /// The least time from one shot to the next.
    pub shot_gap: Ticks,
    /// The angles that it tries when it looks round for a bank shot.
    pub sweep: i32,
    /// The longest shot that it plans, in subpixels.
    pub range: i32,
    /// The longest shot that it takes on the way to a better place, in subpixels.
    pub snap_range: i32,
    /// How many pixels it would drive to shorten a shot by one.
    pub closeness: i32,
}

impl Skill {
    /// The solver: exact, but not so far-sighted that a person learns nothing from watching.
    pub const SOLVER: Self = Self {
        alertness: Alertness { reaction: Ticks::ZERO, glance_gap: Ticks(2), lapses: 0 },
        foresight: true,
        aim_error: 0,
        speed_error: 0,
        shot_gap: Ticks::from_millis(400),
        sweep: 256,
        range: 3000 * SUBPIXELS,
        snap_range: 800 * SUBPIXELS,
        closeness: 1,
    };

    /// A model of a person who knows the rules but not the level.
    pub const HUMAN: Self = Self {
        alertness: Alertness {
            reaction: Ticks::from_millis(260),
            glance_gap: Ticks::from_millis(120),
            lapses: 25,
        },
        foresight: false,
        aim_error: Angle::steps_in(6),
        speed_error: 30,
        shot_gap: Ticks::from_millis(1000),
        sweep: 64,
        range: 1500 * SUBPIXELS,
        snap_range: 650 * SUBPIXELS,
        closeness: 2,
    };

    /// A partner in co-op. The bullets are shared, so it wastes few; and it leaves the person time
    /// to shoot first.
    pub const PARTNER: Self = Self {
        foresight: true,
        aim_error: Angle::steps_in(1),
        speed_error: 0,
        shot_gap: Ticks::from_millis(2500),
        ..Self::HUMAN
    };
}
