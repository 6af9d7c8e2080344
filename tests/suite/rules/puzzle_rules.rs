//! A scenario for each rule that came with the puzzles.

use crate::rules::ricochet_setup::*;
use crate::support::pages_driver::level_of;
use tank_battle::file_manager::Record;
use tank_battle::file_manager::format::{parse_code, write_code, write_level};
use tank_battle::game::Direction::{Down, Right, Up};
use tank_battle::game::EnemyKind::{Heavy, Runner, Target};
use tank_battle::game::PropKind::{Ammo, Barrel, Plate, Switch, TurningMirror};
use tank_battle::game::{Cause, Channel, Ending, Event, Game, Gate, Side, Slant, WallKind};
use tank_battle::math::SUBPIXELS;
use tank_battle::run::{Command, Level, Run};
use tank_battle::seat::Players;
use tank_battle::versus::Arena;

const CHANNEL: Channel = Channel::ALL[0];
const GATE: WallKind = WallKind::Gate(Gate::FIRST);

fn alive(game: &Game) -> Vec<bool> {
    game.enemies().iter().map(|enemy| enemy.is_alive()).collect()
}

fn gate_is_shut(game: &Game) -> bool {
    game.walls().gates().all(|(gate, _)| game.walls().is_standing(gate.id))
}

fn turns(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::MirrorTurned(_))).count()
}

#[test]
fn a_target_stands_and_a_runner_drives_to_and_fro_and_neither_fires() {
    let mut game =
        Setup::player_at(100, 300).enemy(Target, 300, 300).enemy(Runner, 500, 300).start();
    assert_eq!(wait(&mut game, 2 * SECOND), []);
    assert_eq!(
        game.enemies().iter().map(|it| pixels(it.tank.at)).collect::<Vec<_>>(),
        [(300, 300), (500, 460)]
    );
    assert_eq!(wait(&mut game, 5 * SECOND), []);
    assert_eq!(game.enemies()[1].tank.heading, Up);
    assert_eq!(wait(&mut game, 60 * SECOND), []);
}

#[test]
fn a_piercing_bullet_flies_on_through_what_it_destroys_and_is_not_wasted() {
    // Two of them stand side by side, and the last is met after a bounce.
    let row = [300, 340, 900, 30]
        .into_iter()
        .fold(Setup::player_at(100, 300), |it, x| it.enemy(Target, x, 300));
    for (pierce, expected) in [(false, [false, true, true, true]), (true, [false; 4])] {
        let mut game = row.clone().sealed_enemy().with(|level| level.pierce = pierce).start();
        once(&mut game, fire(0), 15 * SECOND);
        assert_eq!((&alive(&game)[..4], game.wasted_shots()), (&expected[..], 0));
    }
}

#[test]
fn a_piercing_bullet_stops_in_a_tank_that_lives_and_can_go_on_to_a_switch() {
    let setup = Setup::player_at(100, 300).with(|level| level.pierce = true);
    let setup = setup.enemy(Heavy, 160, 300).prop(Switch(CHANNEL), 500, 300).sealed_enemy();
    let mut game = setup.solid([140, 260, 180, 280]).solid([140, 320, 180, 340]).start();
    for _ in 0..2 {
        once(&mut game, fire(0), 15);
        assert!(game.bullets(Side::Player).is_empty());
    }
    once(&mut game, fire(0), 2 * SECOND);
    assert!(!alive(&game)[0] && game.walls().is_flipped(CHANNEL));
}

#[test]
fn one_piercing_bullet_is_not_too_few_for_many_enemies() {
    let pair = Setup::player_at(100, 300).enemy(Target, 300, 300).enemy(Target, 400, 300);
    let pair = pair.with(|level| level.player.bullets = 1);
    assert!(pair.0.shortage().is_some());
    assert_eq!(pair.with(|level| level.pierce = true).0.shortage(), None);
}

#[test]
fn a_turning_mirror_sends_bullets_each_way_by_turns_wherever_they_strike_it() {
    for y in [280, 300, 320] {
        let setup = Setup::player_at(100, y).prop(TurningMirror(Slant::Rising), 600, 300);
        let mut game = setup.sealed_enemy().with(|level| level.bounces = 1).start();
        for end in [6, 654, 6] {
            let events = once(&mut game, fire(0), 4 * SECOND);
            let spent =
                |event: &Event| matches!(*event, Event::BulletSpent(at) if pixels(at).1 == end);
            assert!(events.iter().any(spent), "{y}: {events:?}");
            assert_eq!((bounces(&events).len(), turns(&events)), (1, 1));
        }
    }
}

#[test]
fn a_bullet_that_comes_back_to_a_turning_mirror_finds_it_turned() {
    let setup = Setup::player_at(100, 300).prop(TurningMirror(Slant::Rising), 600, 300);
    let mut game = setup.enemy(Target, 900, 300).with(|level| level.bounces = 3).start();
    once(&mut game, fire(0), 5 * SECOND);
    assert_eq!(game.ending(), Some(Ending::Cleared));
}

#[test]
fn a_bullet_with_no_bounce_left_does_not_turn_a_mirror() {
    let setup = Setup::player_at(100, 300).prop(TurningMirror(Slant::Rising), 600, 300);
    let mut game = setup.sealed_enemy().with(|level| level.bounces = 0).start();
    assert_eq!(turns(&once(&mut game, fire(0), 3 * SECOND)), 0);
}

#[test]
fn a_plate_stops_nothing_and_flips_its_gate_only_while_a_tank_is_on_it() {
    let setup = Setup::player_at(100, 300).prop(Plate(CHANNEL), 200, 300).enemy(Target, 400, 300);
    let mut game = setup.wall(GATE, [600, 0, 620, 100]).sealed_enemy().start();
    once(&mut game, fire(0), SECOND);
    assert!(!alive(&game)[0] && gate_is_shut(&game));
    let mut open_from = Vec::new();
    for _ in 0..2 * SECOND {
        hold(&mut game, drive(Right), 1);
        open_from.extend((!gate_is_shut(&game)).then(|| pixels(game.player().at).0));
    }
    assert_eq!((open_from[0], open_from[open_from.len() - 1]), (162, 240));
}

#[test]
fn a_tank_that_starts_on_a_plate_holds_its_gate_open_until_it_is_destroyed() {
    let setup = Setup::player_at(100, 300).prop(Plate(CHANNEL), 400, 300).enemy(Target, 400, 300);
    let mut game = setup.clone().wall(GATE, [600, 0, 620, 100]).sealed_enemy().start();
    assert!(!gate_is_shut(&game));
    assert_eq!(wait(&mut game, SECOND), []);
    once(&mut game, fire(0), SECOND);
    assert!(gate_is_shut(&game));
    // Nothing else may stand on one.
    assert!(matches!(setup.prop(Barrel, 400, 335).0.faults()[0].cause, Cause::Overlaps(_)));
}

#[test]
fn a_plate_undoes_a_switch_and_a_second_plate_adds_nothing() {
    let setup =
        Setup::player_at(100, 300).prop(Switch(CHANNEL), 100, 100).wall(GATE, [600, 0, 620, 100]);
    let setup = setup.prop(Plate(CHANNEL), 100, 300).prop(Plate(CHANNEL), 400, 300);
    let mut game = setup.enemy(Target, 400, 300).sealed_enemy().start();
    assert!(!gate_is_shut(&game));
    once(&mut game, fire(270), SECOND);
    assert!(gate_is_shut(&game));
    once(&mut game, fire(0), SECOND);
    assert!(gate_is_shut(&game));
    hold(&mut game, drive(Down), SECOND);
    assert!(!gate_is_shut(&game));
}

#[test]
fn a_run_without_bullets_waits_for_a_runner_to_open_the_way_to_a_box_but_not_for_ever() {
    let setup = Setup::player_at(100, 300).wall(GATE, [300, 0, 320, 660]).prop(Ammo(1), 400, 300);
    let setup =
        setup.enemy(Runner, 800, 100).with(|level| (level.player.bullets, level.bounces) = (1, 0));
    let mut game = setup.clone().prop(Plate(CHANNEL), 800, 620).start();
    once(&mut game, fire(180), 100 * SECOND);
    assert_eq!(game.ending(), None);
    let mut game = setup.prop(Plate(CHANNEL), 1000, 620).start();
    once(&mut game, fire(180), 100 * SECOND);
    assert_eq!(game.ending(), Some(Ending::OutOfBullets));
}

#[test]
fn in_a_puzzle_fewer_shots_beat_a_record_and_less_time_does_not() {
    for is_puzzle in [false, true] {
        let setup =
            Setup::player_at(100, 300).enemy(Target, 300, 300).with(|it| it.is_puzzle = is_puzzle);
        let record = |delay: usize, shots: &[i32]| {
            let mut run = Run::new(Level::from(setup.0.clone()), Players::One);
            let spells =
                shots.iter().flat_map(|&aim| [vec![Default::default(); delay], vec![fire(aim)]]);
            for command in spells.flatten().chain([Default::default(); 50]) {
                run.tick(Command::Ricochet(command));
            }
            Record::from(&run.world().outcome().unwrap())
        };
        assert_eq!(record(20, &[0]).beats(Some(&record(90, &[0]))), !is_puzzle);
        assert!(record(90, &[0]).beats(Some(&record(20, &[90, 0]))));
    }
}

#[test]
fn each_addition_takes_version_3_is_in_the_fingerprint_and_survives_a_code() {
    let additions = [
        "puzzle",
        "pierce",
        "aim-line 0",
        "aim-line 200",
        "plate 600 100 1",
        "plate 600 100 2",
        "mirror 600 100 rising turning",
        "mirror 600 100 falling turning",
        "enemy 0 600 100 1 100 target",
        "enemy 0 600 100 1 100 runner",
    ];
    let level = |line| {
        level_of(&format!(
            "name A\nstars 100 100 100\nplayer 0 99 99 1\nenemy 0 300 99 1 100\n{line}"
        ))
    };
    let earlier = [("", 1), ("mirror 600 100 rising", 2)];
    let mut fingerprints = std::collections::BTreeSet::new();
    for (line, version) in additions.map(|line| (line, 3)).into_iter().chain(earlier) {
        let (level, text) = (level(line), write_level(&level(line)));
        assert!(
            text.starts_with(&format!("tank-battle level {version}\n")) && text.contains(line),
            "{text}"
        );
        assert!(fingerprints.insert(level.fingerprint()), "{line}");
        assert_eq!(parse_code(&write_code(&level, None)).unwrap().level, level);
    }
}

#[test]
fn a_match_starts_nobody_behind_a_gate_that_only_the_levels_enemy_held_open() {
    let level = level_of(
        "name Held\nstars 100 100 100\nwall 1100 0 1120 660 gate 1\nplate 300 100 1
player 0 100 330 3\nenemy 0 300 100 1 100 target",
    );
    let arena = Arena::of_level(&level.arena().unwrap(), Players::Two).unwrap();
    assert!(arena.starts.iter().all(|start| start.x < 1100 * SUBPIXELS), "{:?}", arena.starts);
}
