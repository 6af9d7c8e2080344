//! The small things between the large walls: corners to hide behind, ponds, crates and barrels.

use super::draft::{Draft, LANE, on_grid};
use super::grade::Grade;
use crate::game::{PropKind, WallKind};
use crate::math::{Rect, Rng};

/// How many places it tries.
const TRIES: usize = 80;

/// The walls of each piece of cover, round the origin.
const PIECES: [(WallKind, &[Rect]); 9] = [
    (WallKind::Solid, &[Rect::new(-15, -60, 15, 60)]),
    (WallKind::Solid, &[Rect::new(-70, -15, 70, 15)]),
    (WallKind::Solid, &[Rect::new(-30, -30, 30, 30)]),
    (WallKind::Solid, &[Rect::new(-50, -50, 50, -20), Rect::new(-50, -20, -20, 50)]),
    (WallKind::Solid, &[Rect::new(-50, 20, 50, 50), Rect::new(20, -50, 50, 20)]),
    (WallKind::Solid, &[Rect::new(-50, -15, 50, 15), Rect::new(-15, -50, 15, 50)]),
    (WallKind::Water, &[Rect::new(-60, -40, 60, 40)]),
    (
        WallKind::Crate,
        &[Rect::new(-20, -60, 20, -20), Rect::new(-20, -20, 20, 20), Rect::new(-20, 20, 20, 60)],
    ),
    (WallKind::Soft, &[Rect::new(-10, -60, 10, 60)]),
];

/// Two sorts of piece are repeated, since more would look like litter. About so many are `wanted`.
pub fn scatter(draft: &mut Draft, mut wanted: i32, grade: Grade, rng: &mut Rng) {
    let known = if grade.number() < 4 { PIECES.len() - 1 } else { PIECES.len() };
    let sorts = [rng.below(6), rng.below(known as u32)].map(|index| &PIECES[index as usize]);
    for _ in 0..TRIES {
        let &(kind, walls) = rng.pick(&sorts);
        let at = on_grid(draft.inside(90), rng);
        let rects = Vec::from_iter(walls.iter().map(|rect| rect.moved(at)));
        let copies = draft.reflected(&[rects.iter().copied().fold(rects[0], Rect::union)]);
        if wanted > 0 && all_fit(draft, &copies) {
            wanted -= copies.len() as i32;
            for rect in draft.reflected(&rects) {
                draft.wall(rect, kind);
            }
        }
    }
}

/// Puts a prop and its reflections anywhere that has room for them all.
pub fn scatter_props(draft: &mut Draft, kind: PropKind, rng: &mut Rng) {
    let anywhere = |_| Rect::around(on_grid(draft.inside(90), rng), kind.side() / 2);
    let mut sets = (0..TRIES).map(anywhere).map(|rect| draft.reflected(&[rect]));
    for rect in sets.find(|copies| all_fit(draft, copies)).unwrap_or_default() {
        draft.prop(kind, rect.center());
    }
}

/// Whether there is a lane round each of `copies`, also between them and along the arena's edge.
fn all_fit(draft: &Draft, copies: &[Rect]) -> bool {
    copies.iter().enumerate().all(|(index, &rect)| {
        draft.has_room(rect, LANE)
            && draft.level.arena().encloses(rect.grown(LANE - 10))
            && copies[..index].iter().all(|other| !other.overlaps(rect.grown(LANE)))
    })
}
