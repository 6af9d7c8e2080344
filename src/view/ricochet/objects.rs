//! How the objects look: barrels, mirrors, portals, switches, plates, gates, boxes, mines, rockets and shells.

use crate::game::{Blast, Channel, Mine, Prop, PropKind, Shell, Slant, Wall, Walls};
use crate::math::SUBPIXELS;
use crate::seat::Seat;
use crate::view::figure::{mirrored, points};
use crate::view::paint::{cut_plate, plate, shadow, stud};
use crate::view::shot::BulletLook;
use crate::view::theme::{
    BLACK, GOLD, GREEN, INK, LABEL, ORANGE, RED, SEAT_PAINTS, SMALL, WHITE, rgb,
};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, Pos, icons, pos};
use std::f32::consts::{PI, TAU};

const STEEL: Color = rgb(0x596377);
const GLASS: Color = rgb(0xa8ecff);
const CHANNELS: [Color; 4] = [rgb(0xff5c8a), rgb(0x3fb7ff), rgb(0xffd23c), rgb(0x9be34f)];
/// Each pair of portals has the next of these, and the next letter.
const PORTALS: [Color; 5] =
    [rgb(0xff9d2e), rgb(0x37d6e8), rgb(0xd678ff), rgb(0x8fe85a), rgb(0xff6f91)];

/// The colour of `channel`.
pub const fn channel_color(channel: Channel) -> Color {
    CHANNELS[channel.index()]
}

/// The sign of `channel`, so that colour is not all that tells it from the others.
pub fn channel_sign(channel: Channel, color: Color) -> Figure {
    match channel.index() {
        0 => Figure::new().disc(MIDDLE, 6.5, color),
        1 => Figure::new().polygon(points([(0.0, -8.0), (8.0, 6.0), (-8.0, 6.0)]), color),
        2 => Figure::new().block(Area::around(MIDDLE, 12.0, 12.0), 0.5, color),
        _ => Figure::new().star(MIDDLE, 4, 9.0, 3.6, color),
    }
}

/// A prop of this `kind` at its true size, for a palette.
pub fn emblem(kind: PropKind) -> Figure {
    match kind {
        PropKind::Barrel => barrel(false),
        PropKind::Mirror(slant) => mirror(slant),
        PropKind::Portal(_) => portal(0),
        PropKind::Switch(channel) => switch(channel, false),
        PropKind::Ammo(_) => ammo(),
        PropKind::TurningMirror(slant) => turning_mirror(slant),
        PropKind::Plate(channel) => floor_plate(channel, false),
    }
}

fn barrel(is_lit: bool) -> Figure {
    let paint = if is_lit { WHITE } else { RED };
    let flame = points([
        (0.0, -9.0),
        (6.5, 2.0),
        (4.0, 7.5),
        (-4.0, 7.5),
        (-6.5, 2.0),
        (-2.5, -3.0),
        (-1.0, 0.0),
    ]);
    stud(MIDDLE, 20.0, paint.darker(0.2))
        .and(stud(MIDDLE, 15.0, paint))
        .polygon(flame, GOLD.lighter(0.3))
}

fn mirror(slant: Slant) -> Figure {
    let plinth = plate(Area::around(MIDDLE, 60.0, 60.0), 6.0, rgb(0x8b8fa8));
    plinth.block(Area::around(MIDDLE, 48.0, 48.0), 3.0, rgb(0x70748f)).and(pane(slant))
}

/// It stands on a cog.
fn turning_mirror(slant: Slant) -> Figure {
    let plinth = plate(Area::around(MIDDLE, 60.0, 60.0), 6.0, rgb(0x4d4660));
    let cog = plinth.star(MIDDLE, 12, 28.0, 21.5, ORANGE).disc(MIDDLE, 22.0, ORANGE);
    cog.disc(MIDDLE, 16.0, ORANGE.darker(0.4)).and(pane(slant)).and(stud(MIDDLE, 5.5, ORANGE))
}

/// It lights up while it is pressed.
fn floor_plate(channel: Channel, is_pressed: bool) -> Figure {
    let (color, square) = (channel_color(channel), Area::around(MIDDLE, 40.0, 40.0));
    let (face, sign) =
        if is_pressed { (color, INK) } else { (color.lighter(0.6), color.darker(0.45)) };
    // A tank hides all but the rim.
    let rim = plate(square.grown(9.0), 6.0, color);
    let studs = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| pos(x, y) * 14.0);
    let top = rim.block(square, 3.0, color.darker(0.45)).block(square.grown(-2.0), 2.0, face);
    studs.into_iter().fold(top, |top, at| top.disc(at, 1.8, sign)).and(channel_sign(channel, sign))
}

/// A bullet on its way out of a tank, as the sign of piercing.
pub fn piercing() -> Figure {
    let look = BulletLook(Some(Seat::FIRST));
    plate(Area::around(MIDDLE, 36.0, 36.0), 7.0, STEEL.lighter(0.3))
        .line(pos(-34.0, 0.0), pos(30.0, 0.0), 4.0, look.color())
        .and(stud(pos(30.0, 0.0), 7.0, look.color()))
}

fn pane(slant: Slant) -> Figure {
    let end = pos(27.0, if slant == Slant::Rising { -27.0 } else { 27.0 });
    Figure::new()
        .line(end, end * -1.0, 12.0, GLASS.faded(0.35))
        .line(end, end * -1.0, 8.0, INK)
        .line(end, end * -1.0, 5.0, GLASS)
        .line(end * 0.55, end * -0.1, 2.0, WHITE)
        .and(stud(end, 5.5, GOLD))
        .and(stud(end * -1.0, 5.5, GOLD))
}

fn portal(pair: usize) -> Figure {
    let color = PORTALS[pair % PORTALS.len()];
    stud(MIDDLE, 24.5, color)
        .disc(MIDDLE, 18.0, color.mixed(INK, 0.55))
        .disc(MIDDLE, 13.0, color.mixed(INK, 0.8))
        .disc(MIDDLE, 8.0, BLACK)
}

/// Draws one pit of the `pair`, with its letter: A to Z, then a to z, and then digits.
fn lettered_portal(frame: &mut Frame, at: Pos, pair: usize) {
    frame.figure(portal(pair), at.pose());
    let letter = ('A'..='Z').chain('a'..='z').chain('1'..='9').nth(pair);
    if let Some(letter) = letter.filter(|_| frame.shows_detail()) {
        frame.text(
            Area::around(at, 40.0, 40.0),
            &letter.to_string(),
            LABEL.colored(WHITE).centered(),
        );
    }
}

fn switch(channel: Channel, is_flipped: bool) -> Figure {
    let color = channel_color(channel);
    let (face, sign) = if is_flipped { (color, INK) } else { (INK.mixed(color, 0.15), color) };
    plate(Area::around(MIDDLE, 40.0, 40.0), 8.0, color.lighter(0.25))
        .and(stud(MIDDLE, 15.0, face))
        .and(channel_sign(channel, sign))
}

fn ammo() -> Figure {
    let bullet = |case: Figure, x: f32| {
        let tip = case.block(Area::new(x - 3.0, -9.0, 6.0, 14.0), 3.0, GREEN.lighter(0.3));
        tip.block(Area::new(x - 3.0, 2.0, 6.0, 7.0), 0.5, GOLD)
    };
    let case = plate(Area::around(MIDDLE, 36.0, 28.0), 5.0, rgb(0x2f5d3a));
    [-9.0, 0.0, 9.0].into_iter().fold(Figure::new().glow(MIDDLE, 30.0, WHITE).and(case), bullet)
}

/// Draws the gates and the props of `walls`, as they are at the moment.
pub fn of_walls(frame: &mut Frame, walls: &Walls) {
    for it in walls.plates() {
        frame.figure(
            floor_plate(it.channel, it.is_pressed),
            Pos::of_subpixels(it.rect.center()).pose(),
        );
    }
    for (wall, data) in walls.gates() {
        let (area, is_shut) = (Area::of_subpixels(wall.rect), walls.is_standing(wall.id));
        gate(frame, area, data.channel, is_shut);
        if !is_shut && data.starts_open == walls.is_flipped(data.channel) {
            // It would shut, if nothing were in it.
            frame.block(area, 0.0, channel_color(data.channel).faded(0.4));
            frame.outline(area, 0.0, 2.5, INK);
        }
    }
    let mut pairs = Vec::new();
    for Wall { rect, prop, id, .. } in walls.standing() {
        let at = Pos::of_subpixels(rect.center());
        let figure = match prop {
            None => continue,
            Some(PropKind::Barrel) => barrel(walls.is_lit(id)),
            Some(PropKind::Switch(channel)) => switch(channel, walls.is_flipped(channel)),
            Some(PropKind::Portal(twin)) => {
                let pair = rect.center().min(twin.to_subpixels());
                if !pairs.contains(&pair) {
                    pairs.push(pair);
                }
                let number = pairs.iter().take_while(|&&other| other != pair).count();
                lettered_portal(frame, at, number);
                continue;
            }
            Some(kind) => emblem(kind),
        };
        if matches!(prop, Some(PropKind::Barrel | PropKind::Switch(_))) {
            let (shadow, aside) = shadow(if prop == Some(PropKind::Barrel) { 19.0 } else { 8.0 });
            frame.figure(shadow, (at + aside).pose());
        }
        frame.figure(figure, at.pose());
    }
}

/// Draws the sign of each pressed plate at its corner, over the tank that hides it.
pub fn signs_of_plates(frame: &mut Frame, walls: &Walls) {
    for it in walls.plates().iter().filter(|it| it.is_pressed) {
        let corner = Pos::of_subpixels(it.rect.top_left()) - pos(2.0, 2.0);
        frame.figure(badge(it.channel), corner.pose().scaled(0.85));
    }
}

fn badge(channel: Channel) -> Figure {
    stud(MIDDLE, 12.0, INK).and(channel_sign(channel, channel_color(channel)))
}

/// Shut, it is a wall with a bar of its colour. Open, only its posts, a dashed line and a tint are left.
pub fn gate(frame: &mut Frame, area: Area, channel: Channel, is_shut: bool) {
    let (color, is_wide) = (channel_color(channel), area.w >= area.h);
    let along = |start: f32, length: f32, thickness: f32| {
        if is_wide {
            Area::around(area.column(start, length).center(), length, thickness)
        } else {
            Area::around(area.row(start, length).center(), thickness, length)
        }
    };
    let (length, thickness) = (area.w.max(area.h), area.w.min(area.h));
    if is_shut {
        frame.block(area, 0.0, INK);
        frame.block(area.grown(-2.0), 0.0, STEEL);
        frame.block(along(4.0, length - 8.0, (thickness - 10.0).clamp(1.0, 14.0)), 0.0, color);
        frame.figure(badge(channel), area.center().pose());
    } else {
        frame.block(area, 0.0, color.faded(0.16));
        // A dark edge shows it on any floor.
        let mut mark = |area: Area| {
            frame.block(area.grown(1.5), 0.0, INK.faded(0.7));
            frame.block(area, 0.0, color);
        };
        let dashes = (length / 16.0).round().clamp(1.0, 40.0);
        for dash in (0..dashes as u8).map(f32::from) {
            let start = (dash + 0.25) * length / dashes;
            mark(along(start, length / dashes / 2.0, 4.0));
        }
        for start in [0.0, length - 3.0] {
            mark(along(start, 3.0, thickness));
        }
        frame.figure(badge(channel), area.center().pose().scaled(0.8));
    }
}

/// Draws those of `props` that are boxes of bullets.
pub fn boxes(frame: &mut Frame, props: &[Prop]) {
    for prop in props {
        if let PropKind::Ammo(count) = prop.kind {
            let at = Pos::of_pixels(prop.at);
            frame.figure(ammo(), at.pose());
            if frame.shows_detail() {
                frame.text(
                    Area::around(at + pos(0.0, 24.0), 140.0, 24.0),
                    &format!("+{count}"),
                    SMALL.colored(WHITE).outlined().centered(),
                );
            }
        }
    }
}

/// A mine in its owner's `paint`.
pub fn mine(paint: Color, is_lit: bool) -> Figure {
    let body = Figure::new().star(MIDDLE, 8, 16.0, 10.5, INK).and(stud(MIDDLE, 10.5, paint));
    body.and(stud(MIDDLE, 5.5, if is_lit { WHITE } else { INK }))
}

/// Draws `mines`, each in a ring as far as it will reach.
pub fn mines(frame: &mut Frame, mines: &[Mine]) {
    for laid in mines {
        let paint = laid.owner.seat().map_or(RED, |seat| SEAT_PAINTS[seat.index()]);
        let (blink, color) = if laid.is_tripped() { (3, RED) } else { (25, paint.darker(0.3)) };
        let at = Pos::of_subpixels(laid.at);
        draw_blast_radius(frame, at, laid.blast().reach, color);
        frame.figure(mine(paint, (laid.fuse.0 / blink).is_multiple_of(2)), at.pose());
    }
}

/// Draws how far each barrel of `walls` will reach, for someone who has time to plan with that.
pub fn reach_of_barrels(frame: &mut Frame, walls: &Walls) {
    for barrel in walls.standing().filter(|wall| wall.prop == Some(PropKind::Barrel)) {
        let at = Pos::of_subpixels(barrel.rect.center());
        draw_blast_radius(frame, at, Blast::REACH, RED.faded(0.4));
    }
}

/// Dots are far quicker to paint than a large ring.
fn draw_blast_radius(frame: &mut Frame, at: Pos, reach: i32, color: Color) {
    for dot in (0..28u8).map(f32::from) {
        frame.disc(at + Pos::polar(dot * TAU / 28.0, (reach / SUBPIXELS) as f32), 2.0, color);
    }
}

/// A rocket that flies right.
pub fn rocket(paint: Color) -> Figure {
    Figure::new()
        .polygon(mirrored(&[(-34.0, 0.0), (-13.0, 5.0), (-9.0, 0.0)]), ORANGE)
        .polygon(mirrored(&[(-24.0, 0.0), (-12.0, 3.0), (-9.0, 0.0)]), GOLD.lighter(0.5))
        .and(cut_plate(
            &mirrored(&[(-10.0, 0.0), (-13.0, 9.0), (-4.0, 5.0), (5.0, 5.0), (13.0, 0.0)]),
            paint,
        ))
}

/// Draws a mortar's shell on its arc, `blend` of the way to the next tick, and the spot where it lands.
pub fn shell(frame: &mut Frame, shell: &Shell, blend: f32) {
    let (from, to) = (Pos::of_subpixels(shell.from), Pos::of_subpixels(shell.blast.at));
    let flown = 1.0 - (shell.left.0 as f32 - blend).max(0.0) / Shell::FLIGHT.0 as f32;
    let radius = (shell.blast.reach / SUBPIXELS) as f32;
    let spot = Figure::new().disc(MIDDLE, radius, RED.faded(0.2)).ring(MIDDLE, radius, 3.5, RED);
    frame.figure(spot.and(icons::target(RED)), to.pose());
    let (under, height) = (from.towards(to, flown), (flown * PI).sin());
    frame.disc(under, 6.0, BLACK.faded(0.25));
    frame.figure(
        stud(MIDDLE, 8.0, STEEL).disc(pos(-2.0, -2.0), 2.5, ORANGE),
        (under - pos(0.0, 110.0 * height)).pose().scaled(1.0 + (height * 3.0).round() / 5.0),
    );
}
