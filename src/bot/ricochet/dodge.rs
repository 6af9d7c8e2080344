//! Keeping out of the way of bullets: each way to drive is played ahead against where they will be.

use crate::game::{Bullet, Direction, EnemyKind, Game, Obstacles, PLAYER_SPEED, Path, Side, trace};
use crate::math::{Fraction, Rect, SUBPIXELS, Ticks, Vec2};

/// The ticks that it looks ahead.
const HORIZON: i32 = 45;
/// A bullet that passes nearer than this counts as a hit. It covers the gaps between ticks.
const MARGIN: i32 = Bullet::RADIUS + 5 * SUBPIXELS;
/// The lengths of the swerves that it tries, in ticks.
const SWERVES: [i32; 3] = [16, 28, HORIZON];
/// How long it stands when that is all it takes, in ticks.
const PAUSE: i32 = 12;

/// Where one bullet will be on each tick of the run from `start`.
#[derive(Clone, Debug)]
pub(super) struct Threat {
    start: i32,
    places: Vec<Vec2>,
}

/// A departure from the route: drive this way or stand, for so long.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swerve {
    pub drive: Option<Direction>,
    pub until: Ticks,
}

/// The bullets that could reach the player, and how they are expected to fly. Without `foresight`
/// a bullet is expected to end at the next wall.
pub(super) fn threats(game: &Game, foresight: bool) -> Vec<Threat> {
    let (walls, ticks) = (game.walls(), 2 * HORIZON);
    let reach = game.player().hull().grown(ticks * PLAYER_SPEED);
    let mut threats = Vec::new();
    let mut add = |path: Path, speed: i32, wait: i32| {
        if path.distance_to(reach).is_some() {
            let start = game.ticks().0 as i32 + wait;
            threats.push(Threat { start, places: places_along(&path, speed) });
        }
    };
    for bullet in game.bullets(Side::Enemy) {
        let bounces = if foresight { bullet.bounces_left } else { 0 };
        add(trace(walls, bullet.at, bullet.velocity, ticks, bounces), bullet.shot.speed, 0);
    }
    // Anyone notices a sniper's line, or a heavy that has halted.
    let is_plain = |kind| matches!(kind, EnemyKind::Sniper | EnemyKind::Heavy);
    for enemy in game.enemies().iter().filter(|it| foresight || is_plain(it.kind)) {
        if let Some((shot, wait)) = enemy.planned_shot().zip(enemy.warning()) {
            add(shot.path(walls, ticks), shot.speed, wait.0 as i32 - shot.head_start());
        }
    }
    threats
}

fn places_along(path: &Path, speed: i32) -> Vec<Vec2> {
    let (mut places, mut along) = (Vec::new(), 0);
    for leg in path.legs() {
        let (from, step) = (leg.from, leg.step());
        let length = step.length();
        while along < length {
            places.push(from + step.part(Fraction::new(along, length)));
            along += speed;
        }
        along -= length;
    }
    places
}

/// What to do instead of following `route`; `None` while that is safe.
///
/// It keeps to the `current` swerve while that is safe, so that the tank does not dither.
pub(super) fn swerve(
    game: &Game,
    threats: &[Threat],
    current: Option<Swerve>,
    route: impl Fn(Vec2) -> Option<Direction>,
) -> Option<Swerve> {
    let now = game.ticks();
    let reach = game.player().hull().grown(HORIZON * PLAYER_SPEED);
    let alive = game.enemies().iter().filter(|enemy| enemy.is_alive());
    let tanks: Vec<Rect> = alive.map(|it| it.tank.hull()).filter(|it| it.overlaps(reach)).collect();
    let obstacles = Obstacles { walls: game.walls(), tanks: &tanks };
    let danger_of = |swerve: Swerve| {
        let drive =
            |tick: i32, _| swerve.drive.filter(|_| now + Ticks(tick as u32) <= swerve.until);
        danger(game, obstacles, threats, drive)
    };
    let is_safe = match current {
        _ if threats.is_empty() => true,
        Some(swerve) => danger_of(swerve) == 0,
        None => danger(game, obstacles, threats, |_, at| route(at)) == 0,
    };
    if is_safe {
        return current;
    }
    // Of equally safe ways, the first is taken: the one most like where it was going.
    let going = current.map_or(route(game.player().at), |swerve| swerve.drive);
    let wanted = going.unwrap_or(game.player().heading).angle();
    let mut directions = Direction::ALL;
    directions.sort_by_key(|direction| direction.angle().steps_to(wanted).abs());
    let swerves = SWERVES.into_iter().flat_map(|ticks| directions.map(|way| (Some(way), ticks)));
    let mut best: Option<(i32, Swerve)> = None;
    for (drive, ticks) in [(None, PAUSE)].into_iter().chain(swerves) {
        let swerve = Swerve { drive, until: now + Ticks(ticks as u32) };
        let danger = danger_of(swerve);
        if danger == 0 {
            return Some(swerve);
        }
        best = best.filter(|&(least, _)| least <= danger).or(Some((danger, swerve)));
    }
    best.map(|(_, swerve)| swerve)
}

/// Zero if the player is safe when it drives as `drive` says for each tick and place. Deeper and
/// earlier hits count for more.
fn danger(
    game: &Game,
    obstacles: Obstacles,
    threats: &[Threat],
    drive: impl Fn(i32, Vec2) -> Option<Direction>,
) -> i32 {
    let (mut tank, mut worst) = (*game.player(), 0);
    for tick in 1..=HORIZON {
        if let Some(direction) = drive(tick, tank.at) {
            tank.steer(direction, PLAYER_SPEED, obstacles);
        }
        for threat in threats {
            let index = usize::try_from(game.ticks().0 as i32 + tick - threat.start).ok();
            if let Some(&place) = index.and_then(|index| threat.places.get(index)) {
                let off = place - tank.at;
                let depth = tank.side / 2 * SUBPIXELS + MARGIN - off.x.abs().max(off.y.abs());
                worst = worst.max(depth * (2 * HORIZON - tick));
            }
        }
    }
    worst
}
