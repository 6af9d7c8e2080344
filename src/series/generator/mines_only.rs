//! Enemies that are sealed in bunkers of soft walls. Those swallow a bullet and let a blast through,
//! so the one bullet that every level has can only set off a mine.

use super::draft::{Draft, LANE, Part, Solution, TRIES, Transform, bounds, on_grid, ring};
use super::names::Place;
use super::skeleton::Skeleton;
use super::{Recipe, cover};
use crate::bot::puzzle::Move;
use crate::game::EnemyKind::{Mortar, Runner, Target};
use crate::game::WallKind::{Soft, Solid};
use crate::game::{EnemyKind, PropKind};
use crate::math::{Rect, Rng, Vec2};

const WALL: i32 = 10;
/// From a mine to an enemy in the next cell: just near enough to trip it.
const NEAR: i32 = 58;
/// Where the player is safe from a mine at the origin.
const SHELTER: Vec2 = Vec2::new(0, 130);

/// Cells that one mine at the origin clears. The way in and out is from below.
#[derive(Default)]
struct Bunker {
    walls: Vec<Part>,
    enemies: Vec<(EnemyKind, Vec2)>,
    barrels: Vec<Vec2>,
}

impl Bunker {
    /// A target in a cell of its own at each of these `places`.
    fn of_cells(places: &[Vec2]) -> Self {
        let walls = places.iter().flat_map(|&at| ring(Rect::around(at, 21), WALL));
        Self {
            walls: walls.map(|rect| (rect, Soft)).collect(),
            enemies: places.iter().map(|&at| (Target, at)).collect(),
            barrels: Vec::new(),
        }
    }

    /// Two cells, with a passage between them.
    fn twins() -> Self {
        Self::of_cells(&[Vec2::new(-NEAR, 0), Vec2::new(NEAR, 0)])
    }

    /// Three cells round a dead end.
    fn horseshoe() -> Self {
        Self::of_cells(&[Vec2::new(-NEAR, 0), Vec2::new(0, -NEAR), Vec2::new(NEAR, 0)])
    }

    /// A cell with one soft side.
    fn pillbox() -> Self {
        let at = Vec2::new(0, -NEAR);
        let walls = soft_below(Rect::around(at, 24));
        Self { walls, enemies: vec![(Target, at)], ..Self::default() }
    }

    /// A runner, who must be caught as it drives by.
    fn tunnel() -> Self {
        let walls = ring(Rect::new(-140, -74, 140, -32), WALL).map(|rect| (rect, Soft)).to_vec();
        Self { walls, enemies: vec![(Runner, Vec2::new(0, -53))], ..Self::default() }
    }

    /// Barrels carry the blast to targets that lie too deep for the mine.
    fn magazine() -> Self {
        let deep = |step: i32| Vec2::new(0, -NEAR - 44 * step);
        Self {
            walls: soft_below(Rect::between(deep(0), deep(3)).grown(24)),
            enemies: vec![(Target, deep(1)), (Target, deep(3))],
            barrels: vec![deep(0), deep(2)],
        }
    }

    /// Builds it anywhere that has room, and gives the place.
    fn build(&self, draft: &mut Draft, rng: &mut Rng) -> Option<Transform> {
        let (whole, way_out) = (bounds(&self.walls), Rect::between(Vec2::ZERO, SHELTER).grown(25));
        let has_room = |site: &Transform| {
            draft.has_room(site.rect(whole), LANE - 10) && draft.has_room(site.rect(way_out), 0)
        };
        let anywhere = |_| Transform::any(on_grid(draft.inside(60), rng), rng);
        let site = (0..TRIES).map(anywhere).find(has_room)?;
        draft.build(&self.walls, site);
        draft.reserved.push(site.rect(way_out));
        for &(kind, at) in &self.enemies {
            draft.enemy(kind, site.point(at), site.axis(), 100, rng);
        }
        for &at in &self.barrels {
            draft.prop(PropKind::Barrel, site.point(at));
        }
        Some(site)
    }
}

/// Walls round `inner`, of which only the lower one lets a blast through.
fn soft_below(inner: Rect) -> Vec<Part> {
    let [top, _, left, right] = ring(inner, 2 * WALL);
    let door = Rect { top: inner.bottom, bottom: inner.bottom + WALL, ..inner.grown(2 * WALL) };
    vec![(top, Solid), (left, Solid), (right, Solid), (door, Soft)]
}

pub fn draft(draft: &mut Draft, recipe: Recipe, rng: &mut Rng) -> Option<()> {
    use Skeleton::{Cross, Lakes, River, Steps, Town, Zigzag};
    let grade = recipe.grade.number();
    recipe.deal(&[River, Steps, Lakes, Cross, Town, Zigzag]).build(draft, rng);
    draft.place = Place::Bunkers;
    draft.start_at_an_edge(rng)?;

    let mut sorts =
        [Bunker::twins, Bunker::horseshoe, Bunker::pillbox, Bunker::tunnel, Bunker::magazine];
    rng.shuffle(&mut sorts);
    let bunkers = sorts[..3].iter().cycle().take(4 + grade as usize / 3);
    let sites = Vec::from_iter(bunkers.filter_map(|sort| sort().build(draft, rng)));
    cover::scatter(draft, 2, recipe.grade, rng);
    let targets = draft.level.enemies.iter_mut().filter(|enemy| enemy.kind == Target);
    // Only a mortar can fire out of a bunker.
    targets.step_by(3).take(grade.div_ceil(4) as usize).for_each(|enemy| enemy.kind = Mortar);

    draft.level.bounces = 0;
    draft.level.player.bullets = 1;
    // One for each bunker, and some to spare.
    draft.level.mines = sites.len() as u32 + 7 - grade / 2;
    let has_enough = sites.len() >= 4;
    draft.solution = Solution::Moves(tour(draft.level.player.at, sites));
    has_enough.then_some(())
}

/// The moves that mine each of `sites`, always the nearest next. They keep the tank on the move, since
/// a mortar hits one that stands.
fn tour(mut from: Vec2, mut sites: Vec<Transform>) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(next) = (0..sites.len()).min_by_key(|&it| (sites[it].origin - from).length()) {
        let site = sites.remove(next);
        from = site.point(SHELTER);
        let [mine, shelter] = [site.origin, from].map(|at| Move::Go(at.to_subpixels()));
        moves.extend([mine, Move::LayMine, shelter]);
    }
    moves.push(Move::Settle);
    moves
}
