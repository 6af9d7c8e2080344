//! The six power-ups.

use super::*;

impl Scenario {
    /// Lays a power-up under the player, who takes it.
    fn take(&mut self, kind: PowerUpKind) -> &mut Self {
        let cell = self.player().tank.unwrap().cell();
        self.battle.power_up = Some(PowerUp { kind, cell, time_left: FOREVER });
        self.run(WAIT, 1)
    }
}

#[test]
fn a_carrier_drops_one_power_up_within_reach_which_goes_after_20_s() {
    let mut scenario = Scenario::at(Vec2::new(0, 21), &[&"~".repeat(26), "PP.aa", "PP.aa"]);
    scenario.battle.enemies[0].carrier = true;
    scenario.shoot().shoot();
    assert_eq!(scenario.count(|event| event.kind == EventKind::PowerUpDropped), 1);
    assert!(scenario.run(WAIT, 900).battle.power_up().unwrap().cell.y > 21);
    assert_eq!(scenario.run(WAIT, 100).battle.power_up(), None);
}

#[test]
fn stars_give_a_faster_bullet_then_two_then_break_steel() {
    let row = format!("PP{}@", ".".repeat(20));
    let mut scenario = Scenario::new(&[&row, &row]);
    let mut volley = |stars: u8| {
        assert_eq!(scenario.run(FIRE, 20).player().stars, stars);
        let flying = (scenario.battle.bullets[0].speed, scenario.battle.bullets.len());
        let steel_stands = scenario.run(WAIT, 99).picture()[0] == row;
        scenario.take(PowerUpKind::Star);
        (flying, steel_stands)
    };
    assert_eq!(volley(0), ((bullet::SLOW, 1), true));
    assert_eq!(volley(1), ((bullet::FAST, 1), true));
    assert_eq!(volley(2), ((bullet::FAST, 2), true));
    assert_eq!(volley(3), ((bullet::FAST, 2), false));
    assert_eq!(scenario.player().stars, 3);
}

#[test]
fn a_helmet_stops_bullets_for_10_s() {
    let mut scenario = Scenario::new(&["PPbb", "PPbb"]);
    scenario.take(PowerUpKind::Helmet).run(WAIT, 490);
    assert_eq!(scenario.enemy_fires().run(WAIT, 10).player().lives, 3);
    assert_eq!(scenario.enemy_fires().run(WAIT, 10).player().lives, 2);
}

#[test]
fn a_clock_holds_enemies_and_their_fire_for_8_s() {
    let mut scenario = Scenario::new(&["PP......bb", "PP......bb"]);
    let held = scenario.unleash(Target::Players).take(PowerUpKind::Clock).picture();
    assert_eq!(scenario.run(WAIT, 395).picture(), held);
    assert_eq!(scenario.count(|event| matches!(event.kind, EventKind::Fired(..))), 0);
    assert_ne!(scenario.run(WAIT, 20).picture(), held);
}

#[test]
fn a_shovel_walls_the_base_in_steel_for_20_s_and_leaves_it_mended() {
    let mut scenario = Scenario::at(Vec2::new(9, 23), &["..#...", "PP...@", "PP#..~"]);
    scenario.battle.fort = FORT.map(|cell| scenario.battle.tiles.get(cell).unwrap());
    scenario.take(PowerUpKind::Shovel);
    assert_eq!(scenario.run(WAIT, 995).picture(), ["..@@@@", "PP@..@", "PP@..@"]);
    assert_eq!(scenario.run(WAIT, 5).picture(), ["..####", "PP#..@", "PP#..~"]);
}

#[test]
fn a_shovel_builds_nothing_on_a_tank() {
    let mut scenario = Scenario::at(Vec2::new(10, 23), &["PP...", "PP...", "....."]);
    assert_eq!(scenario.take(PowerUpKind::Shovel).picture(), ["PP@@@", "PP..@", ".@..@"]);
}

#[test]
fn a_grenade_destroys_every_enemy_on_the_field_and_scores_them() {
    let mut scenario = Scenario::new(&["PP@aa.ff", "PP@aa.ff"]);
    assert_eq!(scenario.take(PowerUpKind::Grenade).picture(), ["PP@....."; 2]);
    assert_eq!(scenario.battle.score(), 500 + 400 + 200);
}

#[test]
fn a_heart_is_one_more_life() {
    assert_eq!(Scenario::new(&["PP", "PP"]).take(PowerUpKind::Life).battle.lives(0), 4);
}

#[test]
fn a_heart_takes_nothing_from_a_player_who_brought_the_most_lives_that_a_file_holds() {
    let mut scenario = Scenario::new(&["PP", "PP"]);
    scenario.battle.players[0].lives = u8::MAX;
    assert_eq!(scenario.take(PowerUpKind::Life).battle.lives(0), u8::MAX);
}
