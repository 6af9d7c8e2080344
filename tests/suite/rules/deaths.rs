//! A run that ends in the player's death says what caused it.

use crate::rules::ricochet_setup::*;
use crate::support::Sandbox;
use crate::support::pages_driver::with_start;
use tank_battle::file_manager::format::write_replay;
use tank_battle::game::EnemyKind::{Mortar, Rocket, Sentry};
use tank_battle::game::PropKind::Barrel;
use tank_battle::game::{Command, Death, Ending, Explosive, Game};
use tank_battle::lang::Lang::En;
use tank_battle::math::Vec2;
use tank_battle::run::{self, Author, Level, Run};
use tank_battle::seat::Players;
use tank_battle::widget::Start;

#[test]
fn verify_names_each_cause() {
    let open = || Setup::player_at(100, 300);
    let (idle, mine) = (Command::default(), Command { mine: true, ..Command::default() });
    for (setup, first, cause) in [
        (open().enemy(Sentry, 500, 300), idle, "Hit by a bullet"),
        (open().enemy(Rocket, 500, 300), idle, "Hit by a rocket"),
        (open().enemy(Mortar, 500, 300), idle, "Caught in a blast from a shell"),
        (open().sealed_enemy().prop(Barrel, 160, 300), fire(0), "Caught in a blast from a barrel"),
        (open().sealed_enemy().with(|it| it.mines = 1), mine, "Caught in a blast from a mine"),
    ] {
        let mut run = Run::new(Level::from(setup.0), Players::One);
        for command in std::iter::once(first).chain([idle; 30 * SECOND as usize]) {
            run.tick(run::Command::Ricochet(command));
        }
        let text = write_replay(&run.replay(Author::Bot).unwrap());
        let said = Sandbox::new().run_with_input(["verify", "-"], text).success();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn the_results_page_names_a_rocket_and_a_shell() {
    for (kind, cause) in
        [(Rocket, "A rocketeer's rocket hit you"), (Mortar, "a blast from a shell")]
    {
        let level = Setup::player_at(100, 300).enemy(kind, 400, 300).0.into();
        with_start(&Sandbox::new().datas(), En, Start::Play(level), |game| {
            game.hold("A");
            game.wait_for(cause);
        });
    }
}

#[test]
fn in_co_op_the_cause_is_that_of_the_last_to_fall() {
    // The sentry soon shoots the one on its side of the wall. The other stays on their own mine.
    let setup = Setup::player_at(100, 300).solid([600, 0, 640, 660]).enemy(Sentry, 1100, 300);
    let level = setup.with(|level| level.mines = 1).0;
    for on_the_mine in [0, 1] {
        let mut game = Game::with_players(&level, Players::Two);
        game.tanks_mut().nth(1 - on_the_mine).unwrap().1.at = Vec2::new(900, 300).to_subpixels();
        let mut commands = [Command::default(); 2];
        commands[on_the_mine].mine = true;
        (0..11 * SECOND).for_each(|_| game.tick(&commands, &mut Vec::new()));
        assert_eq!(game.ending(), Some(Ending::Destroyed(Death::Blast(Explosive::Mine))));
    }
}
