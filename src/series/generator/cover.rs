//! The small things between the large walls: corners to hide behind, ponds, crates and barrels.

use super::draft::{Draft, LANE, SIZE, on_grid};
use super::grade::Grade;
use crate::game::{Prop, PropKind, WallKind};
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

/// Two sorts of piece are repeated, since more would look like litter.
pub fn scatter(draft: &mut Draft, grade: Grade, rng: &mut Rng) {
    let known = if grade.number() < 4 { PIECES.len() - 1 } else { PIECES.len() };
    let sorts = [rng.below(6), rng.below(known as u32)].map(|index| &PIECES[index as usize]);
    let mut wanted = rng.between(5, 8);
    for _ in 0..TRIES {
        let &(kind, walls) = rng.pick(&sorts);
        let at = on_grid(Rect::new(140, 90, SIZE.x - 140, SIZE.y - 90), rng);
        let rects = Vec::from_iter(walls.iter().map(|rect| rect.moved(at)));
        let copies = draft.reflected(&[rects.iter().copied().fold(rects[0], Rect::union)]);
        if wanted > 0 && all_fit(draft, &copies) {
            wanted -= copies.len() as i32;
            for rect in draft.reflected(&rects) {
                draft.wall(rect, kind);
            }
        }
    }
    if grade.number() >= 3 && rng.chance(35) {
        barrels(draft, rng);
    }
}

fn barrels(draft: &mut Draft, rng: &mut Rng) {
    let side = PropKind::Barrel.side();
    let Some(at) = draft.find_room(Rect::new(360, 90, SIZE.x - 360, SIZE.y - 90), side, rng) else {
        return;
    };
    let copies = draft.reflected(&[Rect::around(at, side / 2)]);
    if all_fit(draft, &copies) {
        let barrel = |rect: &Rect| Prop { at: rect.center(), kind: PropKind::Barrel };
        draft.level.props.extend(copies.iter().map(barrel));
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
