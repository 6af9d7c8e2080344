//! The miner has no gun. It roams, lays mines, and keeps clear of every mine that it sees.

use super::{Gun, LIKE_A_PATROL, PATROL, Route, Spec, Stats, Surroundings, Weapon};
use crate::game::{Blast, Direction, Obstacles, OpTank};
use crate::math::{Rect, SUBPIXELS, Ticks, Vec2, per_tick};

/// It comes no nearer to a mine than this.
const CLEARANCE: i32 = Blast::REACH + 24 * SUBPIXELS;
/// In so many ticks of a hundred it takes a new way for no reason.
const TURN_CHANCE: u32 = 1;

pub(super) const MINER: Spec = Spec {
    stats: Stats {
        speed: per_tick(100),
        reload: Ticks::from_millis(2400),
        warning: Ticks::from_millis(200),
        ..PATROL
    },
    weapon: Weapon::Mine,
    drive,
    route: Route::Unknown,
    aim,
    ..LIKE_A_PATROL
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
        let step = way.angle().step(MINER.stats.speed);
        let (here, there) = (danger(tank.at), danger(tank.at + step));
        // `here == CLEARANCE` is the danger right on top of a mine, as when it has just laid one.
        obstacles.has_room_for(tank.hull().moved(step))
            && (there == 0 || there < here || here == CLEARANCE)
    };
    let mut keeps_heading = is_good(tank.heading);
    if keeps_heading && danger(tank.at) == 0 && miner.warning().is_none() {
        keeps_heading = !miner.rng.chance(TURN_CHANCE);
    }
    let way = if keeps_heading {
        Some(tank.heading)
    } else {
        let mut ways = Direction::ALL;
        miner.rng.shuffle(&mut ways);
        ways.into_iter().find(|&way| is_good(way))
    };
    if let Some(way) = way {
        miner.tank.drive(way, MINER.stats.speed, obstacles);
    }
}

/// It lays one only far from the others, and where it has room ahead to get away.
fn aim(miner: &mut OpTank, around: Surroundings) {
    let (tank, obstacles) = (miner.tank, Obstacles { walls: around.walls, tanks: &[] });
    miner.target = tank.at;
    let getaway = tank.heading.angle().step(CLEARANCE + 70 * SUBPIXELS);
    // All enemies fire at the same moment, so it cannot see what another lays in this tick.
    let mut mines = around.mines.iter().filter(|mine| !mine.is_new());
    let is_alone = mines.all(|mine| (mine.at - tank.at).length() > 2 * CLEARANCE);
    if tank.velocity != Vec2::ZERO && is_alone && obstacles.slide(tank.hull(), getaway) == getaway {
        miner.gun = Gun::Turning(tank.turret);
    }
}
