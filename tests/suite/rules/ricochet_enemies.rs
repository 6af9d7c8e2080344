//! What makes every enemy fair, and what sets each kind apart.

use crate::rules::ricochet_setup::*;
use tank_battle::game::EnemyKind::{Dodger, Heavy, Hunter, Patrol, Rocket, Sentry, Shield, Sniper};
use tank_battle::game::{
    Axis, Bullet, CEASEFIRE, Death, Direction, Ending, EnemyKind, Event, Fate, Game, Shot, Side,
    WallKind, limits,
};
use tank_battle::math::{Angle, Vec2, per_tick};

fn has_fired(game: &Game) -> bool {
    !game.bullets(Side::Enemy).is_empty()
}

fn first_bullet(setup: &Setup) -> Bullet {
    let mut game = setup.start();
    wait_until(&mut game, has_fired);
    game.bullets(Side::Enemy)[0].clone()
}

/// The ticks on which enemies fire at a player who stands still.
fn firing_ticks(setup: &Setup, ticks: u32) -> Vec<u32> {
    let mut game = setup.start();
    let is_shot = |event: &Event| matches!(event, Event::Fired { .. });
    (0..ticks).filter(|_| wait(&mut game, 1).iter().any(is_shot)).collect()
}

#[test]
fn every_kind_with_a_gun_holds_its_fire_turns_its_turret_and_warns() {
    for (kind, seed) in [Patrol, Sentry, Hunter, Sniper, Dodger, Heavy, Shield, Rocket]
        .into_iter()
        .flat_map(|kind| (0..20).map(move |n| (kind, n)))
    {
        let setup = Setup::player_at(100, 300).enemy(kind, 700, 300);
        let mut game = setup.with(|level| level.enemies[0].seed = seed).start();
        let mut warned = Vec::new();
        while !has_fired(&game) {
            let before = game.enemies()[0].clone();
            warned.extend(before.planned_shot().map(|shot| shot.aim));
            wait(&mut game, 1);
            let turn = before.tank.turret.steps_to(game.enemies()[0].tank.turret);
            assert!(turn.abs() <= Angle::steps_in(6), "{kind:?} snapped its turret round");
            assert!(game.ticks().0 < 10 * SECOND, "{kind:?} never fired");
        }
        assert!(game.ticks() > CEASEFIRE, "{kind:?} fired early");
        assert!(warned.len() >= 20, "{kind:?} warned for {} ticks", warned.len());
        assert!(warned.iter().all(|&aim| aim == game.bullets(Side::Enemy)[0].shot.aim));
    }
}

#[test]
fn the_bullets_that_a_warning_foretells_are_those_that_fly() {
    let mut counts = Vec::new();
    for kind in EnemyKind::ALL {
        // Nothing here could hurt a boss, but that does not stop it from firing.
        let mut game = Game::new(&Setup::player_at(100, 300).enemy(kind, 700, 300).0);
        while game.ticks().0 < 10 * SECOND && game.ending().is_none() {
            let foretold = game.enemies()[0].planned_bullets();
            let is_shot = |it: &Event| matches!(it, Event::Fired { .. } | Event::MineLaid { .. });
            if wait(&mut game, 1).iter().any(is_shot) {
                let flying = game.bullets(Side::Enemy).iter().map(|bullet| bullet.shot);
                let course = |shot: Shot| (shot.aim, shot.bounces);
                assert!(flying.map(course).eq(foretold.iter().copied().map(course)), "{kind:?}");
                counts.push((kind, foretold.len()));
                break;
            }
        }
    }
    for expected in [(Patrol, 1), (Rocket, 1), (EnemyKind::Mortar, 0), (EnemyKind::Miner, 0)] {
        assert!(counts.contains(&expected), "{counts:?}");
    }
}

#[test]
fn an_enemys_own_seed_decides_its_chances() {
    for kind in [Patrol, Sentry, Hunter, Sniper, Dodger, Heavy, EnemyKind::Mortar, Rocket] {
        let setup = Setup::player_at(100, 300).enemy(kind, 900, 300);
        let alone = firing_ticks(&setup, 8 * SECOND);
        let in_company = setup.clone().sealed_enemy().with(|level| level.enemies.reverse());
        assert_eq!(firing_ticks(&in_company, 8 * SECOND), alone, "{kind:?}");
        let reseeded = setup.with(|level| level.enemies[0].seed = 5);
        assert_ne!(firing_ticks(&reseeded, 8 * SECOND), alone, "{kind:?}");
    }
}

#[test]
fn patrol_drives_to_and_fro_along_the_route_that_the_editor_shows() {
    let setup = Setup::player_at(60, 60).solid([120, 0, 140, 660]).enemy(Patrol, 400, 300);
    let setup = setup.solid([300, 280, 320, 320]).wall(WallKind::Water, [500, 0, 540, 660]);
    let setup = setup.with(|level| level.enemies[0].dir = Axis::Horizontal);
    let mut game = setup.start();
    let mut drive = |_| {
        wait(&mut game, 1);
        pixels(game.enemies()[0].tank.at)
    };
    let places: Vec<_> = (0..5 * SECOND).map(&mut drive).collect();
    assert_eq!(places[SECOND as usize / 2 - 1], (440, 300));
    let ends = [places.iter().min(), places.iter().max()].map(|end| *end.unwrap());
    assert_eq!(ends, [(340, 300), (480, 300)]);
    assert_eq!(setup.0.enemy_routes()[0].iter().map(|&at| pixels(at)).collect::<Vec<_>>(), ends);
}

#[test]
fn draft_with_faults_still_answers_where_its_enemies_drive() {
    let far = limits::COORDINATE;
    for size in
        [Vec2::ZERO, Vec2::new(-5, 9), Vec2::new(1, 1), Vec2::new(900, 500), Vec2::new(far, far)]
    {
        let setup =
            Setup::player_at(-far, far).solid([far, far, -far, 50]).solid([-far, 0, far, 9]);
        let setup = EnemyKind::ALL.into_iter().fold(setup, |it, kind| it.enemy(kind, far, -far));
        assert_eq!(
            setup.with(|level| level.size = size).0.enemy_routes().len(),
            EnemyKind::ALL.len()
        );
    }
}

#[test]
fn patrol_fires_roughly_at_the_player_at_230_pixels_a_second() {
    let stray = |seed| {
        let pen = Setup::player_at(100, 20).enemy(Patrol, 700, 20).solid([680, 40, 720, 60]);
        let bullet = first_bullet(&pen.with(|level| level.enemies[0].seed = seed));
        assert_eq!(bullet.shot.speed, per_tick(230));
        Angle::new(Angle::FULL_TURN / 2).steps_to(bullet.shot.aim).abs()
    };
    let widest = (0..30).map(stray).max().unwrap();
    assert!((Angle::steps_in(8)..=Angle::steps_in(12)).contains(&widest));
}

#[test]
fn sentry_fires_bursts_of_three_and_only_at_what_it_sees() {
    let setup = Setup::player_at(100, 300).enemy(Sentry, 500, 300);
    let ticks = firing_ticks(&setup, 20 * SECOND);
    assert_eq!(ticks.iter().map(|tick| tick - ticks[0]).collect::<Vec<_>>(), [0, 9, 18]);
    assert_eq!(firing_ticks(&setup.solid([300, 200, 320, 400]), 20 * SECOND), [0; 0]);
}

#[test]
fn hunter_rounds_a_u_shaped_wall() {
    // The U opens away from the player, so driving straight at the player leads nowhere.
    let setup = Setup::player_at(200, 333).enemy(Hunter, 607, 329).solid([503, 151, 541, 509]);
    let mut game = setup.solid([503, 151, 817, 187]).solid([503, 473, 817, 509]).start();
    let route = game.route_of(&game.enemies()[0]);
    assert!(route.iter().any(|&at| pixels(at).0 > 817));
    wait_until(&mut game, |game| game.ending() == Some(Ending::Destroyed(Death::Bullet)));
    assert!(pixels(game.enemies()[0].tank.at).0 < 503);
}

#[test]
fn hunter_waits_behind_a_crate_and_comes_through_once_it_breaks() {
    let setup = Setup::player_at(100, 300).enemy(Hunter, 600, 100).solid([400, 0, 440, 280]);
    let setup = setup.wall(WallKind::Crate, [400, 280, 440, 320]).solid([400, 320, 440, 660]);
    let mut game = setup.start();
    wait(&mut game, 2 * SECOND);
    assert_eq!(pixels(game.enemies()[0].tank.at), (600, 100));
    hold(&mut game, fire(0), 1);
    hold(&mut game, drive(Direction::Up), 2 * SECOND);
    wait_until(&mut game, |game| pixels(game.enemies()[0].tank.at).0 < 380);
}

#[test]
fn sniper_banks_a_shot_along_the_line_that_it_shows() {
    let mut game =
        Setup::player_at(300, 400).solid([600, 200, 640, 660]).enemy(Sniper, 900, 400).start();
    wait_until(&mut game, |game| game.enemies()[0].warning().is_some());
    let shown = game.enemies()[0].planned_shot().unwrap();
    assert_eq!(game.enemies()[0].target(), Some(game.player().at));
    assert!(!bounces(&wait(&mut game, 6 * SECOND)).is_empty());
    assert!(matches!(&game.players()[0].fate, Some(Fate::Shot(bullet)) if bullet.shot == shown));
}

#[test]
fn sniper_leads_a_player_who_drives_on() {
    let setup = Setup::player_at(30, 100).enemy(Sniper, 640, 500);
    let mut game = setup.start();
    let events = hold(&mut game, drive(Direction::Right), 8 * SECOND);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Fired { .. })).count(), 1);
    assert_eq!(game.ending(), Some(Ending::Destroyed(Death::Bullet)));
    assert_ne!(game.player().velocity, Vec2::ZERO);
}

/// Whether a shot from `player_x` kills an enemy of this `kind` that drives away from 700, 100.
fn shot_kills(kind: EnemyKind, player_x: i32, degrees: i32) -> bool {
    let setup = Setup::player_at(player_x, 100).enemy(kind, 700, 100);
    let mut game = setup.with(|level| level.enemies[0].dir = Axis::Horizontal).start();
    once(&mut game, fire(degrees), 2 * SECOND);
    game.score() > 0
}

#[test]
fn dodger_evades_a_long_straight_shot_that_kills_a_patrol() {
    assert!(shot_kills(Patrol, 400, 0));
    assert!(!shot_kills(Dodger, 400, 0));
}

#[test]
fn dodger_falls_to_close_range_and_to_a_bank_shot() {
    assert!(shot_kills(Dodger, 620, 0));
    assert!(shot_kills(Dodger, 400, -25));
}

#[test]
fn heavy_takes_three_hits() {
    let mut game = Setup::player_at(100, 100).enemy(Heavy, 100, 200).start();
    let healths = [(); 3].map(|()| {
        once(&mut game, fire(90), SECOND / 2);
        (game.enemies()[0].health, game.score())
    });
    assert_eq!(healths, [(2, 0), (1, 0), (0, 100)]);
}

#[test]
fn heavy_shoots_at_crates_with_a_fast_bullet_that_does_not_bounce() {
    let setup = Setup::player_at(100, 300).wall(WallKind::Crate, [200, 0, 240, 660]);
    let bullet = first_bullet(&setup.enemy(Heavy, 700, 300));
    assert_eq!((bullet.shot.speed, bullet.bounces_left), (per_tick(460), 0));
}
