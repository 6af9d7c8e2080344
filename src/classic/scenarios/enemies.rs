//! How enemies enter, route and fire.

use super::*;

/// An empty stage on which enemies enter but stand still.
fn parade() -> Scenario {
    let mut scenario = Scenario::new(&[""]);
    scenario.battle.next_call = Ticks::ZERO;
    scenario
}

#[test]
fn twenty_enemies_enter_in_turn_and_numbers_4_11_and_18_carry_power_ups() {
    let (mut scenario, mut entered) = (parade(), Vec::new());
    while scenario.run(WAIT, 1).battle.ending().is_none() {
        entered.append(&mut scenario.battle.enemies);
    }
    let columns: Vec<_> = entered.iter().map(|enemy| enemy.tank.cell().x).collect();
    assert_eq!(columns, [0, 12, 24].repeat(7)[..20]);
    let carriers: Vec<_> = (1..).zip(&entered).filter(|(_, e)| e.carrier).map(|(n, _)| n).collect();
    assert_eq!(carriers, [4, 11, 18]);
    let mix = EnemyKind::ALL.map(|kind| entered.iter().filter(|e| e.kind == kind).count() as u8);
    assert_eq!(Mix(mix), Stage::default().mix);
}

#[test]
fn at_most_four_are_out_and_a_spawn_waits_for_a_free_spot() {
    let mut scenario = parade();
    scenario.run(WAIT, 2000);
    assert_eq!((scenario.battle.enemies.len(), scenario.battle.spawns.len()), (3, 1));
    scenario.battle.enemies[0].tank = Tank::new(Vec2::new(0, 2), Down);
    assert_eq!(scenario.run(WAIT, 2000).battle.enemies.len(), 4);
    assert_eq!((scenario.battle.spawns.len(), scenario.battle.enemies_left()), (0, 20));
}

#[test]
fn a_hunter_finds_its_way_round_steel_and_water() {
    let mut scenario = Scenario::new(&[
        "PP@bb..@", //
        "PP@bb..@", "..@@@..@", "..@....@", "..@....@", "..@..~~@", ".......@", ".......@",
        "@@@@@@@@",
    ]);
    scenario.unleash(Target::Players).run(WAIT, 1);
    let route: Vec<_> = scenario.battle.route(&scenario.battle.enemies[0]).collect();
    assert_eq!((route.len(), route.last()), (20, Some(&Vec2::ZERO)));
    assert_eq!(scenario.run(WAIT, 280).player().lives, 2);
}

#[test]
fn an_enemy_shoots_its_way_through_bricks_to_the_base() {
    let mut scenario = Scenario::at(
        Vec2::new(11, 17),
        &["@@@@", "@bb@", "@bb@", "@##@", "@##@", "@##@", "@##@", "@..@", "@..@"],
    );
    assert_eq!(
        scenario.unleash(Target::Base).run(WAIT, 400).battle.ending(),
        Some(Ending::BaseDestroyed)
    );
    assert_eq!(scenario.count(|event| event.kind == EventKind::BrickBroken), 8);
}

#[test]
fn an_enemy_that_cannot_reach_the_base_hunts_the_player() {
    let mut scenario = Scenario::new(&["PP..bb@", "PP..bb@", "@@@@@@@"]);
    assert_eq!(
        scenario.unleash(Target::Base).run(WAIT, 1).battle.enemies[0].target,
        Target::Players
    );
}

#[test]
fn enemies_that_meet_in_a_corridor_part_again() {
    let mut scenario = Scenario::new(&["....bbaa....@", "....bbaa....@", "@@@@@@@@@@@@@"]);
    scenario.battle.enemies[0].tank.facing = Right;
    scenario.unleash(Target::Nothing);
    let gap = |scenario: &Scenario| {
        scenario.battle.enemies[1].tank.cell().x - scenario.battle.enemies[0].tank.cell().x
    };
    assert!((0..250).any(|_| gap(scenario.run(WAIT, 1)) > 4));
}

#[test]
fn a_power_tank_fires_faster_bullets_than_the_others() {
    for (kind, speed) in [("bb", bullet::SLOW), ("aa", bullet::SLOW), ("pp", bullet::FAST)] {
        let row = format!("PP{}{kind}", ".".repeat(20));
        let mut scenario = Scenario::new(&[&row, &row]);
        assert_eq!(scenario.unleash(Target::Players).run(WAIT, 40).battle.bullets[0].speed, speed);
    }
}

#[test]
fn the_higher_the_pressure_the_sooner_enemies_stop_wandering() {
    let first_attack = |pressure| {
        let mut scenario = Scenario::new(&[""]);
        scenario.battle = Battle::new(&Stage { pressure, ..Stage::default() }, Players::One);
        scenario.battle.players[0].shield = FOREVER;
        scenario.battle.tiles.0[20] = [Tile::Steel; 26];
        let attacks = |enemy: &Enemy| enemy.target != Target::Nothing;
        (0..5000).find(|_| scenario.run(WAIT, 1).battle.enemies.iter().any(attacks)).unwrap()
    };
    assert!(first_attack(10) < first_attack(5) && first_attack(5) < first_attack(1));
}
