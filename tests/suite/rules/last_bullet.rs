//! A run without bullets ends, unless the player can still get some or do something else.

use crate::rules::ricochet_setup::*;
use tank_battle::game::EnemyKind::{self, Dodger, Heavy, Mortar, Patrol, Sentry, Shield, Sniper};
use tank_battle::game::PropKind::{Ammo, Switch};
use tank_battle::game::{
    Axis, Channel, Command, Direction, Ending, Game, Gate, RulesVersion, WallKind,
};
use tank_battle::seat::Players;

/// A box lies behind a wall, which has a door of this `width` from y = 301 down. The player has one bullet.
fn door(width: i32) -> Setup {
    let setup = Setup::player_at(100, 321).solid([600, 0, 640, 301]);
    let setup = setup.solid([600, 301 + width, 640, 660]).prop(Ammo(5), 900, 321).sealed_enemy();
    setup.with(|level| (level.player.bullets, level.bounces) = (1, 0))
}

/// The same, where an enemy of `kind` stands in the door. It cannot fire for a while.
fn guarded(kind: EnemyKind) -> Setup {
    door(40).enemy(kind, 620, 321)
}

/// The seconds until the run ends for want of a bullet, when the player wastes the last and is
/// never destroyed. `None` if it goes on for two minutes.
fn seconds_until_the_end(mut game: Game) -> Option<u32> {
    hold(&mut game, fire(180), 1);
    for _ in 0..120 * SECOND {
        wait(&mut game, 1);
        match game.ending() {
            Some(Ending::OutOfBullets) => return Some(game.ticks().seconds()),
            Some(_) => game.revive(),
            None => {}
        }
    }
    None
}

/// That under the old rules, and under those of a new run.
fn old_and_new(setup: &Setup) -> [Option<u32>; 2] {
    [Game::under(&setup.0, Players::One, RulesVersion::UpToTwo), setup.start()]
        .map(seconds_until_the_end)
}

#[test]
fn a_gap_that_is_narrower_than_the_tank_is_no_way_to_a_box() {
    for width in 34..40 {
        assert_eq!(seconds_until_the_end(door(width).start()), Some(1), "{width} px");
    }
    assert_eq!(old_and_new(&door(39)), [None, Some(1)]);
}

#[test]
fn a_gap_of_just_the_tanks_width_is_a_way_and_the_player_may_take_their_time() {
    assert_eq!(seconds_until_the_end(door(40).start()), None);
    let mut game = door(40).with(|level| level.player.at.y = 330).start();
    once(&mut game, fire(180), 5 * SECOND);
    hold(&mut game, drive(Direction::Right), 7 * SECOND);
    assert_eq!((game.ending(), game.bullets_left()), (None, 5));
}

#[test]
fn a_box_counts_if_the_tank_can_only_touch_its_corner() {
    let corner = [[590, 0, 600, 280], [620, 300, 1280, 310]];
    let setup = corner.into_iter().fold(Setup::player_at(100, 321), Setup::solid).sealed_enemy();
    let setup = setup.prop(Ammo(5), 620, 280).with(|it| (it.player.bullets, it.bounces) = (1, 0));
    assert_eq!(old_and_new(&setup), [Some(1), None]);
}

#[test]
fn a_tank_that_cannot_leave_the_door_is_no_way_to_a_box() {
    // The last three would drive up and down, and have no room.
    for kind in [Sentry, Sniper, Shield, Mortar, Patrol, Dodger, Heavy] {
        assert_eq!(old_and_new(&guarded(kind)), [None, Some(1)], "{kind:?}");
    }
    assert_eq!(old_and_new(&door(70).enemy(Patrol, 620, 321)), [None, Some(1)]);
}

#[test]
fn a_tank_that_drives_out_of_the_door_leaves_a_way() {
    let setup = guarded(Patrol).with(|level| level.enemies[1].dir = Axis::Horizontal);
    assert_eq!(seconds_until_the_end(setup.start()), None);
}

#[test]
fn a_tank_that_drives_for_ever_in_the_only_passage_ends_the_run_after_a_minute() {
    // A narrow passage between two bends. The patrol turns back at the outer wall of each.
    let walls =
        [[600, 0, 640, 341], [600, 381, 640, 660], [640, 0, 900, 301], [680, 341, 980, 660]];
    let setup = walls.into_iter().fold(Setup::player_at(100, 361), Setup::solid);
    let setup =
        setup.solid([640, 381, 680, 660]).solid([940, 260, 980, 341]).prop(Ammo(5), 1100, 100);
    let setup = setup.enemy(Patrol, 800, 321).with(|level| {
        (level.player.bullets, level.bounces, level.enemies[0].dir) = (1, 0, Axis::Horizontal);
    });
    assert_eq!(old_and_new(&setup), [None, Some(61)]);
}

#[test]
fn a_gate_that_waits_to_shut_keeps_no_run_going() {
    let gate = WallKind::Gate(Gate { channel: Channel::ALL[0], starts_open: true });
    let setup = Setup::player_at(200, 321).prop(Switch(Channel::ALL[0]), 100, 321);
    let setup = setup.wall(gate, [800, 0, 840, 100]).enemy(Sentry, 860, 50);
    let setup = setup.solid([600, 0, 640, 660]).with(|level| level.player.bullets = 1);
    assert_eq!(old_and_new(&setup), [None, Some(0)]);
}

#[test]
fn a_run_goes_on_until_the_last_mine_has_gone_off() {
    let mut game = door(30).with(|level| level.mines = 1).start();
    once(&mut game, fire(180), 30 * SECOND);
    hold(&mut game, Command { mine: true, ..Command::default() }, 1);
    hold(&mut game, drive(Direction::Down), 9 * SECOND);
    assert_eq!(game.ending(), None);
    wait(&mut game, 2 * SECOND);
    assert_eq!(game.ending(), Some(Ending::OutOfBullets));
}
