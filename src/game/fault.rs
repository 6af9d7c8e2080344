//! What makes a level valid. Parsing is apart from this, because a draft may be invalid.

use super::{
    Armour, Channel, EnemyKind, LevelData, Prop, PropKind, PropName, Tank, WallKind, limits,
};
use crate::math::{Rect, Vec2};

/// The part of a level that a fault is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Object {
    /// The level as a whole.
    Level,
    /// The arena's size.
    Size,
    /// The number of bounces.
    Bounces,
    /// The three star scores.
    Stars,
    /// The player's tank and bullets.
    Player,
    /// The wall at this index.
    Wall(usize),
    /// The enemy at this index.
    Enemy(usize),
    /// The prop at this index.
    Prop(usize),
    /// The second pit of the portal at this index.
    Twin(usize),
    /// The number of mines.
    Mines,
}

/// What is wrong with an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// There is nothing to shoot at.
    NoEnemy,
    /// There is nothing to shoot with.
    NoBullet,
    /// Past [`limits::ENEMIES`].
    TooManyEnemies,
    /// Past [`limits::WALLS`].
    TooManyWalls,
    /// Past [`limits::PROPS`].
    TooManyProps,
    /// Past [`limits::BOSSES`].
    TooManyBosses,
    /// Past [`limits::SUPPLIES`], or a box with nothing in it.
    Supplies,
    /// The level has nothing that gets through this armour of a boss.
    Unbeatable(Armour),
    /// Past [`limits::BULLETS`].
    TooManyBullets,
    /// Past [`limits::BOUNCES`].
    TooManyBounces,
    /// Past [`limits::ARENA`], or with no area.
    ArenaSize,
    /// Past [`limits::SCORE`].
    ScoreTooHigh,
    /// The wall has no width or no height.
    FlatWall,
    /// The tank or prop sticks out of the arena.
    OutsideArena,
    /// The tank or prop overlaps this other thing.
    Overlaps(Object),
    /// One star takes no points.
    FreeStar,
    /// More stars take fewer points.
    StarsOutOfOrder,
    /// Three stars take more than the enemies' total, which is this.
    StarsOutOfReach(u32),
}

/// One reason why a level cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where.
    pub object: Object,
    /// Why.
    pub cause: Cause,
    /// What `object` is, if it is a prop.
    pub prop: Option<PropName>,
    /// The same for the thing that it overlaps.
    pub overlapped_prop: Option<PropName>,
}

impl LevelData {
    /// Everything that keeps this level from being played. Whether it can be won is not asked.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = self.faults_of_numbers();
        // Checking every pair of an oversized level would be slow.
        if self.enemies.len() <= limits::ENEMIES
            && self.walls.len() <= limits::WALLS
            && self.props.len() <= limits::PROPS
        {
            faults.extend(self.faults_of_places());
        }
        faults
    }

    /// The indices of the walls that lie wholly outside the arena. They do no harm, and no good.
    pub fn hidden_walls(&self) -> impl Iterator<Item = usize> {
        let is_hidden = |rect: Rect| has_area(rect.size()) && !rect.overlaps(self.arena());
        (0..self.walls.len()).filter(move |&index| is_hidden(self.walls[index].rect))
    }

    /// The indices of the gates that never move, because no switch or plate has their channel.
    pub fn idle_gates(&self) -> impl Iterator<Item = usize> {
        let is_flippable = Channel::ALL
            .map(|channel| self.props.iter().any(|prop| prop.kind.channel() == Some(channel)));
        (0..self.walls.len()).filter(move |&index| match self.walls[index].kind {
            WallKind::Gate(gate) => !is_flippable[gate.channel.index()],
            _ => false,
        })
    }

    /// Each tank and the square that it covers, the player first.
    pub fn tank_boxes(&self) -> impl Iterator<Item = (Object, Rect)> {
        let player = (Object::Player, Rect::around(self.player.at, Tank::SIDE / 2));
        let hulls = self.enemies.iter().map(|enemy| Rect::around(enemy.at, enemy.kind.side() / 2));
        [player].into_iter().chain((0..).map(Object::Enemy).zip(hulls))
    }

    /// Each wall and the box that it covers.
    pub fn wall_boxes(&self) -> impl Iterator<Item = (Object, Rect)> {
        self.walls.iter().enumerate().map(|(index, wall)| (Object::Wall(index), wall.rect))
    }

    /// Each prop and the square that it covers. A portal has two.
    pub fn prop_boxes(&self) -> impl Iterator<Item = (Object, Rect)> {
        let both = |(index, prop): (usize, &Prop)| {
            [
                Some((Object::Prop(index), prop.rect())),
                prop.twin().map(|twin| (Object::Twin(index), twin.rect())),
            ]
        };
        self.props.iter().enumerate().flat_map(both).flatten()
    }

    /// Whether it has what it takes to get through `armour`.
    fn can_pierce(&self, armour: Armour) -> bool {
        let has =
            |wanted: &dyn Fn(PropKind) -> bool| self.props.iter().any(|prop| wanted(prop.kind));
        match armour {
            Armour::None | Armour::Plate => true,
            Armour::AllButBlasts => {
                self.blasts_of_players() >= EnemyKind::Juggernaut.health().into()
            }
            Armour::AllButMirrored => {
                self.bounces > 0
                    && has(&|kind| matches!(kind, PropKind::Mirror(_) | PropKind::TurningMirror(_)))
            }
            Armour::AllButTeleported => has(&|kind| matches!(kind, PropKind::Portal(_))),
            Armour::Field(channel) => has(&|kind| kind.channel() == Some(channel)),
        }
    }

    /// Whether its arena has an area, and is within the limit.
    pub fn size_fits(&self) -> bool {
        has_area(self.size) && has_area(limits::ARENA + Vec2::new(1, 1) - self.size)
    }

    fn fault(&self, object: Object, cause: Cause) -> Fault {
        let prop_of = |object| match object {
            Object::Prop(index) | Object::Twin(index) => Some(self.props[index].kind.name()),
            _ => None,
        };
        let overlapped_prop =
            if let Cause::Overlaps(other) = cause { prop_of(other) } else { None };
        Fault { object, cause, prop: prop_of(object), overlapped_prop }
    }

    fn faults_of_numbers(&self) -> Vec<Fault> {
        let ([one, _, three], total) = (self.stars.0, self.total_score());
        let mut faults = Vec::new();
        let mut check = |is_wrong: bool, object, cause| {
            if is_wrong {
                faults.push(self.fault(object, cause));
            }
        };
        check(self.enemies.is_empty(), Object::Level, Cause::NoEnemy);
        check(self.enemies.len() > limits::ENEMIES, Object::Level, Cause::TooManyEnemies);
        check(self.walls.len() > limits::WALLS, Object::Level, Cause::TooManyWalls);
        check(self.props.len() > limits::PROPS, Object::Level, Cause::TooManyProps);
        check(
            self.enemies.iter().filter(|it| it.kind.is_boss()).count() > limits::BOSSES,
            Object::Level,
            Cause::TooManyBosses,
        );
        check(self.mines > limits::SUPPLIES, Object::Mines, Cause::Supplies);
        for (index, prop) in self.props.iter().enumerate() {
            check(
                matches!(prop.kind, PropKind::Ammo(count) if !(1..=limits::SUPPLIES).contains(&count)),
                Object::Prop(index),
                Cause::Supplies,
            );
        }
        check(!self.size_fits(), Object::Size, Cause::ArenaSize);
        check(self.bounces > limits::BOUNCES, Object::Bounces, Cause::TooManyBounces);
        check(self.player.bullets == 0, Object::Player, Cause::NoBullet);
        check(self.player.bullets > limits::BULLETS, Object::Player, Cause::TooManyBullets);
        check(one == 0, Object::Stars, Cause::FreeStar);
        check(!self.stars.0.is_sorted(), Object::Stars, Cause::StarsOutOfOrder);
        let out_of_reach = !self.enemies.is_empty() && three > total;
        check(out_of_reach, Object::Stars, Cause::StarsOutOfReach(total));
        for (index, enemy) in self.enemies.iter().enumerate() {
            check(enemy.score > limits::SCORE, Object::Enemy(index), Cause::ScoreTooHigh);
            if enemy.kind.is_boss()
                && self.props.len() <= limits::PROPS
                && let Some(armour) = enemy.kind.armours().find(|&armour| !self.can_pierce(armour))
            {
                check(true, Object::Enemy(index), Cause::Unbeatable(armour));
            }
        }
        faults
    }

    fn faults_of_places(&self) -> impl Iterator<Item = Fault> {
        let flat = self.wall_boxes().filter(|(_, rect)| !has_area(rect.size()));
        let things = || self.prop_boxes().chain(self.tank_boxes());
        let misplaced = things().enumerate().filter_map(move |(earlier, (object, hull))| {
            if !self.arena().encloses(hull) {
                return Some(self.fault(object, Cause::OutsideArena));
            }
            let may_stand_on = |other: Object| match (other, object) {
                // A prop that stands in the water is an island.
                (Object::Wall(wall), Object::Prop(prop) | Object::Twin(prop)) => {
                    self.walls[wall].kind == WallKind::Water
                        && self.props[prop].kind.body().is_some()
                }
                (Object::Prop(prop), Object::Player | Object::Enemy(_)) => {
                    matches!(self.props[prop].kind, PropKind::Plate(_))
                }
                _ => false,
            };
            let mut others = self.wall_boxes().chain(things().take(earlier));
            let (other, _) =
                others.find(|&(other, rect)| rect.overlaps(hull) && !may_stand_on(other))?;
            Some(self.fault(object, Cause::Overlaps(other)))
        });
        flat.map(|(object, _)| self.fault(object, Cause::FlatWall)).chain(misplaced)
    }
}

fn has_area(size: Vec2) -> bool {
    size.x > 0 && size.y > 0
}
