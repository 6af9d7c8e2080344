//! A box of bullets, for whoever drives over it.

use super::{Prop, PropKind};
use crate::game::{Event, Game, RouteMap, Tank};
use crate::math::{SUBPIXELS, Ticks, Vec2};

/// While the players have no bullets, the way to a box is looked for this often, on a grid this fine.
const SEARCH_GAP: Ticks = Ticks::from_millis(1000);
const SPACING: i32 = 4 * SUBPIXELS;

impl Game {
    /// The boxes that have not been taken.
    pub fn ammo(&self) -> &[Prop] {
        &self.ammo
    }

    pub(super) fn take_ammo(&mut self, events: &mut Vec<Event>) {
        self.ammo.retain(|prop| {
            let rect = prop.rect().to_subpixels();
            let is_taken =
                self.players.iter().any(|it| it.is_alive() && it.tank.hull().overlaps(rect));
            if is_taken && let PropKind::Ammo(count) = prop.kind {
                self.bullets_left += count;
                events.push(Event::AmmoTaken { at: rect.center(), count });
            }
            !is_taken
        });
    }

    pub(super) fn can_reach_ammo(&mut self) -> bool {
        let players: Vec<Vec2> = self.player_hulls().map(|(_, hull)| hull.center()).collect();
        let situation = Some((self.walls.changes(), self.ammo.len(), players.len()));
        if self.ammo.is_empty() {
            return false;
        }
        // Until a search says otherwise, there is taken to be a way.
        if self.ammo_found_in == situation || !self.ticks.0.is_multiple_of(SEARCH_GAP.0) {
            return true;
        }
        // For a slightly smaller tank, so that no gap is missed between the lines of the grid.
        let ways =
            RouteMap::new(&self.walls, [], Tank::SIDE - 2 * SPACING / SUBPIXELS, SPACING, &players);
        let is_found = self.ammo.iter().any(|prop| ways.distance(prop.at.to_subpixels()).is_some());
        self.ammo_found_in = situation.filter(|_| is_found);
        is_found
    }
}
