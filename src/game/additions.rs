//! The one door by which all that the original lacks enters its rules. A first reading can skip it.
//!
//! | `tick.rs` and `bullet.rs` call | For |
//! |---|---|
//! | [`before_step`], [`after_step`] | All that has a turn of its own in a tick |
//! | [`other_enemy_drives`], [`other_enemy_fires`], [`other_enemy_is_hit`], [`is_leaving_armour`] | Every enemy but the patrol |
//! | [`object_ahead`], [`note_objects_passed`], [`strike_objects`] | What a bullet meets besides solid walls and tanks |
//! | [`count_misses`] | The medal for wasting no bullet |
//! | [`can_fight_on`] | Players without a bullet, who may have mines or find a box |

pub(super) use super::enemies::{
    is_leaving_armour, other_enemy_drives, other_enemy_fires, other_enemy_is_hit,
};
pub(crate) use super::objects::strike_objects;
pub(super) use super::objects::{
    WallObjects, can_fight_on, note_objects_passed, object_ahead, props_as_walls,
};

use super::enemies::routes_to_players;
use super::objects::AmmoSearch;
use super::{
    BulletState, Command, Deeds, Event, Game, LevelData, Mine, OpTank, Player, Prop, PropKind,
    RouteMap, Shell, Step, Walls,
};
use crate::seat::Players;
use std::sync::Arc;

/// What the additions keep from one tick to the next.
#[derive(Clone, Debug, Hash)]
pub(super) struct Additions {
    /// The ways to the players, while a hunter lives.
    pub routes: Option<Arc<RouteMap>>,
    /// The mines on the ground, and those that the players have yet to lay.
    pub mines: Vec<Mine>,
    pub mines_left: u32,
    /// The mortars' shells in the air.
    pub shells: Vec<Shell>,
    /// The boxes of bullets that have not been taken.
    pub ammo: Vec<Prop>,
    pub ammo_search: AmmoSearch,
    /// Whether bullets of opposite sides destroy each other.
    pub intercepts: bool,
    /// Whether a player's bullet flies on through a tank that it destroys.
    pub pierces: bool,
    /// Whether the level is a puzzle. That changes how a run is ranked, and nothing in it.
    pub is_puzzle: bool,
    /// What the player in each seat has done.
    pub deeds: [Deeds; Players::MOST],
}

impl Additions {
    pub fn new(level: &LevelData, walls: &Walls, players: &[Player], enemies: &[OpTank]) -> Self {
        let is_ammo = |prop: &Prop| matches!(prop.kind, PropKind::Ammo(_));
        Self {
            routes: routes_to_players(walls, players, enemies).map(Arc::new),
            mines: Vec::new(),
            mines_left: level.mines,
            shells: Vec::new(),
            ammo: level.props.iter().copied().filter(is_ammo).collect(),
            ammo_search: AmmoSearch::default(),
            intercepts: level.intercept,
            pierces: level.pierce,
            is_puzzle: level.is_puzzle,
            deeds: Default::default(),
        }
    }
}

pub(super) fn before_step(game: &mut Game, step: Step, events: &mut Vec<Event>) {
    match step {
        Step::EnemiesMove => game.find_hunters_routes(),
        Step::EnemyBulletsMove => game.steer_rockets(),
        Step::IsPlayerHit => {
            game.strike_mirrors();
            game.intercept(events);
        }
        Step::IsEnemyHit => game.pierce(events),
        Step::Score => game.look_for_ammo(),
        Step::PlayerFires | Step::PlayerBulletsMove | Step::EnemiesFire => {}
    }
}

/// The `events` from `first_event` on are those of this step.
pub(super) fn after_step(
    game: &mut Game,
    step: Step,
    commands: &[Command],
    events: &mut Vec<Event>,
    first_event: usize,
) {
    match step {
        Step::IsPlayerHit => game.rescue_players(events),
        Step::IsEnemyHit => game.work_objects(commands, events),
        _ => {}
    }
    game.count_deeds(&events[first_event..]);
}

/// To be called before the players' spent bullets are erased.
pub(super) fn count_misses(game: &mut Game) {
    let spent = game.player_bullets.iter().filter(|bullet| bullet.state == BulletState::Missed);
    game.misses += spent.filter(|bullet| !bullet.has_pierced).count() as u32;
}
