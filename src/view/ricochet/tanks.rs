//! How the tanks look. As in the original, each is a hull, a line for the barrel and a circle for
//! the turret. Every enemy is grey, and its kind shows in its outline and in one accent colour.

use super::bosses;
use crate::game::{EnemyKind, Tank};
use crate::seat::Seat;
use crate::view::figure::{mirrored, regular_polygon};
use crate::view::paint::{Paint, cut_plate, marked_dome, plate, shadow, stud};
use crate::view::theme::{INK, WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, Pos, pos};
use std::f32::consts::TAU;

/// Whose tank it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// That of the player in this seat.
    Player(Seat),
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
        let (radius, angle) =
            if self.model.is_round() { (19.0, 0.0) } else { (10.0, self.heading) };
        let (shadow, aside) = shadow(radius);
        frame.figure(shadow, pose(self.at + aside, angle).scaled(self.model.size()));
        frame.figure(self.model.hull(), pose(self.at, self.heading));
        let pushed_back = self.at - Pos::polar(self.turret, self.recoil);
        if self.model != Model::Enemy(EnemyKind::Miner) {
            frame.figure(self.model.turret(), pose(pushed_back, self.turret));
        }
    }

    /// Where its barrel ends.
    pub fn muzzle(self) -> Pos {
        let long = self.model == Model::Enemy(EnemyKind::Sniper);
        self.at
            + Pos::polar(self.turret, if long { 42.0 } else { 30.0 * self.model.size().min(2.0) })
    }
}

impl Model {
    /// The original's green tank.
    pub const PLAYER: Self = Self::Player(Seat::FIRST);

    /// The whole tank as one figure, for an icon.
    pub fn emblem(self) -> Figure {
        self.hull().and(self.turret())
    }

    /// How many times as wide as the player's tank it is.
    pub fn size(self) -> f32 {
        match self {
            Self::Player(_) => 1.0,
            Self::Enemy(kind) => kind.side() as f32 / Tank::SIDE as f32,
        }
    }

    fn is_round(self) -> bool {
        use EnemyKind::{Mortar, Phantom, Prism, Sentry, Shield, Target};
        matches!(self, Self::Enemy(Sentry | Shield | Mortar | Prism | Phantom | Target))
    }

    fn paint(self) -> Paint {
        match self {
            Self::Player(seat) => Paint::of_seat(seat),
            Self::Enemy(kind) => Paint::grey(accent(kind)),
        }
    }

    fn hull(self) -> Figure {
        let paint = self.paint();
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| pos(x, y));
        match self {
            Self::Player(_) | Self::Enemy(EnemyKind::Patrol) => {
                paint.treads(Area::new(-21.0, -21.0, 42.0, 10.0), 0.0).and(paint.hull(38.0, 29.0))
            }
            // An eight-sided bunker, with no treads.
            Self::Enemy(EnemyKind::Sentry) => {
                let bunker = cut_plate(&regular_polygon(8, 22.0), paint.body);
                let bolts = regular_polygon(8, 17.0);
                bolts.into_iter().fold(bunker, |bunker, bolt| bunker.disc(bolt, 1.5, INK))
            }
            // An arrowhead on short treads.
            Self::Enemy(EnemyKind::Hunter) => {
                paint.treads(Area::new(-21.0, -21.0, 24.0, 9.0), 0.0).and(cut_plate(
                    &mirrored(&[(-13.0, 0.0), (-19.0, 15.0), (0.0, 15.0), (23.0, 0.0)]),
                    paint.body,
                ))
            }
            // A diamond on four spread legs.
            Self::Enemy(EnemyKind::Sniper) => {
                let leg = |legs: Figure, way: Pos| {
                    let foot = way * 15.5;
                    let leg = legs.line(MIDDLE, foot, 7.0, INK).line(MIDDLE, foot, 3.2, paint.body);
                    leg.and(stud(foot, 5.5, paint.light()))
                };
                let diamond =
                    cut_plate(&mirrored(&[(-16.0, 0.0), (0.0, 16.0), (16.0, 0.0)]), paint.body);
                corners.into_iter().fold(Figure::new(), leg).and(diamond)
            }
            // A light buggy on four wheels.
            Self::Enemy(EnemyKind::Dodger) => {
                let wheel = |car: Figure, way: Pos| {
                    let hub = pos(way.x * 12.5, way.y * 15.5);
                    let tyre =
                        plate(Area::around(hub, 15.0, 11.0), 4.0, INK.mixed(paint.body, 0.35));
                    car.line(pos(hub.x, 0.0), hub, 3.5, INK).and(tyre)
                };
                let body = plate(Area::around(MIDDLE, 42.0, 20.0), 10.0, paint.body);
                corners.into_iter().fold(Figure::new(), wheel).and(body)
            }
            // A stand, and a cart. Each has a bull's-eye for a turret.
            Self::Enemy(EnemyKind::Target) => {
                plate(Area::around(MIDDLE, 40.0, 40.0), 7.0, paint.body)
            }
            Self::Enemy(EnemyKind::Runner) => {
                let nose = mirrored(&[(-25.0, 0.0), (-14.0, 14.0), (14.0, 14.0), (25.0, 0.0)]);
                paint
                    .treads(Area::new(-19.0, -21.0, 38.0, 9.0), 0.0)
                    .and(cut_plate(&nose, paint.body))
            }
            // A turntable.
            Self::Enemy(EnemyKind::Shield) => stud(MIDDLE, 19.0, paint.body.darker(0.15)),
            // A lorry with mines on its back.
            Self::Enemy(EnemyKind::Miner) => {
                let treads = paint.treads(Area::new(-21.0, -21.0, 42.0, 9.0), 0.0);
                let lorry = treads.and(plate(Area::around(MIDDLE, 42.0, 28.0), 3.0, paint.body));
                let cab = lorry.and(plate(Area::new(6.0, -12.0, 16.0, 24.0), 5.0, paint.accent));
                [pos(-10.0, -6.0), pos(-10.0, 6.0)].into_iter().fold(cab, |lorry, mine| {
                    lorry.star(mine, 8, 7.5, 5.0, INK).disc(mine, 3.0, paint.accent)
                })
            }
            // A ring of sandbags.
            Self::Enemy(EnemyKind::Mortar) => {
                let bags = (0..8u8).map(|bag| Pos::polar(f32::from(bag) * TAU / 8.0, 15.5));
                bags.fold(Figure::new().disc(MIDDLE, 17.0, INK), |ring, at| {
                    ring.and(stud(at, 7.0, paint.body))
                })
            }
            // A long carrier on six wheels.
            Self::Enemy(EnemyKind::Rocket) => {
                let wheel = |car: Figure, x: f32| {
                    car.block(Area::around(pos(x, 0.0), 11.0, 42.0), 3.5, INK)
                };
                [-14.0, 0.0, 14.0]
                    .into_iter()
                    .fold(Figure::new(), wheel)
                    .and(paint.hull(44.0, 30.0))
            }
            // A slab with wide treads and a blade.
            Self::Enemy(EnemyKind::Heavy) => paint
                .treads(Area::new(-23.0, -23.0, 42.0, 13.0), 0.0)
                .and(plate(Area::around(MIDDLE, 42.0, 30.0), 3.0, paint.body.darker(0.15)))
                .and(cut_plate(
                    &mirrored(&[(17.0, 0.0), (17.0, 22.0), (22.0, 22.0), (25.0, 0.0)]),
                    paint.accent,
                )),
            Self::Enemy(
                boss @ (EnemyKind::Juggernaut
                | EnemyKind::Prism
                | EnemyKind::Warden
                | EnemyKind::Phantom),
            ) => bosses::hull(boss, paint),
        }
    }

    fn turret(self) -> Figure {
        let paint = self.paint();
        let kind = match self {
            Self::Player(seat) => return paint.barrel(0.0, 30.0, 5.5).and(marked_dome(seat)),
            Self::Enemy(kind) => kind,
        };
        let gun = |length, width, radius| {
            paint.barrel(0.0, length, width).and(paint.dome(MIDDLE, radius))
        };
        match kind {
            EnemyKind::Patrol => gun(30.0, 5.5, 11.5),
            EnemyKind::Sentry => paint
                .barrel(-6.5, 26.0, 3.0)
                .and(paint.barrel(6.5, 26.0, 3.0))
                .and(gun(30.0, 3.0, 12.0)),
            EnemyKind::Hunter => gun(29.0, 4.5, 9.5),
            EnemyKind::Sniper => gun(42.0, 3.2, 9.5),
            EnemyKind::Dodger => gun(27.0, 4.0, 9.0),
            EnemyKind::Shield => {
                let arc = |radius| {
                    (-6..=6i8).map(move |step| Pos::polar(f32::from(step) * TAU / 36.0, radius))
                };
                gun(22.0, 4.5, 10.0)
                    .and(cut_plate(&Vec::from_iter(arc(29.0).chain(arc(20.0).rev())), paint.accent))
            }
            EnemyKind::Miner => Figure::new(),
            EnemyKind::Target | EnemyKind::Runner => {
                let radius = if kind == EnemyKind::Target { 16.5 } else { 13.0 };
                let rings = [
                    (1.0, INK),
                    (0.9, WHITE),
                    (0.68, paint.accent),
                    (0.46, WHITE),
                    (0.24, paint.accent),
                ];
                rings.into_iter().fold(Figure::new(), |eye, (part, color)| {
                    eye.disc(MIDDLE, radius * part, color)
                })
            }
            EnemyKind::Mortar => paint
                .barrel(0.0, 14.0, 15.0)
                .and(stud(pos(6.0, 0.0), 11.5, paint.accent))
                .disc(pos(7.0, 0.0), 6.0, INK),
            EnemyKind::Rocket => {
                let rocket = |rack: Figure, y: f32| {
                    let outline = mirrored(&[(-12.0, 0.0), (-12.0, 4.5), (16.0, 4.5), (28.0, 0.0)]);
                    let outline = Vec::from_iter(outline.into_iter().map(|at| at + pos(0.0, y)));
                    rack.and(cut_plate(&outline, paint.accent))
                };
                let mount = plate(Area::new(-13.0, -13.0, 18.0, 26.0), 3.0, paint.light());
                [-6.5, 6.5].into_iter().fold(Figure::new(), rocket).and(mount)
            }
            EnemyKind::Juggernaut | EnemyKind::Prism | EnemyKind::Warden | EnemyKind::Phantom => {
                bosses::turret(paint)
            }
            EnemyKind::Heavy => paint
                .barrel(0.0, 31.0, 9.0)
                .and(plate(Area::around(MIDDLE, 27.0, 26.0), 5.0, paint.light()))
                .and(stud(MIDDLE, 7.0, paint.accent)),
        }
    }
}

pub(super) const fn accent(kind: EnemyKind) -> Color {
    rgb(match kind {
        EnemyKind::Patrol => 0xe9edf3,
        EnemyKind::Sentry | EnemyKind::Warden => 0xffd23c,
        EnemyKind::Hunter => 0xff4d3d,
        EnemyKind::Sniper => 0x3fd0f0,
        EnemyKind::Dodger => 0xb678ff,
        EnemyKind::Heavy | EnemyKind::Juggernaut => 0xff8c2e,
        EnemyKind::Shield | EnemyKind::Prism => 0xa8ecff,
        EnemyKind::Miner => 0xd9e83a,
        EnemyKind::Mortar => 0xc98a5a,
        EnemyKind::Rocket => 0xff6fb0,
        EnemyKind::Phantom => 0xc58cff,
        EnemyKind::Target | EnemyKind::Runner => 0x262c3d,
    })
}
