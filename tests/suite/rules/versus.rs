//! What holds for every maze and every match, and how the bots stand against each other.
//! The rules one by one are in `src/versus/scenarios.rs`.

mod expert;

use crate::support::rounds::Rounds;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use tank_battle::bot::Bot;
use tank_battle::file_manager::format::{parse_replay, write_replay};
use tank_battle::file_manager::{shipped_arenas, shipped_campaign};
use tank_battle::game::{
    self, Direction, PLAYER_BULLET_SPEED, PropKind, RouteMap, Shot, Slant, Tank, Wall,
};
use tank_battle::math::{Angle, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use tank_battle::run::{Author, Command, Commands, Level, LevelKind, Recording, Run, Setup};
use tank_battle::seat::Strength::{Easy, Hard, Normal};
use tank_battle::seat::{Players, Seat};
use tank_battle::versus::{Arena, Ending, Fighter, Match, MatchData, Team, Venue};

const SEVERAL: [Players; 3] = [Players::Two, Players::Three, Players::Four];

/// A plain maze and one with objects, for each of these `seeds`.
fn mazes(seeds: Range<u32>) -> impl Iterator<Item = (u32, Players, Arena)> {
    seeds.zip(SEVERAL.into_iter().cycle()).flat_map(|(seed, players)| {
        [Arena::maze, Arena::maze_with_objects]
            .map(|make| (seed, players, make(players, &mut Rng::new(seed))))
    })
}

pub fn all_arenas() -> Venue {
    Venue::Arenas(shipped_arenas().iter().filter_map(Level::arena).collect())
}

/// The walls and objects of `arena`, mirrored so that `start` comes to the top left.
pub fn seen_from(Arena { walls, .. }: &Arena, start: Vec2) -> impl PartialEq + use<> {
    let (size, middle) = (walls.arena().bottom_right(), walls.arena().center());
    let (flips_x, flips_y) = (start.x > middle.x, start.y > middle.y);
    let mirrored = |at: Vec2| {
        Vec2::new(
            if flips_x { size.x - at.x } else { at.x },
            if flips_y { size.y - at.y } else { at.y },
        )
    };
    let slant = |slant: Slant| if flips_x == flips_y { slant } else { slant.other() };
    let describe = |wall: Wall| {
        let prop = wall.prop.map(|kind| match kind {
            PropKind::Mirror(it) => PropKind::Mirror(slant(it)),
            PropKind::TurningMirror(it) => PropKind::TurningMirror(slant(it)),
            PropKind::Portal(twin) => PropKind::Portal(mirrored(twin.to_subpixels())),
            other => other,
        });
        (mirrored(wall.rect.center()), wall.rect.size(), wall.kind, prop)
    };
    (mirrored(start), BTreeSet::from_iter(walls.standing().map(describe)))
}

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
    for (seed, players, maze) in mazes(0..60) {
        let Arena { walls, starts } = &maze;
        let ways = RouteMap::new(walls, [], Tank::SIDE, 20 * SUBPIXELS, &starts[..1]);
        for (column, row) in (0..8).flat_map(|column| (0..5).map(move |row| (column, row))) {
            let cell = Vec2::new(80 + 160 * column, 66 + 132 * row);
            assert!(ways.distance(cell.to_subpixels()).is_some(), "seed {seed}: {cell:?}");
        }
        assert_eq!(starts.len(), players.count());
        assert!(
            starts.iter().all(|&start| seen_from(&maze, start) == seen_from(&maze, starts[0])),
            "seed {seed}"
        );
    }
}

#[test]
fn no_first_shot_in_a_maze_can_kill() {
    for (seed, _, Arena { walls, starts }) in mazes(100..112) {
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
        let mazes: BTreeSet<_> = (0..20).map(walls).collect();
        assert!(mazes.len() >= 16, "{players:?}: {}", mazes.len());
    }
}

#[test]
fn every_round_ends_within_a_minute_and_a_match_that_nobody_plays_ends_too() {
    let levels =
        shipped_campaign(LevelKind::Ricochet).iter().filter_map(Level::arena).map(Venue::Level);
    let others =
        [Venue::Mazes, Venue::MazesWithObjects, all_arenas()].map(|venue| vec![venue; 3]).concat();
    for (seed, venue) in (0..).zip(others.into_iter().chain(levels)) {
        let (players, mut rng) = (SEVERAL[seed as usize % 3], Rng::new(seed));
        let data = Arc::new(MatchData { seed, rounds: 2, venue, ..MatchData::default() });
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
    let level = Venue::Level(shipped_campaign(LevelKind::Ricochet)[11].arena().unwrap());
    let venues = [Venue::Mazes, level, Venue::MazesWithObjects, all_arenas()];
    for seed in 0..24 {
        let (players, mut rng) = (SEVERAL[seed as usize % 3], Rng::new(seed));
        let setup = Setup::from(MatchData {
            seed,
            rounds: 2,
            teams: (seed % 2 == 0).then_some([a, b, a, b]),
            venue: venues[seed as usize / 3 % 4].clone(),
            handicap: seed >= 12,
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
        let version = if seed < 6 { 2 } else { 3 };
        assert!(write_replay(&replay).starts_with(&format!("tank-battle replay {version}")));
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
