//! A *nook* is a walled corner with a sentry that no straight shot reaches. Each nook is drawn for the top right corner.

use super::draft::{Draft, Reflection, SIZE};
use super::grade::Grade;
use crate::game::{Axis, Channel, EnemyKind, Gate, Prop, PropKind, Slant, WallKind};
use crate::math::{Rect, Rng, Vec2};

const SCORE: u32 = 300;
/// Where the gate's switch, or the portal's other pit, may be put.
const OPEN_GROUND: Rect = Rect::new(200, 110, 700, SIZE.y - 110);

/// What it takes to get at the sentry.
#[derive(Clone, Copy, PartialEq)]
pub enum Nook {
    Bank,
    Barrel,
    Mirror,
    Gate,
    Portal,
}

/// The two corners on the right, in either order.
pub fn corners(rng: &mut Rng) -> [Reflection; 2] {
    let mut corners = [Reflection::NONE, Reflection::TOP_BOTTOM];
    rng.shuffle(&mut corners);
    corners
}

impl Nook {
    /// One from grade 4, and two of different sorts from grade 8.
    pub fn for_grade(grade: Grade, rng: &mut Rng) -> Vec<Self> {
        let mut all = vec![Self::Bank, Self::Barrel, Self::Mirror, Self::Gate, Self::Portal];
        rng.shuffle(&mut all);
        all.truncate(grade.number() as usize / 4);
        all
    }

    pub fn build(self, draft: &mut Draft, corner: Reflection, rng: &mut Rng) {
        let (walls, sentry) = self.plan();
        let whole =
            walls.iter().fold(Rect::new(SIZE.x, 0, SIZE.x, 0), |whole, wall| whole.union(wall.0));
        for (rect, kind) in walls {
            draft.wall(corner.rect(rect), kind);
        }
        draft.enemy(EnemyKind::Sentry, corner.point(sentry), Axis::Vertical, SCORE, rng);
        draft.reserved.push(corner.rect(Rect { left: whole.left - 130, ..whole }));

        let here = |x, y| corner.point(Vec2::new(x, y));
        let elsewhere = draft.find_room(OPEN_GROUND, 60, rng).unwrap_or(OPEN_GROUND.top_left());
        let slant = if corner.top_bottom { Slant::Falling } else { Slant::Rising };
        let (at, kind) = match self {
            Self::Bank => return,
            Self::Barrel => (here(1150, 60), PropKind::Barrel),
            Self::Mirror => (here(1250, 240), PropKind::Mirror(slant)),
            Self::Gate => (elsewhere, PropKind::Switch(Channel::ALL[0])),
            Self::Portal => (elsewhere, PropKind::Portal(here(1120, 60))),
        };
        draft.level.props.push(Prop { at, kind });
    }

    /// Its walls, and where the sentry stands.
    fn plan(self) -> (Vec<(Rect, WallKind)>, Vec2) {
        let wall = |kind, left, top, right, bottom| (Rect::new(left, top, right, bottom), kind);
        let solid = |left, top, right, bottom| wall(WallKind::Solid, left, top, right, bottom);
        match self {
            // Over the water along the edge, and down behind the wall.
            Self::Bank => (
                vec![
                    wall(WallKind::Water, 1100, 0, 1150, 70),
                    solid(1100, 70, 1150, 230),
                    solid(1150, 200, 1280, 230),
                ],
                Vec2::new(1175, 175),
            ),
            Self::Barrel => (
                vec![wall(WallKind::Soft, 1175, 0, 1195, 120), solid(1175, 120, 1280, 150)],
                Vec2::new(1222, 60),
            ),
            Self::Mirror => {
                (vec![solid(1170, 0, 1220, 210), solid(1170, 270, 1280, 290)], Vec2::new(1250, 30))
            }
            Self::Gate => (
                vec![
                    wall(WallKind::Gate(Gate::FIRST), 1120, 0, 1145, 130),
                    solid(1120, 130, 1280, 160),
                ],
                Vec2::new(1230, 60),
            ),
            Self::Portal => {
                (vec![solid(1050, 0, 1080, 120), solid(1050, 120, 1280, 150)], Vec2::new(1235, 60))
            }
        }
    }
}
