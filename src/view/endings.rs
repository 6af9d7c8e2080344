//! The picture at the end of each campaign, seen from the side for once, and that of a pack.

use super::blast::directions;
use super::figure::points;
use super::theme::{BACKGROUND, GOLD, INK, ORANGE, PINK, SEAT_PAINTS, WHITE, rgb};
use super::{Area, Color, Edge, Figure, Frame, MIDDLE, Pos, SCREEN, classic, pos, preview};
use crate::game::Theme;
use crate::math::Rng;
use crate::run::{Level, LevelKind};

const SKY: Area = SCREEN.row(0.0, 360.0);

/// Fills the screen. The lower half is plain, for words.
pub fn ending(frame: &mut Frame, kind: LevelKind) {
    match kind {
        LevelKind::Ricochet => dawn_over_the_foundry(frame),
        LevelKind::Classic => fireworks_over_the_base(frame),
    }
    frame.block(SCREEN.row(SKY.h, SCREEN.h - SKY.h), 0.0, BACKGROUND);
}

/// Likewise for a pack: some of its `levels` hang on a line of pennants.
pub fn parade(frame: &mut Frame, levels: &[(Level, Theme)]) {
    frame.block(SKY, 0.0, rgb(0x2b3a6e));
    frame.gradient(SKY, Edge::Bottom, rgb(0xd98a7a));
    for (index, paint) in (0..32u8).zip(SEAT_PAINTS.into_iter().cycle()) {
        let x = 20.0 + 40.0 * f32::from(index);
        let sag = 26.0 * (x / SCREEN.w * 2.0 * std::f32::consts::PI).sin().abs();
        frame.figure(
            Figure::new().polygon(points([(-19.0, 0.0), (19.0, 0.0), (0.0, 32.0)]), paint),
            pos(x, 4.0 + sag).pose(),
        );
    }
    let row = Area::around(pos(SKY.center().x, 164.0), 296.0 * levels.len() as f32 - 20.0, 150.0);
    for (index, (level, theme)) in levels.iter().enumerate() {
        let picture = row.split(index, levels.len(), 20.0);
        frame.block(picture.grown(5.0), 8.0, WHITE);
        frame.clipped(picture, |frame| _ = preview(frame, level, picture, *theme));
    }
    hill(frame, 640.0, 1280.0, 40.0, BACKGROUND);
    frame.figure(tank_in_profile(SEAT_PAINTS[0]), pos(640.0, SKY.h - 38.0).pose().scaled(0.5));
    frame.block(SCREEN.row(SKY.h, SCREEN.h - SKY.h), 0.0, BACKGROUND);
}

fn dawn_over_the_foundry(frame: &mut Frame) {
    frame.block(SKY, 0.0, rgb(0x4a5f9e));
    frame.gradient(SKY, Edge::Bottom, rgb(0xf7a072));
    frame.gradient(SKY.row(190.0, 170.0), Edge::Bottom, rgb(0xffe3a0));
    frame.figure(
        Figure::new().glow(MIDDLE, 190.0, WHITE).disc(MIDDLE, 96.0, rgb(0xfff4cf)),
        pos(430.0, 250.0).pose(),
    );
    for (x, y, width) in
        [(120.0, 90.0, 190.0), (190.0, 112.0, 150.0), (640.0, 60.0, 210.0), (1010.0, 84.0, 160.0)]
    {
        frame.block(Area::new(x, y, width, 16.0), 8.0, WHITE.faded(0.3));
    }
    let brick = rgb(0x5a4468);
    hill(frame, 150.0, 640.0, 84.0, brick.lighter(0.3));
    for (x, height) in [(880.0, 210.0), (950.0, 250.0), (1170.0, 190.0)] {
        frame.block(Area::new(x, SKY.h - height, 34.0, height), 0.0, brick);
        frame.block(Area::new(x - 4.0, SKY.h - height, 42.0, 12.0), 2.0, brick);
    }
    for x in (0..6u8).map(|shed| 790.0 + 82.0 * f32::from(shed)) {
        let shed = Figure::new()
            .polygon(points([(0.0, 0.0), (0.0, -90.0), (83.0, -126.0), (83.0, 0.0)]), brick);
        frame.figure(
            shed.block(Area::new(24.0, -76.0, 36.0, 20.0), 2.0, brick.darker(0.25)),
            pos(x, SKY.h).pose(),
        );
    }
    hill(frame, 430.0, 900.0, 76.0, BACKGROUND);
    frame.figure(tank_in_profile(SEAT_PAINTS[0]), pos(430.0, SKY.h - 74.0).pose());
}

fn fireworks_over_the_base(frame: &mut Frame) {
    frame.block(SKY, 0.0, rgb(0x121a3a));
    frame.gradient(SKY, Edge::Bottom, rgb(0x4b3f86));
    let mut rng = Rng::new(7);
    for _ in 0..90 {
        let at = pos(rng.below(1280) as f32, rng.below(280) as f32);
        frame.block(
            Area::around(at, 2.0, 2.0),
            0.0,
            WHITE.faded(rng.between(20, 80) as f32 / 100.0),
        );
    }
    let rockets = [
        (200.0, 130.0, GOLD),
        (420.0, 80.0, PINK),
        (880.0, 96.0, SEAT_PAINTS[0]),
        (1090.0, 160.0, ORANGE),
    ];
    for (x, y, color) in rockets {
        let ray = |burst: Figure, way: Pos| {
            burst.line(way * 34.0, way * 62.0, 2.5, color).disc(way * 70.0, 3.0, WHITE)
        };
        let burst =
            directions(18, &mut rng).into_iter().fold(Figure::new().glow(MIDDLE, 80.0, color), ray);
        frame.figure(burst, pos(x, y).pose());
    }
    hill(frame, 180.0, 760.0, 70.0, rgb(0x262650));
    hill(frame, 1120.0, 700.0, 90.0, rgb(0x262650));
    frame.figure(classic::base(), pos(640.0, SKY.h - 150.0).pose().scaled(4.6));
    hill(frame, 640.0, 1280.0, 52.0, BACKGROUND);
    for (x, paint) in [(410.0, SEAT_PAINTS[1]), (850.0, SEAT_PAINTS[0])] {
        frame.figure(tank_in_profile(paint), pos(x, SKY.h - 38.0).pose().scaled(0.7));
    }
}

/// A round hill with its top at `x`.
fn hill(frame: &mut Frame, x: f32, width: f32, height: f32, color: Color) {
    let slope = (-20..=20i8).map(|step| f32::from(step) / 20.0);
    let outline = slope.map(|along| {
        pos(along * width / 2.0, -height * (0.5 + 0.5 * (along * std::f32::consts::PI).cos()))
    });
    frame.figure(Figure::new().polygon(outline, color), pos(x, SKY.h + 1.0).pose());
}

/// A tank that stands on the origin and flies a pennant.
fn tank_in_profile(paint: Color) -> Figure {
    let (body, turret) = (paint.mixed(INK, 0.45), paint.mixed(INK, 0.3));
    let tank = Figure::new()
        .line(pos(-30.0, -70.0), pos(-38.0, -150.0), 3.0, INK)
        .polygon(points([(-38.0, -150.0), (-90.0, -138.0), (-35.0, -120.0)]), GOLD)
        .line(pos(20.0, -70.0), pos(112.0, -96.0), 11.0, body)
        .block(Area::new(-44.0, -86.0, 84.0, 44.0), 18.0, turret)
        .star(pos(-2.0, -69.0), 5, 11.0, 5.0, WHITE)
        .polygon(points([(-84.0, -26.0), (-72.0, -52.0), (62.0, -52.0), (88.0, -26.0)]), body)
        .block(Area::new(-86.0, -34.0, 172.0, 34.0), 17.0, INK);
    (-2..=2i8).fold(tank, |tank, wheel| tank.disc(pos(f32::from(wheel) * 33.0, -17.0), 11.0, body))
}
