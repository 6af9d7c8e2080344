//! The picture of a stage shows the battle as it is.

use crate::support::pages_driver::texts_in;
use tank_battle::classic::{self, Direction, EventKind, Players};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::lang::Lang;
use tank_battle::platform::Offscreen;
use tank_battle::run::{Command, LevelKind, World};
use tank_battle::view::{DrawOptions, Frame, Scene, Shape};

fn paint(
    screen: &mut Offscreen,
    scene: &mut Scene,
    world: &World,
    looks: DrawOptions,
) -> Vec<Shape> {
    let mut frame = Frame::new(Lang::En, screen.measure());
    scene.draw(&mut frame, world, looks);
    let shapes = frame.into_shapes();
    screen.paint(&shapes).unwrap();
    shapes
}

#[test]
fn terrain_that_is_patched_brick_by_brick_looks_as_if_drawn_afresh() {
    let level = &shipped_campaign(LevelKind::Classic)[3];
    let dig = classic::Command { drive: Some(Direction::Up), fire: true, give_up: false };
    let mut world = World::new(level, Players::One);
    Offscreen::with((1280, 720), |screen| {
        let mut picture = |scene: &mut Scene, world: &World| {
            paint(screen, scene, world, DrawOptions::default());
            screen.pixels().unwrap()
        };
        let new_scene = || {
            Scene::new(&level.clone().into(), &World::new(level, Players::One), Default::default())
        };
        let (mut patched, mut broken) = (new_scene(), 0);
        for _ in 0..8 {
            picture(&mut patched, &world);
            for event in (0..50).flat_map(|_| world.tick(Command::Classic(dig))) {
                broken +=
                    u32::from(event.classic().is_some_and(|it| it.kind == EventKind::BrickBroken));
            }
        }
        assert!(broken >= 10);
        assert!(picture(&mut patched, &world) == picture(&mut new_scene(), &world));
    })
    .unwrap();
}

#[test]
fn the_panel_shows_the_stage_the_enemies_left_the_lives_and_the_total_score() {
    let level = &shipped_campaign(LevelKind::Classic)[0];
    let looks = DrawOptions {
        title: "Camp",
        number: Some(7),
        carried_score: 4200,
        ..DrawOptions::default()
    };
    let world = World::new(level, Players::Two);
    let mut scene = Scene::new(&level.clone().into(), &world, Default::default());
    let shapes = Offscreen::with((1280, 720), |screen| paint(screen, &mut scene, &world, looks));
    let texts = texts_in(&shapes.unwrap());
    for wanted in ["7", "Camp", "20", "× 3", "4200", "Player 2"] {
        assert!(texts.iter().any(|(text, ..)| text == wanted), "{wanted}");
    }
}
