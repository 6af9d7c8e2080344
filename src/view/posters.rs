//! The pictures of the menu's cards. Each fills an area that is all of a layer.

use super::ricochet::{BulletLook, Ground, Model, TankPicture, aim_dot};
use super::theme::{GOLD, INK, WHITE, rgb};
use super::{Area, Camera, Frame, Pos, blast, classic, icons, pos};
use crate::game::{EnemyKind, Theme, WallData, WallKind};
use crate::math::{Rect, Rng};
use crate::run::LevelKind;
use crate::seat::Seat;
use std::f32::consts::PI;

/// What a game of `kind` is like.
pub fn of_kind(frame: &mut Frame, kind: LevelKind, area: Area) {
    match kind {
        LevelKind::Ricochet => bank_shot(frame, area, Theme::Harbour),
        LevelKind::Classic => classic::siege(frame, area),
    }
}

/// The green tank hits an enemy behind a wall by way of the arena's edge.
pub fn bank_shot(frame: &mut Frame, area: Area, theme: Theme) {
    let far = arena_for(area).right;
    let middle = far / 2;
    let walls = vec![
        wall(middle - 40, 104, middle + 4, 240, WallKind::Solid),
        wall(middle + 4, 196, middle + 48, 240, WallKind::Crate),
        wall(0, 0, middle / 2 - 20, 76, WallKind::Water),
    ];
    let (player, bounce) = (pos(middle as f32 - 150.0, 180.0), pos(middle as f32 - 10.0, 8.0));
    let victim = pos(middle as f32 + 112.0, 156.0);
    in_an_arena(frame, area, theme, walls, |frame| {
        let (look, head) = (BulletLook(Some(Seat::FIRST)), bounce.towards(victim, 0.42));
        frame.dotted_legs([[player, bounce]], 44.0, 15.0, &aim_dot(Seat::FIRST), 1.0);
        look.trail(frame, &[[head, bounce], [bounce, player]], 0.0);
        frame.figure(look.head(), head.pose());
        aiming(Model::PLAYER, player, bounce).draw(frame);
        aiming(Model::Enemy(EnemyKind::Sentry), pos(far as f32 - 50.0, 50.0), player).draw(frame);
        blast::draw(frame, victim, 54.0, 0.2, &mut Rng::new(2));
    });
}

/// The green tank and a boss, under three stars.
pub fn challenges(frame: &mut Frame, area: Area) {
    let middle = arena_for(area).right as f32 / 2.0;
    in_an_arena(frame, area, Theme::Moonbase, Vec::new(), |frame| {
        TankPicture::new(Model::PLAYER, pos(middle - 130.0, 160.0), 0.0).draw(frame);
        TankPicture::new(Model::Enemy(EnemyKind::Juggernaut), pos(middle + 110.0, 160.0), PI)
            .draw(frame);
        for (step, radius) in [(0.0, 18.0), (1.0, 24.0), (2.0, 32.0)] {
            let at = pos(middle - 100.0 + 64.0 * step, 92.0 - 22.0 * step);
            frame.figure(icons::star(radius + 4.0, INK).and(icons::star(radius, GOLD)), at.pose());
        }
    });
}

/// Two tanks in a maze, one of which has just lost.
pub fn versus(frame: &mut Frame, area: Area) {
    let solid = |(left, top, right, bottom)| wall(left, top, right, bottom, WallKind::Solid);
    let walls = [(0, 124, 170, 152), (142, 124, 170, 240), (330, 0, 358, 110)].map(solid).to_vec();
    let far = arena_for(area).right as f32;
    in_an_arena(frame, area, Theme::Meadow, walls, |frame| {
        let duel =
            [(pos(70.0, 62.0), pos(250.0, 76.0)), (pos(far - 62.0, 180.0), pos(290.0, 186.0))];
        for (seat, (tank, bullet)) in Seat::ALL.into_iter().zip(duel) {
            BulletLook(Some(seat)).trail(frame, &[[bullet, tank]], 0.0);
            frame.figure(BulletLook(Some(seat)).head(), bullet.pose());
            aiming(Model::Player(seat), tank, bullet).draw(frame);
        }
        blast::draw(frame, pos(430.0, 62.0), 46.0, 0.2, &mut Rng::new(3));
    });
}

/// Two tanks fire at one enemy.
pub fn coop(frame: &mut Frame, area: Area) {
    let far = arena_for(area).right as f32;
    let (enemy, walls) = (pos(far - 76.0, 120.0), vec![wall(150, 98, 194, 142, WallKind::Crate)]);
    in_an_arena(frame, area, Theme::Dunes, walls, |frame| {
        aiming(Model::Enemy(EnemyKind::Heavy), enemy, pos(0.0, 60.0)).draw(frame);
        for (seat, tank) in Seat::ALL.into_iter().zip([pos(70.0, 54.0), pos(96.0, 190.0)]) {
            let bullet = tank.towards(enemy, 0.7);
            BulletLook(Some(seat)).trail(frame, &[[bullet, tank]], 0.0);
            frame.figure(BulletLook(Some(seat)).head(), bullet.pose());
            aiming(Model::Player(seat), tank, enemy).draw(frame);
        }
    });
}

/// Two screens with a tank on each, and a line between them.
pub fn network(frame: &mut Frame, area: Area) {
    frame.block(area, 0.0, rgb(0x27406b));
    let screens = [-1.0, 1.0].map(|side| area.center() + pos(side * 104.0, side * 24.0 - 8.0));
    frame.dotted(&screens, 0.0, 13.0, 3.5, GOLD);
    for (seat, (center, other)) in
        Seat::ALL.into_iter().zip(screens.into_iter().zip([screens[1], screens[0]]))
    {
        let screen = Area::around(center, 112.0, 76.0);
        frame.block(screen.grown(6.0), 8.0, INK);
        frame.block(screen.row(screen.h + 6.0, 10.0).inset(-18.0, 0.0), 4.0, WHITE.darker(0.25));
        frame.block(screen, 3.0, rgb(0xebce92));
        aiming(Model::Player(seat), center, other).draw(frame);
    }
}

/// Fills `area` with a small arena, and runs `draw` in its pixels.
fn in_an_arena(
    frame: &mut Frame,
    area: Area,
    theme: Theme,
    walls: Vec<WallData>,
    draw: impl FnOnce(&mut Frame),
) {
    let ground = Ground::new(theme, arena_for(area), walls);
    frame.through(Camera::filling(Pos::of_pixels(ground.arena.size()), area), |frame| {
        ground.draw(frame, Area::of_pixels(ground.arena));
        ground.ripples(frame, &ground.ripple_places(), 0.0);
        draw(frame);
    });
}

fn wall(left: i32, top: i32, right: i32, bottom: i32, kind: WallKind) -> WallData {
    WallData { rect: Rect::new(left, top, right, bottom), kind }
}

fn aiming(model: Model, at: Pos, target: Pos) -> TankPicture {
    TankPicture { turret: (target - at).angle(), ..TankPicture::new(model, at, 0.0) }
}

/// A small arena of the same shape as `area`.
fn arena_for(area: Area) -> Rect {
    Rect::new(0, 0, (240.0 * area.w / area.h).ceil() as i32, 240)
}

/// A blueprint, on which a wall is being drawn.
pub fn design(frame: &mut Frame, area: Area) {
    let (paper, pencil) = (rgb(0x1f4f8f), WHITE.faded(0.85));
    frame.block(area, 0.0, paper);
    frame.through(Camera::filling(pos(400.0, 180.0), area), |frame| {
        let sheet = Area::new(0.0, 0.0, 400.0, 180.0);
        for line in (0..20u8).map(|index| f32::from(index) * 20.0) {
            frame.block(sheet.column(line, 1.0), 0.0, paper.lighter(0.12));
            frame.block(sheet.row(line, 1.0), 0.0, paper.lighter(0.12));
        }
        frame.outline(Area::new(140.0, 80.0, 40.0, 100.0), 0.0, 2.0, pencil);
        let selected = Area::new(220.0, 30.0, 100.0, 30.0);
        frame.block(selected, 0.0, GOLD.faded(0.3));
        frame.outline(selected, 0.0, 2.0, GOLD);
        for (x, y) in [(0.0, 0.0), (selected.w, 0.0), (0.0, selected.h), (selected.w, selected.h)] {
            frame.block(Area::around(selected.top_left() + pos(x, y), 9.0, 9.0), 2.0, WHITE);
        }
        let (player, enemy) = (pos(76.0, 124.0), pos(300.0, 126.0));
        frame.dotted(&[player, pos(168.0, 8.0), enemy], 38.0, 12.0, 2.0, pencil);
        TankPicture { turret: -0.9, ..TankPicture::new(Model::PLAYER, player, 0.0) }.draw(frame);
        TankPicture::new(Model::Enemy(EnemyKind::Hunter), enemy, PI).draw(frame);
    });
}
