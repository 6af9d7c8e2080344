//! The three kinds that are plain fights: a skirmish, nine bounces and a siege.

use super::draft::{Draft, FLIPS, Part, Transform, ring, with_flips};
use super::names::{self, Place};
use super::nook::Nook;
use super::skeleton::Skeleton;
use super::{Recipe, cover, enemies};
use crate::game::EnemyKind::{
    Dodger, Heavy, Hunter, Miner, Mortar, Patrol, Rocket, Runner, Sentry, Shield, Sniper, Target,
};
use crate::game::WallKind::{Crate, Soft, Solid, Water};
use crate::game::{PropKind, Slant, Walls, limits};
use crate::math::{Rect, Rng, Vec2};

/// The bullets in each box of a siege.
const BOX: u32 = 4;

/// Any walls and any enemies, of about this `strength` in all.
pub fn skirmish(draft: &mut Draft, recipe: Recipe, strength: i32, rng: &mut Rng) -> Option<()> {
    let grade = recipe.grade;
    draft.level.bounces = rng.pick(&[1, 2, 3, 4]);
    draft.level.mines = rng.pick(&[0, 0, 2, 3]);
    recipe.deal(&Skeleton::ALL).build(draft, rng);
    for nook in Nook::for_grade(grade, rng) {
        nook.build(draft, rng)?;
        names::set_hint(&mut draft.level, nook.hint());
    }
    draft.start_at_an_edge(rng)?;
    cover::scatter(draft, rng.between(4, 7), grade, rng);
    if grade.number() >= 3 && rng.chance(35) {
        cover::scatter_props(draft, PropKind::Barrel, rng);
    }
    let kinds = [Patrol, Sentry, Hunter, Heavy, Miner, Dodger, Rocket, Shield, Sniper, Mortar];
    enemies::place(draft, &enemies::some_of(&kinds, grade, rng), strength, rng);
    draft.level.player.bullets = enemies::bullets_for(&draft.level, grade);
    Some(())
}

/// Water keeps the player in, so that it is the bullets that go round the corners. Two in three
/// enemies start out of sight.
pub fn nine_bounces(draft: &mut Draft, recipe: Recipe, strength: i32, rng: &mut Rng) -> Option<()> {
    use Skeleton::{Cross, Lanes, Pillars, Spiral, Steps};
    draft.level.bounces = limits::BOUNCES;
    draft.start_at_an_edge(rng)?;
    let start = draft.level.player.at;
    let half = recipe.deal(&[Vec2::new(130, 130), Vec2::new(60, 330), Vec2::new(280, 60)]);
    let pen = Rect::between(start - half, start + half);
    ring(pen, 40).into_iter().for_each(|moat| draft.wall(moat, Water));
    draft.reserved.push(pen);

    recipe.deal(&[Pillars, Steps, Lanes, Spiral, Pillars, Cross]).build(draft, rng);
    for slant in Slant::ALL {
        cover::scatter_props(draft, PropKind::Mirror(slant), rng);
    }
    cover::scatter(draft, 6, recipe.grade, rng);
    // There is little room to dodge in, so half of them are unarmed.
    enemies::place(draft, &[Runner, Target], strength / 3, rng);
    enemies::place(draft, &[Patrol, Sentry], strength / 2, rng);
    draft.level.player.bullets = 4 + enemies::bullets_for(&draft.level, recipe.grade);
    let walls = Walls::new(&draft.level);
    let is_hidden = |at: Vec2| !walls.is_exposed(start.to_subpixels(), at.to_subpixels());
    let hidden = draft.level.enemies.iter().filter(|enemy| is_hidden(enemy.at)).count();
    (hidden * 3 >= draft.level.enemies.len() * 2).then_some(())
}

/// The player holds a fort in the middle, and must leave it for more bullets.
pub fn siege(draft: &mut Draft, recipe: Recipe, strength: i32, rng: &mut Rng) -> Option<()> {
    draft.place = Place::Fort;
    draft.level.intercept = true;
    draft.level.bounces = rng.pick(&[0, 1, 2]);
    draft.level.mines = rng.pick(&[0, 2, 4]);
    draft.start_at(draft.middle());
    let fort = recipe.deal(&[bastions, moat, stockade, windmill, bunker, gatehouse]);
    draft.build(&fort(rng.pick(&[130, 150, 170])), Transform::any(draft.middle(), rng));
    draft.reserved.push(Rect::around(draft.middle(), 170));

    cover::scatter(draft, rng.between(4, 8), recipe.grade, rng);
    cover::scatter_props(draft, PropKind::Ammo(BOX), rng);
    let boxes = draft.level.props.len() as u32;
    enemies::place(draft, &[Hunter], strength * 2 / 3, rng);
    let others = enemies::some_of(&[Patrol, Dodger, Heavy, Rocket, Mortar], recipe.grade, rng);
    enemies::place(draft, &others, strength * 2 / 3, rng);
    let bullets = enemies::bullets_for(&draft.level, recipe.grade);
    draft.level.player.bullets = bullets.saturating_sub(boxes).max(BOX);
    Some(())
}

// The forts, each of which reaches so far from the middle.

fn bastions(reach: i32) -> Vec<Part> {
    let walls = [Rect::new(50, reach - 25, reach, reach), Rect::new(reach - 25, 50, reach, reach)];
    let tower = Rect::around(Vec2::new(reach, reach), 35);
    with_flips(&[walls[0], walls[1], tower].map(|rect| (rect, Solid)), &FLIPS)
}

fn moat(reach: i32) -> Vec<Part> {
    let side = Rect::new(-reach, reach - 40, reach, reach + 10);
    let end = Rect::new(reach - 50, 45, reach, reach - 40);
    with_flips(&[(side, Water), (end, Water), (Rect::new(-35, 55, 35, 75), Solid)], &FLIPS)
}

fn stockade(reach: i32) -> Vec<Part> {
    let block = |x, y, kind| (Rect::around(Vec2::new(x, y), 20), kind);
    let crates = [block(reach - 40, reach, Crate), block(reach, reach - 40, Crate)];
    with_flips(&[crates[0], crates[1], block(reach, reach, Solid), block(0, reach, Crate)], &FLIPS)
}

fn windmill(reach: i32) -> Vec<Part> {
    let sails = [Rect::new(0, 80, reach + 60, 105), Rect::new(80, -reach - 30, 105, 0)];
    with_flips(&sails.map(|rect| (rect, Solid)), &[FLIPS[3]])
}

fn bunker(reach: i32) -> Vec<Part> {
    let sandbags = [Rect::new(-60, reach - 20, 60, reach), Rect::new(reach - 20, -60, reach, 60)];
    with_flips(&sandbags.map(|rect| (rect, Soft)), &FLIPS)
}

fn gatehouse(reach: i32) -> Vec<Part> {
    let wall = (Rect::new(-reach, 90, reach, 120), Solid);
    with_flips(&[wall, (Rect::new(reach - 30, 45, reach + 30, 90), Water)], &FLIPS)
}
