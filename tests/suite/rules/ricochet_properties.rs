//! What holds in every level under any commands.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tank_battle::classic::Players;
use tank_battle::game::{
    Axis, Bullet, Cause, Channel, Command, Direction, EnemyData, EnemyKind, Game, LevelData,
    Object, Prop, PropKind, Side, Slant, Step, WallData, WallKind, Walls, limits, trace,
};
use tank_battle::math::{Angle, Rect, SUBPIXELS, Vec2, per_tick};
use tank_battle::run::{self, Author, Run};

const ARENA: Vec2 = Vec2::new(600, 400);

/// Often on a coarse grid, so that walls meet in seams and corners and tanks fit gaps exactly.
fn up_to(most: i32) -> impl Strategy<Value = i32> {
    prop_oneof![0..most, (0..most / 20).prop_map(|cell| cell * 20)]
}

fn place() -> impl Strategy<Value = Vec2> {
    (up_to(ARENA.x), up_to(ARENA.y)).prop_map(|(x, y)| Vec2::new(x, y))
}

/// Often a multiple of 45°, which meets corners exactly.
fn angle() -> impl Strategy<Value = Angle> {
    prop_oneof![(0..Angle::FULL_TURN).prop_map(Angle::new), direction().prop_map(Direction::angle)]
}

fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL)
}

/// A crowded level, without the random objects that would make it invalid.
fn level() -> impl Strategy<Value = LevelData> {
    let wall =
        (place(), up_to(160), up_to(160), select(&WallKind::ALL)).prop_map(|(at, x, y, kind)| {
            WallData { rect: Rect::between(at, at + Vec2::new(x.max(1), y.max(1))), kind }
        });
    let enemy = (select(&Axis::ALL), place(), any::<u32>(), select(&EnemyKind::ALL))
        .prop_map(|(dir, at, seed, kind)| EnemyData { dir, at, seed, score: 100, kind });
    let kind = prop_oneof![
            3 => select(&PropKind::ALL),
            1 => Just(PropKind::Mirror(Slant::Falling)),
            1 => place().prop_map(PropKind::Portal),
            1 => select(&Channel::ALL).prop_map(PropKind::Switch),
    1 => Just(PropKind::TurningMirror(Slant::Falling)),
    1 => Just(PropKind::Plate(Channel::ALL[0])),
        ];
    let prop = (place(), kind).prop_map(|(at, kind)| Prop { at, kind });
    let parts = (
        vec(wall, 0..20),
        vec(enemy, 4..16),
        vec(prop, 0..24),
        0..=limits::BOUNCES,
        any::<[bool; 2]>(),
    );
    parts.prop_filter_map(
        "no enemy fits",
        |(walls, enemies, props, bounces, [intercept, pierce])| {
            let mut level = LevelData {
                size: ARENA,
                walls,
                enemies,
                props,
                bounces,
                intercept,
                pierce,
                mines: 9,
                ..LevelData::default()
            };
            level.player.bullets = 40;
            let start = Rect::around(level.player.at, 20);
            level.walls.retain(|wall| !wall.rect.overlaps(start));
            while let Some(fault) = level.faults().pop() {
                match (fault.object, fault.cause) {
                    (Object::Enemy(index), _) => _ = level.enemies.remove(index),
                    (Object::Prop(index) | Object::Twin(index), _)
                    | (_, Cause::Overlaps(Object::Prop(index) | Object::Twin(index))) => {
                        _ = level.props.remove(index)
                    }
                    _ => return None,
                }
            }
            Some(level)
        },
    )
}

/// Keys that are held for a while, with a shot now and then.
fn commands() -> impl Strategy<Value = Vec<Command>> {
    let held = (proptest::option::of(direction()), proptest::option::of(angle()), 1..30_usize);
    vec(held, 40).prop_map(|spells| {
        let spell = |(drive, shot, ticks): (_, _, usize)| {
            vec![Command { drive, shot, mine: ticks % 7 == 0, give_up: false }; ticks]
        };
        spells.into_iter().flat_map(spell).collect()
    })
}

/// Whether a bullet that flies `step` from `from` keeps inside the arena and out of every wall.
/// This asks each wall in turn, and so checks the tree of [`Walls`] too.
fn flies_freely(walls: &Walls, from: Vec2, step: Vec2) -> bool {
    // A bounce is rounded to a whole subpixel, which may shave that much off a corner.
    let radius = Bullet::RADIUS - 1;
    let mut blocking = walls.standing().filter(|wall| wall.kind != WallKind::Water);
    walls.arena().encloses(Rect::between(from, from + step).grown(Bullet::RADIUS))
        && blocking.all(|wall| wall.rect.grown(radius).entry(from, step).is_none())
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn nothing_is_ever_inside_a_wall_or_a_tank_or_outside_the_arena(level in level(), commands in commands()) {
        let mut game = Game::new(&level);
        for command in commands {
            // A gate may shut behind a bullet in the tick in which that leaves it.
            let walls_before = game.walls().clone();
            game.tick(&[command], &mut Vec::new());
            game.revive();
            let alive = game.enemies().iter().filter(|enemy| enemy.is_alive());
            let hulls: Vec<Rect> = alive.map(|it| it.tank.hull()).chain([game.player().hull()]).collect();
            for (index, &hull) in hulls.iter().enumerate() {
                prop_assert!(game.walls().arena().encloses(hull));
                prop_assert!(game.walls().standing().all(|wall| !wall.rect.overlaps(hull)));
                prop_assert!(hulls[..index].iter().all(|other| !other.overlaps(hull)));
            }
            let bullets = [Side::Player, Side::Enemy].into_iter().flat_map(|side| game.bullets(side));
            for leg in bullets.flat_map(|bullet| &bullet.path).flat_map(|path| path.legs()) {
                prop_assert!(flies_freely(&walls_before, leg.from, leg.step()));
            }
        }
    }

    #[test]
    fn gates_follow_the_plates_and_a_mirror_turns_only_for_a_bullet_that_came_off_it(level in level(), commands in commands()) {
        use tank_battle::game::Event;
        let (mut game, mut unanswered) = (Game::new(&level), Vec::new());
        for command in commands {
            let mut events = Vec::new();
            game.tick(&[command], &mut events);
            let alive = game.enemies().iter().filter(|it| it.is_alive()).map(|it| it.tank.hull());
            let player = game.players().iter().filter(|it| it.is_alive()).map(|it| it.tank.hull());
            let (hulls, walls) = (Vec::from_iter(alive.chain(player)), game.walls());
            for plate in walls.plates() {
                prop_assert_eq!(plate.is_pressed, hulls.iter().any(|hull| hull.overlaps(plate.rect)));
            }
            // A gate opens at once, and may wait to shut.
            for (wall, gate) in walls.gates().filter(|(_, it)| it.starts_open != walls.is_flipped(it.channel)) {
                prop_assert!(!walls.is_standing(wall.id), "{:?}", gate);
            }
            for event in events {
                match event {
                    Event::Bounced(at) => unanswered.push(at),
                    Event::MirrorTurned(at) => {
                        let plinth = Rect::around(at, 37 * SUBPIXELS);
                        let bounce = unanswered.iter().position(|&it| plinth.contains(it));
                        unanswered.remove(bounce.expect("no bullet came off it"));
                    }
                    _ => {}
                }
            }
            game.revive();
        }
    }

    #[test]
    fn every_bullet_ends_and_flies_where_the_aim_line_says(level in level(), aims in vec(angle(), 20)) {
        use tank_battle::game::Contact;
        let game = Game::new(&level);
        // A leg for each bounce, each portal and the end.
        let longest = (i32::from(level.bounces) + 9) * ARENA.to_subpixels().length() / per_tick(340) + 1;
        for shot in aims.into_iter().map(|aim| game.player_shot(tank_battle::seat::Seat::FIRST, aim)) {
            let line = shot.path(game.walls(), longest);
            prop_assert!(line.end() != Contact::Nothing);
            prop_assert!(line.legs().iter().all(|leg| flies_freely(game.walls(), leg.from, leg.step())));
            // A single step knows nothing of the portals before it.
            if line.legs().iter().filter(|leg| leg.contact == Contact::Portal).count() >= 8 {
                continue;
            }
            let (mut path, mut bounces) = (shot.path(game.walls(), 1), shot.bounces);
            for _ in 0..longest {
                if path.end() != Contact::Nothing {
                    break;
                }
                bounces -= path.bounces().count() as u8;
                path = trace(game.walls(), path.last(), path.velocity, 1, bounces);
            }
            prop_assert_eq!(path.end(), line.end());
            prop_assert!((path.last() - line.last()).length() < Bullet::RADIUS);
        }
    }

    #[test]
    fn equal_commands_give_equal_runs_by_ticks_by_steps_and_replayed(level in level(), commands in commands()) {
        let mut reordered = level.clone();
        reordered.walls.reverse();
        reordered.props.reverse();
        let [mut ticked, mut stepped] = [level, reordered].map(|it| Run::new(run::Level::from(it), Players::One));
        for command in commands.into_iter().map(run::Command::Ricochet) {
            let events = ticked.tick(command);
            let by_steps: Vec<_> = Step::ALL.iter().flat_map(|_| stepped.step(command).1).collect();
            prop_assert_eq!(format!("{events:?}"), format!("{by_steps:?}"));
            prop_assert_eq!(ticked.world().checksum(), stepped.world().checksum());
        }
        prop_assert_eq!(ticked.world().state_hash(), stepped.world().state_hash());
        ticked.give_up();
        stepped.give_up();
        let (outcome, world) = stepped.replay(Author::Bot).unwrap().verify().unwrap();
        prop_assert_eq!(Some(outcome), ticked.world().outcome());
        prop_assert_eq!(world.checksum(), ticked.world().checksum());
    }
}
