//! Bullets, their trails, and the dotted lines that show where one will go or went.

use crate::game::{Bullet, Game, PLAYER_BULLET_SPEED, Path, Shot, Side, trace};
use crate::math::Angle;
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
fn flown(game: &Game, bullet: &Bullet) -> Vec<Pos> {
    const TICKS: i32 = 12;
    let bounced = bullet.shot.bounces - bullet.bounces_left;
    if bounced == 0 {
        return vec![Pos::of_subpixels(bullet.at), Pos::of_subpixels(bullet.shot.from)];
    }
    points(&trace(game.walls(), bullet.at, -bullet.velocity, TICKS, bounced))
}

/// The player's aim, to just past its first bounce.
pub(super) fn aim_line(frame: &mut Frame, game: &Game, aim: f32) {
    let shot = game.player_shot(Angle::of(Pos::polar(aim, 1000.0).to_subpixels()));
    let ticks = game.walls().arena().size().length() * 2 / PLAYER_BULLET_SPEED;
    let mut line = points(&Shot { bounces: shot.bounces.min(1), ..shot }.path(game.walls(), ticks));
    if let Some(end) = along(&line[1..], PAST_BOUNCE) {
        line[2] = end;
    }
    frame.dotted(&line, MUZZLE + 8.0, 17.0, 2.5, PLAYER_BULLET.faded(0.55));
}

/// The line of a shot that an enemy is about to fire, as far as the player.
pub(super) fn threat(frame: &mut Frame, game: &Game, shot: Shot, strength: f32) {
    let line = points(&shot.path(game.walls(), WHOLE_FLIGHT));
    frame.dotted(&line, MUZZLE + 10.0, 13.0, 2.0, RED.faded(strength));
}

/// After a loss, the path of the bullet that did it.
pub(super) fn fatal_path(frame: &mut Frame, game: &Game) {
    if let Some(fatal) = game.fatal_bullet() {
        let mut line = points(&fatal.shot.path(game.walls(), WHOLE_FLIGHT));
        line.truncate(usize::from(fatal.shot.bounces - fatal.bounces_left) + 1);
        line.push(Pos::of_subpixels(fatal.at));
        frame.ring(line[0], 10.0, 2.5, RED);
        frame.dotted(&line, 16.0, 12.0, 3.0, RED.faded(0.85));
    }
}

/// The corners of `path`, in pixels.
pub(super) fn points(path: &Path) -> Vec<Pos> {
    path.points().iter().copied().map(Pos::of_subpixels).collect()
}

/// The point so far along the line through `points`, if the line is that long.
fn along(points: &[Pos], mut distance: f32) -> Option<Pos> {
    for leg in points.windows(2) {
        let length = (leg[1] - leg[0]).length();
        if distance < length {
            return Some(leg[0].towards(leg[1], distance / length));
        }
        distance -= length;
    }
    None
}
