//! Ricochet for several players, and what every run promises about commands and its state.

use crate::rules::ricochet_setup::{SECOND, Setup, drive, fire, pixels};
use tank_battle::bot::{Bot, Solver};
use tank_battle::file_manager::format::{parse_replay, write_replay};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game::EnemyKind::{Hunter, Patrol, Sentry};
use tank_battle::game::{Command, Death, Direction, Ending, Event, Game, TankId};
use tank_battle::math::Ticks;
use tank_battle::run::{self, Author, LevelKind, Mode, ReplayError, Run, World};
use tank_battle::seat::{Players, Seat, Strength};
use tank_battle::work::finish;

const IDLE: Command = Command { drive: None, shot: None, mine: false, give_up: false };

fn play(game: &mut Game, commands: &[Command], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(commands, &mut events));
    events
}

fn second() -> Seat {
    Players::Two.seats().nth(1).unwrap()
}

#[test]
fn partners_start_at_the_nearest_free_places_on_the_first_players_side_of_a_wall() {
    let corridor = Setup::player_at(20, 20).solid([40, 0, 50, 660]).sealed_enemy();
    let game = Game::with_players(&corridor.0, Players::Four);
    let places: Vec<_> = game.players().iter().map(|player| pixels(player.tank.at)).collect();
    assert_eq!(places, [(20, 20), (20, 60), (20, 100), (20, 140)]);
}

#[test]
fn each_seat_drives_its_own_tank_and_partners_stop_each_other() {
    let corridor = Setup::player_at(20, 20).solid([40, 0, 50, 660]).sealed_enemy();
    let mut game = Game::with_players(&corridor.0, Players::Two);
    play(&mut game, &[IDLE, drive(Direction::Down)], SECOND);
    play(&mut game, &[drive(Direction::Down), IDLE], 3 * SECOND);
    let places: Vec<_> = game.players().iter().map(|player| pixels(player.tank.at)).collect();
    assert_eq!(places, [(20, 160), (20, 200)]);
}

#[test]
fn a_bullet_names_its_tank_passes_a_partner_and_comes_from_the_shared_store() {
    let setup = Setup::player_at(100, 20).solid([0, 40, 400, 50]).enemy(Sentry, 300, 20);
    let mut game = Game::with_players(&setup.0, Players::Two);
    assert_eq!(pixels(game.players()[1].tank.at), (60, 20));
    let mut events = play(&mut game, &[IDLE, fire(0)], 1);
    events.extend(play(&mut game, &[IDLE; 2], SECOND));
    let [Event::Fired { by: shooter, .. }, Event::EnemyDestroyed { by, .. }] = events[..] else {
        panic!("{events:?}")
    };
    assert_eq!([shooter, by], [TankId::Player(second()); 2]);
    assert_eq!((game.bullets_left(), game.score()), (9, 100));
}

#[test]
fn enemies_go_for_the_nearest_living_player_and_the_run_ends_with_the_last() {
    let setup = Setup::player_at(400, 500).enemy(Hunter, 400, 20);
    let mut game = Game::with_players(&setup.0, Players::Two);
    play(&mut game, &[IDLE, drive(Direction::Up)], SECOND);
    let mut fallen = Vec::new();
    for _ in 0..60 * SECOND {
        for event in play(&mut game, &[IDLE; 2], 1) {
            if let Event::PlayerDestroyed { by, seat, .. } = event {
                fallen.push((by, seat, game.ending()));
            }
        }
    }
    let hunter = TankId::Enemy(0);
    assert_eq!(
        fallen,
        [(hunter, second(), None), (hunter, Seat::FIRST, Some(Ending::Destroyed(Death::Bullet)))]
    );
}

#[test]
fn the_state_hash_tells_apart_what_the_checksum_does_not_yet() {
    let setup = Setup::player_at(100, 100).enemy(Patrol, 600, 300);
    let world = |seed| {
        let level = setup.clone().with(|level| level.enemies[0].seed = seed).0;
        World::new(&level.into(), Players::One)
    };
    assert_eq!(world(1).checksum(), world(2).checksum());
    assert_ne!(world(1).state_hash(), world(2).state_hash());
    assert_eq!(world(1).state_hash(), world(1).state_hash());
}

#[test]
#[should_panic(expected = "another mode")]
fn a_command_of_the_wrong_mode_does_not_pass_in_silence() {
    let level = shipped_campaign(LevelKind::Ricochet)[0].clone();
    Run::new(level, Players::One).tick(run::Command::idle(Mode::Classic));
}

#[test]
fn a_recording_with_a_command_of_the_wrong_mode_is_refused() {
    let mut run = Run::new(shipped_campaign(LevelKind::Classic)[0].clone(), Players::Two);
    run.give_up();
    let mut replay = run.replay(Author::Bot).unwrap();
    replay.recording.commands[0] = run::Command::idle(Mode::Ricochet).into();
    assert_eq!(replay.verify().err(), Some(ReplayError::WrongCommands(Ticks::ZERO)));
}

#[test]
fn the_solver_gets_equally_far_however_its_ticks_are_portioned() {
    for level in LevelKind::ALL.map(|kind| &shipped_campaign(kind)[20]) {
        let [mut at_once, mut in_parts] = [(); 2].map(|()| Solver::new(level));
        finish(at_once.advance(Ticks(700)));
        (0..100).for_each(|_| _ = finish(in_parts.advance(Ticks(7))));
        assert_eq!(at_once.best(), in_parts.best());

        let (replay, outcome) = at_once.best();
        assert!(outcome.score > 0);
        assert_eq!(replay.verify().unwrap().0, outcome);
    }
}

/// The second player has driven into a sentry's fire, which does not reach the first.
fn with_a_wreck() -> Game {
    let setup =
        Setup::player_at(20, 400).solid([40, 60, 1280, 660]).enemy(Sentry, 500, 30).sealed_enemy();
    let mut game = Game::with_players(&setup.0, Players::Two);
    assert!(pixels(game.players()[1].tank.at).1 < 400, "the second is ahead");
    while game.players()[1].is_alive() {
        assert!(game.ticks() < Ticks::from_seconds(30) && game.ending().is_none(), "it lives on");
        play(&mut game, &[IDLE, drive(Direction::Up)], 1);
    }
    game
}

#[test]
fn a_partner_who_stays_by_a_wreck_for_a_second_and_a_half_brings_it_back() {
    let is_rescue =
        |event: &Event| matches!(event, Event::PlayerRescued { seat, .. } if *seat == second());
    let mut game = with_a_wreck();
    assert!(!play(&mut game, &[IDLE; 2], 3 * SECOND).iter().any(is_rescue), "from afar");
    while game.players()[1].rescue.is_zero() {
        assert!(
            game.ticks() < Ticks::from_seconds(60) && game.ending().is_none(),
            "it never began"
        );
        play(&mut game, &[drive(Direction::Up), IDLE], 1);
    }
    let mut leaving = game.clone();
    assert!(!play(&mut game, &[IDLE; 2], 73).iter().any(is_rescue));
    assert!(play(&mut game, &[IDLE; 2], 1).iter().any(is_rescue) && game.players()[1].is_alive());
    assert_eq!([Seat::FIRST, second()].map(|seat| game.deeds(seat).rescues), [1, 0]);

    play(&mut leaving, &[drive(Direction::Down), IDLE], 10);
    assert_eq!(leaving.players()[1].rescue, Ticks::ZERO, "leaving starts it anew");
}

#[test]
fn a_bot_gets_past_two_partners_who_do_nothing_and_earns_stars_in_most_levels() {
    let is_won = |level: &&run::Level| {
        let setup = run::Setup::from((*level).clone());
        let mut bot = Bot::new(&setup, Seat::ALL[2], Strength::Normal).unwrap();
        let mut run = Run::new(setup, Players::Three);
        while run.world().outcome().is_none() && run.world().ticks() < Ticks::from_seconds(40) {
            let commands = [
                run::Command::Ricochet(IDLE),
                run::Command::Ricochet(IDLE),
                bot.command(run.world()),
            ];
            run.tick(run::Commands::of_each(Players::Three, |seat| commands[seat.index()]));
        }
        run.give_up();
        let replay = run.replay(Author::Bot).unwrap();
        assert_eq!(parse_replay(&write_replay(&replay)).as_ref(), Ok(&replay));
        replay.verify().unwrap().0.won()
    };
    let won = shipped_campaign(LevelKind::Ricochet).iter().filter(is_won).count();
    assert!(won >= 24, "{won}");
}
