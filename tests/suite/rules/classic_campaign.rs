//! The 35 stages: each is its own, each has to be defended, and they get harder.

use std::collections::{HashMap, HashSet};
use tank_battle::bot;
use tank_battle::classic::{Battle, Ending, Players, Stage, Tile};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::math::{Ticks, Vec2};
use tank_battle::run::{Level, LevelKind};
use tank_battle::work::finish;

fn stages() -> impl Iterator<Item = &'static Stage> {
    shipped_campaign(LevelKind::Classic).iter().map(|level| match level {
        Level::Classic(stage) => &**stage,
        Level::Ricochet(_) => panic!("a level among the stages"),
    })
}

/// A battle in which steel keeps the player out of harm's way.
fn undefended(stage: &Stage) -> Battle {
    let mut stage = stage.clone();
    for (x, y) in [(8, 25), (8, 24), (9, 23), (10, 23), (11, 24), (11, 25)] {
        stage.tiles.set(Vec2::new(x, y), Tile::Steel);
    }
    Battle::new(&stage, Players::One)
}

#[test]
fn all_35_stages_have_their_own_names_map_and_mix_and_no_sealed_spawn() {
    assert_eq!(stages().map(|stage| &stage.texts.name).collect::<HashSet<_>>().len(), 35);
    assert_eq!(stages().map(|stage| &stage.texts.name_zh).collect::<HashSet<_>>().len(), 35);
    assert_eq!(stages().map(|stage| &stage.tiles).collect::<HashSet<_>>().len(), 35);
    assert_eq!(stages().map(|stage| stage.mix).collect::<HashSet<_>>().len(), 35);
    for stage in stages() {
        assert_eq!(stage.sealed_spawns(), [], "{}", stage.texts.name);
    }
}

#[test]
fn enemies_destroy_an_undefended_base_on_every_stage_but_not_within_15_s() {
    for stage in stages() {
        let mut battle = undefended(stage);
        (0..Ticks::from_millis(120_000).0)
            .for_each(|_| battle.tick(Default::default(), &mut Vec::new()));
        assert_eq!(battle.ending(), Some(Ending::BaseDestroyed), "{}", stage.texts.name);
        assert!(battle.ticks() > Ticks::from_millis(15_000), "{}", stage.texts.name);
    }
}

#[test]
fn no_enemy_stays_on_one_block_for_10_s() {
    for stage in stages() {
        // With the base in steel too, the enemies crowd and roam for the whole two minutes.
        let mut stage = stage.clone();
        tank_battle::classic::FORT.into_iter().for_each(|cell| stage.tiles.set(cell, Tile::Steel));
        let (mut battle, mut arrivals) = (undefended(&stage), HashMap::new());
        for tick in 0..Ticks::from_millis(120_000).0 {
            battle.tick(Default::default(), &mut Vec::new());
            for enemy in battle.enemies() {
                let (cell, since) =
                    arrivals.entry(enemy.number).or_insert((enemy.tank.cell(), tick));
                if *cell != enemy.tank.cell() {
                    (*cell, *since) = (enemy.tank.cell(), tick);
                }
                assert!(
                    Ticks(tick - *since) < Ticks::from_millis(10_000),
                    "{}: {enemy:?}",
                    stage.texts.name
                );
            }
        }
    }
}

#[test]
fn the_human_like_bot_wins_stage_1_nine_times_in_ten_and_later_stages_less_often() {
    let campaign = shipped_campaign(LevelKind::Classic);
    let wins = |level, runs| finish(bot::estimate(level, runs)).wins;
    assert!(wins(&campaign[0], 30) >= 27);
    let parts: Vec<u32> = campaign
        .chunks(12)
        .map(|part| part[..11].iter().map(|stage| wins(stage, 5)).sum())
        .collect();
    assert!(parts.is_sorted_by(|earlier, later| earlier > later), "{parts:?}");
}
