//! All that could destroy a tank in the next moments.

use super::Situation;
use crate::bot::dodge::{Threat, places_along};
use crate::game::{Mine, trace};
use crate::math::{SUBPIXELS, Ticks};
use crate::versus::Laser;

/// The spacing of the points that stand for a laser's line, and how near one must be to matter.
const LASER_STEP: i32 = 20 * SUBPIXELS;
const NEAR: i32 = 200 * SUBPIXELS;

pub(super) fn all(Situation { now, round, me, skill, .. }: Situation) -> Vec<Threat> {
    let (now, walls) = (now.0 as i32, round.walls());
    let mut threats = Vec::new();
    for missile in round.missiles() {
        let bullet = &missile.bullet;
        let is_ours = round.fighters()[missile.owner.index()].team == me.team;
        let bounces = if is_ours || skill.foresight { bullet.bounces_left } else { 0 };
        let path = trace(walls, bullet.at, bullet.velocity, Threat::FLIGHT, bounces);
        let harmless =
            if is_ours && bullet.bounces_made() == 0 { path.legs()[0].step().length() } else { 0 };
        let threat = Threat::bullet(&me.tank, &path, bullet.shot.speed, now);
        threats.extend(threat.map(|it| it.harmless_for(harmless, bullet.shot.speed)));
    }
    for laser in round.living().filter(|it| it.seat != me.seat).filter_map(|it| it.laser) {
        let line = places_along(&Laser::path(laser.shot, walls), LASER_STEP).into_iter();
        let near = line.filter(|&at| (at - me.tank.at).length() < NEAR);
        threats.extend(near.map(|at| Threat::stationary(at, 0, now + laser.wait.0 as i32 - 1)));
    }
    let blast =
        |mine: &Mine| Threat::blast(&me.tank, walls, mine.blast(), Ticks(now as u32) + mine.fuse);
    threats.extend(round.mines().iter().filter_map(blast));
    threats
}
