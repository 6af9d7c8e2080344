//! What a level's bullets can earn, and the star scores that the editor suggests.

use crate::rules::campaign::levels;
use crate::rules::ricochet_setup::*;
use crate::support::Sandbox;
use tank_battle::editor::level::suggested_stars;
use tank_battle::file_manager::format::{write_level, write_replay};
use tank_battle::game::EnemyKind::{Heavy, Juggernaut, Mortar, Patrol, Prism};
use tank_battle::game::PropKind::{Ammo, Barrel, Mirror};
use tank_battle::game::{Shortage, Slant, StarScores};
use tank_battle::run::{Author, Level, Run};
use tank_battle::seat::Players;

/// A Prism, which takes 12 hits, in a level of 10 bullets.
fn prism() -> Setup {
    Setup::player_at(100, 100).prop(Mirror(Slant::Falling), 500, 100).enemy(Prism, 500, 400)
}

fn with_bullets(setup: Setup, bullets: u32) -> Setup {
    setup.with(|level| level.player.bullets = bullets)
}

#[test]
fn check_fails_a_boss_that_takes_more_hits_than_there_are_bullets_and_the_level_still_plays() {
    let (sandbox, level) = (Sandbox::new(), Level::from(prism().0));
    let text = write_level(&level);
    sandbox.write("prism.txt", &text);
    let line = 1 + text.lines().position(|line| line.ends_with("prism")).unwrap();
    let checked = sandbox.run(["check", "prism.txt"]);
    let expected =
        format!("prism.txt:{line}: Enemy 1 takes 12 hits, and the level has bullets for 10.");
    assert!(checked.status == Some(1) && checked.out.contains(&expected), "{checked:?}");

    assert_eq!(level.faults(), []);
    let mut run = Run::new(level, Players::One);
    run.give_up();
    sandbox
        .run_with_input(["verify", "-"], write_replay(&run.replay(Author::Bot).unwrap()))
        .success();
}

#[test]
fn boxes_count_for_a_boss_and_blasts_only_if_it_feels_them() {
    let short = |bullets| Some(Shortage::Boss { enemy: 0, hits: 12, bullets });
    assert_eq!(with_bullets(prism(), 12).0.shortage(), None);
    assert_eq!(prism().prop(Ammo(2), 300, 300).0.shortage(), None);
    assert_eq!(prism().prop(Ammo(1), 300, 300).0.shortage(), short(11));
    assert_eq!(prism().with(|level| level.mines = 9).0.shortage(), short(10));
    let juggernaut = Setup::player_at(100, 100).enemy(Juggernaut, 500, 400);
    assert_eq!(with_bullets(juggernaut.with(|level| level.mines = 6), 1).0.shortage(), None);
}

#[test]
fn three_stars_must_be_within_the_best_that_the_bullets_can_earn() {
    let two = Setup::player_at(100, 100).enemy(Patrol, 500, 100).enemy(Patrol, 600, 100);
    let three = two.enemy(Heavy, 700, 100).with(|level| level.enemies[2].score = 250);
    let shortage = |setup: Setup, bullets, stars| {
        with_bullets(setup, bullets).with(|it| it.stars = StarScores([1, 1, stars])).0.shortage()
    };
    assert_eq!(shortage(three.clone(), 3, 250), None);
    assert_eq!(shortage(three.clone(), 3, 251), Some(Shortage::Stars { score: 250 }));
    assert_eq!(shortage(three.clone(), 4, 450), Some(Shortage::Stars { score: 350 }));
    assert_eq!(shortage(three.clone(), 5, 450), None);
    // One blast may hit all three, and a mortar's never run out.
    assert_eq!(shortage(three.clone().prop(Barrel, 600, 160), 2, 450), None);
    assert_eq!(shortage(three.enemy(Mortar, 900, 500), 1, 550), None);
    assert!(levels().iter().all(|level| level.shortage().is_none()));
}

#[test]
fn suggested_scores_differ_wherever_the_enemies_allow() {
    for (scores, expected) in [
        (&[100][..], [100, 100, 100]),
        (&[100, 100], [100, 200, 200]),
        (&[300, 100], [100, 300, 400]),
        (&[300, 0, 100], [100, 300, 400]),
        (&[100, 100, 100], [100, 200, 300]),
        (&[100, 500, 100, 100], [100, 300, 800]),
    ] {
        let add = |setup: Setup, &score: &u32| {
            setup.enemy(Patrol, 500, 100).with(|it| it.enemies.last_mut().unwrap().score = score)
        };
        let level = scores.iter().fold(Setup::player_at(100, 100), add).0;
        assert_eq!(suggested_stars(&level), StarScores(expected), "{scores:?}");
    }
}
