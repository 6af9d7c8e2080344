//! The miner has no gun. It roams, lays mines, and keeps clear of every mine that it sees.

use super::{PATROL, Spec, Surroundings, Weapon};
use crate::game::{Blast, Direction, Obstacles, OpTank};
use crate::math::{Angle, Rect, SUBPIXELS, Ticks, Vec2, per_tick};

/// It comes no nearer to a mine than this.
const CLEARANCE: i32 = Blast::REACH + 24 * SUBPIXELS;
/// In so many ticks of a hundred it takes a new way for no reason.
const WHIM: u32 = 1;

pub(super) const MINER: Spec = Spec {
    speed: per_tick(100),
    reload: Ticks::from_millis(2400),
    warning: Ticks::from_millis(200),
    weapon: Weapon::Mine,
    drive,
    route: |_, _| Vec::new(),
    aim,
    ..PATROL
};

fn drive(miner: &mut OpTank, around: Surroundings, obstacles: Obstacles) {
    let tank = miner.tank;
    // How deep among the mines a place is.
    let danger = |at: Vec2| -> i32 {
        let near = around.mines.iter().filter(|mine| Rect::around(at, CLEARANCE).contains(mine.at));
        let seen = near.filter(|mine| around.walls.is_exposed(mine.at, at));
        seen.map(|mine| (CLEARANCE - (mine.at - at).length()).max(0)).sum()
    };
    let is_good = |way: Direction| {
        let step = way.angle().step(MINER.speed);
        let (here, there) = (danger(tank.at), danger(tank.at + step));
        obstacles.has_room_for(tank.hull().moved(step))
            && (there == 0 || there < here || here == CLEARANCE)
    };
    let mut ways = Direction::ALL;
    let is_at_ease = danger(tank.at) == 0 && miner.warning().is_none();
    let way = if is_good(tank.heading) && !(is_at_ease && miner.rng.chance(WHIM)) {
        Some(tank.heading)
    } else {
        miner.rng.shuffle(&mut ways);
        ways.into_iter().find(|&way| is_good(way))
    };
    if let Some(way) = way {
        miner.tank.drive(way, MINER.speed, obstacles);
    }
}

/// It lays one only far from the others, and where it has room ahead to get away.
fn aim(miner: &mut OpTank, around: Surroundings) -> Option<Angle> {
    let (tank, obstacles) = (miner.tank, Obstacles { walls: around.walls, tanks: &[] });
    miner.target = tank.at;
    let getaway = tank.heading.angle().step(CLEARANCE + 70 * SUBPIXELS);
    let is_alone = around.mines.iter().all(|mine| (mine.at - tank.at).length() > 2 * CLEARANCE);
    (tank.velocity != Vec2::ZERO && is_alone && obstacles.slide(tank.hull(), getaway) == getaway)
        .then_some(tank.turret)
}
