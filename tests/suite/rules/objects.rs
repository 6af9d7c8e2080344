//! A scenario for each object, and for the faults of one that is misplaced.

use crate::rules::ricochet_setup::*;
use tank_battle::game::Direction::{Left, Right};
use tank_battle::game::EnemyKind::{Patrol, Sentry};
use tank_battle::game::PropKind::{Ammo, Barrel, Mirror, Portal, Switch};
use tank_battle::game::{
    Cause, Channel, Command, Contact, Event, Fate, Game, Gate, Object, Side, Slant, WallKind,
    limits,
};
use tank_battle::lang::{Lang, Say};
use tank_battle::math::{Angle, Vec2};
use tank_battle::run::{Level, Warning};
use tank_battle::seat::Seat;

const LAY_MINE: Command = Command { drive: None, shot: None, mine: true, give_up: false };

fn alive(game: &Game) -> Vec<bool> {
    game.enemies().iter().map(|enemy| enemy.is_alive()).collect()
}

fn blasts(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Blast(_))).count()
}

fn gate(starts_open: bool) -> WallKind {
    WallKind::Gate(Gate { channel: Channel::ALL[0], starts_open })
}

#[test]
fn blast_reaches_90_px_through_soft_walls_and_crates_but_not_through_solid_ones() {
    let setup = Setup::player_at(100, 300)
        .prop(Barrel, 400, 300)
        .wall(WallKind::Soft, [360, 250, 440, 260]);
    let setup = setup.wall(WallKind::Crate, [425, 280, 445, 320]).solid([360, 340, 440, 350]);
    let setup = setup
        .enemy(Sentry, 400, 210)
        .enemy(Sentry, 470, 300)
        .enemy(Sentry, 400, 380)
        .enemy(Sentry, 465, 235);
    let mut game = setup.start();
    let events = once(&mut game, fire(0), 60);
    assert_eq!(alive(&game), [false, false, true, true]);
    assert!(events.iter().any(|event| matches!(event, Event::CrateBroken(_))));
}

#[test]
fn barrels_set_each_other_off_and_the_last_bullet_waits_for_them_and_they_hit_the_player() {
    let row =
        (0..5).fold(Setup::player_at(100, 300), |setup, n| setup.prop(Barrel, 300 + 100 * n, 300));
    let setup = row.enemy(Sentry, 700, 370).with(|level| level.player.bullets = 1);
    let mut game = setup.start();
    assert_eq!(blasts(&once(&mut game, fire(0), 2 * SECOND)), 5);
    assert_eq!((game.score(), game.wasted_shots()), (100, 0));

    let mut game = setup.with(|level| level.player.at.x = 230).start();
    once(&mut game, fire(0), SECOND);
    assert!(matches!(game.players()[0].fate, Some(Fate::Blast(_))));
}

#[test]
fn mirror_turns_a_bullet_from_each_side_as_one_bounce() {
    for (from, degrees, [rising, falling]) in [
        ((400, 300), 0, [(600, 100), (600, 500)]),
        ((800, 300), 180, [(600, 500), (600, 100)]),
        ((600, 100), 90, [(400, 300), (800, 300)]),
        ((600, 500), 270, [(800, 300), (400, 300)]),
    ] {
        for (slant, (x, y)) in [(Slant::Rising, rising), (Slant::Falling, falling)] {
            for bounces in [0, 1] {
                let setup = Setup::player_at(from.0, from.1)
                    .prop(Mirror(slant), 600, 300)
                    .enemy(Sentry, x, y);
                let mut game = setup.with(|level| level.bounces = bounces).start();
                once(&mut game, fire(degrees), 70);
                assert_eq!(alive(&game), [bounces == 0], "{slant:?} from {from:?}");
            }
        }
    }
}

/// Two panes meet end to end from edge to edge of a corridor, so nothing may get to its far end.
#[test]
fn no_bullet_leaks_past_the_end_of_a_mirror() {
    let setup = Setup::player_at(100, 60).prop(Mirror(Slant::Falling), 400, 30).prop(
        Mirror(Slant::Falling),
        460,
        90,
    );
    let game = setup
        .enemy(Sentry, 1200, 60)
        .with(|level| (level.size.y, level.bounces) = (120, 9))
        .start();
    for steps in 0..Angle::FULL_TURN {
        let path = game.player_shot(Seat::FIRST, Angle::new(steps)).path(game.walls(), 2000);
        assert!(path.legs().iter().all(|leg| pixels(leg.from + leg.step()).0 <= 500), "at {steps}");
    }
}

#[test]
fn portal_keeps_the_heading_and_costs_no_bounce_and_stops_tanks() {
    let setup = Setup::player_at(100, 100)
        .prop(Portal(Vec2::new(700, 500)), 300, 100)
        .enemy(Sentry, 900, 500);
    let setup = setup.solid([500, 0, 520, 660]).with(|level| level.bounces = 0);
    let mut game = setup.start();
    hold(&mut game, drive(Right), 2 * SECOND);
    assert_eq!(pixels(game.player().at), (256, 100));
    once(&mut game, fire(0), SECOND);
    assert_eq!(alive(&game), [false]);
}

#[test]
fn bullet_between_two_pits_is_spent_by_its_ninth() {
    let setup =
        Setup::player_at(500, 300).prop(Portal(Vec2::new(300, 300)), 700, 300).sealed_enemy();
    let mut game = setup.start();
    let events = once(&mut game, fire(0), 20 * SECOND);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Teleported { .. })).count(), 8);
    assert!(game.bullets(Side::Player).is_empty());
}

#[test]
fn switch_flips_the_gates_of_its_own_channel() {
    let setup = Setup::player_at(100, 300).wall(gate(false), [300, 0, 320, 660]).sealed_enemy();
    let mut game = setup
        .prop(Switch(Channel::ALL[0]), 100, 200)
        .prop(Switch(Channel::ALL[1]), 100, 400)
        .start();
    let mut is_shut_after = |degrees| {
        once(&mut game, fire(degrees), SECOND);
        game.walls().standing().any(|wall| wall.kind == gate(false))
    };
    assert_eq!([90, 270, 90, 270].map(&mut is_shut_after), [true, false, false, true]);
}

#[test]
fn gate_waits_to_shut_until_the_tank_has_left_it() {
    let setup = Setup::player_at(240, 300).wall(gate(true), [300, 200, 320, 400]).sealed_enemy();
    let mut game = setup.prop(Switch(Channel::ALL[0]), 500, 300).start();
    let is_shut = |game: &Game| game.walls().standing().any(|wall| wall.kind == gate(true));
    hold(&mut game, drive(Right), 25);
    once(&mut game, fire(0), 2 * SECOND);
    assert!(game.walls().is_flipped(Channel::ALL[0]) && !is_shut(&game));
    hold(&mut game, drive(Left), SECOND);
    assert!(is_shut(&game));
}

#[test]
fn soft_wall_swallows_a_bullet_and_stands() {
    let mut game =
        Setup::player_at(100, 300).wall(WallKind::Soft, [300, 0, 320, 660]).sealed_enemy().start();
    assert_eq!(bounces(&once(&mut game, fire(10), SECOND)), []);
    assert!(game.bullets(Side::Player).is_empty());
    assert!(matches!(
        game.player_shot(Seat::FIRST, Angle::new(0)).path(game.walls(), 100).end(),
        Contact::Soft(_)
    ));
}

#[test]
fn run_without_bullets_goes_on_only_while_a_box_can_be_reached() {
    let setup = Setup::player_at(100, 300)
        .prop(Ammo(4), 300, 300)
        .sealed_enemy()
        .with(|level| level.player.bullets = 1);
    let mut game = setup.start();
    once(&mut game, fire(90), 10 * SECOND);
    hold(&mut game, drive(Right), 2 * SECOND);
    assert_eq!((game.ending(), game.bullets_left(), game.ammo().len()), (None, 4, 0));

    let mut game = setup.wall(WallKind::Water, [200, 0, 220, 660]).start();
    once(&mut game, fire(90), 10 * SECOND);
    assert!(game.ending().is_some());
}

#[test]
fn two_mines_lie_at_once_and_go_off_after_ten_seconds_or_when_shot() {
    let mut game = Setup::player_at(100, 300).sealed_enemy().with(|level| level.mines = 5).start();
    for _ in 0..3 {
        once(&mut game, LAY_MINE, 0);
        hold(&mut game, drive(Right), SECOND);
    }
    assert_eq!((game.mines().len(), game.mines_left()), (2, 3));
    assert_eq!(blasts(&once(&mut game, fire(180), 2 * SECOND)), 1);
    assert_eq!(blasts(&wait(&mut game, 4 * SECOND)), 0);
    assert_eq!((blasts(&wait(&mut game, SECOND)), game.ending()), (1, None));
}

#[test]
fn mine_catches_an_enemy_that_drives_by() {
    let setup =
        Setup::player_at(400, 400).wall(WallKind::Soft, [300, 0, 370, 370]).enemy(Patrol, 400, 30);
    let mut game = setup.with(|level| level.mines = 1).start();
    once(&mut game, LAY_MINE, 0);
    hold(&mut game, drive(Left), 6 * SECOND);
    assert_eq!(alive(&game), [false]);
}

#[test]
fn bullets_of_opposite_sides_destroy_each_other_only_where_the_level_says_so() {
    for intercept in [false, true] {
        let mut game = Setup::player_at(100, 300)
            .enemy(Sentry, 900, 300)
            .with(|level| level.intercept = intercept)
            .start();
        wait_until(&mut game, |game| !game.bullets(Side::Enemy).is_empty());
        let events = once(&mut game, fire(0), 75);
        assert_eq!(events.iter().any(|event| matches!(event, Event::Intercepted(_))), intercept);
    }
}

#[test]
fn misplaced_object_is_a_fault_with_its_cause() {
    let base = || Setup::player_at(100, 300).solid([300, 0, 340, 100]).sealed_enemy();
    let crowd = (0..=limits::PROPS as i32)
        .fold(base(), |setup, n| setup.prop(Barrel, 400 + n % 16 * 45, 200 + n / 16 * 45));
    for (setup, object, cause) in [
        (base().prop(Barrel, 320, 50), Object::Prop(0), Cause::Overlaps(Object::Wall(0))),
        (base().prop(Portal(Vec2::new(5, 5)), 600, 300), Object::Twin(0), Cause::OutsideArena),
        (
            base().prop(Portal(Vec2::new(610, 300)), 600, 300),
            Object::Twin(0),
            Cause::Overlaps(Object::Prop(0)),
        ),
        (
            base().prop(Mirror(Slant::Rising), 120, 300),
            Object::Player,
            Cause::Overlaps(Object::Prop(0)),
        ),
        (base().prop(Ammo(0), 600, 300), Object::Prop(0), Cause::Supplies),
        (base().with(|level| level.mines = limits::SUPPLIES + 1), Object::Mines, Cause::Supplies),
        (crowd, Object::Level, Cause::TooManyProps),
    ] {
        assert_eq!(
            Vec::from_iter(setup.0.faults().iter().map(|it| (it.object, it.cause))),
            [(object, cause)]
        );
    }
}

#[test]
fn fault_calls_each_object_by_its_kind() {
    let level = Setup::player_at(100, 300)
        .sealed_enemy()
        .prop(Barrel, 600, 300)
        .prop(Mirror(Slant::Rising), 620, 300)
        .prop(Portal(Vec2::new(5, 5)), 800, 300);
    let faults = level.0.faults();
    assert_eq!(
        Vec::from_iter(faults.iter().map(|fault| fault.say(Lang::En))),
        [
            "Mirror 2 overlaps barrel 1. Move them apart.",
            "The second pit of portal 3 is outside the arena. Move it in."
        ]
    );
    assert!(faults[0].say(Lang::Zh).starts_with("“2 号镜子”与“1 号油桶”重叠"));
}

#[test]
fn gate_without_a_switch_of_its_channel_is_a_warning() {
    let setup = Setup::player_at(100, 300).wall(gate(false), [300, 0, 320, 660]).sealed_enemy();
    let warnings = |channel: usize| {
        Level::from(setup.clone().prop(Switch(Channel::ALL[channel]), 100, 200).0).warnings()
    };
    assert_eq!((warnings(0), warnings(1)), (vec![], vec![Warning::IdleGate(0)]));
}
