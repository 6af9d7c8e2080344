//! Bullets, lives and the ways that a battle ends.

use super::*;

#[test]
fn a_bullet_removes_the_one_or_two_bricks_that_it_meets() {
    let mut scenario = Scenario::new(&["PP.###", "PP.#.#", "...###"]);
    assert_eq!(scenario.shoot().picture(), ["PP..##", "PP...#", "...###"]);
    assert_eq!(scenario.shoot().picture(), ["PP...#", "PP...#", "...###"]);
}

#[test]
fn a_bullet_flies_over_water_grass_and_ice_and_stops_at_steel() {
    let mut scenario = Scenario::new(&[r#"PP~"_##"#, r#"PP~"_@#"#]);
    assert_eq!(scenario.shoot().shoot().picture(), [r#"PP~"_.#"#, r#"PP~"_@#"#]);
    assert_eq!(scenario.count(|event| event.kind == EventKind::SteelHit), 2);
}

#[test]
fn no_bullet_reaches_through_a_wall_that_the_tank_touches() {
    for stars in 0..3 {
        let mut scenario = Scenario::new(&["PP@bb", "PP@bb"]);
        scenario.battle.players[0].stars = stars;
        assert_eq!(scenario.enemy_fires().shoot().picture(), ["PP@bb", "PP@bb"]);
        assert_eq!(scenario.count(|event| event.kind == EventKind::SteelHit), 2);
    }
}

#[test]
fn a_player_has_one_bullet_in_flight_at_a_time() {
    let mut scenario = Scenario::new(&["PP", "PP"]);
    assert_eq!(scenario.run(FIRE, 60).battle.shots(), 1);
    assert_eq!(scenario.run(FIRE, 20).battle.shots(), 2);
}

#[test]
fn opposing_bullets_cancel_at_every_distance_and_speed() {
    for (gap, stars) in (1..12).flat_map(|gap| [(gap, 0), (gap, 1)]) {
        let row = format!("PP{}bb", ".".repeat(gap));
        let mut scenario = Scenario::new(&[&row, &row]);
        scenario.battle.players[0].stars = stars;
        assert_eq!(scenario.enemy_fires().shoot().run(WAIT, 50).picture(), [row.as_str(); 2]);
        assert_eq!(scenario.count(|event| event.kind == EventKind::BulletsCancelled), 1);
    }
}

#[test]
fn each_kind_takes_its_hits_and_gives_its_points() {
    for (kind, hits, points) in [("bb", 1, 100), ("ff", 1, 200), ("pp", 1, 300), ("aa", 4, 400)] {
        let row = format!("PP{kind}");
        let mut scenario = Scenario::new(&[&row, &row]);
        for _ in 0..hits {
            assert_eq!((scenario.battle.enemies.len(), scenario.battle.score()), (1, 0));
            scenario.shoot();
        }
        assert_eq!((scenario.battle.enemies.len(), scenario.battle.score()), (0, points));
        assert_eq!(scenario.battle.tally(0).0[points as usize / 100 - 1], 1);
    }
}

#[test]
fn an_enemys_bullet_passes_through_other_enemies() {
    let mut scenario = Scenario::new(&["#.ff.bb", "#.ff.bb"]);
    scenario.battle.enemies.reverse();
    assert_eq!(scenario.enemy_fires().run(WAIT, 30).picture(), ["..ff.bb"; 2]);
}

#[test]
fn a_hit_player_loses_a_life_and_its_stars_and_returns_with_a_shield() {
    let mut scenario = Scenario::new(&["PPbb", "PPbb"]);
    scenario.battle.players[0].stars = 2;
    scenario.enemy_fires().run(WAIT, 1);
    assert_eq!(
        (scenario.player().tank, scenario.player().lives, scenario.player().stars),
        (None, 2, 0)
    );
    scenario.run(WAIT, Spawn::TWINKLE.0);
    assert_eq!(scenario.player().tank.unwrap().cell(), Vec2::new(9, 24));
    assert!(!scenario.run(WAIT, 145).player().shield.is_zero());
    assert!(scenario.run(WAIT, 5).player().shield.is_zero());
}

#[test]
fn the_battle_is_lost_with_the_last_life_of_the_last_player() {
    let mut alone = Scenario::new(&["PPbb", "PPbb"]);
    alone.battle.players[0].lives = 1;
    let mut together = Scenario::new(&[""]);
    together.battle = alone.battle.clone();
    together.battle.players.push(Player::new(1, Kit::FRESH));
    assert_eq!(alone.enemy_fires().run(WAIT, 99).battle.ending(), Some(Ending::OutOfLives));
    assert_eq!(together.enemy_fires().run(WAIT, 99).battle.ending(), None);
    assert_eq!(together.player().tank, None);
}

#[test]
fn the_second_player_starts_at_column_15_and_scores_for_itself() {
    let mut scenario = Scenario::at(Vec2::new(15, 20), &["ff", "ff"]);
    scenario.battle.players.push(Player::new(1, Kit::FRESH));
    (0..10).for_each(|_| scenario.battle.tick([WAIT, FIRE], &mut scenario.events));
    assert_eq!(
        (scenario.battle.tally(0).total(), scenario.battle.tally(1)),
        (0, Mix([0, 1, 0, 0]))
    );
}

#[test]
fn anyones_bullet_destroys_the_base_once_the_wall_is_gone() {
    let mut own = Scenario::at(Vec2::new(9, 24), &["PP#", "PP#"]);
    assert_eq!(own.shoot().battle.ending(), None);
    assert_eq!(own.shoot().battle.ending(), Some(Ending::BaseDestroyed));
    let mut enemy = Scenario::at(Vec2::new(16, 23), &["bb", "bb"]);
    assert_eq!(enemy.enemy_fires().run(WAIT, 20).battle.ending(), Some(Ending::BaseDestroyed));
}

#[test]
fn destroying_the_last_enemy_clears_the_stage() {
    let mut scenario = Scenario::new(&["PP.bbff", "PP.bbff"]);
    scenario.battle.reserve.clear();
    assert_eq!(scenario.shoot().battle.ending(), None);
    assert_eq!(scenario.shoot().battle.ending(), Some(Ending::Cleared));
}

#[test]
fn nothing_happens_after_giving_up() {
    let mut scenario = Scenario::new(&["PP", "PP"]);
    let before = scenario.run(Command { give_up: true, ..WAIT }, 1).battle.checksum_values();
    scenario.run(Command { fire: true, ..drive(Right) }, 10);
    assert_eq!(scenario.battle.ending(), Some(Ending::GaveUp));
    assert_eq!((scenario.battle.checksum_values(), scenario.events), (before, vec![]));
}
