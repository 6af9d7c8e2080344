//! The mortar stands still, and lobs a shell over every wall onto the spot where the player is. The
//! spot is marked for as long as the shell flies.

use super::{EMPLACED, Spec, Surroundings, Weapon, track_player};
use crate::game::{Blast, Event, Game, OpTank, Shot, TankId};
use crate::math::{Angle, SUBPIXELS, Ticks, Vec2};

/// It cannot fire at what is nearer than this.
const SHORTEST: i32 = 170 * SUBPIXELS;
/// Less than a barrel's, so that a tank can leave the spot in time.
const REACH: i32 = 62 * SUBPIXELS;

pub(super) const MORTAR: Spec = Spec {
    reload: Ticks::from_millis(2200),
    warning: Ticks::from_millis(500),
    weapon: Weapon::Shell,
    aim,
    ..EMPLACED
};

/// A shell in the air.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Lob {
    /// Where it was fired from.
    pub from: Vec2,
    /// What it does when it lands.
    pub blast: Blast,
    /// The time until then.
    pub left: Ticks,
}

impl Lob {
    /// How long it flies.
    pub const FLIGHT: Ticks = Ticks::from_millis(1100);
}

pub(super) fn aim(mortar: &mut OpTank, around: Surroundings) -> Option<Angle> {
    track_player(mortar, around).filter(|_| {
        (mortar.target - mortar.tank.at).length() > SHORTEST + mortar.tank.hull().size().x / 2
    })
}

impl Game {
    /// The shells in the air.
    pub fn shells(&self) -> &[Lob] {
        &self.shells
    }

    pub(super) fn lob(
        &mut self,
        index: usize,
        Shot { from, aim, .. }: Shot,
        events: &mut Vec<Event>,
    ) {
        let (by, aimed_at) = (TankId::Enemy(index), self.enemies[index].target);
        let players = self.player_hulls().map(|(_, hull)| hull.center());
        let at = players.min_by_key(|&at| (at - aimed_at).length()).unwrap_or(aimed_at);
        events.push(Event::Fired { by, at: from, aim });
        self.shells.push(Lob { from, blast: Blast { by, at, reach: REACH }, left: Lob::FLIGHT });
    }

    pub(in crate::game) fn land_shells(&mut self) -> Vec<Blast> {
        self.shells
            .extract_if(.., |shell| shell.left.count_down())
            .map(|shell| shell.blast)
            .collect()
    }
}
