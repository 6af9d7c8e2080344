//! A recorded run plays under the rules that it names, and a new one names the oldest that will do.

use crate::rules::ricochet_setup::*;
use crate::support::Sandbox;
use std::sync::Arc;
use tank_battle::editor::Trail;
use tank_battle::file_manager::format::{
    Problem, Proof, parse_code, parse_level, parse_replay, write_code, write_replay,
};
use tank_battle::game::EnemyKind::{Miner, Mortar, Patrol, Warden};
use tank_battle::game::PropKind::{Ammo, Barrel, Switch};
use tank_battle::game::{Channel, Gate, LevelData, WallKind};
use tank_battle::math::{Rng, Ticks};
use tank_battle::run::{self, Author, Lead, Level, Run, World};
use tank_battle::seat::Players;
use tank_battle::session::{Advance, Pace, Session};
use tank_battle::versus::{Arena, MatchData, PickUpKind, Venue};
use tank_battle::work::finish;

/// One shot to the right strikes the barrel. The enemy is behind the joint of two walls.
const SEAM: &str = "tank-battle level 2
name seam
stars 100 100 100
player 0 100 330 1
barrel 580 330
wall 600 0 620 330
wall 600 330 620 660
enemy 1 640 330 1 100 sentry
";

/// The run in which 0.2.0's solver wins it with that shot, and the code with that proof.
const OLD_WIN: &str = "tank-battle replay 1
rules 1
level TB2-PwAAADwABHNlYW0AAACAFKgKAmRkZAKwCQAU0BSwCZQFFNAUAMgBlAUBAQOACpQFAQAAAGQCBAAABogJlAUAAAAAyuYkvw
by bot
players 1
ticks 82
commands CQAAAAcDARQhAQA94ONJwg
end
";
const OLD_CODE: &str = "TB2-TAAAADwABHNlYW0AAACAFKgKAmRkZAKwCQAU0BSwCZQFFNAUAMgBlAUBAQOACpQFAQAAAGQCBAAABogJlAUAAAABAQABUgAHAwEUIQEAPfkMc+Y";

#[test]
fn an_old_win_through_a_joint_is_still_a_win_and_is_written_again_as_it_was() {
    let replay = parse_replay(OLD_WIN).unwrap();
    let (outcome, end) = replay.verify().unwrap();
    assert!(outcome.won());
    assert_eq!(end.checksum().to_string(), "32155d2d6724d904");
    assert_eq!(replay.record_key().unwrap().to_string(), "68a1ee2308b7fd02");
    assert_eq!(write_replay(&replay), OLD_WIN);

    let shared = parse_code(OLD_CODE).unwrap();
    let (proved, _) = shared.proof.unwrap().verify(&shared.level).unwrap();
    assert_eq!(write_code(&shared.level, Some(&Proof::of(&proved))), OLD_CODE);
}

#[test]
fn the_viewer_the_ghost_a_rivals_pace_and_the_editors_trail_follow_the_old_win() {
    let replay = parse_replay(OLD_WIN).unwrap();
    let (mut session, mut pace) = (Session::replaying(&replay), Pace::against(&replay));
    for _ in 0..replay.recording.ticks().0 {
        session.advance(Advance::Tick);
        pace.follow(session.world());
    }
    assert_eq!((session.world().score(), pace.lead()), (100, Some(Lead::Ahead(Ticks::ZERO))));
    assert_eq!(session.run().replay(Author::Bot).as_ref(), Some(&replay));
    assert_eq!(finish(Trail::of(&replay)).hits.len(), 1);
}

#[test]
fn the_same_commands_lose_a_new_run_which_names_rules_3() {
    let (level, old) = (parse_level(SEAM).unwrap(), parse_replay(OLD_WIN).unwrap());
    let mut run = Run::new(level, Players::One);
    for &commands in &old.recording.commands {
        run.tick(commands);
    }
    let new = run.replay(Author::Bot).unwrap();
    let text = write_replay(&new);
    assert!(text.starts_with("tank-battle replay 2\nrules 3\n"), "{text}");
    assert_eq!((parse_replay(&text).as_ref(), new.record_key()), (Ok(&new), old.record_key()));
    assert_eq!(new.verify().unwrap().0.score, 0);
    assert_ne!(World::of(&new.setup, Players::One).state_hash(), old.start().state_hash());
}

#[test]
fn a_run_of_later_rules_asks_for_a_newer_game() {
    let text = OLD_WIN.replace("rules 1", "rules 4");
    assert_eq!(parse_replay(&text).unwrap_err().problem, Problem::UnknownRules(4));
    let said = Sandbox::new().run_with_input(["verify", "-"], text).failure();
    assert!(said.contains("newer version"), "{said}");
}

/// The rules that a new run names.
fn rules_of(setup: impl Into<run::Setup>, players: Players) -> u32 {
    let mut run = Run::new(setup, players);
    run.give_up();
    let text = write_replay(&run.replay(Author::Bot).unwrap());
    assert!(parse_replay(&text).unwrap().verify().is_ok());
    text.lines().find_map(|line| line.strip_prefix("rules ")).unwrap().parse().unwrap()
}

fn with_walls(second: [i32; 4]) -> Setup {
    Setup::player_at(100, 100).enemy(Patrol, 900, 100).solid([600, 200, 620, 300]).solid(second)
}

const TOUCHING: [i32; 4] = [600, 300, 620, 400];
const OVERLAPPING: [i32; 4] = [600, 299, 620, 400];
const APART: [i32; 4] = [600, 301, 620, 400];

#[test]
fn only_a_level_that_the_mends_can_affect_names_rules_3() {
    let switch = Switch(Channel::ALL[0]);
    let gate = |setup: Setup| setup.wall(WallKind::Gate(Gate::FIRST), [0, 500, 50, 520]);
    for (setup, alone, in_co_op) in [
        (with_walls(APART), 1, 2),
        (with_walls(APART).prop(Barrel, 300, 300), 1, 2),
        (with_walls(OVERLAPPING).prop(Barrel, 300, 300), 1, 2),
        (with_walls(APART).prop(switch, 300, 300), 1, 2),
        (gate(with_walls(APART)), 1, 2),
        (with_walls(TOUCHING), 1, 3),
        (with_walls(TOUCHING).prop(Barrel, 300, 300), 3, 3),
        (with_walls([620, 300, 640, 400]).with(|level| level.mines = 1), 3, 3),
        (with_walls(TOUCHING).enemy(Miner, 900, 500), 3, 3),
        (with_walls(TOUCHING).enemy(Mortar, 900, 500), 3, 3),
        (with_walls(APART).prop(Ammo(1), 300, 300), 3, 3),
        (gate(with_walls(APART).prop(switch, 300, 300)), 3, 3),
    ] {
        let rules = |players| rules_of(Level::from(setup.0.clone()), players);
        assert_eq!([Players::One, Players::Two].map(rules), [alone, in_co_op], "{:?}", setup.0);
    }
    // Its second phase lobs shells.
    let warden = with_walls(TOUCHING).enemy(Warden, 900, 500).0;
    assert_eq!(warden.rules_version(Players::One), tank_battle::game::RulesVersion::Three);
}

#[test]
fn only_a_match_with_blasts_and_a_joint_names_rules_3() {
    let on = |level: LevelData, pick_ups: &[PickUpKind]| {
        let (venue, pick_ups) = (Venue::Level(Arc::new(level)), pick_ups.to_vec());
        rules_of(MatchData { venue, pick_ups, ..MatchData::default() }, Players::Two)
    };
    assert_eq!(on(with_walls(TOUCHING).0, &[PickUpKind::Mines]), 3);
    assert_eq!(on(with_walls(TOUCHING).prop(Barrel, 300, 300).0, &[]), 3);
    assert_eq!(on(with_walls(TOUCHING).0, &[PickUpKind::Laser]), 2);
    assert_eq!(on(with_walls(APART).0, &PickUpKind::ALL), 2);

    assert_eq!(rules_of(MatchData::default(), Players::Two), 2);
    for (seed, players) in (0..12).zip([Players::Two, Players::Four].into_iter().cycle()) {
        let walls = Vec::from_iter(Arena::maze(players, &mut Rng::new(seed)).walls.standing());
        for (one, other) in walls.iter().flat_map(|a| walls.iter().map(|b| (a.rect, b.rect))) {
            assert_eq!(one.grown(1).overlaps(other), one.overlaps(other), "a maze has a joint");
        }
    }
}
