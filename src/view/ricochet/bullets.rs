//! Bullets, their trails, and the dotted lines that show where one will go or went.

use super::objects;
use crate::game::{Bullet, Contact, PLAYER_BULLET_SPEED, Path, Shot, Walls, trace};
use crate::math::SUBPIXELS;
use crate::seat::Seat;
use crate::view::shot::BulletLook;
use crate::view::theme::{INK, SEAT_PAINTS, WHITE, rgb};
use crate::view::{Color, DrawOptions, Figure, Frame, MIDDLE, Pos};

/// Of lines that warn, on any floor.
const DANGER: Color = rgb(0xd81e14);
/// From a tank's centre to just past its muzzle.
const MUZZLE: f32 = 36.0;
/// How far the aim line runs on after its first bounce.
const PAST_BOUNCE: f32 = 64.0;
/// From the edge of a mirror's plinth to about its pane.
const TO_THE_PANE: f32 = 24.0;

/// Draws a bullet as it is between its latest two ticks.
pub fn in_flight(frame: &mut Frame, walls: &Walls, flying: &Bullet, options: DrawOptions) {
    if flying.is_rocket {
        return rocket(frame, flying, options.blend);
    }
    let look = BulletLook(flying.owner.seat());
    let lag = Pos::of_subpixels(flying.velocity).length() * (1.0 - options.blend);
    let behind = path_behind(walls, flying);
    if !options.reduced_motion {
        look.trail(frame, &behind, lag);
    }
    let at = cut_at(behind, lag).last().map_or(Pos::of_subpixels(flying.at), |&[_, end]| end);
    frame.figure(look.head(), at.pose());
}

/// Draws a bullet as a rocket, `blend` of the way along its latest tick.
pub fn rocket(frame: &mut Frame, flying: &Bullet, blend: f32) {
    let velocity = Pos::of_subpixels(flying.velocity);
    let pose = (Pos::of_subpixels(flying.at) - velocity * (1.0 - blend)).pose();
    let paint = BulletLook(flying.owner.seat()).color();
    frame.figure(objects::rocket(paint), pose.turned(velocity.angle()));
}

/// The way that a bullet came, nearest first: its own flight, traced backwards.
fn path_behind(walls: &Walls, bullet: &Bullet) -> Vec<[Pos; 2]> {
    const TICKS: i32 = 22;
    let bounced = bullet.bounces_made();
    if bounced == 0 && bullet.portals_passed == 0 {
        return vec![[bullet.at, bullet.shot.from].map(Pos::of_subpixels)];
    }
    let path = trace(walls, bullet.at, -bullet.velocity, TICKS, bounced);
    // Beyond a mirror that may have turned since, that would not be the way that it came.
    let turning =
        walls.standing().filter(|wall| bullet.is_mirrored && walls.is_turning_mirror(wall.id));
    let plinths = turning.filter(|wall| !wall.rect.overlaps(bullet.hit_box()));
    let nearest = plinths.filter_map(|wall| path.distance_to(wall.rect)).min();
    cut_at(legs(&path), nearest.map_or(f32::INFINITY, |it| (it / SUBPIXELS) as f32 + TO_THE_PANE))
}

/// The `shot` that the player in `seat` would fire, through mirrors and portals to just past its
/// first bounce off a wall, and no further than the `longest`, in pixels.
pub fn aim_line(frame: &mut Frame, walls: &Walls, seat: Seat, shot: Shot, longest: Option<u32>) {
    let path = shot.path(walls, walls.arena().size().length() * 4 / PLAYER_BULLET_SPEED);
    let (all, mut line) = (path.legs(), legs(&path));
    // A mirror will have turned by the time that the bullet comes back to it.
    let has_turned = |&index: &usize| {
        matches!(all[index].contact, Contact::Mirror(id) if walls.is_turning_mirror(id))
            && all[..index].iter().any(|leg| leg.contact == all[index].contact)
    };
    line.truncate((0..all.len()).find(has_turned).map_or(all.len(), |index| index + 1));
    if let Some(bounce) = all[..line.len()].iter().position(|leg| leg.contact == Contact::Bounce) {
        line.truncate(bounce + 2);
        let past = cut_at(line.split_off(bounce + 1), PAST_BOUNCE);
        line.extend(past);
    }
    let line = cut_at(line, longest.map_or(f32::INFINITY, |pixels| pixels as f32));
    frame.dotted_legs(line, MUZZLE + 8.0, 17.0, &aim_dot(seat), 1.0);
}

/// As much of `legs` as lies within this `distance` along them.
fn cut_at(legs: Vec<[Pos; 2]>, mut distance: f32) -> Vec<[Pos; 2]> {
    let mut kept = Vec::new();
    for [from, to] in legs {
        let length = (to - from).length();
        if distance < length {
            kept.push([from, from.towards(to, distance / length)]);
            break;
        }
        kept.push([from, to]);
        distance -= length;
    }
    kept
}

/// One dot of the aim line of `seat`.
pub fn aim_dot(seat: Seat) -> Figure {
    let paint = SEAT_PAINTS[seat.index()];
    Figure::new().disc(MIDDLE, 3.2, paint.mixed(INK, 0.65)).disc(MIDDLE, 1.7, paint)
}

fn danger_dot(radius: f32) -> Figure {
    Figure::new().disc(MIDDLE, radius + 1.0, WHITE.faded(0.7)).disc(MIDDLE, radius, DANGER)
}

/// The `path` of a shot that is about to be fired.
pub fn warning_line(frame: &mut Frame, path: &Path, strength: f32) {
    frame.dotted_legs(legs(path), MUZZLE + 10.0, 13.0, &danger_dot(2.0), strength);
}

/// The path of a bullet that destroyed a player.
pub fn fatal_path(frame: &mut Frame, walls: &Walls, fatal: &Bullet) {
    let mut line = legs(&fatal.shot.whole_path(walls));
    line.truncate(usize::from(fatal.bounces_made() + fatal.portals_passed) + 1);
    if let Some([_, end]) = line.last_mut() {
        *end = Pos::of_subpixels(fatal.at);
    }
    frame.ring(Pos::of_subpixels(fatal.shot.from), 14.0, 3.0, DANGER);
    frame.dotted_legs(line, 20.0, 15.0, &danger_dot(4.0), 1.0);
}

/// The start and the end of each leg of `path`, in pixels.
pub fn legs(path: &Path) -> Vec<[Pos; 2]> {
    path.legs().iter().map(|leg| [leg.from, leg.to].map(Pos::of_subpixels)).collect()
}
