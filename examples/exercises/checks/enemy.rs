//! Check 7: among the game's own walls and tanks, the coward is soon out of sight and stays so.

use super::{Failure, Verdict, level};
use tank_battle::game::Direction::{self, Down, Left, Right, Up};
use tank_battle::game::{Contact, Game, Obstacles, Tank, Walls, trace};
use tank_battle::math::{SUBPIXELS, Ticks, per_tick};

type Drive<Coward> = fn(&mut Coward, &Tank, &Tank, &Walls) -> Option<Direction>;

const COWARD_SPEED: i32 = per_tick(140);
const PLAYER_SPEED: i32 = per_tick(70);
/// It has this long to hide. For the rest of a scene it may be seen for so long in all.
const HEAD_START: Ticks = Ticks::from_seconds(8);
const MOST_IN_SIGHT: Ticks = Ticks::from_seconds(1);
const SCENE: Ticks = Ticks::from_seconds(36);

/// A name, a level, and the player's round as directions and seconds.
type Scene = (&'static str, &'static str, &'static [(Direction, usize)]);

const SCENES: [Scene; 3] = [
    ("beside a pillar", "wall 600 400 720 560\nplayer 0 200 200 1\nenemy 0 500 200 1 100", &[]),
    (
        "in a pocket that opens towards the player",
        "wall 700 200 940 240\nwall 900 240 940 420\nwall 700 420 940 460\n\
         player 0 200 330 1\nenemy 0 820 330 1 100",
        &[],
    ),
    (
        "with the player driving round a block",
        "wall 540 240 740 420\nplayer 0 360 120 1\nenemy 0 640 180 1 100",
        &[(Right, 8), (Down, 6), (Left, 8), (Up, 6)],
    ),
];

pub fn check<Coward: Default>(drive: Drive<Coward>) -> Verdict {
    SCENES.into_iter().try_for_each(|scene| play(drive, scene))
}

fn play<Coward: Default>(drive: Drive<Coward>, (name, lines, round): Scene) -> Verdict {
    let game = Game::new(&level(lines));
    let (walls, mut player, mut tank) = (game.walls(), *game.player(), game.enemies()[0].tank);
    let a_second = Ticks::from_seconds(1).0 as usize;
    let legs =
        round.iter().flat_map(|&(way, seconds)| std::iter::repeat_n(way, seconds * a_second));
    let (mut round, mut coward, mut in_sight) = (legs.cycle(), Coward::default(), Ticks::ZERO);
    for now in (0..SCENE.0).map(Ticks) {
        if let Some(way) = round.next() {
            player.steer(way, PLAYER_SPEED, Obstacles { walls, tanks: &[tank.hull()] });
        }
        if let Some(way) = drive(&mut coward, &tank, &player, walls) {
            tank.steer(way, COWARD_SPEED, Obstacles { walls, tanks: &[player.hull()] });
        }
        let is_seen = trace(walls, player.at, tank.at - player.at, 1, 0).end() == Contact::Nothing;
        if is_seen && now >= HEAD_START {
            in_sight += Ticks(1);
        }
        if in_sight > MOST_IN_SIGHT {
            let pixels = |tank: Tank| (tank.at.x / SUBPIXELS, tank.at.y / SUBPIXELS);
            return Err(Failure::new(format!(
                "{name}, it is seen for too long: after {} s it is at {:?}, and the player at {:?}",
                now.seconds(),
                pixels(tank),
                pixels(player)
            )));
        }
    }
    Ok(())
}
