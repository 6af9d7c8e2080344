//! One piercing bullet for all the targets. The shot is chosen first, and they are put in its way.

use super::draft::{Draft, Solution, TRIES};
use super::skeleton::Skeleton;
use super::{Recipe, cover, names};
use crate::bot::puzzle::Move;
use crate::game::{Axis, EnemyKind, Leg, PLAYER_BULLET_SPEED, PropKind};
use crate::game::{Shot, Slant, Tank, Walls};
use crate::lang::Lang;
use crate::math::{Angle, Fraction, Rect, Rng, SUBPIXELS, Vec2};

/// Past so many pixels of flight, half a degree of aim would miss a target.
const LONGEST: i32 = 2100;
/// The least distance from a target to the next, and from the start to where the shot is fired.
const APART: i32 = 150;
const FIRST_DRIVE: i32 = 250;

/// What the shot meets on its way, besides walls.
#[derive(Clone, Copy, PartialEq)]
enum Twist {
    Mirror,
    Portal,
    /// It ends the shot, and its blast takes the targets beside it.
    Barrel,
}

pub fn draft(draft: &mut Draft, recipe: Recipe, rng: &mut Rng) -> Option<()> {
    use Twist::{Barrel, Mirror, Portal};
    let level = &mut draft.level;
    (level.pierce, level.is_puzzle, level.player.bullets) = (true, true, 1);
    level.bounces = rng.pick(&[3, 4, 5]);
    recipe.deal(&Skeleton::ALL).build(draft, rng);
    draft.start_at_an_edge(rng)?;
    cover::scatter(draft, 4, recipe.grade, rng);

    let stand = draft.find_room(draft.inside(60), Tank::SIDE, rng)?;
    draft.reserved.push(Rect::around(stand, 60));
    let aim = Angle::new(rng.between(0, Angle::FULL_TURN));
    let twists: [&[Twist]; 6] =
        [&[], &[Mirror, Mirror], &[Portal], &[Barrel], &[Mirror, Portal], &[Mirror, Barrel]];
    for (index, &twist) in recipe.deal(&twists).iter().enumerate() {
        // Each comes after the one before, and leaves that part of the flight as it is.
        let legs = flight(draft, stand, aim);
        let leg = if twist == Barrel { legs.last() } else { legs.get(index + 1) };
        twist.build(draft, *leg?, rng)?;
    }

    let wanted = draft.level.enemies.len() + 4 + recipe.grade.number() as usize / 4;
    let legs = flight(draft, stand, aim);
    // Two on the first leg are the clue: the place to stand is in line with them.
    put_target(draft, legs[0], rng)?;
    put_target(draft, legs[0], rng)?;
    names::set_hint(&mut draft.level, Lang::stand_in_line);
    for &leg in legs[1..].iter().chain(&legs[1..]) {
        if draft.level.enemies.len() < wanted {
            put_target(draft, leg, rng);
        }
    }
    let is_a_journey = (stand - draft.level.player.at).length() > FIRST_DRIVE && legs.len() > 2;
    let hulls = draft.level.tank_boxes().skip(1).map(|(_, hull)| hull);
    let spread = hulls.reduce(Rect::union)?.size() - draft.middle();
    let fills_the_arena = spread.x > 0 && spread.y > 0;
    draft.solution =
        Solution::Moves(vec![Move::Go(stand.to_subpixels()), Move::Fire(aim), Move::Settle]);
    (is_a_journey && fills_the_arena && draft.level.enemies.len() == wanted).then_some(())
}

impl Twist {
    fn build(self, draft: &mut Draft, leg: Leg, rng: &mut Rng) -> Option<()> {
        let at = room_on(draft, leg, 40, rng)?;
        match self {
            Self::Mirror => draft.prop(PropKind::Mirror(rng.pick(&Slant::ALL)), at),
            Self::Portal => {
                draft.reserved.push(Rect::around(at, 24));
                draft.prop_in(PropKind::Portal(at), draft.inside(80), rng)?;
            }
            Self::Barrel => {
                let across = Angle::of(leg.step()).turned(Angle::FULL_TURN / 4).step(68);
                draft.prop(PropKind::Barrel, at);
                for side in [at + across, at - across] {
                    draft.enemy(EnemyKind::Target, side, Axis::Vertical, 100, rng);
                }
            }
        }
        Some(())
    }
}

/// The legs of the shot from `stand` that begin within its range, in pixels.
fn flight(draft: &Draft, stand: Vec2, aim: Angle) -> Vec<Leg> {
    let (speed, bounces) = (PLAYER_BULLET_SPEED, draft.level.bounces);
    let shot = Shot { from: stand.to_subpixels(), aim, speed, bounces };
    let path = shot.path(&Walls::new(&draft.level), LONGEST * SUBPIXELS / speed);
    let pixels = |at: Vec2| Vec2::new(at.x / SUBPIXELS, at.y / SUBPIXELS);
    let in_pixels = |leg: &Leg| Leg { from: pixels(leg.from), to: pixels(leg.to), ..*leg };
    path.legs().iter().map(in_pixels).collect()
}

fn put_target(draft: &mut Draft, leg: Leg, rng: &mut Rng) -> Option<()> {
    let at = room_on(draft, leg, Tank::SIDE / 2, rng)?;
    draft.enemy(EnemyKind::Target, at, rng.pick(&Axis::ALL), 100, rng);
    Some(())
}

/// A point of `leg` with so much room round it, and no target near.
fn room_on(draft: &Draft, leg: Leg, radius: i32, rng: &mut Rng) -> Option<Vec2> {
    let is_fit = |&at: &Vec2| {
        draft.has_room(Rect::around(at, radius), 10)
            && draft.level.enemies.iter().all(|enemy| (enemy.at - at).length() > APART)
    };
    let part = |percent| leg.step().part(Fraction::new(percent, 100));
    (0..TRIES).map(|_| leg.from + part(rng.between(10, 95))).find(is_fit)
}
