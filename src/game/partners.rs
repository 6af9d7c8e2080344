//! Co-op, which the original lacks: where the second, third and fourth player start, whom an
//! enemy goes for, and how a partner who stays by a wreck brings it back.

use super::{Event, Game, Obstacles, OpTank, Player, PlayerStart, RouteMap, Tank, Walls};
use crate::math::{Rect, SUBPIXELS, Ticks, Vec2};
use crate::seat::{Players, Seat};

/// The spacing of the places that are tried for a partner.
const PLACE_SPACING: i32 = 20 * SUBPIXELS;

impl Player {
    /// How long a rescue takes.
    pub const RESCUE_TIME: Ticks = Ticks::from_millis(1500);
    /// How near to a wreck its rescuer must stay, from centre to centre.
    pub const RESCUE_REACH: i32 = 72 * SUBPIXELS;

    /// All `players` at their places: the first at the level's `start`, and each of the others at
    /// the nearest free place that the first could drive to. Where there is none, they share one.
    pub(super) fn at_start(
        players: Players,
        start: PlayerStart,
        walls: &Walls,
        enemies: &[OpTank],
    ) -> Vec<Self> {
        let first = Tank::new(start.at, start.dir, Tank::SIDE);
        let mut taken: Vec<Rect> = enemies.iter().map(|enemy| enemy.tank.hull()).collect();
        let mut line = Vec::new();
        for seat in players.seats() {
            let obstacles = Obstacles { walls, tanks: &taken };
            let tank = if seat == Seat::FIRST { first } else { nearest_free(first, obstacles) };
            taken.push(tank.hull());
            line.push(Self {
                seat,
                tank,
                fate: None,
                destroyed_at: Ticks::ZERO,
                reload: Ticks::ZERO,
                rescue: Ticks::ZERO,
            });
        }
        line
    }
}

impl Game {
    pub(super) fn rescue_players(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            if self.players[index].is_alive() {
                continue;
            }
            let wreck = self.players[index].tank;
            let is_beside = |partner: &&Player| {
                let is_near = (partner.tank.at - wreck.at).length() <= Player::RESCUE_REACH;
                partner.is_alive() && is_near && self.walls.is_exposed(partner.tank.at, wreck.at)
            };
            let rescuer = self.players.iter().find(is_beside).map(|partner| partner.seat);
            let player = &mut self.players[index];
            player.rescue = if rescuer.is_some() { player.rescue + Ticks(1) } else { Ticks::ZERO };
            if let Some(by) = rescuer
                && player.rescue == Player::RESCUE_TIME
            {
                self.bring_back(index, by, events);
            }
        }
    }

    /// A wreck blocks nothing, so another tank may be standing on it.
    fn bring_back(&mut self, index: usize, by: Seat, events: &mut Vec<Event>) {
        let tanks = self.hulls_except_player(index);
        let obstacles = Obstacles { walls: &self.walls, tanks: &tanks };
        let player = &mut self.players[index];
        if !obstacles.has_room_for(player.tank.hull()) {
            player.tank = nearest_free(player.tank, obstacles);
        }
        (player.fate, player.rescue) = (None, Ticks::ZERO);
        events.push(Event::PlayerRescued { by, seat: player.seat, at: player.tank.at });
    }
}

/// The tank that an enemy at `from` goes for: that of the nearest player who lives.
pub(super) fn nearest_player(players: &[Player], from: Vec2) -> &Tank {
    let rank = |player: &&Player| {
        let line = player.tank.at - from;
        (!player.is_alive(), line.dot(line))
    };
    &players.iter().min_by_key(rank).expect("a game has a player").tank
}

/// `first`, moved to the nearest place with room for it that it could drive to.
fn nearest_free(first: Tank, obstacles: Obstacles) -> Tank {
    let map = RouteMap::new(obstacles.walls, [], first.side, PLACE_SPACING, &[first.at]);
    let moved = |at: Vec2| Tank { at, ..first };
    let free = map.places().filter(|&(at, _)| obstacles.has_room_for(moved(at).hull()));
    free.min_by_key(|&(_, distance)| distance).map_or(first, |(at, _)| moved(at))
}
