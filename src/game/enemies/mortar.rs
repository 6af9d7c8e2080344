//! The mortar stands still, and lobs a shell over every wall onto the spot where the player is. The
//! spot is marked for as long as the shell flies.

use super::{EMPLACED, Gun, Spec, Stats, Surroundings, Weapon, track_player};
use crate::game::{Blast, Event, Explosive, Game, OpTank, Shot, TankId};
use crate::math::{SUBPIXELS, Ticks, Vec2};

/// It cannot fire at what is nearer than this.
const SHORTEST: i32 = 170 * SUBPIXELS;
/// Less than a barrel's, so that a tank can leave the spot in time.
const REACH: i32 = 62 * SUBPIXELS;

pub(super) const MORTAR: Spec = Spec {
    stats: Stats {
        reload: Ticks::from_millis(2200),
        warning: Ticks::from_millis(500),
        ..EMPLACED.stats
    },
    weapon: Weapon::Shell,
    aim,
    ..EMPLACED
};

/// A shell in the air.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Shell {
    /// Where it was fired from.
    pub from: Vec2,
    /// What it does when it lands.
    pub blast: Blast,
    /// The time until then.
    pub left: Ticks,
}

impl Shell {
    /// How long it flies.
    pub const FLIGHT: Ticks = Ticks::from_millis(1100);
}

pub(super) fn aim(mortar: &mut OpTank, around: Surroundings) {
    let aim = track_player(mortar, around);
    let gap = (mortar.target - mortar.tank.at).length() - mortar.tank.hull().size().x / 2;
    if mortar.tank.turret == aim && gap > SHORTEST {
        mortar.gun = Gun::Turning(aim);
    }
}

impl Game {
    /// The shells in the air.
    pub fn shells(&self) -> &[Shell] {
        &self.added.shells
    }

    pub(super) fn lob(
        &mut self,
        index: usize,
        Shot { from, aim, .. }: Shot,
        events: &mut Vec<Event>,
    ) {
        let (by, aimed_at) = (TankId::Enemy(index), self.enemies[index].target);
        let players = self.player_hulls().map(|hull| hull.center());
        let at = players.min_by_key(|&at| (at - aimed_at).length()).unwrap_or(aimed_at);
        events.push(Event::Fired { by, at: from, aim });
        let blast = Blast { of: Explosive::Shell, by, at, reach: REACH };
        self.added.shells.push(Shell { from, blast, left: Shell::FLIGHT });
    }

    /// Lets a tick pass, and takes away the shells that land in it.
    pub(in crate::game) fn land_shells(&mut self) -> Vec<Blast> {
        let shells = &mut self.added.shells;
        for shell in shells.iter_mut() {
            shell.left.count_down();
        }
        shells.extract_if(.., |shell| shell.left.is_zero()).map(|shell| shell.blast).collect()
    }
}
