//! The arenas that are made for Versus, the objects in mazes, and the handicap.

use super::versus::{all_arenas, seen_from};
use crate::support::pages_driver::{DUEL, code_of, level_of};
use crate::support::rounds::Rounds;
use std::collections::BTreeSet;
use std::sync::Arc;
use tank_battle::bot::Bot;
use tank_battle::file_manager::format::{Problem, parse_setup};
use tank_battle::file_manager::shipped_arenas;
use tank_battle::game::{self, RouteMap, Tank, WallKind};
use tank_battle::math::{Rng, SUBPIXELS, Ticks, Vec2};
use tank_battle::run::{Commands, Run, Setup};
use tank_battle::seat::Strength::{Easy, Hard, Normal};
use tank_battle::seat::{Players, Seat, Strength};
use tank_battle::versus::{Arena, Fault, Match, MatchData, Phase, Team, Venue};

/// Lets `bots` play `data`, and gives the match as each round began.
fn beginnings(data: MatchData, bots: &[Strength]) -> Vec<Match> {
    let (setup, players) = (Setup::from(data), Players::ALL[bots.len() - 1]);
    let bot = |seat: Seat| Bot::new(&setup, seat, bots[seat.index()]).unwrap();
    let mut bots = Vec::from_iter(players.seats().map(bot));
    let (mut run, mut all) = (Run::new(setup, players), Vec::new());
    while let Some(fight) = run.world().versus().filter(|fight| fight.ending().is_none()) {
        if fight.round_number() as usize > all.len() {
            assert_eq!(fight.round().phase(), Phase::Ready);
            all.push(fight.clone());
        }
        run.tick(Commands::of_each(players, |seat| bots[seat.index()].command(run.world())));
    }
    all
}

#[test]
fn each_of_eight_arenas_looks_the_same_from_every_start_and_no_start_sees_another() {
    assert_eq!(shipped_arenas().len(), Venue::MOST_ARENAS);
    for level in all_arenas().levels() {
        let (name, arena) = (&level.texts.name, Arena::made_as(level).unwrap());
        let (walls, first) = (&arena.walls, arena.starts[0]);
        let ways = RouteMap::new(walls, [], Tank::SIDE, 20 * SUBPIXELS, &[first]);
        // The arena closes in on its middle, so tanks must be able to get there.
        let is_central = |at: Vec2| (at - walls.arena().center()).length() < 70 * SUBPIXELS;
        assert!(ways.places().any(|(at, _)| is_central(at)), "{name}");
        for &start in &arena.starts[1..] {
            assert!(seen_from(&arena, start) == seen_from(&arena, first), "{name}");
            assert!(ways.distance(start).is_some(), "{name}");
            let stops_bullets = walls.standing().filter(|wall| wall.kind != WallKind::Water);
            let mut rects = stops_bullets.map(|wall| wall.rect);
            assert!(rects.any(|rect| rect.entry(first, start - first).is_some()), "{name}");
        }
    }
}

#[test]
fn bots_win_about_as_often_from_every_start_of_every_arena() {
    for level in all_arenas().levels() {
        let venue = Venue::Arenas(vec![Arc::clone(level)]);
        for players in 2..=4 {
            let wins = Rounds::play(&venue, &vec![Normal; players], 480 / players as u32).by_start;
            // Of an even share, in percent. Some rounds are drawn.
            let share = |&(won, begun): &(u32, u32)| 100 * won * players as u32 / begun;
            let is_fair =
                wins.len() == 4 && wins.values().all(|it| (50..=140).contains(&share(it)));
            assert!(is_fair, "{}, {players}: {wins:?}", level.texts.name);
        }
    }
}

#[test]
fn arenas_come_in_turn_from_the_one_that_the_seed_picks() {
    let data = MatchData { seed: 6, rounds: 9, venue: all_arenas(), ..MatchData::default() };
    let rounds = beginnings(data, &[Hard, Easy]);
    assert!(rounds.len() >= 9);
    for (fight, level) in rounds.iter().zip(all_arenas().levels().iter().cycle().skip(6)) {
        assert_eq!(fight.level(), Some(level));
        let (round, walls) = (fight.round(), Arena::made_as(level).unwrap().walls);
        assert!(round.walls().standing().map(|it| it.rect).eq(walls.standing().map(|it| it.rect)));
        let [one, other] = [0, 1].map(|index| round.fighters()[index].tank.at);
        assert_eq!(one + other, walls.arena().bottom_right(), "two start opposite each other");
    }
}

#[test]
fn an_arena_needs_four_starts_and_a_match_has_one_kind_of_venue() {
    let venue = Venue::Arenas(vec![level_of(DUEL).arena().unwrap()]);
    assert_eq!(
        MatchData { venue, ..MatchData::default() }.fault(Players::Two),
        Some(Fault::Cramped)
    );
    let arena = format!("arena {}\n", code_of(DUEL));
    let problem = |lines: String| parse_setup(&format!("match 1 1\n{lines}")).unwrap_err().problem;
    assert_eq!(problem(format!("{arena}maze-objects")), Problem::RunDamaged);
    assert_eq!(problem(arena.repeat(9)), Problem::Repeated("arena"));
}

#[test]
fn a_maze_has_two_kinds_of_object_and_every_kind_comes() {
    for players in [Players::Two, Players::Four] {
        let (mut rng, mut all) = (Rng::new(1), BTreeSet::new());
        for _ in 0..20 {
            let walls = Arena::maze_with_objects(players, &mut rng).walls;
            let props = Vec::from_iter(walls.standing().filter_map(|wall| wall.prop));
            let kinds = BTreeSet::from_iter(props.iter().map(|prop| prop.numbers()[0]));
            assert_eq!((kinds.len(), props.len()), (2, 2 * players.count()));
            let has_a_switch = props.iter().any(|prop| prop.channel().is_some());
            assert_eq!(walls.gates().next().is_some(), has_a_switch);
            all.extend(kinds);
        }
        assert_eq!(all.len(), 4);
    }
}

#[test]
fn a_handicap_gives_a_shield_to_each_tank_whose_side_is_behind_and_to_no_other() {
    let [a, b] = Team::BOTH;
    for (handicap, teams) in [(true, None), (true, Some([a, b, b, a])), (false, None)] {
        let data = MatchData { handicap, teams, ..MatchData::default() };
        let mut shields = 0;
        for fight in beginnings(data, &[Hard, Normal, Easy]) {
            let most = fight.players().seats().map(|seat| fight.wins(seat)).max().unwrap();
            for fighter in fight.round().fighters() {
                assert_eq!(fighter.has_shield, handicap && fight.wins(fighter.seat) < most);
                shields += u32::from(fighter.has_shield);
            }
        }
        assert_eq!(shields > 0, handicap);
    }
}

#[test]
fn a_bot_shoots_the_barrel_beside_an_opponent_that_no_bullet_reaches() {
    let level = level_of(
        "name Keg\nstars 100 100 100\nwall 1100 0 1120 100 soft\nwall 1100 100 1280 120 soft
barrel 1180 142\nplayer 0 1180 60 1\nenemy 0 1180 500 1 100 target
enemy 0 1180 560 1 100 target\nenemy 0 1180 620 1 100 target",
    );
    let venue = Venue::Arenas(vec![level.arena().unwrap()]);
    let is_penned = |fight: &Match| fight.round().fighters()[1].tank.at.y < 100 * SUBPIXELS;
    let data = |seed| MatchData {
        seed,
        venue: venue.clone(),
        pick_ups: Vec::new(),
        ..MatchData::default()
    };
    let data =
        (0..99).map(data).find(|it| is_penned(&Match::new(&Arc::new(it.clone()), Players::Two)));
    let setup = Setup::from(data.unwrap());
    let mut bot = Bot::new(&setup, Seat::FIRST, Hard).unwrap();
    let mut run = Run::new(setup, Players::Two);
    while run.world().ticks() < Ticks::from_seconds(7) {
        let idle = tank_battle::run::Command::Ricochet(game::Command::default());
        run.tick(Commands::of_each(Players::Two, |seat| {
            if seat == Seat::FIRST { bot.command(run.world()) } else { idle }
        }));
    }
    assert_eq!(run.world().versus().unwrap().tally(Seat::FIRST).kills, 1);
}
