//! Each rule of a round, and each pick-up, in a small scene.

use super::*;
use crate::game::{self, Direction, LevelData, WallData, WallKind, Walls};
use crate::math::{Angle, Rect, SUBPIXELS, Vec2};

const SECOND: u32 = 50;
const RIGHT: i32 = 0;
const LEFT: i32 = 180;
const UP: i32 = -90;

/// A round that has just begun, with a tank of each team at each place.
fn round_of(tanks: &[(usize, i32, i32)], walls: &[(Rect, WallKind)]) -> Round {
    let walls = walls.iter().map(|&(rect, kind)| WallData { rect, kind }).collect();
    round_in(&LevelData { walls, ..LevelData::default() }, tanks)
}

fn round_in(level: &LevelData, tanks: &[(usize, i32, i32)]) -> Round {
    let walls = Walls::new(level);
    let fighter = |(seat, &(team, x, y)): (Seat, &(usize, i32, i32))| {
        Fighter::new(
            seat,
            MatchData::default().team(Seat::ALL[team]),
            Vec2::new(x, y).to_subpixels(),
            walls.arena(),
        )
    };
    let fighters = Seat::ALL.into_iter().zip(tanks).map(fighter).collect();
    let mut round = Round::of(walls, fighters);
    while !round.is_live() {
        play(&mut round, &[], 1);
    }
    round
}

fn duel() -> Round {
    round_of(&[(0, 300, 330), (1, 700, 330)], &[])
}

fn fire(degrees: i32) -> Command {
    Command { shot: Some(Angle::new(Angle::steps_in(degrees))), ..Command::default() }
}

fn drive(direction: Direction) -> Command {
    Command { drive: Some(direction), ..Command::default() }
}

/// Plays so many `ticks` with these `commands` for the first seats.
fn play(round: &mut Round, commands: &[Command], ticks: u32) -> Vec<Event> {
    let (mut commands, mut events) = (commands.to_vec(), Vec::new());
    commands.resize(round.fighters.len(), Command::default());
    (0..ticks).for_each(|_| round.tick(&commands, &mut events));
    events
}

/// Plays one tick of `commands`, and then so many idle `ticks`.
fn once(round: &mut Round, commands: &[Command], ticks: u32) -> Vec<Event> {
    [play(round, commands, 1), play(round, &[], ticks)].concat()
}

/// Each kill's victim, killer and bounces.
fn kills(events: &[Event]) -> Vec<(usize, Option<usize>, u8)> {
    let kill = |event: &Event| match *event {
        Event::Destroyed(Kill { victim, by, bounces, .. }) => {
            Some((victim.index(), by.map(Seat::index), bounces))
        }
        _ => None,
    };
    events.iter().filter_map(kill).collect()
}

fn armed(mut round: Round, seat: usize, kind: PickUpKind) -> Round {
    round.pick_ups.push(PickUp { kind, at: round.fighters[seat].tank.at });
    assert!(matches!(play(&mut round, &[], 1)[..], [Event::PickUpTaken(_)]));
    round
}

fn score(events: &[Event]) -> Option<Option<usize>> {
    events.iter().find_map(|event| {
        if let Event::Scored(team) = event { Some(team.map(Team::index)) } else { None }
    })
}

#[test]
fn nobody_moves_or_fires_before_the_round_begins() {
    let mut round = Round::new(
        &MatchData::default(),
        Arena::maze(Players::Two, &mut Rng::new(1)),
        Players::Two,
        RulesVersion::NEWEST,
        &mut Rng::new(1),
    );
    let start = round.fighters[0].tank;
    let events = play(&mut round, &[Command { drive: Some(Direction::Up), ..fire(UP) }], 60);
    assert_eq!((events, round.fighters[0].tank), (vec![Event::Began], start));
}

#[test]
fn a_hit_decides_the_round_which_scores_two_seconds_later() {
    let mut round = duel();
    let events = once(&mut round, &[fire(RIGHT)], 52);
    assert_eq!((kills(&events), events.last()), (vec![(1, Some(0), 0)], Some(&Event::Decided)));
    assert_eq!(score(&play(&mut round, &[], 2 * SECOND - 1)), None);
    assert_eq!(score(&play(&mut round, &[], 1)), Some(Some(0)));
}

#[test]
fn a_tanks_own_bullet_is_deadly_once_it_has_bounced_so_the_survivor_can_still_die() {
    let mut round = duel();
    let events =
        [once(&mut round, &[fire(RIGHT)], 20), once(&mut round, &[fire(UP)], 4 * SECOND)].concat();
    assert_eq!(
        (kills(&events), score(&events)),
        (vec![(1, Some(0), 0), (0, Some(0), 1)], Some(None))
    );
}

#[test]
fn a_partner_is_passed_by_a_straight_shot_and_hit_by_a_bounced_one() {
    let mut round = round_of(&[(0, 900, 330), (1, 100, 100), (0, 1100, 330)], &[]);
    assert_eq!(kills(&once(&mut round, &[fire(RIGHT)], 2 * SECOND)), [(2, Some(0), 1)]);
    assert_eq!(round.phase(), Phase::Fight);
}

#[test]
fn a_team_wins_though_only_one_of_it_is_left() {
    let mut round = round_of(&[(0, 300, 330), (1, 700, 330), (0, 700, 100)], &[]);
    let events = once(&mut round, &[fire(RIGHT), fire(UP)], 4 * SECOND);
    assert_eq!((kills(&events).len(), score(&events)), (2, Some(Some(0))));
}

#[test]
fn five_bullets_fly_at_once_and_each_bounces_six_times() {
    let mut round = round_of(&[(0, 60, 330), (1, 1250, 30)], &[]);
    let shots = |events: &[Event]| events.iter().filter(|it| matches!(it, Event::Fired(_))).count();
    let away = Command { drive: Some(Direction::Right), ..fire(UP) };
    assert_eq!(shots(&play(&mut round, &[away], 4 * SECOND)), 5);
    let mut round = round_of(&[(0, 60, 330), (1, 1250, 30)], &[]);
    let events = once(&mut round, &[fire(UP + 8)], 20 * SECOND);
    let bounces = events.iter().filter(|it| matches!(it, Event::Object(game::Event::Bounced(_))));
    assert_eq!((bounces.count(), round.bullets_left(Seat::FIRST)), (6, 5));
}

#[test]
fn two_bullets_that_meet_cancel_however_far_apart_they_began() {
    for x in 700..715 {
        let mut round = round_of(&[(0, 300, 330), (1, x, 330)], &[]);
        let events = once(&mut round, &[fire(RIGHT), fire(LEFT)], 2 * SECOND);
        assert!(
            matches!(events.last(), Some(Event::Object(game::Event::Intercepted(_))))
                && round.missiles.is_empty(),
            "{x}"
        );
    }
}

#[test]
fn after_forty_seconds_the_arena_closes_in_on_the_outermost_tank_first() {
    let mut round = armed(duel(), 0, PickUpKind::Shield);
    assert_eq!(play(&mut round, &[], 40 * SECOND - 1), [Event::Closing]);
    let events = play(&mut round, &[], 16 * SECOND);
    assert_eq!((kills(&events), score(&events)), (vec![(0, None, 0)], Some(Some(1))));
}

#[test]
fn a_spread_is_three_shots_of_three_bullets() {
    let mut round = armed(round_of(&[(0, 100, 330), (1, 1250, 30)], &[]), 0, PickUpKind::Spread);
    let flying = [(); 3].map(|()| {
        once(&mut round, &[fire(RIGHT)], 15);
        round.missiles.len()
    });
    assert_eq!((flying, round.fighters[0].weapon), ([3, 6, 9], None));
}

#[test]
fn a_laser_roots_its_tank_shows_its_line_and_then_strikes_all_of_it_at_once() {
    let wall = (Rect::new(480, 200, 520, 660), WallKind::Solid);
    let scene = || {
        armed(
            round_of(&[(0, 176, 330), (1, 824, 330), (2, 1000, 506)], &[wall]),
            0,
            PickUpKind::Laser,
        )
    };
    let mut round = scene();
    let events =
        [play(&mut round, &[fire(-45)], 1), play(&mut round, &[drive(Direction::Left)], 23)]
            .concat();
    assert_eq!((kills(&events), round.fighters[0].tank.at.x), (vec![], 176 * SUBPIXELS));
    assert_eq!(kills(&play(&mut round, &[], 1)), [(1, Some(0), 1), (2, Some(0), 1)]);

    let mut round = scene();
    let events = [
        play(&mut round, &[fire(-45)], 1),
        play(&mut round, &[Command::default(), drive(Direction::DownLeft)], 30),
    ]
    .concat();
    assert_eq!(kills(&events), [(2, Some(0), 1)], "the second has time to leave the line");
}

#[test]
fn a_rocket_finds_its_way_round_a_wall_and_can_be_shot_down() {
    let wall = (Rect::new(480, 200, 520, 660), WallKind::Solid);
    let mut round =
        armed(round_of(&[(0, 200, 500), (1, 800, 500)], &[wall]), 0, PickUpKind::Rocket);
    assert_eq!(kills(&once(&mut round, &[fire(RIGHT)], 6 * SECOND))[0].0, 1);

    let mut round = armed(round_of(&[(0, 300, 340), (1, 700, 340)], &[]), 0, PickUpKind::Rocket);
    let events = once(&mut round, &[fire(RIGHT), fire(LEFT)], 3 * SECOND);
    assert!(kills(&events).is_empty() && round.missiles.is_empty());
}

/// The first tank lays a mine at 300, 330, and drives well away.
fn mined(walls: &[(Rect, WallKind)], opponent: (i32, i32)) -> Round {
    let mut round =
        armed(round_of(&[(0, 300, 330), (1, opponent.0, opponent.1)], walls), 0, PickUpKind::Mines);
    play(&mut round, &[fire(RIGHT)], 1);
    play(&mut round, &[drive(Direction::Up)], SECOND);
    assert_eq!((round.mines.len(), round.fighters[0].weapon), (1, Some((PickUpKind::Mines, 2))));
    round
}

#[test]
fn a_mine_goes_off_when_an_opponent_comes_near_when_shot_or_after_ten_seconds() {
    let blows = |events: &[Event]| {
        events.iter().any(|event| matches!(event, Event::Object(game::Event::Blast(_))))
    };
    let mut round = mined(&[], (500, 330));
    assert_eq!(
        kills(&play(&mut round, &[Command::default(), drive(Direction::Left)], 2 * SECOND)),
        [(1, Some(0), 0)]
    );

    let events = once(&mut mined(&[], (500, 330)), &[Command::default(), fire(LEFT)], SECOND);
    assert!(blows(&events) && kills(&events).is_empty());

    let mut round = mined(&[], (500, 330));
    assert!(!blows(&play(&mut round, &[], 9 * SECOND - 2)) && blows(&play(&mut round, &[], 1)));
}

#[test]
fn a_blast_hits_its_owner_too_and_breaks_crates_but_a_solid_wall_stops_it() {
    let walls = [
        (Rect::new(325, 300, 335, 360), WallKind::Solid),
        (Rect::new(220, 310, 260, 350), WallKind::Crate),
    ];
    let mut round = mined(&walls, (356, 330));
    play(&mut round, &[drive(Direction::Down)], 30);
    assert_eq!(kills(&play(&mut round, &[], 9 * SECOND)), [(0, Some(0), 0)]);
    assert_eq!(round.walls.standing().count(), 1);
}

#[test]
fn a_shield_takes_one_hit() {
    let mut round = armed(duel(), 1, PickUpKind::Shield);
    assert!(matches!(
        once(&mut round, &[fire(RIGHT)], 2 * SECOND).last(),
        Some(Event::ShieldBroken(_))
    ));
    assert_eq!(kills(&once(&mut round, &[fire(RIGHT)], 2 * SECOND)).len(), 1);
}

#[test]
fn only_the_chosen_pick_ups_appear_every_eight_to_twelve_seconds() {
    for pick_ups in [vec![PickUpKind::Laser], vec![]] {
        let mut fight = Match::new(
            &Arc::new(MatchData { pick_ups: pick_ups.clone(), ..MatchData::default() }),
            Players::Two,
        );
        let mut times = vec![Ticks::ZERO];
        for _ in 0..38 * SECOND {
            let mut events = Vec::new();
            fight.tick(&[Command::default(); 2], &mut events);
            if let [Event::PickUpDropped(pick_up)] = events[..] {
                assert!(
                    pick_up.kind == PickUpKind::Laser
                        && fight.round.walls.has_room_for(pick_up.rect())
                );
                times.push(fight.round.fought());
            }
        }
        assert_eq!(times.len() - 1, 3 * pick_ups.len());
        assert!(
            times
                .windows(2)
                .all(|pair| (8 * SECOND - 1..=12 * SECOND).contains(&(pair[1].0 - pair[0].0)))
        );
    }
}

#[test]
fn a_bullet_goes_through_a_portal_and_off_a_mirror_to_a_barrel_whose_blast_is_the_shooters_kill() {
    use crate::game::{Prop, PropKind, Slant};
    let props = [
        (300, 100, PropKind::Portal(Vec2::new(700, 100))),
        (900, 100, PropKind::Mirror(Slant::Falling)),
        (900, 400, PropKind::Barrel),
    ];
    let props = props.map(|(x, y, kind)| Prop { at: Vec2::new(x, y), kind }).to_vec();
    let mut round =
        round_in(&LevelData { props, ..LevelData::default() }, &[(0, 100, 100), (1, 970, 400)]);
    assert_eq!(kills(&once(&mut round, &[fire(RIGHT)], 3 * SECOND)), [(1, Some(0), 0)]);
}

#[test]
fn a_mirror_turns_and_a_plate_opens_its_gate_in_a_match_too() {
    use crate::game::{Channel, Gate, Prop, PropKind, Slant};
    let props = [
        (500, 300, PropKind::TurningMirror(Slant::Rising)),
        (100, 300, PropKind::Plate(Channel::ALL[0])),
    ];
    let props = props.map(|(x, y, kind)| Prop { at: Vec2::new(x, y), kind }).to_vec();
    let walls =
        vec![WallData { rect: Rect::new(400, 400, 600, 420), kind: WallKind::Gate(Gate::FIRST) }];
    let mut level = LevelData { props, walls, ..LevelData::default() };
    level.player.at.y = 600;
    let mut round = round_in(&level, &[(0, 100, 300), (1, 500, 500)]);
    assert_eq!(kills(&once(&mut round, &[fire(RIGHT)], SECOND / 2)), []);
    assert_eq!(kills(&once(&mut round, &[fire(RIGHT)], 2 * SECOND)), [(1, Some(0), 1)]);
}

#[test]
fn the_joint_of_two_walls_stops_a_blast_unless_the_match_is_of_the_old_rules() {
    let walls = [Rect::new(325, 0, 335, 330), Rect::new(325, 330, 335, 660)];
    for (version, killed) in [(RulesVersion::UpToTwo, 1), (RulesVersion::Three, 0)] {
        let mut round = mined(&walls.map(|rect| (rect, WallKind::Solid)), (380, 330));
        round.walls = round.walls.under(version);
        assert_eq!(kills(&play(&mut round, &[], 10 * SECOND)).len(), killed);
    }
}

#[test]
fn every_round_of_a_match_is_under_the_matchs_rules() {
    for version in [RulesVersion::UpToTwo, RulesVersion::Three] {
        let walls = [Rect::new(325, 200, 335, 330), Rect::new(325, 330, 335, 400)];
        let walls = walls.map(|rect| WallData { rect, kind: WallKind::Solid }).to_vec();
        let venue = Venue::Level(Arc::new(LevelData { walls, ..LevelData::default() }));
        let mut fight = Match::under(
            &Arc::new(MatchData { venue, ..MatchData::default() }),
            Players::Two,
            version,
        );
        let [from, to] = [300, 380].map(|x| Vec2::new(x, 330).to_subpixels());
        for _ in 0..60 * SECOND {
            assert_eq!(fight.round.walls.is_exposed(from, to), version == RulesVersion::UpToTwo);
            fight.tick(&[Command::default(); 2], &mut Vec::new());
        }
        assert_eq!(fight.round_number(), 2);
    }
}
