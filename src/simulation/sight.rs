//! What one seat sees, in the same terms for every mode. Places are in subpixels.

use crate::classic::{self, Battle, Owner, TILE, Tile, Tiles, block};
use crate::game::{self, Bullet, Game, Obstacles, Side, TankId, Walls, trace};
use crate::math::{Angle, Rect, SUBPIXELS, Vec2};
use crate::run::World;
use crate::seat::Seat;
use crate::versus::Round;

/// Half the side of a thing that is only a place to the rules.
const SMALL: i32 = 12 * SUBPIXELS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Enemy,
    EnemyBullet,
    OwnBullet,
    /// A mine, or where a shell will land.
    Explosive,
    /// Something to pick up.
    Item,
    Base,
}

/// Anything but the ground and the seat's own tank.
#[derive(Clone, Copy)]
pub struct Thing {
    pub kind: Kind,
    pub rect: Rect,
    pub velocity: Vec2,
}

#[derive(Clone, Copy)]
pub enum Ground<'a> {
    Arena(&'a Walls),
    Stage(&'a Tiles),
}

pub struct Sight<'a> {
    pub ground: Ground<'a>,
    /// The seat's tank. While that is destroyed, it is where it was or where it comes back.
    pub hull: Rect,
    pub velocity: Vec2,
    pub barrel: Angle,
    pub is_alive: bool,
    pub can_fire: bool,
    /// `None` in a stage, which counts none.
    pub bullets_left: Option<u32>,
    pub things: Vec<Thing>,
}

impl<'a> Sight<'a> {
    pub fn of(world: &'a World, seat: Seat) -> Self {
        let sight = match world {
            World::Ricochet(game) => Self::of_a_level(game),
            World::Classic(battle) => Self::of_a_stage(battle),
            World::Versus(fight) => Self::of_a_round(fight.round(), seat),
        };
        Self { is_alive: world.place_of(seat).is_some(), can_fire: world.can_fire(seat), ..sight }
    }

    fn of_a_level(game: &'a Game) -> Self {
        let mut sight = Self::in_an_arena(game.walls(), game.player(), game.bullets_left());
        for enemy in game.enemies().iter().filter(|it| it.is_alive()) {
            sight.add(Kind::Enemy, enemy.tank.hull(), enemy.tank.velocity);
        }
        for bullet in game.bullets(Side::Player).iter().chain(game.bullets(Side::Enemy)) {
            sight.add_bullet(bullet, matches!(bullet.owner, TankId::Player(_)));
        }
        sight.add_places(Kind::Explosive, game.mines().iter().map(|mine| mine.at));
        sight.add_places(Kind::Explosive, game.shells().iter().map(|shell| shell.blast.at));
        sight.add_places(Kind::Item, game.ammo().iter().map(|prop| prop.at.to_subpixels()));
        sight
    }

    fn of_a_round(round: &'a Round, seat: Seat) -> Self {
        let (me, bullets) = (&round.fighters()[seat.index()].tank, round.bullets_left(seat));
        let mut sight = Self::in_an_arena(round.walls(), me, bullets as u32);
        for other in round.living().filter(|it| it.seat != seat) {
            sight.add(Kind::Enemy, other.tank.hull(), other.tank.velocity);
        }
        round.missiles().iter().for_each(|it| sight.add_bullet(&it.bullet, it.owner == seat));
        sight.add_places(Kind::Explosive, round.mines().iter().map(|mine| mine.at));
        sight.add_places(Kind::Item, round.pick_ups().iter().map(|pick_up| pick_up.at));
        sight
    }

    fn in_an_arena(walls: &'a Walls, me: &game::Tank, bullets_left: u32) -> Self {
        let sight = Self::new(Ground::Arena(walls), me.hull(), me.velocity, me.turret);
        Self { bullets_left: Some(bullets_left), ..sight }
    }

    fn of_a_stage(battle: &'a Battle) -> Self {
        let ground = Ground::Stage(battle.tiles());
        let mut sight = match battle.players()[0].tank {
            Some(me) => Self::new(ground, me.hit_box(), me.velocity(), Angle::of(me.facing.step())),
            None => Self::new(ground, block(classic::PLAYER_SPAWNS[0]), Vec2::ZERO, Angle::new(0)),
        };
        for enemy in battle.enemies_in_sight() {
            sight.add(Kind::Enemy, enemy.tank.hit_box(), enemy.tank.velocity());
        }
        for bullet in battle.bullets() {
            let is_own = matches!(bullet.owner, Owner::Player(_));
            let kind = if is_own { Kind::OwnBullet } else { Kind::EnemyBullet };
            sight.add(kind, bullet.hit_box(), bullet.direction.step() * bullet.speed);
        }
        sight.add_places(
            Kind::Item,
            battle.power_up().into_iter().map(|it| block(it.cell).center()),
        );
        sight.add(Kind::Base, block(classic::BASE), Vec2::ZERO);
        sight
    }

    fn new(ground: Ground<'a>, hull: Rect, velocity: Vec2, barrel: Angle) -> Self {
        let things = Vec::with_capacity(16);
        Self {
            ground,
            hull,
            velocity,
            barrel,
            is_alive: true,
            can_fire: true,
            bullets_left: None,
            things,
        }
    }

    fn add(&mut self, kind: Kind, rect: Rect, velocity: Vec2) {
        self.things.push(Thing { kind, rect, velocity });
    }

    fn add_bullet(&mut self, bullet: &Bullet, is_own: bool) {
        let kind = if is_own { Kind::OwnBullet } else { Kind::EnemyBullet };
        self.add(kind, Rect::around(bullet.at, Bullet::RADIUS), bullet.velocity);
    }

    fn add_places(&mut self, kind: Kind, places: impl Iterator<Item = Vec2>) {
        places.for_each(|at| self.add(kind, Rect::around(at, SMALL), Vec2::ZERO));
    }

    /// From the centre of the seat's tank to that of `thing`.
    pub fn way_to(&self, thing: &Thing) -> Vec2 {
        thing.rect.center() - self.hull.center()
    }

    /// The things of this `kind`, the nearest first.
    pub fn nearest(&self, kind: Kind) -> Vec<Thing> {
        let mut things = Vec::from_iter(self.things.iter().copied().filter(|it| it.kind == kind));
        things.sort_by_key(|thing| self.way_to(thing).dot(self.way_to(thing)));
        things
    }
}

impl Ground<'_> {
    pub fn bounds(self) -> Rect {
        match self {
            Self::Arena(walls) => walls.arena(),
            Self::Stage(_) => Rect::new(0, 0, Tiles::SIDE as i32 * TILE, Tiles::SIDE as i32 * TILE),
        }
    }

    /// How much of `way` a bullet flies `from` a point, before it meets anything but a tank.
    pub fn flight(self, from: Vec2, way: Vec2) -> Vec2 {
        match self {
            Self::Arena(walls) => trace(walls, from, way, 1, 0).legs()[0].step(),
            Self::Stage(tiles) => march(way, |step| {
                let at = from + step;
                let tile = tiles.get(Vec2::new(at.x.div_euclid(TILE), at.y.div_euclid(TILE)));
                tile.is_some_and(|tile: Tile| !tile.stops_bullets())
            }),
        }
    }

    /// How much of `way`, which lies along one axis, `hull` can drive, were it the only tank.
    pub fn drive(self, hull: Rect, way: Vec2) -> Vec2 {
        match self {
            Self::Arena(walls) => Obstacles { walls, tanks: &[] }.limit(hull, way),
            Self::Stage(tiles) => march(way, |step| tiles.has_room(hull.moved(step))),
        }
    }
}

/// As much of `way` as `is_free`, tried at every half tile.
fn march(way: Vec2, is_free: impl Fn(Vec2) -> bool) -> Vec2 {
    let count = (way.length() / (TILE / 2)).max(1);
    let stride = Vec2::new(way.x / count, way.y / count);
    (1..=count).find(|&it| !is_free(stride * it)).map_or(way, |blocked| stride * (blocked - 1))
}
