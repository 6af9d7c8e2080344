//! What comes of shooting a barrel or a switch, as far as the bot can tell beforehand.

use super::Viewpoint;
use super::aim::Target;
use crate::bot::blasts::{barrels, chain, is_safe};
use crate::game::{Channel, Contact, OpTank, PLAYER_BULLET_SPEED, PropKind, Tank, Wall, Walls};
use crate::math::{Angle, Ticks};

/// About so many ticks pass from the shot that strikes a barrel to its blast.
const FUSE: i32 = 8;

/// For each channel, whether it is flipped.
pub(super) type SwitchStates = [bool; Channel::ALL.len()];

pub(super) fn switch_states(walls: &Walls) -> SwitchStates {
    Channel::ALL.map(|channel| walls.is_flipped(channel))
}

/// The switches of the channels that are wanted.
pub(super) fn switches(walls: &Walls, is_wanted: impl Fn(Channel) -> bool) -> Vec<Wall> {
    let is_one = |wall: &Wall| matches!(wall.prop, Some(PropKind::Switch(it)) if is_wanted(it));
    walls.standing().filter(is_one).collect()
}

/// A straight shot at a barrel that would hit an enemy now, whatever the task.
pub(super) fn snap_shot(game: Viewpoint, range: i32) -> Option<(Angle, Ticks)> {
    let here = game.player().at;
    barrels(game.walls()).filter(|it| (it.rect.center() - here).length() < range).find_map(
        |barrel| {
            shot_at(game, barrel, Angle::of(barrel.rect.center() - here))
                .filter(|(_, flight)| victims(game, barrel, flight.0 as i32) > 0)
        },
    )
}

/// `aim` and its time of flight, if it strikes `prop` and that does the player no harm.
pub(super) fn shot_at(game: Viewpoint, prop: Wall, aim: Angle) -> Option<(Angle, Ticks)> {
    let path = game.shot(aim).path(game.walls(), 500);
    let is_good = path.end() == Contact::Soft(prop.id)
        && game.living_enemies().all(|enemy| path.distance_to(enemy.tank.hull()).is_none())
        && is_safe(&chain(game.walls(), prop), game.player().at);
    is_good.then_some((aim, Ticks((path.length() / PLAYER_BULLET_SPEED) as u32)))
}

/// How many enemies the chain from `barrel` would hit, if it were struck after so many `ticks`.
pub(super) fn victims(game: Viewpoint, barrel: Wall, ticks: i32) -> usize {
    let blasts = chain(game.walls(), barrel);
    let is_hit = |&(index, enemy): &(usize, &OpTank)| {
        let then = Tank { at: Target::new(game, index).after(ticks + FUSE), ..enemy.tank };
        blasts.iter().any(|blast| blast.hits(game.walls(), &then))
    };
    game.enemies()
        .iter()
        .enumerate()
        .filter(|(_, enemy)| enemy.is_alive() && enemy.feels_blasts())
        .filter(is_hit)
        .count()
}
