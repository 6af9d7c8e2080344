//! What holds in every battle, whatever the map and whatever the players do.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tank_battle::classic::{BASE, Battle, Command, Direction, Ending, Mix, Players, Stage};
use tank_battle::classic::{Tile, Tiles, block, cells_under};
use tank_battle::math::{Rng, Ticks, Vec2};

/// Scattered patches of every tile, also over the base and the spawn points.
fn stages() -> impl Strategy<Value = Stage> {
    let patch = (0..26, 0..26, 1..5, 1..5, prop::sample::select(&Tile::ALL[..]));
    (prop::collection::vec(patch, 0..70), any::<u32>(), 1..=10u8).prop_map(
        |(patches, seed, pressure)| {
            let mut tiles = Tiles::default();
            for (left, top, width, height, tile) in patches {
                for n in 0..width * height {
                    tiles.set(Vec2::new(left + n % width, top + n / width), tile);
                }
            }
            Stage { tiles, seed, pressure, mix: Mix([5; 4]), ..Stage::default() }
        },
    )
}

/// Two players press keys at random, and `check` sees every tick.
fn mash(stage: &Stage, seed: u32, mut check: impl FnMut(&Battle)) -> Battle {
    let (mut battle, mut rng) = (Battle::new(stage, Players::Two), Rng::new(seed));
    let mut commands = [Command::default(); 2];
    while battle.ending().is_none() && battle.ticks() < Ticks(3000) {
        for command in &mut commands {
            if rng.chance(8) {
                command.drive = Direction::ALL.get(rng.below(5) as usize).copied();
            }
            // Firing only upwards spares the base, so that the battle lasts.
            command.fire = command.drive == Some(Direction::Up) && rng.chance(30);
        }
        battle.tick(commands, &mut Vec::new());
        check(&battle);
    }
    battle
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_tank_enters_a_solid_tile_the_base_or_another_tank(stage in stages(), seed: u32) {
        mash(&stage, seed, |battle| {
            let boxes: Vec<_> = battle.tanks().map(|tank| tank.hit_box()).collect();
            for (index, &hull) in boxes.iter().enumerate() {
                for tile in cells_under(hull).map(|cell| battle.tiles().get(cell)) {
                    assert!(matches!(tile, Some(Tile::Empty | Tile::Grass | Tile::Ice)), "{tile:?}");
                }
                assert!(!hull.overlaps(block(BASE)));
                assert!(!boxes[..index].iter().any(|other| other.overlaps(hull)));
            }
        });
    }

    #[test]
    fn every_enemy_is_either_left_or_in_a_tally(stage in stages(), seed: u32) {
        mash(&stage, seed, |battle| {
            assert!(battle.enemies().len() <= 4);
            assert_eq!(battle.enemies_left() + battle.tally(0).total() + battle.tally(1).total(), 20);
        });
    }

    #[test]
    fn the_same_commands_give_the_same_battle(stage in stages(), seed: u32) {
        let run = || mash(&stage, seed, |_| ()).checksum_values();
        assert_eq!(run(), run());
    }

    #[test]
    fn on_no_map_do_enemies_destroy_the_base_within_15_s(stage in stages()) {
        let mut battle = Battle::new(&stage, Players::One);
        (0..750).for_each(|_| battle.tick(Default::default(), &mut Vec::new()));
        assert_ne!(battle.ending(), Some(Ending::BaseDestroyed));
    }
}
