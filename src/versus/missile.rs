//! Ricochet's bullet, with what Versus adds: it hurts its own side once it has bounced, it cancels
//! another tank's, and as a rocket it steers.

use super::event::wrap_events;
use super::{Event, Fighter, Round};
use crate::game::{self, Bullet, BulletState, RouteMap, Shot, TankId, Walls, strike_objects};
use crate::math::{Angle, Rect, SUBPIXELS, Ticks, Vec2, per_tick};
use crate::seat::Seat;

const ROCKET_SPEED: i32 = per_tick(210);
/// A rocket steers for this long, by so much a tick, and looks for its way again so often.
const FUEL: Ticks = Ticks::from_millis(7000);
const TURN: i32 = Angle::steps_in(5);
const REROUTE: Ticks = Ticks::from_millis(120);
/// It keeps as clear of walls as a tank of this side would, and heads for the place so far along.
const ROCKET_CLEARANCE: i32 = 40;
const LOOK_AHEAD: usize = 3;

/// Something in flight.
#[derive(Clone, Debug, Hash)]
pub struct Missile {
    /// The seat of the tank that fired it.
    pub owner: Seat,
    /// How it flies.
    pub bullet: Bullet,
    /// How much longer it steers; none for a plain bullet.
    pub fuel: Ticks,
    /// The point that a rocket heads for.
    waypoint: Option<Vec2>,
}

impl Missile {
    pub(super) fn bullet(owner: Seat, shot: Shot, events: &mut Vec<Event>) -> Self {
        let bullet =
            wrap_events(events, |events| Bullet::fire(TankId::Player(owner), shot, events));
        Self { owner, bullet, fuel: Ticks::ZERO, waypoint: None }
    }

    pub(super) fn rocket(owner: Seat, shot: Shot, events: &mut Vec<Event>) -> Self {
        Self { fuel: FUEL, ..Self::bullet(owner, Shot { speed: ROCKET_SPEED, ..shot }, events) }
    }

    /// Turns a rocket towards the way to the nearest of its `targets`.
    fn steer(&mut self, walls: &Walls, targets: &[Vec2]) {
        let at = self.bullet.at;
        if self.fuel.0.is_multiple_of(REROUTE.0) {
            let route = RouteMap::new(walls, [], ROCKET_CLEARANCE, 20 * SUBPIXELS, targets)
                .route(at, walls);
            let nearest = targets.iter().min_by_key(|&&tank| (tank - at).length());
            self.waypoint = route.get(LOOK_AHEAD).or(nearest).copied();
        }
        if let Some(waypoint) = self.waypoint {
            let heading =
                Angle::of(self.bullet.velocity).turned_towards(Angle::of(waypoint - at), TURN);
            self.bullet.velocity = heading.step(ROCKET_SPEED);
        }
        self.fuel.count_down();
    }

    /// How far it flew in this tick before it touched `hull`, where only the flight after a bounce
    /// or a portal counts.
    fn distance_after_a_turn_to(&self, hull: Rect) -> Option<i32> {
        let path = self.bullet.path.as_ref()?;
        let turns = usize::from(self.bullet.bounces_made() + self.bullet.portals_passed);
        let turns_in_this_tick = path.legs().len() - 1;
        let first_leg = if turns > turns_in_this_tick { 0 } else { 1 };
        path.distance_from_leg(first_leg, hull)
    }

    /// The index of the tank that it reached first in this tick.
    fn first_hit(&self, fighters: &[Fighter]) -> Option<usize> {
        let own_team = fighters[self.owner.index()].team;
        let distance = |fighter: &Fighter| match fighter.tank.hull() {
            _ if !fighter.is_alive() => None,
            hull if fighter.team == own_team => self.distance_after_a_turn_to(hull),
            hull => self.bullet.distance_to(hull),
        };
        fighters
            .iter()
            .filter_map(|it| Some((distance(it)?, it.seat.index())))
            .min()
            .map(|(_, index)| index)
    }
}

impl Round {
    pub(super) fn fly(&mut self, events: &mut Vec<Event>) {
        for missile in &mut self.missiles {
            if !missile.fuel.is_zero() && missile.bullet.path.is_some() {
                let own_team = self.fighters[missile.owner.index()].team;
                let targets =
                    self.fighters.iter().filter(|it| it.is_alive() && it.team != own_team);
                missile.steer(&self.walls, &targets.map(|it| it.tank.at).collect::<Vec<_>>());
            }
            wrap_events(events, |events| missile.bullet.fly(&self.walls, events));
            missile.bullet.path.iter().for_each(|path| self.walls.strike_mirrors(path));
        }
    }

    pub(super) fn cancel_missiles(&mut self, events: &mut Vec<Event>) {
        while let Some((first, second)) = self.meeting_missiles() {
            let at = self.missiles.remove(second).bullet.at;
            self.missiles.remove(first);
            events.push(Event::Object(game::Event::Intercepted(at)));
        }
    }

    fn meeting_missiles(&self) -> Option<(usize, usize)> {
        let meet = |a: &Missile, b: &Missile| a.owner != b.owner && a.bullet.meets(&b.bullet);
        let count = self.missiles.len();
        let mut pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        pairs.find(|&(a, b)| meet(&self.missiles[a], &self.missiles[b]))
    }

    /// Each missile meets a tank, a mine or a wall, or flies on.
    pub(super) fn land_missiles(&mut self, events: &mut Vec<Event>) {
        for missile in &mut self.missiles {
            let hit = missile.first_hit(&self.fighters);
            let bullet = &mut missile.bullet;
            if let Some(index) = hit {
                bullet.state = BulletState::Hit;
                self.fighters[index].take_hit(missile.owner, bullet.bounces_made(), events);
            } else {
                wrap_events(events, |events| {
                    strike_objects(bullet, &mut self.walls, &mut self.mines, events);
                    bullet.vanish_if_spent(events);
                });
            }
        }
        self.missiles.retain(|missile| missile.bullet.is_flying());
    }
}
