//! Whatever the network does, everyone ends with the host's run, and sees nothing final too soon.

use crate::support::pages_driver::level_of;
use crate::support::simulated_net::Weather;
use crate::support::simulated_room::{SimulatedRoom, restless};
use std::ops::Range;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game::{Event::Fired, TankId};
use tank_battle::input::{Bindings, Device, Input, Key, KeyPress};
use tank_battle::math::{Rng, SUBPIXELS, Ticks};
use tank_battle::run::{Event, LevelKind, Mode, Run, Setup, World};
use tank_battle::seat::{Players, Seat};
use tank_battle::versus::{self, MatchData, Venue};

/// One round in so little room that it is soon over.
pub fn brawl(seed: u32) -> MatchData {
    let arena = level_of(
        "name Box\nsize 320 240\nstars 1 1 1\nwall 150 100 170 140\nplayer 0 40 40 1\nenemy 0 280 200 1 1",
    );
    MatchData {
        seed,
        rounds: 1,
        venue: Venue::Level(arena.arena().unwrap()),
        ..MatchData::default()
    }
}

/// A match in mazes, a level and a stage, each with how many play it.
fn every_mode(seed: u32) -> [(Setup, usize); 3] {
    let level = |mode| shipped_campaign(mode)[seed as usize * 7 % 30].clone().into();
    [
        (MatchData { seed, rounds: 2, ..MatchData::default() }.into(), 4),
        (level(Mode::Ricochet), 3),
        (level(Mode::Classic), 2),
    ]
}

fn play_matches(seeds: Range<u32>) {
    let mut rollbacks = 0;
    for seed in seeds.clone() {
        let mut rng = Rng::new(seed);
        let weather = |_| {
            let start = 2000 + rng.below(3000);
            let outage = (start, start + if rng.chance(10) { rng.below(3000) } else { 0 });
            Weather {
                round_trip: rng.below(300),
                jitter: rng.below(80),
                lost: rng.below(25),
                doubled: rng.below(10),
                outage,
            }
        };
        let mut room = SimulatedRoom::of(seed, &Vec::from_iter((0..1 + seed % 3).map(weather)));
        room.start(brawl(seed));
        room.finish(100);
        assert!(
            room.host.run().unwrap().world().outcome().unwrap().ending
                != tank_battle::run::Ending::Versus(versus::Ending::GaveUp)
        );
        assert!(room.computers.iter().all(|computer| computer.trouble.is_none()), "seed {seed}");
        rollbacks += room.computers[1].session().guesswork().unwrap().rollbacks;
    }
    assert!(rollbacks > 5 * seeds.len() as u32, "only {rollbacks} guesses were wrong");
}

#[test]
fn five_hundred_matches_in_all_weathers_end_without_a_mismatch() {
    play_matches(0..500);
}

#[test]
fn and_so_do_five_hundred_more() {
    play_matches(500..1000);
}

#[test]
fn every_mode_survives_heavy_loss_and_an_outage_of_five_seconds() {
    for (setup, players) in every_mode(1) {
        let mut room = SimulatedRoom::of(1, &vec![Weather::AWFUL; players - 1]);
        room.start(setup);
        room.finish(40);
        assert!(room.computers.iter().all(|computer| computer.trouble.is_none()));
    }
}

#[test]
fn restoring_and_playing_again_at_every_tick_changes_no_state() {
    let arcade = Setup::arcade(
        &shipped_campaign(LevelKind::Classic)[9],
        [tank_battle::classic::Kit { lives: 2, stars: 3 }; 2],
    );
    for (setup, players) in every_mode(3).into_iter().chain([(arcade, 2), (brawl(1).into(), 3)]) {
        let players = Players::ALL[players - 1];
        let [meant, guessed] =
            [1, 2].map(|seed| restless(setup.mode(), players, 900, &mut Rng::new(seed)).commands);
        let [mut straight, mut rolled_back] = [(); 2].map(|()| Run::new(setup.clone(), players));
        for (&meant, &guessed) in meant.iter().zip(&guessed) {
            let snapshot = rolled_back.snapshot();
            (0..2).for_each(|_| _ = rolled_back.tick(guessed));
            rolled_back.restore(&snapshot);
            rolled_back.tick(meant);
            straight.tick(meant);
            assert_eq!(rolled_back.world().state_hash(), straight.world().state_hash());
        }
        assert!(rolled_back.recording() == straight.recording());
    }
}

#[test]
fn a_key_moves_your_own_tank_in_the_next_tick_on_any_link() {
    for weather in [Weather::default(), Weather::POOR, Weather { outage: (0, 0), ..Weather::AWFUL }]
    {
        let (mut room, seat) = (SimulatedRoom::of(1, &[weather]), Seat::ALL[1]);
        room.computers.iter_mut().for_each(|computer| computer.is_by_hand = true);
        room.start(brawl(1));
        room.wait(6.0);
        let session = room.computers[1].session();
        session.local.assign(Seat::FIRST, Vec::new());
        session.local.assign(seat, vec![Device::Mouse]);
        let (before, tick) = (session.shown().tank(seat).unwrap().at, session.shown().ticks());
        let key = if before.y < 120 * SUBPIXELS { Key::S } else { Key::W };
        let press = KeyPress { key, letter: None, modifiers: Default::default(), repeat: false };
        session.local.handle(&Input::KeyDown(press), &Bindings::default());
        room.until("it moves", |room| {
            room.computers[1].session().shown().tank(seat).unwrap().at != before
        });
        assert!(room.computers[1].session().shown().ticks() <= tick + Ticks(2), "{weather:?}");
    }
}

#[test]
fn a_poor_link_hardly_ever_stalls_and_a_dreadful_one_stalls_nobody_else() {
    let dreadful = Weather { round_trip: 1500, ..Weather::POOR };
    let mut room = SimulatedRoom::of(5, &[Weather::POOR, Weather::POOR, dreadful]);
    room.start(MatchData { rounds: 99, ..brawl(5) });
    room.finish(32);
    assert!(
        (1490..=1510).contains(&room.host.run().unwrap().world().ticks().0),
        "the host waits for nobody"
    );
    let stalls = Vec::from_iter(
        room.computers.iter_mut().map(|it| it.session().guesswork().unwrap().stalls),
    );
    assert!(stalls[..3].iter().all(|&stalls| stalls < 15), "{stalls:?}");
    let fight = room.host.run().unwrap().world().versus().unwrap();
    assert!(
        Seat::ALL.iter().all(|&seat| fight.tally(seat).shots > 0),
        "even the slowest takes part"
    );
}

/// What must never be taken back.
fn final_things(world: &World) -> impl PartialEq + std::fmt::Debug {
    let living = Vec::from_iter(world.players().seats().map(|seat| world.tank(seat).is_some()));
    let wins = world
        .versus()
        .map(|fight| Vec::from_iter(fight.players().seats().map(|seat| fight.wins(seat))));
    let lives = world.kits().map(|kit| kit.lives > 0);
    (living, wins, lives, world.score(), world.enemies_left(), world.outcome().is_some())
}

#[test]
fn no_kill_is_shown_or_scored_before_it_is_confirmed_and_each_is_heard_once() {
    let is_kill = |event: &&Event| format!("{event:?}").contains("Destroyed");
    let mut kills = 0;
    for (setup, players) in
        (1..4).flat_map(every_mode).chain([(MatchData { rounds: 9, ..brawl(2) }.into(), 4)])
    {
        let mut room = SimulatedRoom::of(2, &vec![Weather::POOR; players - 1]);
        room.start(setup.clone());
        for _ in 0..1500 {
            room.frame();
            if let Some((_, session)) = &room.computers[1].game {
                assert_eq!(final_things(session.shown()), final_things(session.world()));
            }
        }
        room.finish(0);
        let truth = room.host.run().unwrap();
        let mut world = World::of(&setup, truth.players());
        let happened: Vec<Event> =
            truth.recording().commands.iter().flat_map(|&it| world.tick(it)).collect();
        let [heard, happened] = [&room.computers[1].heard, &happened]
            .map(|all| Vec::from_iter(all.iter().filter(is_kill).map(|it| format!("{it:?}"))));
        assert_eq!(heard, happened);
        kills += heard.len();
    }
    assert!(kills > 20, "{kills}");
}

#[test]
fn a_dead_tank_has_no_aim_whatever_the_host_last_heard_of_it() {
    let mut room = SimulatedRoom::of(4, &[Weather::POOR]);
    room.start(MatchData { rounds: 99, ..MatchData::default() });
    let mut frames_with_a_wreck = 0;
    for _ in 0..1500 {
        room.frame();
        let Some((_, session)) = &room.computers[1].game else { continue };
        let is_dead = |&seat: &Seat| session.shown().tank(seat).is_none();
        for seat in session.shown().players().seats().filter(is_dead) {
            assert_eq!(session.aims(1.0)[seat.index()], None);
            frames_with_a_wreck += 1;
        }
    }
    assert!(frames_with_a_wreck > 0);
}

#[test]
fn corrections_are_eased_and_every_shot_of_another_computer_is_heard() {
    let mut room = SimulatedRoom::of(4, &[Weather::POOR]);
    room.start(MatchData {
        rounds: 99,
        venue: Venue::Level(shipped_campaign(LevelKind::Ricochet)[0].arena().unwrap()),
        ..MatchData::default()
    });
    let (mut last, mut longest_step) = (None, 0);
    for _ in 0..1500 {
        room.frame();
        let Some((_, session)) = &room.computers[1].game else { continue };
        let now = session.shown().versus().map(|fight| {
            (fight.round_number(), fight.ticks(), fight.round().fighters()[0].tank.at)
        });
        if let (Some((round, tick, at)), Some((same_round, before, was))) =
            (now, std::mem::replace(&mut last, now))
            && round == same_round
            && tick == before + Ticks(1)
        {
            longest_step = longest_step.max((at - was).length() / SUBPIXELS);
        }
    }
    // Turning back is seen 11 ticks late, which is a jump of 60 px if it is not eased.
    assert!((4..=22).contains(&longest_step), "{longest_step} px");
    room.finish(0);
    let is_theirs = |event: &&Event| {
        matches!(
            event,
            Event::Versus(versus::Event::Object(Fired { by: TankId::Player(Seat::FIRST), .. }))
        )
    };
    let [here, there] =
        [1, 0].map(|index| room.computers[index].heard.iter().filter(is_theirs).count());
    assert!(here > 5 && here.abs_diff(there) <= 2, "{here} and {there}");
}
