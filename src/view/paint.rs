//! The parts that every mode builds its tanks from. All face right, and have a dark outline.

use super::theme::{BLACK, INK, SEAT_PAINTS, WHITE, rgb};
use super::{Area, Color, Figure, MIDDLE, Pos, pos};
use crate::seat::Seat;

/// The width of every outline.
pub(super) const LINE: f32 = 2.0;
/// From one link of a tread to the next.
pub(super) const LINK: f32 = 6.0;

/// The colours of one tank.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub body: Color,
    /// Of its muzzle and its hatch.
    pub accent: Color,
}

impl Paint {
    pub const fn of_seat(seat: Seat) -> Self {
        Self { body: SEAT_PAINTS[seat.index()], accent: WHITE }
    }

    /// Every enemy is grey, as in the original.
    pub const fn grey(accent: Color) -> Self {
        Self { body: rgb(0x7f8796), accent }
    }

    pub fn light(self) -> Color {
        self.body.lighter(0.3)
    }

    /// The tread at `upper` and its twin below, with their links so far `along`.
    pub fn treads(self, upper: Area, along: f32) -> Figure {
        let mut figure = Figure::new();
        for tread in [upper, upper.moved(0.0, -2.0 * upper.center().y)] {
            figure = figure.block(tread, 3.5, INK);
            let links = (0..).map(|link| 2.5 + along + link as f32 * LINK);
            for x in links.take_while(|x| x + 4.5 < tread.w) {
                let link = tread.inset(0.0, 1.8).column(x, 3.0);
                figure = figure.block(link, 0.0, INK.mixed(self.body, 0.55));
            }
        }
        figure
    }

    /// A box with a lighter nose.
    pub fn hull(self, length: f32, width: f32) -> Figure {
        let area = Area::around(MIDDLE, length, width);
        let nose = area.inset(0.0, 5.0).column(length - 7.0, 2.5);
        plate(area, 5.0, self.body).block(nose, 1.0, self.body.lighter(0.55))
    }

    /// A barrel `y` off the middle, with a band of the accent at its muzzle.
    pub fn barrel(self, y: f32, length: f32, width: f32) -> Figure {
        let tube = Area::new(0.0, y - width / 2.0, length, width);
        let barrel = Figure::new().block(tube.grown(1.6), 2.0, INK).block(tube, 0.5, self.light());
        barrel.block(tube.column(length - 7.0, 7.0), 0.5, self.accent)
    }

    /// An enemy's round turret.
    pub fn dome(self, center: Pos, radius: f32) -> Figure {
        stud(center, radius, self.light()).and(stud(center, radius * 0.3 + 3.0, self.accent))
    }
}

/// A box with its outline.
pub(super) fn plate(area: Area, radius: f32, color: Color) -> Figure {
    Figure::new().block(area, radius, INK).block(area.grown(-LINE), (radius - LINE).max(0.5), color)
}

/// A circle with its outline.
pub(super) fn stud(center: Pos, radius: f32, color: Color) -> Figure {
    Figure::new().disc(center, radius, INK).disc(center, radius - 1.7, color)
}

/// A polygon with its outline.
pub(super) fn cut_plate(corners: &[Pos], color: Color) -> Figure {
    let round: Vec<Pos> = corners.iter().chain(corners.first()).copied().collect();
    Figure::new().polygon(corners.iter().copied(), color).path(&round, LINE + 0.8, INK)
}

/// A player's turret. Each seat has a mark of its own, so that colour is not all that tells them
/// from each other and from the enemies.
pub(super) fn marked_dome(seat: Seat) -> Figure {
    let color = Paint::of_seat(seat).body.lighter(0.35);
    let dome = Figure::new().disc(MIDDLE, 12.0, INK).disc(MIDDLE, 10.4, color);
    match seat.index() {
        0 => dome.star(MIDDLE, 5, 8.0, 3.5, INK),
        1 => dome.polygon([pos(8.0, 0.0), pos(-4.5, 6.0), pos(-4.5, -6.0)], INK),
        2 => dome.block(Area::around(MIDDLE, 10.0, 10.0), 0.5, INK),
        _ => {
            let bar = dome.line(pos(-5.5, 0.0), pos(5.5, 0.0), 4.0, INK);
            bar.line(pos(0.0, -5.5), pos(0.0, 5.5), 4.0, INK)
        }
    }
}

/// What lies under a tank whose corners have this `radius`, and how far aside.
pub(super) fn shadow(radius: f32) -> (Figure, Pos) {
    let soft = |figure: Figure, side: f32| {
        figure.block(Area::around(MIDDLE, side, side), radius, BLACK.faded(0.13))
    };
    ([43.0, 38.0].into_iter().fold(Figure::new(), soft), pos(4.0, 5.0))
}
