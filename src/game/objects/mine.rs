//! A mine: the players', a miner's, or one of Versus.

use crate::game::{Blast, Bullet, Command, Event, Explosive, Game, Side, Tank, TankId, Walls};
use crate::math::{Rect, SUBPIXELS, Ticks, Vec2};
use crate::seat::Seat;

/// It goes off by itself after this long.
const LIFE: Ticks = Ticks::from_millis(10_000);
/// For this long it ignores tanks and bullets, so that its owner can get away.
const ARMING: Ticks = Ticks::from_millis(1000);
/// It goes off this long after an opponent comes near, or after a bullet or a blast strikes it.
const TRIPPED: Ticks = Ticks::from_millis(500);
const STRUCK: Ticks = Ticks::from_millis(150);
/// So many of each player's lie at once.
const MOST_LIVE: usize = 2;

/// A mine on the ground.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Mine {
    /// The tank that laid it.
    pub owner: TankId,
    /// Its centre.
    pub at: Vec2,
    /// The time until it goes off.
    pub fuse: Ticks,
}

impl Mine {
    /// How near an opponent's centre must come to trip it. A tank that then backs off escapes the
    /// blast, and one that drives on does not.
    pub const TRIP: i32 = 60 * SUBPIXELS;
    const RADIUS: i32 = 11 * SUBPIXELS;

    pub(crate) fn lay(owner: TankId, at: Vec2, events: &mut Vec<Event>) -> Self {
        events.push(Event::MineLaid { by: owner, at });
        Self { owner, at, fuse: LIFE }
    }

    /// Whether it is about to go off.
    pub fn is_tripped(&self) -> bool {
        self.fuse <= TRIPPED
    }

    /// What it will do.
    pub const fn blast(&self) -> Blast {
        Blast { of: Explosive::Mine, by: self.owner, at: self.at, reach: Blast::REACH }
    }

    /// The square that it covers.
    pub const fn hit_box(&self) -> Rect {
        Rect::around(self.at, Self::RADIUS)
    }

    pub(super) fn is_a_players(&self) -> bool {
        self.owner.side() == Side::Player
    }

    /// Whether `bullet` has struck it in this tick.
    pub(super) fn is_struck_by(&self, bullet: &Bullet) -> bool {
        self.is_armed() && bullet.distance_to(self.hit_box()).is_some()
    }

    pub(super) fn set_off(&mut self) {
        self.fuse = self.fuse.min(STRUCK);
    }

    /// Lets a tick pass among these `opponents`. It goes off when no fuse is left.
    pub(crate) fn burn<'a>(
        &mut self,
        walls: &Walls,
        mut opponents: impl Iterator<Item = &'a Tank>,
    ) {
        let near = Blast { reach: Self::TRIP, ..self.blast() };
        if self.is_armed() && opponents.any(|tank| near.hits(walls, tank)) {
            self.fuse = self.fuse.min(TRIPPED);
        }
        self.fuse.count_down();
    }

    /// Whether it was laid in this very tick.
    pub(in crate::game) fn is_new(&self) -> bool {
        self.fuse == LIFE
    }

    fn is_armed(&self) -> bool {
        self.fuse + ARMING <= LIFE
    }
}

impl Game {
    /// The mines that have not gone off.
    pub fn mines(&self) -> &[Mine] {
        &self.added.mines
    }

    /// The mines that the players have not laid yet.
    pub fn mines_left(&self) -> u32 {
        self.added.mines_left
    }

    /// Whether the player in `seat` can lay one now.
    pub fn can_lay_mine(&self, seat: Seat) -> bool {
        let live =
            self.added.mines.iter().filter(|mine| mine.owner == TankId::Player(seat)).count();
        self.added.mines_left > 0 && live < MOST_LIVE && self.players[seat.index()].is_alive()
    }

    pub(super) fn lay_mines(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        for (seat, command) in Seat::ALL.into_iter().zip(commands) {
            if command.mine && self.can_lay_mine(seat) {
                self.added.mines_left -= 1;
                let at = self.players[seat.index()].tank.at;
                self.added.mines.push(Mine::lay(TankId::Player(seat), at, events));
            }
        }
    }

    pub(super) fn burn_mines(&mut self) -> Vec<Blast> {
        let players = || self.players.iter().filter(|it| it.is_alive()).map(|it| &it.tank);
        let enemies = || self.enemies.iter().filter(|it| it.is_alive()).map(|it| &it.tank);
        for mine in &mut self.added.mines {
            match mine.owner.side() {
                Side::Player => mine.burn(&self.walls, enemies()),
                Side::Enemy => mine.burn(&self.walls, players()),
            }
        }
        let burnt_out = self.added.mines.extract_if(.., |mine| mine.fuse.is_zero());
        burnt_out.map(|mine| mine.blast()).collect()
    }
}
