//! In co-op, a partner who stays by a wreck brings it back. The original has no partners.

use super::player::nearest_free;
use super::{Event, Game, Obstacles, Player};
use crate::math::{Rect, SUBPIXELS, Ticks};

impl Player {
    /// How long a rescue takes.
    pub const RESCUE_TIME: Ticks = Ticks::from_millis(1500);
    /// How near to a wreck its rescuer must stay, from centre to centre.
    pub const RESCUE_REACH: i32 = 72 * SUBPIXELS;
}

impl Game {
    pub(super) fn rescue_players(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            if self.players[index].is_alive() {
                continue;
            }
            let wreck = self.players[index].tank;
            let is_beside = |partner: &Player| {
                let is_near = (partner.tank.at - wreck.at).length() <= Player::RESCUE_REACH;
                partner.is_alive() && is_near && self.walls.is_exposed(partner.tank.at, wreck.at)
            };
            let is_tended = self.players.iter().any(is_beside);
            let player = &mut self.players[index];
            player.rescue = if is_tended { player.rescue + Ticks(1) } else { Ticks::ZERO };
            if player.rescue == Player::RESCUE_TIME {
                self.bring_back(index, events);
            }
        }
    }

    /// A wreck blocks nothing, so another tank may be standing on it.
    fn bring_back(&mut self, index: usize, events: &mut Vec<Event>) {
        let tanks: Vec<Rect> =
            self.player_hulls().chain(self.enemy_hulls()).map(|(_, hull)| hull).collect();
        let obstacles = Obstacles { walls: &self.walls, tanks: &tanks };
        let player = &mut self.players[index];
        if !obstacles.has_room_for(player.tank.hull()) {
            player.tank = nearest_free(player.tank, obstacles);
        }
        (player.fate, player.rescue) = (None, Ticks::ZERO);
        events.push(Event::PlayerRescued { seat: player.seat, at: player.tank.at });
    }
}
