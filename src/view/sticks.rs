//! The picture of the controls for playing by touch.

use super::ricochet::objects;
use super::theme::{BACKGROUND, DIM, INK, LABEL, TEXT, WHITE};
use super::{Area, Color, Figure, Frame, MIDDLE, Pos, SCREEN, icons, pos};
use std::f32::consts::FRAC_PI_2;

/// The room for the thumbs at each side of an arena. On a phone it holds a thumb of 44 CSS pixels
/// that pushes its stick all the way.
pub const GUTTER: f32 = 160.0;
/// The radius of a stick or a button.
pub const RADIUS: f32 = 68.0;
/// How far a stick can be pushed.
pub const REACH: f32 = 36.0;

/// What a control does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// A stick that drives.
    Drive,
    /// A stick that aims.
    Aim,
    /// A button that fires.
    Fire,
    /// A button that lays a mine.
    Mine,
}

/// Draws a control at its `home`, unless it is `held`: with its middle there, and pushed so far.
pub fn draw(frame: &mut Frame, sign: Sign, paint: Color, home: Pos, held: Option<(Pos, Pos)>) {
    let (origin, push) = held.filter(|_| sign != Sign::Fire).unwrap_or((home, MIDDLE));
    let origin = SCREEN.grown(-RADIUS).nearest(origin);
    let plate = |radius| {
        let disc = Figure::new().disc(MIDDLE, radius, BACKGROUND.faded(0.45));
        disc.ring(MIDDLE, radius, 3.0, DIM.faded(0.6))
    };
    let knob_paint = paint.mixed(if held.is_some() { WHITE } else { INK }, 0.25);
    let knob = |radius| Figure::new().disc(MIDDLE, radius, knob_paint);
    let (base, top) = match sign {
        Sign::Drive => (plate(RADIUS), knob(30.0)),
        Sign::Aim => (plate(RADIUS), knob(30.0).and(icons::target(INK).scaled(2.0))),
        Sign::Fire => (plate(RADIUS), knob(56.0).and(icons::target(INK).scaled(3.0))),
        Sign::Mine => (plate(52.0), objects::mine(paint, true).scaled(2.0)),
    };
    frame.figure(base, origin.pose());
    for angle in (0..4u8).map(|way| f32::from(way) * FRAC_PI_2).filter(|_| sign == Sign::Drive) {
        let pose = (origin + Pos::polar(angle, 49.0)).pose().turned(angle).scaled(1.5);
        frame.figure(icons::chevron(1.0, TEXT), pose);
    }
    frame.figure(top, (origin + push * (REACH / push.length().max(REACH))).pose());
}

/// Writes the name of the control at `home` under it.
pub fn label(frame: &mut Frame, sign: Sign, home: Pos) {
    let (name, down) = match sign {
        Sign::Drive => (frame.lang.stick_drives(), 90.0),
        Sign::Aim => (frame.lang.stick_aims(), 90.0),
        Sign::Fire => (frame.lang.button_fires(), 90.0),
        Sign::Mine => (frame.lang.button_mines(), 74.0),
    };
    frame.text(
        Area::around(home + pos(0.0, down), GUTTER, 36.0),
        &name,
        LABEL.outlined().centered(),
    );
}
