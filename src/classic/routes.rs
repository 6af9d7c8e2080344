//! The enemies' ways to the base and to the players, by the breadth-first search that the Qt
//! game's author proposed. Bricks count as open, because an enemy shoots its way through them.

use super::{BASE, Battle, Direction, Tiles, block};
use crate::math::{DistanceMap, Ticks, Vec2};
use std::sync::Arc;

/// How often the enemies learn where the players are.
const SCOUTING: Ticks = Ticks::from_millis(1000);

/// What an enemy is driving towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// It wanders.
    Nothing,
    /// The nearer player.
    Players,
    /// The base.
    Base,
}

/// The distance of every block from each target. Clones of a battle share the maps.
#[derive(Clone, Debug, Hash)]
pub(super) struct Routes {
    to_base: Arc<DistanceMap>,
    to_players: Option<Arc<DistanceMap>>,
}

impl Routes {
    pub(super) fn new(tiles: &Tiles) -> Self {
        Self { to_base: Arc::new(tiles.distances_to([BASE])), to_players: None }
    }

    fn to(&self, target: Target) -> Option<&DistanceMap> {
        match target {
            Target::Nothing => None,
            Target::Players => self.to_players.as_deref(),
            Target::Base => Some(&self.to_base),
        }
    }

    /// `target`, or the next best if no way leads there from `cell`.
    pub(super) fn within_reach(&self, target: Target, cell: Vec2) -> Target {
        let cut_off = |map: &DistanceMap| map.distance(cell).is_none();
        match target {
            Target::Base if cut_off(&self.to_base) => Target::Players,
            Target::Players if self.to_players.as_deref().is_some_and(cut_off) => Target::Nothing,
            _ => target,
        }
    }

    /// The step from `cell` towards `target`, if there is a way. Of equally short ways it takes
    /// one without bricks, and then the one straight ahead.
    pub(super) fn step(
        &self,
        target: Target,
        cell: Vec2,
        facing: Direction,
        tiles: &Tiles,
    ) -> Option<Direction> {
        let map = self.to(target)?;
        let nearer = map.distance(cell)?.checked_sub(1)?;
        Direction::ALL
            .into_iter()
            .filter(|way| map.distance(cell + way.step()) == Some(nearer))
            .min_by_key(|&way| (!tiles.has_room(block(cell + way.step())), way != facing))
    }
}

impl Battle {
    /// The steps from each block to `target`, as the enemies last searched them.
    pub fn distances(&self, target: Target) -> Option<&DistanceMap> {
        self.routes.to(target)
    }

    /// To be called whenever steel comes or goes.
    pub(super) fn find_routes_to_base(&mut self) {
        self.routes.to_base = Arc::new(self.tiles.distances_to([BASE]));
    }

    /// Searching is the slowest part of a tick, so it is done seldom, and only during a hunt.
    pub(super) fn find_routes_to_players(&mut self) {
        if self.enemies.iter().all(|enemy| enemy.target != Target::Players) {
            self.routes.to_players = None;
        } else if self.routes.to_players.is_none() || self.ticks.0.is_multiple_of(SCOUTING.0) {
            let goals = self.players.iter().filter_map(|player| Some(player.tank?.cell()));
            self.routes.to_players = Some(Arc::new(self.tiles.distances_to(goals)));
        }
    }
}
