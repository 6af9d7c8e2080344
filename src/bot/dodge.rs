//! Keeping out of the way of bullets: each way to drive is played ahead against where they will be.

use crate::game::{Blast, Bullet, Direction, Mine, Obstacles, PLAYER_SPEED, Path, Tank, Walls};
use crate::math::{Fraction, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use std::collections::VecDeque;

/// The ticks that it looks ahead.
const HORIZON: i32 = 45;
/// A bullet that passes nearer than this counts as a hit. It covers the gaps between ticks.
const MARGIN: i32 = Bullet::RADIUS + 5 * SUBPIXELS;
/// The lengths of the swerves that it tries, in ticks.
const SWERVES: [i32; 3] = [16, 28, HORIZON];
/// How long it stands when that is all it takes, in ticks.
const PAUSE: i32 = 12;

/// Where one danger will be on each tick of the run from `start`.
#[derive(Clone, Debug)]
pub(super) struct Threat {
    start: i32,
    places: Vec<Vec2>,
    /// How much further than a bullet it reaches.
    reach: i32,
}

impl Threat {
    /// The ticks of a bullet's flight that are worth following.
    pub const FLIGHT: i32 = 2 * HORIZON;

    /// A bullet that sets out on `path` at tick `start`, unless it passes far from `tank`.
    pub fn bullet(tank: &Tank, path: &Path, speed: i32, start: i32) -> Option<Self> {
        path.distance_to(tank.hull().grown(Self::FLIGHT * PLAYER_SPEED))?;
        Some(Self { start, places: places_along(path, speed), reach: 0 })
    }

    /// The same, if it is harmless until it has flown so far.
    pub fn harmless_for(mut self, distance: i32, speed: i32) -> Self {
        let ticks = (distance / speed).min(self.places.len() as i32);
        self.places.drain(..ticks as usize);
        Self { start: self.start + ticks, ..self }
    }

    /// A `blast` that comes at tick `when`, unless a wall shelters `tank` from it.
    pub fn blast(tank: &Tank, walls: &Walls, blast: Blast, when: Ticks) -> Option<Self> {
        let reach = blast.reach - Tank::SIDE / 2 * SUBPIXELS;
        walls
            .is_exposed(blast.at, tank.at)
            .then(|| Self::stationary(blast.at, reach, when.0 as i32 - 1))
    }

    /// Something that stays `at` a place from tick `start` on, and reaches so far beyond a bullet.
    pub fn stationary(at: Vec2, reach: i32, start: i32) -> Self {
        Self { start, places: vec![at; Self::FLIGHT as usize], reach }
    }
}

/// How well a bot keeps watch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alertness {
    /// It sees dangers as they were this long ago.
    pub reaction: Ticks,
    /// The time between two glances at them.
    pub glance_gap: Ticks,
    /// The glances in a hundred that it skips.
    pub lapses: u32,
}

/// A bot's tank, and what could stop it.
#[derive(Clone, Copy)]
pub(super) struct TankState<'a> {
    pub now: Ticks,
    pub tank: &'a Tank,
    pub obstacles: Obstacles<'a>,
}

/// What a bot has seen, and what it is doing about that.
#[derive(Clone, Default)]
pub(super) struct Evasion {
    swerve: Option<Swerve>,
    /// What it has seen but not yet reacted to, each with the time at which it will.
    glances: VecDeque<(Ticks, Vec<Threat>)>,
    /// The dangers that it last noticed.
    threats: Vec<Threat>,
}

impl Evasion {
    /// Nothing further from its tank than this can stand in the way of a swerve.
    pub const REACH: i32 = HORIZON * PLAYER_SPEED;

    /// Takes a `glance` at the dangers, if one is due.
    pub fn watch(
        &mut self,
        now: Ticks,
        alertness: Alertness,
        rng: &mut Rng,
        glance: impl FnOnce() -> Vec<Threat>,
    ) {
        if !now.0.is_multiple_of(alertness.glance_gap.0) {
            return;
        }
        let is_skipped = rng.chance(alertness.lapses);
        if !is_skipped {
            self.glances.push_back((now + alertness.reaction, glance()));
        }
    }

    /// The way to drive: along `route`, unless that is not safe.
    pub fn drive(
        &mut self,
        state: TankState,
        route: impl Fn(Vec2) -> Option<Direction>,
    ) -> Option<Direction> {
        let ended = self.swerve.take_if(|swerve| state.now >= swerve.until);
        let news = self.glances.pop_front_if(|(due, _)| *due <= state.now);
        let must_think_again = ended.is_some() || news.is_some();
        if let Some((_, threats)) = news {
            self.threats = threats;
        }
        if must_think_again {
            self.swerve = swerve(state, &self.threats, self.swerve, &route);
        }
        self.swerve.map_or_else(|| route(state.tank.at), |swerve| swerve.drive)
    }

    pub fn stop_swerving(&mut self) {
        self.swerve = None;
    }
}

/// A departure from the route: drive this way or stand, for so long.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swerve {
    pub drive: Option<Direction>,
    pub until: Ticks,
}

/// What a route should go round so as not to trip an opponent's `mine`; `None` if `tank` is already
/// too near for that to matter.
pub(super) fn ground_to_avoid(mine: &Mine, tank: &Tank) -> Option<Rect> {
    let ground = Rect::around(mine.at, Mine::TRIP - Tank::SIDE / 2 * SUBPIXELS);
    (!ground.overlaps(tank.hull())).then_some(ground)
}

/// The points of `path` that lie so far apart.
pub(super) fn places_along(path: &Path, speed: i32) -> Vec<Vec2> {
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
fn swerve(
    state: TankState,
    threats: &[Threat],
    current: Option<Swerve>,
    route: impl Fn(Vec2) -> Option<Direction>,
) -> Option<Swerve> {
    let TankState { now, tank, .. } = state;
    let danger_of = |swerve: Swerve| {
        let drive =
            |tick: i32, _| swerve.drive.filter(|_| now + Ticks(tick as u32) <= swerve.until);
        danger(state, threats, drive)
    };
    let is_safe = match current {
        _ if threats.is_empty() => true,
        Some(swerve) => danger_of(swerve) == 0,
        None => danger(state, threats, |_, at| route(at)) == 0,
    };
    if is_safe {
        return current;
    }
    // Of equally safe ways, the first is taken: the one most like where it was going.
    let going = current.map_or(route(tank.at), |swerve| swerve.drive);
    let wanted = going.unwrap_or(tank.heading).angle();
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
        if best.is_none_or(|(least, _)| danger < least) {
            best = Some((danger, swerve));
        }
    }
    best.map(|(_, swerve)| swerve)
}

/// Zero if the player is safe when it drives as `drive` says for each tick and place. Deeper and
/// earlier hits count for more.
fn danger(
    TankState { now, tank, obstacles }: TankState,
    threats: &[Threat],
    drive: impl Fn(i32, Vec2) -> Option<Direction>,
) -> i32 {
    let (mut tank, mut worst) = (*tank, 0);
    for tick in 1..=HORIZON {
        if let Some(direction) = drive(tick, tank.at) {
            tank.steer(direction, PLAYER_SPEED, obstacles);
        }
        for threat in threats {
            let index = usize::try_from(now.0 as i32 + tick - threat.start).ok();
            if let Some(&place) = index.and_then(|index| threat.places.get(index)) {
                let off = place - tank.at;
                let depth = tank.side / 2 * SUBPIXELS + MARGIN + threat.reach
                    - off.x.abs().max(off.y.abs());
                worst = worst.max(depth * (2 * HORIZON - tick));
            }
        }
    }
    worst
}
