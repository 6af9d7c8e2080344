//! The Qt game's own rules, and the steps of a tick of Classic.

use crate::support::Sandbox;
use std::collections::BTreeSet;
use tank_battle::bot::Solver;
use tank_battle::classic::Direction::{Left, Up};
use tank_battle::classic::{
    Battle, Command, Direction, Ending, EnemyKind, Event, EventKind, Mix, Owner, Players,
};
use tank_battle::classic::{PLAYER_SPAWNS, Rules, Stage, Step, TILE, Tile, Turning, block};
use tank_battle::file_manager::format::{parse_replay, write_replay};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::math::{Rng, Ticks, Vec2};
use tank_battle::run::{self, Commands, Level, LevelKind, Recording, Run, Setup, World};
use tank_battle::work::finish;

const WAIT: Command = Command { drive: None, fire: false, give_up: false };

fn stage_of(tile_at: impl Fn(Vec2) -> Tile) -> Stage {
    let mut stage = Stage::default();
    for cell in tank_battle::classic::Tiles::cells() {
        stage.tiles.set(cell, tile_at(cell));
    }
    stage
}

/// Steel across the middle keeps the enemies from the players and the base.
fn divided(ground: Tile) -> Stage {
    stage_of(|cell| if cell.y == 12 { Tile::Steel } else { ground })
}

fn play(battle: &mut Battle, commands: [Command; 2], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| battle.tick(commands, &mut events));
    events
}

fn drive(way: Direction) -> Command {
    Command { drive: Some(way), ..WAIT }
}

/// Two players press keys at random to the end of a run, and `after_tick` sees every tick.
fn mash(setup: Setup, seed: u32, mut after_tick: impl FnMut(Commands, &Run, &[run::Event])) -> Run {
    let (mut run, mut rng, mut held) = (Run::new(setup, Players::Two), Rng::new(seed), [WAIT; 2]);
    while run.world().outcome().is_none() {
        assert!(run.world().ticks() <= Recording::LONGEST, "the run never ends");
        for command in &mut held {
            if rng.chance(8) {
                command.drive = Direction::ALL.get(rng.below(5) as usize).copied();
            }
            command.fire = command.drive == Some(Up);
            command.give_up = run.world().ticks() == Ticks::from_seconds(90);
        }
        let commands =
            Commands::of_each(Players::Two, |seat| run::Command::Classic(held[seat.index()]));
        let events = run.tick(commands);
        after_tick(commands, &run, &events);
    }
    run
}

fn battle_of(run: &Run) -> &Battle {
    let World::Classic(battle) = run.world() else { panic!("it is no stage") };
    battle
}

#[test]
fn four_enemies_are_there_at_once_and_drive_a_tile_in_150_ms() {
    let mut battle = Battle::of_qt(&Stage::default(), Players::One, Turning::Search);
    let columns: Vec<i32> = battle.enemies().iter().map(|enemy| enemy.tank.cell().x).collect();
    assert_eq!((columns, battle.enemies_left()), (vec![0, 12, 24, 0], 20));
    play(&mut battle, [WAIT; 2], Ticks::from_millis(6 * 150).0);
    assert_eq!(battle.enemies()[1].tank.position, block(Vec2::new(12, 6)).center());
}

#[test]
fn enemies_fire_together_on_each_second_and_have_one_bullet_each() {
    let mut battle = Battle::of_qt(&divided(Tile::Empty), Players::One, Turning::Random);
    let mut volleys = Vec::new();
    for _ in 0..1000 {
        let events = play(&mut battle, [WAIT; 2], 1);
        let shots =
            events.iter().filter(|event| matches!(event.kind, EventKind::Fired(..))).count();
        volleys.extend((shots > 0).then_some((battle.ticks().millis(), shots)));
        for enemy in battle.enemies() {
            let own = battle.bullets().iter().filter(|it| it.owner == Owner::Enemy(enemy.number));
            assert!(own.count() <= 1);
        }
    }
    assert_eq!(volleys[0], (1000, 4));
    assert!(
        volleys.len() == 20 && volleys.iter().all(|(millis, _)| millis % 1000 == 0),
        "{volleys:?}"
    );
}

#[test]
fn players_pass_through_each_other_and_do_not_slide_on_ice() {
    let mut battle = Battle::of_qt(&divided(Tile::Ice), Players::Two, Turning::Random);
    play(&mut battle, [drive(Up); 2], 12);
    play(&mut battle, [WAIT, drive(Left)], 8 * 6);
    play(&mut battle, [WAIT; 2], 20);
    let places: Vec<Vec2> = battle.players().iter().map(|it| it.tank.unwrap().position).collect();
    assert_eq!(places, [Vec2::new(9, 22), Vec2::new(7, 22)].map(|cell| block(cell).center()));
}

#[test]
fn there_is_one_kind_of_enemy_no_power_up_no_shield_and_no_wait_for_the_next_tank() {
    let (mut kills, mut deaths) = (0, 0);
    for (seed, stage) in (0..).zip(shipped_campaign(LevelKind::Classic)) {
        mash(Setup::under(stage, Rules::ALL[1 + seed as usize % 2]), seed, |_, run, events| {
            let battle = battle_of(run);
            assert_eq!(battle.enemies().len() as u32, battle.enemies_left().min(4));
            assert!(battle.power_up().is_none() && battle.spawns().is_empty());
            assert!(battle.enemies().iter().all(|it| it.kind == EnemyKind::Basic && !it.carrier));
            assert!(battle.tanks().all(|tank| battle.tiles().has_room(tank.hit_box())));
            assert!(
                battle.tanks().all(|it| it.position.x % TILE == 0 || it.position.y % TILE == 0)
            );
            assert!(battle.players().iter().all(|player| player.shield.is_zero()));
            let is_out = |number| battle.enemies().iter().any(|enemy| enemy.number == number);
            assert!(
                battle
                    .bullets()
                    .iter()
                    .all(|it| !matches!(it.owner, Owner::Enemy(number) if !is_out(number)))
            );
            for event in events.iter().filter_map(|event| event.classic()) {
                kills += u32::from(matches!(event.kind, EventKind::EnemyDestroyed { .. }));
                if let EventKind::PlayerDestroyed(player) = event.kind {
                    let home = (battle.lives(player) > 0).then_some(PLAYER_SPAWNS[player]);
                    assert_eq!(battle.players()[player].tank.map(|tank| tank.cell()), home);
                    deaths += 1;
                }
            }
        });
    }
    assert!(kills > 30 && deaths > 10, "{kills} kills, {deaths} deaths");
}

#[test]
fn a_searching_enemy_goes_round_steel_and_through_bricks_to_the_base() {
    let stage = stage_of(|cell| match cell.y {
        8 if !(5..7).contains(&cell.x) => Tile::Steel,
        16 => Tile::Brick,
        _ => Tile::Empty,
    });
    let ending = |turning| {
        let mut battle = Battle::of_qt(&stage, Players::One, turning);
        play(&mut battle, [WAIT; 2], Ticks::from_seconds(12).0);
        battle.ending()
    };
    assert_eq!(Turning::ALL.map(ending), [None, Some(Ending::BaseDestroyed)]);
}

#[test]
fn only_the_seed_counts_and_without_a_route_the_search_changes_nothing() {
    let after = |stage: Stage, turning| {
        let mut battle = Battle::of_qt(&stage, Players::One, turning);
        play(&mut battle, [WAIT; 2], 1000);
        battle.checksum_values()
    };
    let stage = || divided(Tile::Empty);
    let random = after(stage(), Turning::Random);
    assert_eq!(random, after(stage(), Turning::Search));
    assert_eq!(random, after(Stage { pressure: 10, mix: Mix([5; 4]), ..stage() }, Turning::Random));
    assert_ne!(random, after(Stage { seed: 2, ..stage() }, Turning::Random));
}

#[test]
fn a_run_played_step_by_step_is_the_run_played_tick_by_tick() {
    let mut endings = Vec::new();
    for rules in Rules::ALL {
        // Nothing guards the base, so it falls in the middle of a tick.
        let setup = Setup::under(&Stage { pressure: 10, ..Stage::default() }.into(), rules);
        let mut stepped = Run::new(setup.clone(), Players::Two);
        let run = mash(setup, 1, |commands, run, _| {
            for step in Step::ALL {
                assert_eq!(stepped.world().outcome(), None);
                assert_eq!(stepped.step(commands).0, Some(run::Step::Classic(step)));
            }
            assert_eq!(stepped.world().checksum(), run.world().checksum());
        });
        assert_eq!(stepped.recording(), run.recording());
        endings.push(battle_of(&stepped).ending());
    }
    assert!(endings.contains(&Some(Ending::BaseDestroyed)), "{endings:?}");
}

#[test]
fn each_of_the_rules_and_numbers_of_players_has_a_key_of_its_own() {
    let stage = &shipped_campaign(LevelKind::Classic)[0];
    let of = |players| Rules::ALL.map(|rules| stage.record_key(rules, players).to_string());
    let keys = [of(Players::One), of(Players::Two)].concat();
    assert_eq!(BTreeSet::from_iter(&keys).len(), 6);
    assert_eq!(keys[0], stage.fingerprint().to_string());
    // Saved records go by these.
    assert_eq!(keys[1..3], ["8205bf7b30cfb207", "c6ed07cf8c2eae96"]);
}

#[test]
fn a_replay_names_its_rules_verifies_under_them_and_proves_nothing_under_others() {
    let (stage, sandbox) = (&shipped_campaign(LevelKind::Classic)[0], Sandbox::new());
    for turning in Turning::ALL {
        let run = mash(Setup::under(stage, Rules::Qt(turning)), 1, |_, _, _| ());
        let replay = run.replay(run::Author::Bot).unwrap();
        let (text, line) = (write_replay(&replay), format!("qt {}\n", turning.keyword()));
        assert!(text.starts_with("tank-battle replay 2\nrules 2\n") && text.contains(&line));
        let (outcome, end) = parse_replay(&text).unwrap().verify().unwrap();
        assert_eq!((outcome.rules, end.checksum()), (Rules::Qt(turning), run.world().checksum()));
        assert_eq!(replay.record_key(), Some(stage.record_key(outcome.rules, Players::Two)));
        for other in ["", "qt\n", "qt clever\n", &format!("{line}arcade 3 0 3 0\n")] {
            assert!(parse_replay(&text.replace(&line, other)).is_err(), "{other:?}");
        }
        sandbox.write("run.replay", &text);
        assert!(sandbox.run(["verify", "run.replay"]).out.contains("Boot Camp · Qt rules"));
        let json = sandbox.run(["verify", "run.replay", "--json"]).out;
        assert!(json.contains(&format!("\"qt\":\"{}\"", turning.keyword())), "{json}");
    }
}

#[test]
fn the_solver_wins_under_both() {
    let stage: &Level = &shipped_campaign(LevelKind::Classic)[0];
    for turning in Turning::ALL {
        let mut solver = Solver::under(stage, Rules::Qt(turning));
        assert!(finish(solver.advance(Ticks::from_seconds(3600))), "{turning:?}");
        let (outcome, _) = solver.best().0.verify().unwrap();
        assert_eq!((outcome.rules, outcome.score), (Rules::Qt(turning), 2000));
    }
}

#[test]
fn the_same_keys_end_as_they_always_have() {
    let stage = &shipped_campaign(LevelKind::Classic)[0];
    let checksum = |turning| {
        mash(Setup::under(stage, Rules::Qt(turning)), 1, |_, _, _| ())
            .world()
            .checksum()
            .to_string()
    };
    assert_eq!(Turning::ALL.map(checksum), ["dc93428f4ee6dd76", "3d1f2ea98f4ef39b"]);
}
