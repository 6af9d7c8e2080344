//! Walls that touch, end to end or at a corner, stop everything as one wall does.

use crate::rules::ricochet_setup::*;
use tank_battle::editor;
use tank_battle::game::EnemyKind::{Hunter, Sentry};
use tank_battle::game::PropKind::Barrel;
use tank_battle::game::{Command, Event, Game, Gate, RulesVersion, Shot, WallKind, Walls};
use tank_battle::math::{Angle, Rng, SUBPIXELS, Vec2};
use tank_battle::seat::Players;
use tank_battle::versus::Laser;

/// Two walls that part the left of the arena from the right, and a point on each side of them. The
/// line between the points runs through their joint.
struct Joint {
    walls: [[i32; 4]; 2],
    left: Vec2,
    right: Vec2,
}

const JOINTS: [Joint; 3] = [
    // End to end.
    Joint {
        walls: [[600, 0, 620, 330], [600, 330, 620, 660]],
        left: Vec2::new(580, 330),
        right: Vec2::new(640, 330),
    },
    // At a corner, crossed at a slant.
    Joint {
        walls: [[600, 0, 620, 330], [580, 330, 600, 660]],
        left: Vec2::new(575, 305),
        right: Vec2::new(625, 355),
    },
    // At a corner, crossed along the ends of both.
    Joint {
        walls: [[600, 0, 620, 330], [580, 330, 600, 660]],
        left: Vec2::new(560, 330),
        right: Vec2::new(640, 330),
    },
];

impl Joint {
    /// The player stands well to the left, level with the left point.
    fn setup(&self, kind: WallKind) -> Setup {
        Setup::player_at(100, self.left.y).solid(self.walls[0]).wall(kind, self.walls[1])
    }
}

/// The game under each version, once the player has fired to the right.
fn after_a_shot(setup: &Setup) -> [Game; 2] {
    assert_eq!(setup.0.rules_version(Players::One), RulesVersion::Three);
    [Game::under(&setup.0, Players::One, RulesVersion::UpToTwo), setup.start()].map(|mut game| {
        let events = once(&mut game, fire(0), 2 * SECOND);
        assert!(events.iter().any(|event| matches!(event, Event::Blast(_))));
        game
    })
}

#[test]
fn a_blast_passes_a_joint_only_under_the_old_rules() {
    for joint in JOINTS {
        for kind in [WallKind::Solid, WallKind::Gate(Gate::FIRST)] {
            let setup = joint.setup(kind).prop(Barrel, joint.left.x, joint.left.y);
            let setup = setup.enemy(Sentry, joint.right.x, joint.right.y);
            assert_eq!(after_a_shot(&setup).map(|game| game.score()), [100, 0], "{:?}", joint.left);
        }
    }
}

#[test]
fn a_crate_in_the_corner_behind_a_joint_is_sheltered() {
    let setup = JOINTS[1].setup(WallKind::Solid).prop(Barrel, 560, 300).sealed_enemy();
    let games = after_a_shot(&setup.wall(WallKind::Crate, [600, 330, 640, 370]));
    let has_crate = |game: Game| game.walls().standing().any(|wall| wall.kind == WallKind::Crate);
    assert_eq!(games.map(has_crate), [false, true]);
}

#[test]
fn a_blast_still_grazes_one_wall_and_breaks_a_crate_that_is_set_in_a_wall() {
    let setup = Setup::player_at(100, 330).solid([600, 0, 620, 330]).prop(Barrel, 580, 330);
    let setup =
        setup.enemy(Sentry, 640, 330).solid([520, 380, 620, 400]).solid([420, 380, 520, 400]);
    let [_, game] = after_a_shot(&setup.wall(WallKind::Crate, [620, 380, 660, 400]).sealed_enemy());
    assert_eq!(game.score(), 100);
    assert!(game.walls().standing().all(|wall| wall.kind != WallKind::Crate));
}

#[test]
fn a_wall_that_is_cut_into_pieces_gives_the_cover_of_the_whole() {
    let walls_of = |setup: Setup| Walls::new(&setup.0);
    let whole = walls_of(Setup::player_at(20, 20).solid([104, 104, 108, 110]));
    let quarters =
        [[104, 104, 106, 107], [106, 104, 108, 107], [104, 107, 106, 110], [106, 107, 108, 110]];
    let cut = walls_of(quarters.into_iter().fold(Setup::player_at(20, 20), Setup::solid));
    let mut rng = Rng::new(1);
    let mut point = || Vec2::new(rng.between(100, 112), rng.between(100, 114)).to_subpixels();
    let wall = whole.standing().next().unwrap().rect.grown(1);
    for (from, to) in (0..20_000).map(|_| (point(), point())) {
        if !wall.contains(from) && !wall.contains(to) {
            assert_eq!(cut.is_exposed(from, to), whole.is_exposed(from, to), "{from:?} {to:?}");
        }
    }
}

#[test]
fn nobody_is_rescued_through_a_joint() {
    let level = JOINTS[0].setup(WallKind::Solid).enemy(Sentry, 900, 330).0;
    let (left, right) = (JOINTS[0].left.to_subpixels(), JOINTS[0].right.to_subpixels());
    let rescues = |mut game: Game| {
        // The sentry shoots the second player, who is put in front of it.
        for ((_, tank), at) in game.tanks_mut().zip([left, right]) {
            tank.at = at;
        }
        let mut events = Vec::new();
        (0..10 * SECOND).for_each(|_| game.tick(&[Command::default(); 2], &mut events));
        events.iter().any(|event| matches!(event, Event::PlayerRescued { .. }))
    };
    assert!(rescues(Game::under(&level, Players::Two, RulesVersion::UpToTwo)));
    assert!(!rescues(Game::with_players(&level, Players::Two)));
}

#[test]
fn no_enemy_sees_through_a_joint_and_no_laser_or_line_of_sight_passes_one() {
    for joint in JOINTS {
        let setup = joint.setup(WallKind::Solid).with(|level| level.player.at = joint.left);
        for kind in [Sentry, Hunter] {
            let mut game = setup.clone().enemy(kind, joint.right.x, joint.right.y).start();
            let events = wait(&mut game, 10 * SECOND);
            assert!(!events.iter().any(|event| matches!(event, Event::Fired { .. })), "{kind:?}");
        }
        let is_left = |point: Vec2| point.x < 600 * SUBPIXELS;
        assert!(editor::sight(&setup.0, joint.left).into_iter().all(is_left));
        let walls = Walls::new(&setup.0);
        for aim in (0..Angle::FULL_TURN).map(Angle::new) {
            let shot =
                Shot { from: joint.left.to_subpixels(), aim, speed: 7 * SUBPIXELS, bounces: 0 };
            assert!(Laser::path(shot, &walls).legs().iter().all(|leg| is_left(leg.to)), "{aim:?}");
        }
    }
}
