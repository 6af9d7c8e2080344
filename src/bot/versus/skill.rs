//! What sets the four strengths apart. All choose their goals and shots by the same tactics, and only
//! the expert reacts faster than a person can.

use crate::bot::dodge::Alertness;
use crate::math::{Angle, SUBPIXELS, Ticks};
use crate::seat::Strength;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// Its reaction is also how late it sees the other tanks.
    pub alertness: Alertness,
    /// Whether it knows where an opponent's bullet will bounce to. It always fears its own.
    pub foresight: bool,
    /// The most that a shot strays either way, in steps of an [`Angle`].
    pub aim_error: i32,
    /// How much of a target's driving it allows for, in percent.
    pub lead: i32,
    /// The least time from one shot to the next.
    pub shot_gap: Ticks,
    /// The angles that it tries in each look for a bank shot, and the most bounces of one.
    pub sweep: i32,
    pub bounces: u8,
    /// The longest shot that it takes, in subpixels.
    pub range: i32,
}

impl Skill {
    pub const fn of(strength: Strength) -> Self {
        const fn alertness(reaction: u32, glance_gap: u32, lapses: u32) -> Alertness {
            Alertness {
                reaction: Ticks::from_millis(reaction),
                glance_gap: Ticks::from_millis(glance_gap),
                lapses,
            }
        }
        match strength {
            Strength::Easy => Self {
                alertness: alertness(440, 200, 30),
                foresight: false,
                aim_error: Angle::steps_in(26),
                lead: 0,
                shot_gap: Ticks::from_millis(2400),
                sweep: 5,
                bounces: 1,
                range: 420 * SUBPIXELS,
            },
            Strength::Normal => Self {
                alertness: alertness(360, 160, 25),
                foresight: true,
                aim_error: Angle::steps_in(10),
                lead: 50,
                shot_gap: Ticks::from_millis(1200),
                sweep: 14,
                bounces: 2,
                range: 620 * SUBPIXELS,
            },
            Strength::Hard => Self {
                alertness: alertness(200, 60, 5),
                foresight: true,
                aim_error: Angle::steps_in(3),
                lead: 90,
                shot_gap: Ticks::from_millis(500),
                sweep: 48,
                bounces: 3,
                range: 700 * SUBPIXELS,
            },
            Strength::Expert => Self {
                alertness: alertness(0, 20, 0),
                aim_error: 0,
                shot_gap: Ticks::from_millis(100),
                ..Self::of(Strength::Hard)
            },
        }
    }
}
