//! The enemies of the last four chapters, and each phase of their bosses.

use crate::rules::campaign::{follow_stored_run, levels};
use crate::rules::ricochet_setup::*;
use tank_battle::game::Direction::Down;
use tank_battle::game::EnemyKind::{
    self, Juggernaut, Miner, Mortar, Phantom, Prism, Rocket, Shield, Warden,
};
use tank_battle::game::PropKind::{Barrel, Mirror, Portal, Switch};
use tank_battle::game::{Cause, Channel, Event, Fate, Game, Side, Slant, TankId, WallKind};
use tank_battle::math::Vec2;

#[test]
fn shield_turns_to_reflect_a_shot_from_the_front_and_falls_to_one_from_the_side() {
    let setup = Setup::player_at(100, 100)
        .enemy(Shield, 500, 260)
        .wall(WallKind::Soft, [200, 125, 220, 140]);
    let mut game = setup.prop(Mirror(Slant::Falling), 500, 100).start();
    wait(&mut game, 5 * SECOND);
    once(&mut game, fire(0), 2 * SECOND);
    assert_eq!(game.score(), 100);

    let mut game = Setup::player_at(500, 500).enemy(Shield, 500, 260).start();
    let events = once(&mut game, fire(270), 40);
    assert!(events.iter().any(|event| matches!(event, Event::BulletBlocked(_))));
    assert!(game.score() == 0 && game.bullets(Side::Player)[0].velocity.y > 0);
}

#[test]
fn miner_lays_mines_and_outlives_them() {
    for seed in 0..10 {
        let setup = Setup::player_at(40, 40)
            .solid([80, 0, 100, 100])
            .solid([0, 80, 80, 100])
            .enemy(Miner, 700, 300);
        let mut game = setup.with(|level| level.enemies[0].seed = seed).start();
        let laid = wait(&mut game, 40 * SECOND)
            .into_iter()
            .filter(|it| matches!(it, Event::MineLaid { .. }))
            .count();
        assert!(laid >= 4 && game.ending().is_none(), "seed {seed}: {laid}, {:?}", game.ending());
    }
}

#[test]
fn miner_lays_no_mine_where_it_could_not_get_away() {
    let pen =
        [[600, 200, 620, 400], [780, 200, 800, 400], [620, 200, 780, 220], [620, 380, 780, 400]];
    let mut game = pen
        .into_iter()
        .fold(Setup::player_at(100, 300), Setup::solid)
        .enemy(Miner, 700, 300)
        .start();
    assert!(!wait(&mut game, 30 * SECOND).iter().any(|it| matches!(it, Event::MineLaid { .. })));
}

#[test]
fn mortar_marks_the_spot_a_second_before_and_hits_only_who_stays_on_it() {
    let mut game =
        Setup::player_at(100, 300).solid([400, 0, 440, 660]).enemy(Mortar, 900, 300).start();
    wait_until(&mut game, |game| !game.shells().is_empty());
    assert_eq!(game.shells()[0].blast.at, game.player().at);
    let mut moved = game.clone();
    wait(&mut game, SECOND);
    assert_eq!(game.ending(), None);
    wait(&mut game, SECOND / 5);
    assert!(matches!(game.players()[0].fate, Some(Fate::Blast(_))));

    wait(&mut moved, SECOND / 2);
    hold(&mut moved, drive(Down), SECOND);
    assert_eq!(moved.ending(), None);
}

#[test]
fn rocket_follows_the_player_and_can_be_shot_down() {
    let setup = Setup::player_at(100, 300).enemy(Rocket, 700, 300);
    let mut game = setup
        .wall(WallKind::Water, [680, 0, 720, 280])
        .wall(WallKind::Water, [680, 320, 720, 660])
        .start();
    wait_until(&mut game, |game| !game.bullets(Side::Enemy).is_empty());
    let mut fleeing = game.clone();
    hold(&mut fleeing, drive(Down), SECOND);
    wait(&mut fleeing, 4 * SECOND);
    assert!(matches!(&fleeing.players()[0].fate, Some(Fate::Shot(bullet)) if bullet.is_rocket));

    assert!(
        once(&mut game, fire(0), 70).iter().any(|event| matches!(event, Event::Intercepted(_)))
    );
}

/// What `boss` fires in each phase of the stored run of its level, and how many at once.
fn attacks_by_phase(boss: EnemyKind) -> Vec<(&'static str, usize)> {
    let index = levels().iter().position(|level| level.enemies[0].kind == boss).unwrap();
    let (mut attacks, full) = (Vec::new(), boss.health());
    follow_stored_run(index, |game, _| {
        let health = game.enemies()[0].health;
        if health > 0 && usize::from((full - health) * 3 / full) == attacks.len() {
            attacks.extend(next_attack(game));
        }
    });
    attacks
}

/// What the first enemy fires next at a player who stands still, and how many at once.
fn next_attack(game: &Game) -> Option<(&'static str, usize)> {
    let mut game = game.clone();
    for _ in 0..5 * SECOND {
        let events = wait(&mut game, 1);
        let fired = events
            .iter()
            .filter(|it| matches!(it, Event::Fired { by: TankId::Enemy(0), .. }))
            .count();
        match fired {
            0 => {}
            _ if game.shells().iter().any(|shell| shell.left.0 >= SECOND) => {
                return Some(("shell", fired));
            }
            _ if game.bullets(Side::Enemy).last().is_some_and(|it| it.is_rocket) => {
                return Some(("rocket", fired));
            }
            _ => return Some(("bullet", fired)),
        }
    }
    None
}

#[test]
fn each_boss_has_another_attack_in_each_phase() {
    assert_eq!(attacks_by_phase(Juggernaut), [("bullet", 1), ("bullet", 3), ("shell", 1)]);
    assert_eq!(attacks_by_phase(Prism), [("bullet", 1), ("bullet", 3), ("bullet", 5)]);
    assert_eq!(attacks_by_phase(Warden), [("bullet", 1), ("shell", 1), ("bullet", 3)]);
    assert_eq!(attacks_by_phase(Phantom), [("bullet", 1), ("bullet", 3), ("rocket", 1)]);
}

/// The boss cannot move, and the player can hit it straight to the right.
fn lair(boss: EnemyKind) -> Setup {
    let water =
        [[530, 230, 670, 250], [530, 350, 670, 370], [530, 250, 550, 350], [650, 250, 670, 350]];
    let setup = Setup::player_at(400, 300).enemy(boss, 600, 300);
    water.into_iter().fold(setup, |setup, sides| setup.wall(WallKind::Water, sides))
}

/// The hits that the boss has taken after each of the shots at these `angles`.
fn hits_after<const N: usize>(setup: Setup, angles: [i32; N]) -> [u8; N] {
    let mut game = setup.start();
    angles.map(|degrees| {
        once(&mut game, fire(degrees), 40);
        game.enemies()[0].kind.health() - game.enemies()[0].health
    })
}

#[test]
fn each_boss_shrugs_off_a_plain_shot_and_feels_its_chapters_idea() {
    assert_eq!(
        hits_after(lair(Juggernaut).prop(Barrel, 505, 360).with(|level| level.mines = 5), [0, 30]),
        [0, 1]
    );
    let mirrors = lair(Prism)
        .prop(Mirror(Slant::Falling), 460, 300)
        .with(|level| level.player.at = Vec2::new(460, 200));
    assert_eq!(hits_after(mirrors, [30, 90]), [0, 1]);
    assert_eq!(
        hits_after(lair(Phantom).prop(Portal(Vec2::new(600, 190)), 400, 400), [0, 90]),
        [0, 1]
    );
    let switches = (0..3).fold(lair(Warden), |setup, n| {
        setup.prop(Switch(Channel::ALL[n]), 400 - 100 * n as i32, 400)
    });
    assert_eq!(hits_after(switches, [90, 0, 0]), [0, 1, 1]);
}

#[test]
fn boss_without_the_means_to_beat_it_is_a_fault() {
    for boss in [Juggernaut, Prism, Warden, Phantom] {
        assert!(
            matches!(lair(boss).with(|level| level.mines = 5).0.faults()[..], [fault] if matches!(fault.cause, Cause::Unbeatable(_))),
            "{boss:?}"
        );
    }
}
