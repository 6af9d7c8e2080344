//! Ricochet's rules of driving, bullets, walls and endings, one setup each.

use crate::rules::ricochet_setup::*;
use tank_battle::game::Direction::{Down, DownRight, Left, Right};
use tank_battle::game::EnemyKind::{Patrol, Sentry};
use tank_battle::game::{
    Cause, Command, Death, Ending, Event, Game, LevelData, Object, Side, StarScores, Step,
    WallKind, limits,
};
use tank_battle::math::{Angle, Vec2};

fn quiet(x: i32, y: i32) -> Setup {
    Setup::player_at(x, y).sealed_enemy()
}

fn player_after(setup: Setup, command: Command, ticks: u32) -> (i32, i32) {
    let mut game = setup.start();
    hold(&mut game, command, ticks);
    pixels(game.player().at)
}

#[test]
fn player_drives_140_pixels_a_second_also_diagonally() {
    assert_eq!(player_after(quiet(100, 100), drive(Right), SECOND), (240, 100));
    assert_eq!(player_after(quiet(100, 100), drive(DownRight), SECOND), (199, 199));
}

#[test]
fn every_kind_of_wall_the_edge_and_other_tanks_stop_a_tank() {
    for kind in WallKind::ALL {
        let setup = quiet(100, 100).wall(kind, [200, 0, 201, 300]);
        assert_eq!(player_after(setup, drive(Right), SECOND), (180, 100), "{kind:?}");
    }
    assert_eq!(player_after(quiet(100, 100), drive(Left), SECOND), (20, 100));
    assert_eq!(
        player_after(quiet(100, 100).enemy(Sentry, 200, 100), drive(Right), SECOND),
        (160, 100)
    );
}

#[test]
fn tank_slides_along_a_wall() {
    let setup = quiet(100, 100).solid([120, 0, 160, 400]);
    assert_eq!(player_after(setup, drive(DownRight), SECOND), (100, 199));
}

#[test]
fn tank_is_eased_round_a_corner_only_if_it_barely_clips_it() {
    let clipping = |depth: i32| quiet(100, 100).solid([140, 0, 180, 80 + depth]);
    let (x, y) = player_after(clipping(12), drive(Right), SECOND);
    assert!(x > 200 && y == 112, "it got to {x}, {y}");
    assert_eq!(player_after(clipping(13), drive(Right), SECOND), (120, 100));
}

#[test]
fn players_bullet_flies_340_pixels_a_second() {
    let mut game = quiet(100, 100).start();
    hold(&mut game, fire(0), 1);
    let start = game.bullets(Side::Player)[0].at;
    wait(&mut game, SECOND);
    assert_eq!(pixels(game.bullets(Side::Player)[0].at - start), (340, 0));
}

#[test]
fn shots_come_no_faster_than_every_300_ms_and_each_costs_a_bullet() {
    let mut game = quiet(100, 100).start();
    let fired = |_: &u32| !hold(&mut game, fire(0), 1).is_empty();
    assert_eq!((0..40).filter(fired).collect::<Vec<_>>(), [0, 15, 30]);
    assert_eq!((game.shots(), game.bullets_left()), (3, 7));
}

#[test]
fn bullet_vanishes_at_the_hit_after_its_last_bounce() {
    for allowed in [0, 2, limits::BOUNCES] {
        let setup = quiet(100, 100).solid([200, 0, 240, 300]).with(|it| it.bounces = allowed);
        let mut game = setup.start();
        let events = once(&mut game, fire(0), 7 * SECOND);
        let wall_then_edge = [(194, 100), (6, 100)].into_iter().cycle();
        assert_eq!(bounces(&events), wall_then_edge.take(allowed.into()).collect::<Vec<_>>());
        assert!(matches!(events.last(), Some(Event::BulletSpent(_))));
        assert_eq!(game.bullets(Side::Player), []);
    }
}

#[test]
fn bullet_leaves_a_wall_at_the_angle_that_it_came() {
    let mut game = quiet(100, 200).solid([0, 300, 600, 340]).start();
    assert_eq!(bounces(&once(&mut game, fire(45), 2 * SECOND)), [(194, 294), (482, 6)]);
}

#[test]
fn bullet_fired_into_a_corner_comes_straight_back() {
    let mut game = quiet(100, 100).start();
    assert_eq!(bounces(&once(&mut game, fire(225), SECOND)), [(6, 6)]);
    let Vec2 { x, y } = game.bullets(Side::Player)[0].velocity;
    assert!(x > 0 && x == y);
}

#[test]
fn seam_between_two_walls_reflects_like_one_wall() {
    let whole = quiet(100, 200).solid([200, 0, 210, 400]);
    let halves = quiet(100, 200).solid([200, 0, 210, 200]).solid([200, 200, 210, 400]);
    for steps in -100..=100 {
        let shot = Command { shot: Some(Angle::new(steps)), ..Command::default() };
        let [a, b] = [&whole, &halves].map(|setup| once(&mut setup.start(), shot, SECOND));
        assert_eq!(a, b);
    }
}

#[test]
fn barrel_that_pokes_through_a_wall_fires_on_its_own_side() {
    let mut game = quiet(100, 100).solid([120, 0, 121, 300]).enemy(Sentry, 141, 100).start();
    assert_eq!(bounces(&once(&mut game, fire(0), 5)), [(114, 100)]);
    assert_eq!(game.score(), 0);
}

#[test]
fn point_blank_shot_hits() {
    let mut game = quiet(100, 100).enemy(Sentry, 140, 100).start();
    hold(&mut game, fire(0), 1);
    assert_eq!(game.score(), 100);
}

#[test]
fn bullet_hits_only_the_first_of_two_enemies() {
    let mut game = quiet(100, 100).enemy(Sentry, 340, 100).enemy(Sentry, 300, 100).start();
    once(&mut game, fire(0), SECOND);
    let alive: Vec<bool> = game.enemies().iter().map(|enemy| enemy.is_alive()).collect();
    assert_eq!(alive, [true, true, false]);
}

#[test]
fn bullets_hurt_only_the_other_side_and_pass_through_each_other() {
    let mut game = quiet(100, 100).solid([200, 0, 240, 300]).start();
    assert_eq!(bounces(&once(&mut game, fire(0), 2 * SECOND)).len(), 2);
    assert_eq!(game.ending(), None);

    let mut game =
        Setup::player_at(100, 100).enemy(Sentry, 600, 100).enemy(Sentry, 900, 100).start();
    wait_until(&mut game, |game| !game.bullets(Side::Enemy).is_empty());
    once(&mut game, fire(0), 5 * SECOND);
    assert_eq!((game.score(), game.ending()), (100, Some(Ending::Destroyed(Death::Bullet))));
}

#[test]
fn one_bullet_breaks_one_crate_and_is_spent() {
    let crates = |setup: Setup, left| setup.wall(WallKind::Crate, [left, 80, left + 40, 120]);
    let mut game = crates(crates(quiet(100, 100), 200), 240).start();
    let events = once(&mut game, fire(0), SECOND);
    assert!(matches!(events[..], [Event::Fired { .. }, Event::CrateBroken(_)]));
    assert_eq!(game.bullets(Side::Player), []);
    hold(&mut game, drive(Right), 2 * SECOND);
    assert_eq!(pixels(game.player().at), (220, 100));
}

#[test]
fn bullet_that_hits_a_tank_spares_the_crate_behind_it() {
    let setup = quiet(100, 100).enemy(Sentry, 140, 122).wall(WallKind::Crate, [124, 60, 160, 102]);
    let events = once(&mut setup.start(), fire(0), 1);
    assert!(
        matches!(events[..], [Event::Fired { .. }, Event::EnemyDestroyed { .. }]),
        "{events:?}"
    );
}

#[test]
fn bullets_fly_over_water() {
    let setup = quiet(100, 100).wall(WallKind::Water, [150, 0, 300, 300]).enemy(Sentry, 400, 100);
    let mut game = setup.start();
    assert_eq!(bounces(&once(&mut game, fire(0), SECOND)), []);
    assert_eq!(game.score(), 100);
}

#[test]
fn run_ends_when_no_enemy_is_left_and_then_stands_still() {
    let mut game = Setup::player_at(100, 100).enemy(Sentry, 200, 100).start();
    once(&mut game, fire(0), SECOND);
    assert_eq!((game.ending(), game.stars().count()), (Some(Ending::Cleared), 3));
    let ended = (game.ticks(), game.checksum_values());
    assert_eq!(hold(&mut game, drive(Down), 5), []);
    assert_eq!((game.ticks(), game.checksum_values()), ended);
}

#[test]
fn run_ends_only_when_the_last_bullet_is_gone() {
    let mut game = quiet(100, 100).with(|level| level.player.bullets = 1).start();
    hold(&mut game, fire(90), SECOND);
    assert_eq!((game.shots(), game.ending()), (1, None));
    wait_until(&mut game, |game| game.bullets(Side::Player).is_empty());
    assert_eq!(game.ending(), Some(Ending::OutOfBullets));
}

#[test]
fn score_decides_the_stars_however_the_run_ends() {
    let setup = quiet(100, 100).enemy(Sentry, 200, 100).enemy(Sentry, 100, 400).with(|level| {
        level.enemies[1].score = 250;
        level.stars = StarScores([100, 250, 251]);
    });
    let give_up = Command { give_up: true, ..Command::default() };
    for (command, ending) in
        [(give_up, Ending::GaveUp), (Command::default(), Ending::Destroyed(Death::Bullet))]
    {
        let mut game = setup.start();
        once(&mut game, fire(0), SECOND);
        hold(&mut game, command, 10 * SECOND);
        assert_eq!((game.ending(), game.score(), game.stars().count()), (Some(ending), 250, 2));
    }
}

#[test]
fn each_step_does_only_its_own_part_of_a_tick() {
    let mut game = quiet(100, 100).enemy(Patrol, 140, 100).start();
    let look = |game: &Game| {
        let (bullet, enemy) = (game.bullets(Side::Player).first(), &game.enemies()[1]);
        let flying = bullet.map(|bullet| bullet.at != game.player().at);
        (flying, enemy.tank.velocity != Vec2::ZERO, enemy.is_alive(), game.score())
    };
    let seen = Step::ALL.map(|step| {
        assert_eq!(game.step(&[fire(0)], &mut Vec::new()), Some(step));
        look(&game)
    });
    let (fired, moved) = ((Some(false), false, true, 0), (Some(false), true, true, 0));
    let (flown, hit) = ((Some(true), true, true, 0), (None, true, false, 0));
    assert_eq!(seen, [fired, moved, flown, flown, flown, flown, hit, (None, true, false, 100)]);
}

#[test]
fn each_fault_names_its_object_and_cause() {
    type Change = fn(&mut LevelData);
    let cases: [(Change, Object, Cause); 10] = [
        (|it| it.enemies.clear(), Object::Level, Cause::NoEnemy),
        (|it| it.player.bullets = 0, Object::Player, Cause::NoBullet),
        (|it| it.bounces = 10, Object::Bounces, Cause::TooManyBounces),
        (|it| it.size.x = 2561, Object::Size, Cause::ArenaSize),
        (|it| it.player.at.x = 19, Object::Player, Cause::OutsideArena),
        (|it| it.enemies[0].at.x -= 1, Object::Enemy(0), Cause::Overlaps(Object::Wall(1))),
        (|it| it.enemies[0].at = it.player.at, Object::Enemy(0), Cause::Overlaps(Object::Player)),
        (|it| it.stars.0[0] = 0, Object::Stars, Cause::FreeStar),
        (|it| it.stars.0[1] = 50, Object::Stars, Cause::StarsOutOfOrder),
        (|it| it.stars.0[2] = 101, Object::Stars, Cause::StarsOutOfReach(100)),
    ];
    for (change, object, cause) in cases {
        let faults = quiet(100, 100).with(change).0.faults();
        assert_eq!(
            faults.iter().map(|it| (it.object, it.cause)).collect::<Vec<_>>(),
            [(object, cause)]
        );
    }
}
