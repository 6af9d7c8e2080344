//! A *nook* is a walled place at the arena's edge, with a sentry that no straight shot reaches. Each
//! is drawn for the top left corner.

use super::draft::{Draft, Part, TRIES, Transform, bounds};
use super::grade::Grade;
use crate::game::{Channel, EnemyKind, Gate, PropKind, Slant, WallKind};
use crate::lang::Lang;
use crate::math::{Rect, Rng, Vec2};

const SCORE: u32 = 300;
/// The ground that stays free before it.
const APRON: i32 = 110;

/// What it takes to get at the sentry.
#[derive(Clone, Copy, PartialEq)]
pub enum Nook {
    Bank,
    Barrel,
    Mirror,
    Gate,
    Portal,
}

impl Nook {
    /// One from grade 4, and two of different sorts from grade 8.
    pub fn for_grade(grade: Grade, rng: &mut Rng) -> Vec<Self> {
        let mut all = vec![Self::Bank, Self::Barrel, Self::Mirror, Self::Gate, Self::Portal];
        rng.shuffle(&mut all);
        all.truncate(grade.number() as usize / 4);
        all
    }

    /// What a level's hint says of it.
    pub fn hint(self) -> fn(Lang) -> String {
        match self {
            Self::Bank => Lang::nook_of_a_bank,
            Self::Barrel => Lang::nook_of_a_barrel,
            Self::Mirror => Lang::nook_of_a_mirror,
            Self::Gate => Lang::nook_of_a_gate,
            Self::Portal => Lang::nook_of_a_portal,
        }
    }

    /// Builds it in any corner, or along any edge, that has room.
    pub fn build(self, draft: &mut Draft, rng: &mut Rng) -> Option<()> {
        let (mut walls, sentry) = self.plan();
        let far_corner = bounds(&walls).bottom_right();
        let ground = Rect::between(Vec2::ZERO, far_corner + Vec2::new(APRON, 0));
        let transform = (0..TRIES)
            .map(|_| at_an_edge(draft, rng))
            .find(|it| draft.has_room(it.rect(ground), 50))?;
        // In a corner this falls outside the arena, whose own edge does its work.
        walls.push((Rect::new(-30, 0, 0, far_corner.y), WallKind::Solid));
        draft.build(&walls, transform);
        draft.enemy(EnemyKind::Sentry, transform.point(sentry), transform.axis(), SCORE, rng);
        draft.reserved.push(transform.rect(ground));

        let here = |x, y| transform.point(Vec2::new(x, y));
        let is_flipped_once = transform.flip.x != transform.flip.y;
        let slant = if is_flipped_once { Slant::Rising } else { Slant::Falling };
        let open_ground = draft.inside(110);
        match self {
            Self::Bank => draft.level.bounces = draft.level.bounces.max(2),
            Self::Barrel => draft.prop(PropKind::Barrel, here(130, 60)),
            Self::Mirror => draft.prop(PropKind::Mirror(slant), here(30, 240)),
            Self::Gate => draft.prop_in(PropKind::Switch(Channel::ALL[0]), open_ground, rng)?,
            Self::Portal => draft.prop_in(PropKind::Portal(here(160, 60)), open_ground, rng)?,
        }
        Some(())
    }

    /// Its walls, and where the sentry stands.
    fn plan(self) -> (Vec<Part>, Vec2) {
        let wall = |kind, left, top, right, bottom| (Rect::new(left, top, right, bottom), kind);
        let solid = |left, top, right, bottom| wall(WallKind::Solid, left, top, right, bottom);
        match self {
            // Over the water along the edge, and down behind the wall.
            Self::Bank => (
                vec![
                    wall(WallKind::Water, 130, 0, 180, 70),
                    solid(130, 70, 180, 230),
                    solid(0, 200, 130, 230),
                ],
                Vec2::new(105, 175),
            ),
            Self::Barrel => (
                vec![wall(WallKind::Soft, 85, 0, 105, 120), solid(0, 120, 105, 150)],
                Vec2::new(58, 60),
            ),
            Self::Mirror => {
                (vec![solid(60, 0, 110, 210), solid(0, 270, 110, 290)], Vec2::new(30, 30))
            }
            Self::Gate => (
                vec![wall(WallKind::Gate(Gate::FIRST), 135, 0, 160, 130), solid(0, 130, 160, 160)],
                Vec2::new(50, 60),
            ),
            Self::Portal => {
                (vec![solid(200, 0, 230, 120), solid(0, 120, 230, 150)], Vec2::new(45, 60))
            }
        }
    }
}

/// Any corner, facing along either of its edges, or some way along that edge.
fn at_an_edge(draft: &Draft, rng: &mut Rng) -> Transform {
    let mut transform = Transform::any(draft.middle(), rng);
    let half = transform.transposed(draft.middle());
    let along = if rng.chance(40) { 0 } else { 20 * rng.between(7, half.x / 20) };
    transform.origin = transform.point(Vec2::new(along, 0) - half);
    transform
}
