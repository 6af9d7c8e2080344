//! Finding a shot from where the player stands: straight, led, or banked.

use super::Viewpoint;
use crate::game::{
    Armour, Bullet, Command, EnemyKind, Event, PLAYER_BULLET_SPEED, Path, Tank, WallKind, Walls,
};
use crate::math::{Angle, Fraction, Rect, SUBPIXELS, Ticks, Vec2};
use crate::work::pause;

/// A straight shot from further away than this is one that a dodger escapes.
pub(super) const DODGER_RANGE: i32 = 160 * SUBPIXELS;
/// A bounce makes a shot as hard as so much more distance.
pub(super) const BOUNCE_COST: i32 = 120 * SUBPIXELS;
/// A bullet spent on a crate is as bad as so much more distance.
pub(super) const CRATE_COST: i32 = 500 * SUBPIXELS;
/// Passing one pixel from a tank's centre is as bad as so many more of distance.
const OFF_CENTRE_COST: i32 = 8;
/// The ticks for which a hunter is expected to hold its course.
const HUNTER_LEAD: i32 = 50;

/// An enemy, and where it is expected to go.
pub(super) struct Target {
    pub enemy: usize,
    pub kind: EnemyKind,
    pub armour: Armour,
    facing: Angle,
    at: Vec2,
    /// A bullet whose centre comes this near to its own, on both axes, hits.
    reach: i32,
    velocity: Vec2,
    /// The stretch that it drives to and fro on, if it does.
    lane: Option<Rect>,
}

impl Target {
    pub fn new(game: Viewpoint, index: usize) -> Self {
        let enemy = &game.enemies()[index];
        let lane = game.lane_of(enemy).map(|[a, b]| Rect::between(a, b));
        let Tank { at, side, velocity, .. } = enemy.tank;
        let reach = side / 2 * SUBPIXELS + Bullet::RADIUS;
        Self {
            enemy: index,
            kind: enemy.kind,
            armour: enemy.armour(),
            facing: enemy.tank.turret,
            at,
            reach,
            velocity,
            lane,
        }
    }

    /// Takes it to be faster than it is by so many `percent`.
    pub fn misjudge_speed(&mut self, percent: i32) {
        self.velocity += self.velocity.part(Fraction::new(percent, 100));
    }

    /// Where it will be after so many ticks.
    pub fn after(&self, ticks: i32) -> Vec2 {
        let Some(lane) = self.lane else {
            return self.at + self.velocity * ticks.min(HUNTER_LEAD);
        };
        let fold = |at: i32, low: i32, high: i32| {
            let along = (at - low).rem_euclid((2 * (high - low)).max(1));
            high - (along - (high - low)).abs()
        };
        let Vec2 { x, y } = self.at + self.velocity * ticks;
        Vec2::new(fold(x, lane.left, lane.right), fold(y, lane.top, lane.bottom))
    }

    /// The aim from `from` that meets it, if nothing is in the way.
    pub fn lead_from(&self, from: Vec2) -> Angle {
        let flight = |to: Vec2| (to - from).length() / PLAYER_BULLET_SPEED;
        Angle::of((0..3).fold(self.at, |to, _| self.after(flight(to))) - from)
    }

    /// Where a bullet that flies `step` from `from`, after `flown`, passes nearest to it: how far
    /// the bullet has then flown in all, and how far it is from the centre.
    fn meeting(&self, from: Vec2, step: Vec2, length: i32, flown: i32) -> (i32, i32) {
        let (mut along, mut at) = (length / 2, self.at);
        for _ in 0..if self.velocity == Vec2::ZERO { 1 } else { 3 } {
            at = self.after((flown + along) / PLAYER_BULLET_SPEED);
            along = ((at - from).dot(step) / i64::from(length)).clamp(0, length.into()) as i32;
        }
        let off = from + step.part(Fraction::new(along, length)) - at;
        (flown + along, off.x.abs().max(off.y.abs()))
    }
}

/// A shot that should hit, or that breaks a crate on the way to a hit.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShotOption {
    pub aim: Angle,
    pub enemy: usize,
    /// The distance to the first thing that it hits.
    pub distance: i32,
    /// The crates in the way.
    pub crates: i32,
    /// Lower is easier. It is measured as a distance.
    pub cost: i32,
}

impl ShotOption {
    /// The time after which it has surely hit or missed.
    pub fn flight(self) -> Ticks {
        Ticks((self.distance / PLAYER_BULLET_SPEED) as u32 + 10)
    }
}

/// What a shot at `aim` does to the first of `targets` that it meets, among these `walls`, which may
/// lack the crates.
pub(super) fn try_aim(
    game: Viewpoint,
    walls: &Walls,
    targets: &[Target],
    aim: Angle,
    range: i32,
) -> Option<ShotOption> {
    let path = game.shot(aim).path(walls, range / PLAYER_BULLET_SPEED);
    let mut flown = 0;
    for (bounces, leg) in (0..).zip(path.legs()) {
        let (from, step) = (leg.from, leg.step());
        let length = step.length().max(1);
        let meetings = targets.iter().map(|it| (it.meeting(from, step, length, flown), it));
        let hits = meetings.filter(|&((_, off), target)| off < target.reach);
        if let Some(((distance, off), target)) = hits.min_by_key(|&(meeting, _)| meeting) {
            if target.kind == EnemyKind::Dodger && bounces == 0 && distance > DODGER_RANGE {
                return None;
            }
            let legs = &path.legs()[..=bounces as usize];
            if target.armour.would_stop(game.walls(), legs, target.facing, -step) {
                return None;
            }
            let mut crates = crates_on(&path, game.walls());
            crates.retain(|&at| at < distance);
            let count = crates.len() as i32;
            return Some(ShotOption {
                aim,
                enemy: target.enemy,
                distance: crates.into_iter().min().unwrap_or(distance),
                crates: count,
                cost: distance + bounces * BOUNCE_COST + count * CRATE_COST + off * OFF_CENTRE_COST,
            });
        }
        flown += length;
    }
    None
}

/// How far along `path` each crate of `walls` lies that it passes through.
pub(super) fn crates_on(path: &Path, walls: &Walls) -> Vec<i32> {
    let crates = walls.standing().filter(|wall| wall.kind == WallKind::Crate);
    crates.filter_map(|wall| path.distance_to(wall.rect)).collect()
}

/// Plays `command` in a copy of the game and waits, to see whether `option` makes so many `hits`.
pub(super) async fn rehearse(
    game: Viewpoint<'_>,
    command: Command,
    option: ShotOption,
    hits: usize,
) -> bool {
    let mut commands = vec![Command::default(); game.players().len()];
    commands[game.seat.index()] = command;
    let (mut game, mut events) = (game.game.clone(), Vec::new());
    for _ in 0..option.flight().0 {
        pause().await;
        game.tick(&commands, &mut events);
        // This player does not dodge, and its bullet flies on even if it is hit.
        game.revive();
        commands.fill(Command::default());
    }
    let is_hit = |event: &&Event| match **event {
        Event::EnemyHit { enemy, .. } | Event::EnemyDestroyed { enemy, .. } => {
            enemy == option.enemy
        }
        _ => false,
    };
    events.iter().filter(is_hit).count() >= hits
}
