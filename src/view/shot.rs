//! How a bullet looks in every mode: a glowing head, and a streak behind it.

use super::theme::{INK, SEAT_PAINTS, WHITE, rgb};
use super::{Color, Figure, Frame, MIDDLE, Pos, pos};
use crate::seat::Seat;

/// The length of a trail.
const TRAIL: f32 = 96.0;
const HOSTILE: Color = rgb(0xff3b2a);

/// Whose bullet it is: that of the player in a seat, or an enemy's.
#[derive(Clone, Copy, Debug)]
pub struct BulletLook(pub Option<Seat>);

impl BulletLook {
    /// The colour of its glow.
    pub fn color(self) -> Color {
        self.0.map_or(HOSTILE, |seat| SEAT_PAINTS[seat.index()])
    }

    /// A player's is a light ball and an enemy's a barbed one, so colour need not tell them apart.
    pub fn head(self) -> Figure {
        let (color, glow) = (self.color(), Figure::new().glow(MIDDLE, 19.0, self.color()));
        if self.0.is_some() {
            glow.disc(MIDDLE, 7.5, INK).disc(MIDDLE, 5.7, color).disc(MIDDLE, 4.0, WHITE)
        } else {
            glow.star(MIDDLE, 4, 12.0, 7.0, INK)
                .star(MIDDLE, 4, 8.6, 4.9, color)
                .disc(MIDDLE, 3.7, WHITE)
        }
    }

    /// A streak along the `legs` that it came by, the nearest first, from so far `behind` on them.
    pub fn trail(self, frame: &mut Frame, legs: &[[Pos; 2]], behind: f32) {
        for streak in streaks(legs, behind) {
            frame.polygon(streak, self.trail_color());
        }
    }

    /// The same for one that has flown straight to the right for this `length`. A figure is quicker
    /// to paint, where there are only a few lengths and ways.
    pub fn straight_trail(self, length: f32) -> Figure {
        let all = streaks(&[[MIDDLE, pos(-length, 0.0)]], 0.0);
        all.into_iter().fold(Figure::new(), |trail, it| trail.polygon(it, self.trail_color()))
    }

    fn trail_color(self) -> Color {
        self.color().darker(0.1).faded(0.3)
    }
}

/// The corners of each piece of a trail.
fn streaks(legs: &[[Pos; 2]], behind: f32) -> Vec<[Pos; 4]> {
    let mut pieces = Vec::new();
    // Streaks of three lengths lie on each other, and so the trail fades.
    for length in [TRAIL, TRAIL * 0.6, TRAIL * 0.3] {
        let mut start = -behind;
        for &[from, to] in legs {
            let leg = (to - from).length();
            let (near, far) = (start.max(0.0), (start + leg).min(length));
            if near < far {
                let aside = Pos::polar((to - from).angle() + std::f32::consts::FRAC_PI_2, 1.0);
                let corner = |along: f32, side: f32| {
                    from.towards(to, (along - start) / leg)
                        + aside * (side * 5.5 * (1.0 - along / length))
                };
                pieces.push([
                    corner(near, 1.0),
                    corner(far, 1.0),
                    corner(far, -1.0),
                    corner(near, -1.0),
                ]);
            }
            start += leg;
        }
    }
    pieces
}
