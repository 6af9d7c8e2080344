//! Driving.

use super::*;

#[test]
fn a_player_drives_a_tile_in_120_ms() {
    let mut scenario = Scenario::new(&["PP..", "PP.."]);
    scenario.run(drive(Right), Ticks::from_millis(120).0);
    assert_eq!(scenario.player().tank.unwrap().hit_box(), block(Vec2::new(1, 0)));
}

#[test]
fn one_tile_of_brick_water_or_steel_stops_a_tank() {
    for wall in ["#", "~", "@"] {
        let mut scenario = Scenario::new(&["PP....", &format!("PP..{wall}.")]);
        assert_eq!(scenario.run(drive(Right), 50).picture(), ["..PP..", &format!("..PP{wall}.")]);
    }
}

#[test]
fn tanks_cross_grass_and_ice_and_block_each_other() {
    let mut scenario = Scenario::new(&[r#"PP"_..bb"#, r#"PP"_..bb"#]);
    assert_eq!(scenario.run(drive(Right), 50).picture(), [r#".."_PPbb"#, r#".."_PPbb"#]);
}

#[test]
fn the_edge_and_the_base_stop_a_tank() {
    assert_eq!(Scenario::new(&[".PP", ".PP"]).run(drive(Left), 50).picture(), ["PP.", "PP."]);
    let mut scenario = Scenario::at(Vec2::new(8, 24), &["PP....", "PP...."]);
    assert_eq!(scenario.run(drive(Right), 50).picture(), ["..PP..", "..PP.."]);
}

#[test]
fn a_quarter_turn_snaps_into_a_gap_from_either_side() {
    for ticks in [4, 8] {
        let mut scenario = Scenario::new(&["PP..", "PP..", "@..@", "@..@", "@@@@"]);
        scenario.run(drive(Right), ticks).run(drive(Down), 30);
        assert_eq!(scenario.picture(), ["....", "....", "@PP@", "@PP@", "@@@@"]);
    }
}

#[test]
fn a_turn_never_snaps_into_another_tank() {
    let mut scenario = Scenario::new(&["PP.bb", "PP.bb"]);
    scenario.battle.enemies[0].tank.position.x -= TILE / 4;
    scenario.run(drive(Right), 20).run(drive(Up), 1);
    assert_eq!(scenario.player().tank.unwrap().hit_box(), block(Vec2::ZERO));
}

#[test]
fn a_player_slides_on_over_ice_but_not_over_ground() {
    let mut icy = Scenario::new(&["PP______", "PP______"]);
    assert_eq!(icy.run(drive(Right), 6).run(WAIT, 50).picture(), [".._PP___"; 2]);
    let mut dry = Scenario::new(&["PP...", "PP..."]);
    assert_eq!(dry.run(drive(Right), 6).run(WAIT, 50).picture(), [".PP..", ".PP.."]);
}

#[test]
fn nothing_solid_lies_under_the_base_or_a_spawn_point() {
    for tile in [Tile::Brick, Tile::Water, Tile::Steel] {
        let stage = Stage { tiles: Tiles([[tile; 26]; 26]), ..Stage::default() };
        let tiles = stage.opening_tiles();
        assert!(ENEMY_SPAWNS.iter().chain(&PLAYER_SPAWNS).all(|&at| tiles.has_room(block(at))));
        assert_eq!(Tiles::cells().filter(|&cell| tiles.get(cell) != Some(tile)).count(), 6 * 4);
    }
}

#[test]
fn steel_and_water_seal_a_spawn_point_but_bricks_do_not() {
    let sealed = |rows| {
        Stage { tiles: Scenario::new(rows).battle.tiles, ..Stage::default() }.sealed_spawns()
    };
    assert_eq!(sealed(&["..@", "...", "~.."]), [Vec2::ZERO]);
    assert_eq!(sealed(&["..#", "..#", "~~~"]), []);
}
