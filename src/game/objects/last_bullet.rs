//! Whether a run goes on once the players' last bullet is gone. It does while they have a mine, a
//! barrel burns, or they can get to a box of bullets.

use crate::game::{Game, OpTank, RouteMap, RulesVersion, Tank};
use crate::math::{Rect, SUBPIXELS, Ticks, Vec2, has_way};

/// The time between two searches for a way to a box.
const SEARCH_GAP: Ticks = Ticks::from_seconds(1);
/// Enemies that drive may yet clear the way, and so may a gate with a plate. Once it has been
/// blocked for this long, they never will.
const LONGEST_BLOCKADE: Ticks = Ticks::from_seconds(60);
/// From the centre of a player's tank to its side. It is a subpixel short, so that a gap of just the
/// tank's width leaves some room for the centre.
const HALF_TANK: i32 = Tank::SIDE / 2 * SUBPIXELS - 1;

/// What the searches have found.
#[derive(Clone, Debug, Default, Hash)]
pub(in crate::game) struct AmmoSearch {
    /// Whether a search in this tick has shown that no box can be reached.
    has_failed: bool,
    /// For how long every search has found enemies in the way.
    blocked_for: Ticks,
    /// Under rules 2: the walls' changes, the boxes and the living players when a way was last found.
    found_in: Option<(u32, usize, usize)>,
}

/// Whether players who are out of bullets may still destroy something.
pub(in crate::game) fn can_fight_on(game: &Game) -> bool {
    let may_find_ammo = !game.added.ammo.is_empty() && !game.added.ammo_search.has_failed;
    may_find_ammo || game.can_fight_without_ammo()
}

impl Game {
    fn can_fight_without_ammo(&self) -> bool {
        // Rules 2 wait for a gate to shut, though a tank may stand in it for ever.
        let waits_for_gate =
            self.walls.version == RulesVersion::UpToTwo && self.walls.objects.has_gates_to_move;
        self.added.mines_left > 0
            || self.added.mines.iter().any(|mine| mine.is_a_players())
            || self.walls.has_lit_barrels()
            || waits_for_gate
    }

    /// Searches for a way to a box, if the run rests on that and a search is due.
    pub(in crate::game) fn look_for_ammo(&mut self) {
        self.added.ammo_search.has_failed = false;
        if !self.is_out_of_bullets() || self.added.ammo.is_empty() || self.can_fight_without_ammo()
        {
            self.added.ammo_search.blocked_for = Ticks::ZERO;
        } else if (self.ticks + Ticks(1)).0.is_multiple_of(SEARCH_GAP.0) {
            match self.walls.version {
                RulesVersion::UpToTwo => self.search_on_a_grid(),
                RulesVersion::Three => self.search_exactly(),
            }
        }
    }

    fn search_exactly(&mut self) {
        let walls = || self.walls.standing();
        if self.has_way_to_ammo(walls().map(|wall| wall.rect).chain(self.enemy_hulls())) {
            self.added.ammo_search.blocked_for = Ticks::ZERO;
            return;
        }
        let living = self.enemies.iter().filter(|enemy| enemy.is_alive());
        let lasting = walls().filter(|wall| !self.walls.has_a_plate(wall)).map(|wall| wall.rect);
        let may_clear =
            self.has_way_to_ammo(lasting.chain(living.filter_map(|it| self.ground_never_left(it))));
        let search = &mut self.added.ammo_search;
        search.blocked_for += SEARCH_GAP;
        search.has_failed = !may_clear || search.blocked_for > LONGEST_BLOCKADE;
    }

    /// The ground that `enemy` covers wherever it may drive, if there is any.
    fn ground_never_left(&self, enemy: &OpTank) -> Option<Rect> {
        if !enemy.kind.drives() {
            return Some(enemy.tank.hull());
        }
        let [one_end, other_end] = self.lane_of(enemy)?.map(|at| Tank { at, ..enemy.tank }.hull());
        one_end.intersection(other_end)
    }

    /// Whether a living player can drive round these `obstacles` until it touches a box.
    fn has_way_to_ammo(&self, obstacles: impl Iterator<Item = Rect>) -> bool {
        // The tank is taken as a point, and all else is grown instead.
        let obstacles: Vec<Rect> = obstacles.map(|rect| rect.grown(HALF_TANK)).collect();
        let boxes = self.added.ammo.iter().map(|prop| prop.rect().to_subpixels());
        let boxes: Vec<Rect> = boxes.map(|rect| rect.grown(HALF_TANK)).collect();
        has_way(self.walls.arena().grown(-HALF_TANK), obstacles, &self.player_places(), &boxes)
    }

    /// The search of rules 2, which overlooks enemies and takes a tank to be 32 px wide.
    fn search_on_a_grid(&mut self) {
        const SIDE: i32 = 32;
        const SPACING: i32 = 4 * SUBPIXELS;
        let players = self.player_places();
        let situation = Some((self.walls.changes(), self.added.ammo.len(), players.len()));
        if self.added.ammo_search.found_in == situation {
            return;
        }
        let ways = RouteMap::new(&self.walls, [], SIDE, SPACING, &players);
        let is_found =
            self.added.ammo.iter().any(|it| ways.distance(it.at.to_subpixels()).is_some());
        self.added.ammo_search.found_in = if is_found { situation } else { None };
        self.added.ammo_search.has_failed = !is_found;
    }

    fn player_places(&self) -> Vec<Vec2> {
        self.player_hulls().map(Rect::center).collect()
    }
}
