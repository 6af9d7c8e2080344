//! The protocol's units and words, and the lines that every mode writes alike.

use crate::game::{Bullet, Mine, Tank};
use crate::math::{Angle, Rect, SUBPIXELS, Ticks, Vec2};
use std::fmt::{self, Debug, Display, Formatter};

/// A point in subpixels, written `X Y` in pixels.
pub struct Position(pub Vec2);
/// Subpixels a tick, written `VX VY` in pixels a second: in pixels a tick it would be too coarse.
pub struct Speed(pub Vec2);
/// A box in subpixels, written `LEFT TOP RIGHT BOTTOM` in pixels.
pub struct Edges(pub Rect);

const fn pixels(subpixels: i32) -> i32 {
    (subpixels + SUBPIXELS / 2).div_euclid(SUBPIXELS)
}

impl Display for Position {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}", pixels(self.0.x), pixels(self.0.y))
    }
}

impl Display for Speed {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Position(self.0 * Ticks::from_seconds(1).0.cast_signed()).fmt(out)
    }
}

impl Display for Edges {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}", Position(self.0.top_left()), Position(self.0.bottom_right()))
    }
}

/// The name of a `kind` of something. It is that of its variant, so a new kind needs no line here.
pub fn word(kind: impl Debug) -> String {
    format!("{kind:?}").to_lowercase()
}

/// Whose a tank, a bullet or a mine is, as the program sees it.
#[derive(Clone, Copy)]
pub enum Whose {
    Me,
    Friend,
    Enemy,
}

impl Display for Whose {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Me => "me",
            Self::Friend => "friend",
            Self::Enemy => "enemy",
        })
    }
}

/// What is told of a tank in every mode.
pub struct Body {
    pub hull: Rect,
    pub velocity: Vec2,
    pub aim: Angle,
}

impl From<&Tank> for Body {
    fn from(tank: &Tank) -> Self {
        Self { hull: tank.hull(), velocity: tank.velocity, aim: tank.turret }
    }
}

pub fn tank(text: &mut String, whose: Whose, id: usize, body: Body, health: u8, kind: &str) {
    let (at, speed) = (Position(body.hull.center()), Speed(body.velocity));
    let (aim, side) = (body.aim.steps(), pixels(body.hull.size().x));
    line_to!(text, "{whose} {id} {at} {speed} {aim} {side} {health} {kind}");
}

pub fn bullet(text: &mut String, bullet: &Bullet, whose: Whose) {
    let keyword = if bullet.is_rocket { "rocket" } else { "bullet" };
    let (at, speed) = (Position(bullet.at), Speed(bullet.velocity));
    line_to!(text, "{keyword} {at} {speed} {} {whose}", bullet.bounces_left);
}

pub fn mine(text: &mut String, mine: &Mine, whose: Whose) {
    line_to!(text, "mine {} {} {whose}", Position(mine.at), u8::from(mine.is_tripped()));
}
