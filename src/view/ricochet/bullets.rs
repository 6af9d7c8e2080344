//! Bullets, their trails, and the dotted lines that show where one will go or went.

use crate::game::{Bullet, Game, PLAYER_BULLET_SPEED, Path, Shot, Side, trace};
use crate::math::Angle;
use crate::seat::Seat;
use crate::view::theme::{RED, WHITE, rgb};
use crate::view::{Color, Figure, Frame, Pos, pos};

/// The colour of the player's bullets.
pub const PLAYER_BULLET: Color = rgb(0x1f8a44);
/// From a tank's centre to just past its muzzle.
const MUZZLE: f32 = 36.0;
/// How far the aim line runs on after its first bounce.
const PAST_BOUNCE: f32 = 64.0;
/// Long enough for any bullet to use up its bounces.
const WHOLE_FLIGHT: i32 = 8000;
const TRAIL_DOTS: u8 = 6;
const TRAIL_GAP: f32 = 6.5;

/// A bullet. An enemy's has a white core, so that colour is not all that tells them apart.
pub fn bullet(side: Side) -> Figure {
    let ball = Figure::new().disc(pos(0.0, 0.0), 6.0, color_of(side));
    if side == Side::Enemy { ball.disc(pos(0.0, 0.0), 2.6, WHITE) } else { ball }
}

fn color_of(side: Side) -> Color {
    if side == Side::Enemy { RED } else { PLAYER_BULLET }
}

/// Draws every bullet, `blend` of the way along its latest tick.
pub(super) fn in_flight(frame: &mut Frame, game: &Game, blend: f32, trails: bool) {
    for side in [Side::Player, Side::Enemy] {
        for flying in game.bullets(side) {
            let lag = Pos::of_subpixels(flying.velocity).length() * (1.0 - blend);
            let behind = flown(game, flying);
            for dot in (1..=TRAIL_DOTS).rev().filter(|_| trails).map(f32::from) {
                if let Some(at) = along(&behind, lag + dot * TRAIL_GAP) {
                    frame.disc(at, 5.5 - dot * 0.5, color_of(side).faded(0.36 - dot * 0.05));
                }
            }
            let at = along(&behind, lag).unwrap_or(Pos::of_subpixels(flying.at));
            frame.figure(bullet(side), at.pose());
        }
    }
}

/// The way that a bullet came, nearest first: its own flight, traced backwards.
fn flown(game: &Game, bullet: &Bullet) -> Vec<[Pos; 2]> {
    const TICKS: i32 = 12;
    let bounced = bullet.shot.bounces - bullet.bounces_left;
    if bounced == 0 {
        return vec![[bullet.at, bullet.shot.from].map(Pos::of_subpixels)];
    }
    legs(&trace(game.walls(), bullet.at, -bullet.velocity, TICKS, bounced))
}

/// The aim of the player in `seat`, to just past its first bounce.
pub(super) fn aim_line(frame: &mut Frame, game: &Game, seat: Seat, aim: Angle) {
    let shot = game.player_shot(seat, aim);
    let ticks = game.walls().arena().size().length() * 2 / PLAYER_BULLET_SPEED;
    let mut line = legs(&Shot { bounces: shot.bounces.min(1), ..shot }.path(game.walls(), ticks));
    if let Some(end) = along(&line[1..], PAST_BOUNCE) {
        line[1][1] = end;
    }
    frame.dotted_legs(line, MUZZLE + 8.0, 17.0, 2.5, PLAYER_BULLET.faded(0.55));
}

/// The line of a shot that an enemy is about to fire.
pub(super) fn threat(frame: &mut Frame, game: &Game, shot: Shot, strength: f32) {
    let line = legs(&shot.path(game.walls(), WHOLE_FLIGHT));
    frame.dotted_legs(line, MUZZLE + 10.0, 13.0, 2.0, RED.faded(strength));
}

/// The path of a bullet that destroyed a player.
pub(super) fn fatal_path(frame: &mut Frame, game: &Game, fatal: &Bullet) {
    let mut line = legs(&fatal.shot.path(game.walls(), WHOLE_FLIGHT));
    line.truncate(usize::from(fatal.shot.bounces - fatal.bounces_left) + 1);
    if let Some([_, end]) = line.last_mut() {
        *end = Pos::of_subpixels(fatal.at);
    }
    frame.ring(Pos::of_subpixels(fatal.shot.from), 10.0, 2.5, RED);
    frame.dotted_legs(line, 16.0, 12.0, 3.0, RED.faded(0.85));
}

/// The start and the end of each leg of `path`, in pixels.
pub(super) fn legs(path: &Path) -> Vec<[Pos; 2]> {
    path.legs().iter().map(|leg| [leg.from, leg.to].map(Pos::of_subpixels)).collect()
}

/// The point so far along `legs`, if they are that long.
fn along(legs: &[[Pos; 2]], mut distance: f32) -> Option<Pos> {
    for &[from, to] in legs {
        let length = (to - from).length();
        if distance < length {
            return Some(from.towards(to, distance / length));
        }
        distance -= length;
    }
    None
}
