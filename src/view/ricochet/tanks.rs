//! How the tanks look. As in the original, each is a hull, a line for the barrel and a circle for
//! the turret; every enemy is grey, and its kind shows in its outline. All figures face right.

use crate::game::EnemyKind;
use crate::view::figure::mirrored;
use crate::view::theme::{BLACK, rgb};
use crate::view::{Area, Color, Figure, Frame, Pos, pos};

const MIDDLE: Pos = pos(0.0, 0.0);

/// The three shades of one side's paint.
#[derive(Clone, Copy)]
struct Paint {
    dark: Color,
    body: Color,
    light: Color,
}

const GREEN: Paint = Paint { dark: rgb(0x1f6b36), body: rgb(0x46b862), light: rgb(0x74d98b) };
const GREY: Paint = Paint { dark: rgb(0x3f4551), body: rgb(0x878e9b), light: rgb(0xb4bac5) };

/// Whose tank it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// The green one.
    Player,
    /// A grey one.
    Enemy(EnemyKind),
}

/// One tank as it is to be drawn, in pixels and radians.
#[derive(Clone, Copy, Debug)]
pub struct TankPicture {
    /// Whose it is.
    pub model: Model,
    /// Its centre.
    pub at: Pos,
    /// The way that the hull faces.
    pub heading: f32,
    /// The way that the barrel points.
    pub turret: f32,
    /// How far a shot has pushed the turret back.
    pub recoil: f32,
    /// From 0 to 1.
    pub opacity: f32,
}

impl TankPicture {
    /// A tank at rest, with its barrel along its hull.
    pub const fn new(model: Model, at: Pos, heading: f32) -> Self {
        Self { model, at, heading, turret: heading, recoil: 0.0, opacity: 1.0 }
    }

    /// Draws it with its shadow.
    pub fn draw(self, frame: &mut Frame) {
        let pose = |at: Pos, angle| at.pose().turned(angle).faded(self.opacity);
        let round = self.model == Model::Enemy(EnemyKind::Sentry);
        let radius = if round { 19.0 } else { 9.0 };
        let shadow = Figure::new().block(square(38.0), radius, BLACK.faded(0.13));
        frame.figure(shadow, pose(self.at + pos(3.0, 4.0), self.heading));
        frame.figure(self.model.hull(), pose(self.at, self.heading));
        let pushed_back = self.at - Pos::polar(self.turret, self.recoil);
        frame.figure(self.model.turret(), pose(pushed_back, self.turret));
    }

    /// Where its barrel ends.
    pub fn muzzle(self) -> Pos {
        let long = self.model == Model::Enemy(EnemyKind::Sniper);
        self.at + Pos::polar(self.turret, if long { 42.0 } else { 30.0 })
    }
}

impl Model {
    /// The whole tank as one figure, for an icon.
    pub fn emblem(self) -> Figure {
        self.hull().and(self.turret())
    }

    fn hull(self) -> Figure {
        let Self::Enemy(kind) = self else { return boxy_hull(GREEN) };
        let Paint { dark, body, light } = GREY;
        match kind {
            EnemyKind::Patrol => boxy_hull(GREY),
            // A round bunker with bolts, and no treads.
            EnemyKind::Sentry => (0..8).fold(
                Figure::new().disc(MIDDLE, 21.0, dark).disc(MIDDLE, 18.0, body),
                |base, bolt| base.disc(Pos::polar(bolt as f32 * 0.785, 15.0), 1.6, dark),
            ),
            // An arrowhead on short treads.
            EnemyKind::Hunter => treads(Area::new(-20.0, -20.0, 22.0, 8.0), GREY)
                .polygon(mirrored(&[(-14.0, 0.0), (-20.0, 16.0), (0.0, 16.0), (24.0, 0.0)]), dark)
                .polygon(mirrored(&[(-11.0, 0.0), (-15.0, 13.0), (-1.0, 13.0), (19.0, 0.0)]), body),
            // A diamond on four spread legs.
            EnemyKind::Sniper => [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
                .into_iter()
                .map(|(x, y)| pos(x, y) * 15.5)
                .fold(Figure::new(), |legs, foot| {
                    legs.line(MIDDLE, foot, 4.5, dark).disc(foot, 4.5, dark)
                })
                .star(MIDDLE, 2, 19.0, 19.0, dark)
                .star(MIDDLE, 2, 15.5, 15.5, body),
            // A light buggy on four wheels.
            EnemyKind::Dodger => [(-19.0, -20.0), (6.0, -20.0), (-19.0, 11.0), (6.0, 11.0)]
                .into_iter()
                .fold(Figure::new(), |car, (x, y)| car.block(Area::new(x, y, 13.0, 9.0), 3.5, dark))
                .line(pos(-12.5, -14.0), pos(-12.5, 14.0), 3.0, dark)
                .line(pos(12.5, -14.0), pos(12.5, 14.0), 3.0, dark)
                .block(Area::around(MIDDLE, 42.0, 19.0), 9.5, dark)
                .block(Area::around(MIDDLE, 38.0, 15.0), 7.5, light),
            // A slab with wide treads and a blade.
            EnemyKind::Heavy => treads(Area::new(-22.0, -22.0, 42.0, 13.0), GREY)
                .block(Area::around(MIDDLE, 40.0, 28.0), 2.0, body.mixed(dark, 0.45))
                .polygon(mirrored(&[(18.0, 0.0), (18.0, 22.0), (22.0, 22.0), (25.0, 0.0)]), body),
        }
    }

    fn turret(self) -> Figure {
        let Self::Enemy(kind) = self else { return round_turret(GREEN) };
        let Paint { dark, body, light } = GREY;
        let barrel =
            |y: f32, length, width| Figure::new().line(pos(0.0, y), pos(length, y), width, dark);
        let cap = |radius: f32| {
            Figure::new().disc(MIDDLE, radius, dark).disc(MIDDLE, radius - 2.0, light)
        };
        match kind {
            EnemyKind::Patrol => round_turret(GREY),
            EnemyKind::Sentry => barrel(-6.0, 26.0, 3.5)
                .and(barrel(0.0, 30.0, 3.5))
                .and(barrel(6.0, 26.0, 3.5))
                .and(cap(11.5)),
            EnemyKind::Hunter => barrel(0.0, 28.0, 5.0)
                .polygon(mirrored(&[(-9.0, 0.0), (-9.0, 10.0), (14.0, 0.0)]), dark)
                .polygon(mirrored(&[(-7.0, 0.0), (-7.0, 7.0), (9.0, 0.0)]), light),
            EnemyKind::Sniper => barrel(0.0, 41.0, 3.5)
                .block(Area::new(36.0, -3.5, 7.0, 7.0), 1.5, dark)
                .and(cap(9.0))
                .ring(MIDDLE, 4.5, 1.5, dark),
            EnemyKind::Dodger => barrel(0.0, 26.0, 4.0).and(cap(7.5)),
            EnemyKind::Heavy => barrel(0.0, 22.0, 10.0)
                .block(Area::new(22.0, -7.5, 10.0, 15.0), 2.0, dark)
                .block(square(27.0), 4.0, dark)
                .block(square(22.0), 2.5, body),
        }
    }
}

/// What a destroyed tank leaves on the floor. It is pale and flat, because it blocks nothing.
pub fn wreck() -> Figure {
    let soot = |strength| BLACK.faded(strength);
    Figure::new()
        .star(MIDDLE, 9, 31.0, 22.0, soot(0.07))
        .block(Area::new(-17.0, -17.0, 26.0, 7.0), 2.0, soot(0.16))
        .block(Area::new(-10.0, 11.0, 28.0, 7.0), 2.0, soot(0.16))
        .ring(pos(-2.0, 0.0), 9.0, 3.0, soot(0.18))
        .polygon([pos(9.0, -4.0), pos(24.0, -11.0), pos(26.0, -7.0), pos(10.0, 0.0)], soot(0.18))
}

/// One print of both treads.
pub fn track() -> Figure {
    let print = |y| Area::around(pos(-12.0, y), 4.0, 7.0);
    let color = BLACK.faded(0.075);
    Figure::new().block(print(-16.0), 1.0, color).block(print(16.0), 1.0, color)
}

const fn square(side: f32) -> Area {
    Area::around(MIDDLE, side, side)
}

/// The tread at `upper`, and its twin below.
fn treads(upper: Area, paint: Paint) -> Figure {
    let mut figure = Figure::new();
    for tread in [upper, upper.moved(0.0, -2.0 * upper.center().y)] {
        figure = figure.block(tread, 3.0, paint.dark);
        for link in 1..(tread.w / 6.5) as i32 + 1 {
            let bar = tread.inset(0.0, 1.0).column(link as f32 * 6.0 - 1.5, 1.2);
            figure = figure.block(bar, 0.0, paint.dark.mixed(paint.body, 0.5));
        }
    }
    figure
}

fn boxy_hull(paint: Paint) -> Figure {
    treads(Area::new(-20.0, -20.0, 40.0, 9.0), paint)
        .block(Area::around(MIDDLE, 35.0, 28.0), 4.0, paint.body)
        .block(Area::new(13.0, -9.0, 2.5, 18.0), 1.0, paint.light)
}

fn round_turret(paint: Paint) -> Figure {
    Figure::new()
        .line(MIDDLE, pos(26.0, 0.0), 6.5, paint.dark)
        .block(Area::new(24.0, -4.5, 7.0, 9.0), 2.0, paint.dark)
        .disc(MIDDLE, 11.5, paint.dark)
        .disc(MIDDLE, 9.5, paint.light)
}
