//! What holds for every maze and every match, and how the bots stand against each other.
//! The rules one by one are in `src/versus/scenarios.rs`.

use crate::support::rounds::Rounds;
use std::sync::Arc;
use tank_battle::bot::Bot;
use tank_battle::file_manager::format::{parse_replay, write_replay};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game::{self, Direction, PLAYER_BULLET_SPEED, RouteMap, Shot, Tank};
use tank_battle::math::{Angle, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use tank_battle::run::{Author, Command, Commands, LevelKind, Recording, Run, Setup};
use tank_battle::seat::Strength::{Easy, Hard, Normal};
use tank_battle::seat::{Players, Seat};
use tank_battle::versus::{Arena, Ending, Fighter, Match, MatchData, Team};

const SEVERAL: [Players; 3] = [Players::Two, Players::Three, Players::Four];

/// Drives and fires at random.
pub fn flail(rng: &mut Rng) -> game::Command {
    game::Command {
        drive: Direction::ALL.get(rng.below(9) as usize).copied(),
        shot: rng.chance(4).then(|| Angle::new(rng.between(0, Angle::FULL_TURN))),
        mine: false,
        give_up: false,
    }
}

#[test]
fn every_maze_is_connected_and_looks_the_same_from_each_start() {
    for (seed, players) in (0..60).zip(SEVERAL.into_iter().cycle()) {
        let Arena { walls, starts } = Arena::maze(players, &mut Rng::new(seed));
        let ways_to = |at| RouteMap::new(&walls, [], Tank::SIDE, 20 * SUBPIXELS, &[at]);
        let (ways, arena) = (ways_to(starts[0]), walls.arena());
        for (column, row) in (0..8).flat_map(|column| (0..5).map(move |row| (column, row))) {
            let cell = Vec2::new(80 + 160 * column, 66 + 132 * row);
            assert!(ways.distance(cell.to_subpixels()).is_some(), "seed {seed}: {cell:?}");
        }
        // Mirrored so that this start comes to the top left, the walls are the same.
        let seen_from = |start: &Vec2| {
            let mirrored = |rect: Rect| {
                let flip = |is_far: bool, near: i32, far: i32, size: i32| {
                    if is_far { (size - far, size - near) } else { (near, far) }
                };
                (
                    flip(start.x > arena.center().x, rect.left, rect.right, arena.right),
                    flip(start.y > arena.center().y, rect.top, rect.bottom, arena.bottom),
                )
            };
            let mut rects: Vec<_> = walls.standing().map(|wall| mirrored(wall.rect)).collect();
            rects.sort();
            (mirrored(Rect::around(*start, 1)), rects)
        };
        assert_eq!(starts.len(), players.count());
        assert!(
            starts.iter().all(|start| seen_from(start) == seen_from(&starts[0])),
            "seed {seed}"
        );
    }
}

#[test]
fn no_first_shot_in_a_maze_can_kill() {
    for (seed, players) in (100..112).zip(SEVERAL.into_iter().cycle()) {
        let Arena { walls, starts } = Arena::maze(players, &mut Rng::new(seed));
        for (&from, aim) in
            starts.iter().flat_map(|from| (0..Angle::FULL_TURN).map(move |aim| (from, aim)))
        {
            let shot = Shot {
                from,
                aim: Angle::new(aim),
                speed: PLAYER_BULLET_SPEED,
                bounces: Fighter::BOUNCES,
            };
            let path = shot.path(&walls, 3000);
            let mut others = starts.iter().filter(|&&start| start != from);
            let is_hit = |&start| {
                path.distance_to(Rect::around(start, Tank::SIDE / 2 * SUBPIXELS)).is_some()
            };
            assert!(!others.any(is_hit), "seed {seed}, aim {aim}");
        }
    }
}

#[test]
fn mazes_differ_from_round_to_round() {
    for players in SEVERAL {
        let mut rng = Rng::new(1);
        let walls = |_| {
            Arena::maze(players, &mut rng)
                .walls
                .standing()
                .map(|wall| wall.rect)
                .collect::<Vec<_>>()
        };
        let mazes: std::collections::BTreeSet<_> = (0..20).map(walls).collect();
        assert!(mazes.len() >= 16, "{players:?}: {}", mazes.len());
    }
}

#[test]
fn every_round_ends_within_a_minute_and_a_match_that_nobody_plays_ends_too() {
    let arenas = shipped_campaign(LevelKind::Ricochet).iter().map(|level| level.arena());
    for (seed, arena) in (0..).zip([None, None, None].into_iter().chain(arenas)) {
        let (players, mut rng) = (SEVERAL[seed as usize % 3], Rng::new(seed));
        let data = Arc::new(MatchData { seed, rounds: 2, arena, ..MatchData::default() });
        if data.fault(players).is_some() {
            continue;
        }
        let (mut fight, mut round) = (Match::new(&data, players), (1, Ticks::ZERO));
        while fight.ending().is_none() {
            let command = |_| if seed < 2 { game::Command::default() } else { flail(&mut rng) };
            fight.tick(&players.seats().map(command).collect::<Vec<_>>(), &mut Vec::new());
            if fight.round_number() != round.0 {
                round = (fight.round_number(), fight.ticks());
            }
            assert!(fight.ticks() < round.1 + Ticks::from_seconds(61), "seed {seed}");
        }
        assert!(seed > 0 || fight.ending() == Some(Ending::Drawn));
    }
}

#[test]
fn equal_commands_give_equal_matches_and_a_match_is_one_replay() {
    let [a, b] = Team::BOTH;
    for seed in 0..9 {
        let (players, mut rng) = (SEVERAL[seed as usize % 3], Rng::new(seed));
        let setup = Setup::from(MatchData {
            seed,
            rounds: 2,
            teams: (seed % 2 == 0).then_some([a, b, a, b]),
            arena: shipped_campaign(LevelKind::Ricochet)[11].arena().filter(|_| seed > 5),
            ..MatchData::default()
        });
        let [mut one, mut other] = [(); 2].map(|()| Run::new(setup.clone(), players));
        while one.world().outcome().is_none() {
            assert!(one.world().ticks() <= Recording::LONGEST, "the run never ends");
            let commands = Commands::of_each(players, |_| Command::Ricochet(flail(&mut rng)));
            one.tick(commands);
            other.tick(commands);
        }
        assert_eq!(one.world().state_hash(), other.world().state_hash());
        let replay = one.replay(Author::Person("Ann".into())).unwrap();
        let read = parse_replay(&write_replay(&replay)).unwrap();
        assert_eq!(read, replay);
        assert_eq!(read.verify().unwrap().1.state_hash(), one.world().state_hash());
    }
}

#[test]
fn a_stronger_bot_wins_most_rounds() {
    for (stronger, weaker) in [(Hard, Normal), (Normal, Easy)] {
        let rounds = Rounds::with_seats_swapped([stronger, weaker], 60);
        assert!(rounds.wins[0] * 100 >= 60 * 60, "{stronger:?}: {:?}", rounds.wins);
    }
}

#[test]
fn bots_bank_shots_and_use_what_they_pick_up() {
    let setup = Setup::from(MatchData { rounds: 8, ..MatchData::default() });
    let mut bots = Seat::ALL.map(|seat| Bot::new(&setup, seat, Hard).unwrap());
    let (mut run, mut seen) = (Run::new(setup, Players::Four), String::new());
    while run.world().outcome().is_none() {
        assert!(run.world().ticks() <= Recording::LONGEST, "the run never ends");
        let commands =
            Commands::of_each(Players::Four, |seat| bots[seat.index()].command(run.world()));
        seen.extend(run.tick(commands).iter().map(|event| format!("{event:?}")));
    }
    let fight = run.world().versus().unwrap();
    assert!(Seat::ALL.iter().all(|&seat| fight.tally(seat).bank_shots > 0));
    assert!(["PickUpTaken", "LaserStruck", "MineLaid"].iter().all(|event| seen.contains(event)));
}
